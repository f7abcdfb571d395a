//! Battles, and what a side sees of one.

use std::sync::Arc;

use golpe_battle::{self as engine, Choice, Setup, Side, Who};
use golpe_native::json;
use pyo3::prelude::*;

use crate::errors::{OrRaise, misuse};
use crate::team::Team;
use crate::values::{self, Record, record};

/// A choice by its name, or by its number as an action of the environments.
#[derive(FromPyObject)]
enum GivenChoice {
    Name(String),
    Action(u8),
}

impl GivenChoice {
    fn is_pass(&self) -> bool {
        matches!(self, Self::Action(number) if engine::Batch::choice(*number) == Some(Choice::Pass))
    }
}

fn names(view: &engine::View) -> Vec<String> {
    view.choices().into_iter().map(|choice| view.write_choice(view.side(), choice)).collect()
}

/// Refuses a side that has nothing to choose, with the engine's reason.
pub(crate) fn check_asked(battle: &engine::Battle, side: Side) -> PyResult<()> {
    if battle.choices(side).is_empty() {
        battle.open_view(side).check(Choice::Pass).or_raise()
    } else {
        Ok(())
    }
}

fn health(view: &engine::View, side: Side) -> Vec<f64> {
    let seen = (0..view.team(side).members().len()).map(|member| Who::new(side, member));
    let shares = seen.map(|who| f64::from(view.hp(who)) / f64::from(view.max_hp(who)));
    shares.chain(std::iter::repeat_n(1.0, view.unseen(side))).collect()
}

/// A battle between two teams of one pack. The same seed and choices give the same battle anywhere.
///
/// The sides are `"a"` and `"b"`. With `secrets`, each side's `view` has only what the other has shown.
/// The battle itself is the referee's, and hides nothing. It can be copied and pickled.
#[pyclass(module = "golpe")]
pub(crate) struct Battle {
    /// Views and copies share it until it changes.
    pub inner: Arc<engine::Battle>,
}

impl From<engine::Battle> for Battle {
    fn from(battle: engine::Battle) -> Self {
        Self { inner: Arc::new(battle) }
    }
}

impl Battle {
    /// Reads a choice, and refuses it unless it is legal.
    fn legal(&self, side: Side, given: &GivenChoice) -> PyResult<Choice> {
        let view = self.inner.open_view(side);
        let choice = match given {
            GivenChoice::Name(name) => {
                let listed = view
                    .choices()
                    .into_iter()
                    .find(|&choice| view.write_choice(side, choice) == *name);
                listed.map_or_else(|| view.read_choice(name), Ok).or_raise()?
            }
            GivenChoice::Action(number) => engine::Batch::choice(*number)
                .ok_or_else(|| misuse(format!("there is no action {number}")))?,
        };
        view.check(choice).or_else(|_| self.inner.view(side).check(choice)).or_raise()?;
        Ok(choice)
    }

    fn is_waiting(&self, side: Side) -> bool {
        self.inner.outcome().is_none() && self.inner.choices(side).is_empty()
    }

    fn both_legal(&self, given: [Option<GivenChoice>; 2]) -> PyResult<[Option<Choice>; 2]> {
        let [a, b] = Side::BOTH.map(|side| match &given[side as usize] {
            Some(choice) if choice.is_pass() && self.is_waiting(side) => Ok(None),
            Some(choice) => self.legal(side, choice).map(Some),
            None if self.inner.outcome().is_some() => check_asked(&self.inner, side).map(|()| None),
            None if self.inner.choices(side).is_empty() => Ok(None),
            // The engine refuses this for the missing choice.
            None => self.inner.outcomes(None, None).map(|_| None).or_raise(),
        });
        Ok([a?, b?])
    }
}

#[pymethods]
impl Battle {
    #[new]
    #[pyo3(signature = (a, b, *, seed = None, secrets = false))]
    fn new(a: &Team, b: &Team, seed: Option<u64>, secrets: bool) -> PyResult<Self> {
        let setup = Setup::new(&a.inner, &b.inner).or_raise()?.with_secrets(secrets);
        Ok(setup.start(values::seed(seed)?).or_raise()?.into())
    }

    /// What a side may choose now: a move's name, `tera MOVE`, `switch NAME`, `Struggle` or `pass`.
    ///
    /// It is empty if the side is not asked, or has chosen. After a faint, say, only one side is asked.
    fn choices(&self, side: &str) -> PyResult<Vec<String>> {
        Ok(names(&self.inner.open_view(values::side(side)?)))
    }

    /// Makes one side's choice. Once every side that is asked has chosen, the battle plays on.
    fn choose(&mut self, side: &str, choice: GivenChoice) -> PyResult<()> {
        let side = values::side(side)?;
        let choice = self.legal(side, &choice)?;
        Arc::make_mut(&mut self.inner).choose(side, choice).map(drop).or_raise()
    }

    /// Makes both sides' choices, with `None` for one that is not asked. If either is refused, neither is made.
    #[pyo3(signature = (a = None, b = None))]
    fn play(&mut self, a: Option<GivenChoice>, b: Option<GivenChoice>) -> PyResult<()> {
        for (side, choice) in Side::BOTH.into_iter().zip(self.both_legal([a, b])?) {
            if let Some(choice) = choice {
                Arc::make_mut(&mut self.inner).choose(side, choice).or_raise()?;
            }
        }
        Ok(())
    }

    /// Every position that these choices can lead to, with its exact chance. This battle is unchanged.
    ///
    /// The battles have no events and no secrets. More than 100,000 of them are refused.
    #[pyo3(signature = (a = None, b = None))]
    fn outcomes(
        &self,
        py: Python<'_>,
        a: Option<GivenChoice>,
        b: Option<GivenChoice>,
    ) -> PyResult<Vec<(Self, f64)>> {
        let ([a, b], battle) = (self.both_legal([a, b])?, &self.inner);
        let outcomes = py.detach(|| battle.outcomes(a, b)).or_raise()?;
        Ok(outcomes.into_iter().map(|(battle, chance)| (battle.into(), chance)).collect())
    }

    /// What a side sees now. It does not change as the battle goes on.
    fn view(&self, side: &str) -> PyResult<View> {
        Ok(View { battle: Arc::clone(&self.inner), side: values::side(side)? })
    }

    /// A record of each event from number `start` on, secrets included.
    #[pyo3(signature = (start = 0))]
    fn events<'py>(&self, py: Python<'py>, start: usize) -> PyResult<Record<'py>> {
        record(py, &json::battle::events(&self.inner.open_view(Side::A), start))
    }

    /// The share of its HP that each member of a side has left, from 0 to 1.
    fn health(&self, side: &str) -> PyResult<Vec<f64>> {
        Ok(health(&self.inner.open_view(Side::A), values::side(side)?))
    }

    /// How many turns have begun.
    #[getter]
    fn turn(&self) -> u32 {
        self.inner.open_view(Side::A).turn()
    }

    /// Whether it has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.inner.outcome().is_some()
    }

    /// The side that has won. It is `None` while the battle goes on, and after a draw.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        values::winner(self.inner.outcome())
    }

    /// The same battle, with the same dice to come. For other dice, use `view(side).sample(seed)`.
    fn copy(&self) -> Self {
        Self { inner: Arc::clone(&self.inner) }
    }

    /// The whole battle as text, which every later version of Golpe can restore.
    fn save(&self) -> String {
        self.inner.save()
    }

    /// The battle that `save` wrote. It needs no pack.
    #[staticmethod]
    fn restore(text: &str) -> PyResult<Self> {
        Ok(engine::Battle::restore(text).or_raise()?.into())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("restore")?, (self.save(),)))
    }

    fn __repr__(&self) -> String {
        format!("<Battle at turn {}{}>", self.turn(), if self.is_over() { ", over" } else { "" })
    }
}

/// What one side sees of a battle at one moment. It is what a bot is given.
#[pyclass(module = "golpe", frozen)]
pub(crate) struct View {
    pub battle: Arc<engine::Battle>,
    pub side: Side,
}

impl View {
    pub(crate) fn get(&self) -> engine::View<'_> {
        self.battle.view(self.side)
    }
}

#[pymethods]
impl View {
    /// Whose view it is: `"a"` or `"b"`.
    #[getter(side)]
    fn side_name(&self) -> &'static str {
        values::side_name(self.side)
    }

    /// The other side.
    #[getter]
    fn foe(&self) -> &'static str {
        values::side_name(self.side.foe())
    }

    /// Whether it has only what the foe has shown.
    #[getter]
    fn has_secrets(&self) -> bool {
        self.get().has_secrets()
    }

    /// What this side may choose now.
    fn choices(&self) -> Vec<String> {
        names(&self.battle.open_view(self.side))
    }

    /// The position as a record: `you`, `opponent`, the weather and so on, as in `golpe battle play --json`.
    fn position<'py>(&self, py: Python<'py>) -> PyResult<Record<'py>> {
        let position = record(py, &json::battle::position(&self.get(), usize::MAX))?;
        position.del_item("events").map(|()| position)
    }

    /// A record of each event that this side has seen, from number `start` on.
    #[pyo3(signature = (start = 0))]
    fn events<'py>(&self, py: Python<'py>, start: usize) -> PyResult<Record<'py>> {
        record(py, &json::battle::events(&self.get(), start))
    }

    /// The share of its HP that each member of a side has left. Those that have not been seen come last.
    fn health(&self, side: &str) -> PyResult<Vec<f64>> {
        Ok(health(&self.get(), values::side(side)?))
    }

    /// A whole battle that fits this view, with new dice and no events, to search from.
    ///
    /// Each secret is replaced by a guess, so it tells nothing that the view does not.
    #[pyo3(signature = (seed = None))]
    fn sample(&self, seed: Option<u64>) -> PyResult<Battle> {
        Ok(self.get().sample(values::seed(seed)?).into())
    }

    fn __repr__(&self) -> String {
        format!(
            "<View of side {} at turn {}>",
            self.side_name(),
            self.battle.open_view(self.side).turn()
        )
    }
}
