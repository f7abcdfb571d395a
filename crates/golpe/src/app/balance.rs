//! Playing a roster on every thread.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use golpe_balance::{Report, Roster, RosterOptions};
use golpe_battle::Pack;
use rayon::prelude::*;

use crate::failure::Result;

/// Focuses on what differs from `base`. Fan games often add later official creatures, which come second.
pub(crate) fn set_base(options: &mut RosterOptions, base: Option<Pack>) {
    options.stock = base
        .as_ref()
        .map(|base| if base.is_full() { golpe_packs::gen9_full() } else { golpe_packs::gen9() });
    options.base = base;
}

/// Plays a roster, but for the pairs that would come out as they did in `before`.
///
/// `progress` is told how many pairs are done of how many.
pub(crate) fn play(
    roster: Roster,
    before: Option<&Report>,
    progress: impl Fn(u64, u64) + Sync,
    stop: impl Fn() -> bool + Sync,
) -> Result<Report> {
    let pairs: Vec<_> = roster.pairs().collect();
    let mut rates =
        before.map_or_else(|| vec![None; pairs.len()], |before| before.unchanged_rates(&roster));
    let (done, due) =
        (AtomicU64::new(0), rates.iter().filter(|rate| rate.is_none()).count() as u64);
    let batch = (20_000 / roster.options().games as usize).max(1);
    rates.par_chunks_mut(batch).zip(pairs.par_chunks(batch)).try_for_each(|(rates, pairs)| {
        let mut count = 0;
        for (rate, &pair) in rates.iter_mut().zip(pairs).filter(|(rate, _)| rate.is_none()) {
            *rate = Some(roster.play(pair, &stop)?);
            count += 1;
        }
        progress(done.fetch_add(count, Relaxed) + count, due);
        Result::<()>::Ok(())
    })?;
    Ok(Report::of_rates(roster, rates.into_iter().flatten().collect(), stop)?)
}
