//! Changing one figure of a pack.

mod rewrite;

use golpe_battle::{Pack, PackBuilder, PackError, Stat};
pub use rewrite::{Change, Rewrite, changes};

use crate::origin::Subject;

/// A new value for one figure.
#[derive(Debug, Clone, PartialEq)]
pub struct Edit {
    subject: Subject,
    value: f64,
}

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

    /// The value that it sets.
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
        }
    }

    /// Whether another edit is to the same figure.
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
        }
    }
}
