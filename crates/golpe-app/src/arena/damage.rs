//! The damage calculator.

use golpe_battle::{
    Caveat, Conditions, Creature, Factor, Forecast, Pack, Set, Side, Team, TeamOptions,
    TeamWarning, WholeUse,
};

use crate::failure::{AppFault, Failure, Result};

const USES: usize = 3;

pub struct Damage {
    pub pack: Pack,
    pub attacker: Creature,
    pub defender: Creature,
    pub forecast: Forecast,
    pub rolls: Vec<u32>,
    pub factors: Vec<Factor>,
    pub whole_use: WholeUse,
    pub caveats: Vec<Caveat>,
    /// The chance of a knock-out in one, two and three uses.
    pub knockouts: Vec<f64>,
    pub warnings: Vec<TeamWarning>,
}

/// Options for a set of which only the creature matters, and not the moves that it lists.
pub fn lenient() -> TeamOptions {
    let mut options = TeamOptions::default();
    options.any_move = true;
    options.drop_unsupported = true;
    options
}

/// Whether a warning bears on the calculator, which uses none of a set's own moves.
fn matters(warning: &TeamWarning) -> bool {
    !matches!(
        warning,
        TeamWarning::Dropped { .. }
            | TeamWarning::OnlyStruggle { .. }
            | TeamWarning::OnlyPass { .. }
            | TeamWarning::LearnsetCut { .. }
    )
}

/// Refuses an ability that a creature cannot have, which a [lenient] reading lets through.
fn check_ability(pack: &Pack, creature: &Creature) -> Result<Vec<TeamWarning>> {
    let Some(ability) = creature.ability() else { return Ok(Vec::new()) };
    let set = Set::new(creature.species().name().as_str())
        .with_ability(ability.name().as_str())
        .with_moves(Vec::<String>::new());
    let team = Team::new(pack, &[set], &TeamOptions::default());
    Ok(team.map_err(|error| Failure::of_team(&error, 0))?.warnings().to_vec())
}

impl Damage {
    pub fn work_out(
        pack: &Pack,
        teams: [Team; 2],
        used: &str,
        any_move: bool,
        conditions: &Conditions,
    ) -> Result<Self> {
        let ([attacker], [defender]) = (teams[0].members(), teams[1].members()) else {
            return Err(AppFault::OneCreature.into());
        };
        let used = pack.find_move(used)?;
        let mut warnings: Vec<_> = teams.iter().flat_map(Team::warnings).cloned().collect();
        if !any_move {
            if !attacker.species().can_learn(used) {
                let creature = attacker.name().to_string();
                return Err(AppFault::NotLearnt { creature, name: used.name().to_string() }.into());
            }
            warnings.extend(check_ability(pack, attacker)?);
            warnings.extend(check_ability(pack, defender)?);
        }
        warnings.retain(matters);
        let forecast = Forecast::new(pack, attacker, used.name().as_str(), defender, conditions)?;
        Ok(Self {
            pack: pack.clone(),
            attacker: attacker.clone(),
            defender: defender.clone(),
            rolls: forecast.rolls(),
            factors: forecast.factors(),
            whole_use: forecast.whole_use(),
            caveats: forecast.caveats(),
            knockouts: forecast.knockout_chances(USES),
            forecast,
            warnings,
        })
    }

    pub fn creature(&self, side: Side) -> &Creature {
        if side == Side::A { &self.attacker } else { &self.defender }
    }

    pub fn defender_hp(&self) -> u32 {
        self.forecast.max_hp(Side::B)
    }

    /// Whether the later uses could go in too many ways to count.
    pub fn is_cut_short(&self) -> bool {
        self.knockouts.len() < USES
    }

    /// Whether the chances of a knock-out say anything: a first hit that is absorbed leaves the rest.
    pub fn can_hurt(&self) -> bool {
        self.forecast.reckoning().is_some()
            || self.whole_use.damage[1] > 0
            || (self.forecast.blocker().is_some()
                && self.knockouts.iter().any(|&chance| chance > 0.0))
    }

    /// The least and the most that the first hit takes.
    pub fn range(&self) -> [u32; 2] {
        [self.rolls.first(), self.rolls.last()].map(|roll| roll.copied().unwrap_or(0))
    }

    /// The same, as shares of the defender's HP.
    pub fn shares(&self) -> [f64; 2] {
        self.range().map(|damage| f64::from(damage) / f64::from(self.defender_hp()))
    }
}
