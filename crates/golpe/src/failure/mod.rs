//! Why a request came to nothing: a code, its details and its place. `words` tells it to a person.

mod message;
mod trouble;

use std::io;

#[cfg(test)]
pub(crate) use message::CODES;
pub(crate) use message::Message;
pub(crate) use trouble::Trouble;

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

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
    pub advice: Option<&'static str>,
}

impl Failure {
    /// Adds a place that holds those already given.
    pub(crate) fn at(mut self, place: impl Into<Option<Place>>) -> Self {
        self.places.splice(..0, place.into());
        self
    }

    /// A table's error, at its line if it has one.
    pub(crate) fn of_table(error: golpe_text::table::TableError) -> Self {
        Self::from(&error).at(error.line().map(Place::Line))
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
}

impl<T: Into<Message>> From<T> for Failure {
    fn from(message: T) -> Self {
        Self { message: message.into(), places: Vec::new(), advice: None }
    }
}

impl From<io::Error> for Message {
    fn from(error: io::Error) -> Self {
        Trouble::from(error).into()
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
