use serde::Serialize;

use super::trial::Trial;
use super::{ATTACKER, DEFENDER};
use crate::matchup::Matchup;
use crate::{Event, Source};

/// What one use of an attack does in all. Each pair is the least and the most.
///
/// The use does not miss, every hit has the same roll, and nothing else happens that is not likelier
/// than not, such as a critical hit.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WholeUse {
    /// The hits that do damage. They stop once either creature faints.
    pub hits: [u32; 2],
    /// The HP that the target loses, which is never more than it has.
    pub damage: [u32; 2],
    /// The HP that the attacker loses: to recoil, to its own item, or to the target's rules.
    pub recoil: [u32; 2],
    /// The HP that the attacker regains, if it lacks that much.
    pub healing: [u32; 2],
    /// The rows that cause any of the recoil. A move's plain recoil has none.
    pub recoil_sources: Vec<Source>,
    /// The rows that cause any of the healing. A move's plain drain has none.
    pub healing_sources: Vec<Source>,
}

impl WholeUse {
    pub(super) fn of(matchup: &Matchup, trials: &[Trial]) -> Self {
        let range = |measure: fn(&Trial) -> u32| {
            let measures = trials.iter().map(measure);
            [measures.clone().min(), measures.max()].map(Option::unwrap_or_default)
        };
        let events = trials.iter().flat_map(|trial| &trial.record.events);
        let recoil_sources = events.filter_map(|event| match event {
            Event::Hurt { who, source, .. } if who.side == ATTACKER.side() => source.clone(),
            _ => None,
        });
        let healing = trials.iter().flat_map(|trial| &trial.record.healing);
        Self {
            hits: range(|trial| trial.hits().count() as u32),
            damage: range(|trial| trial.loss(DEFENDER)),
            recoil: range(|trial| trial.loss(ATTACKER)),
            healing: range(|trial| trial.record.healing.iter().map(|(amount, _)| amount).sum()),
            recoil_sources: distinct(recoil_sources),
            healing_sources: distinct(healing.filter_map(|&(_, origin)| matchup.source(origin))),
        }
    }
}

fn distinct(sources: impl Iterator<Item = Source>) -> Vec<Source> {
    let mut distinct = Vec::new();
    for source in sources {
        if !distinct.contains(&source) {
            distinct.push(source);
        }
    }
    distinct
}
