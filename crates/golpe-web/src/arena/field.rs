//! The stage of a battle: the two creatures, and the conditions around them.

use golpe_app::arena::words::battle;
use golpe_app::words::{Words, t};
use golpe_battle::replay::{Held, Scene, SideState};
use golpe_battle::{Condition, Rules, Side};
use maud::{Markup, html};

use super::{Gallery, type_chip};
use crate::page::emblem::Emblem;
use crate::page::parts::{bar, health};
use crate::page::stage;
use crate::page::stage::Fighter;

/// The looks that the styles have for each group. A condition takes the one that its name holds.
const LOOKS: [(&str, &[&str]); 2] = [
    ("weather", &["rain", "sun", "sand", "snow"]),
    ("terrain", &["electric", "grass", "mist", "psychic"]),
];

pub(crate) fn stage(w: Words, scene: &Scene, gallery: &Gallery) -> Markup {
    let looks = LOOKS.into_iter().filter_map(|(group, looks)| {
        let name = golpe_text::key(scene.field_condition(group)?.name().as_str());
        let look = looks.iter().find(|look| name.contains(**look)).unwrap_or(&"other");
        Some(format!(" {group} {group}-{look}"))
    });
    let scenery = format!("day{}", looks.collect::<String>());
    let tags = |class: &str, label: &str, conditions: &[Held]| {
        html! {
            div class={ "chips " (class) } {
                @if !conditions.is_empty() { span.unseen { (t!(w, label)) ": " } }
                @for held in conditions { span.tag { (battle::held(w, held)) } }
            }
        }
    };
    let ground = html! {
        @if scene.pack(Side::A).is_full() {
            .ground {
                (tags("own", "own-side", &scene.side(Side::A).conditions))
                (tags("whole", "the-field", &scene.field))
                (tags("foes", "foe-side", &scene.side(Side::B).conditions))
            }
        }
    };
    stage::stage(&scenery, Side::BOTH.map(|side| fighter(w, scene, side, gallery)), ground)
}

fn fighter(w: Words, scene: &Scene, side: Side, gallery: &Gallery) -> Fighter {
    let active = scene.active(side);
    let crown = active.creature.tera_type().filter(|_| active.is_terastallized).map(Emblem::of);
    let picture = html! {
        (gallery.picture(active.shape.form))
        @if let Some(emblem) = crown {
            svg.crown viewBox="0 0 48 36" aria-hidden="true" {
                path d="M8 34 2 10l12 8L24 2l10 16 12-8-6 24z" fill=(emblem.colour) {}
                path.facets d="M14 18 8 34m6-16 10 16 10-16 6 16M24 2v32" {}
            }
        }
    };
    let has = |wanted: fn(&Condition) -> bool| {
        scene.side(side).conditions.iter().any(|held| wanted(held.condition))
    };
    let surroundings = html! {
        .screen hidden[!has(|row| row.has_flag("screen"))] {}
        .hazards hidden[!has(|row| row.has_flag("hazard"))] {}
    };
    Fighter { plate: plate(w, scene, side), picture, surroundings, is_down: active.hp == 0 }
}

fn plate(w: Words, scene: &Scene, side: Side) -> Markup {
    let pack = scene.pack(side);
    let active = scene.active(side);
    let SideState { members, unseen, .. } = scene.side(side);
    let name = w.name(active.creature.name());
    // The name is beside it, so `Palafin-Hero` shows as `Hero`.
    let form = active.other_form().map(|form| w.name(form.name()));
    let form = form.as_deref().map(|form| form.strip_prefix(&format!("{name}-")).unwrap_or(form));
    let tera = active.is_terastallized.then(|| t!(w, "tera-tag"));
    let standing = members.iter().filter(|member| member.hp > 0).count() + unseen;
    html! {
        .spread {
            b.name.clip title=(name) { (name) }
            @if pack.rules() != Rules::Classic { small { (t!(w, "level-short", level = active.creature.level())) } }
        }
        (bar(active.health(), health(active.health())))
        .spread {
            small { (battle::hp_left(w, scene.side(side), active)) }
            .team role="img" aria-label=(t!(w, "standing", count = standing, size = members.len() + unseen)) {
                @for member in members { i.full[member.hp > 0] {} }
                @for _ in 0..*unseen { i.full {} }
            }
        }
        .chips {
            @for name in active.types() { (type_chip(w, pack, name)) }
            @if let Some(tera) = &tera { span.tag.tera { (tera) } }
            @if let Some(form) = form.filter(|&form| Some(form) != tera.as_deref()) { span.tag { (form) } }
            @for condition in battle::conditions(w, active) { span.tag.slip { (condition) } }
        }
        @if pack.is_full() {
            .belongings {
                @if let Some(ability) = active.shape.ability {
                    small.ability { span.unseen { (t!(w, "field-ability")) ": " } (w.name(ability.name())) }
                }
                @if let Some(item) = active.item {
                    small.item { span.unseen { (t!(w, "field-item")) ": " } (w.name(item.name())) }
                }
            }
        }
    }
}
