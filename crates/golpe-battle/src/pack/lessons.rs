use super::catalog::Catalog;
use super::name_list::NameList;
use super::{Move, PackError};

/// How a species learns a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Learning {
    /// On reaching this level. At level 0 it is learnt on evolving, or known from the start.
    Level(u32),
    /// From a machine.
    Machine,
    /// From a tutor.
    Tutor,
    /// By hatching with it.
    Egg,
}

/// Moves, each with how it is learnt.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Lessons {
    ways: Vec<Learning>,
    moves: NameList,
}

impl Lessons {
    pub(super) fn new(lessons: impl IntoIterator<Item = (Learning, impl AsRef<str>)>) -> Self {
        let mut all = Self::default();
        for (way, name) in lessons {
            all.ways.push(way);
            all.moves.push(name.as_ref());
        }
        all
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (Learning, &str)> + Clone {
        self.ways.iter().copied().zip(self.moves.iter())
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = &str> {
        self.moves.iter()
    }

    /// Spells each move as its row does.
    pub(super) fn respell(&mut self, catalog: &Catalog<Move>) -> Result<(), PackError> {
        let spelt = self.moves.iter().map(|name| Ok(catalog.find(name)?.name().as_str()));
        self.moves = spelt.collect::<Result<_, PackError>>()?;
        Ok(())
    }
}
