//! A game's difficulty curve: each fight of its story, against the teams that a player could have by then.
//!
//! | Module | Job |
//! |---|---|
//! | [`route`], [`draft`] | The story's order, and what is within reach at each fight |
//! | [`player`], [`remedies`] | The model of the player, and what a trainer's bag does |
//! | [`bout`] | One fight, played at any level |
//! | [`curve`] | Which fights stand out from their neighbours |

mod bout;
mod curve;
mod draft;
mod player;
mod remedies;
mod route;

use serde::{Deserialize, Serialize};

use self::bout::Bout;
use self::curve::Point;
use self::player::Player;
pub use self::remedies::Heal;
pub use self::route::{Fight, Route, RouteError};
use crate::crew::{self, Task};
use crate::evidence::{Z_95, variance};
use crate::{Crew, RosterError};

/// The battles behind each rate, unless the options say.
const USUAL_BATTLES: u32 = 600;

/// A route that has been played.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Journey {
    /// One for each fight, in order.
    pub stages: Vec<Stage>,
    /// The battles behind each rate.
    pub battles: u32,
}

/// How one fight goes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    /// The trainer's name in the pack.
    pub trainer: String,
    /// The player's level.
    pub level: u32,
    /// The members of the player's team.
    pub team_size: usize,
    /// How often a typical team wins. A draw counts half.
    pub win_rate: f64,
    /// Half the width of that rate's 95% interval.
    pub margin: f64,
    /// How often a team that is chosen for this fight wins.
    pub chosen_rate: f64,
    /// That team's species.
    pub chosen_team: Vec<String>,
    /// An estimate of the level at which a typical team wins half of the time. It is `None` if even level
    /// 100 is too low, and 1 if even that is enough.
    pub even_level: Option<f64>,
    /// The even level that the neighbouring fights suggest, if it has neighbours.
    pub expected_level: Option<f64>,
    /// Whether it stands out from them.
    pub mark: Option<Mark>,
    /// Why it is hard, if it is a spike or a typical team loses it.
    pub danger: Option<Danger>,
    /// How it goes with each starter.
    pub starters: Vec<StarterStage>,
    /// The trainer's moves, abilities and items that are not simulated, and what the bag holds that is no remedy.
    pub unsimulated: Vec<String>,
}

/// How a fight stands out from its neighbours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mark {
    /// It is much harder.
    Spike,
    /// It is much easier.
    Trough,
}

/// One fight, for the typical teams that have one starter.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StarterStage {
    /// The starter, as it is first had.
    pub name: String,
    /// As [`Stage::win_rate`].
    pub win_rate: f64,
    /// As [`Stage::even_level`].
    pub even_level: Option<f64>,
}

/// The member of a trainer's team that does the most harm, and what answers it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Danger {
    /// The player's level in these figures. It is below the stage's if the trainer's levels leap.
    pub level: u32,
    /// How often a typical team wins at that level.
    pub win_rate: f64,
    /// The member's species.
    pub sweeper: String,
    /// Its level.
    pub sweeper_level: u32,
    /// How many of the player's creatures it knocks out in a battle.
    pub knockouts: f64,
    /// Its share of all that the trainer knocks out.
    pub share: f64,
    /// Those within reach that do best against it one on one, the best first. They may all lose.
    pub counters: Vec<Counter>,
}

/// A creature within reach, against a trainer's sweeper.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counter {
    /// What it has evolved into.
    pub name: String,
    /// What it is first had as.
    pub caught_as: String,
    /// Where it is commonest, or `None` for a gift.
    pub found: Option<Habitat>,
    /// The attack that it relies on.
    pub attack: Option<String>,
    /// How often it wins.
    pub win_rate: f64,
}

/// Where and how a species is met in the wild.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Habitat {
    /// The place's name.
    pub place: String,
    /// The method, such as `Land` or `OldRod`.
    pub method: String,
}

impl Journey {
    /// Plays a route.
    pub fn of(route: &Route, crew: &dyn Crew) -> Result<Self, RosterError> {
        let battles = route.options.battles.unwrap_or(USUAL_BATTLES);
        let player = Player::new(route);
        let bouts: Vec<_> =
            route.legs.iter().map(|leg| Bout::new(&player, leg, battles, crew)).collect();
        let mut stages = crew::map(crew, Task::Fights, &bouts, 1, play)?;
        let point = |(stage, leg): (&Stage, &route::Leg)| Point {
            level: stage.level.into(),
            is_level_given: leg.is_level_given,
            win_rate: stage.win_rate,
            even_level: stage.even_level,
        };
        let points: Vec<_> = stages.iter().zip(&route.legs).map(point).collect();
        for ((stage, verdict), bout) in stages.iter_mut().zip(curve::judge(&points)).zip(&bouts) {
            stage.expected_level = verdict.map(|verdict| verdict.expected_level);
            stage.mark = verdict.and_then(|verdict| verdict.mark);
            let spike = verdict.filter(|verdict| verdict.mark == Some(Mark::Spike));
            let arrival = spike.map(|verdict| {
                verdict.arrival_level.map_or(stage.level, |level| level.round() as u32)
            });
            if let Some(level) = arrival.or((stage.win_rate < 0.5).then_some(stage.level)) {
                stage.danger = bout.danger(level)?;
            }
        }
        Ok(Self { stages, battles })
    }
}

/// A stage, with all that does not depend on its neighbours.
fn play(bout: &Bout) -> Result<Stage, RosterError> {
    let leg = bout.leg;
    let win_rate = bout.typical(leg.level, None)?.rate();
    let even_level = bout.even_level(None, leg.level)?;
    let starter = |(index, starter): (usize, &route::Catch)| {
        let guess = even_level.map_or(100, |level| level as u32);
        Ok(StarterStage {
            name: starter.species.name().to_string(),
            win_rate: bout.typical(leg.level, Some(index))?.rate(),
            even_level: bout.even_level(Some(index), guess)?,
        })
    };
    let (chosen, chosen_rate) = bout.well_chosen()?;
    Ok(Stage {
        trainer: leg.trainer.name().to_string(),
        level: leg.level,
        team_size: chosen.members().len(),
        win_rate,
        margin: Z_95 * variance(win_rate, bout.battles.into()).sqrt(),
        chosen_rate,
        chosen_team: chosen
            .members()
            .iter()
            .map(|member| member.species().name().to_string())
            .collect(),
        even_level,
        expected_level: None,
        mark: None,
        danger: None,
        starters: leg
            .starters
            .iter()
            .enumerate()
            .map(starter)
            .collect::<Result<_, RosterError>>()?,
        unsimulated: leg.unsimulated.clone(),
    })
}
