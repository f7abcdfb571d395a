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
    pub(crate) fn at(mut self, place: impl Into<Option<Place>>) -> Self {
        let place = place.into();
        self.others = self.others.into_iter().map(|other| other.at(place.clone())).collect();
        self.places.splice(..0, place);
        self
    }

    /// Every fault of a team. A line is named only if it is among the first `lines_shown` of the text.
    pub(crate) fn of_team(error: &golpe_battle::TeamError, lines_shown: usize) -> Self {
        let placed = |(fault, line): (&golpe_battle::TeamFault, Option<usize>)| {
            Self::from(fault).at(line.filter(|&line| line <= lines_shown).map(Place::Line))
        };
        let others = error.faults().skip(1).map(placed).collect();
        Self { others, ..placed((error.fault(), error.line())) }
    }

    /// This failure, and then the others.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.others)
    }

    pub(crate) fn line(&self) -> Option<usize> {
        self.places.iter().find_map(|place| match place {
            Place::Line(number) => Some(*number),
            _ => None,
        })
    }

    /// A table's error, at its line if it has one.
    pub(crate) fn of_table(error: golpe_text::table::TableError) -> Self {
        Self::from(&error).at(error.line().map(Place::Line))
    }

    /// Gives each failure the advice for its code, unless an earlier one has that advice.
    pub(crate) fn with_advice_by(
        mut self,
        advice_for: impl Fn(&str) -> Option<&'static str>,
    ) -> Self {
        self.advice = advice_for(self.message.code).or(self.advice);
        let mut given = vec![self.advice];
        for other in &mut self.others {
            other.advice =
                advice_for(other.message.code).filter(|&key| !given.contains(&Some(key)));
            given.push(other.advice);
        }
        self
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
        Trouble::from(error).into()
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
