//! A run of Shadow Fights, scored against par.

use golpe_shadow::{Advice, Creature, Fight, Mode, Outcome, View};

use super::fights::{logged, mode_named, see};
use super::fresh_seed;
use crate::failure::{Result, Trouble};
use crate::store::Store;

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
