//! A league's terms, its teams and its schedule.

use std::collections::HashSet;

use golpe_text::key;
use serde::{Deserialize, Serialize};

use crate::columns::VACANT;
use crate::error::{Fault, Result};
use crate::{PERFECT_GAME, check_name};

/// With so many, and names of the greatest length, the terms still fit in a row of an export.
pub const MOST_TEAMS: usize = 40;
pub const MOST_MEMBERS: usize = 6;
pub const MOST_WEEKS: u16 = 999;
pub const MOST_GAMES: u16 = 12;
pub const MOST_PERCENT: u16 = 200;
pub const MOST_POINTS: f64 = 100.0;
const LONGEST_TEXT: usize = 40_000;

/// How a league plays. It is stored and exported as JSON, so a new field needs a default.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub basis: u16,
    pub percent: u16,
    /// The games of a night.
    pub games: u16,
    pub game_points: f64,
    pub total_points: f64,
    /// What a blind scores less than the bowler's average.
    pub blind_penalty: u16,
    pub vacancy_score: u16,
    pub no_tap: bool,
    pub place: String,
    /// The weeks of the schedule. Without this, all teams meet twice.
    pub weeks: Option<u16>,
    pub teams: Vec<Team>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub name: String,
    /// In the order in which they bowl.
    pub members: Vec<Member>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub entering_average: Option<u16>,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            basis: 220,
            percent: 90,
            games: 3,
            game_points: 1.0,
            total_points: 1.0,
            blind_penalty: 10,
            vacancy_score: 120,
            no_tap: false,
            place: String::new(),
            weeks: None,
            teams: Vec::new(),
        }
    }
}

impl Terms {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("terms hold only what JSON can")
    }

    pub fn of_json(text: &str) -> Result<Self> {
        let terms: Self = serde_json::from_str(text).map_err(|_| Fault::BadTerms)?;
        terms.check()?;
        Ok(terms)
    }

    pub fn check(&self) -> Result<()> {
        let members = || self.teams.iter().flat_map(|team| &team.members);
        let mut scores = members().filter_map(|member| member.entering_average).chain([
            self.basis,
            self.blind_penalty,
            self.vacancy_score,
        ]);
        let is_in_range = scores.all(|score| score <= PERFECT_GAME)
            && self.percent <= MOST_PERCENT
            && (1..=MOST_GAMES).contains(&self.games)
            && self.weeks.is_none_or(|weeks| (1..=MOST_WEEKS).contains(&weeks))
            && [self.game_points, self.total_points]
                .iter()
                .all(|points| (0.0..=MOST_POINTS).contains(points));
        if !is_in_range {
            return Err(Fault::BadTerms.into());
        }
        let mut names = HashSet::new();
        for team in &self.teams {
            if key(&team.name).is_empty() {
                return Err(Fault::NoTeamName.into());
            }
            if !names.insert(key(&team.name)) {
                return Err(Fault::SameTeams { name: team.name.clone() }.into());
            }
        }
        let mut bowlers = HashSet::new();
        for Member { name, .. } in members() {
            if VACANT.rank(name).is_some() {
                return Err(Fault::VacancyListed { name: name.clone() }.into());
            }
            if !bowlers.insert(key(check_name(name)?)) {
                return Err(Fault::TwiceInLeague { name: name.clone() }.into());
            }
        }
        let fits = self.teams.len() <= MOST_TEAMS
            && self.team_size() <= MOST_MEMBERS
            && self.to_json().len() <= LONGEST_TEXT;
        if fits {
            Ok(())
        } else {
            Err(Fault::LeagueSize { teams: MOST_TEAMS, bowlers: MOST_MEMBERS }.into())
        }
    }

    /// The size of its largest team. A smaller one has vacancies.
    pub fn team_size(&self) -> usize {
        self.teams.iter().map(|team| team.members.len()).max().unwrap_or(0)
    }

    /// The weeks in which every team meets every other once.
    fn round(&self) -> usize {
        self.teams.len().next_multiple_of(2).saturating_sub(1)
    }

    pub fn week_count(&self) -> u16 {
        self.weeks.unwrap_or(2 * self.round() as u16)
    }

    /// Who meets whom in a week, from 1. A team with no opponent rests.
    ///
    /// It is the circle method: one place stays, and the others turn by one each week.
    pub fn pairings(&self, week: u16) -> Vec<(&Team, Option<&Team>)> {
        let round = self.round();
        if self.teams.len() < 2 {
            return Vec::new();
        }
        let turn = usize::from(week.saturating_sub(1)) % round;
        let facing =
            (1..=round / 2).map(|step| [(turn + step) % round, (turn + round - step) % round]);
        let pair = |[first, second]: [usize; 2]| {
            (&self.teams[first.min(second)], self.teams.get(first.max(second)))
        };
        let mut pairings: Vec<_> = facing.chain([[turn, round]]).map(pair).collect();
        pairings.sort_by_key(|(_, opponent)| opponent.is_none());
        pairings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_a_round_all_teams_meet_once_and_with_an_odd_number_each_rests_once() {
        for count in 2..=9 {
            let team = |index: usize| Team { name: index.to_string(), members: Vec::new() };
            let terms = Terms { teams: (0..count).map(team).collect(), ..Terms::default() };
            let mut met = HashSet::new();
            for week in 1..=terms.week_count() / 2 {
                let pairings = terms.pairings(week);
                let present = pairings.iter().flat_map(|&(team, opponent)| [Some(team), opponent]);
                assert_eq!(
                    present.flatten().map(|team| &team.name).collect::<HashSet<_>>().len(),
                    count
                );
                for (team, opponent) in pairings {
                    assert!(met.insert((&team.name, opponent.map(|team| &team.name))));
                }
            }
            assert_eq!(met.len(), count * (count - 1) / 2 + count % 2 * count);
        }
    }
}
