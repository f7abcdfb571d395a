//! Balance reports as CSV, with the names that they have in JSON.

use golpe_balance::Report;
use golpe_text::table::{guard, write_csv};
use serde_json::Value;

/// A list of objects, a row each.
pub(super) fn rows(objects: &Value) -> String {
    let cell = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => guard(text).into_owned(),
        Value::Array(items) => {
            guard(&items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("|"))
                .into_owned()
        }
        other => other.to_string(),
    };
    let objects: Vec<_> =
        objects.as_array().into_iter().flatten().filter_map(Value::as_object).collect();
    let header = objects.first().map(|first| first.keys().cloned().collect());
    write_csv(
        header.into_iter().chain(objects.iter().map(|object| object.values().map(cell).collect())),
    )
}

/// Each row's win rate against each column.
pub(super) fn matrix(report: &Report) -> String {
    let names: Vec<_> =
        report.roster().entrants().iter().map(|it| guard(it.name()).into_owned()).collect();
    let row = |i: usize| {
        [names[i].clone()]
            .into_iter()
            .chain((0..names.len()).map(|j| report.rate(i, j).to_string()))
            .collect()
    };
    write_csv(
        [[&["creature".to_owned()][..], &names].concat()]
            .into_iter()
            .chain((0..names.len()).map(row)),
    )
}
