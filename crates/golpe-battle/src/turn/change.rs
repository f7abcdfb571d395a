//! Changes to an active creature's HP, status and stages, each with its event.

use golpe_odds::Chance;

use super::Turn;
use crate::action::Action;
use crate::event::Log;
use crate::state::Volatile;
use crate::stats::Stages;
use crate::{Cause, Event, Side, Stat, Status};

impl<C: Chance, L: Log> Turn<'_, '_, C, L> {
    /// Takes up to `damage` HP, and gives how much that was. The caller logs the loss first.
    #[inline(always)]
    pub(super) fn lose_hp(&mut self, side: Side, damage: u32) -> u16 {
        let own = &mut self.state[side];
        let (member, before) = (own.active(), own.active_hp());
        let lost = damage.min(before.into()) as u16;
        own.hp[member] = before - lost;

        if lost == before && before > 0 {
            self.faint(side);
        }
        lost
    }

    #[inline(always)]
    pub(super) fn hurt(&mut self, side: Side, damage: u32, cause: Cause) {
        let had = u32::from(self.state[side].active_hp());
        let amount = damage.min(had);
        self.note(side, |who| Event::Hurt { who, amount, hp: had - amount, cause });
        self.lose_hp(side, damage);
    }

    #[inline(always)]
    fn faint(&mut self, side: Side) {
        let own = &mut self.state[side];
        let member = own.active();
        own.set_hp(member, 0);
        (own.status[member], own.slept[member]) = (None, 0);
        (own.volatile, own.action) = (Volatile::default(), Action::NONE);
        self.note(side, |who| Event::Fainted { who });
    }

    /// Gives up to `amount` HP, and says whether it gave any.
    #[inline(always)]
    pub(super) fn heal(&mut self, side: Side, amount: u32) -> bool {
        let missing = self.creature(side).max_hp - self.state[side].active_hp();
        let amount = amount.min(missing.into());
        let own = &mut self.state[side];
        own.hp[own.active()] += amount as u16;
        let hp = own.active_hp().into();
        if amount > 0 {
            self.note(side, |who| Event::Healed { who, amount, hp });
        }
        amount > 0
    }

    /// Ends this status, if the creature has it.
    #[inline(always)]
    pub(super) fn recover(&mut self, side: Side, status: Status) {
        let own = &mut self.state[side];
        if own.active_status() == Some(status) {
            let member = own.active();
            (own.status[member], own.slept[member]) = (None, 0);
            self.note(side, |who| Event::Recovered { who, status });
        }
    }

    /// Changes stages as far as their limits allow, and says whether any moved.
    #[inline(always)]
    pub(super) fn change_stages(&mut self, side: Side, by: Stages) -> bool {
        let before = self.state[side].volatile.stages;
        let after = before.changed(by);
        self.state[side].volatile.stages = after;
        for &stat in Stat::STAGED {
            let (stage, change) = (after.of(stat), after.of(stat) - before.of(stat));
            if change != 0 {
                self.note(side, |who| Event::Staged { who, stat, change, stage });
            }
        }
        after != before
    }
}
