//! Shadow Fight.

use golpe_app::shadow::fights;
use golpe_native::json;
use golpe_shadow::{Advice, Choice};
use pyo3::prelude::*;

use crate::errors::{OrRaise, misuse};
use crate::values::{self, Record, record};

/// A fight against a hidden opponent.
///
/// `rival` is `"easy"`, `"normal"`, `"hard"`, or `"riposte"` for the variant of that name. It can be
/// copied and pickled.
#[pyclass(module = "golpe.shadow")]
pub(crate) struct Fight(golpe_shadow::Fight);

#[pymethods]
impl Fight {
    #[new]
    #[pyo3(signature = (rival = "normal", *, seed = None))]
    fn new(rival: &str, seed: Option<u64>) -> PyResult<Self> {
        let mode = fights::mode_named(rival)
            .map_err(|_| misuse("the rivals are easy, normal, hard and riposte"))?;
        Ok(Self(golpe_shadow::Fight::deal(mode, values::seed(seed)?)))
    }

    /// What may be chosen now: `attack`, `defend`, and a guess for each creature while the card is unspent.
    fn choices(&self) -> Vec<String> {
        self.0.view().choices().iter().map(Choice::to_string).collect()
    }

    /// Plays a round.
    fn play(&mut self, choice: &str) -> PyResult<()> {
        fights::apply(&mut self.0, choice).or_raise()
    }

    /// The position and every event so far, as in `golpe shadow play --json`.
    fn position<'py>(&self, py: Python<'py>) -> PyResult<Record<'py>> {
        record(py, &json::shadow::position(self.0.view(), 0))
    }

    /// The exact chance of each type, and the value of each choice, as in `golpe shadow coach --json`.
    fn coach<'py>(&self, py: Python<'py>) -> PyResult<Record<'py>> {
        let view = self.0.view();
        record(py, &json::shadow::coach(view, py.detach(|| Advice::of(view)).as_ref()))
    }

    /// Whether it has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.view().result().is_some()
    }

    /// The whole fight as text, its secret included.
    fn save(&self) -> String {
        self.0.save()
    }

    /// The fight that `save` wrote.
    #[staticmethod]
    fn restore(text: &str) -> PyResult<Self> {
        Ok(Self(golpe_shadow::Fight::restore(text).or_raise()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("restore")?, (self.save(),)))
    }
}
