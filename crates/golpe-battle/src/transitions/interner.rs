//! Numbers for distinct values.

use std::hash::{BuildHasher, Hash};
use std::ops::Index;

use rustc_hash::{FxBuildHasher, FxHashMap};

/// Distinct values, numbered in the order first seen.
pub(crate) struct Interner<T> {
    values: Vec<T>,
    /// Each value's number, by its hash or, if another has that, by the next key that is free.
    numbers: FxHashMap<u64, u32>,
    /// The numbers given last, which spare most look-ups a hash.
    recent: [u32; 2],
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { values: Vec::new(), numbers: FxHashMap::default(), recent: [0; 2] }
    }
}

impl<T: Clone + Eq + Hash> Interner<T> {
    pub(crate) fn number(&mut self, value: &T) -> u32 {
        let is_it = |number: &u32| self.values.get(*number as usize) == Some(value);
        if let Some(number) = self.recent.into_iter().find(is_it) {
            return number;
        }
        let number = self.look_up(value);
        self.recent = [number, self.recent[0]];
        number
    }

    fn look_up(&mut self, value: &T) -> u32 {
        let mut key = FxBuildHasher.hash_one(value);
        while let Some(&number) = self.numbers.get(&key) {
            if self[number] == *value {
                return number;
            }
            key = key.wrapping_add(1);
        }
        let number = self.values.len() as u32;
        self.numbers.insert(key, number);
        self.values.push(value.clone());
        number
    }

    pub(crate) fn len(&self) -> u32 {
        self.values.len() as u32
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(self.values.as_slice()) + self.numbers.capacity() * size_of::<(u64, u32)>()
    }
}

impl<T> Index<u32> for Interner<T> {
    type Output = T;

    #[inline]
    fn index(&self, number: u32) -> &T {
        &self.values[number as usize]
    }
}
