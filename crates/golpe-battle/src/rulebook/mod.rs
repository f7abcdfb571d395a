//! A pack, compiled: every row's rules as the engine runs them, with each name looked up.

mod compile;
mod guard;
mod hooks;
mod ids;
mod linker;
mod moves;
mod names;
mod placement;
mod rows;
mod script;
mod trigger;

pub(crate) use guard::Guard;
pub(crate) use hooks::{Hook, Hooks, Memory, MoveTraits, Traits, Watch};
pub(crate) use ids::{AbilityId, ConditionId, ItemId, MoveId, Origin, SpeciesId, TypeId};
pub(crate) use linker::Linker;
pub(crate) use moves::{Damage, Hits, MOVE_HOOKS, MoveData, Recoil, Rider, SURE};
pub(crate) use names::{
    AbilitySet, CauseSet, ConditionDigest, ConditionSet, Flag, FlagSet, FormSet, ItemSet, MovePool,
    MoveSet, SpeciesSet, TypeSet,
};
pub(crate) use rows::{ConditionData, Form, ItemData, TypeData};
pub(crate) use script::{Body, Declared, LAST, MUTING, Rule, Script};
pub(crate) use trigger::Trigger;

use crate::effect::Effect;
use crate::effect::vocabulary::MoveTrait;
use crate::pack::Multiplier;
use crate::{Name, Pack, PackError, RowKind, RuleFault};

/// A move's flags are the bits of a word.
const MAX_FLAGS: usize = 64;

/// Each table is indexed by its ids, so it begins with blanks for those that are reserved.
#[derive(Debug)]
pub(crate) struct Rulebook {
    pub moves: Vec<MoveData>,
    pub abilities: Vec<Script>,
    pub items: Vec<ItemData>,
    pub conditions: Vec<ConditionData>,
    pub types: Vec<TypeData>,
    /// Only under the full rules, since no other rules change a creature's form.
    pub forms: Vec<Form>,
    /// A row for each attacking type.
    chart: Vec<Multiplier>,
    /// The move of a creature that can choose no other.
    pub last_resort: MoveId,
    /// The rows that could not be compiled. A battle refuses to bring them into play.
    pub faults: Vec<RuleFault>,
    blank: Script,
}

struct Compiler<'p> {
    pack: &'p Pack,
    flags: Vec<String>,
    faults: Vec<RuleFault>,
}

impl Rulebook {
    pub(crate) fn new(pack: &Pack) -> Self {
        let mut compiler = Compiler { pack, flags: move_flags(pack), faults: Vec::new() };
        let moves = compiler.moves();
        let is_last_resort = |data: &MoveData| data.traits.has(MoveTrait::LastResort);
        let last_resort = moves.iter().rposition(is_last_resort).unwrap_or_default();
        let mut book = Self {
            moves,
            abilities: compiler.abilities(),
            items: compiler.items(),
            conditions: compiler.conditions(),
            types: compiler.types(),
            forms: compiler.forms(),
            chart: chart(pack),
            last_resort: MoveId(last_resort as u16),
            faults: compiler.faults,
            blank: Script::default(),
        };
        book.spread_memory();
        book
    }

    #[inline(always)]
    pub(crate) fn multiplier(&self, attacking: TypeId, defending: TypeId) -> Multiplier {
        self.chart[attacking.index() * self.types.len() + defending.index()]
    }

    #[inline(always)]
    pub(crate) fn script(&self, origin: Origin) -> &Script {
        match origin {
            Origin::Move(id) => &self.moves[id.index()].script,
            Origin::Ability(id) => &self.abilities[id.index()],
            Origin::Item(id) => &self.items[id.index()].script,
            Origin::Condition(id) => &self.conditions[id.index()].script,
            Origin::Type(id) => &self.types[id.index()].script,
            Origin::Species(id) => self.forms.get(id.index()).map_or(&self.blank, |it| &it.script),
            Origin::Nothing | Origin::Recoil | Origin::Drain | Origin::Recharge => &self.blank,
        }
    }

    /// Gives each row the memory of the rows that it can bring into play, until nothing changes.
    fn spread_memory(&mut self) {
        loop {
            let brought = |script: &Script| {
                let memories = script.brings.iter().map(|&origin| self.script(origin).memory);
                memories.fold(script.memory, Memory::union)
            };
            let moves = self.moves.iter().map(|data| &data.script);
            let items = self.items.iter().map(|data| &data.script);
            let conditions = self.conditions.iter().map(|data| &data.script);
            let types = self.types.iter().map(|data| &data.script);
            let forms = self.forms.iter().map(|data| &data.script);
            let scripts = moves.chain(&self.abilities).chain(items).chain(conditions);
            let memories: Vec<_> = scripts.chain(types).chain(forms).map(brought).collect();

            let mut has_changed = false;
            for (script, memory) in self.scripts_mut().zip(memories) {
                has_changed |= std::mem::replace(&mut script.memory, memory) != memory;
            }
            if !has_changed {
                return;
            }
        }
    }

    fn scripts_mut(&mut self) -> impl Iterator<Item = &mut Script> {
        let moves = self.moves.iter_mut().map(|data| &mut data.script);
        let items = self.items.iter_mut().map(|data| &mut data.script);
        let conditions = self.conditions.iter_mut().map(|data| &mut data.script);
        let types = self.types.iter_mut().map(|data| &mut data.script);
        let forms = self.forms.iter_mut().map(|data| &mut data.script);
        moves.chain(&mut self.abilities).chain(items).chain(conditions).chain(types).chain(forms)
    }
}

impl Compiler<'_> {
    fn linker(&self, row: RowKind) -> Linker<'_> {
        Linker::new(Some(self.pack), &self.flags, row)
    }

    /// The script of a row that has a fault.
    fn refuse(&mut self, row: RowKind, name: &Name, error: PackError) -> Script {
        self.faults.push(RuleFault { row_kind: row, name: name.to_string(), error });
        Script { memory: Memory::FAULT, ..Script::default() }
    }

    /// Only the full rules play the effects of anything but a move.
    fn script(&mut self, row: RowKind, name: &Name, effect: &Effect) -> Script {
        if !self.pack.is_full() || effect.clauses.is_empty() || effect.is_unsupported {
            return Script::default();
        }
        let mut linker = self.linker(row);
        if row == RowKind::Condition {
            linker.condition = self.pack.get_condition(name.as_str());
        }
        compile::script(effect, linker).unwrap_or_else(|error| self.refuse(row, name, error))
    }

    fn moves(&mut self) -> Vec<MoveData> {
        let mut moves = vec![MoveData::blank(), MoveData::struggle()];
        for row in self.pack.moves() {
            let data = if row.is_supported() {
                MoveData::compile(row, self.linker(RowKind::Move))
            } else {
                Ok(MoveData::blank())
            };
            moves.push(data.unwrap_or_else(|error| {
                let script = self.refuse(RowKind::Move, row.name(), error);
                MoveData { script, ..MoveData::blank() }
            }));
        }
        moves
    }

    fn abilities(&mut self) -> Vec<Script> {
        let rows = self.pack.abilities().iter();
        let scripts = rows.map(|row| self.script(RowKind::Ability, row.name(), &row.effect));
        [Script::default()].into_iter().chain(scripts).collect()
    }
}

/// The first flags that the pack's moves have. A move with any other is at fault.
fn move_flags(pack: &Pack) -> Vec<String> {
    let mut flags = vec!["contact".to_owned()];
    for flag in pack.move_flags() {
        if flags.len() < MAX_FLAGS && !flags.contains(flag) {
            flags.push(flag.clone());
        }
    }
    flags
}

fn chart(pack: &Pack) -> Vec<Multiplier> {
    let count = pack.types().len();
    let mut chart = vec![Multiplier::NEUTRAL; count + 1];
    for attacking in 0..count {
        chart.push(Multiplier::NEUTRAL);
        chart.extend(pack.chart_row(attacking));
    }
    chart
}
