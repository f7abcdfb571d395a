//! See [`Strategy::Greedy`](crate::Strategy::Greedy).

use std::cmp::Reverse;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::action::{Action, Actions};
use crate::matchup::Matchup;
use crate::rulebook::ConditionId;
use crate::scene::{Scene, Threat};
use crate::state::{Slot, State};
use crate::team::MAX_MOVES;
use crate::{Category, Side};

const CACHE_SIZE: usize = 128;

/// Chooses for either side of one matchup.
///
/// Without the full rules it caches how the moves compare, since the same two creatures meet often.
/// Under them a rule can make a threat depend on anything in the state, so nothing is cached.
pub(crate) struct Greedy {
    /// For each hash of a key, the place of the last such in `cache`.
    places: [u8; CACHE_SIZE],
    cache: Vec<(CacheKey, Comparison)>,
}

/// All that the core rules' formula reads, besides the target's HP. No pack can add to it.
///
/// It is packed into words because hashing and comparing it is most of a cached choice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CacheKey {
    stages: [u64; 2],
    /// The side, the two active members, and whether the user is burned.
    creatures: u32,
    moves: Actions,
}

/// A creature's moves against one target, whatever HP that has.
struct Comparison {
    moves: Actions,
    candidates: [Candidate; MAX_MOVES],
    /// The choice against a target with at least `reach` HP.
    usual: Action,
    reach: f32,
}

#[derive(Clone, Copy, Default)]
struct Candidate {
    threat: Threat,
    hurts: bool,
    spares_user: bool,
    priority: i8,
}

/// What makes one move better than another, from the weightiest criterion down.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    hurts: bool,
    spares_user: bool,
    /// The bits of a float that is not negative, which order as it does.
    damage: u32,
    priority: i8,
    place: Reverse<usize>,
}

impl Greedy {
    pub(crate) fn new() -> Self {
        Self { places: [u8::MAX; _], cache: Vec::new() }
    }

    #[inline(never)]
    pub(crate) fn act(&mut self, matchup: &Matchup, state: &State, side: Side) -> Action {
        let mut legal = state.actions(side);
        let moves = legal.plain_moves();
        if !moves.has_several() {
            return legal.next().unwrap_or(Action::NONE);
        }
        let user = Slot::of(side);
        let hp = f32::from(state.hp(user.opposite()));
        if matchup.is_full {
            let scene = Scene::<true>::still(matchup, state);
            let ranks = moves.map(|action| Candidate::new(&scene, user, action).rank(action, hp));
            return best_of(ranks);
        }
        let key = CacheKey::new(state, user, moves);
        let hash = FxBuildHasher.hash_one(key) as usize % CACHE_SIZE;
        if self.cache.get(usize::from(self.places[hash])).is_none_or(|(known, _)| *known != key) {
            self.store(hash, key, Comparison::new(Scene::still(matchup, state), user, moves));
        }
        let (_, comparison) = &self.cache[usize::from(self.places[hash])];
        if hp >= comparison.reach { comparison.usual } else { comparison.best(hp) }
    }

    fn store(&mut self, hash: usize, key: CacheKey, comparison: Comparison) {
        if let Some(old) = self.cache.get_mut(usize::from(self.places[hash])) {
            *old = (key, comparison);
        } else {
            self.places[hash] = self.cache.len() as u8;
            self.cache.push((key, comparison));
        }
    }
}

impl CacheKey {
    #[inline(always)]
    fn new(state: &State, user: Slot, moves: Actions) -> Self {
        let (own, foe) = (&state[user], &state[user.opposite()]);
        let is_burned = state.status(user) == ConditionId::BURN;
        let creatures =
            [user.side() as u8, own.member() as u8, foe.member() as u8, is_burned.into()];
        let stages = [own, foe].map(|active| active.volatile.stages.0.map(i8::cast_unsigned));
        Self {
            stages: stages.map(u64::from_le_bytes),
            creatures: u32::from_le_bytes(creatures),
            moves,
        }
    }
}

impl Comparison {
    #[inline(never)]
    fn new(scene: Scene<false>, user: Slot, moves: Actions) -> Self {
        let mut comparison =
            Self { moves, candidates: Default::default(), usual: Action::NONE, reach: 0.0 };
        for action in moves {
            let candidate = Candidate::new(&scene, user, action);
            comparison.candidates[action.index()] = candidate;
            comparison.reach = comparison.reach.max(candidate.threat.reach());
        }
        comparison.usual = comparison.best(comparison.reach.min(u16::MAX.into()));
        comparison
    }

    #[inline(always)]
    fn best(&self, hp: f32) -> Action {
        best_of(self.moves.map(|action| self.candidates[action.index()].rank(action, hp)))
    }
}

impl Candidate {
    #[inline(always)]
    fn new<const FULL: bool>(scene: &Scene<FULL>, user: Slot, action: Action) -> Self {
        let id = scene.chosen_move(user, action);
        let data = scene.matchup.move_data(user, id);
        if FULL && data.category == Category::Status {
            return Self {
                spares_user: !data.faints_user(),
                priority: data.priority,
                ..Self::default()
            };
        }
        scene.suppose(
            user,
            id,
            #[inline(always)]
            |scene| {
                let threat = scene.threat();
                Self {
                    threat,
                    hurts: threat.reach() > 0.0,
                    spares_user: !scene.data.faints_user(),
                    priority: scene.using.priority,
                }
            },
        )
    }

    #[inline(always)]
    fn rank(&self, action: Action, hp: f32) -> Rank {
        Rank {
            hurts: self.hurts,
            spares_user: self.spares_user,
            damage: self.threat.per_turn(hp, hp).to_bits(),
            priority: self.priority,
            place: Reverse(action.index()),
        }
    }
}

#[inline(always)]
fn best_of(ranks: impl Iterator<Item = Rank>) -> Action {
    ranks.max().map_or(Action::NONE, |rank| Action::at(rank.place.0))
}
