//! The rules of a round and of the card. Arrays of two hold the player's, then the computer's.

use std::sync::LazyLock;

use golpe_odds::{Branches, Chance, Dice};

use crate::{Act, Element, Mode};

/// The resistance that both sides start with.
pub const RESISTANCE: u8 = 10;

pub(crate) const SIDES: [&str; 2] = ["player", "computer"];

/// Chance that is told what each roll is for.
pub(crate) trait Luck {
    /// Whether `side` manages to do `deed`, which it does `wins` times in `out_of`.
    fn roll(&mut self, side: usize, deed: &str, wins: u32, out_of: u32) -> bool;
}

impl Luck for Dice {
    fn roll(&mut self, side: usize, deed: &str, wins: u32, out_of: u32) -> bool {
        let side = SIDES[side];
        if wins == 0 || wins >= out_of {
            tracing::debug!(
                "{side} {deed}? {} (no roll at {wins} in {out_of})",
                yes_or_no(wins > 0)
            );
            return wins > 0;
        }
        let roll = self.one_of(out_of);
        let answer = yes_or_no(roll < wins);
        tracing::debug!(
            "{side} {deed}? {answer} (rolled {roll} of 0..{out_of}, needing under {wins})"
        );
        roll < wins
    }
}

fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}

impl Luck for Branches {
    fn roll(&mut self, _: usize, _: &str, wins: u32, out_of: u32) -> bool {
        self.odds(wins, out_of)
    }
}

/// What comes of each side attacking or not.
pub(crate) fn resolve(
    elements: [Element; 2],
    attacks: [bool; 2],
    luck: &mut impl Luck,
) -> [Act; 2] {
    [(0, 1), (1, 0)].map(|(side, foe)| {
        if !attacks[side] {
            Act::Defend
        } else if !luck.roll(side, "is accurate", elements[side].accuracy(elements[foe]), 100) {
            Act::Miss
        } else if !attacks[foe] && luck.roll(foe, "blocks", elements[foe].block(), 100) {
            Act::Blocked
        } else {
            Act::Hit
        }
    })
}

/// Every pair of acts, possible or not.
pub(crate) fn all_acts() -> impl Iterator<Item = [Act; 2]> {
    Act::ALL.into_iter().flat_map(|mine| Act::ALL.map(|theirs| [mine, theirs]))
}

/// The chance of these acts, once both sides have made the choices that they show.
pub(crate) fn likelihood(elements: [Element; 2], acts: [Act; 2]) -> f64 {
    type ByActs = [[f64; 4]; 4];
    static TABLE: LazyLock<[[ByActs; 4]; 4]> = LazyLock::new(|| {
        let tabulate = |elements| {
            let mut table = ByActs::default();
            for attacks in [[true, true], [true, false], [false, true], [false, false]] {
                Branches::default().each(|luck| {
                    let [mine, theirs] = resolve(elements, attacks, luck);
                    table[mine as usize][theirs as usize] += luck.chance();
                });
            }
            table
        };
        Element::ALL.map(|mine| Element::ALL.map(|theirs| tabulate([mine, theirs])))
    });
    TABLE[elements[0] as usize][elements[1] as usize][acts[0] as usize][acts[1] as usize]
}

pub(crate) fn after_round(resistances: [u8; 2], acts: [Act; 2], mode: Mode) -> [u8; 2] {
    [(0, 1), (1, 0)].map(|(side, foe)| {
        let riposted = mode == Mode::Riposte && acts[side] == Act::Blocked;
        resistances[side].saturating_sub(u8::from(acts[foe] == Act::Hit) + u8::from(riposted))
    })
}

/// The card halves the opponent if it is right and the player if not, leaving the larger half.
pub(crate) fn after_card([mine, theirs]: [u8; 2], right: bool) -> [u8; 2] {
    if right { [mine, theirs.div_ceil(2)] } else { [mine.div_ceil(2), theirs] }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Outcome, Rival};

    #[test]
    fn the_card_leaves_the_larger_half() {
        assert_eq!([after_card([7, 7], true), after_card([7, 7], false)], [[7, 4], [4, 7]]);
        assert_eq!(after_card([1, 1], true), [1, 1]);
    }

    #[test]
    fn only_the_riposte_makes_a_block_cost_the_attacker() {
        let after = |mode| after_round([5, 5], [Act::Blocked, Act::Defend], mode);
        assert_eq!([Mode::Rival(Rival::Easy), Mode::Riposte].map(after), [[5, 5], [4, 5]]);
    }

    /// The chance of an outcome when both sides play as `rival`, by working back from the ends.
    fn enumerate(elements: [Element; 2], rival: Rival, wanted: Outcome) -> f64 {
        let mut chances = [[0.0; 11]; 11];
        for at in
            (0..=RESISTANCE).flat_map(|mine| (0..=RESISTANCE).map(move |theirs| [mine, theirs]))
        {
            let (mut sum, mut moving) = (0.0, 0.0);
            for acts in all_acts() {
                let next = after_round(at, acts, Mode::Rival(rival));
                let chosen: f64 = acts.map(|act| rival.chance_of(act)).iter().product();
                let chance = chosen * likelihood(elements, acts) * f64::from(next != at);
                sum += chance * chances[usize::from(next[0])][usize::from(next[1])];
                moving += chance;
            }
            chances[usize::from(at[0])][usize::from(at[1])] =
                Outcome::at(at).map_or(sum / moving, |outcome| f64::from(outcome == wanted));
        }
        chances[10][10]
    }

    #[test]
    fn every_matchup_is_exact_by_enumeration() {
        let recorded: serde_json::Value =
            serde_json::from_str(include_str!("../tests/data/shadow-matchups.json")).unwrap();
        for rival in [Rival::Easy, Rival::Hard] {
            for elements in Element::ALL.into_iter().flat_map(|a| Element::ALL.map(|b| [a, b])) {
                for outcome in [Outcome::Win, Outcome::Draw, Outcome::Loss] {
                    let row = &recorded[rival.code()][elements[0].code()][elements[1].code()];
                    let error =
                        enumerate(elements, rival, outcome) - row[outcome.code()].as_f64().unwrap();
                    assert!(error.abs() < 1e-12, "{rival:?} {elements:?} {outcome:?}");
                }
            }
        }
    }
}
