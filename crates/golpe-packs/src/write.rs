use std::collections::BTreeSet;

use golpe_battle::{Ability, Condition, Item, Move, Name, Pack, Rules, Species};
use golpe_text::table::{Column, guard, write_csv};

use crate::Files;
use crate::settings::{self, Settings};
use crate::sheets::{ALIASES, EFFECT, FLAGS, NAME, TRANSLATED, creatures, details, moves, rules};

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
    table.add(creatures::MOVES, |it| list(&Vec::from_iter(it.learnset())));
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
    }
    table.finish(Species::name)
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

/// A table built a column at a time. Each column starts with its label.
struct Table<'a, T> {
    entries: &'a [T],
    columns: Vec<Vec<String>>,
}

impl<'a, T> Table<'a, T> {
    fn named(entries: &'a [T], name: fn(&T) -> &Name) -> Self {
        let mut table = Self { entries, columns: Vec::new() };
        table.add(NAME, |it| text(name(it).as_str()));
        table
    }

    fn add(&mut self, column: Column, cell: impl Fn(&T) -> String) {
        self.push(column.name(), cell);
    }

    fn add_if_used(&mut self, label: &str, cell: impl Fn(&T) -> String) {
        if self.entries.iter().any(|entry| !cell(entry).is_empty()) {
            self.push(label, cell);
        }
    }

    fn push(&mut self, label: &str, cell: impl Fn(&T) -> String) {
        self.columns
            .push([label.to_owned()].into_iter().chain(self.entries.iter().map(cell)).collect());
    }

    fn finish(mut self, name: fn(&T) -> &Name) -> String {
        let translations = self.entries.iter().flat_map(|entry| name(entry).translations());
        for code in translations.map(|(code, _)| code).collect::<BTreeSet<_>>() {
            self.push(&format!("{TRANSLATED}{code}"), |entry| {
                optional(
                    name(entry).translations().find(|(it, _)| *it == code).map(|(_, it)| text(it)),
                )
            });
        }
        self.add_if_used(ALIASES.name(), |it| list(&name(it).aliases().collect::<Vec<_>>()));
        let row = |index: usize| self.columns.iter().map(|column| column[index].clone()).collect();
        write_csv((0..=self.entries.len()).map(row))
    }
}

fn text(cell: &str) -> String {
    guard(cell).into_owned()
}

/// The proper spelling of a value, among some values with their spellings.
fn word<T: PartialEq>(words: &[(T, Column)], wanted: T) -> String {
    let spellings = words.iter().find(|(value, _)| *value == wanted);
    optional(spellings.map(|(_, spellings)| spellings.name().replace('_', " ")))
}

fn optional(cell: Option<impl ToString>) -> String {
    cell.map(|cell| cell.to_string()).unwrap_or_default()
}

fn list(items: &[impl std::borrow::Borrow<str>]) -> String {
    // In a name, a full-width bar matches a plain one, and separates nothing.
    let joined =
        Vec::from_iter(items.iter().map(|item| item.borrow().replace('|', "｜"))).join("|");
    // Without a `|`, a lone item's comma would read as a separator, and one called None as no item.
    let needs_bar = items.len() == 1
        && (joined.contains([',', ';', '\n']) || golpe_text::numbers::is_nothing(&joined));
    text(&if needs_bar { joined + "|" } else { joined })
}
