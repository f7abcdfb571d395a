//! A type chart's report.

use golpe_balance::{ChartReport, Strength, TypeReport};

use super::some;
use crate::words::{Words, t};

/// Each type that is new, with how it compares with those that are not. A type is new if `gen9` lacks it,
/// in a chart that has most of `gen9`'s. In any other chart each type is compared with all the rest, and
/// only those that stand out are given.
pub fn verdicts(chart: &ChartReport) -> Vec<(&TypeReport, Strength, usize)> {
    let stock = golpe_packs::gen9();
    let is_stock = |row: &&TypeReport| {
        [row.name.as_str()]
            .into_iter()
            .chain(row.name.aliases())
            .any(|name| stock.get_type(name).is_some())
    };
    let (known, new): (Vec<_>, Vec<_>) = chart.types.iter().partition(is_stock);
    if 2 * known.len() > stock.types().len() {
        return new
            .into_iter()
            .map(|row| (row, row.strength_among(known.iter().copied()), known.len()))
            .collect();
    }
    let among_the_rest = |row| {
        (
            row,
            TypeReport::strength_among(row, chart.types.iter().filter(|other| *other != row)),
            chart.types.len() - 1,
        )
    };
    chart
        .types
        .iter()
        .map(among_the_rest)
        .filter(|(_, strength, _)| !matches!(strength, Strength::Fair { .. }))
        .collect()
}

pub fn strength_code(strength: Strength) -> &'static str {
    match strength {
        Strength::TooStrong => "too_strong",
        Strength::TooWeak => "too_weak",
        _ => "fair",
    }
}

pub fn verdict(words: Words, (row, strength, others): (&TypeReport, Strength, usize)) -> String {
    let above = if let Strength::Fair { above, .. } = strength { above } else { 0 };
    let [deals, takes] = [row.attack, row.defense].map(|mean| words.decimal(mean, 2));
    let key = format!("chart-{}", strength_code(strength));
    t!(
        words,
        key,
        name = words.name(&row.name),
        deals = deals,
        takes = takes,
        above = above,
        others = others
    )
}

pub fn findings(words: Words, chart: &ChartReport) -> Vec<String> {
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
    let verdicts = verdicts(chart).into_iter().map(|judged| verdict(words, judged));
    verdicts
        .chain(flaws.into_iter().flatten())
        .chain(outclassed)
        .chain(game.into_iter().flatten())
        .collect()
}

/// A type's weight in the equilibrium, or its range.
pub fn weight(words: Words, of: &TypeReport) -> String {
    match of.weight_range.map(|weight| words.percent(weight, 1)) {
        [least, most] if least == most => least,
        [least, most] => format!("{least} - {most}"),
    }
}
