//! What a game's moves, abilities, items and forms do under the full rules.
//!
//! The game's own [`Table`] comes first. What it leaves out is borrowed, by id, from the table for stock
//! Essentials or from `gen9`. Anything else is not simulated, and goes into a table for the designer to fill.

mod gaps;
mod moves;
mod settle;
mod table;

use std::sync::LazyLock;

use gaps::Gaps;
use golpe_battle::{Ability, Item, Name, Pack, PackError, RowKind, Species, Type};
pub use table::EFFECTS_FILE;
pub(super) use table::Table;
use table::{Consulted, Kind, Rule};

use super::sections::Section;
use crate::assembly::{Assembly, MEGA_STONE};
use crate::problem::Problems;
use crate::sheets::Source;

const UNSUPPORTED: &str = "unsupported";

struct Stock {
    gen9: Pack,
    table: Table,
}

static STOCK: LazyLock<Stock> = LazyLock::new(|| {
    let source =
        Source::bundled("stock", include_str!("../../../packs/essentials/stock-effects.csv"));
    let mut problems = Problems::default();
    let table = Table::read(&source, &mut problems);
    assert!(!problems.has_errors(), "the table for stock Essentials has errors: {problems:?}");
    #[cfg(feature = "gen9")]
    let gen9 = crate::gen9_full();
    #[cfg(not(feature = "gen9"))]
    let gen9 = Pack::builder("gen9", golpe_battle::Rules::Standard).build();
    Stock { gen9, table }
});

/// Gives each row its rules, and remembers which were borrowed.
pub(super) struct Lender<'t> {
    own: Consulted<'t>,
    borrowed: Vec<(RowKind, String)>,
    gaps: Gaps,
}

/// A type, with what Essentials' scripts give the one of this id.
pub(super) fn with_stock_effect(plain: Type, id: &str) -> Type {
    let stock = STOCK.gen9.get_type(id).filter(|stock| !stock.is_pseudo());
    stock.and_then(|stock| plain.clone().with_effect(stock.effect()).ok()).unwrap_or(plain)
}

/// What an ability or an item is given.
#[derive(Default)]
struct Given {
    effect: String,
    flags: Vec<String>,
    power: Option<u32>,
}

impl Given {
    fn of_gen9(kind: RowKind, name: &str) -> Result<Self, PackError> {
        let (effect, flags, power) = match kind {
            RowKind::Ability => {
                STOCK.gen9.find_ability(name).map(|row| (row.effect(), row.flags(), None))?
            }
            _ => STOCK.gen9.find_item(name).map(|row| (row.effect(), row.flags(), row.power()))?,
        };
        Ok(Self { effect: effect.to_owned(), flags: flags.to_vec(), power })
    }

    /// What a rule gives: its own words after those of the row that it is like.
    fn of_rule(kind: RowKind, rule: &Rule) -> Result<Self, PackError> {
        let like = rule
            .like
            .first()
            .map(|name| Self::of_gen9(kind, name))
            .transpose()?
            .unwrap_or_default();
        let effect =
            [like.effect.as_str(), &rule.effect].join("; ").trim_matches([';', ' ']).to_owned();
        Ok(Self {
            effect,
            flags: [like.flags, rule.flags.clone()].concat(),
            power: rule.power.or(like.power),
        })
    }
}

impl<'t> Lender<'t> {
    pub(super) fn new(own: &'t Table) -> Self {
        Self { own: Consulted::new(own), borrowed: Vec::new(), gaps: Gaps::default() }
    }

    /// The usual name of an ability or an item that no file names.
    pub(super) fn stock_name<'a>(&self, kind: RowKind, id: &'a str) -> &'a str {
        let name = match kind {
            RowKind::Ability => STOCK.gen9.get_ability(id).map(Ability::name),
            _ => STOCK.gen9.get_item(id).map(Item::name),
        };
        name.map_or(id, Name::as_str)
    }

    pub(super) fn ability(
        &mut self,
        name: Name,
        section: &Section,
        assembly: &mut Assembly,
    ) -> Option<Ability> {
        self.row(RowKind::Ability, &name, section, None, assembly, |given| {
            Ability::new(name.clone()).with_flags(given.flags).with_effect(&given.effect)
        })
    }

    /// `is_idle` says that an item of its sort does nothing when it is held.
    pub(super) fn item(
        &mut self,
        name: Name,
        section: &Section,
        is_idle: bool,
        assembly: &mut Assembly,
    ) -> Option<Item> {
        let thrown =
            section.list("Flags").find_map(|flag| flag.strip_prefix("Fling_")?.parse().ok());
        self.row(RowKind::Item, &name, section, is_idle.then(Given::default), assembly, |given| {
            Item::new(name.clone())
                .with_power(thrown.or(given.power))
                .with_flags(given.flags)
                .with_effect(&given.effect)
        })
    }

    fn row<T>(
        &mut self,
        kind: RowKind,
        name: &Name,
        section: &Section,
        otherwise: Option<Given>,
        assembly: &mut Assembly,
        make: impl Fn(Given) -> Result<T, PackError>,
    ) -> Option<T> {
        let id = section.id();
        let table_kind = if kind == RowKind::Ability { Kind::Ability } else { Kind::Item };
        if let Some(rule) = self.own.get(table_kind, id) {
            self.note_own(kind, name, rule, assembly);
            if let Some(row) = assembly
                .problems
                .check(self.own.place(rule.line), Given::of_rule(kind, rule).and_then(&make))
            {
                return Some(row);
            }
        }
        self.gaps.describe(table_kind, id, name, section.text("Description"));
        let stock = STOCK
            .table
            .get(table_kind, id)
            .map_or_else(|| Given::of_gen9(kind, id), |rule| Given::of_rule(kind, rule));
        self.borrowed.push((kind, name.to_string()));
        let given = stock
            .ok()
            .or(otherwise)
            .unwrap_or(Given { effect: UNSUPPORTED.into(), ..Given::default() });
        assembly.problems.check(section.place, make(given))
    }

    /// Notes that a row's effect is the designer's: its faults belong to their table, unless it borrows.
    fn note_own(&mut self, kind: RowKind, name: &Name, rule: &Rule, assembly: &mut Assembly) {
        assembly.locate(kind, name.as_str(), self.own.place(rule.line));
        if !rule.like.is_empty() {
            self.borrowed.push((kind, name.to_string()));
        }
    }

    /// Marks an item that has no effect as a Mega Stone, for which no effect can be written.
    pub(super) fn note_mega_stone(&mut self, name: &str, assembly: &mut Assembly) {
        let stone =
            assembly.pack.so_far().get_item(name).filter(|item| !item.is_supported()).cloned();
        if let Some(Ok(stone)) = stone
            .map(|item| item.with_flags([MEGA_STONE]).with_effect("unsupported: Mega Evolution"))
        {
            assembly
                .pack
                .replace_item(stone)
                .expect("the item is there, and has only a sound flag");
        }
    }

    /// A form's name, which also answers to the one that borrowed effects know it by.
    pub(super) fn with_stock_alias(&self, name: Name, id: &str) -> Name {
        let stock = STOCK.table.get(Kind::Form, id).and_then(|rule| rule.like.first());
        stock
            .filter(|alias| golpe_text::key(alias) != golpe_text::key(name.as_str()))
            .into_iter()
            .fold(name, Name::with_alias)
    }

    /// Gives a species or a form its effect, and the item that brings the form about.
    pub(super) fn equip_species(
        &mut self,
        species: Species,
        id: &str,
        assembly: &mut Assembly,
    ) -> Species {
        let own = self.own.get(Kind::Form, id);
        let rule = own.or(STOCK.table.get(Kind::Form, id));
        let like = STOCK
            .gen9
            .get_species(rule.and_then(|rule| rule.like.first()).map_or(id, String::as_str));
        let item =
            rule.and_then(|rule| rule.form_item.as_deref()).or(like.and_then(Species::form_item));
        let item = item
            .filter(|_| species.form_of().is_some())
            .and_then(|item| assembly.pack.so_far().get_item(item));
        let species = item
            .map(|item| item.name().to_string())
            .into_iter()
            .fold(species, Species::with_form_item);
        if let Some(rule) = own.filter(|rule| !rule.effect.is_empty()) {
            self.note_own(RowKind::Species, species.name(), rule, assembly);
            let equipped = assembly
                .problems
                .check(self.own.place(rule.line), species.clone().with_effect(&rule.effect));
            return equipped.unwrap_or(species);
        }
        // An Essentials game has no Tera.
        match like
            .map(Species::effect)
            .filter(|effect| !effect.is_empty() && !effect.contains("tera"))
        {
            Some(effect) => {
                self.borrowed.push((RowKind::Species, species.name().to_string()));
                species.with_effect(effect).expect("gen9's effects can be read")
            }
            None => species,
        }
    }

    pub(super) fn starting_table(&self, pack: &Pack) -> Option<String> {
        self.gaps.table(pack)
    }
}
