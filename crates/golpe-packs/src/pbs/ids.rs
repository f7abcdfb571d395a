//! Entries refer to each other by id, and two may share a display name.

use std::collections::{HashMap, HashSet};

use golpe_battle::Name;

use crate::problem::Fault;

/// The name that each id goes by.
#[derive(Default)]
pub(super) struct Ids {
    names: HashMap<String, String>,
    taken: HashSet<String>,
}

impl Ids {
    /// The name for a new id: its display name or, if that is taken, both.
    pub(super) fn add(&mut self, id: &str, shown: &str) -> Result<Name, Fault> {
        if self.names.contains_key(&id.to_uppercase()) {
            return Err(Fault::RepeatedId { id: id.to_owned() });
        }
        let shown = if golpe_text::key(shown).is_empty() { id } else { shown };
        let name = if self.taken.insert(golpe_text::key(shown)) {
            shown.to_owned()
        } else {
            format!("{shown} ({id})")
        };
        self.names.insert(id.to_uppercase(), name.clone());
        let is_spelt_alike = golpe_text::key(&name) == golpe_text::key(id);
        Ok(if is_spelt_alike { Name::new(name) } else { Name::new(name).with_alias(id) })
    }

    pub(super) fn get(&self, id: &str) -> Option<&str> {
        self.names.get(id).or_else(|| self.names.get(&id.to_uppercase())).map(String::as_str)
    }

    /// The name of an id. An unknown one stands for itself, for the pack to refuse with its nearest names.
    pub(super) fn name<'a>(&'a self, id: &'a str) -> &'a str {
        self.get(id).unwrap_or(id)
    }
}
