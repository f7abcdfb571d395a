//! Balance reports as JSON.

use golpe_app::lab::words as balance;
use golpe_app::words::Words;
use golpe_balance::{ChartReport, Report, Shift, Standing};
use serde_json::{Value, json};

pub(crate) fn chart(chart: &ChartReport) -> Value {
    let name = |index: &usize| chart.types[*index].name.as_str();
    let details = chart.types.iter().map(|it| {
        json!({
            "name": it.name.as_str(), "attack": it.attack, "defense": it.defense, "equilibrium": it.weight,
            "least_weight": it.weight_range[0], "most_weight": it.weight_range[1], "never_loses": it.never_loses,
            "unresisted": it.is_unresisted, "outclassed_by": Value::from_iter(it.outclassed_by.iter().map(name)),
        })
    });
    json!({
        "types": Value::from_iter(chart.types.iter().map(|it| it.name.as_str())),
        "chart": Value::from_iter(chart.types.iter().map(|it| it.against.clone())),
        "equilibrium": Value::from_iter(chart.types.iter().map(|it| (it.name.as_str(), it.weight))),
        "unique": chart.is_unique,
        "details": Value::from_iter(details),
    })
}

pub(crate) fn roster(report: &Report) -> Value {
    let name = |index: &usize| report.roster().entrants()[*index].name();
    let creature = |it: &Standing| {
        let entrant = report.entrant(it);
        json!({
            "name": entrant.name(), "win_rate": it.win_rate, "equilibrium": it.equilibrium, "rank": it.rank,
            "margin": it.margin, "stat_total": entrant.stat_total(), "predicted": it.predicted, "outlier": it.is_outlier,
            "uncountered": it.is_uncountered, "outclassed_by": it.outclassed_by.as_ref().map(name),
            "moves": Value::from_iter(entrant.creature().moves().iter().map(|it| it.name().as_str())),
            "best": Value::from_iter(it.best.iter().map(name)), "worst": Value::from_iter(it.worst.iter().map(name)),
            "caveats": balance::caveats(Words::En, report, it),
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

pub(crate) fn diff(shifts: &[Shift]) -> Value {
    let shift = |it: &Shift| json!({ "name": it.name, "before": it.before, "after": it.after, "noise": it.noise, "real": it.is_real() });
    json!({ "creatures": Value::from_iter(shifts.iter().map(shift)) })
}
