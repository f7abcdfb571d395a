//! **Internal to Golpe.** A report, as one worker hands it to another.

use serde::{Deserialize, Serialize};

use crate::{Report, Roster, Standing};

/// All of a [`Report`] but its roster.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Results {
    half_points: Vec<u32>,
    standings: Vec<SentStanding>,
    equilibrium_gap: f64,
}

/// [`Standing`] itself has no such form, since that would be promised.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct SentStanding(#[serde(with = "StandingFields")] Standing);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Standing")]
struct StandingFields {
    entrant: usize,
    rank: usize,
    win_rate: f64,
    margin: f64,
    predicted: f64,
    is_outlier: bool,
    equilibrium: f64,
    best: Vec<usize>,
    worst: Vec<usize>,
    is_uncountered: bool,
    outclassed_by: Option<usize>,
}

impl Results {
    /// What a report found.
    pub fn of(report: Report) -> Self {
        let Report { half_points, standings, equilibrium_gap, .. } = report;
        Self {
            half_points,
            standings: standings.into_iter().map(SentStanding).collect(),
            equilibrium_gap,
        }
    }

    /// The report again. `roster` must equal the one that it had.
    pub fn into_report(self, roster: Roster) -> Report {
        let Self { half_points, standings, equilibrium_gap } = self;
        let standings = standings.into_iter().map(|sent| sent.0).collect();
        Report { roster, half_points, standings, equilibrium_gap }
    }
}
