//! A run's edits, in the terms of the files that its pack came from.

use golpe_packs::{Files, Rewrite};

use super::figure::{Figure, edit_of};
use crate::failure::Result;
use crate::packs::Source;

pub struct Rewriting {
    /// Each edit, with the value that its figure had and whether the source's format can say it.
    pub edits: Vec<Listed>,
    pub rewrite: Rewrite,
    source: Files,
}

pub struct Listed {
    pub figure: Figure,
    pub old: Option<f64>,
    pub is_said: bool,
}

impl Rewriting {
    pub fn of(source: &Source, figures: &[Figure]) -> Result<Self> {
        let pack = source.open_full();
        let edits =
            figures.iter().map(|figure| edit_of(figure, &pack)).collect::<Result<Vec<_>>>()?;
        let (files, options) = source.files();
        let rewrite = Rewrite::of(&files, &options, &edits);
        let list = |(index, (figure, edit)): (usize, (&Figure, &golpe_packs::Edit))| Listed {
            figure: figure.clone(),
            old: edit.value_in(&pack),
            is_said: !rewrite.unsaid().contains(&index),
        };
        Ok(Self {
            edits: figures.iter().zip(&edits).enumerate().map(list).collect(),
            rewrite,
            source: files,
        })
    }

    /// The source's files that change, as they would be. It is `None` if they cannot be written, as a formula cannot.
    pub fn changed_files(&self) -> Option<Files> {
        let mut changed = Files::new(self.source.name());
        let edited = self.rewrite.apply(&self.source)?;
        edited
            .iter()
            .filter(|(name, bytes)| self.source.get(name) != Some(bytes))
            .for_each(|(name, bytes)| changed.add(name, bytes));
        Some(changed)
    }
}
