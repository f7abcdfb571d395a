//! The balance lab. `golpe.lab` publishes it.

use std::path::PathBuf;

use golpe_app::codes::of_code;
use golpe_app::failure::{AppFault, Failure, Place, Result};
use golpe_app::lab::crew::WorkerCrew;
use golpe_app::lab::settings::Settings;
use golpe_app::lab::{goals, route};
use golpe_app::words::Words;
use golpe_balance::{
    Changeable, ChartReport, Crew, Growth, Journey, Report, Roster, RosterOptions, SavedSet,
    TuneOptions, Tuning, Worth,
};
use golpe_battle::Set;
use golpe_native::threads::Threads;
use golpe_native::{files, json};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::Value;

use crate::errors::{OrRaise, misuse, warn};
use crate::pack::Pack;
use crate::values::{Record, record};
use crate::work;

/// A pack, and who plays in it and how. It is internal: use `golpe.lab`.
#[pyclass(module = "golpe._native", frozen)]
pub(crate) struct Study {
    pack: Py<Pack>,
    options: RosterOptions,
    seconds: Option<f64>,
    threads: Option<usize>,
}

fn saved_sets(pack: &Pack, paste: Option<&str>) -> Result<Vec<SavedSet>> {
    let Some(paste) = paste else { return Ok(Vec::new()) };
    let sets = Set::read_all(&pack.inner, paste)?;
    if sets.is_empty() {
        Err(AppFault::NoSets.into())
    } else {
        Ok(sets.iter().map(SavedSet::from).collect())
    }
}

impl Study {
    fn run<'py>(
        &self,
        py: Python<'py>,
        study: impl FnOnce(&golpe_battle::Pack, &RosterOptions, &dyn Crew) -> Result<Value>
        + Send
        + 'static,
    ) -> PyResult<Record<'py>> {
        let (pack, options, seconds) =
            (self.pack.get().inner.clone(), self.options.clone(), self.seconds);
        let answer = work::run(py, self.threads, move |is_cancelled| {
            study(
                &pack,
                &options,
                &WorkerCrew::new(&Threads::new(|_, _| (), is_cancelled), &[], seconds),
            )
        })?;
        record(py, &answer)
    }
}

#[pymethods]
impl Study {
    #[new]
    #[pyo3(signature = (pack, *, base = None, sets = None, overrides = None, threads = None, **settings))]
    fn new(
        pack: &Bound<'_, Pack>,
        base: Option<&Pack>,
        sets: Option<&str>,
        overrides: Option<&str>,
        threads: Option<usize>,
        settings: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let given =
            settings.map(|settings| pythonize::depythonize::<Settings>(settings)).transpose();
        let mut settings = given
            .map_err(|error| misuse(format!("an option has a wrong value: {error}")))?
            .unwrap_or_default();
        if settings.seconds.is_some_and(|seconds| !seconds.is_finite() || seconds <= 0.0) {
            return Err(misuse("seconds must be a number above 0"));
        }
        let Pack { inner, source, reader } = pack.get();
        settings.sets = saved_sets(pack.get(), sets).or_raise()?;
        settings.overrides = saved_sets(pack.get(), overrides).or_raise()?;
        let mut options = settings.options(inner, base.map(|base| base.inner.clone()));
        options.whole = reader.whole(source, inner, &|_| ());
        Ok(Self { pack: pack.clone().unbind(), options, seconds: settings.seconds, threads })
    }

    fn chart<'py>(&self, py: Python<'py>) -> PyResult<Record<'py>> {
        self.run(py, |pack, _, _| Ok(json::balance::chart(&ChartReport::of(pack))))
    }

    fn roster<'py>(&self, py: Python<'py>) -> PyResult<Record<'py>> {
        self.run(py, |pack, options, crew| {
            Ok(json::balance::roster(&Report::play(
                Roster::with_crew(pack, options, crew)?,
                None,
                crew,
            )?))
        })
    }

    fn diff<'py>(&self, py: Python<'py>, new: &Self) -> PyResult<Record<'py>> {
        let (new_pack, new_options) = (new.pack.get().inner.clone(), new.options.clone());
        self.run(py, move |pack, options, crew| {
            let before = Report::play(Roster::with_crew(pack, options, crew)?, None, crew)?;
            let after = Report::play(
                before.roster().in_version(&new_pack, &new_options, crew)?,
                Some(&before),
                crew,
            )?;
            Ok(json::balance::diff(&after.shifts_since(&before), &after.unjudged_since(&before)))
        })
    }

    fn worth<'py>(&self, py: Python<'py>, kind: &str, name: String) -> PyResult<Record<'py>> {
        let kind =
            of_code(kind).ok_or_else(|| misuse("the kinds are move, ability, item and type"))?;
        self.run(py, move |pack, options, crew| {
            Ok(serde_json::json!(Worth::of(pack, options, kind, &name, crew)?))
        })
    }

    fn compare<'py>(
        &self,
        py: Python<'py>,
        names: Vec<String>,
        levels: Vec<u32>,
    ) -> PyResult<Record<'py>> {
        self.run(py, move |pack, options, crew| {
            Ok(serde_json::json!(Growth::of(pack, options, &names, &levels, crew)?))
        })
    }

    fn tune<'py>(&self, py: Python<'py>, wishes: Wishes) -> PyResult<Record<'py>> {
        let wanted = wishes.options()?;
        let Pack { source, reader, .. } = self.pack.get();
        let (source, reader) = (source.clone(), reader.clone());
        self.run(py, move |pack, options, crew| {
            let places = reader.read(&source, &|_| ())?;
            Ok(json::tuning::tuning(
                pack,
                &Tuning::of(pack, options, &wanted, Some(&places), crew)?,
            ))
        })
    }

    fn journey<'py>(
        &self,
        py: Python<'py>,
        path: PathBuf,
        heals: Vec<String>,
    ) -> PyResult<Record<'py>> {
        let table = files::read(&path)
            .and_then(|bytes| route::read(&bytes).map_err(|failure| failure.in_file(&path)))
            .or_raise()?;
        warn(
            py,
            table
                .remarks
                .into_iter()
                .map(|remark| Failure::from(remark).in_file(&path).words(Words::En)),
        )?;
        let heals =
            heals.iter().map(|text| goals::heal(text)).collect::<Result<Vec<_>>>().or_raise()?;
        let (fights, lines) = (table.fights, table.lines);
        self.run(py, move |pack, options, crew| {
            let route =
                route::checked(pack, &fights, options, &heals, |index| Place::Line(lines[index]))?;
            Ok(json::journey::journey(pack, &Journey::of(&route, crew)?))
        })
    }
}

/// The goals of a tuning, and what it may change. Rates are in points out of 100.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Wishes {
    even: Vec<String>,
    within: f64,
    targets: Vec<(String, [f64; 2])>,
    everyone: Option<[f64; 2]>,
    change: Vec<String>,
    keep_total: bool,
    lock: Vec<String>,
    limit: Option<f64>,
    max_edits: Option<usize>,
}

impl Wishes {
    fn options(self) -> PyResult<TuneOptions> {
        let band = |[low, high]: [f64; 2]| format!("{low}-{high}");
        let even = (!self.even.is_empty()).then(|| Ok(goals::even(self.even, Some(self.within))));
        let targets = self.targets.iter().map(|(name, rates)| goals::target(name, &band(*rates)));
        let everyone = self.everyone.map(|rates| goals::all(&band(rates)));
        let changeable = |name: &String| {
            of_code::<Changeable>(name)
                .ok_or_else(|| misuse("what may change is stats, moves, learnsets, chart or level"))
        };
        let mut options = TuneOptions::default();
        options.goals =
            even.into_iter().chain(targets).chain(everyone).collect::<Result<_>>().or_raise()?;
        options.changes = self.change.iter().map(changeable).collect::<PyResult<_>>()?;
        options.keep_total = self.keep_total;
        options.locks = self.lock;
        options.most_change = self.limit.map(|percent| percent / 100.0);
        options.most_edits = self.max_edits;
        Ok(options)
    }
}
