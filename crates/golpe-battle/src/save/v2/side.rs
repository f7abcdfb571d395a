//! What a side and its members keep, on the field or off it.

use super::conditions::{self, SavedHeld};
use super::{require, sparse};
use crate::matchup::Matchup;
use crate::rulebook::{AbilityId, ConditionId, ItemId, MoveId, SpeciesId, TypeId};
use crate::save::RestoreError;
use crate::save::names::{Named, RowName, required};
use crate::state::{Member, SideState};
use crate::{Creature, Pack, Scope, Side, Status};

/// No count of turns or attempts passes this.
pub(super) const LONGEST_COUNT: u8 = 201;
/// Nor does a count of faints pass this.
const MOST_FAINTS: u8 = 100;

sparse! {
    pub(super) struct SavedSide {
        members: Vec<SavedMember>,
        conditions: Vec<SavedHeld>,
        has_used_tera: bool,
        /// `None` stands for moves of no type.
        spent_tera_boosts: Vec<RowName>,
        faints: u8,
        fainted_this_turn: bool,
        fainted_last_turn: bool,
        order: Vec<u8>,
    }
}

sparse! {
    struct SavedMember {
        hp: u16,
        pp: Vec<u16>,
        status: Option<Status>,
        invented_status: RowName,
        status_turns: u8,
        wakes_on: u8,
        form: RowName,
        ability: RowName,
        item: RowName,
        used_item: RowName,
        learnt: Option<(u8, RowName)>,
        hits_taken: u8,
        is_terastallized: bool,
        has_eaten: bool,
        has_spent_once: bool,
    }
}

impl SavedSide {
    pub(super) fn of(pack: &Pack, team: &[Creature], side: &SideState) -> Self {
        let SideState {
            size,
            standing: _,
            ref members,
            ref conditions,
            has_used_tera,
            spent_tera_boosts: _,
            faints,
            fainted_this_turn,
            fainted_last_turn,
            order,
        } = *side;
        let types = (0..=pack.types().len() as u16).take(u64::BITS as usize).map(TypeId);
        let spent = types.filter(|&id| side.has_spent_tera_boost(id));
        let members = team.iter().zip(members);
        Self {
            members: members
                .map(|(creature, member)| SavedMember::of(pack, creature, member))
                .collect(),
            conditions: conditions::save(pack, conditions),
            has_used_tera,
            spent_tera_boosts: spent.map(|id| id.name(pack)).collect(),
            faints,
            fainted_this_turn,
            fainted_last_turn,
            order: order[..size.into()].to_vec(),
        }
    }

    pub(super) fn restore(&self, matchup: &Matchup, side: Side) -> Result<SideState, RestoreError> {
        let (pack, team) = (matchup.packs[0], matchup.teams[side as usize]);
        let Self { has_used_tera, faints, fainted_this_turn, fainted_last_turn, .. } = *self;
        require(self.members.len() == team.len(), "a side and its team differ in size")?;
        let is_ordered = self.order.len() == team.len()
            && (0..team.len() as u8).all(|member| self.order.contains(&member));
        require(is_ordered, "a side's order is not that of its members")?;
        require(faints <= MOST_FAINTS, "a side has fainted too often")?;

        let mut state = SideState {
            conditions: conditions::restore(matchup, &self.conditions, &[Scope::Side])?,
            has_used_tera,
            faints,
            fainted_this_turn,
            fainted_last_turn,
            ..SideState::fresh(team)
        };
        state.order[..team.len()].copy_from_slice(&self.order);
        for (index, (saved, creature)) in self.members.iter().zip(team).enumerate() {
            state.members[index] = saved.restore(pack, creature)?;
            state.set_hp(index, saved.hp);
        }
        for name in &self.spent_tera_boosts {
            state.spend_tera_boost(TypeId::named(pack, name)?);
        }
        Ok(state)
    }
}

impl SavedMember {
    /// Its greatest HP follows from its form, and its usable moves from its PP.
    fn of(pack: &Pack, creature: &Creature, member: &Member) -> Self {
        let Member {
            hp,
            max_hp: _,
            pp,
            usable: _,
            status,
            status_turns,
            wakes_on,
            form,
            ability,
            item,
            used_item,
            learnt,
            hits_taken,
            is_terastallized,
            has_eaten,
            has_spent_once,
        } = *member;
        Self {
            hp,
            pp: pp[..creature.moves().len()].to_vec(),
            status: status.status(),
            invented_status: status.name(pack),
            status_turns,
            wakes_on,
            form: form.name(pack),
            ability: ability.name(pack),
            item: item.name(pack),
            used_item: used_item.name(pack),
            learnt: learnt.map(|(place, id)| (place, id.name(pack))),
            hits_taken,
            is_terastallized,
            has_eaten,
            has_spent_once,
        }
    }

    fn restore(&self, pack: &Pack, creature: &Creature) -> Result<Member, RestoreError> {
        let book = pack.rulebook();
        let form: SpeciesId = required(pack, &self.form)?;
        let max_hp = creature.stats_as(&book.forms[form.index()])[0];
        require(self.hp <= max_hp, "a creature has more HP than it can")?;
        let counts_fit = self.status_turns.max(self.wakes_on) <= LONGEST_COUNT;
        require(counts_fit, "a creature has an impossible count")?;
        require(self.pp.len() == creature.moves().len(), "a creature's PP and moves differ")?;

        let mut moves = creature.body.moves;
        let mut learnt = None;
        if let Some((place, name)) = &self.learnt {
            require(usize::from(*place) < self.pp.len(), "a move was learnt in no slot")?;
            let id: MoveId = required(pack, name)?;
            moves[usize::from(*place)] = id;
            learnt = Some((*place, id));
        }
        let mut member = Member {
            hp: self.hp,
            max_hp,
            pp: Default::default(),
            usable: 0,
            status: self.status(pack)?,
            status_turns: self.status_turns,
            wakes_on: self.wakes_on,
            form,
            ability: AbilityId::named(pack, &self.ability)?,
            item: ItemId::named(pack, &self.item)?,
            used_item: ItemId::named(pack, &self.used_item)?,
            learnt,
            hits_taken: self.hits_taken,
            is_terastallized: self.is_terastallized,
            has_eaten: self.has_eaten,
            has_spent_once: self.has_spent_once,
        };
        for (place, (&pp, id)) in self.pp.iter().zip(moves).enumerate() {
            require(pp <= book.moves[id.index()].max_pp, "a move has more PP than it can")?;
            member.set_pp(place, pp);
        }
        Ok(member)
    }

    fn status(&self, pack: &Pack) -> Result<ConditionId, RestoreError> {
        let invented = ConditionId::named(pack, &self.invented_status)?;
        if invented.is_some() {
            let is_status = pack.rulebook().conditions[invented.index()].scope == Scope::Status;
            require(is_status && self.status.is_none(), "a creature has an impossible status")?;
        }
        Ok(self.status.map_or(invented, ConditionId::of_status))
    }
}
