//! The built-in bots.

use std::sync::Arc;

use golpe_battle::{Bot as _, Strategy};
use golpe_odds::Dice;
use pyo3::prelude::*;

use crate::battle::{View, check_asked};
use crate::{values, work};

/// One of Golpe's bots: `"random"`, `"greedy"`, `"tactician"` or `"search"`.
///
/// The same seed and views give the same choices. `effort` is how many turns `search` simulates for
/// each choice; by default it is about a tenth of a second's worth.
#[pyclass(module = "golpe")]
pub(crate) struct Bot {
    strategy: Strategy,
    dice: Dice,
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (name, *, seed = None, effort = None))]
    fn new(name: &str, seed: Option<u64>, effort: Option<u32>) -> PyResult<Self> {
        Ok(Self { strategy: values::strategy(name, effort)?, dice: Dice::new(values::seed(seed)?) })
    }

    /// One of the view's choices.
    fn choose(&mut self, py: Python<'_>, view: &View) -> PyResult<String> {
        let (battle, side) = (Arc::clone(&view.battle), view.side);
        check_asked(&battle, side)?;
        let mut bot = self.strategy.bot(self.dice.seed());
        let mut choose = move || {
            let view = battle.view(side);
            view.write_choice(side, bot.choose(&view))
        };
        if matches!(self.strategy, Strategy::Search(_)) {
            work::run(py, Some(1), move |_| Ok(choose()))
        } else {
            Ok(choose())
        }
    }
}
