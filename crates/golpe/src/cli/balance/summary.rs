//! Reports, short enough for a terminal. The JSON, CSV and HTML have every row.

use golpe_app::lab::words::{self as told, roster as balance, row_name, studies};
use golpe_app::words::{Words, t};
use golpe_balance::{
    ChartReport, Comparison, Growth, Journey, Report, Shift, Stage, Standing, Tuning, Unjudged,
    Way, Worth,
};
use golpe_battle::Pack;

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
            told::chart::weight(words, it),
            bar(it.weight, 30),
        ]
    });
    let table = headed(
        words,
        &["column-type", "column-attack", "column-defense", "column-equilibrium", ""],
        rows,
    );
    [bullets(told::chart::findings(words, chart)), table, styled(DIM, t!(words, "chart-method"))]
        .join("\n\n")
}

pub(super) fn roster(words: Words, report: &Report) -> String {
    let row = |standing: &Standing| {
        let [best, worst] = [&standing.best, &standing.worst]
            .map(|opponents| balance::matchups(words, report, standing, &opponents[..1]));
        let cells = [
            Some(standing.rank.to_string()),
            Some(balance::name(words, report, standing.entrant)),
            standing.team.map(|team| told::rate(words, team.win_rate, team.margin)),
            Some(told::rate(words, standing.win_rate, standing.margin)),
            Some(report.entrant(standing).stat_total().to_string()),
            Some(words.percent(standing.predicted, 0)),
            Some(best),
            Some(worst),
            Some(balance::notes(words, report, standing).join("; ")),
        ];
        cells.into_iter().flatten().collect()
    };
    let rates: &[_] =
        if report.has_teams() { &["column-teams", "column-duels"] } else { &["column-rate"] };
    let columns = [
        &["", "column-creature"],
        rates,
        &["column-total", "column-predicted", "column-best", "column-worst", ""],
    ]
    .concat();
    let ranking = headed(words, &columns, report.standings().iter().take(ROWS).map(row));
    let sets_of = |standing: &Standing| {
        let names = [balance::name(words, report, standing.entrant)]
            .into_iter()
            .chain(std::iter::repeat(String::new()));
        let sets = report.entrant(standing).creatures().map(|creature| told::set(words, creature));
        names.zip(sets).map(|(name, set)| vec![name, set]).collect::<Vec<_>>()
    };
    let sets = report.standings().iter().take(NAMES).flat_map(sets_of);
    let sets = report
        .roster()
        .pack()
        .is_full()
        .then(|| headed(words, &["column-creature", "column-sets"], sets));
    let lists = balance::lists(words, report, NAMES)
        .into_iter()
        .map(|(heading, names)| format!("{} {names}", styled(BOLD, heading + ":")));
    let parts = [
        Some(bullets(balance::findings(words, report))),
        Some(ranking),
        more(words, ROWS, report.standings().len()),
        sets,
        Some(lists.collect::<Vec<_>>().join("\n")),
        Some(styled(DIM, balance::method(words, report))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

pub(super) fn diff(words: Words, shifts: &[Shift], unjudged: &[Unjudged]) -> String {
    let moved: Vec<_> = shifts.iter().filter(|it| it.before != it.after).collect();
    let row = |it: &&Shift| {
        [&[golpe_text::printable(&it.name).into_owned()][..], &told::diff::shift(words, it)]
            .concat()
    };
    let columns = ["column-creature", "column-before", "column-after", "column-change", ""];
    let table =
        (!moved.is_empty()).then(|| headed(words, &columns, moved.iter().take(ROWS).map(row)));
    [
        Some(told::diff::summary(words, shifts)),
        table,
        more(words, ROWS, moved.len()),
        told::diff::unjudged(words, unjudged, ROWS),
    ]
    .into_iter()
    .flatten()
    .collect::<Vec<_>>()
    .join("\n\n")
}

pub(super) fn worth(words: Words, pack: &Pack, worth: &Worth) -> String {
    let row = |label: String, gain| [label].into_iter().chain(studies::gain(words, gain)).collect();
    let overall = [("column-teams", &worth.teams), ("column-duels", &worth.one_on_one)]
        .map(|(key, gain)| row(t!(words, key), gain));
    let holders = worth
        .creatures
        .iter()
        .take(NAMES)
        .map(|holder| row(row_name(words, pack, &holder.name), &holder.teams));
    let columns = |first| [first, "column-with", "column-without", "column-change"];
    let parts = [
        bullets(studies::worth_verdicts(words, pack, worth)),
        headed(words, &columns(""), overall.into_iter()),
        headed(words, &columns("column-gains-most"), holders),
        styled(DIM, studies::worth_method(words, worth)),
    ];
    parts.join("\n\n")
}

pub(super) fn growth(words: Words, pack: &Pack, growth: &Growth) -> String {
    let rows = |comparison: &Comparison| {
        let row = |(index, grown): (usize, &golpe_balance::Grown)| {
            let rivals = comparison
                .creatures
                .iter()
                .zip(&grown.against)
                .enumerate()
                .filter(|(other, _)| *other != index);
            let rivals = rivals.map(|(_, (rival, rate))| {
                format!("{} {}", row_name(words, pack, &rival.stage), words.percent(*rate, 0))
            });
            vec![
                if index == 0 { comparison.level.to_string() } else { String::new() },
                row_name(words, pack, &grown.stage),
                told::rate(words, grown.win_rate, grown.margin),
                rivals.collect::<Vec<_>>().join(", "),
                told::some(
                    words,
                    grown.moves.iter().map(|name| row_name(words, pack, name)),
                    usize::MAX,
                ),
            ]
        };
        comparison.creatures.iter().enumerate().map(row).collect::<Vec<_>>()
    };
    let table = headed(
        words,
        &["lab-level", "column-creature", "column-rate", "column-against", "moves"],
        growth.levels.iter().flat_map(rows),
    );
    [
        bullets(studies::growth_verdicts(words, pack, growth)),
        table,
        styled(DIM, t!(words, "growth-method")),
    ]
    .join("\n\n")
}

pub(super) fn tuning(words: Words, pack: &Pack, tuning: &Tuning) -> String {
    let ways = tuning.ways().zip(1..).map(|(one, number)| way(words, pack, one, number));
    let verdicts = bullets(told::tuning::verdicts(words, pack, tuning));
    let method = styled(DIM, told::tuning::method(words, tuning));
    [verdicts].into_iter().chain(ways).chain([method]).collect::<Vec<_>>().join("\n\n")
}

fn way(words: Words, pack: &Pack, way: &Way, number: usize) -> String {
    let edits = way
        .edits
        .iter()
        .take(ROWS)
        .map(|edit| told::diff::edit(words, pack, &edit.figure, Some(edit.old)).join(" "));
    let subjects: Vec<_> = way.creatures.iter().filter(|rate| rate.is_in_goal).collect();
    let rows = subjects.iter().take(NAMES).map(|rate| told::tuning::row(words, pack, rate).into());
    let lines = (edits.map(|edit| styled(BOLD, edit)))
        .chain(more(words, ROWS, way.edits.len()))
        .chain(told::tuning::notes(words, pack, way))
        .chain([headed(
            words,
            &["column-creature", "column-before", "column-after", "column-change", ""],
            rows,
        )])
        .chain(more(words, NAMES, subjects.len()));
    let body = lines.collect::<Vec<_>>().join("\n").replace('\n', "\n  ");
    format!("{}\n  {body}", told::tuning::heading(words, way, number))
}

pub(super) fn journey(words: Words, pack: &Pack, journey: &Journey) -> String {
    use told::journey::{even_level, mark, starters, trainer};
    let row = |stage: &Stage| {
        vec![
            trainer(stage),
            stage.level.to_string(),
            told::rate(words, stage.win_rate, stage.margin),
            bar(stage.win_rate, 10),
            words.percent(stage.chosen_rate, 0),
            even_level(words, stage.even_level),
            mark(words, stage),
        ]
    };
    let columns = [
        "column-trainer",
        "lab-level",
        "column-typical",
        "",
        "column-chosen",
        "column-even-level",
        "",
    ];
    let of_starters = |stage: &Stage| {
        let cells =
            stage.starters.iter().map(|starter| told::journey::with_starter(words, starter));
        [trainer(stage)].into_iter().chain(cells).collect()
    };
    let names: Vec<_> = starters(journey).map(|name| row_name(words, pack, name)).collect();
    let by_starter = if names.is_empty() {
        t!(words, "journey-no-starters")
    } else {
        let header = [t!(words, "column-trainer")].into_iter().chain(names).collect();
        format!(
            "{}\n{}",
            t!(words, "journey-by-starter"),
            table([header].into_iter().chain(journey.stages.iter().map(of_starters)))
        )
    };
    let parts = [
        bullets(told::journey::findings(words, pack, journey)),
        headed(words, &columns, journey.stages.iter().map(row)),
        by_starter,
        styled(DIM, told::journey::method(words, journey).join("\n")),
    ];
    parts.join("\n\n")
}
