//! A roster's report.

use golpe_balance::{Caveat, Finding, Novelty, Report, Standing};
use golpe_battle::Rules;
use golpe_text::highest_first;

use super::{set, some};
use crate::words::{Words, t};

pub fn name(words: Words, report: &Report, entrant: usize) -> String {
    words.name(report.roster().entrants()[entrant].names())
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

/// Why a creature fares as it does against an opponent.
pub fn reason(words: Words, report: &Report, entrant: usize, against: usize) -> String {
    let matchup = report.matchup(entrant, against);
    let both = [entrant, against];
    let hit = |side: usize| {
        let user = name(words, report, both[side]);
        let Some(best) = matchup.best_hits[side] else {
            return t!(words, "reason-harmless", name = user);
        };
        let used =
            words.name(report.roster().entrants()[both[side]].creature().moves()[best.slot].name());
        t!(words, "reason-hit", name = user, used = used, share = words.percent(best.share, 0))
    };
    let order = match matchup.speeds[0].cmp(&matchup.speeds[1]) {
        std::cmp::Ordering::Equal => t!(words, "reason-tie"),
        order => {
            t!(words, "reason-faster", name = name(words, report, both[usize::from(order.is_lt())]))
        }
    };
    [hit(0), hit(1), order].join(" ")
}

pub fn method(words: Words, report: &Report) -> String {
    let roster = report.roster();
    let options = roster.options();
    let pack = roster.pack();
    let count = report.field().len();
    let duels = match (pack.rules(), pack.is_full()) {
        (Rules::Classic, _) => "roster-method-classic",
        (_, true) => "roster-method-full",
        _ => "roster-method",
    };
    let levels = roster.entrants().iter().map(|entrant| entrant.creature().level());
    let level = match (levels.clone().min(), levels.max()) {
        (Some(least), Some(most)) if least < most => format!("{least}-{most}"),
        (least, _) => least.unwrap_or(options.level).to_string(),
    };
    let is_by_level =
        pack.is_full() && options.sets.is_empty() && options.moves.is_by_level(options.level);
    let has_levels = || pack.species().iter().any(|species| species.lessons().len() > 0);
    let gap = report.equilibrium_gap();
    let sentences = [
        report.has_teams().then(|| {
            t!(words, "roster-method-teams", battles = roster.battles(), size = roster.team_size())
        }),
        Some(t!(words, duels, count = count, level = level, games = roster.games_a_pair())),
        options.precision.map(|precision| {
            t!(words, "roster-method-precision", points = words.short(100.0 * precision))
        }),
        is_by_level.then(|| {
            t!(
                words,
                if has_levels() { "roster-method-by-level" } else { "roster-method-no-levels" }
            )
        }),
        (gap > 0.0).then(|| t!(words, "equilibrium-estimated", rate = words.percent(0.5 + gap, 3))),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn findings(words: Words, report: &Report) -> Vec<String> {
    let about = |key: &str, standing: &Standing, other: String| {
        let is_of_duels = matches!(key, "finding-uncountered" | "finding-outclassed");
        let rate =
            words.percent(if is_of_duels { standing.win_rate } else { standing.main_rate() }, 1);
        let predicted = words.percent(standing.predicted, 0);
        let total = report.entrant(standing).stat_total();
        let moves = set(words, report.entrant(standing).creature());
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
        Finding::NotSimulated { moves: [lost, moves], standings, .. } => {
            let key = if report.roster().pack().is_full() {
                "finding-partial"
            } else {
                "finding-partial-core"
            };
            Some(t!(
                words,
                key,
                lost = lost,
                moves = moves,
                count = standings.len(),
                total = report.field().len()
            ))
        }
        Finding::Newcomers { standings: all, .. } => {
            let place = |standing: &&Standing| {
                t!(
                    words,
                    "newcomer",
                    name = name(words, report, standing.entrant),
                    rate = words.percent(standing.main_rate(), 0),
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
            if standing.main_rate() > standing.predicted {
                "finding-strong"
            } else {
                "finding-weak"
            },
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
    let outlier = of.is_outlier.then_some(if of.main_rate() > of.predicted {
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
    let trusted = |tell: &dyn Fn(&Standing) -> Option<String>| {
        of_focus(&|standing| {
            tell(standing).filter(|_| report.entrant(standing).caveats().is_empty())
        })
    };
    let moves = report.move_use();
    let mut mix: Vec<_> =
        report.field().iter().filter(|standing| standing.equilibrium > 0.0).collect();
    highest_first(&mut mix, |standing| standing.equilibrium);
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
        ("list-uncountered", trusted(&|standing| standing.is_uncountered.then(|| named(standing)))),
        (
            "list-outclassed",
            trusted(&|standing| {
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
    let roster = report.roster();
    let about = match (
        roster.pack().is_full(),
        roster.options().items || !roster.options().sets.is_empty(),
    ) {
        (false, _) => "left-out-about",
        (true, false) => "left-out-full",
        (true, true) => "left-out-full-items",
    };
    let left_out = (t!(words, "left-out"), t!(words, about, count = unsupported));
    lists.map(|(key, names)| (t!(words, key), some(words, names, most))).chain([left_out]).collect()
}
