//! A move, from its beginning to its first hit.

use golpe_odds::Chance;

use super::Turn;
use crate::effect::vocabulary::{MoveTrait, Trait};
use crate::event::Log;
use crate::rulebook::{Hits, Hook, Memory, MoveTraits, Origin};
use crate::scene::{AsTarget, AsUser};
use crate::state::{Lock, Mark, Marks, MoveResult, Step, Use};
use crate::{Cause, Event, Target};

/// How a move met its target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Lands,
    Fails,
    Protected,
    Reflected,
}

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    #[inline(always)]
    pub(super) fn use_move(&mut self) -> Step {
        if FULL {
            self.begin_move();
        }
        let user = self.using.user;
        if FULL && self.using.aim == Target::Ally {
            self.note(user, |who| Event::Failed { who });
            return Step::EndMove(MoveResult::Failed);
        }
        if self.data.charge.is_some() && !self.using.marks.has(Mark::Continued) && self.charges() {
            return Step::EndMove(MoveResult::Neither);
        }
        if self.gate(Hook::Stop, AsUser).is_some() {
            self.note(user, |who| Event::Failed { who });
            return Step::EndMove(MoveResult::Failed);
        }
        self.fire(Hook::Try, AsUser);
        // The core rules take the user's HP after the hit, where it can make no difference.
        if FULL && self.using.traits.has(MoveTrait::UserFaints) {
            self.hurt(user, u32::MAX, Cause::Sacrifice, Origin::Nothing);
        }
        if FULL && self.data.strikes_later.is_some() {
            return self.send_ahead();
        }
        if self.using.aims_at_foe() && self.state.hp(self.using.target) == 0 {
            self.note(user, |who| Event::Failed { who });
            self.finish(false);
            return Step::EndMove(MoveResult::Failed);
        }
        match self.reach() {
            Reach::Lands if self.using.is_attack() => {
                self.using.hits_left = self.count_hits();
                Step::Hit
            }
            Reach::Lands => self.use_status_move(),
            Reach::Fails => Step::Fail(MoveResult::Failed),
            Reach::Protected => Step::Fail(MoveResult::Neither),
            Reach::Reflected => self.reflect(),
        }
    }

    /// Ends a move that had a target, and did not work.
    #[inline(always)]
    pub(super) fn fail(&mut self, result: MoveResult) -> Step {
        self.finish(false);
        self.fire(Hook::Failure, AsUser);
        Step::EndMove(result)
    }

    #[inline(always)]
    fn begin_move(&mut self) {
        let user = self.using.user;
        self.fire(Hook::Use, AsUser);
        if self.scene().heeds(Hook::Shape, AsUser) {
            std::hint::cold_path();
            self.reshape(self.scene().shaped());
        }
        if self.remembers(Memory::LAST_MOVE_TYPE) {
            self.state[user].history.last_move_type = self.using.type_id;
        }
        if self.scene().user_has(Trait::ChoiceLock) {
            self.lock_choice();
        }
        if self.scene().heeds(Hook::PpCost, AsUser) {
            self.pay_extra_pp();
        }
    }

    fn lock_choice(&mut self) {
        let active = &mut self.state[self.using.user];
        let choice = active.history.choice;
        let is_locked = choice.is_some() && active.body.place_of(choice).is_some();
        if !is_locked && !self.using.marks.has(Mark::Reflected) {
            active.history.choice = self.using.id;
        }
    }

    fn pay_extra_pp(&mut self) {
        const FREE: Marks = Marks::of(&[Mark::Continued, Mark::Copied, Mark::Reflected]);
        let Use { user, id, caller, marks, .. } = self.using;
        let paying = if caller.is_some() { caller } else { id };
        let Some(place) = self.state[user].body.place_of(paying).filter(|_| !marks.has_any(FREE))
        else {
            return;
        };
        let mut occasion = self.scene().as_user();
        occasion.other = user.opposite();
        let extra = self.scene().modified(Hook::PpCost, occasion, 0);
        self.spend_pp(user, place, extra.min(u16::MAX.into()) as u16);
    }

    /// Charges the move, and says whether that takes the turn.
    fn charges(&mut self) -> bool {
        let (user, occasion) = (self.using.user, self.scene().as_user());
        self.note(user, |who| Event::Charging { who });
        self.change_stages(user, self.data.charge.unwrap_or_default(), user, occasion.cause);
        if self.gate(Hook::SkipCharge, occasion).is_some() {
            return false;
        }
        self.state[user].volatile.lock = Some(Lock::Charged(self.using.id));
        self.fire(Hook::Charging, occasion);
        self.fire(Hook::Prepare, occasion);
        true
    }

    /// Everything that stands between a move and its target, in order.
    #[inline(always)]
    pub(super) fn reach(&mut self) -> Reach {
        let user = self.using.user;
        if FULL && self.scene().heeds(Hook::Fail, AsUser) {
            let occasion = self.scene().as_user();
            if self.run_row(occasion.cause, Hook::Fail, occasion) {
                self.note(user, |who| Event::Failed { who });
                return Reach::Fails;
            }
        }
        self.fire(Hook::Prepare, AsUser);
        if self.using.aims_at_foe() {
            self.reach_foe()
        } else if FULL && self.using.aim == Target::FoeSide && self.is_reflected() {
            Reach::Reflected
        } else {
            Reach::Lands
        }
    }

    #[inline(always)]
    fn reach_foe(&mut self) -> Reach {
        let (user, target) = (self.using.user, self.using.target);
        self.using.effectiveness = self.scene().effectiveness();
        let can_dodge = !self.using.traits.has(MoveTrait::ReachesHidden);
        if can_dodge && self.gate(Hook::Dodge, AsTarget).is_some() {
            self.note(user, |who| Event::Missed { who });
            return Reach::Fails;
        }
        if self.gate_within(Hook::Reach, AsTarget, i8::MIN..=-2).is_some() {
            return self.is_unaffected();
        }
        if self.is_protected() {
            self.note(target, |who| Event::Protected { who });
            self.fire(Hook::Protected, AsTarget);
            return Reach::Protected;
        }
        if FULL && self.is_reflected() {
            return Reach::Reflected;
        }
        if self.gate_within(Hook::Reach, AsTarget, -1..=i8::MAX).is_some()
            || self.scene().is_immune_by_type()
            || self.gate(Hook::Affect, AsUser).is_some()
        {
            return self.is_unaffected();
        }
        if !self.luck.odds(self.scene().accuracy(), 100) {
            self.note(user, |who| Event::Missed { who });
            self.fire(Hook::Miss, AsUser);
            return Reach::Fails;
        }
        if self.using.traits.has(MoveTrait::BreaksProtect) {
            self.break_protection();
        }
        Reach::Lands
    }

    fn is_unaffected(&mut self) -> Reach {
        self.note(self.using.target, |who| Event::Immune { who });
        Reach::Fails
    }

    #[inline(always)]
    fn is_protected(&mut self) -> bool {
        const PASSES: MoveTraits =
            MoveTraits::of(&[MoveTrait::IgnoresProtect, MoveTrait::BreaksProtect]);
        let target = self.using.target;
        let slips_through = |turn: &Self| {
            !turn.using.is_attack() && turn.scene().target_has(Trait::LetsStatusThrough)
        };
        !self.using.traits.has_any(PASSES)
            && (self.gate(Hook::Guard, AsTarget).is_some()
                || (self.state[target].volatile.protected && !slips_through(self)))
    }

    fn break_protection(&mut self) {
        let volatile = &mut self.state[self.using.target].volatile;
        volatile.braced &= !volatile.protected;
        volatile.protected = false;
    }

    #[inline(always)]
    fn is_reflected(&mut self) -> bool {
        !self.using.marks.has(Mark::Reflected) && self.gate(Hook::Reflect, AsTarget).is_some()
    }

    #[inline(always)]
    pub(super) fn count_hits(&mut self) -> u8 {
        const LEAST_LOADED: u8 = 4;
        let traits = if FULL { self.using.traits } else { MoveTraits::EMPTY };
        let is_loaded = traits.has(MoveTrait::LoadedHits);
        if self.data.hits == Hits::ONCE && !traits.has(MoveTrait::HitsTwice) {
            return 1;
        }
        match self.data.hits {
            Hits::ONCE => {
                self.using.marks.add(Mark::Doubled);
                2
            }
            Hits::Exactly(most @ 10) if is_loaded => {
                LEAST_LOADED + self.luck.one_of((most - LEAST_LOADED + 1).into()) as u8
            }
            Hits::Exactly(hits) => hits,
            Hits::TwoToFive if traits.has(MoveTrait::MostHits) => 5,
            Hits::TwoToFive if is_loaded => LEAST_LOADED + self.luck.one_of(2) as u8,
            Hits::TwoToFive => Hits::TWO_TO_FIVE[self.luck.one_of(20) as usize],
            Hits::ForEachAlly => self.scene().healthy_allies().count() as u8,
        }
    }

    /// Starts the condition by which the move lands later.
    fn send_ahead(&mut self) -> Step {
        let Use { user, target, id, .. } = self.using;
        if self.give(target, self.data.strikes_later, user, Origin::Move(id)) {
            Step::EndMove(MoveResult::Worked)
        } else {
            self.note(user, |who| Event::Failed { who });
            Step::EndMove(MoveResult::Failed)
        }
    }
}
