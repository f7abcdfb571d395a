//! How rules change a number.

use smallvec::SmallVec;

use super::{About, Heeded, Occasion, Scene};
use crate::Scope;
use crate::effect::Factor;
use crate::rulebook::{Body, Hook, Origin};

/// No rule takes a number past this, so that nothing overflows.
const MOST: i64 = 100_000_000;

/// A number times a factor, with a half rounded down.
#[inline(always)]
pub(super) fn scaled(value: i64, factor: Factor) -> i64 {
    ((value * i64::from(factor.0) + 2047) >> 12).clamp(-MOST, MOST)
}

#[inline(always)]
fn chained(first: Factor, second: Factor) -> Factor {
    let product = (i64::from(first.0) * i64::from(second.0) + 2048) >> 12;
    Factor(product.clamp(-MOST, MOST) as i32)
}

impl<'a, const FULL: bool> Scene<'_, 'a, FULL> {
    /// A number that cannot be negative, as the rules at a hook change it.
    #[inline(always)]
    pub(crate) fn modified(&self, hook: Hook, about: impl About, value: u32) -> u32 {
        if self.heeds(hook, about) {
            std::hint::cold_path();
            self.detached()
                .apply_rules(hook, &mut about.occasion(self.using), i64::from(value).min(MOST))
                .max(0) as u32
        } else {
            value
        }
    }

    #[inline(always)]
    pub(crate) fn modified_signed(&self, hook: Hook, about: impl About, value: i32) -> i32 {
        if self.heeds(hook, about) {
            std::hint::cold_path();
            self.detached().apply_rules(hook, &mut about.occasion(self.using), value.into()) as i32
        } else {
            value
        }
    }

    #[inline(never)]
    fn apply_rules(&self, hook: Hook, occasion: &mut Occasion, mut value: i64) -> i64 {
        occasion.amount = value as i32;
        let occasion = &*occasion;
        let mut chain = Factor::ONE;
        let mut links = 0;
        self.each_rule(hook, occasion, |heeded| {
            if !self.applies(&heeded, occasion) {
                return;
            }
            match &heeded.rule.body {
                Body::Chain(factor) => {
                    chain = chained(chain, *factor);
                    links += 1;
                }
                Body::Scale(factor) => value = scaled(value, *factor),
                Body::Add(amount) => value += i64::from(*amount),
                Body::Set(sum) => {
                    value = self.sum(sum, &heeded.context(*occasion)).clamp(-MOST, MOST);
                }
                Body::Fix(_) | Body::React | Body::Refuse | Body::Shape(_) => {}
            }
        });
        if links > 2 {
            chain = self.chain_in_order(hook, occasion);
        }
        scaled(value, chain)
    }

    /// Each product is rounded, so the order of three factors or more can matter.
    #[cold]
    fn chain_in_order(&self, hook: Hook, occasion: &Occasion) -> Factor {
        let mut links = self.applying(hook, occasion);
        links.sort_by_key(|heeded| {
            let (rank, is_shared) = match heeded.origin {
                Origin::Ability(_) => (0, false),
                Origin::Item(_) => (1, false),
                Origin::Condition(id) => (
                    2,
                    matches!(self.book().conditions[id.index()].scope, Scope::Side | Scope::Field),
                ),
                _ => (3, false),
            };
            let speed = if hook == Hook::Damage { self.deeper().haste(heeded.holder) } else { 0 };
            (heeded.rule.order, is_shared && hook == Hook::Damage, -speed, rank)
        });
        let factors = links.iter().filter_map(|heeded| match heeded.rule.body {
            Body::Chain(factor) => Some(factor),
            _ => None,
        });
        factors.fold(Factor::ONE, chained)
    }

    /// The rules at a hook whose guards hold.
    pub(crate) fn applying(&self, hook: Hook, occasion: &Occasion) -> SmallVec<[Heeded<'a>; 8]> {
        let mut rules = SmallVec::new();
        self.each_rule(hook, occasion, |heeded| {
            if self.applies(&heeded, occasion) {
                rules.push(heeded);
            }
        });
        rules
    }
}
