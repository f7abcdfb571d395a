//! Gathering problems, each with its place.

use golpe_battle::Pack;

use super::{Cause, Fault};
use crate::{Level, Problem};

/// Where something was read.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Place<'a> {
    pub file: &'a str,
    pub line: Option<usize>,
}

impl<'a> Place<'a> {
    pub(crate) fn file(file: &'a str) -> Self {
        Self { file, line: None }
    }

    pub(crate) fn at(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

/// What a pack holds, and how many of them it may.
pub(crate) type Limit = (&'static str, usize);

pub(crate) const TYPES: Limit = ("types", Pack::MAX_TYPES);

pub(crate) const MOVES: Limit = ("moves", Pack::MAX_MOVES);

pub(crate) const CREATURES: Limit = ("creatures", Pack::MAX_SPECIES);

pub(crate) const ABILITIES: Limit = ("abilities", Pack::MAX_ABILITIES);

pub(crate) const ITEMS: Limit = ("items", Pack::MAX_ITEMS);

pub(crate) const CONDITIONS: Limit = ("conditions", Pack::MAX_CONDITIONS);

/// Past this many, errors and warnings are only counted.
const MOST_LISTED: usize = 2000;

#[derive(Debug, Default)]
pub(crate) struct Problems {
    listed: Vec<Problem>,
    /// How many more there are, and the first of the gravest of them.
    unlisted: Option<(usize, Problem)>,
}

impl Problems {
    pub(crate) fn add(&mut self, level: Level, place: Place, cause: impl Into<Cause>) {
        let (file, line) = (place.file.to_owned(), place.line);
        self.push(1, Problem { level, file, line, cause: cause.into() });
    }

    fn push(&mut self, count: usize, problem: Problem) {
        if !self.is_full() || problem.level == Level::Note {
            return self.listed.push(problem);
        }
        self.unlisted = Some(match self.unlisted.take() {
            Some((before, gravest)) if gravest.level <= problem.level => (before + count, gravest),
            other => (other.map_or(0, |(before, _)| before) + count, problem),
        });
    }

    pub(crate) fn append(&mut self, other: Self) {
        let all = other.listed.into_iter().map(|problem| (1, problem)).chain(other.unlisted);
        all.for_each(|(count, problem)| self.push(count, problem));
    }

    /// Whether one more error would go unlisted, so that its wording need not be worked out.
    pub(crate) fn is_full(&self) -> bool {
        self.listed.len() >= MOST_LISTED
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    pub(crate) fn into_list(mut self) -> Vec<Problem> {
        self.listed.extend(self.unlisted.map(|(count, gravest)| Problem {
            cause: Fault::Unlisted { count }.into(),
            ..gravest
        }));
        self.listed
    }

    /// Whether some entries are within their limit. If not, the first one past it is an error.
    pub(crate) fn check_count<'a>(
        &mut self,
        (what, most): Limit,
        mut places: impl Iterator<Item = Place<'a>>,
    ) -> bool {
        places.nth(most).map(|place| self.error(place, Fault::TooMany { what, most })).is_none()
    }

    pub(crate) fn error(&mut self, place: Place, cause: impl Into<Cause>) {
        self.add(Level::Error, place, cause);
    }

    /// The value, or else nothing and one more error.
    pub(crate) fn check<T>(
        &mut self,
        place: Place,
        result: Result<T, impl Into<Cause>>,
    ) -> Option<T> {
        result.map_err(|cause| self.error(place, cause)).ok()
    }
}
