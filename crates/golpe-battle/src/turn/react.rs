//! Runs the rules that heed a hook.

use std::ops::RangeInclusive;

use golpe_odds::Chance;
use smallvec::SmallVec;

use super::Turn;
use super::ordering::{Ordered, sort_by_order, sort_by_order_and_holder};
use crate::Event;
use crate::event::Log;
use crate::rulebook::{Body, ConditionId, Hook, Origin};
use crate::scene::{About, Heeded, Occasion};
use crate::secrets::Showing;
use crate::state::Slot;

/// A reaction can set off another, but only this deep.
const DEEPEST_REACTION: u8 = 8;
/// A step runs at most this many rules, so that no pack's chain of them is endless or vast.
const MOST_REACTIONS: u16 = 500;

#[derive(Default)]
pub(super) struct Reactions {
    depth: u8,
    count: u16,
    /// The row whose rule is running, until the log has named it.
    unannounced: Option<(Slot, Origin)>,
}

impl Reactions {
    #[inline(always)]
    pub(super) fn renew(&mut self) {
        self.count = 0;
    }
}

impl<'a, C: Chance, L: Log, const FULL: bool> Turn<'_, 'a, C, L, FULL> {
    /// Runs the reactions at a hook.
    #[inline(always)]
    pub(super) fn fire(&mut self, hook: Hook, about: impl About) {
        self.gate(hook, about);
    }

    /// Runs the rules at a hook until one refuses, and gives that one's row.
    #[inline(always)]
    pub(super) fn gate(&mut self, hook: Hook, about: impl About) -> Option<Origin> {
        self.gate_within(hook, about, i8::MIN..=i8::MAX)
    }

    #[inline(always)]
    pub(super) fn gate_within(
        &mut self,
        hook: Hook,
        about: impl About,
        orders: RangeInclusive<i8>,
    ) -> Option<Origin> {
        if self.scene().heeds(hook, about) {
            std::hint::cold_path();
            self.consult(hook, &about.occasion(&self.using), *orders.start(), *orders.end())
        } else {
            None
        }
    }

    #[inline(never)]
    fn consult(
        &mut self,
        hook: Hook,
        occasion: &Occasion,
        first_order: i8,
        last_order: i8,
    ) -> Option<Origin> {
        let mut rules = SmallVec::<[Heeded; 8]>::new();
        self.scene().each_rule(hook, occasion, |heeded| {
            if (first_order..=last_order).contains(&heeded.rule.order) {
                rules.push(heeded);
            }
        });
        if rules.len() > 1 {
            sort_by_order(&mut rules);
        }
        // An ability that was there when the hook was reached has its say, even if it has since gone.
        let refuses = |heeded: &&Heeded<'a>| {
            (matches!(heeded.origin, Origin::Ability(_)) || self.scene().is_in_play(heeded))
                && self.run_rule(heeded, occasion)
        };
        rules.iter().find(refuses).map(|heeded| heeded.origin)
    }

    /// Runs one row's rules at a hook, for the occasion's subject, and says whether one refused.
    ///
    /// The row need not be in play: it may be about to start, or be an item that was thrown.
    pub(super) fn run_row(&mut self, origin: Origin, hook: Hook, occasion: Occasion) -> bool {
        let holder = occasion.subject;
        let script = match origin {
            Origin::Move(_) => &self.data.script,
            _ => self.book().script(origin),
        };
        script.rules_at(hook).any(|rule| self.run_rule(&Heeded { rule, holder, origin }, &occasion))
    }

    /// Runs a rule if its row is still in play, and says whether it refused.
    #[inline(always)]
    pub(super) fn try_rule(&mut self, heeded: &Heeded<'a>, occasion: &Occasion) -> bool {
        self.scene().is_in_play(heeded) && self.run_rule(heeded, occasion)
    }

    #[inline(never)]
    fn run_rule(&mut self, heeded: &Heeded<'a>, occasion: &Occasion) -> bool {
        let (rule, context) = (heeded.rule, &mut heeded.context(*occasion));
        let applies = rule.guard.as_ref().is_none_or(|guard| self.scene().holds(guard, context));
        if !applies || !self.comes_up(rule.percent.into()) {
            return false;
        }
        let refuses = matches!(rule.body, Body::Refuse);
        self.as_rule(heeded.holder, heeded.origin, |turn| {
            if L::HEARS_OF_ROWS
                && refuses
                && !matches!(rule.hook, Hook::Fail | Hook::BeforeMove | Hook::Last)
            {
                turn.announce_any_row();
            }
            if let Some(steps) = &rule.steps {
                turn.run_steps(steps, context);
            }
        });
        refuses
    }

    /// Rolls a rule's or a step's chance. Most are certain, and then the dice are not even picked up.
    #[inline(always)]
    pub(super) fn comes_up(&mut self, percent: u32) -> bool {
        percent >= 100 || self.luck.odds(percent, 100)
    }

    /// Does something on behalf of a row, unless reactions have reached their limits.
    #[inline(always)]
    pub(super) fn as_rule(&mut self, holder: Slot, origin: Origin, work: impl FnOnce(&mut Self)) {
        if self.reactions.depth == DEEPEST_REACTION || self.reactions.count == MOST_REACTIONS {
            return;
        }
        if L::HEARS_OF_ROWS {
            self.announce();
            self.reactions.unannounced = Some((holder, origin));
        }
        self.reactions.depth += 1;
        self.reactions.count += 1;
        work(self);
        self.reactions.depth -= 1;
        if L::HEARS_OF_ROWS {
            self.reactions.unannounced = None;
        }
    }

    /// Names the ability or item that is acting, before the first event that it causes.
    pub(super) fn announce(&mut self) {
        if matches!(self.reactions.unannounced, Some((_, Origin::Ability(_) | Origin::Item(_)))) {
            self.announce_any_row();
        }
    }

    fn announce_any_row(&mut self) {
        let Some((holder, origin)) = self.reactions.unannounced.take() else { return };
        self.show(holder, Showing::Acts(origin));
        if L::IS_KEPT
            && !matches!(origin, Origin::Move(_))
            && let Some(source) = self.matchup.source(origin)
        {
            let who = self.state.who(holder);
            self.log.note(|| Event::Acted { who, source });
        }
    }

    /// Runs the rules that wait for something to be so, and says whether there are any.
    #[inline(always)]
    pub(super) fn watch(&mut self) -> bool {
        let is_heeded = self.anyone_heeds(Hook::Watch);
        if is_heeded {
            std::hint::cold_path();
            self.consult_triggered();
        }
        is_heeded
    }

    #[inline(never)]
    fn consult_triggered(&mut self) {
        let is_triggered = Slot::ALL.map(|slot| self.scene().is_triggered(slot));
        debug_assert!(Slot::ALL.into_iter().all(|slot| {
            is_triggered[slot.index()]
                || !self.scene().any_applies(Hook::Watch, &Occasion::of(slot))
        }));
        // A gauge must hear the guards' own questions about HP.
        if L::IS_GAUGED || is_triggered != [false; Slot::COUNT] {
            self.consult_all(Hook::Watch, Occasion::of);
        }
    }

    #[inline(always)]
    pub(super) fn lull(&mut self) {
        self.fire_for_all(Hook::Lull, Occasion::of);
    }

    pub(super) fn field_changed(&mut self, condition: ConditionId, cause: Origin) {
        self.fire_for_all(Hook::FieldChange, |slot| Occasion {
            condition,
            cause,
            ..Occasion::of(slot)
        });
    }

    /// Whether any rule of a creature heeds a hook, about any creature.
    #[inline(always)]
    pub(super) fn anyone_heeds(&self, hook: Hook) -> bool {
        FULL && self.attention.anyone.has(hook)
    }

    /// Fires a hook for each creature, the faster first.
    #[inline(always)]
    fn fire_for_all(&mut self, hook: Hook, occasion: impl Fn(Slot) -> Occasion) {
        if self.anyone_heeds(hook) {
            std::hint::cold_path();
            self.consult_all(hook, occasion);
        }
    }

    #[inline(never)]
    fn consult_all(&mut self, hook: Hook, occasion: impl Fn(Slot) -> Occasion) {
        let mut is_due = [false; Slot::COUNT];
        for slot in Slot::ALL {
            is_due[slot.index()] = self.state[slot].derived.heeded.has(hook)
                && self.scene().any_applies(hook, &occasion(slot));
        }
        if is_due == [false; Slot::COUNT] {
            return;
        }
        for slot in self.by_speed(is_due) {
            self.consult(hook, &occasion(slot), i8::MIN, i8::MAX);
        }
    }

    /// Sorts by order, and equals by their holders' speed, with those that have no holder last.
    #[inline(always)]
    pub(super) fn sort_by_order_and_speed(&mut self, tasks: &mut [impl Ordered]) {
        if tasks.len() < 2 {
            return;
        }
        sort_by_order_and_holder(tasks, Slot::ALL[0]);
        let is_contested = tasks.windows(2).any(|pair| {
            let [task, next] = [&pair[0], &pair[1]];
            task.order() == next.order()
                && task.holder() != next.holder()
                && next.holder().is_some()
        });
        if is_contested {
            sort_by_order_and_holder(tasks, self.faster());
        }
    }
}
