//! A move as the engine uses it.

use super::script::Script;
use super::{ConditionId, FlagSet, Hook, Hooks, Linker, MoveTraits, TypeId, compile};
use crate::effect::vocabulary::{
    Action, Ailment, Clause, Counted, Modifier, MoveTrait, Odds, Order, Portion, Product, Property,
    Proviso, Role, Rounding, Sequel, Shape, Step, Steps, Sum, Term,
};
use crate::stats::Stages;
use crate::{Category, Move, PackError, RowKind, Stat, Target};

/// An accuracy that no stage brings below 100.
pub(crate) const SURE: u32 = 300;

/// The hooks at which the move that is being used is consulted, along with its user's other rules.
pub(crate) const MOVE_HOOKS: Hooks = Hooks::of(&[
    Hook::BasePower,
    Hook::Power,
    Hook::Attack,
    Hook::SpAttack,
    Hook::WeatherDamage,
    Hook::Stab,
    Hook::Damage,
    Hook::Accuracy,
    Hook::Crit,
    Hook::Priority,
    Hook::SecondaryChance,
    Hook::PpCost,
    Hook::Shape,
    Hook::Affect,
    Hook::BeforeMove,
    Hook::Choose,
    Hook::Stop,
    Hook::SkipCharge,
    Hook::Stopped,
    Hook::Use,
    Hook::Charging,
    Hook::Try,
    Hook::Prepare,
    Hook::Miss,
    Hook::BeforeHit,
    Hook::DamageSequel,
    Hook::AfterSuccess,
    Hook::Failure,
    Hook::AfterMove,
    Hook::Knockout,
]);

/// The traits that the core rules play.
const CORE_TRAITS: MoveTraits = MoveTraits::of(&[
    MoveTrait::Recharge,
    MoveTrait::SwitchOut,
    MoveTrait::UserFaints,
    MoveTrait::UserFaintsOnHit,
    MoveTrait::Protect,
    MoveTrait::IgnoresProtect,
    MoveTrait::BreaksProtect,
    MoveTrait::ThawsUser,
    MoveTrait::ThawsTarget,
    MoveTrait::Powder,
    MoveTrait::RespectsImmunity,
    MoveTrait::SureWithStab,
    MoveTrait::IgnoresStages,
]);

#[derive(Debug, Clone)]
pub(crate) struct MoveData {
    pub power: u16,
    pub listed_pp: u16,
    pub max_pp: u16,
    pub type_id: TypeId,
    pub category: Category,
    pub target: Target,
    /// In percent; [`SURE`] for a move that never misses.
    pub accuracy: u32,
    pub priority: i8,
    pub flags: FlagSet,
    pub traits: MoveTraits,
    pub damage: Damage,
    pub hits: Hits,
    /// Steps above the ordinary chance of a critical hit; three make it certain.
    pub crit_steps: u8,
    /// The stat that powers the move, when it is not the one of its category.
    pub attack_stat: Option<Stat>,
    pub uses_target_attack: bool,
    pub defense_stat: Option<Stat>,
    pub second_type: TypeId,
    pub beaten_type: TypeId,
    /// Percent of the damage dealt.
    pub drain: u8,
    pub recoil: Option<Recoil>,
    /// The user's stage changes after the last hit.
    pub afterwards: Option<Stages>,
    /// The user's stage changes on the turn that it spends charging.
    pub charge: Option<Stages>,
    pub strikes_later: ConditionId,
    /// What each hit, or a status move, brings about, in order.
    pub riders: Vec<Rider>,
    pub script: Script,
}

#[derive(Debug, Clone)]
pub(crate) struct Rider {
    pub steps: Steps,
    /// Whether it is an attack's, and begins with a percentage.
    pub is_secondary: bool,
}

#[derive(Debug, Clone)]
pub(crate) enum Damage {
    Power,
    Fixed(u16),
    Level,
    /// Percent of the HP that the target has left.
    Share(u8),
    Formula(Box<Sum>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hits {
    Exactly(u8),
    TwoToFive,
    ForEachAlly,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Recoil {
    OfDamage(u8),
    OfMaxHp(u8),
}

impl Hits {
    pub(crate) const ONCE: Self = Self::Exactly(1);
    /// The hits of a 2-5 move for each of twenty equal chances.
    pub(crate) const TWO_TO_FIVE: [u8; 20] =
        [2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5];
}

impl MoveData {
    /// What stands for no move at all.
    pub(super) fn blank() -> Self {
        Self {
            power: 0,
            listed_pp: 0,
            max_pp: 0,
            type_id: TypeId::NONE,
            category: Category::Status,
            target: Target::User,
            accuracy: SURE,
            priority: 0,
            flags: FlagSet::default(),
            traits: MoveTraits::EMPTY,
            damage: Damage::Power,
            hits: Hits::ONCE,
            crit_steps: 0,
            attack_stat: None,
            uses_target_attack: false,
            defense_stat: None,
            second_type: TypeId::NONE,
            beaten_type: TypeId::NONE,
            drain: 0,
            recoil: None,
            afterwards: None,
            charge: None,
            strikes_later: ConditionId::NONE,
            riders: Vec::new(),
            script: Script::default(),
        }
    }

    pub(super) fn struggle() -> Self {
        Self {
            power: 50,
            category: Category::Physical,
            target: Target::Foe,
            flags: FlagSet::CONTACT,
            traits: MoveTraits::of(&[MoveTrait::LastResort, MoveTrait::KeepsType]),
            recoil: Some(Recoil::OfMaxHp(25)),
            ..Self::blank()
        }
    }

    /// The move without its pack: every name in it stands for nothing.
    pub(crate) fn outline(row: &Move) -> Result<Self, PackError> {
        Self::compile(row, Linker::new(None, &[], RowKind::Move))
    }

    pub(super) fn compile(row: &Move, mut linker: Linker) -> Result<Self, PackError> {
        let mut data = Self {
            power: row.power() as u16,
            listed_pp: row.pp() as u16,
            max_pp: row.pp() as u16,
            category: row.category(),
            accuracy: row.accuracy().unwrap_or(SURE),
            priority: row.priority() as i8,
            ..Self::blank()
        };
        for (syntax, written) in row.effect.clauses.iter().zip(&row.effect.written) {
            let clause = compile::link(syntax, written, &mut linker)?;
            data.add(clause, &mut linker)?;
        }
        data.target = row.target().unwrap_or_else(|| data.implied_target());
        if let Some(pack) = linker.pack {
            data.type_id = TypeId::of_row(pack.type_index(row.type_name())?);
            if pack.has_boosted_pp() && !data.traits.has(MoveTrait::FixedPp) {
                data.max_pp = (row.pp() * 8 / 5) as u16;
            }
            for flag in row.flags() {
                data.flags.0 |= linker.flag(flag)?.0;
            }
        }
        data.script = compile::finished(data.script, linker);
        Ok(data)
    }

    fn add(&mut self, clause: Clause, linker: &mut Linker) -> Result<(), PackError> {
        match clause {
            Clause::Property(property) => self.set(property),
            Clause::Shape(Shape::Trait(added), Proviso::Always) => self.traits.add(added),
            Clause::Modifier(
                Modifier::Add(Counted::Crit, steps),
                Order::Usual,
                Proviso::Always,
                Sequel::Nothing,
            ) if (1..=3).contains(&steps.0) => self.crit_steps = steps.0 as u8,
            Clause::Rider(steps) => {
                let Steps::Of(Step::Of(_, odds, _), _) = &steps;
                let has_odds = matches!(odds, Odds::Percent(_));
                let is_secondary = has_odds && self.category != Category::Status;
                self.riders.push(Rider { steps, is_secondary });
            }
            other => compile::add_clause(&mut self.script, other, linker)?,
        }
        Ok(())
    }

    fn set(&mut self, property: Property) {
        match property {
            Property::Drain(share) => self.drain = share.0,
            Property::Recoil(share) => self.recoil = Some(Recoil::OfDamage(share.0)),
            Property::RecoilOfMaxHp(share) => self.recoil = Some(Recoil::OfMaxHp(share.0)),
            Property::HitsTwoToFive => self.hits = Hits::TwoToFive,
            Property::Hits(count) => self.hits = Hits::Exactly(count.0 as u8),
            Property::HitsForEachAlly => self.hits = Hits::ForEachAlly,
            Property::AlwaysCrit => self.crit_steps = 3,
            Property::DamageShare(share) => self.damage = Damage::Share(share.0),
            Property::Damage(sum) => self.damage = Damage::of(sum),
            Property::AttacksWith(stat) => self.attack_stat = Some(stat.0),
            Property::AttacksWithTarget(stat) => {
                self.attack_stat = Some(stat.0);
                self.uses_target_attack = true;
            }
            Property::Against(stat) => self.defense_stat = Some(stat.0),
            Property::Afterwards(changes) => self.afterwards = Some(changes),
            Property::Charge => self.charge = Some(Stages::default()),
            Property::ChargeGaining(changes) => self.charge = Some(changes),
            Property::StrikesLater(condition) => self.strikes_later = condition,
            Property::AlsoHitsAs(second) => self.second_type = second,
            Property::SuperEffectiveAgainst(beaten) => self.beaten_type = beaten,
        }
    }

    /// A status move that does nothing to its target needs none.
    fn implied_target(&self) -> Target {
        let is_on_user = |action: &Action| match action {
            Action::Stages(role, _) | Action::Heal(role, _) => {
                matches!(role, Role::User | Role::Holder | Role::Implied)
            }
            Action::Start(_, on) | Action::End(_, on) => matches!(on.0, Role::User | Role::Holder),
            _ => false,
        };
        let needs_no_target = self.category == Category::Status && self.actions().all(is_on_user);
        if needs_no_target { Target::User } else { Target::Foe }
    }

    /// The actions of its riders, but none within brackets.
    pub(crate) fn actions(&self) -> impl Iterator<Item = &Action> {
        self.riders.iter().flat_map(|rider| rider.steps.iter()).map(|Step::Of(action, ..)| action)
    }

    pub(crate) fn may_flinch(&self) -> bool {
        self.actions().any(|action| matches!(action, Action::Inflict(Ailment::Flinch, _)))
    }

    pub(crate) fn calls_another(&self) -> bool {
        self.actions().any(|action| {
            matches!(action, Action::CallRandom(_) | Action::CallOwn(_) | Action::CallLast(_))
        })
    }

    #[inline(always)]
    pub(crate) fn faints_user(&self) -> bool {
        self.traits.has_any(MoveTraits::of(&[MoveTrait::UserFaints, MoveTrait::UserFaintsOnHit]))
    }

    /// Whether its cell has rules for before its use: for choosing it, or for the start of the turn.
    pub(crate) fn is_fussy(&self) -> bool {
        self.script.own.has_any(Hooks::of(&[Hook::Choose, Hook::TurnStart]))
    }

    /// Its PP for a creature that has it by transforming.
    pub(crate) fn transformed_pp(&self) -> u16 {
        self.listed_pp.min(5)
    }

    /// The turns that one use takes.
    #[inline]
    pub(crate) fn turns(&self) -> u8 {
        1 + u8::from(self.charge.is_some()) + u8::from(self.traits.has(MoveTrait::Recharge))
    }

    /// Whether the user pays with HP or with its own stats.
    pub(crate) fn has_drawback(&self) -> bool {
        let lowers_user = |action: &Action| match action {
            Action::Stages(Role::Target | Role::Foe, _) => false,
            Action::Stages(_, by) => by.0.iter().any(|&change| change < 0),
            _ => false,
        };
        self.recoil.is_some() || self.actions().any(lowers_user)
    }

    /// Whether an attack can be used on any turn, for damage that a dummy can show.
    pub(crate) fn is_dependable(&self) -> bool {
        const CATCHES: Hooks =
            Hooks::of(&[Hook::Fail, Hook::Affect, Hook::BeforeMove, Hook::Choose, Hook::AfterMove]);
        !self.script.own.has_any(CATCHES)
            && !self.strikes_later.is_some()
            && !self.traits.has(MoveTrait::LastResort)
    }

    /// Whether any part means something only to a move that deals damage.
    pub(crate) fn needs_damage(&self) -> bool {
        !matches!(self.damage, Damage::Power)
            || self.hits != Hits::ONCE
            || self.crit_steps > 0
            || self.drain > 0
            || self.traits.has(MoveTrait::ThawsTarget)
            || matches!(self.recoil, Some(Recoil::OfDamage(_)))
            || self.attack_stat.or(self.defense_stat).is_some()
    }

    /// Whether its cell can give it damage when its listed power is 0.
    pub(crate) fn works_out_damage(&self) -> bool {
        let sets_power = Hooks::of(&[Hook::BasePower, Hook::Shape, Hook::Use]);
        !matches!(self.damage, Damage::Power) || self.script.own.has_any(sets_power)
    }

    /// Whether the core rules can play all of it.
    pub(crate) fn is_core(&self) -> bool {
        self.script.rules.is_empty()
            && self.script.traits == super::Traits::EMPTY
            && self.traits.is_within(CORE_TRAITS)
            && matches!(self.target, Target::Foe | Target::Foes | Target::Others | Target::User)
            && self.hits != Hits::ForEachAlly
            && !matches!(self.damage, Damage::Formula(_))
            && self.riders.iter().all(Rider::is_core)
    }
}

impl Damage {
    fn of(sum: Sum) -> Self {
        let Sum::Of(Product::Of(term, multiplicands), addends) = &sum;
        match term {
            _ if !(multiplicands.is_empty() && addends.is_empty()) => Self::Formula(Box::new(sum)),
            Term::Number(hp) if (1..=u16::MAX.into()).contains(&hp.0) => Self::Fixed(hp.0 as u16),
            Term::Level(Role::Implied) => Self::Level,
            _ => Self::Formula(Box::new(sum)),
        }
    }
}

impl Rider {
    fn is_core(&self) -> bool {
        let Steps::Of(Step::Of(action, _, Proviso::Always), rest) = &self.steps else {
            return false;
        };
        let is_core = match action {
            Action::Inflict(_, patient) => patient.0 == Role::Target,
            Action::Stages(role, _) => matches!(role, Role::User | Role::Target),
            Action::Heal(Role::Implied, Portion::Part(_, Rounding::Usual | Rounding::Down)) => true,
            _ => false,
        };
        is_core && rest.is_empty()
    }
}
