//! Finds the rules that heed a hook.

use super::Scene;
use crate::effect::vocabulary::{MoveTrait, Role};
use crate::rulebook::{Body, ConditionId, Hook, ItemId, Origin, Rule, Script, Watch};
use crate::state::{Held, Notes, Slot, Use};
use crate::stats::Stages;

/// A rule may ask about a number that other rules change, such as speed, but only this deep.
const DEEPEST_QUESTION: u8 = 2;

/// What a hook is consulted about.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Occasion {
    pub subject: Slot,
    /// The other party: whoever brought it about, or the far end of the subject's move.
    pub other: Slot,
    pub cause: Origin,
    pub amount: i32,
    pub condition: ConditionId,
    pub item: ItemId,
    pub stages: Stages,
    /// A bit for each stat that was to change, and was at its limit.
    pub at_limit: u8,
}

/// An [`Occasion`], or the way to one, which is taken only if some rule heeds the hook.
pub(crate) trait About: Copy {
    fn subject(&self, using: &Use) -> Slot;
    fn occasion(self, using: &Use) -> Occasion;
}

/// The move in progress, with its user as the subject.
#[derive(Clone, Copy)]
pub(crate) struct AsUser;

/// The move in progress, with its target as the subject.
#[derive(Clone, Copy)]
pub(crate) struct AsTarget;

impl About for AsUser {
    #[inline(always)]
    fn subject(&self, using: &Use) -> Slot {
        using.user
    }

    #[inline(always)]
    fn occasion(self, using: &Use) -> Occasion {
        Occasion::between(using.user, using.target).caused_by(Origin::Move(using.id))
    }
}

impl About for AsTarget {
    #[inline(always)]
    fn subject(&self, using: &Use) -> Slot {
        using.target
    }

    #[inline(always)]
    fn occasion(self, using: &Use) -> Occasion {
        Occasion::between(using.target, using.user).caused_by(Origin::Move(using.id))
    }
}

/// A creature by itself.
impl About for Slot {
    #[inline(always)]
    fn subject(&self, _: &Use) -> Slot {
        *self
    }

    #[inline(always)]
    fn occasion(self, _: &Use) -> Occasion {
        Occasion::of(self)
    }
}

impl About for Occasion {
    #[inline(always)]
    fn subject(&self, _: &Use) -> Slot {
        self.subject
    }

    #[inline(always)]
    fn occasion(self, _: &Use) -> Occasion {
        self
    }
}

/// A rule's point of view.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Context {
    pub holder: Slot,
    pub origin: Origin,
    pub occasion: Occasion,
}

/// A rule in play.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Heeded<'a> {
    pub rule: &'a Rule,
    pub holder: Slot,
    pub origin: Origin,
}

impl Occasion {
    #[inline(always)]
    pub(crate) fn between(subject: Slot, other: Slot) -> Self {
        Self {
            subject,
            other,
            cause: Origin::Nothing,
            amount: 0,
            condition: ConditionId::NONE,
            item: ItemId::NONE,
            stages: Stages::default(),
            at_limit: 0,
        }
    }

    #[inline(always)]
    pub(crate) fn of(subject: Slot) -> Self {
        Self::between(subject, subject)
    }

    #[inline(always)]
    pub(crate) fn caused_by(self, cause: Origin) -> Self {
        Self { cause, ..self }
    }
}

impl Heeded<'_> {
    #[inline(always)]
    pub(crate) fn context(&self, occasion: Occasion) -> Context {
        Context { holder: self.holder, origin: self.origin, occasion }
    }
}

impl<'s, 'a, const FULL: bool> Scene<'s, 'a, FULL> {
    /// Whether any rule may heed a hook about this creature.
    #[inline(always)]
    pub(crate) fn heeds(&self, hook: Hook, subject: Slot) -> bool {
        let by_move = crate::rulebook::MOVE_HOOKS.has(hook) && self.data.script.own.has(hook);
        FULL && (self.state[subject].derived.heeded.has(hook) | by_move)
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
            self.data
                .script
                .rules_at(hook)
                .for_each(|rule| visit(Heeded { rule, holder: subject, origin }));
        }
        for holder in subject.and_others() {
            let derived = &self.state[holder].derived;
            if !(if holder == subject { derived.own } else { derived.others }).has(hook) {
                continue;
            }
            self.each_script(hook, holder, |script, origin| {
                for rule in script.rules_at(hook) {
                    if self.is_watching(rule.watch, holder, occasion) {
                        visit(Heeded { rule, holder, origin });
                    }
                }
            });
        }
    }

    /// Visits a creature's rows: its conditions from its own to the field's, its types, its species,
    /// its ability and its item.
    #[inline(always)]
    fn each_script(&self, hook: Hook, holder: Slot, mut visit: impl FnMut(&'a Script, Origin)) {
        let (book, derived) = (self.book(), &self.state[holder].derived);
        if derived.lesser.has(hook) {
            self.each_lesser_script(hook, holder, &mut visit);
        }
        if !(derived.is_breakable && self.ignores_ability_of(holder)) {
            visit(&book.abilities[derived.ability.index()], Origin::Ability(derived.ability));
        }
        visit(&book.items[derived.item.index()].script, Origin::Item(derived.item));
    }

    #[inline(never)]
    fn each_lesser_script(
        &self,
        hook: Hook,
        holder: Slot,
        visit: &mut dyn FnMut(&'a Script, Origin),
    ) {
        let (book, active) = (self.book(), &self.state[holder]);
        let heeds = |script: &Script| (script.own | script.others).has(hook);
        for held in self.state.covering(holder) {
            let script = &book.conditions[held.id.index()].script;
            if heeds(script) && !self.is_muted(holder, held.id) {
                visit(script, Origin::Condition(held.id));
            }
        }
        let species = (!active.history.is_transformed).then_some(Origin::Species(active.body.form));
        for origin in active.derived.types.map(Origin::Type).into_iter().chain(species) {
            let script = book.script(origin);
            if heeds(script) {
                visit(script, origin);
            }
        }
    }

    #[inline(always)]
    fn is_watching(&self, watch: Watch, holder: Slot, occasion: &Occasion) -> bool {
        match watch {
            Watch::Holder => holder == occasion.subject,
            Watch::Counterpart => holder == occasion.other && holder != occasion.subject,
            Watch::Foes => holder.is_foe_of(occasion.subject) && self.state.hp(holder) > 0,
            Watch::Anyone => self.state.hp(holder) > 0,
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
        Self { depth: self.depth + 1, ..*self }.holds(guard, &heeded.context(*occasion))
    }

    /// Whether the guard of any rule at a hook holds.
    #[inline(always)]
    pub(crate) fn any_applies(&self, hook: Hook, occasion: &Occasion) -> bool {
        let mut applies = false;
        if self.heeds(hook, occasion.subject) {
            self.each_rule(hook, occasion, |heeded| {
                applies = applies || self.applies(&heeded, occasion)
            });
        }
        applies
    }

    /// The first rule that surely refuses at a gate.
    #[inline(always)]
    pub(crate) fn refusal(&self, hook: Hook, about: impl About) -> Option<Heeded<'a>> {
        if self.heeds(hook, about.subject(self.using)) {
            self.find_refusal(hook, &about.occasion(self.using))
        } else {
            None
        }
    }

    #[inline(never)]
    fn find_refusal(self, hook: Hook, occasion: &Occasion) -> Option<Heeded<'a>> {
        let mut found = None;
        self.each_rule(hook, occasion, |heeded| {
            let is_sure = matches!(heeded.rule.body, Body::Refuse) && heeded.rule.percent == 100;
            if found.is_none() && is_sure && self.applies(&heeded, occasion) {
                found = Some(heeded);
            }
        });
        found
    }

    /// Whether a rule's row is still its holder's, and still works.
    pub(crate) fn is_in_play(&self, heeded: &Heeded) -> bool {
        let derived = &self.state[heeded.holder].derived;
        match heeded.origin {
            Origin::Ability(id) => derived.ability == id,
            Origin::Item(id) => derived.item == id,
            Origin::Condition(id) => self.held(heeded.holder, id).is_some(),
            _ => true,
        }
    }

    pub(crate) fn held(&self, slot: Slot, id: ConditionId) -> Option<&'s Held> {
        let scope = self.book().conditions[id.index()].scope;
        self.state.held(slot, scope).iter().find(|held| held.id == id)
    }

    /// The condition that a rule comes from.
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
        match role {
            Role::Holder | Role::Implied => context.holder,
            Role::User => self.using.user,
            Role::Target => self.using.target,
            Role::Foe => context.holder.opposite(),
            Role::Source => context.occasion.other,
            Role::Setter => self.own_condition(context).map_or(context.holder, |held| held.setter),
        }
    }
}
