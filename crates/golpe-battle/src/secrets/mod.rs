//! Battles in which a side sees only what its foe has shown.
//!
//! The engine plays the true position, and tells its log what each creature [shows](Showing). A side's
//! view is then of another position, which is built from public facts alone. So whatever reads a view,
//! be it a page, a bot or the solver, has nothing to peek at.
//!
//! | Module | Job |
//! |---|---|
//! | `knowledge` | What has been shown, and who seems to have shown it |
//! | `retelling` | The events that a side sees |
//! | `stand_ins` | The foe's team as it has been shown, and a guess at the whole of it |
//! | `disclosure` | The position that a side sees |

mod disclosure;
mod knowledge;
mod retelling;
mod stand_ins;

use std::sync::OnceLock;

pub(crate) use disclosure::Disclosure;
pub(crate) use knowledge::{
    Disguise, FULL_HEALTH, Health, Knowledge, MOST_PROLONGED, Seen, Showing,
};
use retelling::Retelling;
pub(crate) use stand_ins::{Lineup, Usual, UsualSets};

use crate::event::Log;
use crate::matchup::Matchup;
use crate::state::{Slot, State};
use crate::{Event, Side, Team};

/// What a battle with secrets keeps beside its position. Each array is indexed by side.
#[derive(Debug, Clone)]
pub(crate) struct Secrets {
    /// What a side has shown.
    pub knowledge: [Knowledge; 2],
    /// The events that a side has seen.
    pub events: [Vec<Event>; 2],
    pub usual: [UsualSets; 2],
    /// What a side sees now, once it has looked.
    sights: [OnceLock<Sight>; 2],
}

/// Teams, and a position of them.
#[derive(Debug, Clone)]
pub(crate) struct Seeming {
    pub teams: [Team; 2],
    pub state: State,
}

/// What one side sees of a position.
#[derive(Debug, Clone)]
pub(crate) struct Sight {
    pub shown: Seeming,
    /// The same, with a guess in place of each secret, so that it can be played on.
    pub guessed: Seeming,
    pub unseen: usize,
}

/// The log of a [`Battle`](crate::Battle).
pub(crate) struct Chronicle<'a> {
    pub events: &'a mut Vec<Event>,
    pub knowledge: Option<&'a mut [Knowledge; 2]>,
}

impl Secrets {
    pub(crate) fn new(
        knowledge: [Knowledge; 2],
        events: [Vec<Event>; 2],
        usual: [UsualSets; 2],
    ) -> Self {
        Self { knowledge, events, usual, sights: Default::default() }
    }

    /// Has `play` go on from `state` to the next pause, and retells its events to each side.
    pub(crate) fn watch(
        &mut self,
        teams: &[Team; 2],
        state: &mut State,
        events: &mut Vec<Event>,
        play: impl FnOnce(&mut State, &mut Chronicle),
    ) {
        let retellings =
            Side::BOTH.map(|side| Retelling::new(state, side, &self.knowledge[side as usize]));
        let before = events.len();
        play(state, &mut Chronicle { events, knowledge: Some(&mut self.knowledge) });
        for (side, retelling) in Side::BOTH.into_iter().zip(retellings) {
            let knowledge = &mut self.knowledge[side as usize];
            knowledge.pause();
            let told =
                retelling.retell(&events[before..], teams[side as usize].members(), knowledge);
            self.events[side.foe() as usize].extend(told);
        }
        self.sights = Default::default();
    }

    pub(crate) fn sight(&self, teams: &[Team; 2], state: &State, viewer: Side) -> &Sight {
        self.sights[viewer as usize].get_or_init(|| {
            let side = viewer.foe();
            let (matchup, team) = (&Matchup::of(teams), &teams[side as usize]);
            let knowledge = &self.knowledge[side as usize];
            let lineup = Lineup::of(matchup, state, side, knowledge);
            let seeming = |stand_ins: Team| {
                let mut teams = teams.clone();
                teams[side as usize] = stand_ins;
                let state =
                    Disclosure { matchup, state, side, knowledge }.position(&Matchup::of(&teams));
                Seeming { teams, state }
            };
            Sight {
                shown: seeming(lineup.shown(team)),
                guessed: seeming(lineup.guessed(team, &self.usual[side as usize])),
                unseen: lineup.unseen,
            }
        })
    }
}

impl Log for Chronicle<'_> {
    const IS_KEPT: bool = true;
    const IS_WATCHED: bool = true;

    fn note(&mut self, event: impl FnOnce() -> Event) {
        self.events.note(event);
    }

    fn show(&mut self, matchup: &Matchup, state: &State, slot: Slot, showing: Showing) {
        if let Some(knowledge) = &mut self.knowledge {
            knowledge.show(matchup, state, slot, showing);
        }
    }
}
