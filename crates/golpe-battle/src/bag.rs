//! **Internal to Golpe.** Games between tacticians in which side B, a trainer, heals from a bag.

use golpe_odds::Dice;

use crate::action::Action;
use crate::bots::Tactician;
use crate::event::Quiet;
use crate::matchup::Matchup;
use crate::scene::Scene;
use crate::state::{Slot, State, Step};
use crate::team::MAX_MEMBERS;
use crate::turn::{self, Staging};
use crate::{Battle, Outcome, Side, Status};

const TRAINER: Slot = Slot::of(Side::B);
/// A trainer restores HP once a creature has no more than this part of it.
const LOW_HP: u32 = 4;

/// What an item of a bag does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Remedy {
    /// The HP that it restores.
    pub hp: u32,
    /// The percentage of all its HP that it restores besides.
    pub percent: u32,
    /// The statuses that it ends.
    pub cures: &'static [Status],
}

/// How one game went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fought {
    /// Two for A's win, and one for a draw.
    pub half_points: u8,
    /// How many of A's creatures fainted before each of the trainer's.
    pub knockouts: [u8; MAX_MEMBERS],
}

/// Plays a battle of a full pack to its end. An item takes the trainer's turn, and acts before any move.
pub fn fight(start: &Battle, bag: &[Remedy], dice: &mut Dice) -> Fought {
    let matchup = &start.matchup();
    let state = &mut start.state.clone();
    let mut tactician = Tactician::default();
    let mut left = bag.to_vec();
    let mut knockouts = [0; MAX_MEMBERS];
    let outcome = loop {
        if let Some(outcome) = state.outcome() {
            break outcome;
        }
        let used = wanted(matchup, state, &left).map(|index| left.remove(index));
        let mut actions = tactician.act(matchup, state, [true, used.is_none()], dice);
        if let Some(remedy) = used {
            let hp = remedy.restored(state);
            let treatment = Staging::Treat { slot: TRAINER, hp, cures: remedy.ends_status(state) };
            turn::stage(matchup, state, dice, &mut Quiet, treatment);
            actions[Side::B as usize] = Action::NONE;
        }
        let standing = state[Side::A].standing;
        let facing = state.who(TRAINER).member;
        turn::play(matchup, state, dice, &mut Quiet, actions);
        knockouts[facing] += (standing & !state[Side::A].standing).count_ones() as u8;
    };
    let half_points = match outcome {
        Outcome::Win(Side::A) => 2,
        Outcome::Win(Side::B) => 0,
        Outcome::Draw => 1,
    };
    Fought { half_points, knockouts }
}

/// The item that the trainer uses now, if any: the one that restores most to a creature that is low, or
/// else one that only cures.
fn wanted(matchup: &Matchup, state: &State, bag: &[Remedy]) -> Option<usize> {
    if bag.is_empty()
        || state.step != Step::Choose
        || Scene::<true>::still(matchup, state).is_compelled(TRAINER)
    {
        return None;
    }
    let member = state.member(TRAINER);
    let is_low = LOW_HP * u32::from(member.hp) <= member.max_hp.into();
    let best = (0..bag.len()).max_by_key(|&index| bag[index].restored(state));
    best.filter(|&index| is_low && bag[index].restored(state) > 0).or_else(|| {
        bag.iter().position(|remedy| remedy.restored(state) == 0 && remedy.ends_status(state))
    })
}

impl Remedy {
    fn restored(&self, state: &State) -> u32 {
        let of_all = self.percent.saturating_mul(state.member(TRAINER).max_hp.into()) / 100;
        self.hp.saturating_add(of_all)
    }

    fn ends_status(&self, state: &State) -> bool {
        state.status(TRAINER).status().is_some_and(|status| self.cures.contains(&status))
    }
}
