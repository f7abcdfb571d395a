//! What a listed pack is read from.

use std::sync::{Arc, Mutex};

use golpe_battle::Pack;
use golpe_packs::{Files, ReadOptions, Reading};
use serde::{Deserialize, Serialize};

use crate::failure::{AppFault, Result};
use crate::store::{Store, lock};
use crate::turns::read_in_turn;

/// The readings that are kept: of a pack and its base, each under both sets of rules.
const KEPT_READINGS: usize = 4;

#[derive(Clone, Serialize, Deserialize)]
pub enum Source {
    Gen9,
    Classic,
    Uploaded(Arc<Upload>),
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Upload {
    pub name: String,
    /// The name and the bytes of each file but the pictures.
    pub tables: Vec<(String, Vec<u8>)>,
    /// The bundled pack whose chart it uses, if it has none.
    pub chart: Option<String>,
    pub turn_chart: bool,
}

struct KeptReading {
    upload: Arc<Upload>,
    is_full: bool,
    reading: Arc<Reading>,
}

impl Source {
    /// The source of the listed pack that has this id.
    pub fn of(store: &Store, id: &str) -> Result<Self> {
        Self::find(store, id, false)
    }

    pub(crate) fn even_if_removed(store: &Store, id: &str) -> Result<Self> {
        Self::find(store, id, true)
    }

    fn find(store: &Store, id: &str, even_if_removed: bool) -> Result<Self> {
        if let Some(source) = Self::bundled(id) {
            return Ok(source);
        }
        let number = id.parse().map_err(|_| AppFault::NotFound)?;
        Ok(Self::Uploaded(Arc::new(store.pack(number, even_if_removed)?)))
    }

    pub(super) fn bundled(name: &str) -> Option<Self> {
        match golpe_text::key(name).as_str() {
            "classic" => Some(Self::Classic),
            "gen9" => Some(Self::Gen9),
            _ => None,
        }
    }

    /// Its usable part.
    pub fn open(&self) -> Pack {
        match self {
            Self::Gen9 => golpe_packs::gen9(),
            Self::Classic => golpe_packs::classic(),
            Self::Uploaded(upload) => read_once(upload, false).usable().clone(),
        }
    }

    /// Its usable part under the full rules, if it can be played by them.
    pub fn open_full(&self) -> Pack {
        match self {
            Self::Gen9 => golpe_packs::gen9_full(),
            Self::Classic => golpe_packs::classic(),
            Self::Uploaded(upload) => read_once(upload, true).usable().clone(),
        }
    }

    /// Whether it is played by the full rules unless others are asked for.
    pub fn is_usually_full(&self) -> bool {
        match self {
            Self::Gen9 => true,
            Self::Classic => false,
            Self::Uploaded(upload) => golpe_packs::is_essentials(&upload.files().0),
        }
    }

    /// Its usable part under the rules that it is usually played by.
    pub fn open_usual(&self) -> Pack {
        if self.is_usually_full() { self.open_full() } else { self.open() }
    }

    /// The pack under its usual rules, and all that was found wrong with its files.
    pub fn reading(&self) -> Arc<Reading> {
        if let Self::Uploaded(upload) = self {
            return read_once(upload, self.is_usually_full());
        }
        let (files, options) = self.files();
        Arc::new(golpe_packs::read(&files, &options))
    }

    /// Its files, and how to read them under the full rules.
    pub fn files(&self) -> (Files, ReadOptions) {
        let (files, mut options) = match self {
            Self::Uploaded(upload) => upload.files(),
            _ => (golpe_packs::write(&self.open_full()), ReadOptions::default()),
        };
        options.full = !matches!(self, Self::Classic);
        (files, options)
    }
}

impl Upload {
    /// An upload that has a chart of its own, the usual way round.
    pub fn of(files: &Files) -> Self {
        let tables = files.iter().map(|(name, bytes)| (name.to_owned(), bytes.to_vec())).collect();
        Self { name: files.name().to_owned(), tables, chart: None, turn_chart: false }
    }

    fn files(&self) -> (Files, ReadOptions) {
        let mut files = Files::new(&self.name);
        for (name, bytes) in &self.tables {
            files.add(name, bytes.as_slice());
        }
        let mut options = ReadOptions::default();
        options.name = Some(self.name.clone());
        options.turn_chart = self.turn_chart;
        options.chart = self.chart.as_deref().and_then(Source::bundled).map(|source| source.open());
        (files, options)
    }
}

/// Reads an upload, unless an equal one was read lately. Since readings are found by what was read,
/// none is ever stale, whatever is removed or restored.
fn read_once(upload: &Arc<Upload>, is_full: bool) -> Arc<Reading> {
    static KEPT: Mutex<Vec<KeptReading>> = Mutex::new(Vec::new());
    let is_same = |kept: &&KeptReading| kept.is_full == is_full && kept.upload == *upload;
    let find = || lock(&KEPT).iter().find(is_same).map(|kept| Arc::clone(&kept.reading));
    let read = || {
        let (files, mut options) = upload.files();
        options.full = is_full;
        let reading = Arc::new(golpe_packs::read(&files, &options));
        let mut kept = lock(&KEPT);
        kept.insert(
            0,
            KeptReading { upload: Arc::clone(upload), is_full, reading: Arc::clone(&reading) },
        );
        kept.truncate(KEPT_READINGS);
        reading
    };
    // Whoever had the turn before may have read the same upload.
    find().unwrap_or_else(|| read_in_turn(|| find().unwrap_or_else(read)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upload_is_read_once_and_its_successor_afresh() {
        let store = Store::in_memory().unwrap();
        let add = |upload: &Upload| store.add_pack(upload, &Files::new(""), None).unwrap();
        let reading = |id: i64| Source::of(&store, &id.to_string()).unwrap().reading();
        let starter = Upload::of(&golpe_packs::starter());
        let id = add(&starter);
        assert!(Arc::ptr_eq(&reading(id), &reading(id)));

        store.remove_pack(id).unwrap();
        let id = add(&Upload { tables: Vec::new(), ..starter });
        assert!(reading(id).pack().is_none());
    }
}
