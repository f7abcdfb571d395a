//! Why a request came to nothing: a code, its details and its place. `words` tells it to a person.

mod fault;
mod message;

use std::io;

pub use fault::AppFault;
#[cfg(test)]
pub(crate) use message::CODES;
pub use message::{Kind, Message};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// Where a failure lies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Place {
    /// A file, or an argument as it was given.
    Named(String),
    Line(usize),
    Frame(usize),
    /// A route's fight, from 1.
    Fight(usize),
    Column(usize, String),
    Token(usize, String),
}

/// Why a request came to nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Failure {
    /// Boxed, to keep every `Result` small.
    pub message: Box<Message>,
    /// The widest first.
    pub places: Vec<Place>,
    /// The key of a text that says what else to try.
    pub advice: Option<&'static str>,
    /// What else is wrong with the same input, as with a team of several faults.
    pub others: Vec<Failure>,
    /// The key of a line to add after them all.
    pub footnote: Option<&'static str>,
}

impl Failure {
    /// Adds a place that holds those already given.
    pub fn at(mut self, place: impl Into<Option<Place>>) -> Self {
        let place = place.into();
        self.others = self.others.into_iter().map(|other| other.at(place.clone())).collect();
        self.places.splice(..0, place);
        self
    }

    /// Every fault of a team. A line is named only if it is among the first `lines_shown` of the text.
    pub fn of_team(error: &golpe_battle::TeamError, lines_shown: usize) -> Self {
        let placed = |(fault, line): (&golpe_battle::TeamFault, Option<usize>)| {
            Self::from(fault).at(line.filter(|&line| line <= lines_shown).map(Place::Line))
        };
        let others = error.faults().skip(1).map(placed).collect();
        Self { others, ..placed((error.fault(), error.line())) }
    }

    /// This failure, and then the others.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.others)
    }

    pub fn line(&self) -> Option<usize> {
        self.places.iter().find_map(|place| match place {
            Place::Line(number) => Some(*number),
            _ => None,
        })
    }

    /// A table's error, at its line if it has one.
    pub fn of_table(error: golpe_text::table::TableError) -> Self {
        Self::from(&error).at(error.line().map(Place::Line))
    }

    /// Gives each failure the advice for its code, unless an earlier one has that advice.
    pub fn with_advice_by(mut self, advice_for: impl Fn(&str) -> Option<&'static str>) -> Self {
        self.advice = advice_for(self.message.code).or(self.advice);
        let mut given = vec![self.advice];
        for other in &mut self.others {
            other.advice =
                advice_for(other.message.code).filter(|&key| !given.contains(&Some(key)));
            given.push(other.advice);
        }
        self
    }

    pub fn in_file(self, path: &std::path::Path) -> Self {
        self.at(Place::Named(path.display().to_string()))
    }

    pub fn is(&self, fault: &AppFault) -> bool {
        self.message.code == fault.code()
    }
}

impl<T: Into<Message>> From<T> for Failure {
    fn from(message: T) -> Self {
        Self {
            message: Box::new(message.into()),
            places: Vec::new(),
            advice: None,
            others: Vec::new(),
            footnote: None,
        }
    }
}

impl From<io::Error> for Message {
    fn from(error: io::Error) -> Self {
        AppFault::from(error).into()
    }
}

impl From<golpe_battle::TeamError> for Failure {
    fn from(error: golpe_battle::TeamError) -> Self {
        Self::of_team(&error, usize::MAX)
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

impl From<golpe_scorebook::Error> for Failure {
    fn from(error: golpe_scorebook::Error) -> Self {
        use golpe_scorebook::Cause;
        let failure = match error.cause {
            Cause::Book(fault) => Self::from(fault),
            Cause::Ball(fault) => fault.into(),
            Cause::Save(error) => error.into(),
            Cause::Table(error) => error.into(),
            Cause::Remark(remark) => remark.into(),
        };
        failure
            .at(error.frame.map(Place::Frame))
            .at(error.line.map(Place::Line))
            .at(error.sheet.map(Place::Named))
    }
}
