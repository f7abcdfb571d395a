//! Sets of an enum's variants, as bits.

/// Declares a set of the variants of a fieldless enum.
macro_rules! bit_set {
    ($(#[$meta:meta])* $name:ident of $member:ty, $word:ty) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub(crate) struct $name($word);

        #[allow(dead_code, reason = "not every set needs every method")]
        impl $name {
            pub(crate) const EMPTY: Self = Self(0);

            #[inline(always)]
            pub(crate) const fn of(members: &[$member]) -> Self {
                let mut bits = 0;
                let mut index = 0;
                while index < members.len() {
                    bits |= 1 << members[index] as u32;
                    index += 1;
                }
                Self(bits)
            }

            #[inline(always)]
            pub(crate) fn has(self, member: $member) -> bool {
                self.0 & 1 << member as u32 != 0
            }

            #[inline(always)]
            pub(crate) fn has_any(self, others: Self) -> bool {
                self.0 & others.0 != 0
            }

            pub(crate) fn is_within(self, others: Self) -> bool {
                self.0 & !others.0 == 0
            }

            #[inline(always)]
            pub(crate) fn add(&mut self, member: $member) {
                self.0 |= 1 << member as u32;
            }

            #[inline(always)]
            pub(crate) fn set(&mut self, member: $member, is_in: bool) {
                self.0 = self.0 & !(1 << member as u32) | <$word>::from(is_in) << member as u32;
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            #[inline(always)]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitOrAssign for $name {
            #[inline(always)]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }
    };
}

pub(crate) use bit_set;
