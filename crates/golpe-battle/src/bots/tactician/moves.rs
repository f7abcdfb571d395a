//! One turn in which the tactician uses a move.

use super::appraisal::material;
use super::weights::WEIGHTS;
use super::{Deliberation, Fighters};
use crate::action::Action;
use crate::bots::model::{Attack, Change, Consequences, Fighter, members};
use crate::effect::vocabulary::{MoveTrait, Trait};
use crate::rulebook::{ConditionId, Hook, MoveData, Origin, Recoil};
use crate::scene::{Occasion, greater, lesser};
use crate::state::{Slot, Use};
use crate::{Category, stats::Stages};

/// A mean hit of this much of its target's HP never knocks out, and one of this much always does.
const NEVER_FELLS: f32 = 0.9;
pub(super) const ALWAYS_FELLS: f32 = 1.1;

/// A move, and what it would do besides its damage.
struct Plan<'a> {
    data: &'a MoveData,
    priority: i8,
    /// A status move's chance to land.
    accuracy: f32,
    consequences: Consequences,
}

impl Plan<'_> {
    /// Whether a status move would do nothing that the model knows of.
    fn is_idle(&self) -> bool {
        let acts_by_trait =
            self.data.traits.has(MoveTrait::Protect) || self.data.traits.has(MoveTrait::SwitchOut);
        self.accuracy == 0.0 || (self.consequences.is_empty() && !acts_by_trait)
    }
}

impl Fighter {
    /// Its chance to faint from a hit of this mean.
    #[inline(always)]
    fn chance_to_fall(&self, hit: f32) -> f32 {
        if self.decoy > 0.0 {
            return 0.0;
        }
        lesser(greater((hit / self.hp - NEVER_FELLS) / (ALWAYS_FELLS - NEVER_FELLS), 0.0), 1.0)
    }

    /// Takes a hit that lands so often, given that it does not faint.
    #[inline(always)]
    fn survive(&mut self, hit: f32, chance: f32) {
        if self.decoy > 0.0 {
            self.decoy = greater(self.decoy - hit, 0.0);
        } else {
            self.hp -= chance * lesser(hit, NEVER_FELLS * self.hp);
        }
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        self.hp = if self.hp > 0.0 { lesser(self.hp + self.upkeep, 1.0) } else { 0.0 };
    }

    #[inline(always)]
    fn undergo(&mut self, change: &Change) {
        if self.hp <= 0.0 {
            return;
        }
        self.hp = lesser(self.hp + change.hp, 1.0);
        if change.stages != Stages::default() {
            self.stages = self.stages.changed(change.stages);
        }
        if change.is_cured {
            self.cure();
        }
    }
}

impl<'a, const FULL: bool> Deliberation<'_, 'a, FULL> {
    #[inline(always)]
    fn plan(&self, action: Action) -> Plan<'a> {
        let id = self.scene.chosen_move(self.user, action);
        let data = self.scene.matchup.move_data(self.user, id);
        if data.category != Category::Status {
            // The attack has been shaped and aimed once already, and its riders seldom read that.
            let using = Use::new(self.user, id, data);
            let consequences = Consequences::of_move(&self.scene.with(&using));
            return Plan { data, priority: data.priority, accuracy: 0.0, consequences };
        }
        self.scene.suppose(self.user, id, |scene| {
            let using = scene.using;
            let is_stopped =
                using.aims_at_foe() && (scene.is_immune_by_type() || scene.hits_decoy());
            let percent = match using.aims_at_foe() {
                _ if is_stopped || (FULL && scene.is_futile()) => 0,
                true => scene.accuracy().min(100),
                false => 100,
            };
            let consequences = Consequences::of_move(scene);
            Plan { data, priority: using.priority, accuracy: percent as f32 / 100.0, consequences }
        })
    }

    /// The worth of a turn in which it uses a move. `wasted` keeps that of a turn in which it does nothing.
    pub(super) fn rate_move(
        &mut self,
        now: &Fighters,
        action: Action,
        attack: &Attack,
        wasted: &mut Option<f32>,
    ) -> f32 {
        let plan = &self.plan(action);
        let is_attack = plan.data.category != Category::Status;
        if !is_attack && plan.is_idle() {
            return WEIGHTS.idle_move + self.wasted_turn(now, wasted);
        }
        let recharges = plan.data.traits.has(MoveTrait::Recharge);
        let accuracy = match is_attack {
            false => plan.accuracy,
            true if attack.damage == 0.0 => 0.0,
            true if recharges => attack.rate * f32::from(attack.turns),
            true => attack.rate,
        };
        let is_asleep = now.own.status == ConditionId::SLEEP;
        let readiness = match plan.data.traits.has(MoveTrait::UsableAsleep) && is_asleep {
            true => 1.0 - now.own.readiness(),
            false => now.own.readiness(),
        };
        let chance = accuracy * readiness;
        let mut worth = if is_attack { 0.0 } else { WEIGHTS.status_move };
        if chance > 0.0 {
            let priority = if is_attack { attack.priority } else { plan.priority };
            worth += chance * self.landed(*now, plan, attack, priority);
        }
        if chance < 1.0 {
            worth += (1.0 - chance) * self.wasted_turn(now, wasted);
        }
        worth
    }

    #[inline(never)]
    fn wasted_turn(&mut self, now: &Fighters, known: &mut Option<f32>) -> f32 {
        *known.get_or_insert_with(|| {
            self.foe_attacks(*now, 1.0, |this, fighters| this.end_turn(fighters))
        })
    }

    fn landed(&mut self, now: Fighters, plan: &Plan, attack: &Attack, priority: i8) -> f32 {
        if plan.data.traits.has(MoveTrait::Protect) {
            let running = self.scene.state[self.user].volatile.protects_running;
            let holds = 1.0 / 3_u32.pow(running.into()) as f32;
            let waiting = Fighters {
                own: Fighter { idle: greater(now.own.idle - 1.0, 0.0), ..now.own },
                ..now
            };
            let gain = self.end_turn(waiting) - self.appraise(&now);
            let open = self.foe_attacks(now, 1.0, |this, fighters| this.end_turn(fighters));
            let loafs = now.foe.alertness > now.foe.pace;
            let held = if gain > 0.0 || loafs { self.end_turn(waiting) } else { open };
            return WEIGHTS.protection + holds * held + (1.0 - holds) * open;
        }
        if now.own.initiative(priority, &now.foe, now.foe.best.priority) > 0.5 {
            self.use_move(now, plan, attack, true)
        } else {
            self.foe_attacks(now, 1.0, |this, hurt| this.use_move(hurt, plan, attack, false))
        }
    }

    /// The foe uses its best attack, this often if it can; `next` values what its target survives.
    #[inline(always)]
    pub(super) fn foe_attacks(
        &mut self,
        mut fighters: Fighters,
        chance: f32,
        next: impl FnOnce(&mut Self, Fighters) -> f32,
    ) -> f32 {
        let Fighters { own, foe } = &mut fighters;
        let hit = foe.hit(&foe.best, own);
        let lands = chance * foe.readiness() * lesser(foe.best.rate, WEIGHTS.aggression);
        let falls = lands * own.chance_to_fall(hit);
        foe.idle = greater(foe.idle - 1.0, 0.0);
        own.survive(hit, (lands - falls) / (1.0 - falls));
        let mut worth = (1.0 - falls) * next(self, fighters);
        if falls > 0.0 {
            fighters.own.hp = 0.0;
            worth += falls * self.appraise(&fighters);
        }
        worth
    }

    #[inline(always)]
    pub(super) fn end_turn(&self, mut fighters: Fighters) -> f32 {
        fighters.own.end_turn();
        fighters.foe.end_turn();
        self.appraise(&fighters)
    }

    /// The move lands, before the foe's or after it.
    fn use_move(
        &mut self,
        mut fighters: Fighters,
        plan: &Plan,
        attack: &Attack,
        is_first: bool,
    ) -> f32 {
        let Fighters { own, foe } = &mut fighters;
        let own_change = plan.consequences.on(self.user);
        let hit = match own_change.calls_move {
            true => WEIGHTS.called_move * own.hit(&own.best, foe),
            false => own.hit(attack, foe),
        };
        let fells = foe.chance_to_fall(hit);
        let dealt = lesser(hit, foe.hp);
        self.pay_for(own, plan.data, attack, dealt);
        let hp_before = own.hp;
        own.undergo(own_change);
        let mut worth = WEIGHTS.damage * dealt
            + WEIGHTS.own_hp * (own.hp - hp_before)
            + self.team_gains(own_change);
        worth += self.lay_and_clear(&plan.consequences);

        let leaves = own_change.leaves || plan.data.traits.has(MoveTrait::SwitchOut);
        if fells > 0.0 {
            let mut after = fighters;
            after.foe.hp = 0.0;
            worth += fells * self.end_turn(after);
        }
        if fells < 1.0 {
            fighters.foe.survive(hit, 1.0);
            worth += (1.0 - fells) * self.after_foe_stands(fighters, plan, leaves, is_first);
        }
        worth
    }

    /// What a move costs its user, or gives back, for taking so much of its target's HP.
    #[inline(always)]
    fn pay_for(&self, own: &mut Fighter, data: &MoveData, attack: &Attack, dealt: f32) {
        let state = self.scene.state;
        if data.drain > 0 || data.recoil.is_some() {
            let max_hp = |slot: Slot| f32::from(state.member(slot).max_hp);
            let dealt = dealt * max_hp(self.user.opposite()) / max_hp(self.user);
            let occasion = Occasion::of(self.user).caused_by(Origin::Recoil);
            let lost =
                match data.recoil.filter(|_| self.scene.refusal(Hook::Harm, occasion).is_none()) {
                    Some(Recoil::OfDamage(percent)) => dealt * f32::from(percent),
                    Some(Recoil::OfMaxHp(percent)) => percent.into(),
                    None => 0.0,
                };
            own.hp = lesser(own.hp + (dealt * f32::from(data.drain) - lost) / 100.0, 1.0);
        }
        if data.faints_user() {
            own.hp = 0.0;
        }
        own.idle =
            if data.traits.has(MoveTrait::Recharge) { 1.0 } else { greater(own.idle - 1.0, 0.0) };
        if self.scene.has_trait(self.user, Trait::ChoiceLock) {
            own.lock_into(attack);
        }
    }

    /// What a move does for its user's team, or for its user beyond this foe.
    #[inline(always)]
    pub(super) fn team_gains(&self, change: &Change) -> f32 {
        let (state, side) = (self.scene.state, self.side());
        let mut worth = WEIGHTS.revival * f32::from(change.revives_ally)
            + WEIGHTS.transformation * f32::from(change.transforms)
            + WEIGHTS.better_form * f32::from(change.improves_form);
        if change.cures_team {
            let is_ailing = |member: &usize| state[side].members[*member].status.is_some();
            worth +=
                WEIGHTS.cured_ally * members(state[side].standing).filter(is_ailing).count() as f32;
        }
        if change.swaps_items {
            worth += self.lock_burden(self.user, self.user.opposite())
                - self.lock_burden(self.user.opposite(), self.user);
        }
        worth
    }

    /// What it would cost a creature to be given another's item, if that locks it into one move.
    fn lock_burden(&self, giver: Slot, taker: Slot) -> f32 {
        let Self { scene, .. } = self;
        let item = scene.state.member(giver).item;
        let locks = scene.matchup.book().script(Origin::Item(item)).traits.has(Trait::ChoiceLock);
        if !locks || scene.is_bound(scene.state.member(taker).item, taker) {
            return 0.0;
        }
        let is_status = |id: &_| scene.matchup.move_data(taker, *id).category == Category::Status;
        WEIGHTS.locking_item * scene.state[taker].body.known().filter(is_status).count() as f32
    }

    /// The rest of a turn in which the move has left the foe standing.
    fn after_foe_stands(
        &mut self,
        mut fighters: Fighters,
        plan: &Plan,
        leaves: bool,
        is_first: bool,
    ) -> f32 {
        let foe_slot = self.user.opposite();
        let change = plan.consequences.on(foe_slot);
        let mut worth = 0.0;
        let mut foe_moves = f32::from(is_first);
        if self.scene.state[foe_slot].derived.traits.has(Trait::Decoy) && plan.accuracy == 0.0 {
            // The decoy takes whatever comes with the hit.
        } else {
            fighters.foe.undergo(change);
            worth +=
                WEIGHTS.item * f32::from(change.loses_item) + inflict(&mut fighters.foe, change);
            foe_moves *= 1.0 - change.flinch_chance;
        }
        let own_change = plan.consequences.on(self.user);
        worth += WEIGHTS.own_ailment * f32::from(own_change.ailment.is_some());
        worth -= inflict(&mut fighters.own, own_change);
        worth += self.start_and_end(&mut fighters, &plan.consequences, is_first);
        if change.is_forced_out {
            fighters.foe.stages = Stages::default();
            fighters.foe.decoy = 0.0;
            worth += WEIGHTS.forcing_out + self.mean_entry_toll(foe_slot.side());
        }
        if fighters.own.hp <= 0.0 || fighters.foe.hp <= 0.0 {
            return worth + self.appraise(&fighters);
        }
        if leaves && self.scene.state.bench(self.side()) != 0 {
            if own_change.passes_on {
                worth += WEIGHTS.passing_on * self.advantages(&fighters.own, self.side(), 1.0);
            }
            let attacker = is_first.then_some(&fighters.foe);
            let entry =
                self.likeliest_entrant(attacker).map_or(0.0, |member| self.entry(member, attacker));
            return worth + WEIGHTS.pivot + self.benched(&fighters.own) - material(&fighters.foe)
                + entry;
        }
        if !is_first {
            return worth + self.end_turn(fighters);
        }
        worth + self.foe_attacks(fighters, foe_moves, |this, fighters| this.end_turn(fighters))
    }
}

/// Gives a fighter a change's ailment if that is likely. If not, it gives the material that the
/// fighter can expect to lose by it.
#[inline(always)]
fn inflict(fighter: &mut Fighter, change: &Change) -> f32 {
    let Some((id, chance)) = change.ailment else { return 0.0 };
    let mut afflicted = *fighter;
    afflicted.afflict(id);
    if chance > 0.5 {
        *fighter = afflicted;
    }
    chance * (material(fighter) - material(&afflicted))
}
