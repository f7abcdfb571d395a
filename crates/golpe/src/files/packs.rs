//! Packs in a folder or a file.

use std::path::{Path, PathBuf};

use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::packs::{bundled, bundled_full};
use golpe_battle::Pack;
use golpe_packs::Files;

/// The files of a bundled pack, of a folder, or a lone file. With `full`, `gen9` gives its full ones.
pub(crate) fn files_of(given: &str, full: bool) -> Result<Files> {
    let full_pack = if full { bundled_full(given) } else { None };
    if let Some(pack) = full_pack.or_else(|| bundled(given)) {
        return Ok(golpe_packs::write(&pack));
    }
    let path = Path::new(given);
    let whole = path.canonicalize().map_err(|_| Failure::from(AppFault::NoPack).in_file(path))?;
    let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut found = Files::new(whole.file_stem().unwrap_or_default().to_string_lossy());
    if !path.is_dir() {
        found.add(name_of(path), super::read(path)?);
        return Ok(found);
    }
    let entries =
        std::fs::read_dir(path).and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
    let entries: Vec<PathBuf> = entries.map_err(|error| Failure::from(error).in_file(path))?;
    for file in entries.iter().filter(|file| file.is_file() && Files::is_wanted(&name_of(file))) {
        found.add(name_of(file), super::read(file)?);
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
            into.add(picture, super::read(&path)?);
        }
    }
    Ok(())
}
