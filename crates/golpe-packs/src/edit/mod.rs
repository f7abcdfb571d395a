//! Changing one figure of a pack.

mod draft;
mod levels;
mod lists;
mod rewrite;

use golpe_battle::{Learning, Pack, PackBuilder, PackError, Species, Stat};
pub use rewrite::{Change, Rewrite, changes};

use crate::origin::Subject;

/// A new value for one figure.
#[derive(Debug, Clone, PartialEq)]
pub struct Edit {
    subject: Subject,
    value: f64,
}

/// The value of a lesson that is not learnt. That of any other is its level.
const UNLEARNT: f64 = 0.0;

impl Edit {
    /// Sets one cell of the chart.
    pub fn multiplier(
        pack: &Pack,
        attacking: &str,
        defending: &str,
        value: f64,
    ) -> Result<Self, PackError> {
        let [attacking, defending] =
            [pack.find_type(attacking)?, pack.find_type(defending)?].map(|it| it.name().as_str());
        Ok(Self { subject: Subject::multiplier(attacking, defending), value })
    }

    /// Sets one of a species' six base stats, or its HP under classic rules.
    pub fn stat(pack: &Pack, species: &str, stat: Stat, value: u32) -> Result<Self, PackError> {
        let species = pack.find_species(species)?.clone().with_stat(stat, value)?;
        Ok(Self { subject: Subject::stat(species.name().as_str(), stat), value: value.into() })
    }

    /// Sets a move's power.
    pub fn power(pack: &Pack, name: &str, value: u32) -> Result<Self, PackError> {
        Ok(Self {
            subject: Subject::power(pack.find_move(name)?.name().as_str()),
            value: value.into(),
        })
    }

    /// Sets a move's accuracy, in percent.
    pub fn accuracy(pack: &Pack, name: &str, value: u32) -> Result<Self, PackError> {
        Ok(Self {
            subject: Subject::accuracy(pack.find_move(name)?.name().as_str()),
            value: value.into(),
        })
    }

    /// Has a species learn a move: at a level from 1, if it learns any by level. With `None` it can no
    /// longer learn the move in any way. An Essentials species keeps what an earlier stage learns.
    pub fn lesson(
        pack: &Pack,
        species: &str,
        name: &str,
        level: Option<u32>,
    ) -> Result<Self, PackError> {
        let species = pack.find_species(species)?.name().to_string();
        let name = pack.find_move(name)?.name().to_string();
        let value = level.map_or(UNLEARNT, |level| level.max(1).into());
        Ok(Self { subject: Subject::Lesson { species, name }, value })
    }

    /// The value that it sets. That of a lesson is its level, or 0 if it is not learnt.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// The value that its figure has in a pack, if it has one there.
    pub fn value_in(&self, pack: &Pack) -> Option<f64> {
        match &self.subject {
            Subject::Multiplier { attacking, defending } => {
                pack.effectiveness(attacking, &[defending]).ok()
            }
            Subject::Stat { species, stat: Stat::Hp } => {
                Some(pack.get_species(species)?.hp().into())
            }
            Subject::Stat { species, stat } => {
                Some((*pack.get_species(species)?.base_stats()?.get(*stat as usize)?).into())
            }
            Subject::Power { name } => Some(pack.get_move(name)?.power().into()),
            Subject::Accuracy { name } => pack.get_move(name)?.accuracy().map(f64::from),
            Subject::Lesson { species, name } => {
                let species = pack.get_species(species)?;
                let level = species.lessons().find_map(|(way, learnt)| match way {
                    Learning::Level(level) if learnt == name => Some(level),
                    _ => None,
                });
                let is_learnt = species.can_learn(pack.get_move(name)?);
                Some(if is_learnt { level.unwrap_or(1).max(1).into() } else { UNLEARNT })
            }
        }
    }

    /// Whether another edit is to the same figure.
    #[doc(hidden)]
    pub fn shares_figure_with(&self, other: &Self) -> bool {
        self.subject == other.subject
    }

    fn changes_nothing_in(&self, pack: &Pack) -> bool {
        self.value_in(pack) == Some(self.value)
    }

    /// The pack with this edit made.
    pub fn apply(&self, pack: &Pack) -> Result<Pack, PackError> {
        Self::apply_all(std::slice::from_ref(self), pack)
    }

    /// The pack with these edits made, in order.
    pub fn apply_all(edits: &[Self], pack: &Pack) -> Result<Pack, PackError> {
        if edits.is_empty() {
            return Ok(pack.clone());
        }
        let mut edited = pack.to_builder();
        edits.iter().try_for_each(|edit| edit.make(&mut edited))?;
        Ok(edited.build())
    }

    fn make(&self, edited: &mut PackBuilder) -> Result<(), PackError> {
        let whole = self.value as u32;
        match &self.subject {
            Subject::Multiplier { attacking, defending } => {
                edited.set_multiplier(attacking, defending, self.value)
            }
            Subject::Stat { species, stat } => edited.replace_species(
                edited.so_far().find_species(species)?.clone().with_stat(*stat, whole)?,
            ),
            Subject::Power { name } => {
                edited.replace_move(edited.so_far().find_move(name)?.clone().with_power(whole))
            }
            Subject::Accuracy { name } => {
                edited.replace_move(edited.so_far().find_move(name)?.clone().with_accuracy(whole))
            }
            Subject::Lesson { species, name } => {
                let species = edited.so_far().find_species(species)?;
                edited.replace_species(match self.level() {
                    Some(level) => with_lesson(species, name, level),
                    None => without_lesson(species, name),
                })
            }
        }
    }

    /// The level of a lesson that is learnt.
    fn level(&self) -> Option<u32> {
        (self.value != UNLEARNT).then_some(self.value as u32)
    }
}

fn with_lesson(species: &Species, name: &str, level: u32) -> Species {
    if species.level_moves(u32::MAX).is_empty() {
        return species.clone().with_learnset(species.learnset().chain([name]));
    }
    let mut lessons: Vec<_> = species.lessons().collect();
    let comes_before =
        |(way, _): &(Learning, &str)| matches!(*way, Learning::Level(at) if at <= level);
    let place = lessons.iter().take_while(|lesson| comes_before(lesson)).count();
    lessons.insert(place, (Learning::Level(level), name));
    species.clone().with_lessons(lessons)
}

fn without_lesson(species: &Species, name: &str) -> Species {
    species
        .clone()
        .with_learnset(species.learnset().filter(|other| *other != name))
        .with_moveset(species.moveset().filter(|other| *other != name))
        .with_lessons(species.lessons().filter(|(_, other)| *other != name))
}
