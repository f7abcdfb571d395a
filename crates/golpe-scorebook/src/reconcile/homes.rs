//! Where a file's games go that repeat no stored one.

use golpe_text::key;
use rustc_hash::{FxHashMap, FxHashSet};

use super::likeness::{days, is_dated, is_same, may_share_a_night};
use super::twins::{NightId, Twins, night_of};
use crate::Bowled;
use crate::nights::pair;

/// What becomes of one of a file's games. An index is that of a stored game.
#[derive(Clone, Copy)]
pub(super) enum Fate {
    Repeats(usize),
    Replaces(usize),
    Joins { series: i64, seat: u16, number: u16, team: Option<u8> },
    New,
}

pub(super) struct Homes<'a> {
    twins: Twins<'a>,
    /// The stored nights that no game of the file repeats, by their bowler's key and a day, or none.
    vacant: FxHashMap<(String, String), Vec<NightId>>,
    /// The imports that share a game with this file.
    met: FxHashSet<i64>,
    fates: Vec<Fate>,
}

impl<'a> Homes<'a> {
    pub(super) fn of(twins: Twins<'a>) -> Self {
        let mut vacant: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (&id, night) in &twins.stored_nights {
            let kept =
                night.iter().map(|&index| &twins.stored[index].game).find(|game| !game.deleted);
            if let Some(game) = kept.filter(|_| night.iter().all(|&index| !twins.is_taken[index])) {
                for day in lookups(game) {
                    vacant.entry((key(&game.bowler), day)).or_default().push(id);
                }
            }
        }
        vacant.values_mut().for_each(|nights| nights.sort_unstable());
        let met = twins
            .twin
            .iter()
            .flatten()
            .filter_map(|&index| twins.stored[index].game.import)
            .collect();
        let fates = twins.twin.iter().map(|twin| twin.map_or(Fate::New, Fate::Repeats)).collect();
        Self { twins, vacant, met, fates }
    }

    pub(super) fn fates(mut self) -> Vec<Fate> {
        if self.twins.stored.is_empty() {
            return self.fates;
        }
        let nights = std::mem::take(&mut self.twins.incoming_nights);
        let mut strangers: FxHashMap<String, usize> = FxHashMap::default();
        for night in nights.iter().filter(|night| self.twin_night(night).is_none()) {
            *strangers.entry(key(&self.new_game(night[0]).bowler)).or_default() += 1;
        }
        let mut homeless = Vec::new();
        for night in &nights {
            let is_lone = strangers.get(&key(&self.new_game(night[0]).bowler)) == Some(&1);
            match self.twin_night(night).or_else(|| self.claim_night(night, is_lone)) {
                Some(home) => self.settle(night, home),
                None => homeless.push(night),
            }
        }
        self.join_teams(&homeless);
        self.fates
    }

    fn new_game(&self, place: usize) -> &'a Bowled {
        &self.twins.incoming[place].game
    }

    fn stored_game(&self, index: usize) -> &'a Bowled {
        &self.twins.stored[index].game
    }

    fn twin_night(&self, night: &[usize]) -> Option<NightId> {
        night
            .iter()
            .find_map(|&place| self.twins.twin[place])
            .map(|index| night_of(self.stored_game(index)))
    }

    /// Whether a stored game came from what seems an earlier version of this file.
    fn is_from_this_file(&self, game: &Bowled) -> bool {
        self.twins.is_namesake(game.import)
            || game.import.is_some_and(|import| self.met.contains(&import))
    }

    /// The stored night that one of the file's stands for, although they share no game. `is_lone` says
    /// that its bowler has no other such night in the file.
    fn claim_night(&mut self, night: &[usize], is_lone: bool) -> Option<NightId> {
        let new = self.new_game(night[0]);
        let bowler = key(&new.bowler);
        let listed =
            lookups(new).into_iter().filter_map(|day| self.vacant.get(&(bowler.clone(), day)));
        let mut candidates = listed.flatten().copied().filter(|id| {
            let known = self.stored_game(self.twins.stored_nights[id][0]);
            may_share_a_night(known, new)
                && is_same(&known.league, &new.league)
                && (!new.bowler.is_empty() || is_same(&known.team_name, &new.team_name))
        });
        let home = if is_dated(new) {
            candidates.find(|id| self.is_same_dated_night(night, &self.twins.stored_nights[id]))
        } else if self.twins.repeated.is_empty() && self.twins.namesakes.is_empty() {
            None
        } else {
            self.edited_undated_night(night, candidates, is_lone)
        }?;
        for day in lookups(self.stored_game(self.twins.stored_nights[&home][0])) {
            self.vacant.entry((bowler.clone(), day)).or_default().retain(|&id| id != home);
        }
        Some(home)
    }

    /// A bowler has one night a day in a league. Outside one, a second session is as likely as a correction.
    fn is_same_dated_night(&self, night: &[usize], stored: &[usize]) -> bool {
        let new = &self.twins.incoming[night[0]];
        let is_wanted = |game: &&Bowled| {
            !game.deleted && night.iter().any(|&place| self.new_game(place).number == game.number)
        };
        let mut clashing = stored.iter().map(|&index| self.stored_game(index)).filter(is_wanted);
        if new.is_exported {
            return clashing.any(|game| game.total.is_none() && game.import.is_some());
        }
        let is_one_slot =
            !new.game.league.is_empty() || new.game.week.is_some() || night.len() == 1;
        !new.is_numbered || is_one_slot || clashing.all(|game| self.is_from_this_file(game))
    }

    /// In a file that was imported before, an undated night stands for one that it differs from in one
    /// game of three or more, or for its bowler's only night that is missing.
    fn edited_undated_night(
        &self,
        night: &[usize],
        candidates: impl Iterator<Item = NightId>,
        is_lone: bool,
    ) -> Option<NightId> {
        let twins = &self.twins;
        let import = |id: &NightId| self.stored_game(twins.stored_nights[id][0]).import;
        let is_repeated =
            |id: &NightId| import(id).is_some() && twins.repeated.contains(&import(id));
        let is_alike = |id: &NightId| {
            twins.stored_nights[id].len() == night.len()
                && (is_repeated(id) || twins.is_namesake(import(id)))
        };
        if night.len() < 3 && !is_lone {
            return None;
        }
        let alike: Vec<_> = candidates.filter(is_alike).collect();
        let is_near = |id: &&NightId| {
            night.len() >= 3
                && twins.pairs_between(night, &twins.stored_nights[*id]).len() + 1 == night.len()
        };
        alike
            .iter()
            .find(is_near)
            .or(alike.first().filter(|id| is_lone && alike.len() == 1 && is_repeated(id)))
            .copied()
    }

    /// Puts a night's games into a stored night.
    fn settle(&mut self, night: &[usize], home: NightId) {
        let open: Vec<_> =
            night.iter().copied().filter(|&place| matches!(self.fates[place], Fate::New)).collect();
        let stored = self.twins.stored_nights[&home].clone();
        for (place, index) in self.twins.pairs_between(&open, &stored) {
            self.twins.is_taken[index] = true;
            self.fates[place] = Fate::Repeats(index);
        }
        let first = self.stored_game(stored[0]);
        let kept = || {
            stored
                .iter()
                .map(|&index| (index, &self.twins.stored[index].game))
                .filter(|(_, game)| !game.deleted)
        };
        let mut numbers: Vec<_> = kept().map(|(_, game)| game.number).collect();
        let mut spare: Vec<_> = kept().filter(|&(index, _)| !self.twins.is_taken[index]).collect();
        for place in open {
            if !matches!(self.fates[place], Fate::New) {
                continue;
            }
            let new = &self.twins.incoming[place];
            let is_its_slot = |game: &Bowled| {
                if new.is_numbered {
                    game.number == new.game.number
                } else {
                    self.is_from_this_file(game)
                }
            };
            self.fates[place] =
                if let Some(at) = spare.iter().position(|(_, game)| is_its_slot(game)) {
                    Fate::Replaces(spare.remove(at).0)
                } else {
                    let next = numbers.iter().max().map_or(1, |last| last.saturating_add(1));
                    let number =
                        if numbers.contains(&new.game.number) { next } else { new.game.number };
                    numbers.push(number);
                    Fate::Joins {
                        series: home.0,
                        seat: home.1,
                        number,
                        team: first.team.or(new.game.team),
                    }
                };
        }
    }

    /// Seats new bowlers in the stored night of their team, as when its opponent's scores came first.
    fn join_teams(&mut self, homeless: &[&Vec<usize>]) {
        let mut by_series: FxHashMap<i64, Vec<&Bowled>> = FxHashMap::default();
        let mut by_meeting = FxHashMap::default();
        for game in self.twins.stored.iter().map(|known| &known.game) {
            by_series.entry(game.series).or_default().push(game);
            if !game.team_name.is_empty() && !game.deleted {
                for day in lookups(game) {
                    by_meeting.entry((day, key(&game.league), pair(game))).or_insert(game.series);
                }
            }
        }
        let mut by_mate = FxHashMap::default();
        for (place, fate) in self.fates.iter().enumerate() {
            if let Fate::Repeats(index) | Fate::Replaces(index) = *fate {
                by_mate
                    .entry(self.new_game(place).series)
                    .or_insert(self.stored_game(index).series);
            }
        }
        let mut seated: FxHashMap<i64, u16> = FxHashMap::default();
        for night in homeless {
            let new = self.new_game(night[0]);
            let of_meeting =
                || days(new).find_map(|day| by_meeting.get(&(day, key(&new.league), pair(new))));
            let Some(&series) = by_mate.get(&new.series).or_else(of_meeting) else { continue };
            let games = &by_series[&series];
            let is_there = !new.bowler.is_empty()
                && games.iter().any(|game| !game.deleted && is_same(&game.bowler, &new.bowler));
            if is_there || !may_share_a_night(games[0], new) {
                continue;
            }
            let last = seated
                .entry(series)
                .or_insert_with(|| games.iter().map(|game| game.seat).max().unwrap_or(0));
            *last = last.saturating_add(1);
            let team = match games.iter().find(|game| !game.team_name.is_empty()) {
                Some(game) if is_same(&game.team_name, &new.team_name) => game.team,
                Some(game) => Some(if game.team == Some(1) { 2 } else { 1 }),
                None => new.team,
            };
            for &place in night.iter() {
                self.fates[place] =
                    Fate::Joins { series, seat: *last, number: self.new_game(place).number, team };
            }
        }
    }
}

/// A game's days or, if it is undated, an empty one.
fn lookups(game: &Bowled) -> Vec<String> {
    if is_dated(game) { days(game).collect() } else { vec![String::new()] }
}
