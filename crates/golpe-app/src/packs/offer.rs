//! Files that someone sends to be a pack.

use std::sync::Arc;

use golpe_packs::{Files, ReadOptions, Reading};

use super::{BUNDLED, Source, Upload, check_name};
use crate::failure::{AppFault, Result};
use crate::store::Store;

const SETTINGS: &str = "pack.toml";
/// The tables whose usual names say nothing of the game.
const COMMON_STEMS: [&str; 8] =
    ["types", "chart", "moves", "creatures", "abilities", "items", "conditions", "trainers"];

pub struct Offer {
    pub files: Vec<(String, Vec<u8>)>,
    pub name: Option<String>,
    /// What to call it if neither its sender nor its files say.
    pub plain_name: String,
    pub chart: Option<String>,
    pub turn_chart: bool,
    /// The pack that it is a new version of.
    pub replaces: Option<i64>,
}

pub enum Verdict {
    /// It was saved with this id.
    Kept(i64),
    /// Its errors leave nothing to play, so it was not saved.
    Refused(Arc<Reading>),
}

impl Offer {
    pub fn consider(self, store: &Store) -> Result<Verdict> {
        if self.files.is_empty() {
            return Err(AppFault::NoFile.into());
        }
        if self.chart.as_ref().is_some_and(|name| !BUNDLED.contains(&name.as_str())) {
            return Err(AppFault::BadRequest.into());
        }
        let (tables, pictures) = sort(self.files);
        let name = match (&self.name, self.replaces) {
            (Some(name), _) => check_name(name)?.to_owned(),
            (None, Some(old)) => store.pack(old, false)?.name,
            (None, None) => unused_name(store, own_name(&tables).unwrap_or(self.plain_name))?,
        };
        let upload = Arc::new(Upload {
            name,
            chart: self.chart,
            turn_chart: self.turn_chart,
            ..Upload::of(&tables)
        });
        let reading = Source::Uploaded(Arc::clone(&upload)).reading();
        if reading.pack().is_none() && reading.usable().species().is_empty() {
            return Ok(Verdict::Refused(reading));
        }
        store.add_pack(&upload, &pictures, self.replaces).map(Verdict::Kept)
    }
}

/// The tables and the pictures. Any other file keeps only its name, for the reader to mention.
fn sort(files: Vec<(String, Vec<u8>)>) -> (Files, Files) {
    let mut tables = Files::new("");
    let mut pictures = Files::new("");
    let is_lone = files.iter().filter(|(name, _)| !Files::is_picture(name)).count() == 1;
    for (name, bytes) in files {
        if Files::is_picture(&name) {
            pictures.add(name, bytes);
        } else if is_lone || Files::is_wanted(&name) {
            tables.add(name, bytes);
        } else {
            tables.add(name, []);
        }
    }
    (tables, pictures)
}

/// The name in a pack's settings or else, if that is telling, the name of its largest spreadsheet.
fn own_name(tables: &Files) -> Option<String> {
    let mut settings = Files::new("");
    settings.add(SETTINGS, tables.get(SETTINGS).unwrap_or_default());
    let set = golpe_packs::read(&settings, &ReadOptions::default()).usable().name().to_owned();

    let largest = tables.iter().max_by_key(|(_, bytes)| bytes.len());
    let stem = largest.and_then(|(name, _)| name.rsplit_once('.')).filter(|(stem, extension)| {
        !extension.eq_ignore_ascii_case("txt")
            && !COMMON_STEMS.contains(&golpe_text::key(stem).as_str())
    });
    [Some(set.as_str()), stem.map(|(stem, _)| stem)]
        .into_iter()
        .flatten()
        .find_map(|name| check_name(name).ok())
        .map(str::to_owned)
}

/// The name, with a number after it if a listed pack has it.
fn unused_name(store: &Store, name: String) -> Result<String> {
    let listed = super::list(store)?;
    let numbered = (2..).map(|number| format!("{name} {number}"));
    let mut names = std::iter::once(name.clone()).chain(numbered);
    Ok(names
        .find(|name| listed.iter().all(|pack| pack.name != *name))
        .expect("numbers never run out"))
}
