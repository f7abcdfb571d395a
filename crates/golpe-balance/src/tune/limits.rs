//! What a designer lets change.

use golpe_battle::{Pack, Stat};
use golpe_packs::Reading;
use golpe_text::key;
use serde::{Deserialize, Serialize};

use crate::field::species_named;
use crate::{Figure, Goal, RosterError, RosterOptions};

/// A kind of figure that tuning may change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Changeable {
    /// Base stats.
    Stats,
    /// A move's power or accuracy.
    Moves,
    /// Which moves a species learns.
    Learnsets,
    /// The chart's cells.
    Chart,
    /// The levels of [the sets that were given](RosterOptions::sets).
    Level,
}

/// What to aim for, and what may change.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct TuneOptions {
    /// All of these are to be met. There must be at least one.
    pub goals: Vec<Goal>,
    /// If this is empty, it is levels for a field of given sets, and otherwise stats.
    pub changes: Vec<Changeable>,
    /// Whether what one stat gains, another of the same creature must lose.
    pub keep_total: bool,
    /// What to leave alone: a species, a move, a type's row and column of the chart, a stat's code such as
    /// `speed`, or one stat of one species, as in `Newt:speed`.
    pub locks: Vec<String>,
    /// How much of its old value a figure may gain or lose, as 0.2 for a fifth. Without this, a figure
    /// stays within what is usual in the field.
    pub most_change: Option<f64>,
    /// The most edits that one way may have.
    pub most_edits: Option<usize>,
}

impl TuneOptions {
    /// What may change in a field, whether that was said or not.
    pub fn changes(&self, field: &RosterOptions) -> &[Changeable] {
        match &self.changes[..] {
            [] if field.sets.is_empty() => &[Changeable::Stats],
            [] => &[Changeable::Level],
            said => said,
        }
    }
}

enum Lock {
    /// A name may be that of a species, a move and a type at once.
    Row(String),
    Stat(Stat),
    StatOf(String, Stat),
}

/// The options, for one pack.
pub(super) struct Limits<'a> {
    pub options: &'a TuneOptions,
    changes: Vec<Changeable>,
    locks: Vec<Lock>,
    pack: &'a Pack,
    source: Option<&'a Reading>,
}

impl<'a> Limits<'a> {
    pub(super) fn new(
        pack: &'a Pack,
        field: &RosterOptions,
        options: &'a TuneOptions,
        source: Option<&'a Reading>,
    ) -> Result<Self, RosterError> {
        let has_sets = !field.sets.is_empty();
        let changes = options.changes(field).to_vec();
        if changes.contains(&Changeable::Level) && !has_sets {
            return Err(RosterError::LevelsWithoutSets);
        }
        if changes == [Changeable::Learnsets] && has_sets {
            return Err(RosterError::LearnsetsWithSets);
        }
        let is_positive = |share: f64| share > 0.0;
        if options.most_edits == Some(0) || !options.most_change.is_none_or(is_positive) {
            return Err(RosterError::Limit);
        }
        let locks = options.locks.iter().map(|text| lock(pack, text)).collect::<Result<_, _>>()?;
        Ok(Self { options, changes, locks, pack, source })
    }

    pub(super) fn allow_kind(&self, kind: Changeable) -> bool {
        self.changes.contains(&kind)
    }

    /// Whether a figure is not locked, and has a place in the source.
    pub(super) fn allow(&self, figure: &Figure) -> bool {
        let is_locked_by = |lock: &Lock| match (lock, figure) {
            (
                Lock::Row(row),
                Figure::Multiplier { defending: name, .. } | Figure::Lesson { name, .. },
            ) if row == name => true,
            (Lock::Row(row), _) => row == figure.subject(),
            (Lock::Stat(locked), Figure::Stat { stat, .. }) => locked == stat,
            (Lock::StatOf(row, locked), Figure::Stat { species, stat, .. }) => {
                (row, locked) == (species, stat)
            }
            _ => false,
        };
        let has_place = || match (self.source, figure.edit_of(self.pack)) {
            (_, Err(_)) => false,
            (Some(source), Ok(Some(edit))) => source.has_place_for(&edit),
            _ => true,
        };
        !self.locks.iter().any(is_locked_by) && has_place()
    }
}

fn lock(pack: &Pack, text: &str) -> Result<Lock, RosterError> {
    let stat = |text: &str| Stat::SIX.into_iter().find(|stat| key(stat.code()) == key(text));
    let row = (pack.get_species(text).map(|row| row.name()))
        .or_else(|| pack.get_move(text).map(|row| row.name()))
        .or_else(|| pack.get_type(text).map(|row| row.name()));
    if let Some(lock) = stat(text).map(Lock::Stat).or(row.map(|name| Lock::Row(name.to_string()))) {
        return Ok(lock);
    }
    let codes = Stat::SIX.into_iter().map(Stat::code);
    if let Some((species, code)) = text.rsplit_once(':') {
        let stat = stat(code).ok_or_else(|| RosterError::unknown(code, codes))?;
        return Ok(Lock::StatOf(species_named(pack, species)?.name().to_string(), stat));
    }
    let rows = (pack.species().iter().map(|row| row.name()))
        .chain(pack.moves().iter().map(|row| row.name()))
        .chain(pack.types().iter().map(|row| row.name()));
    Err(RosterError::unknown(
        text,
        rows.map(|name| name.as_str()).chain(codes.map(|code| code as &str)),
    ))
}
