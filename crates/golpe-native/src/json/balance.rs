//! Balance reports as JSON.

use golpe_app::lab::words::{chart as chart_words, roster as balance};
use golpe_app::words::Words;
use golpe_balance::{ChartReport, Gain, Growth, Report, Shift, Standing, Unjudged, Worth};
use golpe_battle::Creature;
use serde_json::{Value, json};

pub fn chart(chart: &ChartReport) -> Value {
    let name = |index: &usize| chart.types[*index].name.as_str();
    let details = chart.types.iter().map(|it| {
        json!({
            "name": it.name.as_str(), "attack": it.attack, "defense": it.defense, "equilibrium": it.weight,
            "least_weight": it.weight_range[0], "most_weight": it.weight_range[1], "never_loses": it.never_loses,
            "unresisted": it.is_unresisted, "outclassed_by": Value::from_iter(it.outclassed_by.iter().map(name)),
        })
    });
    let verdict = |judged: (&golpe_balance::TypeReport, _, _)| json!({ "name": judged.0.name.as_str(), "verdict": chart_words::strength_code(judged.1), "message": chart_words::verdict(Words::En, judged) });
    json!({
        "types": Value::from_iter(chart.types.iter().map(|it| it.name.as_str())),
        "chart": Value::from_iter(chart.types.iter().map(|it| it.against.clone())),
        "equilibrium": Value::from_iter(chart.types.iter().map(|it| (it.name.as_str(), it.weight))),
        "unique": chart.is_unique,
        "details": Value::from_iter(details),
        "verdicts": Value::from_iter(chart_words::verdicts(chart).into_iter().map(verdict)),
    })
}

pub fn roster(report: &Report) -> Value {
    let name = |index: &usize| report.roster().entrants()[*index].name();
    let set = |creature: &Creature| {
        json!({
            "moves": Value::from_iter(creature.moves().iter().map(|known| known.name().as_str())),
            "ability": creature.ability().map(|row| row.name().as_str()),
            "item": creature.item().map(|row| row.name().as_str()),
            "level": creature.level(),
        })
    };
    let creature = |standing: &Standing| {
        let entrant = report.entrant(standing);
        json!({
            "name": entrant.name(),
            "win_rate": standing.main_rate(),
            "equilibrium": standing.equilibrium,
            "rank": standing.rank,
            "margin": standing.main_margin(),
            "stat_total": entrant.stat_total(),
            "predicted": standing.predicted,
            "outlier": standing.is_outlier,
            "uncountered": standing.is_uncountered,
            "outclassed_by": standing.outclassed_by.as_ref().map(name),
            "moves": set(entrant.creature())["moves"],
            "best": Value::from_iter(standing.best.iter().map(name)),
            "worst": Value::from_iter(standing.worst.iter().map(name)),
            "caveats": balance::caveats(Words::En, report, standing),
            "one_on_one": standing.win_rate,
            "one_on_one_margin": standing.margin,
            "sets": Value::from_iter(entrant.creatures().map(set)),
        })
    };
    let moves = report.move_use();
    json!({
        "creatures": Value::from_iter(report.standings().iter().map(creature)),
        "equilibrium_gap": report.equilibrium_gap(),
        "findings": balance::findings(Words::En, report),
        "moves": { "always": moves.always, "never": moves.never, "unlearnt": moves.unlearnt },
    })
}

pub fn diff(shifts: &[Shift], unjudged: &[Unjudged]) -> Value {
    let shift = |it: &Shift| json!({ "name": it.name, "before": it.before, "after": it.after, "noise": it.noise, "real": it.is_real() });
    let difference =
        |one: &Unjudged| json!({ "table": one.table, "name": one.name, "part": one.part });
    json!({ "creatures": Value::from_iter(shifts.iter().map(shift)), "unjudged": Value::from_iter(unjudged.iter().map(difference)) })
}

/// A row for each creature that something was tried on.
pub fn holders(worth: &Worth) -> Value {
    let row = |name: &str, gain: &Gain| json!({ "name": name, "with": gain.with, "without": gain.without, "margin": gain.margin });
    worth.creatures.iter().map(|holder| row(&holder.name, &holder.teams)).collect()
}

/// A row for each creature at each level.
pub fn stages(growth: &Growth) -> Value {
    let all = growth
        .levels
        .iter()
        .flat_map(|comparison| comparison.creatures.iter().map(|grown| (comparison.level, grown)));
    all.map(|(level, grown)| {
        json!({ "level": level, "name": grown.name, "stage": grown.stage, "win_rate": grown.win_rate, "margin": grown.margin, "moves": grown.moves })
    })
    .collect()
}
