//! What follows a move's last hit.

use golpe_odds::Chance;

use super::Turn;
use super::hp::share;
use crate::Cause;
use crate::effect::vocabulary::MoveTrait;
use crate::event::Log;
use crate::rulebook::{Hook, Memory, MoveId, MoveTraits, Origin, Recoil};
use crate::scene::{AsTarget, AsUser, Occasion};
use crate::state::{Lock, Mark, MoveResult, Slot, Step, Use};

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    /// Ends a move that has worked.
    #[inline(always)]
    pub(super) fn succeed(&mut self) -> Step {
        if FULL {
            if self.using.callee.is_some() {
                return self.call();
            }
            self.bury_the_fallen();
        }
        self.finish(true);
        if FULL {
            self.after_effects();
        }
        Step::EndMove(MoveResult::Worked)
    }

    /// What the move costs its user.
    #[inline(always)]
    pub(super) fn finish(&mut self, worked: bool) {
        const COSTS: MoveTraits = MoveTraits::of(&[
            MoveTrait::Recharge,
            MoveTrait::UserFaints,
            MoveTrait::UserFaintsOnHit,
        ]);
        let data = self.data;
        if self.using.traits.has_any(COSTS) | data.afterwards.is_some() | data.recoil.is_some() {
            self.pay_costs(worked);
        }
    }

    #[inline(never)]
    fn pay_costs(&mut self, worked: bool) {
        let (Use { user, traits, .. }, data) = (self.using, self.data);
        if worked {
            if traits.has(MoveTrait::Recharge) && self.state.hp(user) > 0 {
                self.state[user].volatile.lock = Some(Lock::Recharge);
            }
            if let Some(by) = data.afterwards {
                self.change_stages(user, by, user, Origin::Move(self.using.id));
            }
            match data.recoil {
                Some(Recoil::OfDamage(percent)) if !FULL || self.using.dealt > 0 => {
                    self.recoil(share(self.using.dealt, percent));
                }
                Some(Recoil::OfMaxHp(percent)) => {
                    self.recoil(share(self.state.member(user).max_hp, percent))
                }
                _ => {}
            }
        }
        if traits.has(MoveTrait::UserFaints) || (worked && traits.has(MoveTrait::UserFaintsOnHit)) {
            self.hurt(user, u32::MAX, Cause::Sacrifice, Origin::Nothing);
        }
    }

    pub(super) fn recoil(&mut self, amount: u32) {
        let (user, amount) = (self.using.user, amount.max(1));
        let hp = self.hp_to_check_later(user);
        if self.using.traits.has(MoveTrait::LastResort) {
            self.hurt(user, amount, Cause::Recoil, Origin::Nothing);
        } else {
            self.harm(user, amount, user, Origin::Recoil);
        }
        self.check_half(user, hp);
    }

    /// The reactions to a move that has worked, which a sheer move does without.
    #[inline(always)]
    pub(super) fn after_effects(&mut self) {
        let Use { user, target, marks, dealt, .. } = self.using;
        self.watch();
        if marks.has(Mark::Sheer) {
            return;
        }
        if self.using.aims_at_foe() {
            let before = self.hp_to_check_later(target).saturating_add(dealt);
            if !marks.has(Mark::HitsDecoy) {
                self.fire(Hook::AfterAttacked, AsTarget);
            }
            self.check_half(target, before);
        }
        self.using.marks.set(Mark::HitsDecoy, false);
        let hp = self.hp_to_check_later(user);
        self.fire(Hook::AfterSuccess, AsUser);
        self.check_half(user, hp);
    }

    /// A creature's HP, to be given to [`Self::check_half`]; or 0, if no rule would care.
    #[inline(always)]
    pub(super) fn hp_to_check_later(&self, slot: Slot) -> u16 {
        if self.anyone_heeds(Hook::Half) {
            std::hint::cold_path();
            return self.state.hp(slot);
        }
        0
    }

    /// Reacts if a creature that had `before` HP has gone from over half to half or less.
    #[inline(always)]
    pub(super) fn check_half(&mut self, slot: Slot, before: u16) {
        if self.anyone_heeds(Hook::Half) {
            std::hint::cold_path();
            self.read_hp_exactly(slot);
            let (hp, half) = (self.state.hp(slot), self.state.member(slot).max_hp / 2);
            if hp > 0 && hp <= half && before > half {
                self.fire(Hook::Half, slot);
            }
        }
    }

    #[inline(always)]
    pub(super) fn end_move(&mut self, result: MoveResult) -> Step {
        if FULL {
            let Use { user, actor, id, .. } = self.using;
            let worked = result == MoveResult::Worked;
            self.using.marks.set(Mark::Worked, worked && user == actor);
            self.using.marks.set(Mark::HitsDecoy, false);
            if self.remembers(Memory::RESULTS) {
                self.state[user].history.this_turn.result = result;
            }
            if self.remembers(Memory::ANY_LAST_MOVE) {
                self.state.last_move = id;
            }
            if self.remembers(Memory::LAST_SUCCESS) && self.state[user.opposite()].has_yet_to_move()
            {
                self.state.agenda.last_success = if worked { id } else { MoveId::NONE };
            }
            let hp = self.hp_to_check_later(actor);
            self.fire(
                Hook::AfterMove,
                Occasion::between(actor, actor.opposite()).caused_by(Origin::Move(id)),
            );
            self.check_half(actor, hp);
            self.lull();
        }
        Step::Settle
    }
}
