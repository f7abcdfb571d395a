//! What both front ends do: use cases, files and long jobs.

pub(crate) mod balance;
pub(crate) mod battles;
pub(crate) mod bowling;
pub(crate) mod confidence;
pub(crate) mod damage;
pub(crate) mod fights;
pub(crate) mod files;
pub(crate) mod gauntlet;
pub(crate) mod jobs;
pub(crate) mod lab;
pub(crate) mod packs;
pub(crate) mod scene;
pub(crate) mod teams;

use crate::failure::{Result, Trouble};

/// A seed that nobody can foresee.
pub(crate) fn fresh_seed() -> Result<u64> {
    getrandom::u64().map_err(|error| Trouble::System { reason: error.to_string() }.into())
}
