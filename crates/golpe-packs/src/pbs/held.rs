//! `abilities.txt` and `items.txt`, which name their entries and say nothing of what they do.

use golpe_battle::{PackBuilder, RowKind};

use super::Ids;
use super::parts::{Part, Parts};
use super::rows::{self, Entry};
use super::rules::Lender;
use super::sections::Section;
use crate::assembly::Assembly;
use crate::problem::{ABILITIES, ITEMS, Place};

/// The old style's fields after the number and the id. The oldest items have no plural.
const OLD_ABILITY: [&str; 2] = ["Name", "Description"];
const OLD_ITEM: [&str; 9] = [
    "Name",
    "NamePlural",
    "Pocket",
    "Price",
    "Description",
    "FieldUse",
    "BattleUse",
    "Special",
    "Move",
];
/// The pockets of Poké Balls, machines, mail and key items.
const IDLE_POCKETS: [&str; 4] = ["3", "4", "6", "8"];

/// The game's abilities and items.
pub(super) struct Held<'l, 't> {
    pub lender: &'l mut Lender<'t>,
    abilities: Ids,
    items: Ids,
}

impl<'l, 't> Held<'l, 't> {
    pub(super) fn read(parts: &Parts, lender: &'l mut Lender<'t>, assembly: &mut Assembly) -> Self {
        let mut held = Self { lender, abilities: Ids::default(), items: Ids::default() };
        for entry in rows::entries(&parts[Part::Abilities], ABILITIES, &mut assembly.problems)
            .unwrap_or_default()
        {
            held.add_ability(&entry.into_section(|row| row.as_section(&OLD_ABILITY)), assembly);
        }
        for entry in
            rows::entries(&parts[Part::Items], ITEMS, &mut assembly.problems).unwrap_or_default()
        {
            held.add_item(&item_of(entry), assembly);
        }
        held
    }

    /// The name of an ability. One that no file lists is added, as it may be a stock one.
    pub(super) fn ability(&mut self, id: &str, place: Place, assembly: &mut Assembly) -> String {
        if self.abilities.get(id).is_none() {
            self.add_ability(&Section::new(id, place), assembly);
        }
        self.abilities.name(id).to_owned()
    }

    /// The name of an item, which is added in the same way.
    pub(super) fn item(&mut self, id: &str, place: Place, assembly: &mut Assembly) -> String {
        if self.items.get(id).is_none() {
            self.add_item(&Section::new(id, place), assembly);
        }
        self.items.name(id).to_owned()
    }

    /// The name of an item, without adding it.
    pub(super) fn item_name<'a>(&'a self, id: &'a str) -> &'a str {
        self.items.name(id)
    }

    fn add_ability(&mut self, section: &Section, assembly: &mut Assembly) {
        let id = section.id();
        let shown = section
            .get("Name")
            .map_or_else(|| self.lender.stock_name(RowKind::Ability, id), |field| field.value);
        if let Some(name) = assembly.problems.check(section.place, self.abilities.add(id, shown)) {
            let label = name.to_string();
            let ability = self.lender.ability(name, section, assembly);
            assembly.add_row(
                RowKind::Ability,
                section.place,
                &label,
                ability,
                PackBuilder::add_ability,
            );
        }
    }

    fn add_item(&mut self, section: &Section, assembly: &mut Assembly) {
        let id = section.id();
        let shown = section
            .get("Name")
            .map_or_else(|| self.lender.stock_name(RowKind::Item, id), |field| field.value);
        if let Some(name) = assembly.problems.check(section.place, self.items.add(id, shown)) {
            let label = name.to_string();
            let is_idle =
                IDLE_POCKETS.contains(&section.text("Pocket")) || section.get("Move").is_some();
            let item = self.lender.item(name, section, is_idle, assembly);
            assembly.add_row(RowKind::Item, section.place, &label, item, PackBuilder::add_item);
        }
    }
}

pub(super) fn item_of(entry: Entry) -> Section {
    entry.into_section(|row| {
        let has_plural = row.cell(3).parse::<u32>().is_err();
        if has_plural {
            row.as_section(&OLD_ITEM)
        } else {
            row.as_section(&[&OLD_ITEM[..1], &OLD_ITEM[2..]].concat())
        }
    })
}
