use super::catalog::Entry;
use super::{Name, Pack, PackError};
use crate::Set;

/// An opponent that a game holds, with its team. [`Team::of_trainer`](crate::Team::of_trainer) fields it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trainer {
    name: Name,
    title: Option<String>,
    sets: Vec<Set>,
    bag: Vec<String>,
}

/// A trainer's first version is 0, which its name leaves out.
pub(super) fn without_first_version(name: &str) -> &str {
    name.rsplit_once(',')
        .filter(|(_, version)| version.trim() == "0")
        .map_or(name, |(rest, _)| rest)
}

impl Trainer {
    /// A trainer with this team. By custom its name is `TYPE,Name` or, for a later version such as a
    /// rematch, `TYPE,Name,1`.
    pub fn new(name: &str, sets: impl IntoIterator<Item = Set>) -> Self {
        Self {
            name: without_first_version(name).into(),
            title: None,
            sets: sets.into_iter().collect(),
            bag: Vec::new(),
        }
    }

    /// Sets what players call it, such as `Gym Leader Brock`.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Sets the items in its bag, each as often as it has it.
    #[must_use]
    pub fn with_bag(self, items: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { bag: items.into_iter().map(Into::into).collect(), ..self }
    }

    /// Its name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// What players call it, if that is given.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Its team, the first of which leads.
    pub fn sets(&self) -> &[Set] {
        &self.sets
    }

    /// The items in its bag. An ordinary battle does not use them.
    pub fn bag(&self) -> &[String] {
        &self.bag
    }
}

impl Entry for Trainer {
    const LIMIT: usize = Pack::MAX_TRAINERS;
    const PLURAL: &'static str = "trainers";

    fn name(&self) -> &Name {
        &self.name
    }

    fn unknown(name: String, nearest: String) -> PackError {
        PackError::UnknownTrainer { name, nearest }
    }
}
