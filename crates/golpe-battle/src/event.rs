use serde::{Deserialize, Serialize};

use crate::{Outcome, Stat, Status, Who};

/// Something that happened. In JSON it is an object with a `kind`.
///
/// Throughout, `who` is the creature that it happened to, `amount` the HP lost or gained, and `hp`
/// what it has afterwards.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are alike, and described once above")]
pub enum Event {
    /// A turn begins, counted from 1.
    #[non_exhaustive]
    Turn { number: u32 },
    /// It is sent out, and the one before it loses its stages and confusion.
    #[non_exhaustive]
    Switched { who: Who },
    /// It uses its move in this slot.
    #[non_exhaustive]
    Used { who: Who, slot: usize },
    /// It uses Struggle.
    #[non_exhaustive]
    Struggled { who: Who },
    /// It does nothing.
    #[non_exhaustive]
    Passed { who: Who },
    /// It loses its move.
    #[non_exhaustive]
    Stopped { who: Who, by: Obstacle },
    /// It spends this turn charging its move.
    #[non_exhaustive]
    Charging { who: Who },
    /// It protects itself for the rest of the turn.
    #[non_exhaustive]
    Protecting { who: Who },
    /// Its protection stops a move.
    #[non_exhaustive]
    Protected { who: Who },
    /// A move cannot affect it.
    #[non_exhaustive]
    Immune { who: Who },
    /// Its move misses.
    #[non_exhaustive]
    Missed { who: Who },
    /// Its move achieves nothing.
    #[non_exhaustive]
    Failed { who: Who },
    /// A move hits it.
    #[non_exhaustive]
    Hit { who: Who, amount: u32, hp: u32, reckoning: Reckoning },
    /// It loses HP other than to the foe's hit.
    #[non_exhaustive]
    Hurt { who: Who, amount: u32, hp: u32, cause: Cause },
    /// It regains HP.
    #[non_exhaustive]
    Healed { who: Who, amount: u32, hp: u32 },
    /// It gains a status.
    #[non_exhaustive]
    Afflicted { who: Who, status: Status },
    /// It wakes or thaws.
    #[non_exhaustive]
    Recovered { who: Who, status: Status },
    /// It becomes confused.
    #[non_exhaustive]
    Confused { who: Who },
    /// Its confusion ends.
    #[non_exhaustive]
    Unconfused { who: Who },
    /// A stat moves by `change` stages, to `stage`.
    #[non_exhaustive]
    Staged { who: Who, stat: Stat, change: i8, stage: i8 },
    /// It faints.
    #[non_exhaustive]
    Fainted { who: Who },
    /// The battle ends.
    #[non_exhaustive]
    Ended { outcome: Outcome },
}

/// What makes a creature lose its move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Obstacle {
    /// It is asleep.
    Sleep,
    /// It is frozen.
    Freeze,
    /// It flinched.
    Flinch,
    /// It is paralysed.
    Paralysis,
    /// It is recharging from its last move.
    Recharge,
}

/// What takes HP, besides the foe's hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// Its own move's recoil.
    Recoil,
    /// A move that faints its user.
    Sacrifice,
    /// Hitting itself in confusion, in place of its move.
    Confusion,
    /// Its burn.
    Burn,
    /// Its poison, of either kind.
    Poison,
}

/// How one hit's damage was worked out. The factors apply in the order of the fields.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reckoning {
    /// The move's power under classic rules, the formula's result from power, level and stats
    /// under standard ones, or the whole of a fixed damage.
    pub base: u32,
    /// Whether the damage is fixed, so that no factor applies.
    pub fixed: bool,
    /// Whether it was a critical hit, for 1.5.
    pub critical: bool,
    /// The damage roll in percent, from 85 to 100.
    pub roll: u32,
    /// The same-type attack bonus.
    pub stab: f64,
    /// The chart's multiplier.
    pub effectiveness: f64,
    /// Whether the user's burn halved it.
    pub burned: bool,
    /// The result, which may be more than the target had.
    pub damage: u32,
}

impl Event {
    /// The creature that it happened to, if any.
    pub fn who(&self) -> Option<Who> {
        match *self {
            Self::Turn { .. } | Self::Ended { .. } => None,
            Self::Switched { who }
            | Self::Used { who, .. }
            | Self::Struggled { who }
            | Self::Passed { who }
            | Self::Stopped { who, .. }
            | Self::Charging { who }
            | Self::Protecting { who }
            | Self::Protected { who }
            | Self::Immune { who }
            | Self::Missed { who }
            | Self::Failed { who }
            | Self::Hit { who, .. }
            | Self::Hurt { who, .. }
            | Self::Healed { who, .. }
            | Self::Afflicted { who, .. }
            | Self::Recovered { who, .. }
            | Self::Confused { who }
            | Self::Unconfused { who }
            | Self::Staged { who, .. }
            | Self::Fainted { who } => Some(who),
        }
    }
}

/// Where a turn's events go. They are made lazily, so [`Quiet`] costs nothing.
pub(crate) trait Log {
    fn note(&mut self, event: impl FnOnce() -> Event);
}

pub(crate) struct Quiet;

impl Log for Quiet {
    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Event) {}
}

impl Log for Vec<Event> {
    fn note(&mut self, event: impl FnOnce() -> Event) {
        let event = event();
        tracing::debug!("{event:?}");
        self.push(event);
    }
}
