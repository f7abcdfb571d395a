//! Starting a series: who bowls, and with what handicap.

use golpe_bowling::{Game, Statistics, handicap};
use golpe_scorebook::{Bowled, check_label, check_name, variant};
use jiff::civil::Date;

use super::queries::Filter;
use super::spelling;
use crate::failure::Result;
use crate::store::Store;

pub const MOST_BOWLERS: usize = 8;

/// The basis and percent of a handicap where neither the night nor its league has any.
const USUAL_TERMS: (u16, u16) = (220, 90);

pub struct Entry {
    pub name: String,
    pub team: Option<u8>,
    pub entering_average: Option<u16>,
}

pub struct Night {
    pub bowlers: Vec<Entry>,
    pub date: Date,
    pub place: String,
    pub league: String,
    /// These two are the league's unless given, and become the league's if they are.
    pub basis: Option<u16>,
    pub percent: Option<u16>,
    pub no_tap: bool,
}

impl Night {
    /// Starts a series. Its handicaps are settled now, for good.
    pub fn start(&self, store: &Store) -> Result<i64> {
        let names: std::collections::HashSet<_> =
            self.bowlers.iter().map(|entry| golpe_text::key(&entry.name)).collect();
        if names.len() != self.bowlers.len() || !(1..=MOST_BOWLERS).contains(&names.len()) {
            return Err(golpe_scorebook::Fault::Bowlers.into());
        }
        check_label(&self.league)?;
        let league = spelling(&store.leagues()?, &self.league).unwrap_or(&self.league).clone();
        let kept = store.league_terms(&league)?.unwrap_or(USUAL_TERMS);
        let basis = self.basis.unwrap_or(kept.0);
        let percent = self.percent.unwrap_or(kept.1);
        let game = |(seat, entry): (u8, &Entry)| {
            let average =
                self.league_average(store, &entry.name, &league)?.or(entry.entering_average);
            Ok(Bowled {
                bowler: check_name(&entry.name)?.to_owned(),
                date: Some(self.date.to_string()),
                league: league.clone(),
                place: check_label(&self.place)?.to_owned(),
                no_tap: self.no_tap,
                number: 1,
                seat,
                team: entry.team,
                average,
                handicap: average.map(|average| handicap(average, basis, percent)),
                save: Some(Game::of(variant(self.no_tap)).save()),
                ..Bowled::default()
            })
        };
        let games = (0..).zip(&self.bowlers).map(game).collect::<Result<_>>()?;
        if !league.is_empty() {
            store.keep_league_terms(&league, (basis, percent))?;
        }
        store.add_bowled(false, |_| games)
    }

    /// A bowler's average in a league's games before this night.
    fn league_average(&self, store: &Store, name: &str, league: &str) -> Result<Option<u16>> {
        let Some(bowler) = store.bowler(name)?.filter(|_| !league.is_empty()) else {
            return Ok(None);
        };
        let to = self.date.yesterday().ok().map(|day| day.to_string());
        let mut before = Statistics::default();
        let filter = Filter {
            bowler: Some(bowler),
            league: Some(league.to_owned()),
            to,
            ..Filter::default()
        };
        store.each_scored(&filter, u32::MAX, |scored| {
            before.add_total(scored.total);
            Ok(())
        })?;
        Ok(before.average())
    }
}
