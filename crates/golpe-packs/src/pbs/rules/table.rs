//! A table that gives effects to function codes, moves, abilities, items and forms, by their ids.
//!
//! One comes with the crate, for stock Essentials. A game may have its own beside its files.

use std::cell::RefCell;
use std::collections::HashMap;

use golpe_battle::Condition;
use golpe_text::key;
use golpe_text::table::{self, Column};

use crate::Files;
use crate::problem::{Fault, MOVES, Place, Problems};
use crate::sheets::cells::{self, Cells, Rows};
use crate::sheets::details::FORM_ITEM;
use crate::sheets::{ALIASES, EFFECT, FLAGS, Source, rules};

/// The name of the table, beside an Essentials game's files, that gives effects to what is the game's own.
#[doc(hidden)]
pub const EFFECTS_FILE: &str = "golpe-effects.csv";

pub(super) const KIND: Column = Column("kind clase");
pub(super) const ID: Column = Column("id");
pub(super) const LIKE: Column = Column("like como");
/// These are there for whoever fills the table in.
pub(super) const USES: Column = Column("uses usos");
pub(super) const DESCRIPTION: Column = Column("description descripcion");

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Kind {
    Code,
    Move,
    Ability,
    Item,
    Form,
    Condition,
    Exclude,
}

pub(super) const KINDS: [(Kind, Column); 7] = [
    (Kind::Code, Column("code functioncode codigo")),
    (Kind::Move, Column("move movimiento")),
    (Kind::Ability, Column("ability habilidad")),
    (Kind::Item, Column("item objeto")),
    (Kind::Form, Column("form species forma")),
    (Kind::Condition, Column("condition condicion")),
    (Kind::Exclude, Column("exclude excluir")),
];

/// What a row gives.
pub(super) struct Rule {
    pub id: String,
    pub line: usize,
    /// Rows of `gen9` whose rules it has.
    pub like: Vec<String>,
    pub effect: String,
    pub flags: Vec<String>,
    pub power: Option<u32>,
    pub form_item: Option<String>,
}

#[derive(Default)]
pub(in crate::pbs) struct Table {
    pub(super) file: String,
    rules: Vec<Rule>,
    indices: HashMap<(Kind, String), usize>,
    pub(super) conditions: Vec<(usize, Condition)>,
}

/// A game's table, and which of its rules have been asked for.
pub(super) struct Consulted<'t> {
    pub table: &'t Table,
    is_used: RefCell<Vec<bool>>,
}

impl Table {
    /// The game's own table, which is empty if it has none.
    pub(in crate::pbs) fn beside(files: &Files, problems: &mut Problems) -> Self {
        let Some((file, bytes)) =
            files.iter().find(|(name, _)| name.eq_ignore_ascii_case(EFFECTS_FILE))
        else {
            return Self::default();
        };
        let sheets = table::read(bytes)
            .map_err(|error| problems.error(Place { file, line: error.line() }, error));
        let Some(sheet) = sheets.unwrap_or_default().into_iter().next() else {
            return Self::default();
        };
        problems.tell_encoding(Place::file(file), sheet.encoding.clone());
        Self::read(&Source { label: file.to_owned(), sheet }, problems)
    }

    pub(super) fn read(source: &Source, problems: &mut Problems) -> Self {
        let mut table = Self { file: source.label.clone(), ..Self::default() };
        let of_conditions = [rules::SCOPE, rules::DURATION, rules::LAYERS, rules::GROUP];
        let columns =
            [
                &[
                    KIND,
                    ID,
                    EFFECT,
                    LIKE,
                    FLAGS,
                    ALIASES,
                    USES,
                    DESCRIPTION,
                    rules::POWER,
                    FORM_ITEM,
                ][..],
                &of_conditions,
            ]
            .concat();
        let Some(header) =
            cells::header(source, &columns, &[KIND, ID], (MOVES, Rows::All), problems)
        else {
            return table;
        };
        cells::tell_what_is_passed_over(source, &header, Rows::All, &[], problems);
        for row in cells::entries(&header, Rows::All) {
            if let Some(cells) = Cells::new(source, &header, row, problems) {
                table.read_row(&cells, problems);
            }
        }
        table
    }

    fn read_row(&mut self, cells: &Cells, problems: &mut Problems) -> Option<()> {
        let text = cells.text(KIND, problems)?;
        let kind = problems.check(
            cells.place,
            cells::meaning(&KINDS, text).ok_or(Fault::BadKind { text: text.to_owned() }),
        )?;
        let line = cells.row.line;
        if kind == Kind::Condition {
            self.conditions.push((line, rules::read_condition_named_by(ID, cells, problems)?));
            return Some(());
        }
        let rule = Rule {
            id: cells.text(ID, problems)?.to_owned(),
            line,
            like: cells.list(LIKE).map(str::to_owned).collect(),
            effect: cells.optional(EFFECT).unwrap_or_default().to_owned(),
            flags: cells.list(FLAGS).map(str::to_owned).collect(),
            power: cells.optional_number(rules::POWER, problems)?,
            form_item: cells.optional(FORM_ITEM).map(str::to_owned),
        };
        if rule.like.is_empty()
            && rule.effect.is_empty()
            && rule.form_item.is_none()
            && kind != Kind::Exclude
        {
            return None;
        }
        for id in [rule.id.as_str()].into_iter().chain(cells.list(ALIASES)) {
            if self.indices.insert((kind, key(id)), self.rules.len()).is_some() {
                problems.error(cells.place, Fault::RepeatedId { id: id.to_owned() });
            }
        }
        self.rules.push(rule);
        Some(())
    }

    pub(super) fn get(&self, kind: Kind, id: &str) -> Option<&Rule> {
        self.indices.get(&(kind, key(id))).map(|&index| &self.rules[index])
    }

    pub(in crate::pbs) fn excludes(&self, file: &str) -> bool {
        self.get(Kind::Exclude, file).is_some()
    }
}

impl<'t> Consulted<'t> {
    pub(super) fn new(table: &'t Table) -> Self {
        let mut is_used = vec![false; table.rules.len()];
        table
            .indices
            .iter()
            .for_each(|((kind, _), &index)| is_used[index] = *kind == Kind::Exclude);
        Self { table, is_used: is_used.into() }
    }

    pub(super) fn get(&self, kind: Kind, id: &str) -> Option<&'t Rule> {
        let index = *self.table.indices.get(&(kind, key(id)))?;
        self.is_used.borrow_mut()[index] = true;
        Some(&self.table.rules[index])
    }

    pub(super) fn place(&self, line: usize) -> Place<'t> {
        Place::file(&self.table.file).at(line)
    }

    /// Warns of each rule that nothing has asked for, since its id may be misspelt.
    pub(super) fn warn_of_unused(&self, problems: &mut Problems) {
        for (rule, _) in
            self.table.rules.iter().zip(&*self.is_used.borrow()).filter(|(_, is_used)| !**is_used)
        {
            problems.warn(self.place(rule.line), Fault::UnusedRow { id: rule.id.clone() });
        }
    }
}
