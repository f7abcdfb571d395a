//! Looks up the names in one row's cell, and notes what the cell needs.

use super::names::Selection;
use super::{AbilityId, ConditionId, FlagSet, ItemId, Memory, MoveId, Origin, SpeciesId, TypeId};
use crate::{Condition, Pack, PackError, RowKind, Scope, Status};

/// Adds the rows that a name stands for to a selection, or gives the table that has none.
pub(super) type Select = fn(&Pack, &str, &mut Selection) -> Result<(), RowKind>;

pub(crate) struct Linker<'p> {
    /// Without a pack, every name stands for nothing. That is enough to check a row by itself.
    pub pack: Option<&'p Pack>,
    /// The pack's flags of moves, in the order of their bits.
    flags: &'p [String],
    pub row: RowKind,
    /// The row itself, if it is a condition.
    pub condition: Option<&'p Condition>,
    /// The clause at hand as it was written, for messages.
    pub clause: String,
    pub memory: Memory,
    /// The rows that can come into play because this one is.
    pub brings: Vec<Origin>,
}

impl<'p> Linker<'p> {
    pub(super) fn new(pack: Option<&'p Pack>, flags: &'p [String], row: RowKind) -> Self {
        Self {
            pack,
            flags,
            row,
            condition: None,
            clause: String::new(),
            memory: Memory::empty(),
            brings: Vec::new(),
        }
    }

    /// Whether a name may stand for nothing. Any may in an excerpt, which holds only what one battle needs.
    fn is_optional(&self, name: &str) -> bool {
        self.pack.is_none_or(|pack| {
            pack.is_excerpt() || pack.optional_names().any(|optional| optional == name)
        })
    }

    pub(super) fn select(
        &self,
        name: &str,
        selection: &mut Selection,
        select: Select,
    ) -> Result<(), PackError> {
        let Some(pack) = self.pack else { return Ok(()) };
        match select(pack, name, selection) {
            Ok(()) => Ok(()),
            Err(_) if self.is_optional(name) => Ok(()),
            Err(RowKind::Condition) => Err(unknown_condition(pack, name)),
            Err(table) => Err(pack.unknown(table, name)),
        }
    }

    pub(super) fn flag(&self, name: &str) -> Result<FlagSet, PackError> {
        let wanted = name.to_lowercase();
        match self.flags.iter().position(|flag| *flag == wanted) {
            Some(bit) => Ok(FlagSet(1 << bit)),
            None if self.is_optional(name) => Ok(FlagSet::default()),
            None => {
                let nearest = golpe_text::nearest(name, self.flags.iter().map(String::as_str));
                Err(PackError::UnknownFlag { name: name.to_owned(), nearest })
            }
        }
    }

    /// Everything of this name, in any table.
    pub(super) fn causes(&self, name: &str) -> Result<Vec<Origin>, PackError> {
        match name {
            "recoil" => return Ok(vec![Origin::Recoil]),
            "drain" => return Ok(vec![Origin::Drain]),
            "recharge" => return Ok(vec![Origin::Recharge]),
            _ => {}
        }
        let Some(pack) = self.pack else { return Ok(Vec::new()) };
        let mut origins = Vec::new();
        origins.extend(
            pack.position(RowKind::Move, name).map(|row| Origin::Move(MoveId::of_row(row))),
        );
        let ability = pack.position(RowKind::Ability, name);
        origins.extend(ability.map(|row| Origin::Ability(AbilityId::of_row(row))));
        let items = pack.items().iter().enumerate();
        let named = items.filter(|(_, item)| item.has_flag(name) || item.name().as_str() == name);
        origins.extend(named.map(|(row, _)| Origin::Item(ItemId::of_row(row))));
        let conditions = conditions_called(pack, name);
        origins.extend(conditions.into_iter().map(Origin::Condition));
        if origins.is_empty() && !self.is_optional(name) {
            let moves = pack.moves().iter().map(|row| row.name());
            let abilities = pack.abilities().iter().map(|row| row.name());
            let items = pack.items().iter().map(|row| row.name());
            let conditions = pack.conditions().iter().map(|row| row.name());
            let names = moves.chain(abilities).chain(items).chain(conditions);
            let nearest = golpe_text::nearest(name, names.map(|name| name.as_str()));
            return Err(PackError::UnknownCause { name: name.to_owned(), nearest });
        }
        Ok(origins)
    }

    pub(super) fn select_types(
        pack: &Pack,
        name: &str,
        into: &mut Selection,
    ) -> Result<(), RowKind> {
        into.add(TypeId::of_row(named(pack, RowKind::Type, name)?).index());
        Ok(())
    }

    pub(super) fn select_moves(
        pack: &Pack,
        name: &str,
        into: &mut Selection,
    ) -> Result<(), RowKind> {
        let flagged = pack.moves().iter().map(|row| row.has_flag(name));
        let rows = flagged_or_named(pack, RowKind::Move, name, flagged)?;
        rows.into_iter().for_each(|row| into.add(MoveId::of_row(row).index()));
        Ok(())
    }

    pub(super) fn select_abilities(
        pack: &Pack,
        name: &str,
        into: &mut Selection,
    ) -> Result<(), RowKind> {
        let flagged = pack.abilities().iter().map(|row| row.has_flag(name));
        let rows = flagged_or_named(pack, RowKind::Ability, name, flagged)?;
        rows.into_iter().for_each(|row| into.add(AbilityId::of_row(row).index()));
        Ok(())
    }

    pub(super) fn select_items(
        pack: &Pack,
        name: &str,
        into: &mut Selection,
    ) -> Result<(), RowKind> {
        let flagged = pack.items().iter().map(|row| row.has_flag(name));
        let rows = flagged_or_named(pack, RowKind::Item, name, flagged)?;
        rows.into_iter().for_each(|row| into.add(ItemId::of_row(row).index()));
        Ok(())
    }

    pub(super) fn select_forms(
        pack: &Pack,
        name: &str,
        into: &mut Selection,
    ) -> Result<(), RowKind> {
        into.add(SpeciesId::of_row(named(pack, RowKind::Species, name)?).index());
        Ok(())
    }

    /// A species stands for its forms too.
    pub(super) fn select_species(
        pack: &Pack,
        name: &str,
        into: &mut Selection,
    ) -> Result<(), RowKind> {
        let tagged = pack.species().iter().map(|row| row.tags().iter().any(|tag| tag == name));
        let rows = flagged_or_named(pack, RowKind::Species, name, tagged)?;
        let base = pack.get_species(name).map(|species| species.name().as_str());
        let forms = pack.species().iter().enumerate();
        let forms = forms.filter(|(_, form)| base.is_some() && form.form_of() == base);
        for row in rows.into_iter().chain(forms.map(|(row, _)| row)) {
            into.add(SpeciesId::of_row(row).index());
        }
        Ok(())
    }

    pub(super) fn select_conditions(
        pack: &Pack,
        name: &str,
        into: &mut Selection,
    ) -> Result<(), RowKind> {
        let ids = conditions_called(pack, name);
        if ids.is_empty() {
            return Err(RowKind::Condition);
        }
        ids.into_iter().for_each(|id| into.add(id.index()));
        Ok(())
    }
}

const AILMENTS: [(&str, &[ConditionId]); 8] = [
    ("burn", &[ConditionId::BURN]),
    ("freeze", &[ConditionId::FREEZE]),
    ("paralysis", &[ConditionId::PARALYSIS]),
    ("poison", &[ConditionId::POISON, ConditionId::TOXIC]),
    ("toxic", &[ConditionId::TOXIC]),
    ("sleep", &[ConditionId::SLEEP]),
    ("confusion", &[ConditionId::CONFUSION]),
    ("flinch", &[ConditionId::FLINCH]),
];

/// The refusal of a name that is no ailment, group, flag or row.
fn unknown_condition(pack: &Pack, name: &str) -> PackError {
    let names = pack.conditions().iter().flat_map(|row| {
        let flags = row.flags().iter().map(String::as_str);
        flags.chain(row.group()).chain([row.name().as_str()])
    });
    let mut names: Vec<_> = names.chain(AILMENTS.iter().map(|(word, _)| *word)).collect();
    names.sort_unstable();
    names.dedup();
    PackError::UnknownCondition { name: name.to_owned(), nearest: golpe_text::nearest(name, names) }
}

/// The ailment, the group, the flag or the row of this name.
fn conditions_called(pack: &Pack, name: &str) -> Vec<ConditionId> {
    let rows = || pack.conditions().iter().enumerate();
    if name == "status" {
        let invented = rows().filter(|(_, row)| row.scope() == Scope::Status);
        let built_in = Status::ALL.map(ConditionId::of_status);
        return invented.map(|(row, _)| ConditionId::of_row(row)).chain(built_in).collect();
    }
    let flagged = rows().filter(|(_, row)| row.group() == Some(name) || row.has_flag(name));
    let mut ids: Vec<_> = flagged.map(|(row, _)| ConditionId::of_row(row)).collect();
    if ids.is_empty() && pack.get_condition(name).is_some() {
        ids.extend(pack.condition_index(name).map(ConditionId::of_row));
    }
    if ids.is_empty() {
        let ailment = AILMENTS.iter().find(|(word, _)| word.eq_ignore_ascii_case(name));
        ids.extend(ailment.into_iter().flat_map(|(_, ids)| *ids));
    }
    ids
}

/// The rows with a flag of this name or, if there are none, the row of this name.
fn flagged_or_named(
    pack: &Pack,
    table: RowKind,
    name: &str,
    has_flag: impl Iterator<Item = bool>,
) -> Result<Vec<usize>, RowKind> {
    if name.starts_with(char::is_lowercase) {
        let rows: Vec<_> =
            has_flag.enumerate().filter(|(_, has)| *has).map(|(row, _)| row).collect();
        if !rows.is_empty() {
            return Ok(rows);
        }
    }
    named(pack, table, name).map(|row| vec![row])
}

fn named(pack: &Pack, table: RowKind, name: &str) -> Result<usize, RowKind> {
    pack.position(table, name).ok_or(table)
}
