//! The words that change the battle. An action *works* if it changes something.

use super::{Odds, On, Patient, Portion, Proviso, Role, Shape, Sum};
use crate::Stat;
use crate::effect::Whole;
use crate::effect::grammar::{list, phrases};
use crate::effect::terminals::BattleStat;
use crate::rulebook::{AbilityId, ConditionId, ConditionSet, MovePool, MoveSet, SpeciesId, TypeId};
use crate::stats::Stages;

phrases! {
    enum Steps as "steps" {
        /// The steps, in order.
        Of(Step, Vec<Next>) = "{} {}";
    }
}

phrases! {
    #[repr(u8)]
    enum Next as "next step" {
        /// Taken only if the step before it worked.
        Then(Step) = "then {}" | ", then {}";
        /// Taken only if the step before it was passed over, by its proviso or its chance.
        Else(Step) = "else {}" | ", else {}";
        /// Taken in any case.
        Also(Step) = ", {}";
    }
}

phrases! {
    enum Step as "step" {
        /// The action, by that chance, if the proviso holds.
        Of(Action, Odds, Proviso) = "{} {} {}";
    }
}

list! {
    /// Steps of which one at most is taken.
    Alternatives of Step, "or"
}

phrases! {
    #[derive(Copy, PartialEq, Eq)]
    enum Ailment as "ailment" {
        /// It loses 1/16 of its HP each turn, and deals half its physical damage.
        Burn = "burn";
        /// It cannot move until it thaws.
        Freeze = "freeze";
        /// It has half its speed, and loses one move in four.
        Paralysis = "paralyze|paralyse|paralysis";
        /// It loses 1/8 of its HP each turn.
        Poison = "poison";
        /// It loses 1/16 more of its HP with each turn.
        Toxic = "toxic";
        /// It loses one to three moves.
        Sleep = "sleep";
        /// For one to four moves, it may hit itself instead.
        Confusion = "confuse|confusion";
        /// It loses this turn's move.
        Flinch = "flinch";
    }
}

type Change = Whole<{ -12 }, 12>;

phrases! {
    #[repr(u8)]
    enum Action as "action" {
        /// The steps in the brackets. It works if any does.
        Brackets(Box<Steps>) = "( {} )";
        /// One of the steps: each by its percentage, or all equally often if none has one.
        Either(Alternatives) = "either {}";
        /// Changes the move, for this use.
        Shape(Shape) = "{}";

        /// Gives the creature that ailment.
        Inflict(Ailment, Patient) = "{} {}";
        /// Puts the holder to sleep for exactly that many attempts to move, in place of any status.
        Rest(Whole<1, 9>) = "sleep for {} turns";
        /// Confuses the creature for at least that many attempts to move.
        ConfuseFor(Patient, Whole<1, 4>) = "confuse {} for {} turns or more";
        /// Starts a condition, with the holder as its setter.
        Start(ConditionId, On) = "start|inflict {} {}";
        /// Starts a condition, with the first creature as its setter.
        StartBy(Role, ConditionId, On) = "{} starts {} {}";
        /// Gives the status or condition that the holder was just given to that creature too.
        PassOn(Role) = "pass it to {}";
        /// Ends this condition.
        EndThis = "end this";
        /// Ends the status of every member of the holder's team.
        CureTeam = "cure the team";
        /// Ends these statuses and conditions.
        End(ConditionSet, On) = "end|cure {} {}";
        /// Moves these conditions of each side to the other.
        SwapSides(ConditionSet) = "swap sides of {}";
        /// Works as often as `protect` does, and makes the next one less likely.
        Brace = "brace";
        /// Makes the next `protect` less likely.
        CountAsProtecting = "count as protecting";

        /// The creature loses HP, as indirect damage. The loss becomes the `amount`.
        Lose(Role, Portion) = "{} lose|loses|takes {}";
        /// The holder loses that part of its HP, multiplied by the chart for that type against it.
        LoseByChart(crate::effect::Fraction, TypeId) = "lose {} by chart of {}";
        /// The holder loses HP, and nothing prevents it.
        Pay(Portion) = "pay {}";
        /// The creature regains HP.
        Heal(Role, Portion) = "{} heal|heals|recover|recovers {}";
        /// The holder regains HP, and nothing prevents or changes it.
        Restore(Portion) = "restore {}";
        /// The creature faints.
        Faint(Role) = "{} faint|faints";
        /// The holder and that creature each get the mean of their HP.
        ShareHp(Role) = "share hp with {}";

        /// Changes the creature's stages.
        Stages(Role, Stages) = "{} {}";
        /// Changes the stage of the holder's highest stat.
        BestStat(Change) = "best stat {}";
        /// Changes the stage of one of the holder's five stats that can still change.
        RandomStat(Change) = "a random stat {}";
        /// As `a random stat`, with accuracy and evasion too.
        AnyRandomStat(Change) = "any random stat {}";
        /// Changes the stages of two different stats of the holder's five.
        TwoRandomStats(Change, Change) = "one random stat {} and another {}";
        /// Sets the holder's stages that are below 0 to 0.
        ResetLowered = "reset lowered stages";
        /// Sets the creature's stages to 0.
        ResetStages(Role) = "reset {} stages";
        /// Turns each of the creature's stages into its opposite.
        InvertStages(Role) = "invert {} stages";
        /// The holder takes that creature's stages.
        CopyStages(Role) = "copy stages of {}";
        /// The holder and that creature exchange their stages.
        SwapStages(Role) = "swap stages with {}";
        /// The holder and that creature exchange one stage.
        SwapStage(Stat, Role) = "swap {} stage with {}";
        /// The holder and that creature exchange a stat, until they leave.
        SwapStat(BattleStat, Role) = "swap {} with {}";
        /// The holder and that creature each get the mean of a stat, until they leave.
        AverageStat(BattleStat, Role) = "average {} with {}";
        /// Gives the drop that is being blocked to its source.
        SendDropBack = "send the drop back";
        /// Adds the rises among the stages that changed to the holder's noted gains.
        NoteGains = "note the gains";
        /// Raises the holder's stages by its noted gains, and forgets them.
        TakeGains = "take the noted gains";

        /// Uses up the holder's item.
        Consume = "consume";
        /// The holder eats its item, unless something blocks that.
        Eat = "eat";
        /// The creature eats its item, and nothing blocks that.
        EatAtOnce(Role) = "{} eat|eats at once";
        /// The holder has the effect of the item that this row remembers.
        EatRemembered = "eat the remembered berry";
        /// The holder takes that creature's item, and eats it.
        EatItemOf(Role) = "eat {} item";
        /// The holder's item is gone for good.
        DestroyItem = "destroy item";
        /// The holder's item is gone, whether or not it works, and can be recovered.
        DiscardItem = "destroy item for recycling";
        /// The creature loses its item.
        RemoveItem(Role) = "remove {} item";
        /// The holder takes that creature's item, if it has none.
        StealItem(Role) = "steal item from {}";
        /// That creature takes the holder's item, if it has none.
        GiveItem(Role) = "give item to {}";
        /// The holder and that creature exchange their items.
        SwapItems(Role) = "swap items with {}";
        /// The holder gets back the last item that it used up, if it has none.
        RecoverItem = "recover item";
        /// The holder gets the item that the creature used up this turn, if it has none.
        PickUp(Role) = "pick up {} item";
        /// The creature has the effect of the holder's item: `when thrown`, or else `when eaten`.
        ThrowItem(Role) = "throw item at {}";

        /// The creature gets that ability, until it leaves.
        GainAbility(Role, AbilityId) = "{} gain|gains ability {}";
        /// The first creature gets the second's ability, until it leaves.
        CopyAbility(Role, Role) = "{} copy|copies ability of {}";
        /// The holder and that creature exchange their abilities, until they leave.
        SwapAbilities(Role) = "swap abilities with {}";
        /// Takes the `on end` steps of the holder's ability.
        StopAbility = "stop its ability";
        /// Takes the `on entry` steps of the creature's ability, unless it is permanent.
        RestartAbility(Role) = "restart {} ability";

        /// The holder's only type is the move's.
        BecomeMoveType = "become the move's type";
        /// The holder's only type is that of its first move, unless it has that type.
        BecomeFirstMoveType = "become first move's type";
        /// The holder's only type is a new one, at random, that resists that creature's last move.
        BecomeResistant(Role) = "become a type that resists {} last move" needs LAST_MOVE_TYPE;
        /// The creature's only type is that one.
        Become(Role, TypeId) = "{} become|becomes {}";
        /// The creature has that type besides its own.
        GainType(Role, TypeId) = "{} gain|gains type {}";
        /// The holder no longer has that type.
        LoseType(TypeId) = "lose type {}";
        /// The holder takes that creature's types.
        CopyTypes(Role) = "copy types of {}";
        /// The holder has its species' types again.
        RegainTypes = "regain own types";

        /// The holder has that form's types, stats and weight, until it leaves.
        ChangeForm(SpeciesId) = "change form to {}";
        /// The holder has that form's types, stats, weight and first ability, for the rest of the battle.
        ChangeFormForGood(SpeciesId) = "change form to {} for good";
        /// The holder has the form that it entered in.
        RegainForm = "regain own form";
        /// The holder takes that creature's form, types, stats, stages, ability and moves, until it leaves.
        Transform(Role) = "transform into {}";
        /// The holder looks like the last member of its team that has HP.
        Disguise = "take a disguise" needs TEAM_ORDER;
        /// The creature looks like itself again.
        Unmask(Role) = "unmask {}";

        /// The holder's first move without PP, or else its first that has spent any, regains that many.
        RegainPp(Whole<1, 99>) = "regain {} pp" needs PP;
        /// The holder's moves regain all their PP.
        RegainAllPp = "regain all pp" needs PP;
        /// The last move that the creature used loses PP.
        DrainPp(Role, Whole<1, 99>) = "{} last move loses {} pp" needs LAST_MOVE;
        /// The holder knows that creature's last move in place of this one, until it leaves.
        BorrowMove(Role) = "borrow {} last move" needs LAST_MOVE;
        /// The holder knows that creature's last move in place of this one, for the rest of the battle.
        LearnMove(Role) = "learn {} last move" needs LAST_MOVE_AND_PP;

        /// The user goes on to use one of these moves, at random.
        CallRandom(MovePool) = "call a random move among {}";
        /// The user goes on to use one of the moves that it knows, at random, but none of these.
        CallOwn(MoveSet) = "call an own move except {}";
        /// The user goes on to use the last move that anyone used, unless it is one of these.
        CallLast(MoveSet) = "call the last move used except {}" needs ANY_LAST_MOVE;
        /// The holder uses the move that a foe has just used, unless that was a copy too.
        CopyMove = "copy the move";
        /// The creature uses its last move again, next.
        Repeat(Role) = "{} repeats its last move" needs LAST_MOVE;
        /// The move that this condition remembers hits the holder, from the member that started it.
        LandMove = "land the remembered move";
        /// The creature loses the move that it is charging, and this turn's.
        Interrupt(Role) = "interrupt {}";

        /// The holder's side chooses another member to send out, once this action is over.
        Leave = "leave";
        /// As `leave`, and the next member takes over the holder's stages and conditions.
        LeavePassingAll = "leave passing everything on";
        /// As `leave`, and the next member takes over that condition.
        LeavePassing(ConditionId) = "leave passing on {}";
        /// The creature does not leave after all.
        Stay(Role) = "{} stay|stays";
        /// Another member of the creature's team, at random, takes its place.
        ForceOut(Role) = "force {} out";
        /// The holder's side chooses a member that has fainted, which gets half its HP back.
        Revive = "revive an ally";

        /// Sets the count that this row keeps, from 0 to 65,535.
        SetCount(Sum) = "set count to {}";
        /// Sets how many more ends of turn this condition lasts.
        SetTurns(Whole<1, 200>) = "set turns to {}";
        /// Works only the first time that the holder takes it in the battle, whichever of its rows asks.
        Once = "once a battle";
        /// This row remembers the move.
        RememberMove = "remember the move";
        /// This row remembers the last move that the holder used.
        RememberLastMove = "remember its last move" needs LAST_MOVE;
        /// This row remembers the holder's highest stat, at its stage.
        RememberBestStat = "remember best stat";
        /// This row remembers the item that was just eaten.
        RememberItem = "remember the berry";
        /// That number becomes the `amount`, for the steps that follow.
        Note(Sum) = "note {}";
    }
}

impl Steps {
    /// Each step, but none within brackets.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Step> {
        let Self::Of(first, rest) = self;
        let rest = rest.iter().map(|(Next::Then(step) | Next::Else(step) | Next::Also(step))| step);
        [first].into_iter().chain(rest)
    }
}
