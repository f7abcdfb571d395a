use crate::Side;

/// How many creatures each side has on the field.
const PER_SIDE: usize = 1;

/// A place on the field, whoever is in it. Slots alternate between the sides.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Slot(Number);

/// One for each slot. As an enum, it indexes the slots with no check of bounds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Number {
    #[default]
    Zero,
    One,
}

impl Slot {
    pub(crate) const COUNT: usize = 2 * PER_SIDE;
    pub(crate) const ALL: [Self; Self::COUNT] = [Self(Number::Zero), Self(Number::One)];

    #[inline(always)]
    const fn at(index: usize) -> Self {
        Self(if index == 0 { Number::Zero } else { Number::One })
    }

    /// A side's first slot.
    #[inline(always)]
    pub(crate) const fn of(side: Side) -> Self {
        Self::at(side as usize)
    }

    #[inline(always)]
    pub(crate) fn on(side: Side) -> impl Iterator<Item = Self> {
        (0..PER_SIDE).map(move |position| Self::at(2 * position + side as usize))
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub(crate) fn side(self) -> Side {
        if self.index().is_multiple_of(2) { Side::A } else { Side::B }
    }

    /// The foe's slot that faces this one.
    #[inline(always)]
    pub(crate) fn opposite(self) -> Self {
        Self::at(self.index() ^ 1)
    }

    /// Every slot but this one.
    #[inline(always)]
    pub(crate) fn others(self) -> impl Iterator<Item = Self> {
        (1..Self::COUNT).map(move |offset| Self::at(self.index() ^ offset))
    }

    #[inline(always)]
    pub(crate) fn is_foe_of(self, other: Self) -> bool {
        self.side() != other.side()
    }
}
