//! Why a game, a row or a file is refused, and where.

use golpe_bowling::{NotationError, RestoreError};
use golpe_text::Remark;
use golpe_text::table::TableError;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

golpe_text::coded! {
    /// What the scorebook itself refuses.
    internal enum Fault {
        Incomplete = "incomplete": "the game is incomplete",
        NoBowlerName { most: usize } = "no_bowler_name": "a bowler needs a name of 1 to {most} characters, and not only punctuation",
        Bowlers = "bowlers": "a series needs one to twelve bowlers, each named once",
        NoLayout = "no_layout": "no header names any games; it needs Score, Game, Game 1, Frame 1 or Ball 1, and so on",
        WhoseGames = "whose_games": "no column says whose games these are; name the bowler (--bowler)",
        ColumnTwice { text: String } = "repeated_column": "the header has `{text}` twice; remove or rename one",
        PastColumns { text: String } = "past_columns": "`{text}` lies past the last column; put a cell that holds commas in quotes",
        DateOrder { text: String } = "date_order":
            "the dates do not settle whether `{text}` has its day or its month first; say which (--date-order dmy or mdy)",
        BadDate { text: String } = "bad_date": "`{text}` is not one clear date; write it like 2026-03-18",
        BadVariant { text: String } = "bad_variant": "`{text}` is not a variant; write standard or no-tap",
        NoGame = "no_game": "there is no game here",
        Disagrees { recorded: u16, parts: u32 } = "disagrees": "{recorded} is recorded, but its parts come to {parts}",
        NotANumber { text: String } = "bad_number": "`{text}` is not a number that fits here",
        BadLabel { most: usize } = "bad_label": "a place, a league or a team may have at most {most} characters, and no NUL",
        NoRoomToImport { most: usize } = "import_too_large":
            "the app has memory for a file of {most} more games at most; import this one with `golpe bowl import`",
        FrameRows = "frame_rows": "each row here is one frame or ball, and not a game; put each game in one row",
        BadBlind { text: String } = "bad_blind": "`{text}` does not say whether the game is a blind; write yes or no",
        NotBowled { rows: String } = "not_bowled":
            "these rows have scores of 0, or blind or absent ones, which are not counted as games bowled: {rows}",
        UniversalTime = "universal_time": "the dates are counts of seconds or milliseconds, and were read in UTC",
        BadWeek { text: String } = "bad_week": "`{text}` is no week; write its number, from 1 to 999",
        NoBlindScore = "no_blind_score": "a blind needs a score, or an average to work one out from",
        NoAverage { name: String } = "no_average": "{name} has no average, so there is no blind score; give an average first",
        SameTeams { name: String } = "same_teams": "two teams are called {name}",
        BadTerms = "bad_terms": "the league's terms in `golpe_terms` cannot be read; empty that cell to import the row without them",
        NoLeagueName = "no_league_name": "a league needs a name",
        NoTeamName = "no_team_name": "a team that has bowlers needs a name",
        LeagueSize { teams: usize, bowlers: usize } = "league_size": "a league has at most {teams} teams, each with up to {bowlers} bowlers",
        OverPerfect { text: String } = "over_perfect": "`{text}` is no total, since a game scores at most 300; put spaces between balls",
        Replaced { game: String, old: u16, new: u16 } = "replaced": "{game}: the file's game of {new} takes the place of the stored one of {old}",
        Completed { count: usize } = "completed": "stored games that take a league, a week, a team, a handicap or their balls from this file: {count}",
        LeftOut { count: usize } = "left_out_games":
            "games that an earlier version of this file had, and that stay in the scorebook: {count}; if you changed their name or date, delete the old ones",
        TwiceInLeague { name: String } = "twice_in_league": "{name} is listed twice, and a bowler has one place in a league",
        VacancyListed { name: String } = "vacancy_listed": "`{name}` is no bowler; leave it out, since a team that is smaller than the largest bowls with vacancies",
        WhichGame { name: String } = "which_game": "this bowler's games are over; press Next game on the sheet before {name} comes in, or choose under From which finished games were theirs",
        DamagedStep = "damaged_step": "this change cannot be taken back, since its record is damaged",
        NoSuchLine = "bad_request": "the request was not understood",
    }
}

/// A refusal, with as much of its place as is known.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    /// What is wrong.
    pub cause: Cause,
    /// The sheet of a workbook.
    pub sheet: Option<String>,
    /// The line or row, from 1.
    pub line: Option<usize>,
    /// The frame, from 1.
    pub frame: Option<usize>,
}

/// What is wrong, by the part that found it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cause {
    /// A rule of the scorebook.
    Book(Fault),
    /// A rule of bowling.
    Ball(golpe_bowling::Fault),
    /// A game as an export saved it.
    Save(RestoreError),
    /// The file.
    Table(TableError),
    /// How the file was read.
    Remark(Remark),
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { cause, sheet: None, line: None, frame: None }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Cause::Book(fault).into()
    }
}

impl From<golpe_bowling::Fault> for Error {
    fn from(fault: golpe_bowling::Fault) -> Self {
        Cause::Ball(fault).into()
    }
}

impl From<NotationError> for Error {
    fn from(error: NotationError) -> Self {
        Self { frame: Some(error.frame()), ..error.fault().clone().into() }
    }
}

impl From<RestoreError> for Error {
    fn from(error: RestoreError) -> Self {
        Cause::Save(error).into()
    }
}

impl From<TableError> for Error {
    fn from(error: TableError) -> Self {
        Self { line: error.line(), ..Cause::Table(error).into() }
    }
}
