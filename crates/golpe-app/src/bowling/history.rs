//! Statistics and form. They are worked out from the games each time, so none can be stale.

use std::collections::BTreeMap;

use golpe_bowling::{Form, Game, Statistics};
use golpe_scorebook::dates;
use rustc_hash::FxHashMap;

use super::queries::Filter;
use super::queries::scans::Scored;
use super::{find_bowler, find_league};
use crate::failure::Result;
use crate::store::Store;

/// The average of a bowler of whom nothing is known.
pub const USUAL_AVERAGE: u16 = 150;
/// A bowler's form goes by this many of the latest games.
const RECENT_GAMES: u32 = 200;
/// It takes so many games to tell a bowler's own average and habits from luck.
pub const TRUSTED_GAMES: u64 = 9;
/// A bowler's history lists so many games.
const LISTED_GAMES: usize = 30;

/// A game in a bowler's history.
pub struct Listed {
    pub series: i64,
    pub number: u16,
    pub date: Option<String>,
    pub total: u16,
}

#[derive(Default)]
pub struct History {
    pub bowler: String,
    pub statistics: Statistics,
    /// The last entered first.
    pub latest: Vec<Listed>,
    pub best: Option<Listed>,
    /// The pins and the games of each series.
    series: FxHashMap<i64, (u32, u32)>,
    /// The pins and the games of each day.
    days: FxHashMap<String, (u32, u32)>,
}

impl History {
    /// The best series' pins and games.
    pub fn high_series(&self) -> (u32, u32) {
        self.series.values().copied().max().unwrap_or_default()
    }

    /// The mean score of each day, in order.
    pub fn trend(&self) -> BTreeMap<&str, f64> {
        self.days
            .iter()
            .map(|(day, &(pins, games))| (day.as_str(), f64::from(pins) / f64::from(games)))
            .collect()
    }
}

fn count(statistics: &mut Statistics, scored: &Scored) -> Result<()> {
    match scored.save {
        Some(save) => statistics.add(&Game::restore(save)?),
        None => statistics.add_total(scored.total),
    }
    Ok(())
}

/// A filter from a bowler, a league, a first day and a last day as people give them. Empty ones allow any.
pub fn filter(
    store: &Store,
    [bowler, league, from, to]: [&str; 4],
    no_tap: bool,
) -> Result<Filter> {
    fn given(text: &str) -> Option<&str> {
        Some(text.trim()).filter(|trimmed| !trimmed.is_empty())
    }
    let [from, to] = [from, to].map(|day| {
        given(day).map(|text| dates::read_alone(text).map(|date| date.to_string())).transpose()
    });
    let bowler = given(bowler).map(|name| find_bowler(store, name)).transpose()?;
    Ok(Filter {
        bowler,
        league: given(league).map(|name| find_league(store, name)).transpose()?,
        from: from?,
        to: to?,
        no_tap,
    })
}

/// Each bowler that has a game within the filter, by name. Only one that it names gets a trend and a list of games.
pub fn of(store: &Store, filter: &Filter) -> Result<Vec<History>> {
    let mut histories = FxHashMap::<i64, History>::default();
    store.each_scored(filter, u32::MAX, |scored| {
        let history = histories.entry(scored.bowler).or_default();
        let add = |sum: &mut (u32, u32)| *sum = (sum.0 + u32::from(scored.total), sum.1 + 1);
        add(history.series.entry(scored.series).or_default());
        if let Some(day) = scored.date.filter(|_| filter.bowler.is_some()) {
            add(history.days.entry(day.to_owned()).or_default());
        }
        if filter.bowler.is_some() {
            let Scored { series, number, date, total, .. } = scored;
            let listed = || Listed { series, number, date: date.map(str::to_owned), total };
            history.latest.extend((history.latest.len() < LISTED_GAMES).then(listed));
            if history.best.as_ref().is_none_or(|best| total >= best.total) {
                history.best = Some(listed());
            }
        }
        count(&mut history.statistics, &scored)
    })?;
    Ok(store
        .bowlers()?
        .into_iter()
        .filter_map(|(id, bowler)| Some(History { bowler, ..histories.remove(&id)? }))
        .collect())
}

/// A bowler's form from recent ordinary games, with the average that its prior fits and those games' number.
///
/// With too few to trust, the games that are lacking count at the entering average, and no ball counts.
pub fn form(store: &Store, bowler: i64, entering: Option<u16>) -> Result<(Form, u16, u64)> {
    let mut recent = Statistics::default();
    let filter = Filter { bowler: Some(bowler), ..Filter::default() };
    store.each_scored(&filter, RECENT_GAMES, |scored| count(&mut recent, &scored))?;
    let lacking = TRUSTED_GAMES.saturating_sub(recent.games());
    let assumed_pins = lacking * u64::from(entering.unwrap_or(USUAL_AVERAGE));
    let average = ((recent.pins() + assumed_pins) / (recent.games() + lacking)) as u16;
    let typical = Form::of_average(average);
    let form = if lacking == 0 { typical.with_history(&recent) } else { typical };
    Ok((form, average, recent.games()))
}
