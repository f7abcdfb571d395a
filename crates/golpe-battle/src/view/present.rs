//! What a creature is now, which under the full rules need not be what its team says.

use super::View;
use crate::rulebook::{ConditionId, TypeId};
use crate::state::{Fall, Held, Slot};
use crate::{Ability, Condition, Item, Move, Pack, Scope, Side, Species, Type, Who};

/// A condition that is in effect.
#[derive(Debug, Clone, Copy)]
pub struct ActiveCondition<'a> {
    condition: &'a Condition,
    turns: u8,
    layers: u8,
}

impl<'a> ActiveCondition<'a> {
    /// Its row of the pack.
    pub fn condition(&self) -> &'a Condition {
        self.condition
    }

    /// The most ends of turn before it ends, unless it does not count them.
    pub fn turns_left(&self) -> Option<u32> {
        (self.turns > 0).then_some(self.turns.into())
    }

    /// Its layers, from 1.
    pub fn layers(&self) -> u32 {
        self.layers.into()
    }
}

impl<'a> View<'a> {
    fn pack(&self, side: Side) -> &'a Pack {
        self.team(side).pack()
    }

    /// The creature as it is on the field, unless it is on the bench or has fainted.
    fn standing(&self, who: Who) -> Option<&crate::state::Active> {
        self.on_field(who).filter(|active| active.fall == Fall::Standing)
    }

    /// A creature's HP when unhurt, which a change of form can alter.
    pub fn max_hp(&self, who: Who) -> u32 {
        self.member(who).max_hp.into()
    }

    /// The species or form that a creature has now.
    pub fn form(&self, who: Who) -> &'a Species {
        let id = self.standing(who).map_or(self.member(who).form, |active| active.body.form);
        id.row().map_or(self.creature(who).species(), |row| &self.pack(who.side).species()[row])
    }

    /// The types that a creature has now.
    pub fn types(&self, who: Who) -> Vec<&'a Type> {
        let pack = self.pack(who.side);
        let of_id = |id: &TypeId| id.row().map(|row| &pack.types()[row]);
        if let Some(active) = self.standing(who) {
            return active.derived.types.iter().filter_map(of_id).collect();
        }
        let tera_type = self.creature(who).body.tera_type;
        let traits = pack.rulebook().types[tera_type.index()].script.traits;
        if self.is_terastallized(who)
            && !traits.has(crate::effect::vocabulary::Trait::KeepsOldTypes)
        {
            return of_id(&tera_type).into_iter().collect();
        }
        self.form(who).types().iter().filter_map(|name| pack.get_type(name)).collect()
    }

    /// The moves that a creature knows now. [`Choice::Move`](crate::Choice::Move) is an index into these.
    pub fn moves(&self, who: Who) -> Vec<&'a Move> {
        let mut body = self.standing(who).map_or(self.creature(who).body, |active| active.body);
        if let Some((place, id)) = self.member(who).learnt.filter(|_| self.standing(who).is_none())
        {
            body.moves[usize::from(place)] = id;
        }
        body.known().filter_map(|id| Some(&self.pack(who.side).moves()[id.row()?])).collect()
    }

    /// The ability that a creature has now, whether or not it works.
    pub fn ability(&self, who: Who) -> Option<&'a Ability> {
        let id = self.standing(who).map_or(self.member(who).ability, |active| active.body.ability);
        Some(&self.pack(who.side).abilities()[id.row()?])
    }

    /// The item that a creature holds now.
    pub fn item(&self, who: Who) -> Option<&'a Item> {
        Some(&self.pack(who.side).items()[self.member(who).item.row()?])
    }

    /// Whether a creature has used Tera, and not fainted since.
    pub fn is_terastallized(&self, who: Who) -> bool {
        self.member(who).is_terastallized
    }

    /// A creature's own conditions, oldest first. On the bench that is at most an invented status.
    pub fn conditions(&self, who: Who) -> Vec<ActiveCondition<'a>> {
        let member = self.member(who);
        let status =
            Held { id: member.status, turns: member.status_turns, layers: 1, ..Held::default() };
        self.described(self.standing(who).map_or(&[status][..], |active| &active.conditions))
    }

    /// The conditions of a side, and then those of its position.
    pub fn side_conditions(&self, side: Side) -> Vec<ActiveCondition<'a>> {
        let scopes = [Scope::Side, Scope::Position];
        scopes
            .into_iter()
            .flat_map(|scope| self.described(self.state.held(Slot::of(side), scope)))
            .collect()
    }

    /// The conditions of the whole field, such as weather and terrain.
    pub fn field_conditions(&self) -> Vec<ActiveCondition<'a>> {
        self.described(&self.state.field)
    }

    fn described(&self, conditions: &[Held]) -> Vec<ActiveCondition<'a>> {
        let row = |id: ConditionId| Some(&self.pack(self.side).conditions()[id.row()?]);
        let describe = |held: &Held| {
            Some(ActiveCondition {
                condition: row(held.id)?,
                turns: held.turns,
                layers: held.layers,
            })
        };
        conditions.iter().filter_map(describe).collect()
    }
}
