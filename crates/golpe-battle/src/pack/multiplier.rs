use super::PackError;
use crate::effect::Factor;

/// A cell of the chart as an exact fraction, so that 0.29 of 100 is 29 and not 28.
///
/// The limits keep the product of two cells within `u32`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Multiplier {
    numerator: u32,
    denominator: u32,
}

impl Multiplier {
    pub(crate) const NEUTRAL: Self = Self { numerator: 1, denominator: 1 };
    pub(crate) const DOUBLE: Self = Self { numerator: 2, denominator: 1 };
    pub(crate) const IMMUNE: Self = Self { numerator: 0, denominator: 1 };
    const MOST: f64 = 64.0;
    const FINEST: u32 = 1000;

    /// The fraction that `value` is or, failing that, was rounded from: 0.3333 is a third.
    pub(crate) fn new(value: f64) -> Result<Self, PackError> {
        let within = |tolerance: f64| {
            (1..=Self::FINEST)
                .map(|denominator| Self {
                    numerator: (value * f64::from(denominator)).round() as u32,
                    denominator,
                })
                .find(|fraction| (fraction.value() - value).abs() <= tolerance * value)
        };
        let fraction = within(1e-12).or_else(|| within(2e-4));
        fraction
            .filter(|_| (0.0..=Self::MOST).contains(&value))
            .ok_or_else(|| PackError::BadMultiplier { value: value.to_string() })
    }

    pub(crate) fn of_factor(factor: Factor) -> Self {
        Self::reduced(factor.0.max(0).unsigned_abs().into(), Factor::ONE.0.unsigned_abs().into())
    }

    /// As [`Multiplier::times`], for any number of factors. A product too fine to hold is rounded.
    pub(crate) fn times_any(self, other: Self) -> Self {
        let numerator = u64::from(self.numerator) * u64::from(other.numerator);
        Self::reduced(numerator, u64::from(self.denominator) * u64::from(other.denominator))
    }

    fn reduced(numerator: u64, denominator: u64) -> Self {
        let shared_twos = (numerator | denominator).trailing_zeros();
        let excess =
            (u64::BITS - (numerator | denominator).leading_zeros()).saturating_sub(u32::BITS);
        let shift = shared_twos.max(excess);
        Self {
            numerator: (numerator >> shift) as u32,
            denominator: ((denominator >> shift) as u32).max(1),
        }
    }

    #[inline(always)]
    pub(crate) fn is_super_effective(self) -> bool {
        self.numerator > self.denominator
    }

    #[inline(always)]
    pub(crate) fn is_resisted(self) -> bool {
        self.numerator < self.denominator && self.numerator > 0
    }

    /// The product of two cells.
    #[inline(always)]
    pub(crate) fn times(self, other: Self) -> Self {
        Self {
            numerator: self.numerator * other.numerator,
            denominator: self.denominator * other.denominator,
        }
    }

    #[inline]
    pub(crate) fn is_immune(self) -> bool {
        self.numerator == 0
    }

    /// The amount multiplied and rounded down.
    #[inline]
    pub(crate) fn apply(self, amount: u64) -> u64 {
        amount * u64::from(self.numerator) / u64::from(self.denominator)
    }

    #[inline]
    pub(crate) fn value(self) -> f64 {
        f64::from(self.numerator) / f64::from(self.denominator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_and_thirds_are_exact() {
        for (value, of, expected) in
            [(0.29, 100, 29), (1.0 / 3.0, 3, 1), (0.3333, 3, 1), (0.0, 9, 0)]
        {
            assert_eq!(Multiplier::new(value).unwrap().apply(of), expected);
        }
    }

    #[test]
    fn absurd_multipliers_are_refused() {
        for value in [-1.0, 65.0, 0.00001, f64::NAN, f64::INFINITY] {
            assert!(Multiplier::new(value).is_err(), "{value}");
        }
    }
}
