//! Leagues and their terms.

use std::collections::{BTreeMap, HashSet};

use golpe_scorebook::league::Terms;
use golpe_text::key;
use rusqlite::{Connection, params};
use rustc_hash::FxHashMap;

use super::bowlers;
use crate::failure::Result;
use crate::store::{Store, rows};

/// Every league that has terms or a game. The query steps through the index from one name to the next.
pub(in crate::bowling) fn names(connection: &Connection) -> Result<Vec<String>> {
    let query = "WITH RECURSIVE used (name) AS (SELECT '' UNION ALL \
        SELECT (SELECT min(league) FROM bowled WHERE league > name) FROM used WHERE name NOT NULL) \
        SELECT name FROM used WHERE name > '' UNION SELECT name FROM leagues ORDER BY name";
    rows(connection, query, [], |row| row.get(0))
}

/// The terms of each league that has any, with its bowlers called as they are now.
pub(in crate::bowling) fn all_terms(connection: &Connection) -> Result<BTreeMap<String, Terms>> {
    terms_where(connection, None)
}

fn terms_where(connection: &Connection, league: Option<&str>) -> Result<BTreeMap<String, Terms>> {
    let query = "SELECT name, terms FROM leagues WHERE ?1 IS NULL OR name = ?1";
    let mut all = BTreeMap::new();
    for (name, text) in rows::<(String, String)>(connection, query, [league], |row| row.try_into())?
    {
        all.insert(name, Terms::of_json(&text)?);
    }
    if all.values().any(|terms| !terms.teams.is_empty()) {
        let spellings = bowlers::spellings(connection)?;
        for terms in all.values_mut() {
            let mut listed = HashSet::new();
            for team in &mut terms.teams {
                for member in &mut team.members {
                    member.name = spellings.get(&key(&member.name)).unwrap_or(&member.name).clone();
                }
                team.members.retain(|member| listed.insert(member.name.clone()));
            }
        }
    }
    Ok(all)
}

/// A league's terms, or the usual ones.
pub(in crate::bowling) fn terms(connection: &Connection, league: &str) -> Result<Terms> {
    Ok(terms_where(connection, Some(league))?.into_values().next().unwrap_or_default())
}

pub(in crate::bowling) fn keep(
    connection: &Connection,
    league: &str,
    terms: &Terms,
    import: Option<i64>,
) -> Result<()> {
    connection.execute(
        "REPLACE INTO leagues VALUES (?, ?, ?)",
        params![league, terms.to_json(), import],
    )?;
    Ok(())
}

/// Renames some teams in a league's games. Each pair is an old name and a new one, and two may swap.
pub(in crate::bowling) fn rename_teams(
    connection: &Connection,
    league: &str,
    names: &[(String, String)],
) -> Result<()> {
    let query = "SELECT DISTINCT series, team_name, opponent FROM bowled WHERE league = ? AND team_name > ''";
    let renamed = |name: &String| {
        names.iter().find(|(old, _)| key(old) == key(name)).map_or(name, |(_, new)| new).clone()
    };
    let mut changes = Vec::new();
    for (series, team, opponent) in
        rows::<(i64, String, String)>(connection, query, [league], |row| row.try_into())?
    {
        if (renamed(&team), renamed(&opponent)) != (team.clone(), opponent.clone()) {
            let query = "SELECT id FROM bowled WHERE series = ? AND team_name = ? AND opponent = ?";
            let games: Vec<i64> =
                rows(connection, query, params![series, team, opponent], |row| row.get(0))?;
            changes.push((series, games, renamed(&team), renamed(&opponent)));
        }
    }
    for (series, games, team, opponent) in changes {
        super::games::revise(connection, series)?;
        for game in games {
            connection
                .prepare_cached("UPDATE bowled SET team_name = ?, opponent = ? WHERE id = ?")?
                .execute(params![team, opponent, game])?;
        }
    }
    let query = "SELECT former, present FROM former_team_names WHERE league = ?";
    let earlier = rows::<(String, String)>(connection, query, [league], |row| row.try_into())?;
    let earlier = earlier.iter().map(|(former, present)| (former.clone(), renamed(present)));
    for (former, present) in earlier.chain(names.iter().map(|(old, new)| (key(old), new.clone()))) {
        connection.execute(
            "REPLACE INTO former_team_names VALUES (?, ?, ?)",
            [league, &former, &present],
        )?;
    }
    Ok(())
}

/// How teams are called now, by their league and the key of a former name that no team of it has.
pub(in crate::bowling) fn team_spellings(
    connection: &Connection,
) -> Result<FxHashMap<(String, String), String>> {
    let terms = all_terms(connection)?;
    let is_in_use = |league: &str, name: &str| {
        terms
            .get(league)
            .is_some_and(|terms| terms.teams.iter().any(|team| key(&team.name) == name))
    };
    let query = "SELECT league, former, present FROM former_team_names";
    let all = rows::<(String, String, String)>(connection, query, [], |row| row.try_into())?;
    let free = all.into_iter().filter(|(league, former, _)| !is_in_use(league, former));
    Ok(free.map(|(league, former, present)| ((league, former), present)).collect())
}

impl Store {
    pub fn leagues(&self) -> Result<Vec<String>> {
        self.read(names)
    }

    pub fn league_terms(&self, league: &str) -> Result<Terms> {
        self.read(|connection| terms(connection, league))
    }
}
