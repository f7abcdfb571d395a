//! Scoring a stream of games, in constant memory.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use golpe_app::failure::{Failure, Place, Result};
use golpe_bowling::Notation;
use golpe_scorebook::complete;
use golpe_text::lines::Lines;
use golpe_text::table::TableError;

use crate::cli::{Console, Done};

/// Every total that there is, written out once.
fn totals() -> Vec<String> {
    (0..=300).map(|total| format!("{total}\n")).collect()
}

pub(super) fn file(mut notation: Notation, path: Option<&Path>, console: &Console) -> Result<Done> {
    let mut lines = match path.filter(|&path| path != "-") {
        Some(path) => {
            File::open(path).and_then(Lines::new).map_err(|it| Failure::from(it).in_file(path))?
        }
        None => Lines::new(io::stdin().lock())?,
    };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let totals = totals();
    let mut is_first = true;
    let mut refused = false;
    for number in 1.. {
        if lines.is_drained() {
            out.flush()?;
        }
        let scored = match lines.read()? {
            None => break,
            Some(Err(_)) => Err(Failure::of_table(TableError::long_line(number))),
            Some(Ok(line)) if Notation::is_blank(&line) => continue,
            Some(Ok(line)) => {
                if let Some(columns) =
                    std::mem::take(&mut is_first).then(|| notation.under_header(&line)).flatten()
                {
                    notation = columns;
                    continue;
                }
                score(notation, &line).map_err(|failure| failure.at(Place::Line(number)))
            }
        };
        match scored {
            Ok(total) => out.write_all(totals[usize::from(total)].as_bytes())?,
            Err(failure) => {
                out.write_all(if console.options.json { b"null\n" } else { b"?\n" })?;
                out.flush()?;
                console.error(&failure);
                refused = true;
            }
        }
    }
    out.flush()?;
    Ok(Done::unless(refused))
}

#[inline]
fn score(notation: Notation, line: &str) -> Result<u16> {
    match notation.read(line) {
        Ok(game) => game.score().map_or_else(|| Ok(complete(game)?.total()), Ok),
        Err(error) => {
            let column = line[..error.span().start].chars().count() + 1;
            let text = &line[error.span()];
            let mut failure = Failure::from(error);
            failure.places.push(Place::Column(column, text.chars().take(20).collect()));
            Err(failure)
        }
    }
}
