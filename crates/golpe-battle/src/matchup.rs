//! What does not change in a battle: the rules and the teams.

use crate::rulebook::{ConditionId, Memory, MoveData, MoveId, Origin, Recoil, Rulebook};
use crate::state::{Gauge, Slot, State};
use crate::{Creature, Name, Pack, RowKind, Rules, Side, Source, Team};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Matchup<'a> {
    pub rules: Rules,
    pub is_full: bool,
    pub memory: Memory,
    /// Whether every hit that can be critical is, as a forecast may ask.
    pub is_always_critical: bool,
    /// The weather and the terrain that a forecast was given, which no other replaces.
    pub given: [ConditionId; 2],
    /// What is to hear of every question about HP, if anything is.
    pub gauge: Option<&'a Gauge>,
    pub teams: [&'a [Creature]; 2],
    /// Each side's pack. They hold the same rows under the full rules, but otherwise share only
    /// their types, since no move can then change sides.
    pub packs: [&'a Pack; 2],
    book: &'a Rulebook,
    moves: [&'a [MoveData]; 2],
    /// The row that stands for no move at all.
    pub no_move: &'a MoveData,
}

impl<'a> Matchup<'a> {
    pub(crate) fn of(teams: &'a [Team; 2]) -> Self {
        Self::new(teams.each_ref().map(Team::pack), teams.each_ref().map(Team::members))
    }

    pub(crate) fn new(packs: [&'a Pack; 2], teams: [&'a [Creature]; 2]) -> Self {
        let memories = teams.into_iter().flatten().map(|creature| creature.memory);
        Self {
            memory: memories.fold(Memory::empty(), Memory::union),
            ..Self::remembering(packs, teams)
        }
    }

    /// A matchup whose battle remembers all that any rule could read. A battle with secrets needs that,
    /// or else what one side's position holds would tell which rules the other side has.
    #[inline]
    pub(crate) fn remembering(packs: [&'a Pack; 2], teams: [&'a [Creature]; 2]) -> Self {
        Self {
            rules: packs[0].rules(),
            is_full: packs[0].is_full(),
            memory: Memory::all().difference(Memory::FAULT),
            is_always_critical: false,
            given: [ConditionId::NONE; 2],
            gauge: None,
            teams,
            packs,
            book: packs[0].rulebook(),
            moves: packs.map(|pack| pack.rulebook().moves.as_slice()),
            no_move: &packs[0].rulebook().moves[MoveId::NONE.index()],
        }
    }

    pub(crate) fn with_gauge(self, gauge: &'a Gauge) -> Self {
        Self { gauge: Some(gauge), ..self }
    }

    /// Whether anything reads how much damage a use of this move has dealt in all.
    pub(crate) fn reads_damage_dealt(&self, data: &MoveData) -> bool {
        matches!(data.recoil, Some(Recoil::OfDamage(_))) || self.memory.contains(Memory::DEALT)
    }

    /// The rulebook, for anything but a move.
    #[inline(always)]
    pub(crate) fn book(&self) -> &'a Rulebook {
        self.book
    }

    #[inline(always)]
    pub(crate) fn move_data(&self, user: Slot, id: MoveId) -> &'a MoveData {
        &self.moves[user.side() as usize][id.index()]
    }

    #[inline(always)]
    pub(crate) fn creature(&self, state: &State, slot: Slot) -> &'a Creature {
        &self.teams[slot.side() as usize][state[slot].member()]
    }

    /// The name of the row that something comes from, if it comes from one.
    pub(crate) fn name(&self, side: Side, origin: Origin) -> Option<(RowKind, &'a Name)> {
        let pack = self.packs[side as usize];
        Some(match origin {
            Origin::Move(id) => (RowKind::Move, pack.moves()[id.row()?].name()),
            Origin::Ability(id) => (RowKind::Ability, pack.abilities()[id.row()?].name()),
            Origin::Item(id) => (RowKind::Item, pack.items()[id.row()?].name()),
            Origin::Condition(id) => (RowKind::Condition, pack.conditions()[id.row()?].name()),
            Origin::Type(id) => (RowKind::Type, pack.types()[id.row()?].name()),
            Origin::Species(id) => (RowKind::Species, pack.species()[id.row()?].name()),
            Origin::Nothing | Origin::Recoil | Origin::Drain | Origin::Recharge => return None,
        })
    }

    /// A row's name, for an event under the full rules.
    pub(crate) fn text(&self, origin: Origin) -> Option<String> {
        self.name(Side::A, origin).map(|(_, name)| name.to_string())
    }

    pub(crate) fn source(&self, origin: Origin) -> Option<Source> {
        let (kind, name) = self.name(Side::A, origin)?;
        Some(Source { kind, name: name.to_string() })
    }
}
