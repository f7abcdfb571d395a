//! The words for how a move behaves.

use super::Sum;
use crate::Category;
use crate::effect::grammar::phrases;
use crate::effect::terminals::BattleStat;
use crate::effect::{Percent, Whole};
use crate::rulebook::{ConditionId, Flag, TypeId};
use crate::stats::Stages;

phrases! {
    /// A figure that only a move's own cell can give.
    enum Property as "figure" {
        /// The user regains that part of the damage dealt.
        Drain(Percent) = "drain {}";
        /// The user loses that part of the damage dealt.
        Recoil(Percent) = "recoil {}";
        /// The user loses that part of its maximum HP, if the move works.
        RecoilOfMaxHp(Percent) = "recoil {} of max hp";
        /// It hits 2, 3, 4 or 5 times, with chances of 35, 35, 15 and 15%.
        HitsTwoToFive = "hits 2-5";
        /// It hits that many times.
        Hits(Whole<1, 10>) = "hits {}";
        /// It hits once for its user, and once for each other member of the team with HP and no status.
        HitsForEachAlly = "hits once for each healthy ally" needs TEAM_ORDER;
        /// Every hit is critical.
        AlwaysCrit = "always crit";
        /// It takes that part of the HP that the target has left.
        DamageShare(Percent) = "damage {}";
        /// It takes that many HP, and at least 1.
        Damage(Sum) = "damage {}";
        /// That stat of the user's powers it.
        AttacksWith(BattleStat) = "attacks with {}";
        /// That stat of the target's powers it.
        AttacksWithTarget(BattleStat) = "attacks with target {}";
        /// That stat of the target's resists it.
        Against(BattleStat) = "against {}";
        /// The user's stages change once, after the last hit.
        Afterwards(Stages) = "afterwards user {}";
        /// The user spends a turn charging it.
        Charge = "charge";
        /// The user spends a turn charging it, and its stages change on that turn.
        ChargeGaining(Stages) = "charge user {}";
        /// In place of hitting, it starts that condition on its target, which can land it later.
        StrikesLater(ConditionId) = "strikes later as {}";
        /// The chart counts it as that type too.
        AlsoHitsAs(TypeId) = "also hits as {}";
        /// It is multiplied by 2 against that type, whatever the chart says.
        SuperEffectiveAgainst(TypeId) = "super effective against {}";
    }
}

phrases! {
    /// A change to a move, for one use.
    #[derive(Copy)]
    enum Shape as "shape" {
        /// The move has that trait.
        Trait(MoveTrait) = "{}";
        /// The move is of that category.
        Category(CategoryWord) = "move becomes {}";
        /// The move has no type.
        Typeless = "move becomes typeless";
        /// The move is of that type.
        Type(TypeId) = "move becomes {}";
        /// The move is of its user's first type.
        OwnType = "move takes own type";
        /// The move is of its user's Tera type, once the user has used Tera.
        TeraType = "move takes tera type";
        /// The move has that flag.
        GainFlag(Flag) = "move gains {}";
        /// The move does not have that flag.
        LoseFlag(Flag) = "move loses {}";
        /// The move has that power.
        Power(Whole<1, 9999>) = "move gets power {}";
        /// The move is aimed at its user.
        AimsAtUser = "aims at user";
    }
}

phrases! {
    /// What switches a rule of the engine's for a move.
    #[derive(Copy, PartialEq, Eq)]
    enum MoveTrait as "trait of a move" {
        /// If it works, its user loses the next turn.
        Recharge = "recharge";
        /// If it works, its user switches out.
        SwitchOut = "switch out";
        /// Its user faints, even if it misses.
        UserFaints = "user faints" needs SACRIFICE;
        /// Its user faints if it works.
        UserFaintsOnHit = "user faints on hit" needs SACRIFICE;
        /// It protects its user for the turn. The chance falls to a third with each success running.
        Protect = "protect";
        /// Protection does not stop it.
        IgnoresProtect = "ignores protect";
        /// Protection does not stop it, and ends.
        BreaksProtect = "breaks protect";
        /// A frozen user thaws and uses it.
        ThawsUser = "thaws user";
        /// It thaws a frozen target.
        ThawsTarget = "thaws target";
        /// It does not affect types that are immune to powder.
        Powder = "powder";
        /// Although it is a status move, it does not affect a type that the chart makes immune.
        RespectsImmunity = "respects immunity";
        /// It never misses when its user is of its type.
        SureWithStab = "sure with stab";
        /// The target's defensive and evasion stages count as 0.
        IgnoresStages = "ignores stages";
        /// The target's evasion stage counts as 0.
        IgnoresEvasion = "ignores evasion";
        /// Types that the chart makes immune count as neutral.
        IgnoresImmunity = "ignores immunity";
        /// Other creatures' breakable abilities do not work while it is used.
        IgnoresAbilities = "ignores abilities";
        /// Its user's burn does not halve it.
        IgnoresBurn = "ignores burn";
        /// A decoy does not stop it.
        IgnoresDecoy = "ignores decoy";
        /// A decoy does not stop it, and screens can test for it.
        Pierces = "pierces";
        /// It needs no roll for accuracy.
        NeverMisses = "never misses";
        /// Nothing dodges it.
        ReachesHidden = "reaches the hidden";
        /// Only its own cell changes its accuracy, and stages do not.
        ExactAccuracy = "exact accuracy";
        /// Each hit after the first rolls for accuracy too, and a miss ends it.
        ChecksEachHit = "checks each hit";
        /// It rolls for accuracy only once, in spite of `checks each hit`.
        ChecksOnce = "checks accuracy once";
        /// A move that hits 2-5 times hits 5.
        MostHits = "hits the most times";
        /// A move that hits 2-5 or 10 times hits any number from 4 up, each as likely.
        LoadedHits = "hits at least 4 times";
        /// An attack that hits once hits again, for a quarter of the damage.
        HitsTwice = "hits twice";
        /// It loses its secondary effects and, if it had any, is sheer.
        DropsSecondaries = "drops secondary effects";
        /// It leaves its target at least 1 HP.
        Spares = "spares the target";
        /// It counts as having worked, even if it changed nothing.
        NeverFails = "never fails";
        /// Sleep does not stop it.
        UsableAsleep = "usable asleep";
        /// No ability changes its type.
        KeepsType = "keeps its type";
        /// Tera does not raise its power to 60.
        NoTeraFloor = "no tera floor";
        /// If it leaves both sides with nobody, its user counts as having fainted first, and loses.
        FallsFirst = "user falls first" needs SACRIFICE;
        /// It has its listed PP, even in a pack that boosts PP.
        FixedPp = "pp is never boosted";
        /// It takes the place of the built-in Struggle, and nothing blocks its recoil.
        LastResort = "last resort";
    }
}

phrases! {
    #[derive(Copy)]
    enum CategoryWord as "category" {
        /// Attack against Defense.
        Physical = "physical";
        /// Sp. Attack against Sp. Defense.
        Special = "special";
        /// No damage.
        Status = "status";
    }
}

impl From<CategoryWord> for Category {
    #[inline]
    fn from(word: CategoryWord) -> Self {
        match word {
            CategoryWord::Physical => Self::Physical,
            CategoryWord::Special => Self::Special,
            CategoryWord::Status => Self::Status,
        }
    }
}
