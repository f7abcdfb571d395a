//! A pack as files.

mod story;
mod table;

use std::collections::BTreeSet;

use golpe_battle::{Ability, Condition, Item, Learning, Move, Pack, Rules, Species};
use golpe_text::table::write_csv;
use table::{Table, list, optional, text, word};

use crate::Files;
use crate::settings::{self, Settings};
use crate::sheets::{EFFECT, FLAGS, creatures, details, moves, rules};

/// A pack as the files of its folder, which [`read`](crate::read) turns back into the same pack.
///
/// A pack that [is full](Pack::is_full) is written in format 2. Any other is written in format 1, and
/// so without what only the full rules use.
///
/// Pictures are named, but are not among the files.
pub fn write(pack: &Pack) -> Files {
    let mut files = Files::new(pack.name());
    files.add(settings::FILE, Settings::of(pack).write());
    files.add("types.csv", chart(pack));
    if !pack.moves().is_empty() {
        files.add("moves.csv", move_table(pack));
    }
    if !pack.species().is_empty() {
        files.add("creatures.csv", creature_table(pack));
    }
    if pack.is_full() {
        files.add("abilities.csv", ability_table(pack));
        files.add("items.csv", item_table(pack));
        files.add("conditions.csv", condition_table(pack));
        if !pack.trainers().is_empty() {
            files.add("trainers.csv", story::trainer_table(pack));
        }
        if !pack.encounters().is_empty() {
            files.add("encounters.csv", story::encounter_table(pack));
        }
    }
    files
}

fn chart(pack: &Pack) -> String {
    let names = || pack.types().iter().map(|it| it.name().as_str());
    let row = |first: &str, rest: Vec<String>| [vec![text(first)], rest].concat();
    let cells = |attacking| {
        let multipliers = names().flat_map(|defending| pack.effectiveness(attacking, &[defending]));
        row(attacking, multipliers.map(|multiplier| multiplier.to_string()).collect())
    };
    let header = row("attacking \\ defending", names().map(text).collect());
    write_csv([header].into_iter().chain(names().map(cells)))
}

fn move_table(pack: &Pack) -> String {
    let mut table = Table::named(pack.moves(), Move::name);
    table.add(moves::TYPE, |it| text(it.type_name()));
    table.add(moves::POWER, |it| it.power().to_string());
    table.add(moves::PP, |it| it.pp().to_string());
    if pack.rules() != Rules::Classic {
        table.add(moves::CATEGORY, |it| word(&moves::CATEGORIES, it.category()));
        // With the sign, a pack whose only accuracy is 1 does not read as fractions.
        let sign = |accuracy| if accuracy == 1 { "%" } else { "" };
        table.add(moves::ACCURACY, |it| {
            optional(it.accuracy().map(|it| format!("{it}{}", sign(it))))
        });
        table.add(moves::PRIORITY, |it| it.priority().to_string());
        if pack.is_full() {
            table.add(moves::TARGET, |it| {
                optional(it.target().map(|target| word(&moves::TARGETS, target)))
            });
            table.add(FLAGS, |it| list(it.flags()));
        }
        table.add(EFFECT, |it| text(it.effect()));
    }
    table.finish(Move::name)
}

fn creature_table(pack: &Pack) -> String {
    let mut table = Table::named(pack.species(), Species::name);
    table.add(creatures::TYPE_1, |it| text(&it.types()[0]));
    table.add(creatures::TYPE_2, |it| optional(it.types().get(1).map(|name| text(name))));
    table.add(creatures::STATS[0], |it| it.hp().to_string());
    for (index, column) in creatures::STATS.into_iter().enumerate().skip(1) {
        table.add_if_used(column.name(), |it| optional(it.base_stats().map(|stats| stats[index])));
    }
    table.add(creatures::MOVES, |it| list(&listed_moves(it, pack.is_full())));
    table.add_if_used(creatures::MOVESET.name(), |it| list(&Vec::from_iter(it.moveset())));
    table.add_if_used(creatures::FIXED_HP.name(), |it| optional(it.fixed_hp()));
    table.add_if_used(creatures::FORM_OF.name(), |it| optional(it.form_of().map(text)));
    table.add_if_used(creatures::EVOLVES_INTO.name(), |it| list(it.evolutions()));
    table.add_if_used(creatures::ABILITIES.name(), |it| list(it.abilities()));
    table.add_if_used(creatures::TAGS.name(), |it| list(it.tags()));
    table.add_if_used(creatures::PICTURE.name(), |it| optional(it.picture().map(text)));
    if pack.is_full() {
        table.add(details::WEIGHT, |it| optional(it.weight().map(details::kilograms)));
        table.add(details::GENDER, |it| {
            optional(it.gender().map(|gender| word(&details::GENDERS, Some(gender))))
        });
        table.add(details::FORM_ITEM, |it| optional(it.form_item().map(text)));
        table.add(EFFECT, |it| text(it.effect()));
        table.add_if_used(details::EVOLVES_AT.name(), |species| list(species.evolution_terms()));
        table.add_if_used(details::LEVEL_MOVES.name(), level_moves);
        for (way, column) in details::TAUGHT {
            table.add_if_used(column.name(), |species| {
                list(&Vec::from_iter(
                    species.lessons().filter(|lesson| lesson.0 == way).map(|(_, name)| name),
                ))
            });
        }
    }
    table.finish(Species::name)
}

/// What a species' `moves` must list: only what its other columns do not, if that keeps the order of
/// its learnset, which breaks ties among default moves.
fn listed_moves(species: &Species, has_lesson_columns: bool) -> Vec<&str> {
    let mut taught = BTreeSet::new();
    let lessons = species.lessons().filter(|_| has_lesson_columns);
    let last: Vec<_> = lessons.map(|(_, name)| name).filter(|name| taught.insert(*name)).collect();
    let learnset: Vec<_> = species.learnset().collect();
    learnset.strip_suffix(&last[..]).unwrap_or(&learnset).to_vec()
}

fn level_moves(species: &Species) -> String {
    let lessons = species.lessons().filter_map(|(way, name)| match way {
        Learning::Level(level) => Some(format!("{level} {name}")),
        _ => None,
    });
    list(&Vec::from_iter(lessons))
}

fn ability_table(pack: &Pack) -> String {
    let named = pack.species().iter().flat_map(Species::abilities).map(String::as_str);
    let unlisted = distinct(named.filter(|name| pack.get_ability(name).is_none()));
    let abilities: Vec<_> =
        pack.abilities().iter().cloned().chain(unlisted.map(Ability::new)).collect();
    let mut table = Table::named(&abilities, Ability::name);
    table.add(FLAGS, |it| list(it.flags()));
    table.add(EFFECT, |it| text(it.effect()));
    table.finish(Ability::name)
}

fn item_table(pack: &Pack) -> String {
    let named = pack.species().iter().filter_map(Species::form_item);
    let unlisted = distinct(named.filter(|name| pack.get_item(name).is_none()));
    let items: Vec<_> = pack.items().iter().cloned().chain(unlisted.map(Item::new)).collect();
    let mut table = Table::named(&items, Item::name);
    table.add(rules::POWER, |it| optional(it.power()));
    table.add(FLAGS, |it| list(it.flags()));
    table.add(EFFECT, |it| text(it.effect()));
    table.finish(Item::name)
}

/// Each name once. Format 2 needs a row for all that a species names, so those without one get a blank one.
fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    let mut seen = BTreeSet::new();
    names.filter(move |name| seen.insert(golpe_text::key(name)))
}

fn condition_table(pack: &Pack) -> String {
    let duration = |condition: &Condition| match condition.duration() {
        Some(turns) if turns.start() == turns.end() => turns.start().to_string(),
        Some(turns) => format!("{}-{}", turns.start(), turns.end()),
        None => String::new(),
    };
    let mut table = Table::named(pack.conditions(), Condition::name);
    table.add(rules::SCOPE, |it| word(&rules::SCOPES, it.scope()));
    table.add(rules::DURATION, duration);
    table.add(rules::LAYERS, |it| it.layers().to_string());
    table.add(rules::GROUP, |it| optional(it.group().map(text)));
    table.add(FLAGS, |it| list(it.flags()));
    table.add(EFFECT, |it| text(it.effect()));
    table.finish(Condition::name)
}
