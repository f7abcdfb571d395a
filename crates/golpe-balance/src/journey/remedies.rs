//! What the items of a trainer's bag do. No game's files say, so the stock ones are known by their ids.

use golpe_battle::Status::{Burn, Freeze, Paralysis, Poison, Sleep, Toxic};
use golpe_battle::bag::Remedy;
use golpe_battle::{Pack, Status};
use golpe_text::key;
use serde::{Deserialize, Serialize};

use crate::RosterError;

const EVERY_STATUS: &[Status] = &[Burn, Freeze, Paralysis, Poison, Sleep, Toxic];

/// The ids of some items, and what they do since generation 7.
const STOCK: [(&str, Remedy); 15] = [
    ("Potion BerryJuice SweetHeart", restoring(20)),
    ("FreshWater", restoring(30)),
    ("SodaPop", restoring(50)),
    ("SuperPotion EnergyPowder", restoring(60)),
    ("Lemonade", restoring(70)),
    ("MoomooMilk", restoring(100)),
    ("HyperPotion EnergyRoot", restoring(120)),
    ("MaxPotion", Remedy { hp: 0, percent: 100, cures: &[] }),
    ("FullRestore", Remedy { hp: 0, percent: 100, cures: EVERY_STATUS }),
    (
        "FullHeal HealPowder LavaCookie OldGateau Casteliacone LumioseGalette ShalourSable BigMalasada",
        curing(EVERY_STATUS),
    ),
    ("Antidote", curing(&[Poison, Toxic])),
    ("Awakening", curing(&[Sleep])),
    ("BurnHeal", curing(&[Burn])),
    ("IceHeal", curing(&[Freeze])),
    ("ParalyzeHeal ParlyzHeal", curing(&[Paralysis])),
];

const fn restoring(hp: u32) -> Remedy {
    Remedy { hp, percent: 0, cures: &[] }
}

const fn curing(cures: &'static [Status]) -> Remedy {
    Remedy { hp: 0, percent: 0, cures }
}

/// What an item of a game's own restores, or a stock one that the game has changed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heal {
    item: String,
    hp: u32,
    percent: u32,
}

impl Heal {
    /// An item that restores so much HP.
    pub fn of_hp(item: impl Into<String>, hp: u32) -> Self {
        Self { item: item.into(), hp, percent: 0 }
    }

    /// An item that restores a percentage of all a creature's HP.
    pub fn of_percent(item: impl Into<String>, percent: u32) -> Self {
        Self { item: item.into(), hp: 0, percent }
    }

    /// The item's name.
    pub fn item(&self) -> &str {
        &self.item
    }

    /// The HP that it restores, and the percentage.
    #[doc(hidden)]
    pub fn amounts(&self) -> [u32; 2] {
        [self.hp, self.percent]
    }
}

/// Whether two names are of one item. A game may call a stock item anything, and keep its id.
fn is_same(pack: &Pack, first: &str, second: &str) -> bool {
    let row = |name| pack.get_item(name).map(|row| row.name());
    key(first) == key(second) || row(first).is_some_and(|found| Some(found) == row(second))
}

/// Refuses an item that no trainer has and the pack does not list.
pub(super) fn check(pack: &Pack, heals: &[Heal]) -> Result<(), RosterError> {
    let carried = || pack.trainers().iter().flat_map(|trainer| trainer.bag()).map(String::as_str);
    let is_unknown = |heal: &&Heal| {
        pack.get_item(&heal.item).is_none()
            && !carried().any(|name| is_same(pack, name, &heal.item))
    };
    heals
        .iter()
        .find(is_unknown)
        .map_or(Ok(()), |heal| Err(RosterError::unknown(&heal.item, carried())))
}

/// The remedies of a bag, and the names of its other items.
pub(super) fn of_bag<'b>(
    pack: &Pack,
    bag: &'b [String],
    heals: &[Heal],
) -> (Vec<Remedy>, Vec<&'b str>) {
    let mut remedies = Vec::new();
    let mut others = Vec::new();
    for name in bag {
        let stock = STOCK.iter().find(|(ids, _)| ids.split(' ').any(|id| is_same(pack, name, id)));
        let stock = stock.map(|(_, remedy)| *remedy);
        let own = heals.iter().rfind(|heal| is_same(pack, name, &heal.item));
        let own = own.map(|heal| Remedy {
            hp: heal.hp,
            percent: heal.percent,
            ..stock.unwrap_or_default()
        });
        match own.or(stock) {
            Some(remedy) => remedies.push(remedy),
            None => others.push(name.as_str()),
        }
    }
    (remedies, others)
}
