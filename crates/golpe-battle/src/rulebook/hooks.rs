//! The places at which the engine consults rules.

use crate::bits::bit_set;
use crate::effect::vocabulary::{MoveTrait, Trait};

/// Each is about one creature, its *subject*: the one whose number, action or fate it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hook {
    // Numbers.
    BasePower,
    Power,
    Attack,
    SpAttack,
    Defense,
    SpDefense,
    Speed,
    WeatherDamage,
    Stab,
    Effectiveness,
    Damage,
    Accuracy,
    Crit,
    Priority,
    SecondaryChance,
    PpCost,
    Weight,
    Healing,
    IndirectDamage,
    StageChanges,
    Duration,
    OwnDuration,
    /// Changes to a move.
    Shape,

    // Gates, at which a rule can refuse.
    Fail,
    Affect,
    BeforeMove,
    Choose,
    Stop,
    Dodge,
    Guard,
    Reflect,
    Reach,
    Absorb,
    Survive,
    Harm,
    Heal,
    Drop,
    LoseItem,
    Eat,
    Gain,
    Trap,
    SkipCharge,
    First,
    Last,
    UseTera,

    // Reactions.
    Entry,
    Leave,
    Start,
    Restart,
    End,
    TurnStart,
    Residual,
    Watch,
    Lull,
    Tera,
    Stopped,
    Use,
    Charging,
    Try,
    Prepare,
    Miss,
    BeforeHit,
    /// The steps of the rules that changed a hit's damage.
    DamageSequel,
    Secondary,
    Impact,
    Hit,
    AfterHit,
    DecoyHit,
    Protected,
    AfterAttacked,
    AfterSuccess,
    Failure,
    AfterMove,
    Knockout,
    Faint,
    Half,
    Given,
    Dropped,
    Staged,
    Eaten,
    Thrown,
    Ate,
    ItemLost,
    FieldChange,

    // Declarations, which are no rules.
    /// Some conditions do not count for the subject.
    Ignore,
    /// Some conditions count for nobody.
    Suppress,
    HideType,
    /// A condition counts its turns.
    CountDown,
}

/// Whose hooks a rule heeds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Watch {
    /// The holder is the subject.
    Holder,
    /// The holder is the other party, such as the target of the subject's move.
    Counterpart,
    /// The holder has HP, and the subject is its foe.
    Foes,
    /// The holder has HP.
    Anyone,
}

bit_set!(#[repr(align(16))] Hooks of Hook, [u64; 2]);
bit_set!(Traits of Trait, [u64; 1]);
bit_set!(MoveTraits of MoveTrait, [u64; 1]);

bitflags::bitflags! {
    /// What a battle must remember, because a rule in play reads it. All else is forgotten, so
    /// that positions which differ only in it are one position.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub(crate) struct Memory: u16 {
        const LAST_MOVE = 1;
        const LAST_HIT = 1 << 1;
        const FIRST_MOVE = 1 << 2;
        const RESULTS = 1 << 3;
        const USED_MOVES = 1 << 4;
        const HITS_TAKEN = 1 << 5;
        const FAINTS = 1 << 6;
        const TEAM_ORDER = 1 << 7;
        /// A rule gives PP, or asks more of it than whether any is left.
        const PP = 1 << 8;
        const LAST_MOVE_AND_PP = Self::LAST_MOVE.bits() | Self::PP.bits();
        /// The last move that anyone used.
        const ANY_LAST_MOVE = 1 << 9;
        const LAST_MOVE_TYPE = 1 << 10;
        const LAST_SUCCESS = 1 << 11;
        /// A rule reads how much damage the move in progress has dealt.
        const DEALT = 1 << 12;
        /// A move's user may give itself up, and so lose a battle in which it falls last.
        const SACRIFICE = 1 << 13;
        /// A row in play could not be compiled.
        const FAULT = 1 << 15;
    }
}
