//! The scorebook's tables. A function that takes a connection is a part of its caller's transaction.

pub(super) mod bowlers;
pub(super) mod games;
pub(super) mod imports;
pub(super) mod leagues;
pub(super) mod scans;
pub(super) mod steps;

pub use imports::Import;
pub use scans::Filter;
