//! Golpe's host in Python: the module `golpe._native`, which the package in `python` publishes.
//!
//! Doc comments here are Python's docstrings. `python/golpe/_native.pyi` has the types.

mod analysis;
mod batch;
mod battle;
mod bot;
mod bowling;
mod errors;
mod lab;
mod pack;
mod shadow;
mod team;
mod values;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        analysis::{damage, simulate, solve},
        batch::Batch,
        battle::{Battle, View},
        bot::Bot,
        bowling::{bowling_odds, bowling_score, bowling_sheet},
        lab::Study,
        pack::{Pack, check_pack},
        shadow::Fight,
        team::Team,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
