//! The form in which a route is corrected, with a row of fields for each fight.

use std::collections::BTreeSet;

use golpe_app::failure::{Place, Result};
use golpe_app::lab::recipe::Question;
use golpe_app::lab::{goals, route};
use golpe_app::words::{Words, t};
use golpe_balance::{Fight, Heal};
use golpe_battle::{Encounter, Pack, Trainer};
use golpe_text::{highest_first, table};
use maud::{Markup, html};

use super::forms::list;
use crate::page::form::Fields;
use crate::page::parts::scrolling;

/// The form reads no more rows than a route may have, and one to add.
const MOST_ROWS: usize = 2001;

fn name(row: usize, column: &str) -> String {
    format!("{column}-{row}")
}

fn row_count(fields: &Fields) -> usize {
    fields.number("rows", 0).unwrap_or(0).min(MOST_ROWS)
}

/// The fields with these fights in the place of any others, and an empty row after them.
pub(super) fn filled(mut fields: Fields, fights: &[Fight]) -> Fields {
    for (row, fight) in fights.iter().chain([&Fight::default()]).enumerate() {
        fields.set(&name(row, "order"), (row + 1).to_string());
        fields.set(&name(row, "drop"), "");
        for (column, cell) in route::columns().into_iter().zip(route::cells(fight)) {
            let items: Vec<_> = table::items(&cell).collect();
            let is_plain_list =
                column != "trainer" && items.iter().all(|item| !item.contains([',', ';']));
            fields.set(
                &name(row, column),
                if is_plain_list { items.join(", ") } else { cell.clone() },
            );
        }
    }
    fields.set("rows", (fights.len() + 1).to_string());
    fields
}

/// The fields with the route and the remedies of an earlier run.
pub(super) fn refilled(mut fields: Fields, fights: &[Fight], heals: &[Heal]) -> Fields {
    fields.set("heals", heals.iter().map(goals::heal_text).collect::<Vec<_>>().join(", "));
    filled(fields, fights)
}

/// The fights that the rows give, in the order of their numbers.
pub(super) fn fights(fields: &Fields) -> Result<Vec<Fight>> {
    let mut rows = Vec::new();
    for row in 0..row_count(fields) {
        let cells = route::columns().map(|column| fields.get(&name(row, column)));
        if cells.iter().any(|cell| !cell.trim().is_empty()) {
            let here = |failure: golpe_app::failure::Failure| failure.at(Place::Fight(row + 1));
            let own_number = (row + 1) as f64;
            let number =
                fields.optional_decimal(&name(row, "order")).map_err(here)?.unwrap_or(own_number);
            // A row that is given another's number takes that place, whichever way it moves.
            let rank = number + 1e-6 * (number - own_number);
            rows.push((
                rank,
                route::of_cells(cells).map_err(here)?,
                fields.has(&name(row, "drop")),
            ));
        }
    }
    highest_first(&mut rows, |(rank, ..)| -rank);
    Ok(route::without_dropped(rows.into_iter().map(|(_, fight, is_dropped)| (fight, is_dropped))))
}

pub(super) fn question(fields: &Fields) -> Result<Question> {
    let heals =
        list(fields.get("heals")).iter().map(|text| goals::heal(text)).collect::<Result<_>>()?;
    Ok(Question::Journey { fights: fights(fields)?, heals })
}

pub(super) fn form(w: Words, pack: &Pack, fields: &Fields) -> Markup {
    let columns = [&["order"][..], &route::columns()].concat();
    let label = |column: &str, row: usize| {
        format!("{}, {}", t!(w, format!("route-{column}")), t!(w, "place-fight", number = row + 1))
    };
    let rows = html! {
        table.plain.route {
            thead { tr { @for column in columns.iter().chain(&["drop"]) { th scope="col" { (t!(w, format!("route-{column}"))) } } } }
            tbody {
                @for row in 0..row_count(fields) {
                    tr {
                        @for column in &columns {
                            td class=(column) {
                                input name=(name(row, column)) value=(fields.get(&name(row, column))) aria-label=(label(column, row))
                                    list=[(*column == "trainer").then_some("trainers")] autocomplete="off";
                            }
                        }
                        td { label.check { input type="checkbox" name=(name(row, "drop")) checked[fields.has(&name(row, "drop"))] aria-label=(label("drop", row)); } }
                    }
                }
            }
        }
    };
    let known = |name: fn(&Encounter) -> &str| {
        Vec::from_iter(pack.encounters().iter().map(name).collect::<BTreeSet<_>>()).join(", ")
    };
    html! {
        input type="hidden" name="rows" value=(row_count(fields));
        p.dim { (t!(w, "route-help")) }
        (scrolling(&t!(w, "journey-fights"), rows))
        datalist #trainers { @for name in pack.trainers().iter().map(Trainer::name) { option value=(name) {} } }
        div { button name="redo" value="tidy" { (t!(w, "route-tidy")) } }
        details {
            summary { (t!(w, "route-names")) }
            p { (t!(w, "route-known-places", names = known(Encounter::place))) }
            p { (t!(w, "route-known-methods", names = known(Encounter::method))) }
        }
        (fields.input("heals", &t!(w, "route-heals"), "text"))
    }
}

/// The forms that put another route in the editor.
pub(super) fn others(w: Words, pack: &str, fields: &Fields) -> Markup {
    let about = html! { input type="hidden" name="pack" value=(pack); input type="hidden" name="ask" value="journey"; };
    html! {
        details.card open[fields.has("only") || fields.has("table")] {
            summary { (t!(w, "route-other")) }
            .stack {
                form.fields.wide method="get" action="/lab" {
                    (about) (fields.input("only", &t!(w, "route-only"), "text"))
                    div { button { (t!(w, "route-draft")) } }
                }
                form.stack method="post" action="/lab" {
                    (about) (fields.textarea("table", &t!(w, "route-paste"), &route::columns().join(",")))
                    div { button name="redo" value="paste" { (t!(w, "route-load")) } }
                }
            }
        }
    }
}
