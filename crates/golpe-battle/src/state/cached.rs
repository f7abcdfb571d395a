//! A part of the state that only saves work.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

/// A function of the rest of the state, which is therefore never compared, hashed or saved.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Cached<T>(pub T);

impl<T> PartialEq for Cached<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Cached<T> {}

impl<T> Hash for Cached<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<T> Deref for Cached<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Cached<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
