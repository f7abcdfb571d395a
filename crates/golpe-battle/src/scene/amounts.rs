//! The quantities that a cell can name.

use super::{Context, Facing, Scene};
use crate::Stat;
use crate::effect::vocabulary::{Addend, Multiplicand, Portion, Product, Sum, Term};
use crate::rulebook::Hook;
use crate::state::Slot;

impl<const FULL: bool> Scene<'_, '_, FULL> {
    pub(crate) fn sum(&self, Sum::Of(first, addends): &Sum, context: &Context) -> i64 {
        addends.iter().fold(self.product(first, context), |sum, addend| match addend {
            Addend::Plus(product) => sum.saturating_add(self.product(product, context)),
            Addend::Minus(product) => sum.saturating_sub(self.product(product, context)),
        })
    }

    #[inline(always)]
    fn product(&self, Product::Of(first, rest): &Product, context: &Context) -> i64 {
        rest.iter().fold(self.term(first, context), |product, multiplicand| match multiplicand {
            Multiplicand::Times(term) => product.saturating_mul(self.term(term, context)),
            Multiplicand::Over(term) => {
                product.checked_div_euclid(self.term(term, context)).unwrap_or(0)
            }
        })
    }

    #[inline(always)]
    fn term(&self, term: &Term, context: &Context) -> i64 {
        match term {
            Term::Number(number) => number.0.into(),
            _ => self.read(term, context),
        }
    }

    #[inline(never)]
    fn read(&self, term: &Term, context: &Context) -> i64 {
        let (state, using) = (self.state, self.using);
        let slot = |role| self.resolve(role, context);
        match *term {
            Term::Number(number) => number.0.into(),
            Term::Brackets(ref sum) => self.sum(sum, context),
            Term::Hp(role) => self.exact_hp(slot(role)).into(),
            Term::MaxHp(role) => state.member(slot(role)).max_hp.into(),
            Term::Level(role) => state[slot(role)].body.level.into(),
            Term::Weight(role) => self.deeper().weight(slot(role)).into(),
            Term::Stage(role, stat) => state[slot(role)].volatile.stages.of(stat).into(),
            Term::Stat(role, stat) if stat.0 == Stat::Speed => {
                self.deeper().speed(slot(role)).into()
            }
            Term::Stat(role, stat) => {
                self.staged_stat(slot(role), self.place_of(slot(role), stat.0)).into()
            }
            Term::RaisedStages(role) => state[slot(role)]
                .volatile
                .stages
                .0
                .iter()
                .map(|&stage| i64::from(stage.max(0)))
                .sum(),
            Term::HitsTaken(role) => state.member(slot(role)).hits_taken.into(),
            Term::FaintedAllies(role) => state[slot(role).side()].faints.into(),
            Term::LastDamageTaken(role) => {
                state[slot(role)].history.this_turn.last_hit.map_or(0, |(_, damage)| damage.into())
            }
            Term::ItemPower => self.book().items[state.member(context.holder).item.index()]
                .power
                .map_or(0, i64::from),
            Term::DamageDealt => using.dealt.into(),
            Term::Priority => using.priority.into(),
            Term::Hits => i64::from(using.hits_made) + i64::from(using.hits_left),
            Term::HitNumber => i64::from(using.hits_made) + 1,
            Term::AllyBaseAttack => self.ally_base_attack().into(),
            Term::Amount => context.occasion.amount.into(),
            Term::CountOf(id) => {
                self.held(context.holder, id).map_or(0, |held| held.notes.count.into())
            }
            Term::Count => self.notes(context).count.into(),
            Term::LayersOf(id) => {
                self.held(context.holder, id).map_or(0, |held| held.layers.into())
            }
            Term::Layers => self.own_condition(context).map_or(0, |held| held.layers.into()),
            Term::TurnsLeft => self.own_condition(context).map_or(0, |held| held.turns.into()),
        }
    }

    /// A creature's HP, for a rule that reckons with the very number.
    #[inline]
    pub(super) fn exact_hp(&self, slot: Slot) -> u16 {
        if let Some(gauge) = self.matchup.gauge {
            gauge.read_exactly(slot);
        }
        self.state.hp(slot)
    }

    /// A portion of a creature's HP. Under the full rules it is at least 1.
    #[inline(always)]
    pub(crate) fn portion(&self, portion: &Portion, of: Slot, context: &Context) -> u32 {
        let amount = match portion {
            Portion::Part(part, rounding) => rounding.apply(*part, self.state.member(of).max_hp),
            Portion::Points(sum) => {
                self.detached().sum(sum, context).clamp(0, u16::MAX.into()) as u32
            }
        };
        amount.max(FULL.into())
    }

    fn weight(&self, slot: Slot) -> u32 {
        let weight = self.book().forms[self.state[slot].body.form.index()].weight;
        self.modified(Hook::Weight, Facing(slot), weight).max(1)
    }

    /// The user, and each other member of its team that has HP and no status, in the team's order.
    pub(crate) fn healthy_allies(&self) -> impl Iterator<Item = usize> {
        let user = self.using.user;
        let (side, own) = (&self.state[user.side()], self.state[user].member());
        side.in_order().filter(move |&index| {
            let member = &side.members[index];
            index == own || (member.hp > 0 && !member.status.is_some())
        })
    }

    fn ally_base_attack(&self) -> u32 {
        let user = self.using.user;
        let member = self.healthy_allies().nth(self.using.hits_made.into());
        let team = self.matchup.teams[user.side() as usize];
        let form = team[member.unwrap_or(self.state[user].member())].body.form;
        self.book().forms[form.index()].base_stats[Stat::Attack as usize]
    }
}
