//! A league's season: its terms, its standings and its next night.

use golpe_scorebook::change::{Heading, Holder};
use golpe_scorebook::league::{MOST_MEMBERS, MOST_TEAMS, Member, Team, Terms};
use golpe_scorebook::season::Season;
use golpe_scorebook::{Fault, Role, check_label};
use golpe_text::key;
use jiff::civil::Date;

use super::league_spelling;
use super::night::Night;
use super::queries::{games, leagues, scans};
use crate::failure::{AppFault, Result};
use crate::store::Store;

/// A league's season. If its terms list no teams, they are those of its games, as each last lined up.
pub fn season(store: &Store, league: &str) -> Result<Season> {
    store.read(|connection| {
        let mut season = Season::new(leagues::terms(connection, league)?);
        scans::each_counted(connection, league, |game| season.add(game))?;
        let mut season = season.finish();
        if season.terms.teams.is_empty() && season.teams.len() <= MOST_TEAMS {
            let mut listed = std::collections::HashSet::new();
            for (index, name) in season.teams.iter().enumerate() {
                let own =
                    season.meetings.iter().filter(|meeting| meeting.teams.contains(&Some(index)));
                let latest = own
                    .max_by_key(|meeting| (meeting.week, &meeting.date))
                    .map_or(0, |meeting| meeting.series);
                let lines = games::select(
                    connection,
                    "WHERE series = ? AND NOT deleted ORDER BY seat",
                    [latest],
                )?;
                let own = lines
                    .into_iter()
                    .filter(|line| key(&line.team_name) == key(name) && line.role != Role::Vacancy);
                let members = own
                    .filter(|line| listed.insert(line.bowler.clone()))
                    .map(|line| Member { name: line.bowler, entering_average: line.average });
                season.terms.teams.push(Team {
                    name: name.clone(),
                    members: members.take(MOST_MEMBERS).collect(),
                });
            }
        }
        Ok(season)
    })
}

/// Keeps a league's terms, and gives its name as it is spelt. `renamed` has the old and the new name of
/// each team that was renamed.
pub fn keep(
    store: &Store,
    name: &str,
    terms: &Terms,
    renamed: &[(String, String)],
) -> Result<String> {
    let league = league_spelling(store, name)?;
    if key(&league).is_empty() {
        return Err(Fault::NoLeagueName.into());
    }
    terms.check()?;
    terms
        .teams
        .iter()
        .map(|team| &team.name)
        .chain([&terms.place])
        .try_for_each(|label| check_label(label).map(drop))?;
    store.write(|connection| {
        leagues::rename_teams(connection, &league, renamed)?;
        leagues::keep(connection, &league, terms, None)
    })?;
    Ok(league)
}

/// Starts the night of two of a league's teams, with their own line-ups, and gives its series.
pub fn start_night(
    store: &Store,
    league: &str,
    week: u16,
    team_names: [&str; 2],
    today: Date,
) -> Result<i64> {
    let terms = season(store, league)?.terms;
    let mut night = Night { no_tap: terms.no_tap, ..Night::default() };
    night.heading = Heading {
        date: Some(today.to_string()),
        week: Some(week),
        league: league.to_owned(),
        place: terms.place.clone(),
        ..Heading::default()
    };
    for (side, name) in (1..).zip(team_names) {
        let team = terms
            .teams
            .iter()
            .find(|team| key(&team.name) == key(name))
            .ok_or(AppFault::NotFound)?;
        let holder = |seat: usize| match team.members.get(seat) {
            Some(member) => Holder {
                name: member.name.clone(),
                average: member.entering_average,
                team: Some(side),
                ..Holder::default()
            },
            None => Holder { role: Role::Vacancy, team: Some(side), ..Holder::default() },
        };
        night.holders.extend((0..terms.team_size()).map(holder));
        night.heading.team_names[usize::from(side - 1)].clone_from(&team.name);
    }
    night.start(store)
}
