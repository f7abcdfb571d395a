//! Shadow Fights that are kept, and gauntlets of them. Nothing here hands out more than a [`View`].

use golpe_shadow::{Advice, Coach, Creature, Fight, Mode, Outcome, Rival, Tally, View};

use super::{Result, Trouble, fresh_seed};
use crate::store::Store;

/// The choice that leaves the rest of a fight to the coach.
pub(crate) const PLAY_OUT: &str = "finish";

pub(crate) fn modes() -> impl Iterator<Item = Mode> {
    Rival::ALL.iter().copied().map(Mode::Rival).chain([Mode::Riposte])
}

pub(crate) fn mode_named(code: &str) -> Result<Mode> {
    modes().find(|mode| mode.code() == code).ok_or(Trouble::BadRequest.into())
}

/// Whether no real choice is left: the card is spent, and so always attacking is best.
pub(crate) fn can_play_out(view: &View) -> bool {
    !view.has_card() && view.result().is_none() && view.mode() != Mode::Riposte
}

/// Plays a choice given as text.
pub(crate) fn apply(fight: &mut Fight, choice: &str) -> Result<()> {
    if choice == PLAY_OUT && can_play_out(fight.view()) {
        fight.play_out(&mut Coach::new())?;
    } else {
        fight.play(choice.parse()?)?;
    }
    Ok(())
}

pub(crate) struct Seen {
    pub id: i64,
    pub gauntlet: Option<i64>,
    pub view: View,
}

pub(crate) fn start(store: &Store, mode: Mode) -> Result<i64> {
    let seed = fresh_seed()?;
    store.add_fight(mode.code(), None, |id| logged(id, || Fight::deal(mode, seed).save()))
}

pub(crate) fn see(store: &Store, id: i64) -> Result<Seen> {
    let (save, gauntlet) = store.fight(id)?;
    Ok(Seen { id, gauntlet, view: Fight::restore(&save)?.view().clone() })
}

/// Plays and saves a choice that was made when `seen` events had happened.
pub(crate) fn play(store: &Store, id: i64, seen: usize, choice: &str) -> Result<()> {
    let mut fight = Fight::restore(&store.fight(id)?.0)?;
    if seen != fight.view().events().len() {
        return Err(Trouble::Stale.into());
    }
    logged(id, || apply(&mut fight, choice))?;
    let view = fight.view();
    store.advance_fight(
        id,
        [seen, view.events().len()],
        &fight.save(),
        view.result().map(Outcome::code),
    )
}

/// Labels the console's lines with the fight that they belong to.
fn logged<T>(id: i64, work: impl FnOnce() -> T) -> T {
    tracing::info_span!("fight", id).in_scope(work)
}

/// The latest fights that are not over.
pub(crate) fn unfinished(store: &Store) -> Result<Vec<Seen>> {
    Ok(store.unfinished_fights()?.into_iter().flat_map(|id| see(store, id)).collect())
}

pub(crate) fn record(store: &Store, mode: Mode) -> Result<Tally> {
    let mut tally = Tally::default();
    for outcome in [Outcome::Win, Outcome::Draw, Outcome::Loss] {
        tally.count(outcome, store.count_fights(mode.code(), outcome.code())?);
    }
    Ok(tally)
}

/// One fight as each of the eight creatures.
pub(crate) struct Gauntlet {
    pub id: i64,
    pub mode: Mode,
    pub legs: Vec<Leg>,
}

pub(crate) struct Leg {
    pub creature: Creature,
    /// What the coach's play is worth with this creature.
    pub par: f64,
    pub fight: Option<i64>,
    pub result: Option<Outcome>,
}

impl Gauntlet {
    /// The types take turns, so that no two fights running feel alike.
    const ORDER: [usize; 8] = [0, 4, 2, 6, 1, 5, 3, 7];

    pub(crate) fn start(store: &Store, mode: Mode) -> Result<i64> {
        if mode == Mode::Riposte {
            Err(Trouble::BadRequest.into())
        } else {
            store.add_gauntlet(mode.code())
        }
    }

    pub(crate) fn load(store: &Store, id: i64) -> Result<Self> {
        let (mode, fights) = store.gauntlet(id)?;
        let mode = mode_named(&mode)?;
        let leg = |(index, creature): (usize, usize)| {
            let (creature, fight) = (Creature::ALL[creature], fights.get(index).copied());
            let par =
                Advice::of(&View::opening(creature, mode)).map_or(0.0, |advice| advice.best().1);
            let result =
                fight.map(|id| see(store, id)).transpose()?.and_then(|seen| seen.view.result());
            Ok(Leg { creature, par, fight, result })
        };
        Ok(Self {
            id,
            mode,
            legs: Self::ORDER.into_iter().enumerate().map(leg).collect::<Result<_>>()?,
        })
    }

    /// The index of the first leg that is not over.
    pub(crate) fn next_leg(&self) -> Option<usize> {
        self.legs.iter().position(|leg| leg.result.is_none())
    }

    /// The fight to play now, dealt if need be.
    pub(crate) fn next_fight(&self, store: &Store) -> Result<i64> {
        let (index, seed) = (self.next_leg().ok_or(Trouble::NotFound)?, fresh_seed()?);
        let deal =
            |id| logged(id, || Fight::deal_as(self.legs[index].creature, self.mode, seed).save());
        store.add_fight(self.mode.code(), Some((self.id, index)), deal)
    }

    /// The score of the legs that are over, and their par.
    pub(crate) fn standing(&self) -> (f64, f64) {
        let finished = self.legs.iter().filter_map(|leg| Some((leg.result?.value(), leg.par)));
        finished.fold((0.0, 0.0), |sum, leg| (sum.0 + leg.0, sum.1 + leg.1))
    }
}
