//! See [`Strategy::Greedy`](crate::Strategy::Greedy).

use std::cmp::Reverse;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::steadiness::{is_plain, steady_moves};
use crate::action::{Action, Actions};
use crate::matchup::Matchup;
use crate::rulebook::{ConditionId, ItemId};
use crate::scene::{Scene, Threat};
use crate::state::{Slot, State};
use crate::team::MAX_MOVES;
use crate::{Category, Side};

const CACHE_SIZE: usize = 512;

/// Chooses for either side of one matchup.
///
/// It caches how the moves compare, since the same two creatures meet often. Under the full rules it
/// does so only as far as they are [steady](super::steadiness).
pub(crate) struct Greedy {
    /// For each hash of a key, the place of the last such in `cache`.
    places: [u16; CACHE_SIZE],
    cache: Vec<(CacheKey, Comparison)>,
}

/// All that a steady threat depends on.
///
/// It is packed into words because hashing and comparing it is most of a cached choice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CacheKey {
    stages: [u64; 2],
    /// The side, the two active members, and whether the user is burned.
    creatures: u32,
    /// Each one's item, and whether it has used Tera.
    items: [(ItemId, bool); 2],
    moves: Actions,
}

/// A creature's moves against one target, whatever HP that has.
struct Comparison {
    moves: Actions,
    candidates: [Candidate; MAX_MOVES],
    /// A bit for each move whose candidate holds whenever the key does.
    steady: u16,
    /// The choice against a target with at least `reach` HP.
    usual: Action,
    reach: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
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
        Self { places: [u16::MAX; _], cache: Vec::new() }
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
        if !matchup.is_full {
            return self.compare(&Scene::<false>::still(matchup, state), user, moves).choice(hp);
        }
        let scene = Scene::<true>::still(matchup, state);
        let known = is_plain(&scene).then(|| self.compare(&scene, user, moves));
        let is_steady =
            |known: &&Comparison, action: Action| known.steady >> action.index() & 1 != 0;
        debug_assert!(
            { moves }.all(|action| {
                let steady = known.filter(|known| is_steady(known, action));
                steady.is_none_or(|known| {
                    known.candidates[action.index()] == Candidate::new(&scene, user, action)
                })
            }),
            "a steady move has changed"
        );
        if let Some(known) = known.filter(|known| { moves }.all(|action| is_steady(known, action)))
        {
            return known.choice(hp);
        }
        best_of(moves.map(|action| {
            let candidate = match known.filter(|known| is_steady(known, action)) {
                Some(known) => known.candidates[action.index()],
                None => Candidate::new(&scene, user, action),
            };
            candidate.rank(action, hp)
        }))
    }

    #[inline(always)]
    fn compare<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
        user: Slot,
        moves: Actions,
    ) -> &Comparison {
        let key = CacheKey::new(scene, user, moves);
        let hash = FxBuildHasher.hash_one(key) as usize % CACHE_SIZE;
        if self.cache.get(usize::from(self.places[hash])).is_none_or(|(known, _)| *known != key) {
            self.store(hash, key, Comparison::new(scene, user, moves));
        }
        &self.cache[usize::from(self.places[hash])].1
    }

    fn store(&mut self, hash: usize, key: CacheKey, comparison: Comparison) {
        if let Some(old) = self.cache.get_mut(usize::from(self.places[hash])) {
            *old = (key, comparison);
        } else {
            self.places[hash] = self.cache.len() as u16;
            self.cache.push((key, comparison));
        }
    }
}

impl CacheKey {
    #[inline(always)]
    fn new<const FULL: bool>(
        Scene { state, .. }: &Scene<FULL>,
        user: Slot,
        moves: Actions,
    ) -> Self {
        let item = |slot| (state.member(slot).item, state.member(slot).is_terastallized);
        let items = if FULL { Slot::ALL.map(item) } else { Default::default() };
        let (own, foe) = (&state[user], &state[user.opposite()]);
        let is_burned = state.status(user) == ConditionId::BURN;
        let creatures =
            [user.side() as u8, own.member() as u8, foe.member() as u8, is_burned.into()];
        let stages = [own, foe].map(|active| active.volatile.stages.0.map(i8::cast_unsigned));
        Self {
            stages: stages.map(u64::from_le_bytes),
            creatures: u32::from_le_bytes(creatures),
            items,
            moves,
        }
    }
}

impl Comparison {
    #[inline(never)]
    fn new<const FULL: bool>(scene: &Scene<FULL>, user: Slot, moves: Actions) -> Self {
        let mut comparison = Self {
            moves,
            candidates: Default::default(),
            steady: if FULL { steady_moves(scene, user) } else { u16::MAX },
            usual: Action::NONE,
            reach: 0.0,
        };
        for action in moves {
            let candidate = Candidate::new(scene, user, action);
            comparison.candidates[action.index()] = candidate;
            comparison.reach = comparison.reach.max(candidate.threat.reach());
        }
        comparison.usual = comparison.best(comparison.reach.min(u16::MAX.into()));
        comparison
    }

    #[inline(always)]
    fn choice(&self, hp: f32) -> Action {
        if hp >= self.reach { self.usual } else { self.best(hp) }
    }

    #[inline(always)]
    fn best(&self, hp: f32) -> Action {
        best_of(self.moves.map(|action| self.candidates[action.index()].rank(action, hp)))
    }
}

impl Candidate {
    #[inline(never)]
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
