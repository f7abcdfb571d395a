//! Many battles at once, for the environments.

use golpe_battle::{self as engine, Buffers};
use numpy::{PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::battle::Battle;
use crate::errors::{OrRaise, misuse};
use crate::team::Team;
use crate::values;

/// The observations, masks, rewards, terminations and truncations, with a row for each seat.
#[derive(FromPyObject)]
struct Arrays<'py>(
    PyReadwriteArray2<'py, f32>,
    PyReadwriteArray2<'py, i8>,
    PyReadwriteArray1<'py, f32>,
    PyReadwriteArray1<'py, bool>,
    PyReadwriteArray1<'py, bool>,
);

impl Arrays<'_> {
    fn buffers(&mut self) -> PyResult<Buffers<'_>> {
        let Self(observations, masks, rewards, terminated, truncated) = self;
        Ok(Buffers::new(
            observations.as_slice_mut()?,
            masks.as_slice_mut()?,
            rewards.as_slice_mut()?,
            terminated.as_slice_mut()?,
            truncated.as_slice_mut()?,
        ))
    }
}

/// The engine's batch of battles. It is internal: use `golpe.envs`.
#[pyclass(module = "golpe._native")]
pub(crate) struct Batch(engine::Batch);

#[pymethods]
impl Batch {
    #[classattr]
    const VERSION: u32 = engine::Batch::VERSION;
    #[classattr]
    const ID_SCALE: f32 = engine::Batch::ID_SCALE;

    #[staticmethod]
    fn feature_names() -> Vec<String> {
        engine::Batch::feature_names()
    }

    #[staticmethod]
    fn action_names() -> Vec<String> {
        engine::Batch::action_names()
    }

    #[new]
    #[pyo3(signature = (a, b, size, *, foe, effort, secrets, turn_limit, forfeits))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
    fn new(
        a: Vec<PyRef<'_, Team>>,
        b: Vec<PyRef<'_, Team>>,
        size: usize,
        foe: Option<&str>,
        effort: u32,
        secrets: bool,
        turn_limit: u32,
        forfeits: bool,
    ) -> PyResult<Self> {
        let [a, b] =
            [a, b].map(|teams| teams.iter().map(|team| team.inner.clone()).collect::<Vec<_>>());
        let foe = foe.map(|name| values::strategy(name, Some(effort))).transpose()?;
        let batch = engine::Batch::new(&a, &b, size, values::seed(None)?).or_raise()?;
        Ok(Self(
            batch
                .with_secrets(secrets)
                .with_foe(foe)
                .with_forfeits(forfeits)
                .with_turn_limit(turn_limit)
                .or_raise()?,
        ))
    }

    #[getter]
    fn seats(&self) -> usize {
        self.0.seats()
    }

    fn restart(&mut self, index: usize, seed: Option<u64>) -> PyResult<()> {
        self.0.restart(index, seed).or_raise()
    }

    fn observe(&self, mut arrays: Arrays<'_>) -> PyResult<()> {
        self.0.observe(arrays.buffers()?).or_raise()
    }

    /// Gives the seats that have forfeited.
    fn step(
        &mut self,
        py: Python<'_>,
        actions: PyReadonlyArray1<'_, i64>,
        mut arrays: Arrays<'_>,
    ) -> PyResult<Vec<usize>> {
        let number = |&action: &i64| {
            u8::try_from(action).map_err(|_| misuse(format!("there is no action {action}")))
        };
        let actions = actions.as_array().iter().map(number).collect::<PyResult<Vec<_>>>()?;
        let (batch, buffers) = (&mut self.0, arrays.buffers()?);
        let forfeits = py.detach(|| batch.step(&actions, buffers)).or_raise()?;
        let seats = if forfeits == 0 { 0 } else { batch.seats() };
        Ok((0..seats).filter(|&seat| batch.has_forfeited(seat)).collect())
    }

    fn battle(&self, index: usize) -> PyResult<Battle> {
        Ok(self.0.battle(index).or_raise()?.into())
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        Self(self.0.clone())
    }
}
