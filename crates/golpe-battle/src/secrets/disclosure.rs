//! A position as one side sees it.
//!
//! The foe's part is built anew, field by field, from what is public. So a field that is added to the
//! state does not compile until it has been decided here whether it shows.

use super::knowledge::{FULL_HEALTH, Health, Knowledge};
use crate::action::Action;
use crate::effect::vocabulary::Trait;
use crate::matchup::Matchup;
use crate::rulebook::{MoveId, TypeId};
use crate::scene::Scene;
use crate::state::{
    Active, Body, Held, HeldList, History, Member, Notes, SideState, Slot, State, ThisTurn,
    Volatile,
};
use crate::{Creature, Scope, Side};

/// A true position, and what is known of one side of it.
pub(crate) struct Disclosure<'a> {
    pub matchup: &'a Matchup<'a>,
    pub state: &'a State,
    /// The side whose secrets are kept.
    pub side: Side,
    pub knowledge: &'a Knowledge,
}

impl Disclosure<'_> {
    /// The position as the foe sees it. In `seeming`, stand-ins have the place of this side's team.
    pub(crate) fn position(&self, seeming: &Matchup) -> State {
        let (slot, viewer) = (Slot::of(self.side), Slot::of(self.side.foe()));
        let stand_ins = seeming.teams[self.side as usize];
        let mut state = self.state.seen_by(viewer.side());
        state[self.side] = self.side_state(stand_ins);
        state[slot] = self.active(&state[slot], stand_ins);

        let max_hp = state.member(slot).max_hp;
        let index = state[slot].member();
        for any in Slot::ALL {
            state[any].conditions = self.conditions(&state[any].conditions, index, max_hp);
            state[any].position = self.conditions(&state[any].position, index, max_hp);
            state[any.side()].conditions =
                self.conditions(&state[any.side()].conditions, index, max_hp);
            // A flinch shows only once it stops a move.
            state[any].volatile = Volatile { flinched: false, ..state[any].volatile };
        }
        state.field = self.conditions(&state.field, index, max_hp);
        state.agenda.extra.take_if(|extra| extra.user == slot);
        state.refresh_all(seeming.book());
        state[slot].choices = Scene::<true>::still(seeming, &state).choices(slot);
        state
    }

    fn side_state(&self, stand_ins: &[Creature]) -> SideState {
        let real = &self.state[self.side];
        let fresh = SideState::fresh(stand_ins);
        let mut side = SideState {
            size: fresh.size,
            standing: fresh.standing,
            members: fresh.members,
            order: fresh.order,
            conditions: real.conditions,
            has_used_tera: real.has_used_tera,
            spent_tera_boosts: real.spent_tera_boosts,
            faints: real.faints,
            fainted_this_turn: real.fainted_this_turn,
            fainted_last_turn: real.fainted_last_turn,
        };
        for (index, identity) in self.knowledge.identities().enumerate() {
            side.members[index] = self.member(identity, &stand_ins[index]);
            side.set_hp(index, side.members[index].hp);
        }
        // Those that have fainted unseen come last.
        for index in (self.knowledge.identities().len()..stand_ins.len()).rev() {
            if side.standing.count_ones() > real.standing.count_ones() {
                side.set_hp(index, 0);
            }
        }
        side
    }

    fn member(&self, identity: usize, stand_in: &Creature) -> Member {
        let Health { percent, status, status_turns, wakes_on, tera_type } =
            self.knowledge.health(self.matchup, self.state, self.side, identity);
        let hp =
            (u32::from(percent) * u32::from(stand_in.fresh.max_hp)).div_ceil(FULL_HEALTH.into());
        let mut member = Member {
            hp: hp as u16,
            status,
            status_turns,
            wakes_on,
            form: self.state[self.side].members[identity].form,
            is_terastallized: tera_type.is_some(),
            ..stand_in.fresh
        };
        for (place, &spent) in self.knowledge.seen[identity].spent_pp.iter().enumerate() {
            member.set_pp(place, member.pp[place].saturating_sub(spent));
        }
        member
    }

    fn active(&self, real: &Active, stand_ins: &[Creature]) -> Active {
        let identity = self.knowledge.active_identity(self.state, self.side);
        let index = self.knowledge.index_of(identity).unwrap_or_default();
        let fresh = Active::new(index, &stand_ins[index]);
        Active {
            place: fresh.place,
            action: if real.action == Action::HIDDEN { Action::HIDDEN } else { Action::NONE },
            choices: fresh.choices,
            leaving: real.leaving,
            fall: real.fall,
            volatile: real.volatile,
            body: self.body(real, &stand_ins[index]),
            history: self.history(&real.history, identity),
            conditions: real.conditions,
            position: real.position,
            surroundings: fresh.surroundings,
            derived: fresh.derived,
        }
    }

    fn body(&self, real: &Active, stand_in: &Creature) -> Body {
        let own = stand_in.body;
        let ability = self.knowledge.given_ability.unwrap_or(own.ability);
        if real.history.is_transformed {
            // It has the body of one of the viewer's own creatures.
            return Body { ability, level: own.level, tera_type: own.tera_type, ..real.body };
        }
        let (form, types) = self.knowledge.active_shape(self.matchup, self.state, self.side);
        let other_form = self.matchup.book().forms.get(form.index()).filter(|_| form != own.form);
        let stats = other_form.map_or(own.stats, |form| stand_in.stats_as(form));
        Body { stats, form, types, ability, ..own }
    }

    fn history(&self, real: &History, identity: usize) -> History {
        let seen = &self.knowledge.seen[identity];
        let is_itself = self.knowledge.disguise.is_none();
        let knows_ability =
            is_itself && (seen.ability.is_some() || self.knowledge.given_ability.is_some());
        let knows_item = is_itself && seen.item.is_some();
        let has_shown_lock = knows_item
            && self.matchup.book().items[seen.item.index()].script.traits.has(Trait::ChoiceLock);
        History {
            ability_notes: if knows_ability { real.ability_notes } else { Notes::default() },
            item_notes: if knows_item { real.item_notes } else { Notes::default() },
            noted_gains: Default::default(),
            borrowed: if real.is_transformed { real.borrowed } else { Default::default() },
            choice: if has_shown_lock { real.choice } else { MoveId::NONE },
            last_move: real.last_move,
            last_move_type: TypeId::NONE,
            used_moves: 0,
            attempts: real.attempts,
            disguise: None,
            is_transformed: real.is_transformed,
            has_ended_ability: false,
            last_result: real.last_result,
            wants_tera: false,
            this_turn: ThisTurn { haste: 0, last_hit: None, ..real.this_turn },
        }
    }

    /// Conditions, without what this side's secrets have put into them. `index` and `max_hp` are those
    /// of its active stand-in.
    fn conditions<const N: usize>(
        &self,
        real: &HeldList<N>,
        index: usize,
        max_hp: u16,
    ) -> HeldList<N> {
        let mut list = HeldList::default();
        for &held in real.iter() {
            let is_its_own = held.setter.side() == self.side;
            list.edit().push(if is_its_own { self.condition(held, index, max_hp) } else { held });
        }
        list
    }

    fn condition(&self, mut held: Held, index: usize, max_hp: u16) -> Held {
        let data = &self.matchup.book().conditions[held.id.index()];
        let turns = self.knowledge.apparent_turns(held.id, held.turns);
        if turns != held.turns {
            (held.turns, held.slack) = (turns, data.slack);
        }
        if data.scope == Scope::Position {
            held.setter_member = index as u8;
        }
        // A decoy, or a wish on a position, counts HP. It is taken to be a quarter of the stand-in's.
        let counts_hp = data.scope == Scope::Position || data.script.traits.has(Trait::Decoy);
        if counts_hp && held.notes.count > 0 {
            held.notes.count = max_hp.div_ceil(4);
        }
        held
    }
}
