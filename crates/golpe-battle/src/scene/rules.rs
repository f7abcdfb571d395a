//! Finds the rules that heed a hook.

use super::{About, AsTarget, AsUser, Context, Heeded, Occasion, Scene};
use crate::effect::vocabulary::{MoveTrait, Role};
use crate::rulebook::{Body, ConditionId, Hook, Origin, Script, Watch};
use crate::state::{Held, Notes, Slot};

/// A rule may ask about a number that other rules change, such as speed, but only this deep.
const DEEPEST_QUESTION: u8 = 2;

impl<'s, 'a, const FULL: bool> Scene<'s, 'a, FULL> {
    /// Whether any rule may heed a hook about this subject.
    #[inline(always)]
    pub(crate) fn heeds(&self, hook: Hook, about: impl About) -> bool {
        FULL && about.is_heeded(hook, self)
    }

    /// The occasion of the move, as its user sees it.
    #[inline(always)]
    pub(crate) fn as_user(&self) -> Occasion {
        AsUser.occasion(self.using)
    }

    /// The occasion of the move, as its target sees it.
    #[inline(always)]
    pub(crate) fn as_target(&self) -> Occasion {
        AsTarget.occasion(self.using)
    }

    /// Visits each rule that heeds a hook on this occasion, whether or not its guard holds.
    ///
    /// The move's come first, then the subject's, then any other creature's.
    #[inline(always)]
    pub(crate) fn each_rule(
        &self,
        hook: Hook,
        occasion: &Occasion,
        mut visit: impl FnMut(Heeded<'a>),
    ) {
        if self.depth > DEEPEST_QUESTION {
            return;
        }
        let subject = occasion.subject;
        if self.data.script.own.has(hook) && self.using.user == subject {
            let origin = Origin::Move(self.using.id);
            for rule in self.data.script.rules_at(hook) {
                visit(Heeded { rule, holder: subject, origin });
            }
        }
        if self.state[subject].derived.own.has(hook) {
            self.each_rule_of(subject, hook, occasion, &mut visit);
        }
        for other in subject.others() {
            if self.state[other].derived.others.has(hook) {
                self.each_rule_of(other, hook, occasion, &mut visit);
            }
        }
    }

    /// Visits the rules of one creature's rows: its conditions from its own to the field's, its types,
    /// its species, its ability and its item.
    #[inline(always)]
    fn each_rule_of(
        &self,
        holder: Slot,
        hook: Hook,
        occasion: &Occasion,
        visit: &mut impl FnMut(Heeded<'a>),
    ) {
        let (book, derived) = (self.book(), &self.state[holder].derived);
        if derived.by_conditions.has(hook) {
            self.detached().each_rule_of_conditions(holder, hook, occasion, visit);
        }
        if derived.by_body.has(hook) {
            self.detached().each_rule_of_body(holder, hook, occasion, visit);
        }
        if derived.by_ability.has(hook)
            && !(self.ignores_ability_of(holder) && derived.is_breakable)
        {
            let row = (&book.abilities[derived.ability.index()], Origin::Ability(derived.ability));
            self.each_rule_of_row(row, holder, hook, occasion, visit);
        }
        if derived.by_item.has(hook) {
            let row = (&book.items[derived.item.index()].script, Origin::Item(derived.item));
            self.each_rule_of_row(row, holder, hook, occasion, visit);
        }
    }

    #[inline(never)]
    fn each_rule_of_conditions(
        &self,
        holder: Slot,
        hook: Hook,
        occasion: &Occasion,
        visit: &mut impl FnMut(Heeded<'a>),
    ) {
        for conditions in self.state.covering_by_scope(holder) {
            for held in conditions {
                let script = &self.book().conditions[held.id.index()].script;
                if script.heeds(hook) && !self.is_muted(holder, held.id) {
                    let row = (script, Origin::Condition(held.id));
                    self.each_rule_of_row(row, holder, hook, occasion, visit);
                }
            }
        }
    }

    #[inline(never)]
    fn each_rule_of_body(
        &self,
        holder: Slot,
        hook: Hook,
        occasion: &Occasion,
        visit: &mut impl FnMut(Heeded<'a>),
    ) {
        let active = &self.state[holder];
        let species = (!active.history.is_transformed).then_some(Origin::Species(active.body.form));
        for origin in active.derived.types.map(Origin::Type).into_iter().chain(species) {
            let row = (self.book().script(origin), origin);
            self.each_rule_of_row(row, holder, hook, occasion, visit);
        }
    }

    #[inline(always)]
    fn each_rule_of_row(
        &self,
        (script, origin): (&'a Script, Origin),
        holder: Slot,
        hook: Hook,
        occasion: &Occasion,
        visit: &mut impl FnMut(Heeded<'a>),
    ) {
        for rule in script.rules_at(hook) {
            if self.is_watching(rule.watch, holder, occasion) {
                visit(Heeded { rule, holder, origin });
            }
        }
    }

    #[inline(always)]
    fn is_watching(&self, watch: Watch, holder: Slot, occasion: &Occasion) -> bool {
        let has_hp = || self.state.hp(holder) > 0;
        if holder == occasion.subject {
            return watch == Watch::Holder || (watch == Watch::Anyone && has_hp());
        }
        match watch {
            Watch::Holder => false,
            Watch::Counterpart => holder == occasion.other,
            Watch::Foes => holder.is_foe_of(occasion.subject) && has_hp(),
            Watch::Anyone => has_hp(),
        }
    }

    #[inline(always)]
    pub(super) fn ignores_ability_of(&self, slot: Slot) -> bool {
        self.using.traits.has(MoveTrait::IgnoresAbilities) && self.using.user != slot
    }

    /// Whether a rule's guard holds.
    #[inline(always)]
    pub(crate) fn applies(&self, heeded: &Heeded, occasion: &Occasion) -> bool {
        let Some(guard) = &heeded.rule.guard else { return true };
        self.detached().holds(guard, &heeded.context(*occasion))
    }

    /// Whether the guard of any rule at a hook holds.
    #[inline(never)]
    pub(crate) fn any_applies(&self, hook: Hook, occasion: &Occasion) -> bool {
        let mut applies = false;
        self.each_rule(hook, occasion, |heeded| {
            applies = applies || self.applies(&heeded, occasion);
        });
        applies
    }

    /// The first rule that surely refuses at a gate.
    #[inline(always)]
    pub(crate) fn refusal(&self, hook: Hook, about: impl About) -> Option<Heeded<'a>> {
        if self.heeds(hook, about) {
            std::hint::cold_path();
            self.detached().find_refusal(hook, &about.occasion(self.using))
        } else {
            None
        }
    }

    #[inline(never)]
    fn find_refusal(&self, hook: Hook, occasion: &Occasion) -> Option<Heeded<'a>> {
        let mut found = None;
        self.each_rule(hook, occasion, |heeded| {
            if found.is_none() && self.surely_refuses(&heeded, occasion) {
                found = Some(heeded);
            }
        });
        found
    }

    #[inline(always)]
    pub(super) fn surely_refuses(&self, heeded: &Heeded, occasion: &Occasion) -> bool {
        matches!(heeded.rule.body, Body::Refuse)
            && heeded.rule.percent == 100
            && self.applies(heeded, occasion)
    }

    /// Whether any of a creature's `when` rules may apply.
    #[inline(always)]
    pub(crate) fn is_triggered(&self, slot: Slot) -> bool {
        let (derived, member) = (&self.state[slot].derived, self.state.member(slot));
        derived.heeded.has(Hook::Watch)
            && derived.trigger.is_met(member.hp, member.max_hp, self.state.digest(slot))
    }

    /// Whether a rule's row is still its holder's, and still works.
    #[inline(always)]
    pub(crate) fn is_in_play(&self, heeded: &Heeded) -> bool {
        let derived = &self.state[heeded.holder].derived;
        match heeded.origin {
            Origin::Ability(id) => derived.ability == id,
            Origin::Item(id) => derived.item == id,
            Origin::Condition(id) => self.held(heeded.holder, id).is_some(),
            _ => true,
        }
    }

    #[inline(always)]
    pub(crate) fn held(&self, slot: Slot, id: ConditionId) -> Option<&'s Held> {
        self.state.find_held(self.book(), slot, id)
    }

    /// The condition that a rule comes from.
    #[inline(always)]
    pub(crate) fn own_condition(&self, context: &Context) -> Option<&'s Held> {
        let Origin::Condition(id) = context.origin else { return None };
        self.held(context.holder, id)
    }

    pub(crate) fn notes(&self, context: &Context) -> Notes {
        match context.origin {
            Origin::Ability(_) => self.state[context.holder].history.ability_notes,
            Origin::Item(_) => self.state[context.holder].history.item_notes,
            _ => self.own_condition(context).map(|held| held.notes).unwrap_or_default(),
        }
    }

    #[inline(always)]
    pub(crate) fn resolve(&self, role: Role, context: &Context) -> Slot {
        if role == Role::Setter {
            return self.own_condition(context).map_or(context.holder, |held| held.setter);
        }
        // A `match` would jump, and a processor cannot foresee where.
        let mut slots = [context.holder; Role::Implied as usize + 1];
        slots[Role::User as usize] = self.using.user;
        slots[Role::Target as usize] = self.using.target;
        slots[Role::Foe as usize] = context.holder.opposite();
        slots[Role::Source as usize] = context.occasion.other;
        slots[role as usize]
    }
}
