//! The player's own detective work: which types they struck off, and whether they had reason to.
//!
//! Twins fight exactly alike, so every clue is about a type.

use golpe_shadow::{Act, Alibi, Element, Event, View};

use super::fights::{Seen, see};
use crate::failure::{AppFault, Result};
use crate::store::Store;

/// A type whose chance is under this is fairly struck off without proof.
const UNLIKELY: f64 = 0.1;

/// For each type that is struck off, how many events had happened by then.
#[derive(Debug, Default)]
pub struct Notebook([Option<usize>; 4]);

/// What the review makes of the player's treatment of one type.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Deduction {
    /// Struck off once a clue had ruled it out.
    Proved(Clue),
    /// Struck off without proof, when it had this small chance.
    FairBet(f64),
    /// Struck off when it still had this fair chance.
    Rash(f64),
    /// Left standing although a clue had ruled it out.
    Overlooked(Clue),
    /// Left standing, with this chance and no miss that ruled it out.
    Kept(f64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clue {
    pub round: usize,
    pub alibi: Alibi,
}

impl Deduction {
    pub fn is_sound(self) -> bool {
        !matches!(self, Self::Rash(_) | Self::Overlooked(_))
    }
}

impl Notebook {
    /// Deductions serve the card, so they end with it.
    pub fn is_open(view: &View) -> bool {
        view.has_card() && view.result().is_none()
    }

    pub fn load(store: &Store, fight: i64) -> Result<Self> {
        let mut notebook = Self::default();
        for (code, events) in store.struck_types(fight)? {
            let element = Element::named(&code).ok_or(AppFault::DamagedDatabase)?;
            notebook.0[element as usize] = Some(events as usize);
        }
        Ok(notebook)
    }

    /// Strikes a type off, or puts it back.
    pub fn mark(store: &Store, fight: i64, element: Element, is_struck: bool) -> Result<()> {
        let view = see(store, fight)?.view;
        if !Self::is_open(&view) {
            return Err(AppFault::Stale.into());
        }
        if is_struck {
            store.strike_type(fight, element.code(), view.events().len())
        } else {
            store.restore_type(fight, element.code())
        }
    }

    pub fn is_struck(&self, element: Element) -> bool {
        self.0[element as usize].is_some()
    }

    /// Judges each type of a finished fight by what the player had seen when they last could mark it.
    pub fn deductions(&self, fight: &Seen) -> [(Element, Deduction); 4] {
        let view = &fight.view;
        let last_chance = last_open_position(fight);
        Element::ALL.map(|element| {
            let struck_at = self.0[element as usize];
            let then = view.earlier(struck_at.unwrap_or(last_chance));
            let chance = then.belief()[element as usize];
            let deduction = match (struck_at, first_clue(&then, element)) {
                (Some(_), Some(clue)) => Deduction::Proved(clue),
                (Some(_), None) if chance < UNLIKELY => Deduction::FairBet(chance),
                (Some(_), None) => Deduction::Rash(chance),
                // Nobody is expected to know what the equilibrium would have chosen.
                (None, Some(clue)) if clue.alibi != Alibi::ItChose => Deduction::Overlooked(clue),
                (None, _) => Deduction::Kept(chance),
            };
            (element, deduction)
        })
    }
}

/// How many events had happened when the player last made a choice with the card in hand.
fn last_open_position(fight: &Seen) -> usize {
    let events = fight.view.events();
    let rounds = events.iter().take_while(|event| matches!(event, Event::Round { .. })).count();
    let played_card = matches!(events.get(rounds), Some(Event::Card { .. }));
    let last = if played_card { rounds } else { rounds.saturating_sub(1) };
    fight.handed_over_at.map_or(last, |handed_over| last.min(handed_over))
}

/// What first ruled a type out, in a view that has had only rounds.
fn first_clue(view: &View, element: Element) -> Option<Clue> {
    let alibi_after = |rounds: usize| {
        let suspects = view.earlier(rounds).suspects();
        suspects.into_iter().find(|suspect| suspect.creature.element() == element)?.alibi
    };
    let rounds = Vec::from_iter(0..=view.events().len());
    let round = rounds.partition_point(|&rounds| alibi_after(rounds).is_none());
    alibi_after(round).map(|alibi| Clue { round, alibi })
}

/// So many of so many.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Count {
    pub times: usize,
    pub out_of: usize,
}

/// What the rounds have shown, to set beside the tables.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    pub your_misses: Count,
    pub its_misses: Count,
    /// Of the player's accurate attacks on its guard.
    pub its_blocks: Count,
}

impl Evidence {
    pub fn of(view: &View) -> Self {
        let mut evidence = Self::default();
        let note = |count: &mut Count, could: bool, did: bool| {
            count.out_of += usize::from(could);
            count.times += usize::from(did);
        };
        for &event in view.events() {
            let Event::Round { you, opponent, .. } = event else { continue };
            note(&mut evidence.your_misses, you != Act::Defend, you == Act::Miss);
            note(&mut evidence.its_misses, opponent != Act::Defend, opponent == Act::Miss);
            let met_guard = opponent == Act::Defend && matches!(you, Act::Hit | Act::Blocked);
            note(&mut evidence.its_blocks, met_guard, you == Act::Blocked);
        }
        evidence
    }
}

#[cfg(test)]
mod tests {
    use golpe_shadow::{Mode, Rival};

    use super::*;

    fn fight(history: &str, handed_over_at: Option<usize>) -> Seen {
        let view = View::from_history(Element::Water, Mode::Rival(Rival::Normal), history).unwrap();
        Seen { id: 1, gauntlet: None, is_rematch: false, handed_over_at, view }
    }

    fn judged(notebook: [Option<usize>; 4], fight: &Seen) -> [Deduction; 4] {
        Notebook(notebook).deductions(fight).map(|(_, deduction)| deduction)
    }

    #[test]
    fn each_type_is_judged_by_what_had_been_seen_when_it_was_struck_off() {
        // Only Earth and Wind miss Water, and Water hardly ever hits Earth three times running.
        let fight = fight("hit/hit hit/miss hit/hit guess:wind:right", None);
        let clue = Clue { round: 2, alibi: Alibi::ItMissed };
        let [water, fire, earth, wind] = judged([Some(2), None, Some(3), None], &fight);
        assert_eq!([water, fire], [Deduction::Proved(clue), Deduction::Overlooked(clue)]);
        assert!(matches!(earth, Deduction::FairBet(chance) if chance > 0.0));
        assert!(matches!(wind, Deduction::Kept(chance) if chance > 0.9));
        // The proof came only after Fire was struck off.
        assert!(matches!(judged([None, Some(1), None, None], &fight)[1], Deduction::Rash(_)));
    }

    #[test]
    fn a_clue_that_came_when_the_player_could_no_longer_note_it_is_not_overlooked() {
        let in_the_last_round = fight(&format!("{} hit/miss", "hit/hit ".repeat(9)), None);
        let after_the_card = fight("guess:fire:wrong hit/miss", None);
        let under_the_coach = fight("hit/hit hit/miss guess:wind:right", Some(1));
        for fight in [in_the_last_round, after_the_card, under_the_coach] {
            assert!(judged([None; 4], &fight).into_iter().all(Deduction::is_sound));
        }
    }

    #[test]
    fn evidence_counts_only_what_could_have_gone_either_way() {
        let view = fight("miss/defend blocked/defend hit/defend defend/miss hit/hit", None).view;
        let count = |times, out_of| Count { times, out_of };
        let counted =
            Evidence { your_misses: count(1, 4), its_misses: count(1, 2), its_blocks: count(1, 2) };
        assert_eq!(Evidence::of(&view), counted);
    }
}
