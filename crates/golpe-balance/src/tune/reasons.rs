//! What plainly changes for a creature, by the rules alone.

use serde::{Deserialize, Serialize};

use super::version::Version;
use crate::{Figure, Matchup, Roster};

/// No reasons are given for more creatures than this.
const MOST_CREATURES: usize = 4;
/// A change in the hits that a knock-out takes is plain only up to this many.
const MOST_HITS: f64 = 5.0;

/// Why a [`Way`](crate::Way) works. Each `count` is of creatures of the field, and is below 0 for the
/// opposite change. Hits are those of each side's best attack at the start of a duel.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum Reason {
    /// The creature of this `name` outspeeds so many more.
    #[non_exhaustive]
    Outspeeds { name: String, count: i32 },
    /// It knocks so many out in fewer hits.
    #[non_exhaustive]
    HitsHarder { name: String, count: i32 },
    /// So many need more hits to knock it out.
    #[non_exhaustive]
    LastsLonger { name: String, count: i32 },
    /// It plays the moves that it has `taken`, in place of those that it has `dropped`.
    #[non_exhaustive]
    Moves { name: String, taken: Vec<String>, dropped: Vec<String> },
}

/// The reasons of the creatures that a version edits or, if it edits none, of those that are `named`.
pub(super) fn of(
    roster: &Roster,
    named: &[usize],
    before: &Version,
    after: &Version,
) -> Vec<Reason> {
    let is_edited = |&entrant: &usize| {
        after
            .figures
            .iter()
            .filter_map(Figure::species)
            .any(|name| name == roster.entrants[entrant].name())
    };
    let edited: Vec<_> = (0..roster.entrants.len()).filter(is_edited).collect();
    let told = if edited.is_empty() { named } else { &edited };
    if after.figures.is_empty() || told.len() > MOST_CREATURES {
        return Vec::new();
    }
    told.iter().flat_map(|&entrant| of_one(roster, entrant, [before, after])).flatten().collect()
}

fn of_one(roster: &Roster, entrant: usize, versions: [&Version; 2]) -> [Option<Reason>; 4] {
    let hits = |matchup: &Matchup, side: usize| {
        matchup.best_hits[side].map_or(MOST_HITS, |hit| (1.0 / hit.share).ceil().min(MOST_HITS))
            as i32
    };
    let mut outspeeds = 0;
    let mut hits_harder = 0;
    let mut lasts_longer = 0;
    for foe in (0..roster.entrants.len()).filter(|&foe| foe != entrant) {
        let [old, new] = versions
            .map(|version| Matchup::of([entrant, foe].map(|index| &version.teams(index)[0])));
        outspeeds +=
            i32::from(new.speeds[0] > new.speeds[1]) - i32::from(old.speeds[0] > old.speeds[1]);
        hits_harder += (hits(&old, 0) - hits(&new, 0)).signum();
        lasts_longer += (hits(&new, 1) - hits(&old, 1)).signum();
    }
    let [old, new] = versions.map(|version| version.sets[entrant][0].moves().unwrap_or_default());
    let only_in = |these: &[&str], others: &[&str]| {
        these
            .iter()
            .filter(|name| !others.contains(name))
            .map(|name| (*name).to_owned())
            .collect::<Vec<_>>()
    };
    let taken = only_in(&new, &old);
    let dropped = only_in(&old, &new);
    // Another choice of moves shifts a few matchups by itself.
    let is_plain = |count: i32| 20 * count.unsigned_abs() as usize >= roster.entrants.len();
    let name = || roster.entrants[entrant].name().to_owned();
    [
        (outspeeds != 0).then(|| Reason::Outspeeds { name: name(), count: outspeeds }),
        is_plain(hits_harder).then(|| Reason::HitsHarder { name: name(), count: hits_harder }),
        is_plain(lasts_longer).then(|| Reason::LastsLonger { name: name(), count: lasts_longer }),
        (taken != dropped).then(|| Reason::Moves { name: name(), taken, dropped }),
    ]
}
