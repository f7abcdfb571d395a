//! Packs in a folder or a file.

use std::path::{Path, PathBuf};

use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::packs::{bundled, bundled_full};
use golpe_battle::Pack;
use golpe_packs::Files;

use super::{entries, name_of};

/// Where an Essentials game keeps its data.
const PBS: &str = "PBS";

/// The files of a bundled pack, of a folder, or a lone file. With `full`, `gen9` gives its full ones.
pub fn files_of(given: &str, full: bool) -> Result<Files> {
    let full_pack = if full { bundled_full(given) } else { None };
    if let Some(pack) = full_pack.or_else(|| bundled(given)) {
        return Ok(golpe_packs::write(&pack));
    }
    let path = Path::new(given);
    let whole = path.canonicalize().map_err(|_| Failure::from(AppFault::NoPack).in_file(path))?;
    let mut found = Files::new(whole.file_stem().unwrap_or_default().to_string_lossy());
    let Some(folder) = data_folder(given) else {
        found.add(name_of(path), super::read(path)?);
        return Ok(found);
    };
    // What is not wanted is given by name alone, for the reader to say that it was passed over.
    for entry in entries(&folder)? {
        let name = name_of(&entry);
        if entry.is_file() {
            let bytes = if Files::is_wanted(&name) { super::read(&entry)? } else { Vec::new() };
            found.add(name, bytes);
        } else {
            for inner in entries(&entry).unwrap_or_default() {
                found.add(format!("{name}/{}", name_of(&inner)), []);
            }
        }
    }
    Ok(found)
}

/// The folder that a pack's files are in, unless it is bundled or a lone file. A whole Essentials
/// game stands for its `PBS` folder.
pub fn data_folder(given: &str) -> Option<PathBuf> {
    let path =
        Some(Path::new(given)).filter(|path| path.is_dir() && bundled_name(given).is_none())?;
    Some(child(path, PBS).filter(|pbs| pbs.is_dir()).unwrap_or_else(|| path.to_owned()))
}

fn bundled_name(given: &str) -> Option<&'static str> {
    golpe_app::packs::BUNDLED.into_iter().find(|name| *name == golpe_text::key(given))
}

/// What a folder holds under this name, in whatever case, as Windows and macOS would find it.
pub fn child(folder: &Path, name: &str) -> Option<PathBuf> {
    let exact = Some(folder.join(name)).filter(|path| path.exists());
    let is_alike = |entry: &PathBuf| name_of(entry).to_lowercase() == name.to_lowercase();
    exact.or_else(|| entries(folder).ok()?.into_iter().find(is_alike))
}

/// The file of a picture that a pack on disk names, unless a link would lead out of the pack's folder.
pub fn picture_file(given: &str, picture: &str) -> Option<PathBuf> {
    let path = Path::new(given).canonicalize().ok()?;
    let folder = if path.is_dir() { &path } else { path.parent()? };
    let file =
        picture.split('/').try_fold(folder.to_owned(), |within, name| child(&within, name))?;
    file.canonicalize().ok().filter(|file| file.starts_with(folder))
}

/// Adds the pictures that a pack on disk names.
pub fn add_pictures(given: &str, pack: &Pack, into: &mut Files) -> Result<()> {
    for picture in pack.species().iter().filter_map(|species| species.picture()) {
        if let Some(file) = picture_file(given, picture) {
            into.add(picture, super::read(&file)?);
        }
    }
    Ok(())
}
