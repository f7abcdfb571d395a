//! The runs of the lab page, each on threads of its own.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::balance::play;
use golpe_balance::{Report, Roster, RosterOptions};
use golpe_battle::Pack;
use golpe_packs::Edit;

use crate::failure::{Result, Trouble};

/// The runs that the lab keeps. They are quick to play again, so they are not saved.
const KEPT: usize = 12;

/// One report in the making, or made.
pub(crate) struct Run {
    /// The listed pack that it began from.
    pub source: String,
    /// That pack with `edits` made.
    pub pack: Pack,
    pub edits: Vec<Edit>,
    /// The report on the pack before any edit.
    pub original: Option<Arc<Report>>,
    /// The pairs played and the pairs to play.
    progress: [AtomicU64; 2],
    is_cancelled: AtomicBool,
    outcome: OnceLock<Result<Arc<Report>>>,
}

impl Run {
    pub(crate) fn progress(&self) -> [u64; 2] {
        self.progress.each_ref().map(|count| count.load(Relaxed))
    }

    pub(crate) fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// The report, or `None` while it is being played.
    pub(crate) fn report(&self) -> Result<Option<Arc<Report>>> {
        let cancelled = || self.is_cancelled.load(Relaxed).then(|| Err(Trouble::Cancelled.into()));
        self.outcome.get().cloned().or_else(cancelled).transpose()
    }
}

#[derive(Default)]
pub(crate) struct Lab(Mutex<Vec<(u32, Arc<Run>)>>);

impl Lab {
    pub(crate) fn start(&self, source: &str, pack: Pack, options: &RosterOptions) -> Result<u32> {
        self.launch(source, pack, options, Vec::new(), None)
    }

    /// Starts a run like a finished one, with one more edit.
    pub(crate) fn edit(&self, run: &Run, edit: Edit) -> Result<u32> {
        let last = run.report()?.ok_or(Trouble::BadRequest)?;
        let original = run.original.clone().unwrap_or_else(|| Arc::clone(&last));
        let (pack, edits) = (edit.apply(&run.pack)?, [&run.edits[..], &[edit]].concat());
        self.launch(
            &run.source,
            pack,
            &last.roster().options().clone(),
            edits,
            Some([original, last]),
        )
    }

    pub(crate) fn run(&self, id: u32) -> Result<Arc<Run>> {
        let runs = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        runs.iter()
            .find(|(known, _)| *known == id)
            .map(|(_, run)| Arc::clone(run))
            .ok_or(Trouble::NotFound.into())
    }

    fn launch(
        &self,
        source: &str,
        pack: Pack,
        options: &RosterOptions,
        edits: Vec<Edit>,
        earlier: Option<[Arc<Report>; 2]>,
    ) -> Result<u32> {
        let (roster, id) = (Roster::new(&pack, options)?, super::fresh_seed()? as u32);
        let (original, last) = earlier.map(|[original, last]| (original, last)).unzip();
        let (progress, is_cancelled, outcome) = Default::default();
        let run = Arc::new(Run {
            source: source.to_owned(),
            pack,
            edits,
            original,
            progress,
            is_cancelled,
            outcome,
        });
        let mut runs = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if runs.len() == KEPT {
            runs.remove(0).1.cancel();
        }
        runs.push((id, Arc::clone(&run)));
        // In a shared pool, a short run would wait for all of a long one.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(rayon::current_num_threads())
            .start_handler(|_| super::jobs::give_way())
            .build();
        pool.map_err(|error| Trouble::System { reason: error.to_string() })?.spawn(move || {
            let progress = |done, due| {
                run.progress[0].fetch_max(done, Relaxed);
                run.progress[1].store(due, Relaxed);
            };
            let report = play(roster, last.as_deref(), progress, || run.is_cancelled.load(Relaxed));
            run.outcome.get_or_init(|| report.map(Arc::new));
        });
        Ok(id)
    }
}
