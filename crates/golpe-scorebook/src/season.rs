//! A league's games, added up into its standings and its bowlers' figures.

use golpe_text::key;
use rustc_hash::FxHashMap;

use crate::Role;
use crate::contest::{Contest, Tally};
use crate::league::Terms;

/// What a season needs of a game.
pub struct Counted<'a> {
    pub series: i64,
    pub date: Option<&'a str>,
    pub week: Option<u16>,
    pub team: &'a str,
    pub opponent: &'a str,
    pub bowler: i64,
    pub role: Role,
    pub no_tap: bool,
    pub number: u16,
    pub night_games: Option<u16>,
    pub total: Option<u16>,
    pub has_begun: bool,
    pub handicap: Option<u32>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub team: String,
    pub won: f64,
    pub lost: f64,
    /// With handicap, in the games that the team has finished.
    pub pins: u64,
    pub scratch: u64,
}

/// One night of two teams, or of one whose opponent is not known.
pub struct Meeting {
    pub series: i64,
    pub date: Option<String>,
    pub week: Option<u16>,
    /// Indices of the season's teams.
    pub teams: [Option<usize>; 2],
    pub contest: Contest,
}

/// A bowler's season.
#[derive(Debug, Clone, Default)]
pub struct Figures {
    pub games: u32,
    pub pins: u64,
    pub high_game: u16,
    pub high_series: u32,
    /// The team that the bowler was last entered for.
    pub team: Option<usize>,
}

impl Figures {
    pub fn average(&self) -> Option<u16> {
        self.pins.checked_div(self.games.into()).map(|average| average as u16)
    }
}

pub struct Season {
    pub terms: Terms,
    /// The names of the league's own teams, and then of any others that have bowled in it.
    pub teams: Vec<String>,
    /// In the order of their first games' entry.
    pub meetings: Vec<Meeting>,
    pub bowlers: FxHashMap<i64, Figures>,
    team_by_spelling: FxHashMap<String, Option<usize>>,
    team_by_key: FxHashMap<String, usize>,
    meeting_by_series: FxHashMap<(i64, [Option<usize>; 2]), usize>,
    series_pins: FxHashMap<(i64, i64), u32>,
}

impl Season {
    pub fn new(terms: Terms) -> Self {
        let teams: Vec<_> = terms.teams.iter().map(|team| team.name.clone()).collect();
        Self {
            team_by_key: teams.iter().map(|name| key(name)).zip(0..).collect(),
            teams,
            terms,
            meetings: Vec::new(),
            bowlers: FxHashMap::default(),
            team_by_spelling: FxHashMap::default(),
            meeting_by_series: FxHashMap::default(),
            series_pins: FxHashMap::default(),
        }
    }

    /// Counts a game. Once all have been, [`Season::finish`] must be called.
    pub fn add(&mut self, game: &Counted) {
        let team = self.team(game.team);
        let is_own_score = game.role == Role::Bowler && game.no_tap == self.terms.no_tap;
        if let Some(total) = game.total.filter(|_| is_own_score) {
            let series = self.series_pins.entry((game.series, game.bowler)).or_default();
            *series += u32::from(total);
            let figures = self.bowlers.entry(game.bowler).or_default();
            figures.games += 1;
            figures.pins += u64::from(total);
            figures.high_game = figures.high_game.max(total);
            figures.high_series = figures.high_series.max(*series);
            figures.team = team.or(figures.team);
        }
        if team.is_none() {
            return;
        }
        let opponent = self.team(game.opponent).filter(|&other| Some(other) != team);
        let teams = [team.min(opponent), team.max(opponent)];
        let index =
            *self.meeting_by_series.entry((game.series, teams)).or_insert(self.meetings.len());
        if index == self.meetings.len() {
            let date = game.date.map(str::to_owned);
            self.meetings.push(Meeting {
                series: game.series,
                date,
                week: game.week,
                teams,
                contest: Contest::default(),
            });
        }
        let scratch = game.total.unwrap_or(0).into();
        let tally =
            Tally::of_line(game.role, scratch, game.handicap, game.has_begun, game.total.is_some());
        self.meetings[index].contest.add(
            game.number,
            usize::from(teams[1] == team),
            tally,
            game.night_games,
        );
    }

    fn team(&mut self, spelling: &str) -> Option<usize> {
        if let Some(&known) = self.team_by_spelling.get(spelling) {
            return known;
        }
        let index = Some(key(spelling))
            .filter(|key| !key.is_empty())
            .map(|key| *self.team_by_key.entry(key).or_insert(self.teams.len()));
        if index == Some(self.teams.len()) {
            self.teams.push(spelling.to_owned());
        }
        self.team_by_spelling.insert(spelling.to_owned(), index);
        index
    }

    /// Joins the parts of a night that is stored as several series, as one for each bowler.
    #[must_use]
    pub fn finish(mut self) -> Self {
        let all = std::mem::take(&mut self.meetings);
        let (whole, parts): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|meeting| meeting.contest.has_both_sides());
        let night = |meeting: &Meeting| (meeting.date.clone(), meeting.week, meeting.teams);
        self.meetings = whole;
        if parts.is_empty() {
            return self;
        }
        let mut by_night: FxHashMap<_, _> = self.meetings.iter().map(night).zip(0..).collect();
        for part in parts {
            let index = *by_night.entry(night(&part)).or_insert(self.meetings.len());
            let is_placed = part.date.is_some() || part.week.is_some();
            match self.meetings.get_mut(index).filter(|_| is_placed) {
                Some(meeting) => meeting.contest.absorb(&part.contest),
                None => self.meetings.push(part),
            }
        }
        self
    }

    /// Every team, by points won and then by pins with handicap.
    pub fn standings(&self) -> Vec<Standing> {
        let empty = |team: &String| Standing {
            team: team.clone(),
            won: 0.0,
            lost: 0.0,
            pins: 0,
            scratch: 0,
        };
        let mut standings: Vec<_> = self.teams.iter().map(empty).collect();
        for meeting in &self.meetings {
            let points = meeting.contest.points(&self.terms);
            for (side, team) in meeting.teams.into_iter().enumerate() {
                let Some(standing) = team.map(|team| &mut standings[team]) else { continue };
                let own = meeting.contest.games().map(|(_, sides)| sides[side]);
                let finished: Tally = own.filter(|tally| tally.is_over()).sum();
                standing.won += points[side];
                standing.lost += points[1 - side];
                standing.pins += finished.total();
                standing.scratch += finished.scratch;
            }
        }
        standings.sort_by(|a, b| b.won.total_cmp(&a.won).then(b.pins.cmp(&a.pins)));
        standings
    }

    pub fn meetings_of(&self, week: u16) -> impl Iterator<Item = &Meeting> {
        self.meetings.iter().filter(move |meeting| meeting.week == Some(week))
    }

    /// The pairings of a week in which neither team has a night yet, by the teams' indices.
    pub fn still_to_meet(&self, week: u16) -> Vec<[usize; 2]> {
        let busy: Vec<_> =
            self.meetings_of(week).flat_map(|meeting| meeting.teams).flatten().collect();
        let index = |name: &str| self.teams.iter().position(|team| team == name);
        let pairs = self
            .terms
            .pairings(week)
            .into_iter()
            .filter_map(|(team, opponent)| Some([index(&team.name)?, index(&opponent?.name)?]));
        pairs.filter(|pair| !pair.iter().any(|team| busy.contains(team))).collect()
    }

    /// The latest week that has a night, or 0.
    pub fn latest_week(&self) -> u16 {
        self.meetings.iter().filter_map(|meeting| meeting.week).max().unwrap_or(0)
    }
}
