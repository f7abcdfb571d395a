use crate::Side;

/// How many creatures each side has on the field.
const PER_SIDE: usize = 1;

/// A place on the field, whoever is in it. Slots alternate between the sides.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Slot(u8);

impl Slot {
    pub(crate) const COUNT: usize = 2 * PER_SIDE;
    pub(crate) const ALL: [Self; Self::COUNT] = {
        let mut all = [Self(0); Self::COUNT];
        let mut index = 0;
        while index < Self::COUNT {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// A side's first slot.
    #[inline(always)]
    pub(crate) const fn of(side: Side) -> Self {
        Self(side as u8)
    }

    #[inline(always)]
    pub(crate) fn on(side: Side) -> impl Iterator<Item = Self> {
        (0..PER_SIDE).map(move |position| Self(2 * position as u8 + side as u8))
    }

    /// The remainder tells the compiler that no check of bounds is needed.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    #[inline(always)]
    pub(crate) fn side(self) -> Side {
        if self.0.is_multiple_of(2) { Side::A } else { Side::B }
    }

    /// The foe's slot that faces this one.
    #[inline(always)]
    pub(crate) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// This slot, and then every other.
    #[inline(always)]
    pub(crate) fn and_others(self) -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(move |offset| Self(self.0 ^ offset as u8))
    }

    /// Every slot but this one.
    #[inline(always)]
    pub(crate) fn others(self) -> impl Iterator<Item = Self> {
        (1..Self::COUNT).map(move |offset| Self(self.0 ^ offset as u8))
    }

    #[inline(always)]
    pub(crate) fn is_foe_of(self, other: Self) -> bool {
        self.side() != other.side()
    }
}
