//! Balance reports, told.

use golpe_balance::{Caveat, ChartReport, Finding, Novelty, Report, Shift, Standing, TypeReport};

use crate::words::{Words, t};

/// The first few of some names, and how many more there are.
pub fn some(words: Words, names: impl IntoIterator<Item = String>, most: usize) -> String {
    let names: Vec<_> = names.into_iter().collect();
    let shown = golpe_text::printable(&names[..names.len().min(most)].join(", ")).into_owned();
    if names.len() > most {
        t!(words, "and-more", names = shown, count = names.len() - most)
    } else {
        shown
    }
}

pub fn name(words: Words, report: &Report, entrant: usize) -> String {
    words.name(report.roster().entrants()[entrant].creature().name())
}

/// Opponents, each with the win rate against it.
pub fn matchups(words: Words, report: &Report, of: &Standing, opponents: &[usize]) -> String {
    let matchup = |&opponent: &usize| {
        format!(
            "{} {}",
            name(words, report, opponent),
            words.percent(report.rate(of.entrant, opponent), 0)
        )
    };
    opponents.iter().map(matchup).collect::<Vec<_>>().join(", ")
}

pub fn moveset(words: Words, report: &Report, of: &Standing) -> String {
    some(
        words,
        report.entrant(of).creature().moves().iter().map(|known| words.name(known.name())),
        usize::MAX,
    )
}

pub fn method(words: Words, report: &Report) -> String {
    let options = report.roster().options();
    let count = report.field().len();
    let key = if report.roster().pack().rules() == golpe_battle::Rules::Classic {
        "roster-method-classic"
    } else {
        "roster-method"
    };
    let method = t!(
        words,
        key,
        count = count,
        level = options.level,
        games = options.games.next_multiple_of(2)
    );
    match report.equilibrium_gap() {
        0.0 => method,
        gap => format!(
            "{method} {}",
            t!(words, "equilibrium-estimated", rate = words.percent(0.5 + gap, 3))
        ),
    }
}

pub fn findings(words: Words, report: &Report) -> Vec<String> {
    let about = |key: &str, standing: &Standing, other: String| {
        let rate = words.percent(standing.win_rate, 1);
        let predicted = words.percent(standing.predicted, 0);
        let total = report.entrant(standing).stat_total();
        let moves = moveset(words, report, standing);
        t!(
            words,
            key,
            name = name(words, report, standing.entrant),
            rate = rate,
            predicted = predicted,
            total = total,
            moves = moves,
            other = other
        )
    };
    let tell = |finding: Finding| match finding {
        Finding::Struggling { standings, .. } => Some(t!(
            words,
            "finding-struggling",
            count = standings.len(),
            total = report.field().len()
        )),
        Finding::Newcomers { standings: all, .. } => {
            let place = |standing: &&Standing| {
                t!(
                    words,
                    "newcomer",
                    name = name(words, report, standing.entrant),
                    rate = words.percent(standing.win_rate, 0),
                    rank = standing.rank
                )
            };
            Some(t!(
                words,
                "finding-newcomers",
                count = report.field().len(),
                names = some(words, all.iter().map(place), 8)
            ))
        }
        Finding::UnresistedTypes { names: types, .. } => Some(t!(
            words,
            "finding-unresisted",
            names = types.join(&format!(" {} ", t!(words, "or")))
        )),
        Finding::Uncountered { standing, .. } => Some(about(
            "finding-uncountered",
            standing,
            matchups(words, report, standing, &standing.worst[..1]),
        )),
        Finding::Outlier { standing, .. } => Some(about(
            if standing.win_rate > standing.predicted { "finding-strong" } else { "finding-weak" },
            standing,
            String::new(),
        )),
        Finding::Outclassed { standing, .. } => Some(about(
            "finding-outclassed",
            standing,
            name(words, report, standing.outclassed_by?),
        )),
        Finding::NoOwnAttack { standings: all, .. } => Some(t!(
            words,
            "finding-unarmed",
            names =
                some(words, all.iter().map(|standing| name(words, report, standing.entrant)), 8)
        )),
        Finding::Unlearnt { names: moves, .. } => {
            Some(t!(words, "finding-unlearnt", names = some(words, moves, 8)))
        }
        _ => None,
    };
    let told: Vec<_> = report.findings().into_iter().filter_map(tell).collect();
    if told.is_empty() { vec![t!(words, "finding-none")] } else { told }
}

pub fn caveats(words: Words, report: &Report, of: &Standing) -> Vec<String> {
    let tell = |caveat: &Caveat| match caveat {
        Caveat::Approximate { name, .. } => Some(t!(words, "caveat-approximate", name = name)),
        Caveat::LostAttack { name, .. } => Some(t!(words, "caveat-lost", name = name)),
        Caveat::Ability { name, .. } => Some(t!(words, "caveat-ability", name = name)),
        _ => None,
    };
    report.entrant(of).caveats().iter().filter_map(tell).collect()
}

/// What a creature's row says of it besides its figures.
pub fn notes(words: Words, report: &Report, of: &Standing) -> Vec<String> {
    let novelty = match report.entrant(of).novelty() {
        Novelty::Own | Novelty::New => Some("note-new"),
        Novelty::Changed => Some("note-changed"),
        Novelty::OtherMoves => Some("note-moves"),
        _ => None,
    };
    let outlier = of.is_outlier.then_some(if of.win_rate > of.predicted {
        "note-strong"
    } else {
        "note-weak"
    });
    novelty
        .into_iter()
        .chain(outlier)
        .map(|key| t!(words, key))
        .chain(caveats(words, report, of))
        .collect()
}

/// The lists under a ranking, each with its heading, and with at most `most` names.
pub fn lists(words: Words, report: &Report, most: usize) -> Vec<(String, String)> {
    let named = |standing: &Standing| name(words, report, standing.entrant);
    let of_focus = |tell: &dyn Fn(&Standing) -> Option<String>| {
        report.standings().iter().filter_map(tell).collect::<Vec<_>>()
    };
    let (mut mix, moves): (Vec<_>, _) = (
        report.field().iter().filter(|standing| standing.equilibrium > 0.0).collect(),
        report.move_use(),
    );
    mix.sort_by(|a, b| b.equilibrium.total_cmp(&a.equilibrium));
    let marked = |standing: &Standing| {
        Some(caveats(words, report, standing))
            .filter(|all| !all.is_empty())
            .map(|all| format!("{} ({})", named(standing), all.join("; ")))
    };
    let lists = [
        (
            "list-equilibrium",
            mix.iter()
                .map(|standing| {
                    format!("{} {}", named(standing), words.percent(standing.equilibrium, 1))
                })
                .collect(),
        ),
        (
            "list-uncountered",
            of_focus(&|standing| standing.is_uncountered.then(|| named(standing))),
        ),
        (
            "list-outclassed",
            of_focus(&|standing| {
                Some(format!(
                    "{} < {}",
                    named(standing),
                    name(words, report, standing.outclassed_by?)
                ))
            }),
        ),
        (
            "list-unarmed",
            of_focus(&|standing| {
                (!report.entrant(standing).has_own_attack()).then(|| named(standing))
            }),
        ),
        ("list-always", moves.always),
        ("list-never", moves.never),
        ("list-unlearnt", moves.unlearnt),
        ("list-marked", of_focus(&marked)),
    ];
    let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
    let unsupported =
        report.roster().pack().moves().iter().filter(|listed| !listed.is_supported()).count();
    let left_out = (t!(words, "left-out"), t!(words, "left-out-about", count = unsupported));
    lists.map(|(key, names)| (t!(words, key), some(words, names, most))).chain([left_out]).collect()
}

pub fn chart_findings(words: Words, chart: &ChartReport) -> Vec<String> {
    let of = |key: &str, applies: fn(&TypeReport) -> bool| {
        let names: Vec<_> = chart
            .types
            .iter()
            .filter(|row| applies(row))
            .map(|row| words.name(&row.name))
            .collect();
        (!names.is_empty()).then(|| t!(words, key, names = names.join(", ")))
    };
    let outclassed = chart.types.iter().filter(|row| !row.outclassed_by.is_empty()).map(|row| {
        let others =
            some(words, row.outclassed_by.iter().map(|&by| words.name(&chart.types[by].name)), 5);
        t!(words, "chart-outclassed", name = words.name(&row.name), other = others)
    });
    let flaws = [
        of("chart-never-loses", |row| row.never_loses),
        of("chart-unresisted", |row| row.is_unresisted),
    ];
    let game = [
        of("chart-unplayed", |row| row.weight_range[1] == 0.0),
        Some(t!(words, if chart.is_unique { "chart-unique" } else { "chart-not-unique" })),
    ];
    flaws.into_iter().flatten().chain(outclassed).chain(game.into_iter().flatten()).collect()
}

/// A type's weight in the equilibrium, or its range.
pub fn weight(words: Words, of: &TypeReport) -> String {
    match of.weight_range.map(|weight| words.percent(weight, 1)) {
        [least, most] if least == most => least,
        [least, most] => format!("{least} - {most}"),
    }
}

pub fn diff_summary(words: Words, shifts: &[Shift]) -> String {
    t!(
        words,
        "diff-summary",
        count = shifts.iter().filter(|shift| shift.is_real()).count(),
        total = shifts.len()
    )
}

/// A shift's rate before, its rate after, its change and its verdict.
pub fn shift(words: Words, shift: &Shift) -> [String; 4] {
    let [before, after] = [shift.before, shift.after]
        .map(|rate| rate.map(|share| words.percent(share, 1)).unwrap_or_default());
    let verdict = match (shift.before, shift.after) {
        (None, _) => "shift-added",
        (_, None) => "shift-removed",
        _ if shift.is_real() => "shift-real",
        _ if shift.change() == 0.0 => "shift-same",
        _ => "shift-noise",
    };
    [before, after, words.points(shift.change()), t!(words, verdict)]
}
