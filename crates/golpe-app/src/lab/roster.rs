//! Playing a roster, in parts that a worker may share out.

use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use golpe_balance::{Report, Roster, RosterOptions};
use golpe_battle::Pack;

use crate::failure::Result;
use crate::jobs::Worker;
use crate::store::lock;

const GAMES_IN_A_PART: usize = 20_000;

/// Focuses on what differs from `base`. Fan games often add later official creatures, which come second.
pub fn set_base(options: &mut RosterOptions, base: Option<Pack>) {
    options.stock = base
        .as_ref()
        .map(|base| if base.is_full() { golpe_packs::gen9_full() } else { golpe_packs::gen9() });
    options.base = base;
}

/// Plays a roster, but for the pairs that would come out as they did in `before`.
pub fn play(roster: Roster, before: Option<&Report>, worker: &dyn Worker) -> Result<Report> {
    let pairs: Vec<_> = roster.pairs().collect();
    let mut rates =
        before.map_or_else(|| vec![None; pairs.len()], |before| before.unchanged_rates(&roster));
    let due = rates.iter().filter(|rate| rate.is_none()).count() as u64;
    let done = AtomicU64::new(0);
    let stop = || worker.is_cancelled();

    let size = (GAMES_IN_A_PART / roster.options().games as usize).max(1);
    let parts: Vec<_> = rates.chunks_mut(size).map(Mutex::new).zip(pairs.chunks(size)).collect();
    worker.share_out(parts.len(), &|index| {
        let (rates, pairs) = &parts[index];
        let mut played = 0;
        for (rate, &pair) in lock(rates).iter_mut().zip(*pairs).filter(|(rate, _)| rate.is_none()) {
            *rate = Some(roster.play(pair, stop)?);
            played += 1;
        }
        worker.tell_progress(done.fetch_add(played, Relaxed) + played, due);
        Ok(())
    })?;
    Ok(Report::of_rates(roster, rates.into_iter().flatten().collect(), stop)?)
}
