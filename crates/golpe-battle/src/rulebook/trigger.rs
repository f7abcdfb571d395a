//! A quick way to tell that no `when` rule of a creature can apply.

use super::{ConditionDigest, Guard};
use crate::effect::vocabulary::{Check, Comparison, CreatureCheck, Role};

/// The parts that HP is measured in.
const WHOLE: u8 = 128;

/// Something that must be so of a creature for a guard to hold: its HP is low enough, or it has one
/// of some conditions. Such guards are asked after every hit, and nearly always in vain.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Trigger {
    /// In parts of [`WHOLE`], rounded up.
    most_hp: u8,
    conditions: ConditionDigest,
}

impl Trigger {
    pub(crate) const ALWAYS: Self = Self { most_hp: WHOLE, conditions: ConditionDigest::EMPTY };

    pub(super) fn of(guard: &Guard) -> Self {
        guard.fold(Self::ALWAYS, Self::default(), |check, if_true, if_false| {
            Self::of_check(check).unwrap_or(if_true).or(if_false)
        })
    }

    fn of_check(check: &Check) -> Option<Self> {
        let check = match check {
            Check::Creature(Role::Holder | Role::Implied, check) => check,
            _ => return None,
        };
        let mut trigger = Self::default();
        match check {
            CreatureCheck::Hp(Comparison::Less | Comparison::AtMost, part) => {
                let parts = u64::from(part.numerator.unsigned_abs()) * u64::from(WHOLE);
                let parts = parts.div_ceil(part.denominator.unsigned_abs().into());
                trigger.most_hp = parts.min(WHOLE.into()) as u8;
            }
            CreatureCheck::InPinch => trigger.most_hp = WHOLE / 2,
            CreatureCheck::Has(conditions) => trigger.conditions = conditions.digest(),
            _ => return None,
        }
        Some(trigger)
    }

    #[inline(always)]
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            most_hp: self.most_hp.max(other.most_hp),
            conditions: self.conditions.with_all(other.conditions),
        }
    }

    #[inline(always)]
    pub(crate) fn is_met(&self, hp: u16, max_hp: u16, conditions: ConditionDigest) -> bool {
        (u32::from(hp) * u32::from(WHOLE) <= u32::from(max_hp) * u32::from(self.most_hp))
            | self.conditions.may_share(conditions)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn own(check: CreatureCheck) -> Check {
        Check::Creature(Role::Implied, check)
    }

    fn is_met_at(guard: &Guard, hp: u16) -> bool {
        Trigger::of(guard).is_met(hp, 100, ConditionDigest::EMPTY)
    }

    #[test]
    fn a_guard_that_needs_low_hp_is_not_asked_above_it() {
        let low = Guard::of(own(CreatureCheck::InPinch), None);
        let grounded_and_low = Guard::of(own(CreatureCheck::Grounded), Some(low));
        assert!(is_met_at(&grounded_and_low, 50));
        assert!(!is_met_at(&grounded_and_low, 51));
    }

    #[test]
    fn any_other_guard_is_always_asked() {
        assert!(is_met_at(&Guard::of(own(CreatureCheck::Grounded), None), 100));
        assert!(is_met_at(&Guard::of(own(CreatureCheck::InPinch), None).negated(), 100));
    }
}
