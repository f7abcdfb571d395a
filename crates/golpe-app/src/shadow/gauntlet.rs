//! A run of Shadow Fights, scored against par.

use golpe_shadow::{Advice, Creature, Fight, Mode, Outcome, View};

use super::fights::{logged, mode_named, see};
use crate::failure::{AppFault, Result};
use crate::store::Store;

/// One fight as each of the eight creatures.
pub struct Gauntlet {
    pub id: i64,
    pub mode: Mode,
    pub legs: Vec<Leg>,
}

pub struct Leg {
    pub creature: Creature,
    /// What the coach's play is worth with this creature.
    pub par: f64,
    pub fight: Option<i64>,
    pub result: Option<Outcome>,
}

impl Gauntlet {
    /// The types take turns, so that no two fights running feel alike.
    const ORDER: [usize; 8] = [0, 4, 2, 6, 1, 5, 3, 7];

    pub fn start(store: &Store, mode: Mode) -> Result<i64> {
        if mode == Mode::Riposte {
            Err(AppFault::BadRequest.into())
        } else {
            store.add_gauntlet(mode.code())
        }
    }

    pub fn load(store: &Store, id: i64) -> Result<Self> {
        let (mode, fights) = store.gauntlet(id)?;
        let mode = mode_named(&mode)?;
        let leg = |(index, creature): (usize, usize)| {
            let creature = Creature::ALL[creature];
            let fight = fights.get(index).copied();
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
    pub fn next_leg(&self) -> Option<usize> {
        self.legs.iter().position(|leg| leg.result.is_none())
    }

    /// The fight to play now, dealt if need be.
    pub fn next_fight(&self, store: &Store, seed: u64) -> Result<i64> {
        let index = self.next_leg().ok_or(AppFault::NotFound)?;
        let deal =
            |id| logged(id, || Fight::deal_as(self.legs[index].creature, self.mode, seed).save());
        store.add_fight(self.mode.code(), Some((self.id, index)), deal)
    }

    /// The score of the legs that are over, and their par.
    pub fn standing(&self) -> (f64, f64) {
        let finished = self.legs.iter().filter_map(|leg| Some((leg.result?.value(), leg.par)));
        finished.fold((0.0, 0.0), |sum, leg| (sum.0 + leg.0, sum.1 + leg.1))
    }
}
