//! The words for what is simply true of a holder or of a row.

use crate::effect::Whole;
use crate::effect::grammar::phrases;
use crate::rulebook::{ConditionSet, MoveId, SpeciesSet, TypeId};

phrases! {
    /// What switches a rule of the engine's. There are at most 64, since a set of them is a word.
    #[derive(Copy, PartialEq, Eq)]
    enum Trait as "trait" {
        /// The holder is off the ground, unless something grounds it.
        Airborne = "airborne";
        /// The holder is on the ground, whatever else it has.
        Grounded = "grounded";
        /// The holder is out of sight. This condition ends when its charged move is used or lost.
        Hidden = "hidden";
        /// This condition takes hits in the holder's place, until they add up to its count.
        Decoy = "decoy";
        /// The holder can switch even when it is trapped.
        AlwaysSwitches = "can always switch";
        /// The holder cannot be forced out.
        Anchored = "cannot be forced out";
        /// No hit on the holder is critical.
        BlocksCrits = "blocks crits";
        /// Secondary effects do not affect the holder.
        BlocksSecondaries = "blocks secondary effects";
        /// The holder's moves never count as `touched`.
        AvoidsContact = "avoids contact effects";
        /// The stages of a creature that attacks the holder, or that it attacks, count as 0.
        Unaware = "ignores foe's stages";
        /// The holder's types make it immune to no move.
        LosesImmunities = "loses immunities";
        /// The holder's protection does not stop status moves.
        LetsStatusThrough = "lets status moves through";
        /// Paralysis does not halve the holder's speed.
        IgnoresParalysis = "is not slowed by paralysis";
        /// Each attempt to move counts twice towards the holder's waking.
        WakesEarly = "wakes early";
        /// The holder is `in a pinch` from half its HP.
        EatsEarly = "eats early";
        /// The holder can poison types that are immune to it.
        PoisonsAnyType = "poisons any type";
        /// The slower the holder is, the earlier it acts.
        InvertsSpeed = "inverts speed";
        /// The holder's Defense and Sp. Defense change places, but not their stages.
        SwapsDefenses = "swaps defenses";
        /// The holder's Attack and Defense change places, but not their stages.
        SwapsAttackAndDefense = "swaps attack and defense";
        /// The holder can choose only the first move that it uses.
        ChoiceLock = "locks into first move";
        /// The holder must use the move that this condition remembers, at no cost in PP, and cannot switch.
        LocksIntoRemembered = "locks into remembered move";
        /// Whatever move the holder chooses, it uses the one that this condition remembers.
        ForcesRemembered = "forces remembered move";
        /// Every other creature's ability does not work.
        SuppressesAbilities = "suppresses abilities";
        /// The holder's ability does not work.
        SilencesAbility = "silences ability";
        /// The holder's ability cannot be changed, suppressed or ignored.
        ShieldsAbility = "shields ability";
        /// The holder's item does not work, unless it `works while silenced`.
        SilencesItem = "silences item";
        /// The holder's item does not work, whatever it is.
        SilencesAllItems = "silences all items";
        /// The holder's types cannot be replaced.
        FixedTypes = "type cannot change";
        /// The holder's Tera boosts a type every time, and not only once.
        KeepsTeraBoosts = "keeps tera boosts";
        /// A move that ignores abilities ignores this one.
        Breakable = "breakable";
        /// This ability cannot be silenced, replaced or copied.
        Permanent = "permanent";
        /// This ability does not work for a holder that has transformed.
        InertWhenTransformed = "inert when transformed";
        /// This item works in spite of `silences item`.
        WorksWhileSilenced = "works while silenced";
        /// This condition is not passed on to the creature that comes in.
        NotPassedOn = "not passed on";
        /// This condition ends when the creature that started it leaves the field.
        EndsWithSetter = "ends with setter";
        /// This condition is copied along with the holder's stages.
        CopiedWithStages = "copied with stages";
        /// Only a condition that also holds its place can replace this one in its group.
        HoldsItsPlace = "holds its place";
        /// Moves of this type hit every grounded creature, and no other.
        HitsOnlyGrounded = "hits only the grounded";
        /// Tera into this type keeps the old types, and boosts moves of each type once. Moves of this type are super effective on any creature that has used Tera.
        KeepsOldTypes = "tera keeps old types";
        /// A note that there is nothing to simulate.
        NoEffect = "no effect";
        /// A note that it matters only in double battles, which are not simulated.
        NoEffectInSingles = "no effect in singles";
    }
}

phrases! {
    enum Declaration as "declaration" {
        /// These conditions of the field affect nobody, though they last.
        Suppresses(ConditionSet) = "suppresses {}";
        /// These conditions of the field or of a side do not affect the holder.
        Ignores(ConditionSet) = "ignores {}";
        /// The holder does not count as that type, unless it has used Tera.
        HidesType(TypeId) = "hides type {}";
        /// This item cannot be taken from these species, or given to them.
        BoundTo(SpeciesSet) = "bound to {}";
        /// When, at the end of a turn, this condition's duration goes down. Otherwise it is last.
        CountsDownAt(Whole<{ -99 }, 99>) = "counts down at order {}";
        /// This species knows the first move wherever its set has the second.
        KnowsInstead(MoveId, MoveId) = "knows {} in place of {}";
    }
}
