//! The bowling scorer. `golpe.bowling` publishes it.

use golpe_bowling::{Form, Game, Notation, Odds};
use golpe_native::json;
use golpe_scorebook::{complete, variant};
use pyo3::prelude::*;

use crate::errors::{OrRaise, misuse};
use crate::values::{Record, record};

const PERFECT_GAME: u16 = 300;

fn read(game: &str, no_tap: bool) -> PyResult<Game> {
    Notation::new().with_variant(variant(no_tap)).read(game).or_raise()
}

#[pyfunction]
pub(crate) fn bowling_score(game: &str, no_tap: bool) -> PyResult<u16> {
    Ok(complete(read(game, no_tap)?).or_raise()?.total())
}

#[pyfunction]
pub(crate) fn bowling_sheet<'py>(
    py: Python<'py>,
    game: &str,
    no_tap: bool,
) -> PyResult<Record<'py>> {
    record(py, &json::bowling::sheet(&read(game, no_tap)?))
}

#[pyfunction]
pub(crate) fn bowling_odds(game: &str, average: u16, no_tap: bool) -> PyResult<Vec<(u16, f64)>> {
    if average > PERFECT_GAME {
        return Err(misuse(format!("an average is at most {PERFECT_GAME}")));
    }
    Ok(Odds::of(&read(game, no_tap)?, &Form::of_average(average)).scores().collect())
}
