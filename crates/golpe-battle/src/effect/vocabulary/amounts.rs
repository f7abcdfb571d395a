//! The words for numbers.

use super::Role;
use crate::Stat;
use crate::effect::grammar::phrases;
use crate::effect::terminals::BattleStat;
use crate::effect::{Fraction, Whole};
use crate::rulebook::ConditionId;

phrases! {
    /// Arithmetic in whole numbers.
    enum Sum as "sum" {
        /// Products are worked out first, from left to right, and each division rounds down.
        Of(Product, Vec<Addend>) = "{} {}";
    }
}

phrases! {
    enum Addend as "addend" {
        /// Adds.
        Plus(Product) = "+ {}";
        /// Subtracts.
        Minus(Product) = "- {}";
    }
}

phrases! {
    enum Product as "product" {
        /// A quantity, multiplied or divided by any others.
        Of(Term, Vec<Multiplicand>) = "{} {}";
    }
}

phrases! {
    enum Multiplicand as "multiplicand" {
        /// Multiplies.
        Times(Term) = "x {}";
        /// Divides, and rounds down. Dividing by 0 gives 0.
        Over(Term) = "/ {}";
    }
}

phrases! {
    /// A number that can be read off the battle.
    #[repr(u8)]
    enum Term as "quantity" {
        /// That number.
        Number(Whole<{ -1_000_000 }, 1_000_000>) = "{}";
        /// The sum in the brackets.
        Brackets(Box<Sum>) = "( {} )";
        /// The HP that it has left.
        Hp(Role) = "{} hp";
        /// Its HP when unhurt.
        MaxHp(Role) = "{} max hp";
        /// Its level.
        Level(Role) = "{} level";
        /// Its weight in tenths of a kilogram, after any rule that changes it.
        Weight(Role) = "{} weight";
        /// A stat's stage, from -6 to 6.
        Stage(Role, Stat) = "{} {} stage";
        /// A stat at its stage. Speed also counts every rule that changes it.
        Stat(Role, BattleStat) = "{} {}";
        /// The sum of its stages that are above 0.
        RaisedStages(Role) = "{} raised stages";
        /// The hits that it has taken in the whole battle.
        HitsTaken(Role) = "{} hits taken" needs HITS_TAKEN;
        /// How many times a member of its team has fainted.
        FaintedAllies(Role) = "{} fainted allies" needs FAINTS;
        /// What the last hit that it took this turn cost it.
        LastDamageTaken(Role) = "{} last damage taken" needs LAST_HIT;
        /// The power of the holder's item when it is thrown.
        ItemPower = "item power";
        /// The HP that the move has taken from its target so far.
        DamageDealt = "damage dealt" needs DEALT;
        /// The move's priority.
        Priority = "priority";
        /// How many times the move will hit.
        Hits = "hits";
        /// Which hit of the move this is, from 1.
        HitNumber = "hit number";
        /// The base Attack of the team's member whose hit this is.
        AllyBaseAttack = "ally's base attack" needs TEAM_ORDER;
        /// The number that is being changed or blocked, or else the last one lost or noted.
        Amount = "amount";
        /// The count that a condition keeps, or 0 if the holder does not have it.
        CountOf(ConditionId) = "count of {}";
        /// A number that this ability, item or condition keeps. It starts at 0 on each entry.
        Count = "count";
        /// The layers of a condition, or 0 if the holder does not have it.
        LayersOf(ConditionId) = "layers of {}";
        /// This condition's layers.
        Layers = "layers";
        /// The ends of turn before this condition ends.
        TurnsLeft = "turns left";
    }
}

phrases! {
    #[derive(Copy)]
    enum Comparison as "comparison" {
        /// Less than.
        Less = "<|below";
        /// At most.
        AtMost = "<=";
        /// Equal to.
        Equal = "=";
        /// At least.
        AtLeast = ">=";
        /// More than.
        More = ">|above";
    }
}

phrases! {
    /// An amount of HP.
    #[repr(u8)]
    enum Portion as "portion" {
        /// That part of the creature's maximum HP, and at least 1.
        Part(Fraction, Rounding) = "{} {}" | "{} hp {}" | "{} max hp {}" | "{} of max|its hp {}";
        /// That many HP.
        Points(Sum) = "{} hp";
    }
}

phrases! {
    #[derive(Copy)]
    enum Rounding as "rounding" {
        /// Down.
        Down = "rounded down";
        /// Up.
        Up = "rounded up";
        /// To the nearest, with a half going down.
        HalfDown = "rounded half down";
        /// To the nearest, with a half going up.
        Nearest = "rounded";
        /// A fraction such as `1/8` rounds down, and a percentage to the nearest.
        Usual = "";
    }
}

impl Comparison {
    #[inline]
    pub(crate) fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::AtLeast => left >= right,
            Self::More => left > right,
        }
    }
}

impl Rounding {
    /// A part of `whole`.
    #[inline(always)]
    pub(crate) fn apply(self, part: Fraction, whole: u16) -> u32 {
        let denominator = part.denominator.unsigned_abs();
        let nudge = match self {
            Self::Usual if !part.is_percent => 0,
            Self::Down => 0,
            Self::Up => denominator - 1,
            Self::HalfDown => (denominator - 1) / 2,
            Self::Nearest | Self::Usual => denominator / 2,
        };
        (u32::from(whole) * part.numerator.unsigned_abs() + nudge) / denominator
    }
}
