//! Teams.

use std::cell::RefCell;
use std::path::PathBuf;

use golpe_app::arena::words::battle::warnings;
use golpe_app::failure::Failure;
use golpe_app::words::Words;
use golpe_battle::{self as engine, Creature, Stat, TeamOptions};
use golpe_native::files;
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::errors::{OrRaise, warn};
use crate::pack::Pack;
use crate::values::{Record, record};

/// One to six creatures of a pack.
///
/// `text` is a team as Showdown exports or packs it, names separated by commas, or `trainer:NAME`.
/// `number` picks a team of a backup from Showdown's team builder, from 1. `any_move` lets a creature
/// have any move and ability, and `drop_unsupported` drops a move that is not simulated instead of
/// refusing the team. Whatever will not be simulated is said in a `GolpeWarning`.
#[pyclass(module = "golpe", frozen)]
pub(crate) struct Team {
    pub inner: engine::Team,
    /// The pack that it comes from.
    #[pyo3(get)]
    pack: Py<Pack>,
    /// The text that it was read from.
    #[pyo3(get)]
    text: String,
    number: Option<usize>,
    options: TeamOptions,
}

impl Team {
    pub(crate) fn of_sample(pack: &Bound<'_, Pack>, inner: engine::Team, text: String) -> Self {
        Self {
            inner,
            pack: pack.clone().unbind(),
            text,
            number: None,
            options: TeamOptions::default(),
        }
    }

    fn read(
        pack: &Bound<'_, Pack>,
        text: String,
        number: Option<usize>,
        any_move: bool,
        drop_unsupported: bool,
    ) -> Result<Self, Failure> {
        let mut options = TeamOptions::default();
        options.any_move = any_move;
        options.drop_unsupported = drop_unsupported;
        let inner = match number {
            Some(number) => {
                engine::Team::read_from_backup(&pack.get().inner, &text, number, &options)
            }
            None => engine::Team::read_with(&pack.get().inner, &text, &options),
        }?;
        Ok(Self { inner, pack: pack.clone().unbind(), text, number, options })
    }

    fn with_warnings_told(self, py: Python<'_>) -> PyResult<Self> {
        warn(py, warnings(Words::En, self.inner.warnings())).map(|()| self)
    }
}

#[pymethods]
impl Team {
    #[new]
    #[pyo3(signature = (pack, text, *, number = None, any_move = false, drop_unsupported = false))]
    fn new(
        pack: &Bound<'_, Pack>,
        text: String,
        number: Option<usize>,
        any_move: bool,
        drop_unsupported: bool,
    ) -> PyResult<Self> {
        Self::read(pack, text, number, any_move, drop_unsupported)
            .or_raise()?
            .with_warnings_told(pack.py())
    }

    /// The team in a file, in whatever encoding. The other arguments are those of `Team`.
    #[staticmethod]
    #[pyo3(signature = (pack, path, *, number = None, any_move = false, drop_unsupported = false))]
    fn load(
        pack: &Bound<'_, Pack>,
        path: PathBuf,
        number: Option<usize>,
        any_move: bool,
        drop_unsupported: bool,
    ) -> PyResult<Self> {
        let remarks = RefCell::new(Vec::new());
        let text =
            files::read_text(&path, |remark| remarks.borrow_mut().push(remark.words(Words::En)))
                .or_raise()?;
        warn(pack.py(), remarks.into_inner())?;
        let team = Self::read(pack, text, number, any_move, drop_unsupported)
            .map_err(|failure| failure.in_file(&path));
        team.or_raise()?.with_warnings_told(pack.py())
    }

    /// A record for each member, with its stats.
    fn members<'py>(&self, py: Python<'py>) -> PyResult<Record<'py>> {
        let member = |creature: &Creature| {
            let mut fields = json!({
                "name": creature.name().as_str(),
                "types": creature.species().types(),
                "level": creature.level(),
                "moves": Value::from_iter(creature.moves().iter().map(|row| row.name().as_str())),
                "ability": creature.ability().map(|row| row.name().as_str()),
                "item": creature.item().map(|row| row.name().as_str()),
                "tera_type": creature.tera_type(),
            });
            Stat::SIX.iter().for_each(|&stat| fields[stat.code()] = creature.stat(stat).into());
            fields
        };
        record(py, &self.inner.members().iter().map(member).collect())
    }

    fn __len__(&self) -> usize {
        self.inner.members().len()
    }

    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<((&Py<Pack>, &str), Record<'py>)> {
        let options = json!({ "number": self.number, "any_move": self.options.any_move, "drop_unsupported": self.options.drop_unsupported });
        Ok(((&self.pack, &self.text), record(py, &options)?))
    }

    fn __repr__(&self) -> String {
        let names: Vec<_> =
            self.inner.members().iter().map(|member| member.name().as_str()).collect();
        format!("<Team {}>", names.join(", "))
    }
}
