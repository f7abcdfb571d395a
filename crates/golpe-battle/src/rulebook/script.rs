//! One row's rules, as the engine runs them.

use super::{
    ConditionSet, Guard, Hook, Hooks, Memory, MoveId, Origin, SpeciesSet, Traits, Trigger, TypeId,
    Watch,
};
use crate::effect::Factor;
use crate::effect::vocabulary::{Shape, Steps, Sum};

/// The order at the end of a turn of whatever gives none.
pub(crate) const LAST: i8 = 100;

/// The declarations that make a condition not count.
pub(crate) const MUTING: Hooks = Hooks::of(&[Hook::Ignore, Hook::Suppress]);

#[derive(Debug, Clone, Default)]
pub(crate) struct Script {
    /// The hooks that it heeds when its holder is their subject.
    pub own: Hooks,
    /// The hooks that it heeds when another creature is.
    pub others: Hooks,
    pub traits: Traits,
    /// What its `when` rules wait for.
    pub trigger: Trigger,
    pub rules: Vec<Rule>,
    pub declared: Declared,
    /// What it, and every row that it can bring into play, needs remembered.
    pub memory: Memory,
    pub brings: Vec<Origin>,
}

/// What a row's [declarations](crate::effect::vocabulary::Declaration) say.
#[derive(Debug, Clone, Default)]
pub(crate) struct Declared {
    pub suppresses: ConditionSet,
    pub ignores: ConditionSet,
    pub hidden_type: TypeId,
    pub bound_to: SpeciesSet,
    pub countdown_order: Option<i8>,
    /// Each move that it knows, and the one that it replaces.
    pub knows_instead: Vec<(MoveId, MoveId)>,
}

#[derive(Debug, Clone)]
pub(crate) struct Rule {
    pub hook: Hook,
    pub watch: Watch,
    pub order: i8,
    /// How often it applies when its guard holds.
    pub percent: u8,
    pub guard: Option<Guard>,
    pub body: Body,
    /// What follows once it has applied. Only these change the state.
    pub steps: Option<Steps>,
}

#[derive(Debug, Clone)]
#[repr(u8)]
pub(crate) enum Body {
    React,
    Refuse,
    Shape(Shape),
    Chain(Factor),
    Scale(Factor),
    Fix(Factor),
    Add(i32),
    Set(Sum),
}

impl Script {
    pub(super) fn add(&mut self, rule: Rule) {
        if matches!(rule.watch, Watch::Holder | Watch::Anyone) {
            self.own.add(rule.hook);
        }
        if rule.watch != Watch::Holder {
            self.others.add(rule.hook);
        }
        if rule.hook == Hook::Watch {
            self.trigger =
                self.trigger.or(rule.guard.as_ref().map_or(Trigger::ALWAYS, Trigger::of));
        }
        self.rules.push(rule);
    }

    #[inline(always)]
    pub(crate) fn rules_at(&self, hook: Hook) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.hook == hook)
    }

    #[inline(always)]
    pub(crate) fn heeds(&self, hook: Hook) -> bool {
        self.own.has(hook) | self.others.has(hook)
    }

    /// Whether it makes any condition not count.
    pub(crate) fn mutes(&self) -> bool {
        self.own.has_any(MUTING)
    }
}
