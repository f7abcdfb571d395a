//! Balance reports as CSV, with the names that they have in JSON.

use golpe_balance::Report;
use golpe_text::table::{guard, write_csv};
use serde_json::Value;

/// A list of objects, a row each.
pub(super) fn rows(objects: &Value) -> String {
    let cell = |value: &Value| match value {
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        _ => guard(&text(value)).into_owned(),
    };
    let objects: Vec<_> =
        objects.as_array().into_iter().flatten().filter_map(Value::as_object).collect();
    let header = objects.first().map(|first| first.keys().cloned().collect());
    write_csv(
        header.into_iter().chain(objects.iter().map(|object| object.values().map(cell).collect())),
    )
}

/// A list has a bar between its names, and a slash between its objects, such as a creature's sets.
fn text(value: &Value) -> String {
    let joined = |parts: &mut dyn Iterator<Item = &Value>, separator| {
        parts.filter(|part| !part.is_null()).map(text).collect::<Vec<_>>().join(separator)
    };
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            joined(&mut items.iter(), if items.iter().any(Value::is_object) { " / " } else { "|" })
        }
        Value::Object(fields) => joined(&mut fields.values(), ", "),
        other => other.to_string(),
    }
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
