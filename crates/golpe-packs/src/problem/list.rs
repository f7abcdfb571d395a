//! Gathering problems, each with its place.

use golpe_battle::Pack;
use golpe_text::Remark;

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

pub(crate) const TRAINERS: Limit = ("trainers", Pack::MAX_TRAINERS);

/// A table of trainers has a row for each member of their teams.
pub(crate) const TRAINER_ROWS: Limit = ("trainers", 6 * Pack::MAX_TRAINERS);

pub(crate) const ENCOUNTERS: Limit = ("encounters", Pack::MAX_ENCOUNTERS);

/// Past this many, errors and warnings are only counted.
const MOST_LISTED: usize = 2000;

#[derive(Debug, Default)]
pub(crate) struct Problems {
    listed: Vec<Problem>,
    /// How many more there are, and the first of the gravest of them.
    unlisted: Option<(usize, Problem)>,
    faults: usize,
    /// While this is set, a fault is only a warning. It is for entries that the rest can do without.
    pub is_lenient: bool,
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
        self.faults += 1;
        self.add(if self.is_lenient { Level::Warning } else { Level::Error }, place, cause);
    }

    pub(crate) fn warn(&mut self, place: Place, cause: impl Into<Cause>) {
        self.add(Level::Warning, place, cause);
    }

    /// Adds a note, if there is one.
    pub(crate) fn note(&mut self, place: Place, cause: Option<impl Into<Cause>>) {
        if let Some(cause) = cause {
            self.add(Level::Note, place, cause);
        }
    }

    /// Tells what there is to say of a file's encoding.
    pub(crate) fn tell_encoding(&mut self, place: Place, remark: Option<Remark>) {
        match remark {
            Some(misfit @ Remark::MisfitBytes { line, .. }) => self.warn(place.at(line), misfit),
            other => self.note(place, other),
        }
    }

    /// How often [`Self::error`] has been called. An entry during which it grows is left out.
    pub(crate) fn faults(&self) -> usize {
        self.faults
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.listed.iter().any(|problem| problem.level == Level::Error)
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
