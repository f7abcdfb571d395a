//! The words that ask whether something is so.

use super::{CategoryWord, Comparison, Role, Sum};
use crate::Stat;
use crate::effect::Fraction;
use crate::effect::grammar::{list, phrases};
use crate::rulebook::{
    AbilitySet, CauseSet, ConditionSet, FlagSet, FormSet, Guard, ItemSet, MoveSet, SpeciesSet,
    TypeId, TypeSet,
};

phrases! {
    /// When a clause or a step applies.
    #[repr(u8)]
    enum Proviso as "proviso" {
        /// Only if the tests hold. They are joined by `and` and `or`, and `and` binds first.
        If(Guard) = "if|when|while|in|during {}";
        /// Only if the tests do not hold.
        Unless(Guard) = "unless {}";
        /// Always.
        Always = "";
    }
}

list! {
    /// Alternatives, any of which is enough.
    AnyOf of AllOf, "or"
}

list! {
    /// Checks that must all hold.
    AllOf of Check, "and"
}

phrases! {
    #[repr(u8)]
    enum Check as "test" {
        /// The test does not hold.
        Not(Box<Check>) = "not {}";
        /// The tests in the brackets hold.
        Brackets(AnyOf) = "( {} )";
        /// Something is so of the move.
        Move(MoveCheck) = "move {}";
        /// The move makes contact, and its user does not avoid the effects of that.
        Touched = "touched";
        /// The holder and its foe are both male or both female.
        GendersMatch = "genders match";
        /// One of the holder and its foe is male, and the other female.
        GendersDiffer = "genders differ";
        /// The holder has entered the field, and not just gained this ability or item.
        SwitchingIn = "switching in";
        /// Every action of the turn is done.
        TurnIsEnding = "the turn is ending";
        /// The holder knows the move that this row remembers, and has PP for it.
        RememberedHasPp = "remembered move has pp";
        /// This row remembers that stat.
        StatRemembered(Stat) = "{} is remembered";
        /// The change of stages lowers that stat.
        StatLowered(Stat) = "{} is lowered";
        /// The change of stages moves that stat.
        StatChanged(Stat) = "{} is changed";
        /// That stat could go no further in the way that it was to change.
        StatAtLimit(Stat) = "{} is at its limit";
        /// The change of stages lowers any stat.
        AnyStatLowered = "a stat is lowered";
        /// A foe of the holder brought this about.
        SourceIsFoe = "source is a foe";
        /// A move brought this about.
        CauseIsMove = "cause is a move";
        /// One of these brought it about: a row, a status, an item's flag, `recoil`, `drain` or `recharge`.
        CauseIs(CauseSet) = "cause is {}";
        /// The condition that is starting or ending is one of these.
        ConditionIs(ConditionSet) = "condition is {}";
        /// The holder's item is about to be spent to change this hit's damage.
        ItemSoftensHit = "its item softens the hit";
        /// The field has one of these conditions, even if the holder ignores it.
        FieldHas(ConditionSet) = "field has {}";
        /// Something is so of a creature.
        Creature(Role, CreatureCheck) = "{} {}";
        /// Two numbers compare so.
        Compare(Sum, Comparison, Sum) = "{} {} {}";
        /// The holder has one of these conditions, as in `if Rain`.
        Present(ConditionSet) = "{}" | "weather|terrain is {}";
    }
}

phrases! {
    #[repr(u8)]
    enum CreatureCheck as "test of a creature" {
        /// Its HP compares so with that part of its maximum.
        Hp(Comparison, Fraction) = "hp {} {}";
        /// It has at most a quarter of its HP, or half if it eats early.
        InPinch = "in a pinch";
        /// It has no HP.
        Fainted = "has fainted";
        /// Its ability works, and is one of these or has one of these flags.
        HasAbility(AbilitySet) = "has ability {}";
        /// Its ability is one of these or has one of these flags, whether or not it works.
        AbilityIs(AbilitySet) = "ability is {}";
        /// Nothing silences its ability.
        AbilityWorks = "ability works";
        /// Nothing shields its ability from being silenced.
        AbilityCanBeSilenced = "ability can be silenced";
        /// Its item works, and is one of these or has one of these flags.
        Holds(ItemSet) = "holds {}";
        /// Its item is one of these or has one of these flags, whether or not it works.
        Carries(ItemSet) = "carries {}";
        /// It has any item.
        HasItem = "has an item";
        /// It has an item that is not bound to it.
        ItemCanBeTaken = "item can be taken";
        /// Its item works, has a power and is not bound to it.
        CanThrow = "can throw its item";
        /// The last item that it used up is one of these.
        UsedUp(ItemSet) = "used up {}";
        /// Nothing blocks it from eating its item.
        CanEat = "can eat";
        /// It has eaten an item in this battle.
        AteBerry = "ate a berry";
        /// Its own species is one of these, a form of one, or has one of these tags.
        SpeciesIs(SpeciesSet) = "species is {}";
        /// The form that it has now is one of these.
        FormIs(FormSet) = "form is {}";
        /// Its species evolves.
        CanEvolve = "can evolve";
        /// Its nature lowers that stat.
        NatureLowers(Stat) = "nature lowers {}";
        /// It has transformed into another creature.
        Transformed = "is transformed";
        /// It has used Tera.
        Terastallized = "is terastallized";
        /// Its Tera type is one of these.
        TeraTypeIs(TypeSet) = "tera type is {}";
        /// It is not airborne, or something grounds it.
        Grounded = "is grounded";
        /// It is out of sight while it charges a move.
        Hidden = "is hidden";
        /// Its team has another member with HP.
        CanSwitch = "can switch";
        /// It is about to leave the field, for any reason.
        Leaving = "is leaving";
        /// It is about to leave the field by `leave`, and not by its own move.
        Ejecting = "is ejecting";
        /// It is about to be forced out.
        ForcedOut = "is being forced out";
        /// It entered the field this turn.
        JustSwitchedIn = "just switched in";
        /// This is its first attempt to move since it entered.
        OnFirstMove = "is on its first move" needs FIRST_MOVE;
        /// It has chosen a move this turn, and not yet begun it.
        YetToMove = "has yet to move";
        /// It is using the move that it chose.
        Moving = "is moving";
        /// It has yet to move, and has chosen a move that is not a status move.
        ChoseAttack = "chose an attack";
        /// It has yet to move, and has chosen an attack with a priority above 0.
        ChosePriorityAttack = "chose a priority attack";
        /// It has lost HP this turn.
        WasHurt = "was hurt this turn" needs LAST_HIT;
        /// A foe's attack has hit it this turn.
        WasHit = "was hit this turn" needs LAST_HIT;
        /// The last attack to hit it this turn was of that category.
        WasHitBy(CategoryWord) = "was hit by a {} move" needs LAST_HIT;
        /// One of its stages has risen this turn.
        StatsRose = "stats rose this turn";
        /// One of its stages has fallen this turn.
        StatsFell = "stats fell this turn";
        /// One of its stages is below 0.
        HasLoweredStat = "has a lowered stat";
        /// It has noted gains that it has not yet taken.
        HasNotedGains = "has noted gains";
        /// Its move failed last turn.
        LastMoveFailed = "last move failed" needs RESULTS;
        /// Its move worked last turn.
        LastMoveWorked = "last move worked" needs RESULTS;
        /// It knows the last move that it used, and has PP for it.
        LastMoveHasPp = "last move has pp" needs LAST_MOVE;
        /// The last move that it used is one of these or has one of these flags.
        LastMoveIs(MoveSet) = "last move is {}" needs LAST_MOVE;
        /// It knows the move and another, and has used every other since it entered.
        UsedOtherMoves = "has used its other moves" needs USED_MOVES;
        /// The move is one that it knows.
        KnowsMove = "knows the move";
        /// One of its moves has no PP.
        HasEmptyMove = "has a move without pp";
        /// One of its moves has less than all its PP.
        HasSpentPp = "has spent pp" needs PP;
        /// A member of its team fainted last turn.
        LostAllyLastTurn = "lost an ally last turn" needs FAINTS;
        /// It, its position, its side or the field has one of these statuses, conditions, groups or flags.
        Has(ConditionSet) = "has {}";
        /// It has one of these types.
        IsType(TypeSet) = "is {}";
    }
}

phrases! {
    #[repr(u8)]
    enum MoveCheck as "test of a move" {
        /// It is of that category.
        Category(CategoryWord) = "is {}";
        /// It is one of these.
        Named(MoveSet) = "is named {}";
        /// It has no type.
        Typeless = "is typeless";
        /// Its type is one of the holder's.
        OwnType = "is own type";
        /// An ability has changed its type.
        Retyped = "was retyped";
        /// The chart multiplies it by more than 1.
        SuperEffective = "is super effective";
        /// The chart multiplies it by less than 1.
        Resisted = "is resisted";
        /// The chart multiplies it by more than 1 against that type.
        Beats(TypeId) = "beats {}";
        /// This hit is critical.
        Critical = "is critical";
        /// Its secondary effects were dropped.
        Sheer = "is sheer";
        /// Another move called it.
        Called = "is called";
        /// It was reflected.
        Reflected = "is reflected";
        /// It is a copy of a foe's move.
        Copied = "is copied";
        /// It was used on an earlier turn, and lands now.
        Delayed = "is delayed";
        /// Its user is locked into it from an earlier turn.
        Continued = "is continued";
        /// It is the move that this row remembers.
        Remembered = "is remembered";
        /// It is the last move that the holder used.
        LastUsed = "is its last move" needs LAST_MOVE;
        /// The move before it this turn worked, and was one of these.
        Follows(MoveSet) = "follows {}" needs LAST_SUCCESS;
        /// It has worked.
        Worked = "worked";
        /// Its damage does not come from its power.
        FixedDamage = "has fixed damage";
        /// It passes decoys and screens.
        Pierces = "pierces";
        /// A decoy takes it in its target's place.
        HitsDecoy = "hits a decoy";
        /// Its own effect may make the target flinch.
        MayFlinch = "may flinch";
        /// Its own effect calls another move.
        Calls = "calls another";
        /// It is aimed at a foe.
        AimsAtFoe = "aims at foe";
        /// It would hit more than one creature in a double battle.
        AimsAtSeveral = "aims at several";
        /// It is aimed at the whole field.
        AimsAtField = "aims at field";
        /// The holder's foe neither dodges nor blocks it.
        ReachesFoe = "reaches foe";
        /// It has one of these flags.
        HasFlag(FlagSet) = "has|makes {}";
        /// It is of one of these types.
        IsType(TypeSet) = "is {}";
    }
}
