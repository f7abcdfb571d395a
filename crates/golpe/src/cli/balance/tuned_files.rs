//! Writing a way's edits into copies of the files that were tuned.

use std::path::{Path, PathBuf};

use golpe_app::failure::{AppFault, Failure, Place, Result};
use golpe_app::lab::figure::levels;
use golpe_app::words::t;
use golpe_balance::{Figure, Tuning};
use golpe_battle::{Pack, Set};
use golpe_packs::{Files, ReadOptions, Rewrite};

use crate::cli::Console;
use golpe_native::files;

#[derive(clap::Args)]
pub(super) struct Destination {
    /// Write a copy of your files here, unchanged but for the edits
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write the edits as a patch, for git apply in your files' folder
    #[arg(long, value_name = "FILE")]
    patch: Option<PathBuf>,
    /// Which way to write
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=3))]
    way: u8,
}

/// The files that edits may be made in.
pub(super) struct Originals<'a> {
    /// The pack as it was named.
    pub given: &'a str,
    pub pack: &'a Pack,
    /// The pack's files and how they are read, unless only levels may change.
    pub source: Option<(Files, ReadOptions)>,
    pub sets: Option<&'a Path>,
    /// The level that all sets were played at, in place of their own.
    pub level: Option<u32>,
}

impl Destination {
    /// Refuses, before the work is done, to write over anything.
    pub(super) fn check(&self, originals: &Originals) -> Result<()> {
        if let Some(folder) = &self.out {
            files::check_new(folder, &originals.whole()?)?;
        }
        let is_workbook = |(_, bytes): (&str, &[u8])| golpe_text::table::is_workbook(bytes);
        if self.patch.is_some()
            && originals.source.iter().flat_map(|(files, _)| files.iter()).any(is_workbook)
        {
            return Err(AppFault::PatchOfWorkbook.into());
        }
        match self.patch.as_deref().filter(|path| path.symlink_metadata().is_ok()) {
            Some(path) => Err(Failure::from(AppFault::FileExists).in_file(path)),
            None => Ok(()),
        }
    }

    pub(super) fn write(
        &self,
        originals: &Originals,
        tuning: &Tuning,
        console: &Console,
    ) -> Result<()> {
        if self.out.is_none() && self.patch.is_none() {
            return Ok(());
        }
        let way = tuning.ways().nth(usize::from(self.way) - 1);
        let way = way.ok_or(AppFault::NoSuchWay { count: tuning.ways().count() })?;
        let old = originals.whole()?;
        let new = originals.edited(&old, &way.figures())?;
        let tell = |place: &Path| {
            console.note(&t!(
                console.words,
                if way.edits.is_empty() { "tune-written-unchanged" } else { "tune-written" },
                number = self.way,
                place = place.display().to_string()
            ))
        };
        if let Some(folder) = &self.out {
            files::write_new(folder, &new)?;
            tell(folder);
        }
        if let Some(path) = &self.patch {
            let mut file = Files::new("");
            file.add(files::name_of(path), patch(&old, &new));
            files::write_new(path.parent().unwrap_or(Path::new("")), &file)?;
            tell(path);
        }
        Ok(())
    }
}

impl Originals<'_> {
    /// Every file of the pack if that may be edited, whether it is read or not, and the sets.
    fn whole(&self) -> Result<Files> {
        let mut whole = Files::new("");
        if let Some((source, _)) = &self.source {
            whole = files::packs::data_folder(self.given)
                .map_or_else(|| Ok(source.clone()), |folder| files::read_folder(&folder))?;
            files::packs::add_pictures(self.given, self.pack, &mut whole)?;
        }
        if let Some(path) = self.sets {
            whole.add(files::name_of(path), files::read(path)?);
        }
        Ok(whole)
    }

    fn edited(&self, whole: &Files, figures: &[Figure]) -> Result<Files> {
        let apply = |rewrite: Rewrite, files: &Files, place: String| {
            let written = rewrite.apply(files).filter(|_| rewrite.unsaid().is_empty());
            written.ok_or_else(|| Failure::from(AppFault::Unwritable).at(Place::Named(place)))
        };
        let mut edited = whole.clone();
        if let Some((source, how)) = &self.source {
            edited = apply(
                Rewrite::of(source, how, &Figure::edits(figures, self.pack)?),
                &edited,
                self.given.to_owned(),
            )?;
        }
        if let Some(path) = self.sets {
            let sets = Set::read_all(self.pack, &files::read_text(path, |_| {})?)?;
            let rewrite = Rewrite::of_levels(
                self.pack,
                &edited,
                &files::name_of(path),
                &self.levels(&sets, figures),
            );
            edited = apply(rewrite, &edited, path.display().to_string())?;
        }
        Ok(edited)
    }

    /// The level that each species was confirmed at, where that may not be the one in its sets.
    fn levels<'l>(&'l self, sets: &[Set], figures: &'l [Figure]) -> Vec<(&'l str, u32)> {
        let mut levels = levels(figures);
        let all = sets.iter().filter_map(|set| self.pack.get_species(set.species()));
        for (species, level) in all.filter_map(|row| Some((row.name().as_str(), self.level?))) {
            if levels.iter().all(|(tuned, _)| *tuned != species) {
                levels.push((species, level));
            }
        }
        levels
    }
}

/// A unified diff of the files that differ.
fn patch(old: &Files, new: &Files) -> Vec<u8> {
    let of_file = |(name, bytes): (&str, &[u8])| {
        let before = old.get(name).filter(|before| *before != bytes)?;
        let mut options = diffy::DiffOptions::new();
        options
            .set_original_filename(format!("a/{name}"))
            .set_modified_filename(format!("b/{name}"));
        Some(options.create_patch_bytes(before, bytes).to_bytes())
    };
    new.iter().filter_map(of_file).flatten().collect()
}
