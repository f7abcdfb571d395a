//! Chance and time, from the operating system.

use std::time::{Duration, Instant};

use golpe_app::failure::{AppFault, Result};

/// A seed that nobody can foresee.
pub fn fresh_seed() -> Result<u64> {
    getrandom::u64().map_err(|error| AppFault::System { reason: error.to_string() }.into())
}

/// A stop condition that says yes once this long has passed.
pub fn after(time: Duration) -> impl Fn() -> bool {
    let start = Instant::now();
    move || start.elapsed() >= time
}
