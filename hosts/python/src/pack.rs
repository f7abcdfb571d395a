//! Packs, and their tables as records.

use std::cell::RefCell;
use std::path::PathBuf;

use golpe_app::arena::teams;
use golpe_app::codes::code;
use golpe_app::failure::{AppFault, Failure};
use golpe_app::packs::{failure_of, has_samples};
use golpe_app::words::Words;
use golpe_battle::{self as engine, Stat};
use golpe_native::files::reader::PackReader;
use golpe_native::json;
use golpe_odds::Dice;
use golpe_packs::{Level, Problem};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::errors::{misuse, warn};
use crate::team::Team;
use crate::values::{Record, record};
use crate::work;

const MOST_TEAMS: usize = 10_000;

/// The types, moves and creatures of a game.
///
/// `source` is `"gen9"`, `"classic"`, or the path of a folder or a file. A pack under standard rules is
/// played by the full ones, with abilities, items and Tera, unless `full` is false. `chart` names a pack
/// to take the types from, `turn_chart` reads a chart the other way round, and `skip_bad` leaves out
/// the rows that have errors. A pickled pack is read again from its source.
#[pyclass(module = "golpe", frozen)]
pub(crate) struct Pack {
    pub inner: engine::Pack,
    pub source: String,
    pub reader: PackReader,
}

fn text_of(path: PathBuf) -> PyResult<String> {
    path.into_os_string().into_string().map_err(|_| misuse("a pack's path must be Unicode"))
}

fn reader(
    full: bool,
    chart: Option<PathBuf>,
    turn_chart: bool,
    skip_bad: bool,
) -> PyResult<PackReader> {
    Ok(PackReader {
        full,
        chart: chart.map(text_of).transpose()?,
        turn_chart,
        skip_bad,
        chart_only: false,
    })
}

/// The pack, and the problems to warn of. If it is refused, its errors are the failure's other faults.
fn open(reader: &PackReader, source: &str) -> Result<(engine::Pack, Vec<String>), Failure> {
    let told = RefCell::new(Vec::new());
    // `full` is on unless it is turned off, so it asks nothing of a pack under classic rules.
    let matters = |problem: &&Problem| {
        problem.level() == Level::Error || problem.code() != "full_needs_standard"
    };
    let tell = |problems: &[&Problem]| {
        told.borrow_mut().extend(problems.iter().copied().filter(matters).cloned());
    };
    let opened = reader.open(source, &[], &tell);
    let told = told.into_inner();
    let pack = opened.map_err(|mut failure| {
        if failure.is(&AppFault::PackErrors { count: 0 }) {
            failure.message.english =
                "the pack has errors; fix them, or leave those rows out with skip_bad=True"
                    .to_owned();
            failure.others = told
                .iter()
                .filter(|problem| problem.level() == Level::Error)
                .map(failure_of)
                .collect();
        }
        failure
    })?;
    Ok((pack, told.iter().map(|problem| failure_of(problem).words(Words::En)).collect()))
}

/// A record for each row, with the `id` that stands for it in an observation.
fn table<'py, T>(
    py: Python<'py>,
    rows: &[T],
    fields: impl Fn(&T) -> Value,
) -> PyResult<Record<'py>> {
    let numbered = |(row, id): (&T, usize)| {
        let mut fields = fields(row);
        fields["id"] = id.into();
        fields
    };
    record(py, &rows.iter().zip(1..).map(numbered).collect())
}

#[pymethods]
impl Pack {
    #[new]
    #[pyo3(signature = (source = PathBuf::from("gen9"), *, full = true, chart = None, turn_chart = false, skip_bad = false))]
    fn new(
        py: Python<'_>,
        source: PathBuf,
        full: bool,
        chart: Option<PathBuf>,
        turn_chart: bool,
        skip_bad: bool,
    ) -> PyResult<Self> {
        let (source, reader) = (text_of(source)?, reader(full, chart, turn_chart, skip_bad)?);
        let (pack, warnings) = work::run(py, Some(1), move |_| {
            let (inner, warnings) = open(&reader, &source)?;
            Ok((Self { inner, source, reader }, warnings))
        })?;
        warn(py, warnings)?;
        Ok(pack)
    }

    /// Its name.
    #[getter]
    fn name(&self) -> &str {
        self.inner.name()
    }

    /// The rules that it is played by: `"classic"`, `"core"` or `"full"`.
    #[getter]
    fn rules(&self) -> &'static str {
        match self.inner.rules() {
            engine::Rules::Classic => "classic",
            _ if self.inner.is_full() => "full",
            _ => "core",
        }
    }

    /// A record for each type, with its multiplier against each.
    fn types<'py>(&self, py: Python<'py>) -> PyResult<Record<'py>> {
        let names = || self.inner.types().iter().map(|row| row.name().as_str());
        table(py, self.inner.types(), |row| {
            let against =
                |name| (name, self.inner.effectiveness(row.name().as_str(), &[name]).ok());
            json!({ "name": row.name().as_str(), "against": Value::from_iter(names().map(against)) })
        })
    }

    /// A record for each move.
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Record<'py>> {
        table(py, self.inner.moves(), |row| {
            json!({
                "name": row.name().as_str(), "type": row.type_name(), "category": row.category(), "power": row.power(),
                "accuracy": row.accuracy(), "pp": row.pp(), "priority": row.priority(), "effect": row.effect(),
                "simulated": row.is_supported(),
            })
        })
    }

    /// A record for each species and form.
    fn creatures<'py>(&self, py: Python<'py>) -> PyResult<Record<'py>> {
        table(py, self.inner.species(), |row| {
            let mut fields = json!({
                "name": row.name().as_str(), "types": row.types(), "form_of": row.form_of(), "abilities": row.abilities(),
                "learnset": Value::from_iter(row.learnset()), "hp": row.hp(),
            });
            for (stat, base) in Stat::SIX.iter().zip(row.base_stats().into_iter().flatten()) {
                fields[stat.code()] = base.into();
            }
            fields
        })
    }

    /// A record for each ability.
    fn abilities<'py>(&self, py: Python<'py>) -> PyResult<Record<'py>> {
        table(
            py,
            self.inner.abilities(),
            |row| json!({ "name": row.name().as_str(), "effect": row.effect(), "simulated": row.is_supported() }),
        )
    }

    /// A record for each item.
    fn items<'py>(&self, py: Python<'py>) -> PyResult<Record<'py>> {
        table(
            py,
            self.inner.items(),
            |row| json!({ "name": row.name().as_str(), "effect": row.effect(), "simulated": row.is_supported() }),
        )
    }

    /// A record for each condition, such as a weather or a hazard.
    fn conditions<'py>(&self, py: Python<'py>) -> PyResult<Record<'py>> {
        table(
            py,
            self.inner.conditions(),
            |row| json!({ "name": row.name().as_str(), "scope": code(row.scope()), "effect": row.effect() }),
        )
    }

    /// The names of its trainers. `Team(pack, "trainer:NAME")` is one's team.
    fn trainers(&self) -> Vec<&str> {
        self.inner.trainers().iter().map(|row| row.name().as_str()).collect()
    }

    /// So many teams of `size` members.
    ///
    /// For `gen9` under the full rules they are the first of its 200 teams for random battles. For any
    /// other pack they are drawn by `seed`, and each creature has its default moves.
    #[pyo3(signature = (count = 200, *, size = 6, seed = 0))]
    fn sample_teams(
        this: &Bound<'_, Self>,
        count: usize,
        size: usize,
        seed: u64,
    ) -> PyResult<Vec<Team>> {
        let pack = this.get().inner.clone();
        let has_samples = has_samples(&this.get().source, &pack);
        let most = if has_samples { golpe_packs::gen9_sample_teams().len() } else { MOST_TEAMS };
        if count > most || !(1..=6).contains(&size) {
            return Err(misuse(format!("count is at most {most}, and size is from 1 to 6")));
        }
        let drawn = work::run(this.py(), Some(1), move |_| {
            let dice = &mut Dice::new(seed);
            let draw = |index| {
                if has_samples {
                    let paste = teams::sample_paste(index, size);
                    return Ok((engine::Team::read(&pack, &paste)?, paste));
                }
                let team = teams::random(&pack, size, dice)?;
                let names: Vec<_> = team
                    .members()
                    .iter()
                    .map(|member| member.species().name().to_string())
                    .collect();
                Ok((team, names.join("\n\n")))
            };
            (0..count).map(draw).collect::<Result<Vec<_>, Failure>>()
        })?;
        Ok(drawn.into_iter().map(|(team, text)| Team::of_sample(this, team, text)).collect())
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((&str,), Record<'py>)> {
        let PackReader { full, chart, turn_chart, skip_bad, .. } = &self.reader;
        let options =
            json!({ "full": full, "chart": chart, "turn_chart": turn_chart, "skip_bad": skip_bad });
        Ok(((&self.source,), record(py, &options)?))
    }

    fn __repr__(&self) -> String {
        format!("<Pack {:?}, {} rules>", self.name(), self.rules())
    }
}

/// What a pack holds, and every problem in it, as `golpe pack check --json` gives them.
#[pyfunction]
#[pyo3(signature = (source, *, full = true, chart = None, turn_chart = false))]
pub(crate) fn check_pack(
    py: Python<'_>,
    source: PathBuf,
    full: bool,
    chart: Option<PathBuf>,
    turn_chart: bool,
) -> PyResult<Record<'_>> {
    let (source, reader) = (text_of(source)?, reader(full, chart, turn_chart, false)?);
    record(
        py,
        &work::run(py, Some(1), move |_| Ok(json::pack::check(&reader.read(&source, &|_| ())?)))?,
    )
}
