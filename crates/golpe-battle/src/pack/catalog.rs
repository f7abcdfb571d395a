use rustc_hash::FxHashMap;

use super::{Name, PackError};

const MAX_NAME: usize = 100;

/// A row of one of a pack's tables.
pub(super) trait Entry {
    /// The most of them that a pack may hold.
    const LIMIT: usize;
    const PLURAL: &'static str;

    fn name(&self) -> &Name;
    fn unknown(name: String, nearest: String) -> PackError;
}

/// The key of a name, unless the name is too long or has nothing to be told by.
pub(super) fn checked_key(name: &str) -> Result<String, PackError> {
    let key = golpe_text::key(name);
    if key.is_empty() || name.chars().count() > MAX_NAME {
        let name = name.chars().take(MAX_NAME).collect();
        return Err(PackError::BadName { name, most: MAX_NAME });
    }
    Ok(key)
}

/// Entries in order, found by any spelling of their names.
#[derive(Debug, Clone)]
pub(super) struct Catalog<T> {
    entries: Vec<T>,
    /// Holds each name as written, which spares most look-ups the making of a key, and each key.
    indices: FxHashMap<String, usize>,
}

impl<T: Entry> Catalog<T> {
    pub(super) fn new() -> Self {
        Self { entries: Vec::new(), indices: FxHashMap::default() }
    }

    pub(super) fn entries(&self) -> &[T] {
        &self.entries
    }

    /// Adds an entry. Its name takes over a spelling that was only another's alias or translation.
    pub(super) fn add(&mut self, entry: T) -> Result<(), PackError> {
        let name = entry.name().as_str();
        let key = checked_key(name)?;
        if self.get(name).is_some_and(|other| golpe_text::key(other.name().as_str()) == key) {
            return Err(PackError::Repeated { name: name.to_owned() });
        }
        if self.entries.len() == T::LIMIT {
            return Err(PackError::TooMany { what: T::PLURAL, most: T::LIMIT });
        }
        let index = self.entries.len();
        self.indices.extend([(key, index), (name.to_owned(), index)]);
        for spelling in entry.name().spellings().skip(1) {
            self.indices.entry(golpe_text::key(spelling)).or_insert(index);
        }
        self.entries.push(entry);
        Ok(())
    }

    /// Puts an entry in the place of the one of its name.
    pub(super) fn replace(&mut self, entry: T) -> Result<(), PackError> {
        let index = self.index(entry.name().as_str())?;
        if self.entries[index].name() != entry.name() {
            return Err(PackError::Repeated { name: entry.name().to_string() });
        }
        self.entries[index] = entry;
        Ok(())
    }

    pub(super) fn get(&self, name: &str) -> Option<&T> {
        self.position(name).map(|index| &self.entries[index])
    }

    pub(super) fn find(&self, name: &str) -> Result<&T, PackError> {
        self.index(name).map(|index| &self.entries[index])
    }

    pub(super) fn index(&self, name: &str) -> Result<usize, PackError> {
        self.position(name).ok_or_else(|| self.unknown(name))
    }

    /// The refusal of a name that it lacks. That is slow to make, since it suggests the nearest.
    pub(super) fn unknown(&self, name: &str) -> PackError {
        let names = self.entries.iter().map(|entry| entry.name().as_str());
        T::unknown(name.to_owned(), golpe_text::nearest(name, names))
    }

    pub(super) fn position(&self, name: &str) -> Option<usize> {
        self.indices.get(name).or_else(|| self.indices.get(&golpe_text::key(name))).copied()
    }
}
