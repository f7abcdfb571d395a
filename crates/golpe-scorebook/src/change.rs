//! What can be done to a series.

use golpe_bowling::{Ball, Game, Notation, handicap};
use golpe_text::key;

use crate::error::{Fault, Result};
use crate::league::Terms;
use crate::series::{Line, MOST_BOWLERS, Series, has_begun};
use crate::{Bowled, PERFECT_GAME, Role, check_label, check_name, variant};

pub enum Change {
    /// The next ball of a line or, given a frame and a ball, a correction.
    Ball {
        line: i64,
        at: Option<[usize; 2]>,
        ball: Ball,
    },
    /// A whole game, as its total or in any notation.
    Paste {
        line: i64,
        text: String,
    },
    Delete {
        line: i64,
    },
    Restore {
        line: i64,
    },
    /// Adds a game after the last, unless that one has not begun.
    NextGame,
    /// Gives a seat, or else a new one, to someone from one game on.
    Seat {
        seat: Option<u16>,
        from: u16,
        holder: Holder,
    },
    Heading(Heading),
    DeleteAll,
    /// Brings back the games that were deleted last.
    RestoreAll,
}

/// Who holds a seat.
#[derive(Debug, Clone, Default)]
pub struct Holder {
    pub name: String,
    pub role: Role,
    pub team: Option<u8>,
    pub average: Option<u16>,
    /// A figure to use in place of the one that the average gives.
    pub handicap: Option<u32>,
}

/// What all the games of a series share.
#[derive(Debug, Clone, Default)]
pub struct Heading {
    pub date: Option<String>,
    pub week: Option<u16>,
    pub league: String,
    pub place: String,
    pub team_names: [String; 2],
    pub games: Option<u16>,
    /// A new basis and percent, for each handicap that comes from an average.
    pub terms: Option<(u16, u16)>,
    /// New averages for some bowlers, by name.
    pub averages: Vec<(String, u16)>,
}

impl Holder {
    /// The line once this holder has it. Balls that are on it stay, unless it becomes a blind or a vacancy.
    pub fn seated(&self, row: Bowled, terms: &Terms) -> Result<Bowled> {
        let is_vacant = self.role == Role::Vacancy;
        let bowler = if is_vacant { "" } else { check_name(&self.name)? }.to_owned();
        let average = if is_vacant { Some(terms.vacancy_score) } else { self.average };
        let keeps_score =
            row.role == self.role && (self.role == Role::Bowler || row.average == average);
        let by = Some(row.terms.unwrap_or((terms.basis, terms.percent)))
            .filter(|_| self.handicap.is_none());
        let row = Bowled {
            bowler,
            role: self.role,
            team: self.team,
            average,
            handicap: self.handicap,
            terms: by,
            ..row
        };
        let row = with_handicap(row);
        Ok(match self.role {
            _ if keeps_score && (row.save.is_some() || row.total.is_some()) => row,
            Role::Bowler => row.unbowled(),
            Role::Vacancy => Bowled { save: None, total: average, ..row },
            Role::Blind => {
                let average =
                    average.ok_or_else(|| Fault::NoAverage { name: row.bowler.clone() })?;
                Bowled {
                    save: None,
                    total: Some(average.saturating_sub(terms.blind_penalty)),
                    ..row
                }
            }
        })
    }
}

/// The line with the handicap that its average gives, unless it was given a figure.
fn with_handicap(row: Bowled) -> Bowled {
    let Some((basis, percent)) = row.terms else { return row };
    Bowled { handicap: row.average.map(|average| handicap(average, basis, percent)), ..row }
}

impl Heading {
    pub fn check(&self) -> Result<()> {
        let [first, second] = &self.team_names;
        if !key(first).is_empty() && key(first) == key(second) {
            return Err(Fault::SameTeams { name: first.clone() }.into());
        }
        [&self.league, &self.place, first, second]
            .into_iter()
            .try_for_each(|label| check_label(label).map(drop))
    }

    /// The line under this heading.
    pub fn over(&self, row: Bowled, terms: &Terms) -> Bowled {
        let [team_name, opponent] =
            names_for(row.team, self.team_names.each_ref().map(String::as_str));
        let new_average =
            self.averages.iter().find(|(name, _)| *name == row.bowler).map(|&(_, average)| average);
        let is_worked_out = row.terms.is_some() || row.handicap.is_none();
        let by = self.terms.filter(|_| is_worked_out).or(row.terms);
        let blind_score = new_average
            .filter(|_| row.role == Role::Blind)
            .map(|average| average.saturating_sub(terms.blind_penalty));
        with_handicap(Bowled {
            date: self.date.clone(),
            week: self.week,
            league: self.league.clone(),
            place: self.place.clone(),
            night_games: self.games,
            team_name,
            opponent,
            average: new_average.or(row.average),
            terms: by.or(new_average.map(|_| (terms.basis, terms.percent))),
            total: blind_score.or(row.total),
            ..row
        })
    }
}

/// The name of a line's own team, and its opponent's.
fn names_for(team: Option<u8>, [first, second]: [&str; 2]) -> [String; 2] {
    match team {
        Some(1) => [first, second],
        Some(2) => [second, first],
        _ => ["", ""],
    }
    .map(str::to_owned)
}

/// Refuses the lines of one game if they are too many, or name a bowler twice.
pub fn check_line_up<'r>(rows: impl Iterator<Item = &'r Bowled> + Clone) -> Result<()> {
    let named = rows.clone().filter(|row| row.role != Role::Vacancy);
    let keys: std::collections::HashSet<_> = named.clone().map(|row| key(&row.bowler)).collect();
    let is_sound = keys.len() == named.count() && !keys.is_empty() && rows.count() <= MOST_BOWLERS;
    if is_sound { Ok(()) } else { Err(Fault::Bowlers.into()) }
}

/// A game that is typed as two or three digits is its total. No whole game is so short.
fn total_in(text: &str) -> Result<Option<u16>> {
    let text = text.trim();
    if !(2..=3).contains(&text.len()) || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(None);
    }
    let total = text.parse().ok().filter(|&total| total <= PERFECT_GAME);
    total.map(Some).ok_or_else(|| Fault::OverPerfect { text: text.to_owned() }.into())
}

impl Change {
    /// The line that it is aimed at, if it is one.
    pub fn line(&self) -> Option<i64> {
        match *self {
            Self::Ball { line, .. }
            | Self::Paste { line, .. }
            | Self::Delete { line }
            | Self::Restore { line } => Some(line),
            _ => None,
        }
    }
}

impl Series {
    /// The games that a change alters or adds.
    pub fn changed(&self, change: Change, terms: &Terms) -> Result<Vec<Bowled>> {
        let line = |id| self.lines.iter().find(|line| line.row.id == id).ok_or(Fault::NoSuchLine);
        let with_game = |line: &Line, game: &Game| Bowled {
            save: Some(game.save()),
            total: game.score(),
            ..line.row.clone()
        };
        let marked = |row: &Bowled, deleted| Bowled { deleted, ..row.clone() };
        Ok(match change {
            Change::Ball { line: id, at, ball } => {
                let mut game = line(id)?.game.clone().ok_or(Fault::NoSuchLine)?;
                match at {
                    Some([frame, index]) => game.correct(frame, index, ball)?,
                    None => game.roll(ball)?,
                }
                vec![with_game(line(id)?, &game)]
            }
            Change::Paste { line: id, text } => {
                let line = line(id)?;
                vec![match total_in(&text)? {
                    Some(total) if line.row.total == Some(total) => line.row.clone(),
                    Some(total) => Bowled { save: None, total: Some(total), ..line.row.clone() },
                    None => {
                        let game =
                            Notation::new().with_variant(variant(line.row.no_tap)).read(&text)?;
                        let role = if line.row.role == Role::Vacancy {
                            Err(Fault::NoSuchLine)
                        } else {
                            Ok(Role::Bowler)
                        };
                        Bowled { role: role?, ..with_game(line, &game) }
                    }
                }]
            }
            Change::Delete { line: id } => vec![marked(&line(id)?.row, true)],
            Change::Restore { line: id } => {
                vec![marked(self.row(id).ok_or(Fault::NoSuchLine)?, false)]
            }
            Change::NextGame => self.next_game(),
            Change::Seat { seat, from, holder } => self.reseated(seat, from, &holder, terms)?,
            Change::Heading(heading) => {
                heading.check()?;
                self.rows().map(|row| heading.over(row.clone(), terms)).collect()
            }
            Change::DeleteAll => self.lines.iter().map(|line| marked(&line.row, true)).collect(),
            Change::RestoreAll => {
                let latest = self.deleted.iter().map(|row| row.revision).max();
                self.deleted
                    .iter()
                    .filter(|row| Some(row.revision) == latest)
                    .map(|row| marked(row, false))
                    .collect()
            }
        })
    }

    fn next_game(&self) -> Vec<Bowled> {
        let Some(last) = self.games().next_back().filter(|lines| has_begun(lines)) else {
            return Vec::new();
        };
        let number = last[0].row.number.saturating_add(1);
        let next = |line: &Line| {
            // A game that was added and then taken back has left its rows, which are used again.
            let spare = self.deleted.iter().find(|row| {
                (row.number, row.seat) == (number, line.row.seat)
                    && !(row.role == Role::Bowler && row.has_begun())
            });
            let (id, revision) = spare.map_or((0, 0), |row| (row.id, row.revision));
            let row =
                Bowled { id, revision, number, origin: None, import: None, ..line.row.clone() };
            if row.role == Role::Bowler { row.unbowled() } else { row }
        };
        last.iter().map(next).collect()
    }

    fn reseated(
        &self,
        seat: Option<u16>,
        from: u16,
        holder: &Holder,
        terms: &Terms,
    ) -> Result<Vec<Bowled>> {
        let new_seat = self.rows().map(|row| row.seat.saturating_add(1)).max().unwrap_or(0);
        let [team_name, opponent] = names_for(holder.team, [1, 2].map(|team| self.team_name(team)));
        let mut changed = Vec::new();
        for lines in self.games().filter(|lines| lines[0].row.number >= from) {
            let first = &lines[0].row;
            let held =
                lines.iter().find(|line| Some(line.row.seat) == seat).map(|line| line.row.clone());
            let row = match (held, seat) {
                (Some(row), _) => row,
                (None, Some(_)) => continue,
                (None, None) => Bowled {
                    id: 0,
                    seat: new_seat,
                    role: Role::Bowler,
                    origin: None,
                    import: None,
                    ..first.clone()
                }
                .unbowled(),
            };
            let row = holder.seated(
                Bowled { team_name: team_name.clone(), opponent: opponent.clone(), ..row },
                terms,
            )?;
            let others = lines.iter().map(|line| &line.row).filter(|other| other.seat != row.seat);
            check_line_up(others.chain([&row]))?;
            changed.push(row);
        }
        if changed.is_empty() { Err(Fault::NoSuchLine.into()) } else { Ok(changed) }
    }
}
