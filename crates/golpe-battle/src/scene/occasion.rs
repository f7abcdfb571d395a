//! What a hook is consulted about, and a rule's point of view on it.

use super::Scene;
use crate::rulebook::{ConditionId, Hook, ItemId, MOVE_HOOKS, Origin, Rule};
use crate::state::{Slot, Use};
use crate::stats::Stages;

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
    /// Whether any rule may heed a hook about the subject.
    fn is_heeded<const FULL: bool>(&self, hook: Hook, scene: &Scene<FULL>) -> bool;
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
    fn is_heeded<const FULL: bool>(&self, hook: Hook, scene: &Scene<FULL>) -> bool {
        scene.attention().user.has(hook)
    }

    #[inline(always)]
    fn occasion(self, using: &Use) -> Occasion {
        Occasion::between(using.user, using.target).caused_by(Origin::Move(using.id))
    }
}

impl About for AsTarget {
    #[inline(always)]
    fn is_heeded<const FULL: bool>(&self, hook: Hook, scene: &Scene<FULL>) -> bool {
        scene.attention().target.has(hook)
    }

    #[inline(always)]
    fn occasion(self, using: &Use) -> Occasion {
        Occasion::between(using.target, using.user).caused_by(Origin::Move(using.id))
    }
}

/// A creature by itself.
impl About for Slot {
    #[inline(always)]
    fn is_heeded<const FULL: bool>(&self, hook: Hook, scene: &Scene<FULL>) -> bool {
        let by_move = MOVE_HOOKS.has(hook) && scene.data.script.own.has(hook);
        scene.state[*self].derived.heeded.has(hook) | by_move
    }

    #[inline(always)]
    fn occasion(self, _: &Use) -> Occasion {
        Occasion::of(self)
    }
}

impl About for Occasion {
    #[inline(always)]
    fn is_heeded<const FULL: bool>(&self, hook: Hook, scene: &Scene<FULL>) -> bool {
        self.subject.is_heeded(hook, scene)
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

/// A creature, with the one that faces it as the other party.
#[derive(Clone, Copy)]
pub(crate) struct Facing(pub Slot);

impl About for Facing {
    #[inline(always)]
    fn is_heeded<const FULL: bool>(&self, hook: Hook, scene: &Scene<FULL>) -> bool {
        self.0.is_heeded(hook, scene)
    }

    #[inline(always)]
    fn occasion(self, _: &Use) -> Occasion {
        Occasion::between(self.0, self.0.opposite())
    }
}
