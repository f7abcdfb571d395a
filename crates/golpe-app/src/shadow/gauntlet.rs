//! A run of Shadow Fights, scored against par.

use golpe_shadow::{Creature, Fight, Mode, Outcome, View};

use super::fights::{logged, mode_named, see};
use super::queries::Occasion;
use crate::failure::{AppFault, Result};
use crate::store::{Store, Stretch};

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
            let par = View::opening(creature, mode).outlook();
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

    /// Those that are not over come first, and then the latest.
    pub fn list(store: &Store, stretch: Stretch) -> Result<Vec<Result<Self>>> {
        let ids = store.gauntlets(Self::ORDER.len(), stretch)?;
        Ok(ids.into_iter().map(|id| Self::load(store, id)).collect())
    }

    /// The index of the first leg that is not over.
    pub fn next_leg(&self) -> Option<usize> {
        self.legs.iter().position(|leg| leg.result.is_none())
    }

    /// The fight to play now, dealt if need be, unless all are over.
    pub fn next_fight(&self, store: &Store, seed: u64) -> Result<Option<i64>> {
        let Some(index) = self.next_leg() else { return Ok(None) };
        let deal =
            |id| logged(id, || Fight::deal_as(self.legs[index].creature, self.mode, seed).save());
        store
            .add_fight(self.mode.code(), Occasion::Leg { gauntlet: self.id, index }, deal)
            .map(Some)
    }

    /// The score of the legs that are over, and their par.
    pub fn standing(&self) -> (f64, f64) {
        let finished = self.legs.iter().filter_map(|leg| Some((leg.result?.value(), leg.par)));
        finished.fold((0.0, 0.0), |sum, leg| (sum.0 + leg.0, sum.1 + leg.1))
    }
}
