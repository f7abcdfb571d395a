//! The shapes that a clause can take, and the words that change a number or refuse something.

use super::{Declaration, Moments, Property, Proviso, Shape, Steps, Sum, Trait};
use crate::effect::grammar::phrases;
use crate::effect::{Factor, Percent, Whole};
use crate::rulebook::{ConditionSet, Guard};

phrases! {
    enum Clause as "clause" {
        /// A figure of this move.
        Property(Property) = "{}";
        /// Something that is true of the holder, or of this row, for as long as it is held.
        Trait(Trait) = "{}";
        /// Changes each move that the holder uses.
        Shape(Shape, Proviso) = "{} {}";
        /// Changes each move that is used against the holder.
        IncomingShape(Shape, Proviso) = "against it {} {}";
        /// Something about this row that needs a name or a number.
        Declaration(Declaration) = "{}";
        /// Changes a number. Steps may follow a change of `damage`.
        Modifier(Modifier, Order, Proviso, Sequel) = "{} {} {} {}";
        /// Refuses something, and then takes any steps.
        Refusal(Refusal, Odds, Order, Proviso, Sequel) = "{} {} {} {} {}";
        /// Takes the steps at each of these moments.
        Reaction(Moments, Order, Proviso, Steps) = "{} {} {} : {}";
        /// Takes the steps whenever the tests hold, which is checked after each hit and each action.
        Watch(Guard, Steps) = "when {} : {}";
        /// What a move does with each hit. On an attack, a step with a percentage is a secondary effect.
        Rider(Steps) = "{}";
    }
}

phrases! {
    #[derive(Copy)]
    enum Order as "order" {
        /// Rules of a lower order come first; among equals, those of the faster holder.
        Numbered(Whole<{ -99 }, 99>) = "order {}";
        /// Order 0, or last at the end of a turn.
        Usual = "";
    }
}

phrases! {
    #[derive(Copy)]
    enum Odds as "chance" {
        /// Only that often.
        Percent(Percent) = "{}";
        /// Every time.
        Certain = "";
    }
}

phrases! {
    enum Sequel as "sequel" {
        /// Steps that are taken once the clause has applied.
        Steps(Steps) = ": {}";
        /// Nothing follows.
        Nothing = "";
    }
}

phrases! {
    enum Modifier as "modifier" {
        /// Multiplies the number. The factors of all rules are multiplied in 4096ths, and applied together.
        Chain(Scaled, Factor) = "{} x {}";
        /// Multiplies the number before any other factor, and rounds.
        Scale(Scaled, Factor) = "{} x {} at once";
        /// Multiplies the number of the creature that attacks the holder, or that the holder attacks.
        FoeChain(Scaled, Factor) = "foe's|foe {} x {}";
        /// Multiplies the damage of a hit on the holder.
        DamageTaken(Factor) = "damage taken x {}";
        /// Multiplies the damage of a hit on the holder, at the weather's stage of the formula.
        WeatherDamageTaken(Factor) = "weather damage taken x {}";
        /// Multiplies the chart's multiplier for a move against the holder.
        Effectiveness(Factor) = "effectiveness taken x {}";
        /// Replaces the chart's multiplier for a move against the holder, unless it is 0.
        FixedEffectiveness(Factor) = "effectiveness taken is {}";
        /// Adds to the number.
        Add(Counted, Whole<{ -20 }, 20>) = "{} {}";
        /// Adds to the number of a foe.
        FoeAdd(Counted, Whole<{ -20 }, 20>) = "foe's {} {}";
        /// Replaces the number. Of several that apply, the last wins.
        Set(Settable, Sum) = "{} {}";
        /// Replaces the number of a foe.
        FoeSet(Settable, Sum) = "foe's {} {}";
    }
}

phrases! {
    #[derive(Copy)]
    enum Scaled as "scaled number" {
        /// The power that a move starts from.
        BasePower = "base power";
        /// The power of a move.
        Power = "power";
        /// The stat that powers a move, physical or special.
        AttackingStat = "attacking stat";
        /// The stat that powers a physical move.
        Attack = "attack";
        /// The stat that powers a special move.
        SpAttack = "sp_attack";
        /// Defense, against a hit.
        Defense = "defense";
        /// Sp. Defense, against a hit.
        SpDefense = "sp_defense";
        /// Speed.
        Speed = "speed";
        /// The damage of a hit, at the weather's stage of the formula.
        WeatherDamage = "weather damage";
        /// The damage of a hit, at the last stage of the formula.
        Damage = "damage";
        /// The accuracy of a move.
        Accuracy = "accuracy";
        /// The chance of each secondary effect of a move.
        SecondaryChance = "secondary chance";
        /// Weight.
        Weight = "weight";
        /// The HP gained by `heal` or by draining.
        Healing = "healing";
        /// The HP lost by `lose`, a status or recoil.
        IndirectDamage = "indirect damage";
        /// Each change of a stage.
        StageChanges = "stage changes";
    }
}

phrases! {
    #[derive(Copy)]
    enum Counted as "counted number" {
        /// The steps of the chance of a critical hit: 1/24, 1/8, 1/2 and certain.
        Crit = "crit";
        /// The priority of a move.
        Priority = "priority";
        /// The PP that a move costs.
        PpCost = "pp cost";
    }
}

phrases! {
    #[derive(Copy)]
    enum Settable as "set number" {
        /// The power that a move starts from.
        BasePower = "base power";
        /// The accuracy of a move that can miss, in percent.
        Accuracy = "accuracy";
        /// The same-type attack bonus, in percent.
        Stab = "stab";
        /// The turns of a condition that the holder starts.
        DurationGiven = "duration given";
        /// The turns of this condition.
        Duration = "duration";
        /// Weight, in tenths of a kilogram.
        Weight = "weight";
    }
}

phrases! {
    enum Refusal as "refusal" {
        /// This move fails, or this condition does not start.
        Fail = "fails";
        /// The holder's move cannot affect its target.
        CannotAffect = "cannot affect";
        /// The holder loses its move. Order -2 comes before sleep, -1 before flinching, 0 before confusion, 1 before paralysis and 2 after it.
        CannotMove = "cannot move";
        /// The holder cannot choose the move.
        CannotChoose = "cannot choose moves";
        /// The holder can neither choose nor use the move.
        Forbid = "forbids moves";
        /// The holder's foes can neither choose nor use the move.
        ForbidFoe = "forbids foe's moves";
        /// The holder's move comes to nothing, once its PP is spent.
        StopOwn = "stops own moves";
        /// A foe's move comes to nothing, once its PP is spent.
        StopFoe = "stops foe's moves";
        /// Anyone's move comes to nothing, once its PP is spent.
        StopAll = "stops all moves";
        /// A move misses the holder, unless it reaches the hidden.
        Dodge = "dodges moves";
        /// The holder is protected from a move that protection stops.
        Guard = "protects from moves";
        /// A move goes back at its user.
        Reflect = "reflects moves";
        /// A foe's move does not affect the holder. Order -2 comes before protection.
        BlockMoves = "blocks moves";
        /// A hit on the holder does no damage, is not critical and counts as neutral.
        Absorb = "absorbs hits";
        /// A hit that would make the holder faint leaves it 1 HP.
        Survive = "survives";
        /// The holder loses no HP to `lose`, a status or recoil.
        BlockIndirect = "blocks indirect damage";
        /// The holder gains no HP by `heal` or by draining.
        BlockHealing = "blocks healing";
        /// A foe gains no HP at the holder's expense.
        BlockFoeHealing = "blocks foe's healing";
        /// Nobody else can lower the holder's stages. It is asked once for each stat.
        BlockDrops = "blocks drops";
        /// Nobody else can take the holder's item.
        BlockItemLoss = "blocks item loss";
        /// The holder cannot eat its item.
        BlockEating = "blocks eating";
        /// The holder's foes cannot eat their items.
        BlockFoeEating = "blocks foe's eating";
        /// Nobody can be given these statuses or conditions.
        BlockForAll(ConditionSet) = "blocks {} for everyone";
        /// The holder cannot be given these statuses or conditions.
        Block(ConditionSet) = "blocks {}" | "immune to {}";
        /// The holder cannot choose to switch.
        Trapped = "trapped";
        /// The holder's foes cannot choose to switch.
        TrapFoes = "traps foes";
        /// The holder's move needs no turn to charge.
        SkipCharge = "skips charging";
        /// The holder's choice to use Tera comes to nothing.
        CannotTera = "cannot use tera";
        /// The holder moves first among moves of equal priority.
        First = "acts first";
        /// The holder moves last among moves of equal priority.
        Last = "acts last";
    }
}

impl Odds {
    #[inline]
    pub(crate) fn percent(self) -> u32 {
        match self {
            Self::Percent(percent) => percent.0.into(),
            Self::Certain => 100,
        }
    }
}
