//! Shadow Fights that are kept. Nothing here hands out more than a [`View`].

use golpe_shadow::{Coach, Fight, Mode, Outcome, Rival, Tally, View};

use crate::failure::{AppFault, Result};
use crate::store::{Games, Store};

/// The choice that leaves the rest of a fight to the coach.
pub const PLAY_OUT: &str = "finish";

pub fn modes() -> impl Iterator<Item = Mode> {
    Rival::ALL.iter().copied().map(Mode::Rival).chain([Mode::Riposte])
}

pub fn mode_named(code: &str) -> Result<Mode> {
    modes().find(|mode| mode.code() == code).ok_or(AppFault::BadRequest.into())
}

/// Whether no real choice is left: the card is spent, and so always attacking is best.
pub fn can_play_out(view: &View) -> bool {
    !view.has_card() && view.result().is_none() && view.mode() != Mode::Riposte
}

/// Plays a choice given as text.
pub fn apply(fight: &mut Fight, choice: &str) -> Result<()> {
    if choice == PLAY_OUT && can_play_out(fight.view()) {
        fight.play_out(&mut Coach::new())?;
    } else {
        fight.play(choice.parse()?)?;
    }
    Ok(())
}

pub struct Seen {
    pub id: i64,
    pub gauntlet: Option<i64>,
    pub view: View,
}

pub fn start(store: &Store, mode: Mode, seed: u64) -> Result<i64> {
    store.add_fight(mode.code(), None, |id| logged(id, || Fight::deal(mode, seed).save()))
}

pub fn see(store: &Store, id: i64) -> Result<Seen> {
    let (save, gauntlet) = store.fight(id)?;
    Ok(Seen { id, gauntlet, view: Fight::restore(&save)?.view().clone() })
}

/// Plays and saves a choice that was made when `seen` events had happened.
pub fn play(store: &Store, id: i64, seen: usize, choice: &str) -> Result<()> {
    let mut fight = Fight::restore(&store.fight(id)?.0)?;
    if seen != fight.view().events().len() {
        return Err(AppFault::Stale.into());
    }
    logged(id, || apply(&mut fight, choice))?;
    let view = fight.view();
    store.advance(
        Games::Fights,
        id,
        [seen, view.events().len()],
        &fight.save(),
        view.result().map(Outcome::code),
    )
}

/// Labels the console's lines with the fight that they belong to.
pub(crate) fn logged<T>(id: i64, work: impl FnOnce() -> T) -> T {
    tracing::info_span!("fight", id).in_scope(work)
}

/// The latest fights that are not over.
pub fn unfinished(store: &Store) -> Result<Vec<Seen>> {
    Ok(store.unfinished_fights()?.into_iter().flat_map(|id| see(store, id)).collect())
}

pub fn record(store: &Store, mode: Mode) -> Result<Tally> {
    let mut tally = Tally::default();
    let count = |outcome: Outcome| store.count_fights(mode.code(), outcome.code());
    (tally.wins, tally.draws, tally.losses) =
        (count(Outcome::Win)?, count(Outcome::Draw)?, count(Outcome::Loss)?);
    Ok(tally)
}
