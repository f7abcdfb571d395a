//! Reports, short enough for a terminal. The JSON, CSV and HTML have every row.

use golpe_app::lab::words as balance;
use golpe_app::words::{Words, t};
use golpe_balance::{ChartReport, Report, Shift, Standing};

use crate::cli::draw::{BOLD, DIM, bar, styled, table};

const ROWS: usize = 20;
const NAMES: usize = 8;

fn bullets(lines: Vec<String>) -> String {
    lines.iter().map(|line| format!("- {line}")).collect::<Vec<_>>().join("\n")
}

fn headed(words: Words, keys: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let header = keys
        .iter()
        .map(|key| if key.is_empty() { String::new() } else { t!(words, key) })
        .collect();
    table([header].into_iter().chain(rows))
}

fn more(words: Words, shown: usize, all: usize) -> Option<String> {
    (all > shown).then(|| styled(DIM, t!(words, "more-rows", count = all - shown)))
}

pub(super) fn chart(words: Words, chart: &ChartReport) -> String {
    let rows = chart.types.iter().map(|it| {
        vec![
            words.name(&it.name),
            words.decimal(it.attack, 2),
            words.decimal(it.defense, 2),
            balance::weight(words, it),
            bar(it.weight, 30),
        ]
    });
    let table = headed(
        words,
        &["column-type", "column-attack", "column-defense", "column-equilibrium", ""],
        rows,
    );
    [bullets(balance::chart_findings(words, chart)), table, styled(DIM, t!(words, "chart-method"))]
        .join("\n\n")
}

pub(super) fn roster(words: Words, report: &Report) -> String {
    let row = |it: &Standing| {
        let rate =
            format!("{} ±{}", words.percent(it.win_rate, 1), words.decimal(100.0 * it.margin, 1));
        let [best, worst] = [&it.best, &it.worst]
            .map(|opponents| balance::matchups(words, report, it, &opponents[..1]));
        let total = report.entrant(it).stat_total().to_string();
        let notes = balance::notes(words, report, it).join("; ");
        vec![
            it.rank.to_string(),
            balance::name(words, report, it.entrant),
            rate,
            total,
            words.percent(it.predicted, 0),
            best,
            worst,
            notes,
        ]
    };
    let columns = [
        "",
        "column-creature",
        "column-rate",
        "column-total",
        "column-predicted",
        "column-best",
        "column-worst",
        "",
    ];
    let ranking = headed(words, &columns, report.standings().iter().take(ROWS).map(row));
    let lists = balance::lists(words, report, NAMES)
        .into_iter()
        .map(|(heading, names)| format!("{} {names}", styled(BOLD, heading + ":")));
    let parts = [
        Some(bullets(balance::findings(words, report))),
        Some(ranking),
        more(words, ROWS, report.standings().len()),
        Some(lists.collect::<Vec<_>>().join("\n")),
        Some(styled(DIM, balance::method(words, report))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

pub(super) fn diff(words: Words, shifts: &[Shift]) -> String {
    let moved: Vec<_> = shifts.iter().filter(|it| it.before != it.after).collect();
    let row = |it: &&Shift| {
        [&[golpe_text::printable(&it.name).into_owned()][..], &balance::shift(words, it)].concat()
    };
    let columns = ["column-creature", "column-before", "column-after", "column-change", ""];
    let table =
        (!moved.is_empty()).then(|| headed(words, &columns, moved.iter().take(ROWS).map(row)));
    [Some(balance::diff_summary(words, shifts)), table, more(words, ROWS, moved.len())]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\n\n")
}
