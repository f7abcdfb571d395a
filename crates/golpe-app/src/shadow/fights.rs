//! Shadow Fights that are kept. Nothing here hands out more than a [`View`].

use golpe_shadow::{Coach, Event, Fight, Mode, Outcome, Rival, Tally, View};

use super::queries::Occasion;
use crate::failure::{AppFault, Result};
use crate::store::{Games, Store, Stretch};

/// The choice that leaves the rest of a fight to the coach.
pub const PLAY_OUT: &str = "finish";
/// A fight is decided when its outlook is this close to a win or to a loss.
const DOUBT: f64 = 0.05;

pub fn modes() -> impl Iterator<Item = Mode> {
    Rival::ALL.iter().copied().map(Mode::Rival).chain([Mode::Riposte])
}

pub fn mode_named(code: &str) -> Result<Mode> {
    modes().find(|mode| mode.code() == code).ok_or(AppFault::BadRequest.into())
}

/// Whether no real choice is left: the card is spent, and so always attacking is best.
pub fn is_all_attack(view: &View) -> bool {
    !view.has_card() && view.result().is_none() && view.mode() != Mode::Riposte
}

/// How a fight that is not over will all but surely end.
pub fn foregone_result(view: &View) -> Option<Outcome> {
    if view.result().is_some() {
        return None;
    }
    let outlook = view.outlook();
    [Outcome::Win, Outcome::Loss].into_iter().find(|end| (end.value() - outlook).abs() <= DOUBT)
}

pub fn can_play_out(view: &View) -> bool {
    is_all_attack(view) || foregone_result(view).is_some()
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

/// How many of a fight's choices were the player's own, if they handed it over after so many events.
pub fn own_choices(view: &View, handed_over_at: Option<usize>) -> usize {
    let events = view.events().iter().take(handed_over_at.unwrap_or(usize::MAX));
    events.filter(|event| matches!(event, Event::Round { .. } | Event::Card { .. })).count()
}

pub struct Seen {
    pub id: i64,
    pub gauntlet: Option<i64>,
    pub is_rematch: bool,
    /// How many events had happened when the player left the rest to the coach.
    pub handed_over_at: Option<usize>,
    pub view: View,
}

pub fn start(store: &Store, mode: Mode, seed: u64) -> Result<i64> {
    store.add_fight(mode.code(), Occasion::Single, |id| {
        logged(id, || Fight::deal(mode, seed).save())
    })
}

/// Starts a fight of the same two creatures as one that is over.
pub fn rematch(store: &Store, id: i64, seed: u64) -> Result<i64> {
    let fight = Fight::restore(&store.fight(id)?.save)?;
    // Its end would reveal the shadow of a fight that is still going on.
    if fight.view().result().is_none() {
        return Err(AppFault::BadRequest.into());
    }
    let deal = |id| logged(id, || fight.rematch(seed).save());
    store.add_fight(fight.view().mode().code(), Occasion::Rematch, deal)
}

pub fn see(store: &Store, id: i64) -> Result<Seen> {
    let row = store.fight(id)?;
    Ok(Seen {
        id,
        gauntlet: row.gauntlet,
        is_rematch: row.is_rematch,
        handed_over_at: row.handed_over_at.map(|events| events as usize),
        view: Fight::restore(&row.save)?.view().clone(),
    })
}

/// Plays and saves a choice that was made when `seen` events had happened.
pub fn play(store: &Store, id: i64, seen: usize, choice: &str) -> Result<()> {
    let mut fight = Fight::restore(&store.fight(id)?.save)?;
    if seen != fight.view().events().len() {
        return Err(AppFault::Stale.into());
    }
    logged(id, || apply(&mut fight, choice))?;
    if choice == PLAY_OUT {
        store.hand_over_fight(id, seen)?;
    }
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

/// The fights that are in no gauntlet and are over, or are not. The latest come first.
pub fn list(store: &Store, are_over: bool, stretch: Stretch) -> Result<Vec<Result<Seen>>> {
    Ok(store.single_fights(are_over, stretch)?.into_iter().map(|id| see(store, id)).collect())
}

pub fn record(store: &Store, mode: Mode) -> Result<Tally> {
    let mut tally = Tally::default();
    let count = |outcome: Outcome| store.count_fights(mode.code(), outcome.code());
    (tally.wins, tally.draws, tally.losses) =
        (count(Outcome::Win)?, count(Outcome::Draw)?, count(Outcome::Loss)?);
    Ok(tally)
}
