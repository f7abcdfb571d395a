//! The equilibrium of the riposte variant, with both types known and no card.

use std::sync::OnceLock;

use golpe_odds::MatrixSolver;

use crate::player::chance_of;
use crate::round::{RESISTANCE, after_card, after_round, all_acts, likelihood};
use crate::{Act, Decision, Element, Mode, Outcome, Player, View};

/// Chances of attacking are whole parts in this many, so that the dice and the belief agree exactly.
pub(crate) const FINENESS: u32 = 1_000_000;
/// Choices whose values are this close are as good as each other.
const INDIFFERENCE: f64 = 1e-12;

/// The computer's player in the riposte variant.
pub(crate) struct Equilibrist;

impl Player for Equilibrist {
    fn decide(&mut self, view: &View) -> Decision {
        Decision::AttackWithChance(attack_chance(view))
    }
}

/// How often to attack from a view that knows its opponent.
pub(crate) fn attack_chance(view: &View) -> f64 {
    let Some(opponent) = view.opponent() else { return 1.0 };
    Table::of([view.you().element(), opponent.element()])
        .at(view.resistances(), view.may_defend())
        .attack
}

/// What a position is worth to the player, if the shadow is of type `theirs`.
pub(crate) fn value(view: &View, theirs: Element) -> f64 {
    Table::of([view.you().element(), theirs]).at(view.resistances(), view.may_defend()).value
}

/// What attacking or defending is worth against the equilibrium's mix, with its values afterwards.
pub(crate) fn value_of_round(view: &View, theirs: Element, attacks: bool) -> f64 {
    let elements = [view.you().element(), theirs];
    let it_attacks = attack_chance(&view.mirrored(theirs.creatures()[0]));
    let worth = |acts| {
        let next = Table::of(elements).after(view.resistances(), acts);
        chance_of(acts[1], it_attacks) * likelihood(elements, acts) * next.value
    };
    all_acts().filter(|acts| acts[0].is_attack() == attacks).map(worth).sum()
}

/// How much more a right card is worth than a wrong one.
pub(crate) fn card_swing(view: &View, theirs: Element) -> f64 {
    let table = Table::of([view.you().element(), theirs]);
    let value = |right| table.at(after_card(view.resistances(), right), view.may_defend()).value;
    value(true) - value(false)
}

#[derive(Debug, Clone, Copy, Default)]
struct Position {
    value: f64,
    attack: f64,
}

const SIZE: usize = RESISTANCE as usize + 1;
const GUARDS: [[bool; 2]; 4] = [[true, true], [true, false], [false, true], [false, false]];

/// Every position of one pair of types, by resistances and by who may defend.
struct Table(Vec<Position>);

impl Table {
    fn of(elements: [Element; 2]) -> &'static Self {
        static TABLES: [[OnceLock<Table>; 4]; 4] = [const { [const { OnceLock::new() }; 4] }; 4];
        TABLES[elements[0] as usize][elements[1] as usize].get_or_init(|| Self::solve(elements))
    }

    fn index([mine, theirs]: [u8; 2], may_defend: [bool; 2]) -> usize {
        (usize::from(mine) * SIZE + usize::from(theirs)) * 4
            + 2 * usize::from(may_defend[0])
            + usize::from(may_defend[1])
    }

    fn at(&self, resistances: [u8; 2], may_defend: [bool; 2]) -> Position {
        self.0[Self::index(resistances, may_defend)]
    }

    fn after(&self, resistances: [u8; 2], acts: [Act; 2]) -> Position {
        self.at(after_round(resistances, acts, Mode::Riposte), acts.map(Act::is_attack))
    }

    /// Resistances only fall, so each pair is solved after those below it, by value iteration.
    fn solve(elements: [Element; 2]) -> Self {
        let (mut table, mut matrix) =
            (Self(vec![Position::default(); SIZE * SIZE * 4]), MatrixSolver::default());
        for at in
            (0..=RESISTANCE).flat_map(|mine| (0..=RESISTANCE).map(move |theirs| [mine, theirs]))
        {
            for _ in 0..1000 {
                let mut moved: f64 = 0.0;
                for may_defend in GUARDS {
                    let next = match Outcome::at(at) {
                        Some(outcome) => Position { value: outcome.value(), attack: 1.0 },
                        None => table.back_up(elements, at, may_defend, &mut matrix),
                    };
                    let last = std::mem::replace(&mut table.0[Self::index(at, may_defend)], next);
                    moved = moved.max((next.value - last.value).abs());
                }
                if moved < 1e-15 {
                    break;
                }
            }
        }
        table
    }

    fn back_up(
        &self,
        elements: [Element; 2],
        at: [u8; 2],
        may_defend: [bool; 2],
        matrix: &mut MatrixSolver,
    ) -> Position {
        // Attack is the first row and column. A side that may not defend attacks in both.
        let mut payoffs = [[0.0; 2]; 2];
        for acts in all_acts() {
            let next = self.after(at, acts);
            let [row, column] = acts.map(|act| usize::from(!act.is_attack()));
            payoffs[row][column] += likelihood(elements, acts) * next.value;
        }
        let option = |side: usize, index: usize| index * usize::from(may_defend[side]);
        let payoffs =
            [0, 1].map(|row| [0, 1].map(|column| payoffs[option(0, row)][option(1, column)]));
        let value = matrix.solve(payoffs.as_flattened(), 2).low;

        // Of all the mixes that earn the value against either reply, the one that attacks most.
        let most_against = |column: usize| {
            let [attack, defend] = payoffs.map(|row| row[column]);
            if attack >= value - INDIFFERENCE { 1.0 } else { (defend - value) / (defend - attack) }
        };
        let parts = f64::from(FINENESS);
        Position {
            value,
            attack: (most_against(0).min(most_against(1)).clamp(0.0, 1.0) * parts).round() / parts,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_and_opening_mixes_are_as_recorded() {
        let recorded: serde_json::Value =
            serde_json::from_str(include_str!("../tests/data/shadow-riposte.json")).unwrap();
        for elements in Element::ALL.into_iter().flat_map(|a| Element::ALL.map(|b| [a, b])) {
            let figure = |name: &str| {
                recorded[name][elements[0] as usize][elements[1] as usize].as_f64().unwrap()
            };
            let opening = Table::of(elements).at([RESISTANCE; 2], [true; 2]);
            assert!((opening.value - figure("value")).abs() < 1e-5, "{elements:?} {opening:?}");
            assert!(
                (opening.attack - figure("opening_attack_chance")).abs() < 1e-5,
                "{elements:?} {opening:?}"
            );
        }
    }
}
