use std::io;

use crate::words::{Message, Words, t};

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

golpe_text::coded! {
    /// What can go wrong outside the libraries.
    pub(crate) enum Trouble {
        NoFile = "no_file": "there is no such file or folder",
        System { reason: String } = "system": "{reason}",
        ClosedPipe = "closed_pipe": "the output was closed",
        NoPack = "no_pack": "there is no such pack; give classic, gen9, or the path of a folder or a file",
        PackErrors { count: usize } = "pack_errors":
            "errors in the pack: {count}; fix them, or leave those rows out with --skip-bad",
        FileExists = "file_exists": "this file exists, so nothing was written; choose an empty folder",
        NoCreatures = "no_creatures": "the pack has no creature that can fight",
        NotLearnt { creature: String, name: String } = "not_learnt": "{creature} cannot use {name}",
        OneCreature = "one_creature": "give one creature here, not a team",
        Incomplete = "incomplete": "the game is incomplete",
        LongLine = "long_line": "the line is over the limit of 64 KiB",
        NothingToChoose = "nothing_to_choose": "the fight is over, so there is nothing to choose",
        NoDataFolder = "no_data_folder": "no data folder was found; give one with --data-dir",
        Database { reason: String } = "database": "the saved data cannot be used: {reason}",
        NewerDatabase = "newer_database":
            "this data was saved by a later version of Golpe, and was left untouched; update Golpe to open it",
        Port { port: u16, reason: String } = "port": "cannot listen on port {port}: {reason}",
        NoBowlerName { most: usize } = "no_bowler_name": "a bowler needs a name of 1 to {most} characters",
        Bowlers = "bowlers": "a series needs one to eight bowlers, each named once",
        NameTaken { name: String } = "name_taken": "another bowler is called {name}",
        NotInBook { name: String, nearest: String } = "not_in_book": "the scorebook has no `{name}`; nearest: {nearest}",
        NoLayout = "no_layout": "no header names any games; it needs Score, Game, Game 1, Frame 1 or Ball 1, and so on",
        WhoseGames = "whose_games": "no column says whose games these are; name the bowler (--bowler)",
        ColumnTwice { text: String } = "repeated_column": "the header has `{text}` twice; remove or rename one",
        PastColumns { text: String } = "past_columns": "`{text}` lies past the last column; put a cell that holds commas in quotes",
        DateOrder { text: String } = "date_order":
            "the dates do not settle whether `{text}` has its day or its month first; say which (--date-order dmy or mdy)",
        BadDate { text: String } = "bad_date": "`{text}` is not one clear date; write it like 2026-03-18",
        BadVariant { text: String } = "bad_variant": "`{text}` is not a variant; write standard or no-tap",
        OneEach { flag: String, count: usize } = "one_each": "give {flag} once for each game, {count} in all, or not at all",
        NoGame = "no_game": "there is no game here",
        Disagrees { recorded: u16, parts: u32 } = "disagrees": "{recorded} is recorded, but its parts come to {parts}",
        Cancelled = "cancelled": "it was cancelled",
        NotANumber { text: String } = "bad_number": "`{text}` is not a number that fits here",
        NotFound = "not_found": "there is nothing at this address",
        BadRequest = "bad_request": "the request was not understood",
        Stale = "stale_choice": "the game had already moved on, so that choice was not played",
    }
}

/// Where a failure lies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Place {
    /// A file, or an argument as it was given.
    Named(String),
    Line(usize),
    Frame(usize),
    Column(usize, String),
    Token(usize, String),
}

/// Why a request came to nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Failure {
    pub message: Message,
    /// The widest first.
    pub places: Vec<Place>,
    /// The key of a text that says what else to try.
    advice: Option<&'static str>,
}

impl Failure {
    /// Adds a place that holds those already given.
    pub(crate) fn at(mut self, place: impl Into<Option<Place>>) -> Self {
        self.places.splice(..0, place.into());
        self
    }

    pub(crate) fn with_advice(self, key: &'static str) -> Self {
        Self { advice: Some(key), ..self }
    }

    pub(crate) fn in_file(self, path: &std::path::Path) -> Self {
        self.at(Place::Named(path.display().to_string()))
    }

    pub(crate) fn is(&self, trouble: &Trouble) -> bool {
        self.message.code == trouble.code()
    }

    pub(crate) fn words(&self, words: Words) -> String {
        let word = |place: &Place| match place {
            Place::Named(name) => golpe_text::printable(name).into_owned(),
            Place::Line(number) => t!(words, "place-line", number = *number),
            Place::Frame(number) => t!(words, "place-frame", number = *number),
            Place::Column(number, text) => t!(words, "place-column", number = *number, text = text),
            Place::Token(number, text) => t!(words, "place-token", number = *number, text = text),
        };
        let places = self.places.iter().map(word).collect::<Vec<_>>().join(", ");
        let advice = self.advice.map(|key| format!(" ({})", t!(words, key))).unwrap_or_default();
        let message = words.say(self.message.clone()) + &advice;
        if places.is_empty() { message } else { format!("{places}: {message}") }
    }
}

impl<T: Into<Message>> From<T> for Failure {
    fn from(message: T) -> Self {
        Self { message: message.into(), places: Vec::new(), advice: None }
    }
}

impl From<io::Error> for Message {
    fn from(error: io::Error) -> Self {
        Self::from(match error.kind() {
            io::ErrorKind::BrokenPipe => Trouble::ClosedPipe,
            io::ErrorKind::NotFound => Trouble::NoFile,
            _ => Trouble::System { reason: error.to_string() },
        })
    }
}

impl From<golpe_battle::TeamError> for Failure {
    fn from(error: golpe_battle::TeamError) -> Self {
        Self::from(error.fault()).at(error.line().map(Place::Line))
    }
}

impl From<golpe_bowling::NotationError> for Failure {
    fn from(error: golpe_bowling::NotationError) -> Self {
        Self::from(error.fault()).at(Place::Frame(error.frame()))
    }
}

impl From<golpe_shadow::HistoryError> for Failure {
    fn from(error: golpe_shadow::HistoryError) -> Self {
        Self::from(error.fault()).at(Place::Token(error.position(), error.token().to_owned()))
    }
}
