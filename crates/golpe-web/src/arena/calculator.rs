use golpe_app::arena::damage::Damage;
use golpe_app::arena::words::{battle, damage as told};
use golpe_app::failure::Result;
use golpe_app::words::{Words, t};
use golpe_battle::{Ability, Condition, Conditions, Item, Move, Pack, Rules, Side, Team, Type};
use maud::{Markup, html};

use super::{PackChoice, names, tabs, type_chip, type_chips};
use crate::page::Page;
use crate::page::form::Fields;
use crate::page::parts::{bar, failure};

/// Fields filled in with the pack's first and last creatures, so that the page is never empty.
pub(crate) fn example(choice: &PackChoice) -> Fields {
    let mut fields = Fields::default();
    fields.set("pack", &choice.gallery.pack);
    let species = choice.pack.species();
    if let Some((attacker, defender)) = species.first().zip(species.last()) {
        fields.set("attacker", attacker.name().as_str());
        fields.set("defender", defender.name().as_str());
        let team = Team::read(&choice.pack, attacker.name().as_str());
        let moves = team.iter().flat_map(|team| team.members()[0].moves());
        fields.set(
            "move",
            moves
                .max_by(|a, b| attacker.stab(a).total_cmp(&attacker.stab(b)))
                .map_or("", |first| first.name().as_str()),
        );
    }
    fields
}

/// The page, which `offers_rules` if its pack can be played by the core rules and by the full ones.
pub(crate) fn page(
    page: &Page,
    choice: &PackChoice,
    offers_rules: bool,
    fields: &Fields,
    answer: &Result<Damage>,
) -> Markup {
    let w = page.words;
    let title = t!(page.words, "calculator");
    let species = choice.species(w);
    let is_standard = choice.pack.rules() != Rules::Classic;
    let moves = names(
        w,
        "moves",
        choice.pack.moves().iter().filter(|listed| listed.is_supported()).map(Move::name),
    );
    let stages = || (-6..=6).rev().map(|stage: i8| (stage.to_string(), format!("{stage:+}")));
    let rules = if choice.pack.is_full() { "full" } else { "core" };
    page.around(&title, html! {
        (tabs(page, "/battles/damage", &choice.gallery.pack))
        .spread { h1 { (title) } (choice.picker(w, "/battles/damage", "")) }
        @if offers_rules {
            .pills role="group" aria-label=(t!(w, "rules")) {
                @for offered in ["full", "core"] {
                    a data-keeps="typed" href={ (fields.address_without("/battles/damage", "rules")) "rules=" (offered) } aria-current=[(offered == rules).then_some("true")] { (t!(w, format!("rules-{offered}"))) }
                }
            }
        }
        .cards {
            form.card.stack action="/battles/damage#answer" {
                input type="hidden" name="pack" value=(choice.gallery.pack);
                input type="hidden" name="rules" value=(rules);
                .fields {
                    (fields.pick("attacker", &t!(w, "attacker"), &species))
                    (fields.pick("move", &t!(w, "move"), &moves))
                    (fields.pick("defender", &t!(w, "defender"), &species))
                }
                (species.suggestions()) (moves.suggestions())
                @if choice.pack.is_full() { (full_rules(w, &choice.pack, fields)) }
                @if is_standard {
                    .fields.wide {
                        @for role in ["attacker", "defender"] {
                            .stack {
                                (fields.textarea(&format!("{role}_set"), &format!("{}: {}", t!(w, role), t!(w, "set-details")), "Level: 50\nEVs: 252 Atk\nJolly Nature"))
                                (fields.select(&format!("{role}_stage"), &t!(w, format!("{role}-stage")), "0", stages()))
                            }
                        }
                    }
                    (fields.checkbox("crit", &t!(w, "critical-hit")))
                    (fields.checkbox("burned", &t!(w, "attacker-burned")))
                }
                (fields.checkbox("any_move", &t!(w, "any-move")))
                div { button.primary { (t!(w, "calculate")) } }
            }
            section #answer .card.stack {
                @match answer {
                    Ok(damage) => (result(w, choice, &choice.pack, damage)),
                    Err(refusal) => (failure(w, refusal)),
                }
            }
        }
    })
}

/// The name of a screen's checkbox.
pub(crate) fn screen_field(screen: &Condition) -> String {
    format!("screen_{}", golpe_text::key(screen.name().as_str()))
}

fn full_rules(w: Words, pack: &Pack, fields: &Fields) -> Markup {
    let abilities = names(w, "abilities", pack.abilities().iter().map(Ability::name));
    let items = names(w, "items", pack.items().iter().map(Item::name));
    let types = names(w, "types", pack.types().iter().map(Type::name));
    let weathers =
        names(w, "weathers", Conditions::weathers(pack).into_iter().map(Condition::name));
    let terrains =
        names(w, "terrains", Conditions::terrains(pack).into_iter().map(Condition::name));
    html! {
        .fields.wide {
            @for role in ["attacker", "defender"] {
                .stack {
                    (fields.pick(&format!("{role}_ability"), &t!(w, format!("calculator-{role}-ability")), &abilities))
                    (fields.pick(&format!("{role}_item"), &t!(w, format!("calculator-{role}-item")), &items))
                    (fields.pick(&format!("{role}_tera_type"), &t!(w, format!("calculator-{role}-tera-type")), &types))
                    (fields.checkbox(&format!("{role}_tera"), &t!(w, format!("calculator-{role}-tera"))))
                }
            }
        }
        .fields {
            (fields.pick("weather", &t!(w, "calculator-weather"), &weathers))
            (fields.pick("terrain", &t!(w, "calculator-terrain"), &terrains))
        }
        @for screen in Conditions::screens(pack) {
            (fields.checkbox(&screen_field(screen), &t!(w, "calculator-screen", name = w.name(screen.name()))))
        }
        @for list in [&abilities, &items, &types, &weathers, &terrains] { (list.suggestions()) }
    }
}

fn result(w: Words, choice: &PackChoice, pack: &Pack, damage: &Damage) -> Markup {
    let portrait = |side: Side| {
        let form = damage.forecast.form(side);
        html! { div { (choice.gallery.picture(form)) .chips { (type_chips(w, pack, form)) } } }
    };
    let move_type = damage
        .forecast
        .move_type()
        .map_or(damage.forecast.used().type_name(), |row| row.name().as_str());
    let factors = told::factors(w, damage);
    html! {
        .lineup.facing { (portrait(Side::A)) (type_chip(w, pack, move_type)) (portrait(Side::B)) }
        h2 { (told::headline(w, damage)) }
        (bar(damage.shares()[1], "bad"))
        @for line in told::setting(w, damage) { p.dim { (line) } }
        @if let Some(effect) = told::effect(w, damage) { p { (effect) } }
        @if !factors.is_empty() { ul { @for factor in factors { li { (factor) } } } }
        @if let Some(sum) = told::sum(w, damage) { p { code { (sum) } } }
        @if let Some(rolls) = told::rolls(w, damage) { p.dim { (rolls) } }
        @for line in told::whole_use(w, damage) { p { (line) } }
        @for caveat in told::caveats(w, damage) { p.notice { (caveat) } }
        ul.meters {
            @for (uses, &chance) in (1..).zip(&damage.knockouts) {
                li { span { (t!(w, "knockout-in", uses = uses)) } (bar(chance, "accent")) b.figure { (w.percent(chance, 1)) } }
            }
        }
        @if damage.is_cut_short() { p.notice { (t!(w, "knockout-cut")) } }
        p.dim { (t!(w, "knockout-note")) }
        @if let Some(left_out) = told::abilities_left_out(w, damage) { p.notice { (left_out) } }
        @for warning in battle::warnings(w, &damage.warnings) { p.notice { (warning) } }
    }
}
