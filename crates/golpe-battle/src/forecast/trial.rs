//! One use of the move, played with chance held steady.

use golpe_odds::Chance;

use super::scenario::{Attempt, Scenario, has_acted};
use super::{ATTACKER, DEFENDER};
use crate::event::Log;
use crate::rulebook::Origin;
use crate::scene::ROLLS;
use crate::state::{Slot, State, Step};
use crate::turn::{self, Staging};
use crate::{Event, Reckoning};

const ROLL_COUNT: u32 = *ROLLS.end() - *ROLLS.start() + 1;

/// Chance in which only what is likelier than not happens, and every hit has the same roll.
#[derive(Debug, Clone, Copy)]
pub(super) struct Steady {
    /// The damage roll, in percent.
    pub roll: u32,
    /// Whether any other draw, such as the number of hits, gives its highest result or its lowest.
    pub draws_high: bool,
    /// Whether an even chance comes off. It then gives a tie in speed to the attacker.
    wins_ties: bool,
    /// Whether every chance in percent comes off, as it must for a move that would mostly miss.
    wins_percents: bool,
}

impl Steady {
    pub(super) const OPENING: Self = Self { wins_ties: true, ..Self::LOWEST };
    pub(super) const LOWEST: Self = Self::new(*ROLLS.start(), false);
    pub(super) const HIGHEST: Self = Self::new(*ROLLS.end(), true);

    pub(super) const fn new(roll: u32, draws_high: bool) -> Self {
        Self { roll, draws_high, wins_ties: false, wins_percents: false }
    }
}

impl Chance for Steady {
    fn draw(&mut self, n: u32) -> u32 {
        match n {
            ROLL_COUNT => self.roll - ROLLS.start(),
            _ if self.draws_high => n - 1,
            _ => 0,
        }
    }

    fn draw_odds(&mut self, wins: u32, out_of: u32) -> bool {
        2 * wins + u32::from(self.wins_ties) > out_of || (self.wins_percents && out_of == 100)
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Record {
    pub events: Vec<Event>,
    /// Each healing of the attacker, whether or not it lacked that much.
    pub healing: Vec<(u32, Origin)>,
}

impl Log for Record {
    const IS_KEPT: bool = true;

    fn note(&mut self, event: impl FnOnce() -> Event) {
        self.events.push(event());
    }

    fn note_healing(&mut self, slot: Slot, amount: u32, origin: Origin) {
        if slot == ATTACKER {
            self.healing.push((amount, origin));
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Trial {
    pub record: Record,
    /// The position as the first hit is worked out, if the move gets that far at once.
    pub at_first_hit: Option<State>,
    pub after: State,
}

impl Trial {
    /// Plays a use that does not miss.
    pub(super) fn play(scenario: &Scenario, start: &State, luck: Steady) -> Self {
        let trial = Self::play_with(scenario, start, luck);
        if trial.record.events.iter().any(|event| matches!(event, Event::Missed { .. })) {
            Self::play_with(scenario, start, Steady { wins_percents: true, ..luck })
        } else {
            trial
        }
    }

    fn play_with(scenario: &Scenario, start: &State, mut luck: Steady) -> Self {
        let matchup = scenario.matchup();
        let mut state = start.clone();
        let mut record = Record::default();
        let mut at_first_hit = None;
        for attempt in Attempt::ALL {
            if !scenario.begin(&matchup, &mut state, attempt) {
                continue;
            }
            while !has_acted(&state) {
                if state.step == Step::Hit && at_first_hit.is_none() {
                    let about_to_hit = at_first_hit.insert(state.clone());
                    let unheard = &mut Record::default();
                    turn::stage(&matchup, about_to_hit, &mut luck, unheard, Staging::BeforeHit);
                }
                turn::step(&matchup, &mut state, &mut luck, &mut record);
            }
            if let Some(ending) = scenario.ending(&state) {
                turn::stage(&matchup, &mut state, &mut luck, &mut record, ending);
            }
        }
        Self { record, at_first_hit, after: state }
    }

    /// How each hit on the defender was worked out.
    pub(super) fn hits(&self) -> impl Iterator<Item = Reckoning> {
        self.record.events.iter().filter_map(|event| match event {
            Event::Hit { who, reckoning, .. } if who.side == DEFENDER.side() => Some(*reckoning),
            _ => None,
        })
    }

    /// The HP that a creature has lost, whatever it has regained.
    pub(super) fn loss(&self, slot: Slot) -> u32 {
        let amounts = self.record.events.iter().map(|event| match event {
            Event::Hit { who, amount, .. } | Event::Hurt { who, amount, .. }
                if who.side == slot.side() =>
            {
                *amount
            }
            _ => 0,
        });
        amounts.sum()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.record.events.iter().any(|event| matches!(event, Event::Failed { .. }))
    }
}
