//! What a move is in the hands of its user, and how it meets its target.

use super::{AsTarget, AsUser, Heeded, Scene};
use crate::action::Action;
use crate::effect::vocabulary::{MoveTrait, Shape, Trait};
use crate::pack::Multiplier;
use crate::rulebook::{Body, Hook, MoveData, MoveId, MoveTraits, Origin, SURE, TypeId};
use crate::state::{Mark, Slot, Use};
use crate::stats::{MAX_STAGE, staged};
use crate::{Immunity, Stat, Target};

impl<'a, const FULL: bool> Scene<'_, 'a, FULL> {
    /// The move that an action stands for, or none for a pass.
    #[inline(always)]
    pub(crate) fn chosen_move(&self, slot: Slot, action: Action) -> MoveId {
        if FULL && action == Action::CONTINUE {
            return self.locked_move(slot).unwrap_or_default();
        }
        self.state[slot].body.moves[action.index() % 16]
    }

    #[inline(always)]
    pub(crate) fn priority(&self, user: Slot, id: MoveId) -> i8 {
        self.priority_of(user, id, self.matchup.move_data(user, id))
    }

    #[inline(always)]
    pub(crate) fn priority_of(&self, user: Slot, id: MoveId, data: &MoveData) -> i8 {
        let is_heeded = self.state[user].derived.heeded.has(Hook::Priority)
            | data.script.own.has(Hook::Priority);
        if FULL && is_heeded { self.detached().priority_by_rules(user, id) } else { data.priority }
    }

    #[cold]
    fn priority_by_rules(&self, user: Slot, id: MoveId) -> i8 {
        let using = Use::new(user, id, self.matchup.move_data(user, id));
        let scene = self.with(&using);
        scene.modified_signed(Hook::Priority, AsUser, using.priority.into()).clamp(-99, 99) as i8
    }

    /// A move as a creature would use it now, shaped and aimed.
    pub(crate) fn intend(&self, user: Slot, id: MoveId) -> Use {
        let mut using = Use::new(user, id, self.matchup.move_data(user, id));
        if FULL {
            using.priority = self.priority(user, id);
            using = self.with(&using).shaped();
            using.marks.set(Mark::HitsDecoy, self.with(&using).hits_decoy());
        }
        using.effectiveness = self.with(&using).effectiveness();
        using
    }

    /// The move, once every rule that shapes it has.
    #[inline(always)]
    pub(crate) fn shaped(&self) -> Use {
        if self.heeds(Hook::Shape, AsUser) {
            self.detached().shaped_by_rules()
        } else {
            *self.using
        }
    }

    #[inline(never)]
    fn shaped_by_rules(&self) -> Use {
        let mut using = *self.using;
        let occasion = self.as_user();
        self.each_rule(Hook::Shape, &occasion, |heeded| {
            let scene = self.with(&using);
            if let Body::Shape(shape) = heeded.rule.body
                && scene.applies(&heeded, &occasion)
            {
                using = scene.reshaped(shape, heeded.origin);
            }
        });
        using
    }

    pub(crate) fn reshaped(&self, shape: Shape, origin: Origin) -> Use {
        let mut using = *self.using;
        let user = &self.state[using.user];
        let by_ability = matches!(origin, Origin::Ability(_));
        let mut retype = |type_id| {
            if !(by_ability && using.traits.has(MoveTrait::KeepsType)) {
                using.type_id = type_id;
                using.marks.set(Mark::Retyped, by_ability);
            }
        };
        match shape {
            Shape::Typeless => retype(TypeId::NONE),
            Shape::Type(type_id) => retype(type_id),
            Shape::OwnType => {
                retype(user.derived.types.into_iter().find(|id| id.is_some()).unwrap_or_default());
            }
            Shape::TeraType if self.state.member(using.user).is_terastallized => {
                retype(user.body.tera_type)
            }
            Shape::TeraType => {}
            Shape::Trait(MoveTrait::DropsSecondaries) => {
                using
                    .marks
                    .set(Mark::Sheer, self.data.riders.iter().any(|rider| rider.is_secondary));
            }
            Shape::Trait(added) => using.traits.add(added),
            Shape::Category(category) => using.category = category.into(),
            Shape::GainFlag(flag) => using.flags.0 |= flag.0.0,
            Shape::LoseFlag(flag) => using.flags.0 &= !flag.0.0,
            Shape::Power(power) => using.power = power.0 as u16,
            Shape::AimsAtUser => {
                using.aim = Target::User;
                using.target = using.user;
            }
        }
        using
    }

    #[inline(always)]
    pub(crate) fn hits_decoy(&self) -> bool {
        const PASSES: MoveTraits = MoveTraits::of(&[MoveTrait::IgnoresDecoy, MoveTrait::Pierces]);
        self.target_has(Trait::Decoy)
            && self.using.aims_at_foe()
            && !self.using.traits.has_any(PASSES)
    }

    /// The chart's multiplier against the target.
    #[inline(always)]
    pub(crate) fn effectiveness(&self) -> Multiplier {
        let (book, using) = (self.book(), self.using);
        let [first, second, gained] = self.state[using.target].derived.types;
        let by_chart =
            book.multiplier(using.type_id, first).times(book.multiplier(using.type_id, second));
        if !FULL {
            return by_chart;
        }
        let type_traits = book.types[using.type_id.index()].script.traits;
        let is_aloft = type_traits.has(Trait::HitsOnlyGrounded)
            & (by_chart.is_immune() | self.target_has(Trait::Airborne));
        let is_unusual = is_aloft
            || gained.is_some()
            || type_traits.has(Trait::KeepsOldTypes)
            || self.data.second_type.is_some()
            || self.data.beaten_type.is_some()
            || using.traits.has(MoveTrait::IgnoresImmunity)
            || self.target_has(Trait::LosesImmunities)
            || self.heeds(Hook::Effectiveness, AsTarget);
        if is_unusual { self.detached().unusual_effectiveness() } else { by_chart }
    }

    #[cold]
    fn unusual_effectiveness(&self) -> Multiplier {
        let (using, target) = (self.using, self.using.target);
        let type_traits = self.book().types[using.type_id.index()].script.traits;
        let ignores_immunity = using.traits.has(MoveTrait::IgnoresImmunity);
        let loses_immunities = self.has_trait(target, Trait::LosesImmunities);
        let needs_ground = type_traits.has(Trait::HitsOnlyGrounded);
        if needs_ground && !ignores_immunity {
            let is_grounded = if loses_immunities {
                self.is_grounded_but_for_types(target)
            } else {
                self.is_grounded(target)
            };
            if !is_grounded {
                return Multiplier::IMMUNE;
            }
        }
        let mut total = Multiplier::NEUTRAL;
        for defending in self.state[target].derived.types {
            let cell = self.multiplier_against(defending);
            if !(cell.is_immune() && (needs_ground || ignores_immunity || loses_immunities)) {
                total = total.times_any(cell);
            }
        }
        if type_traits.has(Trait::KeepsOldTypes) && self.state.member(target).is_terastallized {
            total = Multiplier::DOUBLE;
        }
        if total.is_immune() || !self.heeds(Hook::Effectiveness, AsTarget) {
            return total;
        }
        let by_chart = Use { effectiveness: total, ..*using };
        let scene = self.with(&by_chart);
        let rules = scene.applying(Hook::Effectiveness, &scene.as_target());
        rules.iter().fold(total, |total, heeded| match heeded.rule.body {
            Body::Chain(factor) => total.times_any(Multiplier::of_factor(factor)),
            Body::Fix(factor) => Multiplier::of_factor(factor),
            _ => total,
        })
    }

    /// The move's multiplier against one type.
    pub(super) fn multiplier_against(&self, defending: TypeId) -> Multiplier {
        if defending.is_some() && defending == self.data.beaten_type {
            return Multiplier::DOUBLE;
        }
        let second = self.book().multiplier(self.data.second_type, defending);
        let own = self.book().multiplier(self.using.type_id, defending);
        if second.is_immune() { own } else { own.times(second) }
    }

    /// Whether the target's types make it immune to the move, which has been aimed.
    #[inline(always)]
    pub(crate) fn is_immune_by_type(&self) -> bool {
        let using = self.using;
        let heeds_chart = using.is_attack() | using.traits.has(MoveTrait::RespectsImmunity);
        let resists_powder = || self.state[using.target].derived.is_immune(Immunity::Powder);
        (using.effectiveness.is_immune() && heeds_chart)
            || (using.traits.has(MoveTrait::Powder) && resists_powder())
    }

    /// The rule, if any, that surely keeps the move from affecting its target.
    #[inline(always)]
    pub(crate) fn obstruction(&self) -> Option<Heeded<'a>> {
        self.refusal(Hook::Reflect, AsTarget)
            .or_else(|| self.refusal(Hook::Reach, AsTarget))
            .or_else(|| self.refusal(Hook::Stop, AsUser))
            .or_else(|| self.refusal(Hook::Affect, AsUser))
    }

    /// The chance to land in percent, which may pass 100.
    #[inline(always)]
    pub(crate) fn accuracy(&self) -> u32 {
        const IGNORES: MoveTraits =
            MoveTraits::of(&[MoveTrait::IgnoresStages, MoveTrait::IgnoresEvasion]);
        let (using, user, target) = (self.using, self.using.user, self.using.target);
        let is_sure = using.traits.has(MoveTrait::SureWithStab)
            && self.state[user].derived.has_type(using.type_id);
        let mut accuracy = if is_sure { SURE } else { self.data.accuracy };
        if FULL {
            if accuracy == SURE || using.traits.has(MoveTrait::NeverMisses) {
                return SURE;
            }
            if using.traits.has(MoveTrait::ExactAccuracy) {
                return self.detached().own_accuracy();
            }
            accuracy = self.modified(Hook::Accuracy, AsUser, accuracy).min(9999);
        }
        let aim = self.state[user].volatile.stages.of(Stat::Accuracy);
        let evasion = self.state[target].volatile.stages.of(Stat::Evasion);
        if aim | evasion == 0 {
            return accuracy;
        }
        let stage = |slot: Slot, stage: i8, is_ignored: bool| {
            if is_ignored || self.has_trait(slot.opposite(), Trait::Unaware) { 0 } else { stage }
        };
        let lead = stage(user, aim, false) - stage(target, evasion, using.traits.has_any(IGNORES));
        staged::<3>(accuracy, lead.clamp(-MAX_STAGE, MAX_STAGE))
    }

    /// The accuracy that the move's own cell gives.
    #[cold]
    fn own_accuracy(&self) -> u32 {
        let occasion = self.as_user();
        let rules = self.applying(Hook::Accuracy, &occasion);
        let mut own = rules.iter().rev().filter(|heeded| matches!(heeded.origin, Origin::Move(_)));
        let set = own.find_map(|heeded| match &heeded.rule.body {
            Body::Set(sum) => Some(self.sum(sum, &heeded.context(occasion))),
            _ => None,
        });
        set.map_or(self.data.accuracy, |accuracy| accuracy.clamp(0, 100) as u32)
    }
}
