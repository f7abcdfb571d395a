//! Finding packs: bundled, on disk or uploaded.

use std::path::{Path, PathBuf};

use golpe_battle::Pack;
use golpe_packs::{Files, Level, Problem, ReadOptions};

use super::files;
use crate::failure::{Failure, Place, Result, Trouble};
use crate::store::Store;

pub(crate) const BUNDLED: [&str; 2] = ["classic", "gen9"];

pub(crate) fn bundled(name: &str) -> Option<Pack> {
    match golpe_text::key(name).as_str() {
        "classic" => Some(golpe_packs::classic()),
        "gen9" => Some(golpe_packs::gen9()),
        _ => None,
    }
}

/// The bundled pack of this name under the full rules, if it has them.
pub(crate) fn bundled_full(name: &str) -> Option<Pack> {
    (golpe_text::key(name) == "gen9").then(golpe_packs::gen9_full)
}

/// Whether a pack plays the standard rules without the full ones.
pub(crate) fn has_core_rules(pack: &Pack) -> bool {
    pack.rules() == golpe_battle::Rules::Standard && !pack.is_full()
}

/// The files of a bundled pack, of a folder, or a lone file. With `full`, `gen9` gives its full ones.
pub(crate) fn files_of(given: &str, full: bool) -> Result<Files> {
    let full_pack = if full { bundled_full(given) } else { None };
    if let Some(pack) = full_pack.or_else(|| bundled(given)) {
        return Ok(golpe_packs::write(&pack));
    }
    let path = Path::new(given);
    let whole = path.canonicalize().map_err(|_| Failure::from(Trouble::NoPack).in_file(path))?;
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut found = Files::new(whole.file_stem().unwrap_or_default().to_string_lossy());
    if !path.is_dir() {
        found.add(name_of(path), files::read(path)?);
        return Ok(found);
    }
    let entries =
        std::fs::read_dir(path).and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
    let entries: Vec<PathBuf> = entries.map_err(|error| Failure::from(error).in_file(path))?;
    for file in entries.iter().filter(|file| file.is_file() && Files::is_wanted(&name_of(file))) {
        found.add(name_of(file), files::read(file)?);
    }
    Ok(found)
}

/// Adds the pictures that a pack on disk names. One that a link would lead out of its folder is left out.
pub(crate) fn add_pictures(given: &str, pack: &Pack, into: &mut Files) -> Result<()> {
    let Ok(folder) = Path::new(given).canonicalize() else { return Ok(()) };
    let folder = if folder.is_dir() { &folder } else { folder.parent().unwrap_or(&folder) };
    for picture in pack.species().iter().filter_map(|species| species.picture()) {
        if let Some(path) =
            folder.join(picture).canonicalize().ok().filter(|it| it.starts_with(folder))
        {
            into.add(picture, files::read(&path)?);
        }
    }
    Ok(())
}

pub(crate) fn failure_of(problem: &Problem) -> Failure {
    Failure::from(problem)
        .at(problem.line().map(Place::Line))
        .at(Place::Named(problem.file().to_owned()))
}

pub(crate) fn count_errors(problems: &[Problem]) -> usize {
    problems.iter().filter(|problem| problem.level() == Level::Error).count()
}

/// A pack that the app offers: a bundled one by its name, or an uploaded one by its number.
pub(crate) struct Listed {
    pub id: String,
    pub name: String,
}

pub(crate) fn list(store: &Store) -> Result<Vec<Listed>> {
    let bundled = BUNDLED.map(|name| Listed { id: name.to_owned(), name: name.to_owned() });
    let uploaded = store.packs()?.into_iter().map(|(id, name)| Listed { id: id.to_string(), name });
    Ok(bundled.into_iter().chain(uploaded).collect())
}

/// The usable part of a listed pack.
pub(crate) fn open(store: &Store, id: &str) -> Result<Pack> {
    bundled(id).map_or_else(|| Ok(read_upload(store, id)?.usable().clone()), Ok)
}

/// The usable part of a listed pack under the full rules, if it can be played by them.
pub(crate) fn open_full(store: &Store, id: &str) -> Result<Pack> {
    if let Some(pack) = bundled_full(id).or_else(|| bundled(id)) {
        return Ok(pack);
    }
    let (files, mut options) = source(store, id)?;
    options.full = true;
    Ok(golpe_packs::read(&files, &options).usable().clone())
}

/// Whether the sample teams are for this pack, which was opened by this name.
pub(crate) fn has_samples(name: &str, pack: &Pack) -> bool {
    pack.is_full() && golpe_text::key(name) == "gen9"
}

pub(crate) fn read_upload(store: &Store, id: &str) -> Result<golpe_packs::Reading> {
    source(store, id).map(|(files, options)| golpe_packs::read(&files, &options))
}

/// The files of a listed pack, and how to read them.
pub(crate) fn source(store: &Store, id: &str) -> Result<(Files, ReadOptions)> {
    if let Some(pack) = bundled(id) {
        return Ok((golpe_packs::write(&pack), ReadOptions::default()));
    }
    let upload = store.pack(id.parse().map_err(|_| Trouble::NotFound)?)?;
    let mut options = ReadOptions::default();
    options.turn_chart = upload.turn_chart;
    options.chart = upload.chart.as_deref().and_then(bundled);
    Ok((upload.tables, options))
}

/// How many types, moves, simulated moves and creatures a pack has, without alternative forms.
pub(crate) fn counts(pack: &Pack) -> [usize; 4] {
    let supported = pack.moves().iter().filter(|it| it.is_supported()).count();
    let creatures = pack.species().iter().filter(|it| it.form_of().is_none()).count();
    [pack.types().len(), pack.moves().len(), supported, creatures]
}
