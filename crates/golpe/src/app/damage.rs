//! The damage calculator.

use golpe_battle::{Conditions, Creature, Forecast, Move, Pack, Team, TeamOptions, TeamWarning};

use crate::failure::{Result, Trouble};

const USES: usize = 3;

pub(crate) struct Damage {
    pub pack: Pack,
    pub attacker: Creature,
    pub used: Move,
    pub defender: Creature,
    pub forecast: Forecast,
    /// The chance of a knock-out in one, two and three uses.
    pub knockouts: Vec<f64>,
    pub warnings: Vec<TeamWarning>,
}

/// Options for a set of which only the creature matters, and not the moves that it lists.
pub(crate) fn lenient() -> TeamOptions {
    let mut options = TeamOptions::default();
    (options.any_move, options.drop_unsupported) = (true, true);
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

impl Damage {
    pub(crate) fn work_out(
        pack: &Pack,
        teams: [Team; 2],
        used: &str,
        any_move: bool,
        conditions: &Conditions,
    ) -> Result<Self> {
        let ([attacker], [defender]) = (teams[0].members(), teams[1].members()) else {
            return Err(Trouble::OneCreature.into());
        };
        let used = pack.find_move(used)?;
        if !any_move && !attacker.species().can_learn(used) {
            return Err(Trouble::NotLearnt {
                creature: attacker.name().to_string(),
                name: used.name().to_string(),
            }
            .into());
        }
        let forecast = Forecast::new(pack, attacker, used.name().as_str(), defender, conditions)?;
        let warnings = teams.iter().flat_map(Team::warnings).filter(|warning| matters(warning));
        Ok(Self {
            pack: pack.clone(),
            attacker: attacker.clone(),
            used: used.clone(),
            defender: defender.clone(),
            knockouts: forecast.knockout_chances(USES),
            forecast,
            warnings: warnings.cloned().collect(),
        })
    }

    /// Whether the later uses could go in too many ways to count.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.knockouts.len() < USES
    }

    /// The least and the most that one hit takes.
    pub(crate) fn range(&self) -> [u32; 2] {
        let rolls = self.forecast.rolls();
        [rolls.first(), rolls.last()].map(|roll| roll.copied().unwrap_or(0))
    }

    /// The same, as shares of the defender's HP.
    pub(crate) fn shares(&self) -> [f64; 2] {
        self.range().map(|damage| f64::from(damage) / f64::from(self.defender.max_hp()))
    }
}
