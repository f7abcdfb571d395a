//! Playing rosters on every thread, and the runs of the lab page.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use golpe_balance::{Report, Roster, RosterOptions};
use golpe_battle::Pack;
use golpe_packs::Edit;
use rayon::prelude::*;

use super::{Result, Trouble};

/// The runs that the lab keeps. They are quick to play again, so they are not saved.
const KEPT: usize = 12;

/// Focuses on what differs from `base`. Fan games often add later official creatures, which come second.
pub(crate) fn set_base(options: &mut RosterOptions, base: Option<Pack>) {
    (options.stock, options.base) = (base.is_some().then(golpe_packs::gen9), base);
}

/// Plays a roster, but for the pairs that would come out as they did in `before`.
///
/// `goes_on` is told how many pairs are done of how many, and stops the work by saying no.
pub(crate) fn play(
    roster: Roster,
    before: Option<&Report>,
    goes_on: impl Fn(u64, u64) -> bool + Sync,
) -> Result<Report> {
    let pairs: Vec<_> = roster.pairs().collect();
    let mut rates =
        before.map_or_else(|| vec![None; pairs.len()], |before| before.unchanged_rates(&roster));
    let (done, due) =
        (AtomicU64::new(0), rates.iter().filter(|rate| rate.is_none()).count() as u64);
    let batch = (20_000 / roster.options().games as usize).max(1);
    rates.par_chunks_mut(batch).zip(pairs.par_chunks(batch)).try_for_each(|(rates, pairs)| {
        let unplayed = rates.iter_mut().zip(pairs).filter(|(rate, _)| rate.is_none());
        let count = unplayed.map(|(rate, &pair)| *rate = Some(roster.play(pair))).count() as u64;
        goes_on(done.fetch_add(count, Relaxed) + count, due).then_some(()).ok_or(Trouble::Cancelled)
    })?;
    Ok(Report::new(roster, rates.into_iter().flatten().collect()))
}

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
        self.outcome.get().cloned().transpose()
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
        std::thread::Builder::new().spawn(move || {
            let report = play(roster, last.as_deref(), |done, due| {
                run.progress[0].fetch_max(done, Relaxed);
                run.progress[1].store(due, Relaxed);
                !run.is_cancelled.load(Relaxed)
            });
            run.outcome.get_or_init(|| report.map(Arc::new));
        })?;
        Ok(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roster_stops_when_it_is_told_to() {
        let roster = Roster::new(&golpe_packs::classic(), &RosterOptions::default()).unwrap();
        assert!(
            play(roster, None, |_, _| false).is_err_and(|failure| failure.is(&Trouble::Cancelled))
        );
    }
}
