//! Acting on a way that a run has found.

use golpe_balance::{Figure, SavedSet, Way};
use golpe_battle::Set;

use super::figure::levels;
use super::recipe::{Answer, Plan, Question};
use super::rewriting::Rewriting;
use super::runs::{Run, State};
use super::settings::Settings;
use crate::failure::{AppFault, Result};

/// One way of a finished run.
pub struct FoundWay<'r> {
    run: &'r Run,
    way: &'r Way,
}

impl<'r> FoundWay<'r> {
    /// The ways are numbered from 1.
    pub fn of(run: &'r Run, number: usize) -> Result<Self> {
        let State::Other(Answer::Tuning(tuning)) = &run.state else {
            return Err(AppFault::NotFound.into());
        };
        let way = number.checked_sub(1).and_then(|index| tuning.ways().nth(index));
        Ok(Self { run, way: way.ok_or(AppFault::NotFound)? })
    }

    /// Its edits to the pack, which are all but those to levels.
    fn pack_figures(&self) -> Vec<Figure> {
        self.way
            .figures()
            .into_iter()
            .filter(|figure| !matches!(figure, Figure::Level { .. }))
            .collect()
    }

    pub fn rewriting(&self) -> Result<Rewriting> {
        Rewriting::of(&self.run.recipe.source, &self.pack_figures())
    }

    /// The sets that the run was given, each at the level that it plays at in this way.
    fn sets(&self) -> Vec<Set> {
        let pack = self.run.recipe.source.open_full();
        let figures = self.way.figures();
        let levels = levels(&figures);
        let at_level = |set: Set| {
            let species = pack.get_species(set.species()).map(|row| row.name().as_str());
            let tuned = levels.iter().find(|(name, _)| Some(*name) == species);
            let level = tuned.map_or(set.level(), |(_, level)| *level);
            set.with_level(level)
        };
        self.run.row.plan.settings.options(&pack, None).sets.into_iter().map(at_level).collect()
    }

    /// Those sets as a paste, if it changes any level.
    pub fn paste(&self) -> Option<String> {
        let changes_levels = !levels(&self.way.figures()).is_empty();
        changes_levels.then(|| {
            self.sets().iter().map(crate::arena::pastes::with_level).collect::<Vec<_>>().join("\n")
        })
    }

    /// The plan of a report on the whole field, with its edits made.
    pub fn trial(&self) -> Plan {
        let tuned = &self.run.row.plan.settings;
        let sets: Vec<_> = self.sets().iter().map(SavedSet::from).collect();
        let level = tuned.level.filter(|_| sets.is_empty());
        let settings = Settings { sets, level, seconds: None, ..tuned.clone() };
        Plan { question: Question::Roster, settings, figures: self.pack_figures() }
    }
}
