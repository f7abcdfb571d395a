//! Sets of an enum's variants, as bits.

/// Declares a set of the variants of a fieldless enum, in so many words.
macro_rules! bit_set {
    ($(#[$meta:meta])* $name:ident of $member:ty, [$word:ty; $words:literal]) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub(crate) struct $name([$word; $words]);

        #[allow(dead_code, reason = "not every set needs every method")]
        impl $name {
            pub(crate) const EMPTY: Self = Self([0; $words]);

            /// The word that has a member's bit, and that bit.
            #[inline(always)]
            const fn place(member: $member) -> (usize, $word) {
                let (index, bits) = (member as usize, <$word>::BITS as usize);
                (index / bits, 1 << (index % bits))
            }

            #[inline(always)]
            pub(crate) const fn of(members: &[$member]) -> Self {
                let mut set = Self::EMPTY;
                let mut index = 0;
                while index < members.len() {
                    set.add(members[index]);
                    index += 1;
                }
                set
            }

            #[inline(always)]
            pub(crate) fn has(&self, member: $member) -> bool {
                let (word, bit) = Self::place(member);
                self.0[word] & bit != 0
            }

            #[inline(always)]
            pub(crate) fn has_any(self, others: Self) -> bool {
                (0..$words).fold(0, |shared, word| shared | self.0[word] & others.0[word]) != 0
            }

            pub(crate) fn is_within(self, others: Self) -> bool {
                self | others == others
            }

            #[inline(always)]
            pub(crate) const fn add(&mut self, member: $member) {
                let (word, bit) = Self::place(member);
                self.0[word] |= bit;
            }

            #[inline(always)]
            pub(crate) fn set(&mut self, member: $member, is_in: bool) {
                let (word, bit) = Self::place(member);
                self.0[word] = self.0[word] & !bit | bit * <$word>::from(is_in);
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            #[inline(always)]
            fn bitor(mut self, other: Self) -> Self {
                self |= other;
                self
            }
        }

        impl std::ops::BitOrAssign for $name {
            #[inline(always)]
            fn bitor_assign(&mut self, other: Self) {
                for word in 0..$words {
                    self.0[word] |= other.0[word];
                }
            }
        }
    };
}

pub(crate) use bit_set;
