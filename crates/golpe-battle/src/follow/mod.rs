//! Checks a battle that another engine recorded against this one's exact outcomes.

mod observation;
#[cfg(test)]
mod tests;

use std::cell::Cell;

use serde::Deserialize;

use self::observation::Observation;
use crate::action::Action;
use crate::event::Quiet;
use crate::state::State;
use crate::turn::{merged, spread, submit};
use crate::{Battle, Pack, Setup, Side, Team, TeamOptions};

/// About 2 GB of positions, from one. A move that calls any other, answered by one of many hits,
/// needs the most.
const MOST_POSITIONS: usize = 1_000_000;

/// A few seconds' work. A move that calls any other can leave hundreds of positions that look alike,
/// and using it again from each of them would take many minutes.
const FIRST_EFFORT: u64 = 1_000_000;

golpe_text::coded! {
    /// Why a record cannot be checked at all.
    pub enum RecordError {
        Unreadable { reason: String } = "bad_record": "this is not a recorded battle: {reason}",
    }
}

/// How far a recorded battle could have happened.
#[derive(Debug, Clone, PartialEq)]
pub struct Following {
    name: String,
    chances: Vec<f64>,
    is_exact: bool,
    reason: Option<String>,
}

#[derive(Deserialize)]
struct Record {
    name: String,
    a: String,
    b: String,
    opening: Observation,
    steps: Vec<RecordedStep>,
}

#[derive(Deserialize)]
struct RecordedStep {
    a: Option<String>,
    b: Option<String>,
    after: Observation,
}

/// Follows one recorded battle, given as JSON in the format that the manual describes.
///
/// After each step it keeps every position that agrees with what was observed, with its weight. A
/// team that `pack` refuses is a battle that is not followed, from its opening.
///
/// # Errors
/// Text that is not a record is refused.
pub fn follow(pack: &Pack, record: &str, options: &TeamOptions) -> Result<Following, RecordError> {
    let record: Record = serde_json::from_str(record)
        .map_err(|error| RecordError::Unreadable { reason: error.to_string() })?;
    Ok(follow_with_effort(pack, record, options, FIRST_EFFORT))
}

/// A battle is refused only by an attempt that has set nothing aside.
fn follow_with_effort(
    pack: &Pack,
    record: Record,
    options: &TeamOptions,
    mut effort: u64,
) -> Following {
    loop {
        let mut attempt = Attempt { effort, chances: Vec::new(), is_exact: true };
        let reason = attempt.follow(pack, &record, options).err();
        if reason.is_none() || attempt.is_exact {
            let Attempt { chances, is_exact, .. } = attempt;
            return Following { name: record.name, chances, is_exact, reason };
        }
        effort = effort.saturating_mul(8);
    }
}

fn read_actions(battle: &Battle, step: &RecordedStep) -> Result<[Action; 2], String> {
    let read = |side: Side, text: &Option<String>| {
        let view = battle.view(side);
        let action = match text {
            Some(text) => view.read_choice(text).and_then(|choice| view.action(choice)),
            None if battle.outcome().is_some() => Err(crate::ChoiceError::Over),
            None if battle.is_asked(side) => Err(crate::ChoiceError::Missing),
            None => Ok(Action::NONE),
        };
        action.map_err(|error| format!("{}'s choice: {error}", observation::label(side)))
    };
    Ok([read(Side::A, &step.a)?, read(Side::B, &step.b)?])
}

/// One pass over a record.
struct Attempt {
    /// How many positions a step may visit before its less likely starts are set aside.
    effort: u64,
    chances: Vec<f64>,
    is_exact: bool,
}

impl Attempt {
    /// Notes each step's chance, and gives the reason if one cannot happen.
    fn follow(
        &mut self,
        pack: &Pack,
        record: &Record,
        options: &TeamOptions,
    ) -> Result<(), String> {
        let team = |label, paste| {
            Team::read_with(pack, paste, options).map_err(|error| format!("team {label}: {error}"))
        };
        let setup = Setup::new(&team("a", &record.a)?, &team("b", &record.b)?);
        let battle =
            setup.and_then(|setup| setup.unopened(0)).map_err(|error| error.to_string())?;

        let unopened = vec![(battle.state.clone(), 1.0)];
        let mut positions = self.agreeing(&battle, &unopened, &record.opening)?;
        for step in &record.steps {
            for (state, _) in &mut positions {
                let actions = read_actions(&battle.at(state.clone()), step)?;
                submit(state, &mut Quiet, actions);
            }
            positions = self.agreeing(&battle, &positions, &step.after)?;
        }
        Ok(())
    }

    /// The positions at the next pause that agree with an observation.
    ///
    /// They come with the likeliest first and with weights that add up to 1, as `starts` must.
    fn agreeing(
        &mut self,
        battle: &Battle,
        starts: &[(State, f64)],
        observed: &Observation,
    ) -> Result<Vec<(State, f64)>, String> {
        let matchup = battle.matchup();
        let visited = Cell::new(0);
        let outcomes = |start: &(State, f64), keeps: &dyn Fn(&State) -> bool| {
            let outcomes = spread(&matchup, vec![start.clone()], MOST_POSITIONS, |_| false, keeps);
            outcomes.ok_or("this step can go in too many ways to follow")
        };
        let agrees = |state: &State| {
            visited.set(visited.get() + 1);
            !state.step.is_pause()
                || (observed.has_hp_of(state)
                    && observed.differences(&battle.at(state.clone())).is_empty())
        };
        let (mut agreed, mut weight_tried) = (Vec::new(), 0.0);
        for start in starts {
            if visited.get() > self.effort && !agreed.is_empty() {
                self.is_exact = false;
                break;
            }
            agreed.extend(outcomes(start, &agrees)?);
            weight_tried += start.1;
        }
        if agreed.is_empty() {
            let all = starts.first().map(|start| outcomes(start, &|_| true)).transpose()?;
            let battles = all.into_iter().flatten().map(|(state, _)| battle.at(state));
            return Err(observed.describe_nearest(battles));
        }
        let mut positions = merged(agreed);
        positions.sort_by(|a, b| b.1.total_cmp(&a.1));
        let total: f64 = positions.iter().map(|(_, chance)| chance).sum();
        positions.iter_mut().for_each(|(_, chance)| *chance /= total);
        self.chances.push((total / weight_tried).min(1.0));
        Ok(positions)
    }
}

impl Following {
    /// The record's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether every step could have happened.
    pub fn is_followed(&self) -> bool {
        self.reason.is_none()
    }

    /// The index of the first step that could not have happened, or -1 for the opening.
    pub fn step(&self) -> Option<isize> {
        self.reason.as_ref().map(|_| self.chances.len().cast_signed() - 1)
    }

    /// How the nearest outcome differs from that step. It is for people, and not for parsing.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// The chance of the opening and then of each step that was followed, given all before it.
    pub fn chances(&self) -> &[f64] {
        &self.chances
    }

    /// Whether the chances are exact. They are estimates if a step had so many outcomes that the less
    /// likely positions before it were set aside. Whether the battle is followed is always certain.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }
}
