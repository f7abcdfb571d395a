//! Finding the stored game that each of a file's games repeats.
//!
//! A game with a date or a week is looked for by itself. Without one, an equal score proves little, so a
//! bowler's night must agree as a whole, and a lone game counts only in a file that was imported before.

use golpe_text::{fingerprint, key};
use rustc_hash::{FxHashMap, FxHashSet};

use super::likeness::{Stored, days, is_dated, is_same};
use crate::Bowled;
use crate::import::Incoming;

/// One bowler's games in one series.
pub(super) type NightId = (i64, u16);

pub(super) fn night_of(game: &Bowled) -> NightId {
    (game.series, game.seat)
}

/// The indices of each night's games, the nights in the order of their first games.
pub(super) fn nights<'g>(games: impl Iterator<Item = &'g Bowled>) -> Vec<Vec<usize>> {
    let mut places = FxHashMap::default();
    let mut nights: Vec<Vec<usize>> = Vec::new();
    for (index, game) in games.enumerate() {
        let place = *places.entry(night_of(game)).or_insert(nights.len());
        nights.resize_with(nights.len().max(place + 1), Vec::new);
        nights[place].push(index);
    }
    nights
}

pub(super) struct Twins<'a> {
    pub stored: &'a [Stored],
    pub incoming: &'a [Incoming],
    pub stored_nights: FxHashMap<NightId, Vec<usize>>,
    pub incoming_nights: Vec<Vec<usize>>,
    /// For each of the file's games, the stored one that it repeats.
    pub twin: Vec<Option<usize>>,
    pub is_taken: Vec<bool>,
    /// The imports of files that had this one's name.
    pub namesakes: &'a [i64],
    /// The imports most of whose nights this file holds.
    pub repeated: FxHashSet<Option<i64>>,
    /// The stored games by their labels, each list with its earliest last.
    index: FxHashMap<i64, Vec<usize>>,
}

fn label(game: &Bowled, day: &str) -> i64 {
    fingerprint(&format!("{}|{day}|{:?}", key(&game.bowler), game.total)).cast_signed()
}

impl<'a> Twins<'a> {
    pub(super) fn find(
        stored: &'a [Stored],
        incoming: &'a [Incoming],
        namesakes: &'a [i64],
    ) -> Self {
        let mut index: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (place, known) in stored.iter().enumerate().rev() {
            let mut labels = Vec::from_iter(known.game.origin);
            for state in known.states() {
                labels.extend(days(state).map(|day| label(state, &day)));
                labels.extend((!is_dated(state)).then(|| label(state, "")));
            }
            labels.sort_unstable();
            labels.dedup();
            labels.into_iter().for_each(|label| index.entry(label).or_default().push(place));
        }
        let stored_nights = nights(stored.iter().map(|known| &known.game));
        let mut twins = Self {
            stored,
            incoming,
            stored_nights: stored_nights
                .into_iter()
                .map(|night| (night_of(&stored[night[0]].game), night))
                .collect(),
            incoming_nights: nights(incoming.iter().map(|new| &new.game)),
            twin: vec![None; incoming.len()],
            is_taken: vec![false; stored.len()],
            namesakes,
            repeated: FxHashSet::default(),
            index,
        };
        if !stored.is_empty() {
            twins.match_dated();
            twins.match_undated();
        }
        twins
    }

    /// The stored games that one of the file's could be, the earliest first. They are dated or not, as asked.
    fn candidates(&self, place: usize, are_dated: bool) -> impl Iterator<Item = usize> {
        let new = &self.incoming[place];
        let labels = self.labels(place, are_dated).into_iter();
        let listed = labels
            .filter_map(|label| self.index.get(&label))
            .flat_map(|list| list.iter().rev().copied());
        listed.filter(move |&other| {
            let known = &self.stored[other];
            !self.is_taken[other]
                && known.states().any(|state| is_dated(state) == are_dated)
                && known.is(new)
        })
    }

    fn labels(&self, place: usize, are_dated: bool) -> Vec<i64> {
        let game = &self.incoming[place].game;
        let days: Vec<_> = if are_dated { days(game).collect() } else { vec![String::new()] };
        days.iter().map(|day| label(game, day)).chain(game.origin).collect()
    }

    fn pair(&mut self, place: usize, other: usize) {
        self.twin[place] = Some(other);
        self.is_taken[other] = true;
        // Thousands of games may be alike, so those that are taken leave the lists.
        for label in self.labels(place, is_dated(&self.stored[other].game)) {
            if let Some(list) = self.index.get_mut(&label) {
                while list.pop_if(|last| self.is_taken[*last]).is_some() {}
            }
        }
    }

    /// The likeliest twins go first: those that are not deleted, and have the same league and score now.
    fn match_dated(&mut self) {
        for is_strict in [true, false] {
            for place in 0..self.incoming.len() {
                let game = &self.incoming[place].game;
                if self.twin[place].is_some() || !is_dated(game) {
                    continue;
                }
                let is_close = |&other: &usize| {
                    let known = &self.stored[other].game;
                    !is_strict
                        || (!known.deleted
                            && known.total == game.total
                            && is_same(&known.league, &game.league))
                };
                let found = self.candidates(place, true).find(is_close);
                if let Some(other) = found {
                    self.pair(place, other);
                }
            }
        }
    }

    fn match_undated(&mut self) {
        let nights = std::mem::take(&mut self.incoming_nights);
        for must_be_equal in [true, false] {
            for night in &nights {
                let is_open = |&place: &usize| {
                    self.twin[place].is_none() && self.incoming[place].game.date.is_none()
                };
                if night.iter().all(is_open) {
                    self.agreeing_night(night, must_be_equal)
                        .into_iter()
                        .for_each(|(place, other)| self.pair(place, other));
                }
            }
        }
        self.incoming_nights = nights;
        self.note_repeated_imports();
        self.drop_coincidences();
    }

    /// The twins of a night's games in one stored night, if it has the same games or, unless they must be
    /// equal, if one of the two holds all of the other.
    fn agreeing_night(&self, night: &[usize], must_be_equal: bool) -> Vec<(usize, usize)> {
        let leads = &night[..if must_be_equal { 1 } else { night.len() }];
        let agreeing = |other: usize| {
            let stored = &self.stored_nights[&night_of(&self.stored[other].game)];
            let pairs = self.pairs_between(night, stored);
            let is_whole = [night.len(), stored.len()].map(|length| pairs.len() == length);
            (if must_be_equal { is_whole == [true; 2] } else { is_whole.contains(&true) })
                .then_some(pairs)
        };
        leads
            .iter()
            .flat_map(|&place| self.candidates(place, false))
            .find_map(agreeing)
            .unwrap_or_default()
    }

    pub(super) fn pairs_between(&self, night: &[usize], stored: &[usize]) -> Vec<(usize, usize)> {
        let mut free: Vec<_> =
            stored.iter().copied().filter(|&other| !self.is_taken[other]).collect();
        let pair = |&place: &usize| {
            let at = free.iter().position(|&other| self.stored[other].is(&self.incoming[place]))?;
            Some((place, free.remove(at)))
        };
        night.iter().filter_map(pair).collect()
    }

    fn note_repeated_imports(&mut self) {
        // For each import, its nights that are in this file, and all its nights.
        let mut counts: FxHashMap<Option<i64>, [usize; 2]> = FxHashMap::default();
        for night in self.stored_nights.values() {
            let [held, all] = counts.entry(self.stored[night[0]].game.import).or_default();
            *held += usize::from(night.iter().all(|&other| self.is_taken[other]));
            *all += 1;
        }
        let is_repeated = |(import, [held, all]): &(Option<i64>, [usize; 2])| {
            2 * held + usize::from(self.is_namesake(*import)) > *all
        };
        self.repeated = counts.into_iter().filter(is_repeated).map(|(import, _)| import).collect();
    }

    pub(super) fn is_namesake(&self, import: Option<i64>) -> bool {
        import.is_some_and(|import| self.namesakes.contains(&import))
    }

    /// Parts the lone undated twins again, unless most of this file, or of theirs, is in both.
    fn drop_coincidences(&mut self) {
        if 2 * self.twin.iter().flatten().count() > self.twin.len() {
            return;
        }
        for night in &self.incoming_nights {
            let paired: Vec<_> =
                night.iter().filter_map(|&place| Some((place, self.twin[place]?))).collect();
            let [(place, other)] = paired[..] else { continue };
            let known = &self.stored[other].game;
            if !is_dated(known)
                && !self.incoming[place].is_exported
                && !self.repeated.contains(&known.import)
            {
                self.twin[place] = None;
                self.is_taken[other] = false;
            }
        }
    }
}
