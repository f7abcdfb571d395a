//! The calculator, simulation and the solver.

use std::ops::Range;
use std::sync::Arc;

use golpe_app::arena::damage::{Damage, lenient};
use golpe_app::arena::words;
use golpe_app::failure::AppFault;
use golpe_app::words::Words;
use golpe_battle::{Conditions, Side, Simulation, Solver, Strategy, Tally, Team};
use golpe_native::{json, system, threads};
use pyo3::prelude::*;

use crate::battle::{Battle, View};
use crate::errors::{OrRaise, misuse, warn};
use crate::pack::Pack;
use crate::values::{self, Record, record};
use crate::work;

const MOST_GAMES: u64 = 1 << 50;
const MOST_MEGABYTES: usize = 4000;

/// One move's damage, and its chance to knock out, as `golpe battle damage --json` gives them.
///
/// `attacker` and `defender` are each a name or a pasted set. The stages are those of the attacking and
/// the defending stat. Weather, terrain, screens and Tera need the full rules.
#[pyfunction]
#[pyo3(signature = (
    pack, attacker, r#move, defender, *, critical = false, burned = false, attacker_stage = 0, defender_stage = 0,
    weather = None, terrain = None, screens = None, attacker_tera = false, defender_tera = false, any_move = false,
))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
pub(crate) fn damage<'py>(
    pack: &Bound<'py, Pack>,
    attacker: &str,
    r#move: String,
    defender: &str,
    critical: bool,
    burned: bool,
    attacker_stage: i8,
    defender_stage: i8,
    weather: Option<String>,
    terrain: Option<String>,
    screens: Option<Vec<String>>,
    attacker_tera: bool,
    defender_tera: bool,
    any_move: bool,
) -> PyResult<Record<'py>> {
    let (py, pack) = (pack.py(), pack.get().inner.clone());
    let mut conditions = Conditions::default();
    conditions.critical = critical;
    conditions.burned = burned;
    conditions.attacker_stage = attacker_stage;
    conditions.defender_stage = defender_stage;
    conditions.weather = weather;
    conditions.terrain = terrain;
    conditions.screens = screens.unwrap_or_default();
    conditions.attacker_tera = attacker_tera;
    conditions.defender_tera = defender_tera;
    let [attacker, defender] =
        [attacker, defender].map(|text| Team::read_with(&pack, text, &lenient()).or_raise());
    let teams = [attacker?, defender?];
    let damage =
        py.detach(|| Damage::work_out(&pack, teams, &r#move, any_move, &conditions)).or_raise()?;
    warn(py, words::battle::warnings(Words::En, &damage.warnings))?;
    warn(py, words::damage::abilities_left_out(Words::En, &damage))?;
    record(py, &json::battle::damage(&damage))
}

/// Plays many games between two bots from a battle's position, and counts the results.
///
/// Both bots see everything, even if the battle has secrets. The counts do not depend on `threads`.
#[pyfunction]
#[pyo3(signature = (battle, a = "greedy", b = "greedy", *, games = 1000, seed = None, effort = None, threads = None))]
pub(crate) fn simulate<'py>(
    battle: &Bound<'py, Battle>,
    a: &str,
    b: &str,
    games: u64,
    seed: Option<u64>,
    effort: Option<u32>,
    threads: Option<usize>,
) -> PyResult<Record<'py>> {
    if !(1..=MOST_GAMES).contains(&games) {
        return Err(misuse(format!("games is from 1 to {MOST_GAMES}")));
    }
    let (py, start) = (battle.py(), Arc::clone(&battle.try_borrow()?.inner));
    let (a, b, seed) =
        (values::strategy(a, effort)?, values::strategy(b, effort)?, values::seed(seed)?);
    let tally = work::run(py, threads, move |is_cancelled| {
        let simulation = Simulation::new(&start, a, b, seed);
        let play = |games| {
            if is_cancelled() { Err(AppFault::JobLost.into()) } else { Ok(simulation.play(games)) }
        };
        let is_slow = [a, b].iter().any(|bot| matches!(bot, Strategy::Search(_)));
        let play_one_by_one = |mut games: Range<u64>| {
            games.try_fold(Tally::default(), |sum, game| Ok(sum + play(game..game + 1)?))
        };
        threads::tally(
            games,
            |games| if is_slow { play_one_by_one(games) } else { play(games) },
            drop,
        )
    })?;
    record(py, &json::battle::tally(&tally))
}

#[derive(FromPyObject)]
pub(crate) enum Position<'py> {
    Battle(PyRef<'py, Battle>),
    View(PyRef<'py, View>),
}

/// Bounds side A's chance to win under best play by both, as `golpe battle solve --json` does.
///
/// It stops after `seconds`, or once the bounds are within `tolerance`, and keeps to about `megabytes`.
/// Given a view with secrets it proves nothing, and gives an `estimate` and the viewer's strategy.
#[pyfunction]
#[pyo3(signature = (position, *, seconds = 10.0, tolerance = 1e-6, megabytes = 400))]
pub(crate) fn solve<'py>(
    py: Python<'py>,
    position: Position<'py>,
    seconds: f64,
    tolerance: f64,
    megabytes: usize,
) -> PyResult<Record<'py>> {
    if !(0.0..=1.0).contains(&tolerance) || !(1..=MOST_MEGABYTES).contains(&megabytes) {
        return Err(misuse(format!(
            "tolerance is from 0 to 1, and megabytes from 1 to {MOST_MEGABYTES}"
        )));
    }
    let is_late = system::after(values::duration(seconds)?);
    let (battle, viewer) = match position {
        Position::Battle(battle) => (Arc::clone(&battle.inner), None),
        Position::View(view) => (Arc::clone(&view.battle), Some(view.side)),
    };
    let solution = work::run(py, Some(1), move |is_cancelled| {
        let view = viewer.map_or_else(|| battle.open_view(Side::A), |side| battle.view(side));
        let solver = Solver::new().with_memory(megabytes << 20).with_tolerance(tolerance);
        Ok(json::battle::solution(&view, &solver.solve(&view, || is_late() || is_cancelled())))
    })?;
    record(py, &solution)
}
