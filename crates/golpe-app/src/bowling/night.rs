//! Starting a series: who bowls, and with what handicap.

use golpe_bowling::Statistics;
use golpe_scorebook::Bowled;
use golpe_scorebook::change::{Heading, Holder, check_line_up};
use golpe_scorebook::league::Terms;
use golpe_text::key;

use super::league_spelling;
use super::queries::{Filter, games, leagues};
use crate::failure::Result;
use crate::store::{Store, rows};

/// More than any bowler has in one league. With a limit, the games are found by their index.
const MOST_LEAGUE_GAMES: u32 = 1_000_000;

#[derive(Default)]
pub struct Night {
    /// Their averages are entering ones, which count only without earlier games in the league.
    pub holders: Vec<Holder>,
    pub heading: Heading,
    /// These two are the league's unless given, and become the league's if they are.
    pub basis: Option<u16>,
    pub percent: Option<u16>,
    pub no_tap: bool,
}

impl Night {
    /// Starts a series, and gives its id. If these teams have one for this week of the league already, as
    /// when two phones start it at once, it gives that.
    pub fn start(mut self, store: &Store) -> Result<i64> {
        self.heading.check()?;
        self.heading.league = league_spelling(store, &self.heading.league)?;
        let league = &self.heading.league;
        let kept = store.league_terms(league)?;
        let terms = Terms {
            basis: self.basis.unwrap_or(kept.basis),
            percent: self.percent.unwrap_or(kept.percent),
            ..kept.clone()
        };
        let has_teams = [1, 2]
            .into_iter()
            .all(|team| self.holders.iter().any(|holder| holder.team == Some(team)));
        self.heading.games = self.heading.games.or(has_teams.then_some(terms.games));

        let mut lines = Vec::new();
        for (seat, holder) in (0..).zip(&self.holders) {
            let name = store.present_name(&holder.name)?;
            let average = league_average(store, &name, &self.heading, &terms)?
                .or(holder.average)
                .or(entering_average(&name, &terms));
            let blank = Bowled { number: 1, seat, no_tap: self.no_tap, ..Bowled::default() };
            lines.push(
                self.heading.over(
                    Holder { name, average, ..holder.clone() }.seated(blank, &terms)?,
                    &terms,
                ),
            );
        }
        check_line_up(lines.iter())?;

        store.write(|connection| {
            let query = "SELECT series FROM bowled WHERE league = ? AND week = ? AND team_name = ? AND opponent = ? AND opponent > '' AND NOT deleted LIMIT 1";
            let first = &lines[0];
            let meeting = (league, first.week, &first.team_name, &first.opponent);
            if let Some(series) = rows(connection, query, meeting, |row| row.get(0))?.pop() {
                return Ok(series);
            }
            if !league.is_empty() && terms != kept {
                leagues::keep(connection, league, &terms, None)?;
            }
            let series = games::new_series(connection)?;
            for line in &lines {
                games::write(connection, &Bowled { series, ..line.clone() })?;
            }
            Ok(series)
        })
    }
}

/// A bowler's average in a league's games before a night: those of earlier weeks or days, and undated ones.
pub fn league_average(
    store: &Store,
    name: &str,
    night: &Heading,
    terms: &Terms,
) -> Result<Option<u16>> {
    let Some(bowler) = store.bowler(name)?.filter(|_| !night.league.is_empty()) else {
        return Ok(None);
    };
    let filter = Filter {
        bowler: Some(bowler),
        league: Some(night.league.clone()),
        no_tap: terms.no_tap,
        ..Filter::default()
    };
    let mut before = Statistics::default();
    store.each_scored(&filter, MOST_LEAGUE_GAMES, |game| {
        let is_earlier = match game.week.zip(night.week) {
            Some((week, this_week)) => week < this_week,
            None => game.date < night.date.as_deref(),
        };
        if is_earlier {
            before.add_total(game.total);
        }
        Ok(())
    })?;
    Ok(before.average())
}

/// The average that a league's roster gives a bowler.
pub fn entering_average(name: &str, terms: &Terms) -> Option<u16> {
    let mut members = terms.teams.iter().flat_map(|team| &team.members);
    members.find(|member| key(&member.name) == key(name))?.entering_average
}
