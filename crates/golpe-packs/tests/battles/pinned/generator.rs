//! The random numbers that make packs and teams. They owe nothing to the engine's dice.

use std::ops::RangeInclusive;

/// SplitMix64.
pub(super) struct Generator(u64);

impl Generator {
    pub(super) fn new(name: &str) -> Self {
        Self(super::digest::fnv1a(name))
    }

    pub(super) fn seed(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub(super) fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        let count = u64::from(range.end() - range.start() + 1);
        range.start() + (self.seed() % count) as u32
    }

    pub(super) fn one_in(&mut self, count: u32) -> bool {
        self.within(1..=count) == 1
    }

    pub(super) fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[(self.seed() % items.len() as u64) as usize]
    }

    /// A number of different items that is within `counts`, or all of them if there are too few.
    pub(super) fn pick_several<'a>(
        &mut self,
        items: &[&'a str],
        counts: RangeInclusive<u32>,
    ) -> Vec<&'a str> {
        let count = items.len().min(self.within(counts) as usize);
        let mut picked = Vec::new();
        while picked.len() < count {
            let item = *self.pick(items);
            if !picked.contains(&item) {
                picked.push(item);
            }
        }
        picked
    }
}
