//! Golpe's failures and warnings, as Python's.

use golpe_app::failure::{AppFault, Failure};
use golpe_app::words::Words;
use golpe_native::json;
use pyo3::prelude::*;

use crate::values::record;

const MODULE: &str = "golpe._errors";

pub(crate) trait OrRaise<T> {
    /// Turns a failure into a `GolpeError`.
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Into<Failure>> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(raise)
    }
}

pub(crate) fn raise(failure: impl Into<Failure>) -> PyErr {
    let failure = failure.into();
    Python::attach(|py| {
        let made = || {
            let faults = record(py, &json::failure(&failure)["faults"])?;
            py.import(MODULE)?.call_method1(
                "GolpeError",
                (failure.message.code, failure.words(Words::En), faults),
            )
        };
        made().map_or_else(|error| error, PyErr::from_value)
    })
}

/// The error for an argument that has the right type and a wrong value.
pub(crate) fn misuse(reason: impl Into<String>) -> PyErr {
    raise(AppFault::Usage { reason: reason.into() })
}

/// Issues a `GolpeWarning` for each text.
pub(crate) fn warn(py: Python<'_>, texts: impl IntoIterator<Item = String>) -> PyResult<()> {
    for text in texts {
        let category = py.import(MODULE)?.getattr("GolpeWarning")?;
        py.import("warnings")?.call_method1("warn", (text, category))?;
    }
    Ok(())
}
