//! `battle follow`: checks a file of battles that another engine recorded.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use golpe_app::failure::{AppFault, Failure, Place, Result};
use golpe_battle::{Pack, TeamOptions};
use golpe_text::lines::Lines;
use rayon::prelude::*;

use crate::cli::pack::HowToRead;
use crate::cli::{Console, Done};
use golpe_native::json;

/// The longest record, in MiB. A battle of a thousand turns takes about two.
const LONGEST_RECORD: usize = 16;
/// Records are read, and then followed together, until there are this many or they are this large.
const BATCH_RECORDS: usize = 256;
const BATCH_BYTES: usize = 32 << 20;

#[derive(clap::Args)]
pub(in crate::cli) struct Follow {
    /// A file with a recorded battle on each line, or - for standard input
    file: PathBuf,
    /// gen9, or the path of a folder or a file
    #[arg(long, value_name = "P", default_value = "gen9")]
    pack: String,
    #[command(flatten)]
    reading: HowToRead,
    /// Let creatures know moves that they cannot learn, and have any ability
    #[arg(long)]
    any_move: bool,
}

impl Follow {
    pub(super) fn run(self, console: &mut Console) -> Result<Done> {
        let pack = self.reading.with_full_rules().open(&self.pack, console)?;
        let mut options = TeamOptions::default();
        options.any_move = self.any_move;
        let is_piped = self.file == Path::new("-");
        let locate =
            |failure: Failure| if is_piped { failure } else { failure.in_file(&self.file) };
        let lines = if is_piped {
            Lines::new(io::stdin().lock())
        } else {
            File::open(&self.file).and_then(Lines::new)
        };
        let lines = lines.map_err(|error| locate(error.into()))?.with_limit(LONGEST_RECORD << 20);
        let mut records = Records { lines, lines_read: 0 };

        let mut has_records = false;
        let mut has_strayed = false;
        loop {
            let batch = records.next_batch();
            if batch.is_empty() {
                break;
            }
            has_records = true;
            let results: Vec<_> =
                batch.into_par_iter().map(|record| record?.follow(&pack, &options)).collect();
            for result in results {
                let following = result.map_err(locate)?;
                has_strayed |= !following.is_followed();
                writeln!(console, "{}", json::text(&json::battle::following(&following)))?;
            }
            console.flush()?;
        }
        if has_records {
            Ok(Done::unless(has_strayed))
        } else {
            Err(locate(AppFault::NoRecords.into()))
        }
    }
}

struct Record {
    line: usize,
    text: String,
}

impl Record {
    fn follow(&self, pack: &Pack, options: &TeamOptions) -> Result<golpe_battle::Following> {
        golpe_battle::follow(pack, &self.text, options)
            .map_err(|error| Failure::from(error).at(Place::Line(self.line)))
    }
}

struct Records<'a> {
    lines: Lines<'a>,
    lines_read: usize,
}

impl Records<'_> {
    /// The next records, or none at the end of the input. A failure to read one ends its batch.
    ///
    /// A batch never waits for more input, so that a program at the other end of a pipe gets each answer.
    fn next_batch(&mut self) -> Vec<Result<Record>> {
        let mut batch = Vec::new();
        let mut bytes = 0;
        while let Some(record) = self.next_record().transpose() {
            bytes += record.as_ref().map_or(BATCH_BYTES, |record| record.text.len());
            batch.push(record);
            if batch.len() == BATCH_RECORDS || bytes >= BATCH_BYTES || self.lines.is_drained() {
                break;
            }
        }
        batch
    }

    fn next_record(&mut self) -> Result<Option<Record>> {
        while let Some(text) = self.lines.read()? {
            self.lines_read += 1;
            let line = self.lines_read;
            let Ok(text) = text else {
                let trouble = AppFault::RecordTooLong { most: LONGEST_RECORD };
                return Err(Failure::from(trouble).at(Place::Line(line)));
            };
            if !text.trim().is_empty() {
                return Ok(Some(Record { line, text: text.into_owned() }));
            }
        }
        Ok(None)
    }
}
