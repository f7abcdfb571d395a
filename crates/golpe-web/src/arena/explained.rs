//! What the abilities, items and conditions of a battle do.

use golpe_app::arena::words::in_play::Entry;
use golpe_app::arena::words::{battle, in_play};
use golpe_app::words::{Words, t};
use golpe_battle::replay::{Member, Scene, SideState};
use golpe_battle::{Pack, Side, Stat};
use maud::{Markup, html};

use super::{Gallery, type_chip};
use crate::page::parts::dialog;

/// A card with all that bears on the two creatures on the field.
pub(crate) fn in_play(w: Words, scene: &Scene) -> Markup {
    let sides =
        Side::BOTH.map(|side| [&scene.side(side).conditions, &scene.active(side).conditions]);
    let mut conditions = sides.into_iter().flatten().flatten().chain(&scene.field);
    let counts_turns = conditions.any(|held| held.turns_left.is_some());
    html! {
        section #in-play .card.stack {
            .spread {
                h2 { (t!(w, "in-play")) }
                button type="button" command="show-modal" commandfor="teams" data-key="i" { (t!(w, "both-teams")) }
            }
            .groups {
                @for (heading, group) in in_play::groups(w, scene) {
                    div { h3.label { (heading) } (entries(&group)) }
                }
            }
            @if counts_turns { p.dim { (t!(w, "in-play-turns")) } }
        }
    }
}

/// A sheet with every member of both teams, as far as they are known.
pub(crate) fn teams(w: Words, scene: &Scene, gallery: &Gallery) -> Markup {
    let content = html! {
        @for (side, key) in [(Side::A, "your-team"), (Side::B, "foe-team")] {
            h3.label { (t!(w, key)) }
            div { @for one in &scene.side(side).members { (member(w, scene.pack(side), scene.side(side), one, gallery)) } }
            @if scene.side(side).unseen > 0 { p.dim { (t!(w, "unseen-members", count = scene.side(side).unseen)) } }
        }
    };
    dialog(w, "teams", &t!(w, "both-teams"), content)
}

fn member(w: Words, pack: &Pack, side: &SideState, member: &Member, gallery: &Gallery) -> Markup {
    let creature = member.creature;
    let mut told = in_play::belongings(w, pack, member);
    told.extend(member.shape.moves.iter().map(|&known| {
        let mut facts = vec![battle::type_name(w, pack, known.type_name())];
        facts.extend(battle::move_facts(w, pack, known, known.category()));
        Entry {
            label: facts.join(" · "),
            name: w.name(known.name()),
            description: w.effect(pack, known),
        }
    }));
    let stats =
        [Stat::Attack, Stat::Defense, Stat::SpAttack, Stat::SpDefense, Stat::Speed].map(|stat| {
            format!("{} {}", t!(w, format!("stat-{}", stat.code())), creature.stat(stat))
                .replace(' ', "\u{a0}")
        });
    html! {
        details.member.down[member.hp == 0] {
            summary {
                span.face aria-hidden="true" { (gallery.picture(member.shape.form)) }
                span {
                    (w.name(creature.name())) " "
                    small { @if member.hp == 0 { (t!(w, "fainted")) } @else { (battle::hp_left(w, side, member)) } }
                    span.chips {
                        @for name in member.types() { (type_chip(w, pack, name)) }
                        @if let Some(status) = member.status { span.tag.slip { (battle::status(w, status)) } }
                        @if let Some(name) = creature.tera_type() { span.tag { (t!(w, "tera-ready", name = battle::type_name(w, pack, name))) } }
                    }
                }
            }
            p.dim {
                (t!(w, "level-short", level = creature.level()))
                @if member.other_form().is_none() && !side.has_secrets { " · " (stats.join(" · ")) }
            }
            (entries(&told))
        }
    }
}

fn entries(entries: &[Entry]) -> Markup {
    html! {
        dl.entries {
            @for Entry { label, name, description } in entries {
                dt { b { (name) } " " small.dim { (label) } }
                dd { (description) }
            }
        }
    }
}
