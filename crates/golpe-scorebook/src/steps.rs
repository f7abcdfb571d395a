//! Undo and redo.
//!
//! A step keeps, for each game that it changed, the fields that differ on its other side. Undoing it
//! swaps those with the game's own, and so does redoing it. Each team undoes its own steps.

use golpe_bowling::Mark;
use serde_json::{Map, Value};

use crate::Bowled;
use crate::error::{Fault, Result};
use crate::series::{Line, Series};

fn fields(row: &Bowled) -> Map<String, Value> {
    match serde_json::to_value(row) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a struct of plain fields is a JSON object"),
    }
}

/// The fields that would turn a game from how it is into how it was, as JSON.
pub fn patch(is: &Bowled, was: &Bowled) -> String {
    let now = fields(is);
    let mut differing = fields(was);
    differing.retain(|name, value| name != "revision" && now.get(name) != Some(value));
    Value::Object(differing).to_string()
}

pub fn patched(row: &Bowled, patch: &str) -> Result<Bowled> {
    let mut all = fields(row);
    all.extend(serde_json::from_str::<Map<_, _>>(patch).map_err(|_| Fault::DamagedStep)?);
    Ok(serde_json::from_value(all.into()).map_err(|_| Fault::DamagedStep)?)
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// The revision of the series that it made.
    pub revision: u32,
    /// The revision that undid it, while it can be redone.
    pub undone_at: Option<u32>,
    /// Each game's id, and its patch.
    pub patches: Vec<(i64, String)>,
}

/// What a step did, for people.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// The frame counts from 1.
    Ball {
        frame: usize,
        mark: Mark,
    },
    Correction {
        frame: usize,
    },
    WholeGame,
    Deletion,
    Addition,
    /// Anything but a score.
    Details,
}

pub struct Summary {
    pub action: Action,
    /// The first game that it changed.
    pub row: Bowled,
    pub is_of_one_line: bool,
}

impl Step {
    /// Its games as they are on its other side.
    pub fn swapped(&self, series: &Series) -> Result<Vec<Bowled>> {
        let swap = |(id, patch): &(i64, String)| {
            patched(series.row(*id).ok_or(Fault::DamagedStep)?, patch)
        };
        self.patches.iter().map(swap).collect()
    }

    pub fn touches(&self, game: i64) -> bool {
        self.patches.iter().any(|(id, _)| *id == game)
    }

    fn is_of(&self, series: &Series, team: Option<u8>) -> bool {
        team.is_none() || series.rows().any(|row| row.team == team && self.touches(row.id))
    }

    pub fn summary(&self, series: &Series) -> Result<Summary> {
        let other = self.swapped(series)?.into_iter().next().ok_or(Fault::DamagedStep)?;
        let row = series.row(other.id).ok_or(Fault::DamagedStep)?.clone();
        let [before, after] =
            if self.undone_at.is_some() { [row.clone(), other] } else { [other, row.clone()] };
        let action = action(&Line::of(before)?, &Line::of(after)?);
        Ok(Summary { action, row, is_of_one_line: self.patches.len() == 1 })
    }
}

fn action(before: &Line, after: &Line) -> Action {
    match (before.row.deleted, after.row.deleted) {
        (false, true) => return Action::Deletion,
        (true, false) => return Action::Addition,
        _ if before.row.role != after.row.role || !before.row.is_scored_otherwise(&after.row) => {
            return Action::Details;
        }
        _ => {}
    }
    let Some((old, new)) = before.game.as_ref().zip(after.game.as_ref()) else {
        return Action::WholeGame;
    };
    let frames = (1..).zip(old.frames().into_iter().zip(new.frames()));
    let changed: Vec<_> = frames.filter(|(_, (old, new))| old != new).collect();
    let [(frame, (old, new))] = &changed[..] else { return Action::WholeGame };
    let rolled = old.balls().count();
    match new.marks().skip(rolled).collect::<Vec<_>>()[..] {
        [mark] if new.balls().take(rolled).eq(old.balls()) => Action::Ball { frame: *frame, mark },
        _ => Action::Correction { frame: *frame },
    }
}

/// The latest step of a team, or of anyone, unless another team has since built on it. `steps` are in order.
pub fn to_undo<'s>(steps: &'s [Step], series: &Series, team: Option<u8>) -> Option<&'s Step> {
    let standing = || steps.iter().filter(|step| step.undone_at.is_none());
    let latest = standing().rfind(|step| step.is_of(series, team))?;
    let mut later = standing().filter(|step| step.revision > latest.revision);
    let is_built_on = later.any(|step| step.patches.iter().any(|(game, _)| latest.touches(*game)));
    (!is_built_on).then_some(latest)
}

/// The step of a team, or of anyone, that was undone last.
pub fn to_redo<'s>(steps: &'s [Step], series: &Series, team: Option<u8>) -> Option<&'s Step> {
    let undone = steps.iter().filter(|step| step.undone_at.is_some() && step.is_of(series, team));
    undone.max_by_key(|step| step.undone_at)
}
