//! Items, conditions, types and forms as the engine uses them.

use super::{AbilityId, Compiler, ConditionId, Hook, LAST, Origin, Script, TypeId};
use crate::effect::vocabulary::Trait;
use crate::{Pack, PackError, RowKind, Scope, Species};

#[derive(Debug, Clone, Default)]
pub(crate) struct ItemData {
    /// Its power when thrown.
    pub power: Option<u16>,
    pub script: Script,
}

#[derive(Debug, Clone)]
pub(crate) struct ConditionData {
    pub scope: Scope,
    /// The most turns that it lasts, or 0 if it does not count them.
    pub turns: u8,
    /// How many turns sooner it may end.
    pub slack: u8,
    pub layers: u8,
    /// The first condition of its exclusive group, if it has one.
    pub group: ConditionId,
    /// When it counts down, at the end of a turn.
    pub countdown_order: i8,
    pub script: Script,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct TypeData {
    /// A bit for each [`Immunity`](crate::Immunity).
    pub immunities: u8,
    pub thaws: bool,
    pub script: Script,
}

/// What a creature has by being of a species.
#[derive(Debug, Clone, Default)]
pub(crate) struct Form {
    pub types: [TypeId; 2],
    pub base_stats: [u32; 6],
    pub fixed_hp: Option<u32>,
    /// In tenths of a kilogram.
    pub weight: u32,
    pub first_ability: AbilityId,
    pub can_evolve: bool,
    pub script: Script,
}

impl Form {
    /// The form without its script.
    pub(crate) fn outline(pack: &Pack, species: &Species) -> Result<Self, PackError> {
        let mut types = [TypeId::NONE; 2];
        for (id, name) in types.iter_mut().zip(species.types()) {
            *id = TypeId::of_row(pack.type_index(name)?);
        }
        let first_ability =
            species.abilities().first().and_then(|name| pack.position(RowKind::Ability, name));
        Ok(Self {
            types,
            base_stats: species.base_stats().unwrap_or([species.hp(), 1, 1, 1, 1, 1]),
            fixed_hp: species.fixed_hp(),
            weight: species.weight().unwrap_or(1),
            first_ability: first_ability.map_or(AbilityId::NONE, AbilityId::of_row),
            can_evolve: !species.evolutions().is_empty(),
            script: Script::default(),
        })
    }
}

impl Compiler<'_> {
    pub(super) fn items(&mut self) -> Vec<ItemData> {
        let rows = self.pack.items().iter().map(|row| ItemData {
            power: row.power().map(|power| power as u16),
            script: self.script(RowKind::Item, row.name(), &row.effect),
        });
        [ItemData::default()].into_iter().chain(rows).collect()
    }

    pub(super) fn conditions(&mut self) -> Vec<ConditionData> {
        let blank = |index: usize| ConditionData {
            scope: if ConditionId(index as u8).status().is_some() {
                Scope::Status
            } else {
                Scope::Creature
            },
            turns: 0,
            slack: 0,
            layers: 1,
            group: ConditionId::NONE,
            countdown_order: LAST,
            script: Script::default(),
        };
        let mut conditions: Vec<_> = (0..ConditionId::RESERVED).map(blank).collect();
        let rows = self.pack.conditions();
        for row in rows {
            let (least, most) = row.duration().map_or((0, 0), |turns| turns.into_inner());
            let first_of_group =
                row.group().and_then(|group| rows.iter().position(|it| it.group() == Some(group)));
            let script = self.script(RowKind::Condition, row.name(), &row.effect);
            let own_order = script.rules_at(Hook::Residual).map(|rule| rule.order).min();
            conditions.push(ConditionData {
                scope: row.scope(),
                turns: most as u8,
                slack: (most - least) as u8,
                layers: row.layers() as u8,
                group: first_of_group.map_or(ConditionId::NONE, ConditionId::of_row),
                countdown_order: script.declared.countdown_order.or(own_order).unwrap_or(LAST),
                script,
            });
        }
        conditions
    }

    pub(super) fn types(&mut self) -> Vec<TypeData> {
        let rows = self.pack.types().iter().map(|row| TypeData {
            immunities: row.immunities().iter().fold(0, |bits, &from| bits | 1 << from as u8),
            thaws: row.thaws(),
            script: self.script(RowKind::Type, row.name(), &row.effect),
        });
        let mut types: Vec<_> = [TypeData::default()].into_iter().chain(rows).collect();
        // The boosts that such a Tera has spent are the bits of a word.
        let most = u64::BITS as usize;
        if self.pack.types().len() > most {
            for (data, row) in types[1..].iter_mut().zip(self.pack.types()) {
                if data.script.traits.has(Trait::KeepsOldTypes) {
                    let error = PackError::TooMany { what: "types", most };
                    data.script = self.refuse(RowKind::Type, row.name(), error);
                }
            }
        }
        types
    }

    pub(super) fn forms(&mut self) -> Vec<Form> {
        if !self.pack.is_full() {
            return Vec::new();
        }
        let mut forms = vec![Form::default()];
        for row in self.pack.species() {
            let mut form = Form::outline(self.pack, row).unwrap_or_default();
            form.script = self.script(RowKind::Species, row.name(), &row.effect);
            form.script.brings.push(Origin::Ability(form.first_ability));
            form.script.brings.extend(form.types.map(Origin::Type));
            forms.push(form);
        }
        forms
    }
}
