//! The commands that use the scorebook.

use std::path::Path;

use golpe_app::bowling::history::History;
use golpe_app::bowling::{history, words as bowling};
use golpe_app::failure::{Failure, Place, Result};
use golpe_app::words::{Words, t};
use golpe_scorebook::export;
use golpe_scorebook::import::{Batch, Options};

use crate::cli::draw::{BOLD, bar, styled, table};
use crate::cli::{Console, Done};
use crate::files;
use crate::json::bowling as json;

pub(super) fn import(path: &Path, options: &Options, console: &mut Console) -> Result<Done> {
    let batch = Batch::read(&files::read(path)?, options)
        .map_err(|error| Failure::from(error).in_file(path))?;
    let done = golpe_app::bowling::import::store(&console.store()?, batch)?;
    done.notes.iter().for_each(|note| console.note(&note.words(console.words)));
    done.refused
        .iter()
        .for_each(|(line, failure)| console.error(&failure.clone().at(Place::Line(*line))));
    console.answer(|| json::imported(&done), |words| bowling::imported(words, &done))?;
    Ok(Done::unless(!done.refused.is_empty()))
}

pub(super) fn export(console: &mut Console) -> Result<()> {
    let csv = export::csv(&console.store_to_read()?.all_bowled()?);
    Ok(console.write_exactly(&csv)?)
}

pub(super) fn stats(filter: [&str; 4], no_tap: bool, console: &mut Console) -> Result<()> {
    let store = console.store_to_read()?;
    let histories = history::of(&store, &history::filter(&store, filter, no_tap)?)?;
    console.answer(
        || histories.iter().map(json::history).collect(),
        |words| match &histories[..] {
            [] => t!(words, "no-games"),
            all => all.iter().map(|it| report(words, it)).collect::<Vec<_>>().join("\n\n"),
        },
    )
}

fn report(words: Words, history: &History) -> String {
    let figures =
        bowling::figures(words, history).into_iter().map(|(label, figure)| vec![label, figure]);
    let records = bowling::records(words, history).into_iter().map(|(label, it)| {
        vec![
            label,
            bowling::record(words, it),
            bowling::share(it).map(|share| bar(share, 20)).unwrap_or_default(),
        ]
    });
    let trend = history.trend();
    let level = |mean: &f64| {
        ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][((mean - 40.0) / 25.0).clamp(0.0, 7.0) as usize]
    };
    let line = (trend.len() > 1).then(|| {
        format!(
            "\n{} {}",
            t!(words, "trend"),
            trend.values().skip(trend.len().saturating_sub(60)).map(level).collect::<String>()
        )
    });
    format!(
        "{}\n{}{}",
        styled(BOLD, golpe_text::printable(&history.bowler)),
        table(figures.chain(records)),
        line.unwrap_or_default()
    )
}
