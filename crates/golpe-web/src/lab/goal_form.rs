//! The form that says what to tune for, and what may change.

use golpe_app::codes::code;
use golpe_app::failure::{AppFault, Result};
use golpe_app::lab::goals;
use golpe_app::words::{Words, t};
use golpe_balance::{Changeable, TuneOptions};
use golpe_battle::{Pack, Species};
use maud::{Markup, html};

use super::forms::list;
use crate::arena::names;
use crate::page::form::Fields;

const KINDS: [Changeable; 5] = [
    Changeable::Stats,
    Changeable::Moves,
    Changeable::Learnsets,
    Changeable::Chart,
    Changeable::Level,
];
const USUAL_BAND: &str = "45-55";

fn field_of(kind: Changeable) -> String {
    format!("change-{}", code(kind))
}

pub(super) fn form(w: Words, pack: &Pack, fields: &Fields) -> Markup {
    let species = names(w, "species", pack.species().iter().map(Species::name));
    let mut fields = fields.clone();
    if !fields.has("sent") {
        fields.set(&field_of(Changeable::Stats), "on");
    }
    let hinted = |name: &str, hint: &str| {
        html! { label { (t!(w, format!("tune-{name}"))) input name=(name) value=(fields.get(name)) placeholder=(hint); } }
    };
    html! {
        input type="hidden" name="sent" value="1";
        fieldset.stack {
            legend { (t!(w, "tune-goals")) }
            .fields.wide { (hinted("even", "")) (hinted("within", &w.short(goals::USUAL_WITHIN))) }
            .fields.wide { (fields.pick("target", &t!(w, "tune-target"), &species)) (hinted("target-band", USUAL_BAND)) }
            .fields.wide { (hinted("all", "")) }
            (fields.checkbox("teams", &t!(w, "tune-teams")))
            (species.suggestions())
        }
        fieldset.stack {
            legend { (t!(w, "tune-changes")) }
            .row { @for kind in KINDS { (fields.checkbox(&field_of(kind), &t!(w, format!("tune-{}", code(kind))))) } }
            (fields.checkbox("keep-total", &t!(w, "tune-keep-total")))
            .fields.wide { (hinted("locks", "")) }
            .fields { @for name in ["limit", "max_edits", "seconds"] { (fields.input(name, &t!(w, format!("tune-{name}")), "number")) } }
        }
    }
}

pub(super) fn options(fields: &Fields) -> Result<TuneOptions> {
    let mut options = TuneOptions::default();
    if fields.has("even") {
        options
            .goals
            .push(goals::even(list(fields.get("even")), fields.optional_decimal("within")?));
    }
    if fields.has("target") {
        options
            .goals
            .push(goals::target(fields.get("target"), fields.or("target-band", USUAL_BAND))?);
    }
    if fields.has("all") {
        options.goals.push(goals::all(fields.get("all"))?);
    }
    options.changes = KINDS.into_iter().filter(|kind| fields.has(&field_of(*kind))).collect();
    if options.changes.is_empty() {
        return Err(AppFault::NothingTicked.into());
    }
    options.keep_total = fields.has("keep-total");
    options.locks = list(fields.get("locks"));
    options.most_change = fields.optional_decimal("limit")?.map(|percent| percent / 100.0);
    options.most_edits = fields.optional_number("max_edits")?;
    Ok(options)
}
