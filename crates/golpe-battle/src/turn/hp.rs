//! The gateways of HP.

use golpe_odds::Chance;

use super::Turn;
use crate::effect::Fraction;
use crate::event::Log;
use crate::rulebook::{ConditionId, Hook, Memory, Origin, TypeId};
use crate::scene::Occasion;
use crate::state::{Fall, Gauge, Slot};
use crate::{Cause, Event};

/// A percentage of an amount, with a half rounded up.
#[inline(always)]
pub(super) fn share(amount: u16, percent: u8) -> u32 {
    (u32::from(amount) * u32::from(percent) + 50) / 100
}

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    /// What must hear of every question about HP. Only a gauged log has any.
    #[inline(always)]
    pub(super) fn gauge(&self) -> Option<&Gauge> {
        self.matchup.gauge.filter(|_| L::IS_GAUGED)
    }

    /// Tells the gauge that the very number of a creature's HP matters.
    #[inline(always)]
    pub(super) fn read_hp_exactly(&self, slot: Slot) {
        if let Some(gauge) = self.gauge() {
            gauge.read_exactly(slot);
        }
    }

    /// Tells the gauge that the size of a loss matters. If it was fatal, that is all the HP there was.
    #[inline(always)]
    pub(super) fn read_loss(&self, slot: Slot) {
        if L::IS_GAUGED && self.state.hp(slot) == 0 {
            self.read_hp_exactly(slot);
        }
    }

    /// Takes up to `damage` HP, and gives how much that was. The caller logs the loss first, and
    /// calls [`Self::read_loss`] if it uses the amount.
    #[inline(always)]
    pub(super) fn lose_hp(&mut self, slot: Slot, damage: u32, to_foes_move: bool) -> u16 {
        if let Some(gauge) = self.gauge() {
            gauge.compare(self.state, slot, damage.into());
            if damage >= self.state.hp(slot).into() {
                gauge.overwrite(self.state, slot);
            }
        }
        let member = self.state.member_mut(slot);
        let before = member.hp;
        let lost = damage.min(before.into()) as u16;
        member.hp = before - lost;
        if self.remembers(Memory::LAST_HIT) {
            self.state[slot].history.this_turn.was_hurt |= lost > 0;
        }
        if lost == before && before > 0 {
            self.fall(slot, to_foes_move);
        }
        lost
    }

    /// A loss that nothing prevents.
    #[inline]
    pub(super) fn hurt(&mut self, slot: Slot, damage: u32, cause: Cause, origin: Origin) -> u16 {
        let had = u32::from(self.state.hp(slot));
        if FULL && (had == 0 || self.state[slot].fall == Fall::Away) {
            return 0;
        }
        let (amount, matchup) = (damage.min(had), self.matchup);
        self.note(slot, |who| Event::Hurt {
            who,
            amount,
            hp: had - amount,
            cause,
            source: matchup.source(origin),
        });
        self.lose_hp(slot, damage, false)
    }

    /// Indirect damage, which rules can block or change.
    #[inline(never)]
    pub(super) fn harm(&mut self, slot: Slot, damage: u32, source: Slot, origin: Origin) -> u16 {
        let occasion =
            Occasion { amount: damage as i32, ..Occasion::between(slot, source).caused_by(origin) };
        if self.state.hp(slot) == 0 || self.gate(Hook::Harm, occasion).is_some() {
            return 0;
        }
        let damage = self.scene().modified(Hook::IndirectDamage, occasion, damage).max(1);
        let cause = match origin {
            Origin::Recoil => Cause::Recoil,
            Origin::Condition(ConditionId::BURN) => Cause::Burn,
            Origin::Condition(ConditionId::POISON | ConditionId::TOXIC) => Cause::Poison,
            _ => Cause::Effect,
        };
        self.hurt(slot, damage, cause, origin)
    }

    pub(super) fn harm_by_chart(
        &mut self,
        slot: Slot,
        part: Fraction,
        attacking: TypeId,
        source: Slot,
        origin: Origin,
    ) -> bool {
        let [first, second, gained] =
            self.state[slot].derived.types.map(|own| self.book().multiplier(attacking, own));
        let multiplier = first.times(second).times_any(gained);
        let whole =
            u64::from(self.state.member(slot).max_hp) * u64::from(part.numerator.unsigned_abs());
        let damage = multiplier.apply(whole) / u64::from(part.denominator.unsigned_abs());
        !multiplier.is_immune()
            && self.harm(slot, damage.min(u16::MAX.into()) as u32, source, origin) > 0
    }

    /// Healing, which rules can block or change. It says whether it gave any HP.
    #[inline(never)]
    pub(super) fn heal(
        &mut self,
        slot: Slot,
        amount: u32,
        at_expense_of: Slot,
        origin: Origin,
    ) -> bool {
        let occasion = Occasion {
            amount: amount as i32,
            ..Occasion::between(slot, at_expense_of).caused_by(origin)
        };
        if self.gate(Hook::Heal, occasion).is_some() {
            return false;
        }
        self.gain_hp(slot, self.scene().modified(Hook::Healing, occasion, amount), origin)
    }

    #[inline(always)]
    pub(super) fn gain_hp(&mut self, slot: Slot, amount: u32, origin: Origin) -> bool {
        if L::IS_KEPT && self.state.hp(slot) > 0 {
            self.log.note_healing(slot, amount, origin);
        }
        if let Some(gauge) = self.gauge() {
            let max_hp = i64::from(self.state.member(slot).max_hp);
            let most_with_room = max_hp - i64::from(amount);
            gauge.compare(self.state, slot, max_hp - 1);
            gauge.compare(self.state, slot, most_with_room);
            if i64::from(self.state.hp(slot)) > most_with_room {
                gauge.overwrite(self.state, slot);
            }
        }
        let member = self.state.member_mut(slot);
        let amount = amount.min((member.max_hp - member.hp).into());
        if amount == 0 || member.hp == 0 {
            return false;
        }
        member.hp += amount as u16;
        let (hp, matchup) = (member.hp.into(), self.matchup);
        let source = move || matchup.source(origin).filter(|_| !matches!(origin, Origin::Move(_)));
        self.note(slot, |who| Event::Healed {
            who,
            amount,
            hp,
            source: FULL.then(source).flatten(),
        });
        true
    }

    pub(super) fn share_hp(&mut self, first: Slot, second: Slot, origin: Origin) -> bool {
        let mean = self.state.hp(first).midpoint(self.state.hp(second)).max(1);
        for slot in [second, first] {
            self.read_hp_exactly(slot);
            let hp = self.state.hp(slot);
            if hp > mean {
                let was_hurt = self.state[slot].history.this_turn.was_hurt;
                self.hurt(slot, (hp - mean).into(), Cause::Effect, origin);
                self.state[slot].history.this_turn.was_hurt = was_hurt;
            } else {
                self.gain_hp(slot, (mean - hp).into(), origin);
            }
        }
        true
    }
}
