//! The abilities, items and conditions that are in play, each with what it does.

use golpe_battle::replay::{Held, Member, Scene};
use golpe_battle::{Pack, Side};

use super::battle::{held, type_name};
use crate::words::{Words, t};

/// Something that is in play.
pub struct Entry {
    /// What sort of thing it is: an ability, say.
    pub label: String,
    pub name: String,
    pub description: String,
}

/// The entries of the field and then of each side, under their headings. No group is empty.
pub fn groups(words: Words, scene: &Scene) -> Vec<(String, Vec<Entry>)> {
    let field = (t!(words, "the-field"), conditions(words, scene.pack(Side::A), &scene.field));
    let sides = Side::BOTH.map(|side| {
        let pack = scene.pack(side);
        let active = scene.active(side);
        let mut entries = belongings(words, pack, active);
        entries.extend(conditions(words, pack, &active.conditions));
        entries.extend(conditions(words, pack, &scene.side(side).conditions));
        (super::battle::creature(words, scene, scene.side(side).active), entries)
    });
    [field].into_iter().chain(sides).filter(|(_, entries)| !entries.is_empty()).collect()
}

/// A creature's ability and item, and its Tera if it has used that.
pub fn belongings(words: Words, pack: &Pack, member: &Member) -> Vec<Entry> {
    let described = |text: String| if text.is_empty() { t!(words, "no-effect") } else { text };
    let ability = member.shape.ability.map(|ability| Entry {
        label: t!(words, "field-ability"),
        name: words.name(ability.name()),
        description: described(words.effect(pack, ability)),
    });
    let item = member.item.map(|item| Entry {
        label: t!(words, "field-item"),
        name: words.name(item.name()),
        description: described(words.effect(pack, item)),
    });
    let tera = member.creature.tera_type().filter(|_| member.is_terastallized).map(|name| Entry {
        label: t!(words, "field-tera-type"),
        name: type_name(words, pack, name),
        description: t!(
            words,
            if member.types() == [name] { "tera-replaces" } else { "tera-keeps" }
        ),
    });
    [ability, item, tera].into_iter().flatten().collect()
}

fn conditions(words: Words, pack: &Pack, conditions: &[Held]) -> Vec<Entry> {
    let entry = |condition: &Held| {
        let row = condition.condition;
        let label = match row.group() {
            Some(group @ ("weather" | "terrain")) => group.to_owned(),
            _ => crate::codes::code(row.scope()),
        };
        Entry {
            label: t!(words, format!("scope-{label}")),
            name: held(words, condition),
            description: words.effect(pack, row),
        }
    };
    conditions.iter().map(entry).collect()
}
