//! The commands that use the scorebook.

use std::path::Path;

use golpe_app::bowling::history::History;
use golpe_app::bowling::{find_league, history, import, league, words as bowling};
use golpe_app::failure::{Failure, Place, Result};
use golpe_app::words::{Words, t};
use golpe_scorebook::import::{Batch, Options};

use crate::cli::draw::{BOLD, bar, styled, table};
use crate::cli::{Console, Done};
use golpe_native::files;
use golpe_native::json::bowling as json;

pub(super) fn import(
    path: &Path,
    options: Options,
    is_dry_run: bool,
    console: &mut Console,
) -> Result<Done> {
    let bytes = files::read(path)?;
    // A file that is refused whole leaves no data folder behind.
    let book = console.store_to_read()?;
    let batch = Batch::read(&bytes, &Options { terms: import::terms(&book)?, ..options })
        .map_err(|error| Failure::from(error).in_file(path))?;
    drop(bytes);
    let name = files::name_of(path);
    let done = if is_dry_run {
        import::preview(&book, batch, &name)?
    } else {
        drop(book);
        import::store(&console.store()?, batch, &name, jiff::Zoned::now().date())?
    };
    done.notes.iter().for_each(|note| console.note(&note.words(console.words)));
    done.refused
        .iter()
        .for_each(|(line, failure)| console.error(&failure.clone().at(Place::Line(*line))));
    if is_dry_run {
        console.note(&t!(console.words, "import-dry-run"));
    }
    console.answer(|| json::imported(&done), |words| bowling::imported(words, &done))?;
    Ok(Done::unless(!done.refused.is_empty()))
}

pub(super) fn export(console: &mut Console) -> Result<()> {
    let csv = golpe_app::bowling::export(&console.store_to_read()?)?;
    Ok(console.write_exactly(&csv)?)
}

pub(super) fn standings(name: &str, console: &mut Console) -> Result<()> {
    let store = console.store_to_read()?;
    let standings = league::season(&store, &find_league(&store, name)?)?.standings();
    console.answer(
        || standings.iter().map(json::standing).collect(),
        |words| {
            if standings.is_empty() {
                return t!(words, "league-no-teams");
            }
            let header = ["team", "points-won", "points-lost", "pins-with-handicap"]
                .map(|key| t!(words, key));
            let rows = standings.iter().map(|row| {
                vec![
                    golpe_text::printable(&row.team).into_owned(),
                    words.short(row.won),
                    words.short(row.lost),
                    row.pins.to_string(),
                ]
            });
            table([header.to_vec()].into_iter().chain(rows))
        },
    )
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
