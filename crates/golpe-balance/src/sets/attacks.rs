//! The attacks that together hit a field hardest.

use golpe_battle::appraisal::{self, Hit};
use golpe_battle::{Move, Set, Side, Species, Team};

use super::{Build, Chooser, SLOTS};
use crate::RosterError;
use crate::evidence::Sample;

/// The attacks that are kept in reserve, to challenge those in a set.
const SPARES: usize = 3;
/// What is left of an attack's worth when it has recoil or lowers its user's stats.
const DRAWBACK: f32 = 0.9;
/// What is left of it when it cannot be used turn after turn, or must be.
const CATCH: f32 = 0.7;
/// Damage past this share of a target's HP is wasted.
const OVERKILL: f32 = 1.2;

/// An attack, and what it is worth against each of the panel.
type Rated<'p> = (&'p Move, Vec<f32>);

impl<'p> Chooser<'p> {
    /// A set of attacks alone, and the next best attacks. If its moves all fit, it has them all.
    pub(super) fn first_build(
        &self,
        species: &'p Species,
        ability: Option<&'p str>,
    ) -> Result<(Build<'p>, Vec<&'p Move>), RosterError> {
        self.build_from(species, ability, self.pool(species))
    }

    /// The set that a player would keep of some moves: their best attacks, and then the last of the rest.
    pub(crate) fn kept_set(
        &self,
        species: &'p Species,
        known: &[&str],
    ) -> Result<Set, RosterError> {
        let pool = self.simulated(known);
        let (mut build, _) = self.build_from(species, self.abilities(species)[0], pool.clone())?;
        let rest: Vec<_> = pool.into_iter().rev().filter(|other| !build.knows(other)).collect();
        build.moves.extend(rest.into_iter().take(SLOTS - build.moves.len()));
        Ok(build.set(self.level))
    }

    fn build_from(
        &self,
        species: &'p Species,
        ability: Option<&'p str>,
        mut staples: Vec<&'p Move>,
    ) -> Result<(Build<'p>, Vec<&'p Move>), RosterError> {
        let mut build = Build { species, moves: Vec::new(), ability, item: None };
        if staples.len() <= SLOTS {
            return Ok((Build { moves: staples, ..build }, Vec::new()));
        }
        staples.retain(|attack| appraisal::is_staple(self.pack, attack));
        let team = self.team(&build)?;
        let mut rated: Vec<Rated> = staples.iter().map(|attack| (*attack, Vec::new())).collect();
        for battle in self.panel.duels(&team) {
            let hits = appraisal::hits(&battle, Side::A, staples.iter().copied());
            rated.iter_mut().zip(hits).for_each(|((_, worths), hit)| worths.push(worth(hit)));
        }
        build.moves = take_best_cover(&mut rated, SLOTS);
        Ok((build, take_best_cover(&mut rated, SPARES)))
    }

    /// The mean, over some of the panel, of what a creature's best attack on each is worth.
    pub(super) fn cover(&self, team: &Team, foes: usize) -> f64 {
        let moves = team.members()[0].moves();
        let reliance: Vec<_> = moves
            .iter()
            .map(|known| if appraisal::is_staple(self.pack, known) { 1.0 } else { CATCH })
            .collect();
        let best_hit = |battle| {
            let hits = appraisal::hits(&battle, Side::A, moves).into_iter().zip(&reliance);
            f64::from(hits.map(|(hit, reliance)| worth(hit) * reliance).fold(0.0, f32::max))
        };
        self.panel.duels(team).take(foes).map(best_hit).collect::<Sample>().mean()
    }
}

fn worth(hit: Hit) -> f32 {
    let kept = match hit {
        Hit { locks_user: true, .. } => CATCH,
        Hit { has_drawback: true, .. } => DRAWBACK,
        _ => 1.0,
    };
    hit.damage.min(OVERKILL) * hit.rate * kept
}

/// Takes attacks one by one, each the one that adds most to the best hit on each target.
fn take_best_cover<'p>(rated: &mut Vec<Rated<'p>>, count: usize) -> Vec<&'p Move> {
    let mut taken = Vec::new();
    let mut best_hits = vec![0.0_f32; rated.first().map_or(0, |(_, worths)| worths.len())];
    while taken.len() < count {
        // A little of an attack's own worth breaks the tie between those that add nothing.
        let gain = |(_, worths): &Rated| -> f32 {
            worths
                .iter()
                .zip(&best_hits)
                .map(|(worth, best)| (worth - best).max(0.0) + 0.01 * worth)
                .sum()
        };
        let gains = rated.iter().map(gain).enumerate().filter(|(_, gain)| *gain > 0.0);
        let Some((index, _)) = gains.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        let (attack, worths) = rated.remove(index);
        best_hits.iter_mut().zip(worths).for_each(|(best, worth)| *best = best.max(worth));
        taken.push(attack);
    }
    taken
}
