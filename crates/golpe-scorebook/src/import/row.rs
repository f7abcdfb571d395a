//! What one row says of its games.

use golpe_bowling::{Game, Notation, Variant};
use golpe_text::table::{Column, Row};
use golpe_text::{key, numbers};

use super::{Options, date_cell};
use crate::columns::{
    AVERAGE, BLIND, BOWLER, LEAGUE, OPPONENT, PLACE, SAVED_AVERAGE, SAVED_BASIS, SAVED_GAMES,
    SAVED_HANDICAP, SAVED_PERCENT, SAVED_SEAT, SAVED_SERIES, SAVED_TEAM, SAVED_TERMS, TEAM, VACANT,
    VARIANT, WEEK,
};
use crate::dates::{self, Order};
use crate::error::{Cause, Fault, Result};
use crate::layout::{Found, Layout, whole};
use crate::league::{MOST_WEEKS, Terms};
use crate::nights::Night;
use crate::reconcile::origin;
use crate::{Bowled, PERFECT_GAME, Role, check_label, check_name, variant};

const ABSENT: Column = Column("1 yes y x true si s verdadero blind b absent a ciego ausente");

pub(super) struct RowReader<'r> {
    pub layout: &'r Layout<'r>,
    pub row: &'r Row,
    pub options: &'r Options,
    pub order: Order,
}

impl RowReader<'_> {
    fn cell(&self, column: Column) -> &str {
        self.layout.header.cell(self.row, column)
    }

    fn given(&self, column: Column) -> Option<&str> {
        Some(self.cell(column)).filter(|text| !text.is_empty())
    }

    fn league(&self) -> Result<&str> {
        check_label(self.given(LEAGUE).or(self.options.league.as_deref()).unwrap_or_default())
    }

    pub(super) fn terms(&self) -> Result<Option<(String, Terms)>> {
        let Some(text) = self.given(SAVED_TERMS) else { return Ok(None) };
        Ok(Some((self.league()?.to_owned(), Terms::of_json(text)?)))
    }

    pub(super) fn has_only_terms(&self) -> bool {
        self.row.filled().count() <= 2
    }

    pub(super) fn night(&self) -> Night {
        match self.cell(SAVED_SERIES) {
            "" if self.layout.has_night_rows() => Night::Whole,
            "" => Night::Part,
            series => Night::Saved(series.to_owned()),
        }
    }

    /// Each of its games, or `None` for one that was not bowled and counts for no team.
    pub(super) fn games(&self) -> Result<Vec<Option<Bowled>>> {
        let role = self.role()?;
        let counts_for_a_team = self.given(TEAM).or(self.given(SAVED_SERIES)).is_some();
        if role != Role::Bowler && !counts_for_a_team {
            return Ok(vec![None]);
        }
        let shared = self.shared_by_games(role)?;
        let found = match self
            .layout
            .read(self.row, Notation::new().with_variant(variant(shared.no_tap)))
        {
            Err(error) if role != Role::Bowler && error.cause == Cause::Book(Fault::NoGame) => {
                self.stand_in_scores(&shared)?
            }
            found => found?,
        };
        let handicap =
            whole(self.cell(SAVED_HANDICAP))?.or(self.layout.handicap(self.row, &found)?);
        let game = |read: Found| {
            let role = if role == Role::Bowler { read.role? } else { role };
            let game = Bowled {
                role,
                number: read.number.unwrap_or(0),
                save: read.game.as_ref().filter(|_| role == Role::Bowler).map(Game::save),
                total: read.total,
                no_tap: read.game.map_or(shared.no_tap, |game| game.variant() == Variant::NoTap),
                handicap,
                ..shared.clone()
            };
            (role == Role::Bowler || counts_for_a_team)
                .then(|| Bowled { origin: Some(origin(&game)), ..game })
        };
        Ok(found.into_iter().map(game).collect())
    }

    /// The usual scores of a blind or a vacancy that the row gives none for.
    fn stand_in_scores(&self, shared: &Bowled) -> Result<Vec<Found>> {
        let terms =
            self.options.terms.iter().find(|(league, _)| key(league) == key(&shared.league));
        let terms = terms.map(|(_, terms)| terms.clone()).unwrap_or_default();
        let total = match shared.role {
            Role::Vacancy => terms.vacancy_score,
            _ => shared.average.ok_or(Fault::NoBlindScore)?.saturating_sub(terms.blind_penalty),
        };
        let found =
            |number| Found { number, game: None, total: Some(total), role: Some(shared.role) };
        Ok(self.layout.numbers(self.row)?.into_iter().map(found).collect())
    }

    fn role(&self) -> Result<Role> {
        let cell = self.cell(BLIND);
        let is_named_vacant = self.given(TEAM).is_some()
            && self.given(SAVED_SERIES).is_none()
            && VACANT.rank(self.cell(BOWLER)).is_some();
        if cell.is_empty() && !is_named_vacant {
            Ok(Role::Bowler)
        } else if is_named_vacant || VACANT.rank(cell).is_some() || key(cell) == "v" {
            Ok(Role::Vacancy)
        } else if ABSENT.rank(cell).is_some() {
            Ok(Role::Blind)
        } else if numbers::is_nothing(cell) || Column("0 no n false falso").rank(cell).is_some() {
            Ok(Role::Bowler)
        } else {
            Err(Fault::BadBlind { text: cell.to_owned() }.into())
        }
    }

    fn shared_by_games(&self, role: Role) -> Result<Bowled> {
        let no_tap = match key(self.cell(VARIANT)).as_str() {
            "" => self.options.no_tap,
            "notap" | "9pinnotap" => true,
            "standard" | "normal" | "estandar" => false,
            _ => return Err(Fault::BadVariant { text: self.cell(VARIANT).to_owned() }.into()),
        };
        let bowler = self.given(BOWLER).or(self.options.bowler.as_deref()).unwrap_or_default();
        let date = Some(date_cell(self.layout, self.row)).filter(|text| !text.is_empty());
        let date = date.map(|text| dates::read(text, self.order)).transpose()?;
        let [team_name, opponent] =
            [check_label(self.cell(TEAM))?, check_label(self.cell(OPPONENT))?].map(str::to_owned);
        if !opponent.is_empty() && key(&team_name) == key(&opponent) {
            return Err(Fault::SameTeams { name: opponent }.into());
        }
        Ok(Bowled {
            bowler: if role == Role::Vacancy { "" } else { check_name(bowler)? }.to_owned(),
            role,
            date: date.map(|date| date.to_string()),
            week: if dates::is_date(self.cell(WEEK)) { None } else { week(self.cell(WEEK))? },
            league: self.league()?.to_owned(),
            place: check_label(self.cell(PLACE))?.to_owned(),
            no_tap,
            night_games: whole(self.cell(SAVED_GAMES))?,
            seat: whole(self.cell(SAVED_SEAT))?.unwrap_or(0),
            team: whole(self.cell(SAVED_TEAM))?,
            team_name,
            opponent,
            average: whole(self.cell(SAVED_AVERAGE))?.or(self.average()?),
            terms: whole(self.cell(SAVED_BASIS))?.zip(whole(self.cell(SAVED_PERCENT))?),
            ..Bowled::default()
        })
    }

    /// The average of a team's bowler, rounded down. Elsewhere such a column is only a sum's.
    fn average(&self) -> Result<Option<u16>> {
        let cell = self.cell(AVERAGE);
        if self.given(TEAM).is_none() || numbers::is_nothing(cell) {
            return Ok(None);
        }
        let average = numbers::decimal(cell)
            .filter(|average| (0.0..=f64::from(PERFECT_GAME)).contains(average));
        Ok(Some(average.ok_or_else(|| Fault::NotANumber { text: cell.to_owned() })? as u16))
    }
}

/// A week's number, which may follow a word, as in `Week 3`.
fn week(cell: &str) -> Result<Option<u16>> {
    if numbers::is_nothing(cell) {
        return Ok(None);
    }
    let number =
        cell.trim_start_matches(|letter: char| letter.is_alphabetic() || " #.".contains(letter));
    let week = whole(number).ok().flatten().filter(|week| (1..=MOST_WEEKS).contains(week));
    week.map(Some).ok_or_else(|| Fault::BadWeek { text: cell.to_owned() }.into())
}
