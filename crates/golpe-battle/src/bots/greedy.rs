//! See [`Strategy::Greedy`](crate::Strategy::Greedy).

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::Side;
use crate::action::{Action, Actions};
use crate::matchup::Matchup;
use crate::rulebook::ConditionId;
use crate::scene::{Scene, Threat};
use crate::state::{Slot, State};
use crate::team::MAX_MOVES;

const REMEMBERED: usize = 128;

/// Chooses for either side of one matchup. It remembers how moves weigh up, since faces recur.
pub(crate) struct Greedy {
    /// For each hash of a face, the place of the last such in `weighed`.
    places: [u8; REMEMBERED],
    weighed: Vec<Weighed>,
}

/// All that the choice depends on without the full rules, besides the target's HP.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Face {
    stages: [u64; 2],
    /// The side, the two active members, and whether the user is burned.
    standing: u32,
    moves: Actions,
}

struct Weighed {
    face: Face,
    /// Each move's threat, and what breaks ties between equal ones.
    threats: [(Threat, u64); MAX_MOVES],
    /// The choice against a target with at least `reach` HP.
    usual: Action,
    reach: f32,
}

impl Greedy {
    pub(crate) fn new() -> Self {
        Self { places: [u8::MAX; _], weighed: Vec::new() }
    }

    #[inline(never)]
    pub(crate) fn act(&mut self, matchup: &Matchup, state: &State, side: Side) -> Action {
        let mut legal = state.actions(side);
        let (moves, slot) = (legal.plain_moves(), Slot::of(side));
        let (own, foe) = (&state[slot], &state[slot.opposite()]);
        if !moves.has_several() {
            return legal.next().unwrap_or(Action::NONE);
        }
        let burned = state.status(slot) == ConditionId::BURN;
        let face = Face {
            stages: [own, foe]
                .map(|it| u64::from_le_bytes(it.volatile.stages.0.map(i8::cast_unsigned))),
            standing: u32::from_le_bytes([
                side as u8,
                own.member() as u8,
                foe.member() as u8,
                burned.into(),
            ]),
            moves,
        };
        let hp = f32::from(state.hp(slot.opposite()));
        // Under the full rules a threat can depend on anything in the state.
        if matchup.is_full {
            return Weighed::new(Scene::<true>::still(matchup, state), slot, face).best(hp);
        }
        let hash = FxBuildHasher.hash_one(face) as usize % REMEMBERED;
        if self.weighed.get(usize::from(self.places[hash])).is_none_or(|known| known.face != face) {
            self.remember(hash, Weighed::new(Scene::<false>::still(matchup, state), slot, face));
        }
        let weighed = &self.weighed[usize::from(self.places[hash])];
        if hp >= weighed.reach { weighed.usual } else { weighed.best(hp) }
    }

    fn remember(&mut self, hash: usize, weighed: Weighed) {
        if let Some(old) = self.weighed.get_mut(usize::from(self.places[hash])) {
            *old = weighed;
        } else {
            self.places[hash] = self.weighed.len() as u8;
            self.weighed.push(weighed);
        }
    }
}

/// A move's rank is one number: whether it hurts, whether it spares its user, its damage (the bits of a
/// float that is not negative order as it does), its priority, and how early it is listed.
const HURTS: u64 = 1 << 49;
const SPARES_USER: u64 = 1 << 48;

impl Weighed {
    #[inline(never)]
    fn new<const FULL: bool>(scene: Scene<FULL>, slot: Slot, face: Face) -> Self {
        let mut weighed =
            Self { face, threats: Default::default(), usual: Action::NONE, reach: 0.0 };
        for action in face.moves {
            let using = scene.intend(slot, scene.chosen_move(slot, action));
            let scene = scene.with(&using);
            let threat = scene.threat();
            let priority = using.priority.cast_unsigned() ^ 0x80;
            let rank = HURTS * u64::from(threat.reach() > 0.0)
                + SPARES_USER * u64::from(!scene.data.faints_user())
                + u64::from(u16::from_be_bytes([priority, !(action.index() as u8)]));
            weighed.threats[action.index()] = (threat, rank);
            weighed.reach = weighed.reach.max(threat.reach());
        }
        weighed.usual = weighed.best(weighed.reach.min(u16::MAX.into()));
        weighed
    }

    #[inline(always)]
    fn best(&self, hp: f32) -> Action {
        let rank = |action: Action| {
            let (threat, rank) = &self.threats[action.index()];
            rank | u64::from(threat.per_turn(hp, hp).to_bits()) << 16
        };
        Action::at(usize::from(!(self.face.moves.map(rank).fold(0, u64::max) as u8)))
    }
}
