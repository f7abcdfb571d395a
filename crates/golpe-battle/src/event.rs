use serde::{Deserialize, Serialize};

use crate::matchup::Matchup;
use crate::rulebook::Origin;
use crate::secrets::Showing;
use crate::state::{Slot, State};
use crate::{Outcome, RowKind, Scope, Stat, Status, Who};

/// Something that happened. In JSON it is an object with a `kind`.
///
/// Throughout, `who` is the creature that it happened to, `amount` the HP lost or gained, and `hp`
/// what it has afterwards. A `name` is that of a row of the pack, and a `source` is the row that
/// brought the event about, if a row did.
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
    Stopped {
        who: Who,
        by: Obstacle,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        source: Option<Source>,
    },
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
    Hit {
        who: Who,
        amount: u32,
        hp: u32,
        reckoning: Reckoning,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        influences: Vec<Influence>,
    },
    /// It loses HP other than to the foe's hit.
    #[non_exhaustive]
    Hurt {
        who: Who,
        amount: u32,
        hp: u32,
        cause: Cause,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        source: Option<Source>,
    },
    /// It regains HP.
    #[non_exhaustive]
    Healed {
        who: Who,
        amount: u32,
        hp: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        source: Option<Source>,
    },
    /// It gains a status.
    #[non_exhaustive]
    Afflicted { who: Who, status: Status },
    /// Its status ends.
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
    /// Its ability or item acts, or one of its conditions blocks something. What comes of that follows.
    #[non_exhaustive]
    Acted { who: Who, source: Source },
    /// It uses a move that its team does not list in that slot: one that was called, copied or learnt.
    #[non_exhaustive]
    Performed { who: Who, name: String },
    /// A move from an earlier turn comes down on it.
    #[non_exhaustive]
    Landed { who: Who, name: String },
    /// A move hits its decoy.
    #[non_exhaustive]
    DecoyHit { who: Who, amount: u32 },
    /// A condition starts or gains a layer: on it, or on its position, its side or the field.
    #[non_exhaustive]
    ConditionStarted { who: Who, name: String, scope: Scope, layers: u32 },
    /// A condition ends. Those of a creature that leaves the field or faints end with no event.
    #[non_exhaustive]
    ConditionEnded { who: Who, name: String, scope: Scope },
    /// Its item is used up or taken.
    #[non_exhaustive]
    ItemLost { who: Who, name: String },
    /// It gets an item.
    #[non_exhaustive]
    ItemGained { who: Who, name: String },
    /// It gets another ability.
    #[non_exhaustive]
    AbilityChanged { who: Who, name: String },
    /// Its types change, other than by Tera or with its form.
    #[non_exhaustive]
    TypesChanged { who: Who, types: Vec<String> },
    /// It uses Tera, into the type of this name. That replaces its types, unless it `keeps_types`.
    #[non_exhaustive]
    Terastallized { who: Who, name: String, keeps_types: bool },
    /// It takes the form of this name: until it leaves the field, unless that `is_lasting`.
    #[non_exhaustive]
    FormChanged { who: Who, name: String, hp: u32, max_hp: u32, is_lasting: bool },
    /// It takes the form, types, stats and moves of another.
    #[non_exhaustive]
    Transformed { who: Who, into: Who },
    /// It looks like another member of its team.
    #[non_exhaustive]
    Disguised { who: Who, like: Who },
    /// It looks like itself again.
    #[non_exhaustive]
    Unmasked { who: Who },
    /// A stat, before its stage, has a new value.
    #[non_exhaustive]
    StatChanged { who: Who, stat: Stat, value: u32 },
    /// It knows another move in this slot: until it leaves the field, unless that `is_lasting`.
    #[non_exhaustive]
    Learnt { who: Who, slot: usize, name: String, is_lasting: bool },
    /// One of its moves gains or loses PP, other than by being used.
    #[non_exhaustive]
    PpChanged { who: Who, name: String, change: i32 },
    /// It had fainted, and has HP again.
    #[non_exhaustive]
    Revived { who: Who, hp: u32 },
}

/// The row of a pack that brought something about.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Source {
    /// Its table.
    pub kind: RowKind,
    /// Its name.
    pub name: String,
}

/// A factor that a row put into a hit's damage.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Influence {
    /// The row.
    pub source: Source,
    /// What it multiplied.
    pub stage: Stage,
    /// By how much.
    pub factor: f64,
}

/// A stage of the damage formula that rules can change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// The move's power, which is part of [`Reckoning::base`].
    Power,
    /// The attacking stat, which is part of it too.
    Attack,
    /// The defending stat, which is part of it too.
    Defense,
    /// [`Reckoning::weather`].
    Weather,
    /// [`Reckoning::other`].
    Final,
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
    /// The move has lost its last PP since it was chosen.
    NoPp,
    /// It is locked into another move by its first choice.
    ChoiceLock,
    /// A rule, whose row is the event's `source`.
    Effect,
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
    /// A rule, whose row is the event's `source`.
    Effect,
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
    /// The product of the factors at the weather's stage.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub weather: f64,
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
    /// The product of the factors at the last stage: those of items, abilities and screens.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub other: f64,
    /// The result, which may be more than the target had.
    pub damage: u32,
    /// Whether the sum is kept from a [view with secrets](crate::View::has_secrets). Then only
    /// `critical` and `effectiveness` mean anything.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub withheld: bool,
}

fn one() -> f64 {
    1.0
}

fn is_one(factor: &f64) -> bool {
    *factor == 1.0
}

/// The field `who` of a borrowed event, borrowed in the same way.
macro_rules! who_of {
    ($event:expr) => {
        match $event {
            Event::Turn { .. } | Event::Ended { .. } => None,
            Event::Switched { who }
            | Event::Used { who, .. }
            | Event::Struggled { who }
            | Event::Passed { who }
            | Event::Stopped { who, .. }
            | Event::Charging { who }
            | Event::Protecting { who }
            | Event::Protected { who }
            | Event::Immune { who }
            | Event::Missed { who }
            | Event::Failed { who }
            | Event::Hit { who, .. }
            | Event::Hurt { who, .. }
            | Event::Healed { who, .. }
            | Event::Afflicted { who, .. }
            | Event::Recovered { who, .. }
            | Event::Confused { who }
            | Event::Unconfused { who }
            | Event::Staged { who, .. }
            | Event::Acted { who, .. }
            | Event::Performed { who, .. }
            | Event::Landed { who, .. }
            | Event::DecoyHit { who, .. }
            | Event::ConditionStarted { who, .. }
            | Event::ConditionEnded { who, .. }
            | Event::ItemLost { who, .. }
            | Event::ItemGained { who, .. }
            | Event::AbilityChanged { who, .. }
            | Event::TypesChanged { who, .. }
            | Event::Terastallized { who, .. }
            | Event::FormChanged { who, .. }
            | Event::Transformed { who, .. }
            | Event::Disguised { who, .. }
            | Event::StatChanged { who, .. }
            | Event::Learnt { who, .. }
            | Event::PpChanged { who, .. }
            | Event::Revived { who, .. }
            | Event::Unmasked { who }
            | Event::Fainted { who } => Some(who),
        }
    };
}

impl Event {
    /// The creature that it happened to, if any.
    pub fn who(&self) -> Option<Who> {
        who_of!(self).copied()
    }

    pub(crate) fn who_mut(&mut self) -> Option<&mut Who> {
        who_of!(self)
    }
}

/// Where a turn's events go. They are made lazily, so [`Quiet`] costs nothing.
pub(crate) trait Log {
    const IS_KEPT: bool;
    /// Whether the turn reports to the matchup's [gauge](crate::state::Gauge).
    const IS_GAUGED: bool = false;
    /// Whether it is told what each creature [shows](Self::show).
    const IS_WATCHED: bool = false;
    /// Whether it hears which ability or item brings an event about.
    const HEARS_OF_ROWS: bool = Self::IS_KEPT || Self::IS_WATCHED;

    fn note(&mut self, event: impl FnOnce() -> Event);

    /// Hears of healing before it is cut to what the creature lacks.
    #[inline]
    fn note_healing(&mut self, _slot: Slot, _amount: u32, _origin: Origin) {}

    /// Hears of something that the creature in a slot does in plain sight.
    #[inline]
    fn show(&mut self, _matchup: &Matchup, _state: &State, _slot: Slot, _showing: Showing) {}
}

pub(crate) struct Quiet;

impl Log for Quiet {
    const IS_KEPT: bool = false;

    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Event) {}
}

/// As [`Quiet`], for play under a [gauge](crate::state::Gauge).
pub(crate) struct Gauged;

impl Log for Gauged {
    const IS_KEPT: bool = false;
    const IS_GAUGED: bool = true;

    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Event) {}
}

impl Log for Vec<Event> {
    const IS_KEPT: bool = true;

    fn note(&mut self, event: impl FnOnce() -> Event) {
        let event = event();
        tracing::debug!("{event:?}");
        self.push(event);
    }
}
