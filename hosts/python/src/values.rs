//! Plain values, on their way in and out.

use std::time::Duration;

use golpe_app::arena::battles::BotName;
use golpe_app::codes::of_code;
use golpe_battle::{Effort, Outcome, Side, Strategy};
use golpe_native::system::fresh_seed;
use pyo3::prelude::*;
use serde_json::Value;

use crate::errors::{OrRaise, misuse};

/// Plain dicts, lists, strings and numbers.
pub(crate) type Record<'py> = Bound<'py, PyAny>;

pub(crate) fn record<'py>(py: Python<'py>, value: &Value) -> PyResult<Record<'py>> {
    Ok(pythonize::pythonize(py, value)?)
}

pub(crate) fn side(name: &str) -> PyResult<Side> {
    match name {
        "a" => Ok(Side::A),
        "b" => Ok(Side::B),
        _ => Err(misuse(format!("the sides are 'a' and 'b', not {name:?}"))),
    }
}

pub(crate) fn side_name(side: Side) -> &'static str {
    if side == Side::A { "a" } else { "b" }
}

pub(crate) fn winner(outcome: Option<Outcome>) -> Option<&'static str> {
    match outcome? {
        Outcome::Win(side) => Some(side_name(side)),
        Outcome::Draw => None,
    }
}

pub(crate) fn seed(given: Option<u64>) -> PyResult<u64> {
    given.map_or_else(fresh_seed, Ok).or_raise()
}

pub(crate) fn strategy(name: &str, effort: Option<u32>) -> PyResult<Strategy> {
    /// About twenty seconds' worth, since a search that has begun runs to its end.
    const MOST_EFFORT: u32 = 1 << 24;
    let Some(bot) = of_code::<BotName>(name) else {
        return Err(misuse(format!(
            "the bots are random, greedy, tactician and search, not {name:?}"
        )));
    };
    if effort.is_some_and(|turns| !(1..=MOST_EFFORT).contains(&turns)) {
        return Err(misuse(format!("effort is from 1 to {MOST_EFFORT}")));
    }
    Ok(bot.strategy(effort.map_or_else(Effort::default, Effort::turns)))
}

pub(crate) fn duration(seconds: f64) -> PyResult<Duration> {
    Duration::try_from_secs_f64(seconds).map_err(|_| misuse("seconds is a number from 0 up"))
}
