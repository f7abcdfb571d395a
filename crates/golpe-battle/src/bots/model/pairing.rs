//! Two creatures that face each other, measured by the rules.

use smallvec::SmallVec;

use super::fighter::{Attack, Fighter, Sixteenths};
use super::{Consequences, hp_share};
use crate::action::{Action, Actions};
use crate::effect::vocabulary::{self, MoveTrait, Portion, Role, Trait};
use crate::rulebook::{Body, ConditionId, Damage, Hits, Hook, MoveData, Origin};
use crate::scene::{AsTarget, Occasion, Scene, greater, lesser};
use crate::state::{Active, Lock, Slot, State, Step};
use crate::team::STANDARD_MOVES;
use crate::{Category, Side};

/// A hit that its target will survive counts as this much of its HP, which no roll makes all of it.
const SURVIVED: f32 = 0.85;
/// What a move that heals by some formula is taken to give, and the most that any is counted for.
const USUAL_RECOVERY: f32 = 0.5;

#[derive(Debug, Clone)]
pub(in crate::bots) struct Pairing {
    /// Each side's fighter.
    pub fighters: [Fighter; 2],
    /// Each side's moves, by their places. One that cannot hurt is [`Attack::NONE`].
    pub attacks: [SmallVec<[Attack; STANDARD_MOVES]>; 2],
}

/// A creature's attacks as they were measured before, and a bit for each that still holds.
#[derive(Clone, Copy)]
pub(super) struct Known<'a> {
    pub attacks: &'a [Attack],
    pub holding: u16,
    pub recovery: f32,
}

impl Known<'_> {
    pub(super) const NOTHING: Self = Self { attacks: &[], holding: 0, recovery: 0.0 };
}

impl Pairing {
    /// The two creatures on the field, with every rule that is in play.
    pub(in crate::bots) fn of<const FULL: bool>(scene: &Scene<FULL>) -> Self {
        let mut pairing = Self::unarmed(scene);
        for slot in Slot::ALL {
            pairing.arm(scene, slot, Known::NOTHING);
        }
        pairing
    }

    /// The two creatures on the field, with no moves yet.
    #[inline(always)]
    pub(in crate::bots) fn unarmed<const FULL: bool>(scene: &Scene<FULL>) -> Self {
        let fighters = [fighter(scene, Slot::of(Side::A)), fighter(scene, Slot::of(Side::B))];
        Self { fighters, attacks: Default::default() }
    }

    /// Measures those of a creature's moves that are not known.
    #[inline(never)]
    pub(super) fn arm<const FULL: bool>(&mut self, scene: &Scene<FULL>, user: Slot, known: Known) {
        let side = user.side() as usize;
        let mut usable = scene.state[user].choices.plain_moves();
        if scene.state.step != Step::Choose || usable.contains(Action::PASS) {
            usable = Actions::of(scene.state.member(user).usable, 0);
        }
        let all = (1 << known.attacks.len()) - 1;
        if all != 0 && usable == Actions::of(all, 0) {
            self.attacks[side] = SmallVec::from_slice(known.attacks);
            self.fighters[side].recovery = known.recovery;
            for action in Actions::of(all & !known.holding, 0) {
                self.attacks[side][action.index()] = self.measure_move(scene, user, action.index());
            }
        } else {
            self.arm_one_by_one(scene, user, usable, known);
        }
        let [a, b] = &mut self.fighters;
        let (fighter, target) = if side == 0 { (a, b) } else { (b, a) };
        fighter.choose_attacks(self.attacks[side].iter(), target);
    }

    #[inline(never)]
    fn arm_one_by_one<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
        user: Slot,
        usable: Actions,
        known: Known,
    ) {
        let side = user.side() as usize;
        for (place, id) in scene.state[user].body.known().enumerate() {
            let data = scene.matchup.move_data(user, id);
            let mut attack = Attack::NONE;
            match (usable.contains(Action::at(place)), data.category) {
                (false, _) => {}
                (true, Category::Status) => {
                    let fighter = &mut self.fighters[side];
                    fighter.recovery = greater(fighter.recovery, recovery(data));
                }
                (true, _) if known.holding >> place & 1 != 0 => attack = known.attacks[place],
                (true, _) => attack = self.measure_move(scene, user, place),
            }
            self.attacks[side].push(attack);
        }
    }

    #[inline(never)]
    fn measure_move<const FULL: bool>(
        &self,
        scene: &Scene<FULL>,
        user: Slot,
        place: usize,
    ) -> Attack {
        let id = scene.state[user].body.moves[place];
        scene.suppose(
            user,
            id,
            #[inline(always)]
            |scene| self.measure(scene, place),
        )
    }

    #[inline(always)]
    fn measure<const FULL: bool>(&self, scene: &Scene<FULL>, place: usize) -> Attack {
        let (using, threat) = (scene.using, scene.threat());
        let target = scene.state.member(using.target);
        let mut damage = threat.per_use(target.hp.into()) / f32::from(target.max_hp);
        if damage == 0.0 {
            return Attack::NONE;
        }
        let survived = SURVIVED * hp_share(target);
        if FULL && damage > survived && scene.data.hits == Hits::ONCE && is_survived(scene) {
            damage = survived;
        }
        let mut attack = Attack {
            rate: greater(threat.uses_per_turn(), f32::EPSILON),
            turns: threat.turns(),
            priority: using.priority,
            ..Attack::NONE
        };
        if scene.is_rolled() {
            let (whose, stat) = scene.attack_stat();
            if whose == using.user && !scene.target_has(Trait::Unaware) {
                attack.attack_stat = stat;
            }
            if !using.traits.has(MoveTrait::IgnoresStages) && !scene.user_has(Trait::Unaware) {
                attack.defense_stat = scene.defense_stat();
            }
            attack.is_halved_by_burn =
                using.category == Category::Physical && !using.traits.has(MoveTrait::IgnoresBurn);
        }
        let user = &self.fighters[using.user.side() as usize];
        attack.place = place as u8;
        attack.damage = damage / user.leverage(&attack, scene.state[using.target].volatile.stages);
        // A move that cannot be used again and again is no measure of a race.
        attack.is_repeatable =
            !scene.data.faints_user() && !matches!(scene.data.damage, Damage::Share(_));
        attack
    }

    /// The fighters of a pairing that was measured unhurt, as the members in these places now are.
    #[inline(always)]
    pub(in crate::bots) fn updated(&self, state: &State, places: [usize; 2]) -> [Fighter; 2] {
        let mut fighters = self.fighters;
        for side in Side::BOTH {
            let (index, active) = (side as usize, &state[Slot::of(side)]);
            let member = &state[side].members[places[index]];
            if active.member() != places[index] {
                fighters[index].take_up(member, 0);
                continue;
            }
            fighters[index].take_up(member, active.volatile.toxic_turns);
            fighters[index].take_place(active);
            if active.derived.traits.has(Trait::ChoiceLock)
                && let Some(place) = active.body.place_of(active.history.choice)
            {
                fighters[index].lock_into(self.attack(side, Action::at(place)));
            }
        }
        fighters
    }

    /// This pairing, with its attacks changed in proportion as those of another have, by something
    /// that a side does after its foe has chosen.
    pub(in crate::bots) fn changed_like(&self, before: &Self, after: &Self, by: Side) -> Self {
        let changed = |side: Side, attack: &Attack, place: usize| {
            let [before, after] =
                [before, after].map(|pairing| pairing.attack(side, Action::at(place)));
            match before.damage > 0.0 {
                true => Attack { damage: attack.damage * after.damage / before.damage, ..*attack },
                false => *after,
            }
        };
        let mut pairing = self.clone();
        for (place, attack) in pairing.attacks[by as usize].iter_mut().enumerate() {
            *attack = changed(by, attack, place);
        }
        let mut foe = self.fighters[by.foe() as usize];
        let [own_attacks, foe_attacks] = [by, by.foe()].map(|side| &pairing.attacks[side as usize]);
        pairing.fighters[by as usize].choose_attacks(own_attacks.iter(), &foe);
        // The foe's first hit is the one that it had chosen, and its later ones the new best.
        let first = changed(by.foe(), &foe.best, foe.best.place.into()).damage;
        let adapted = foe_attacks.iter().enumerate().filter(|(_, attack)| attack.damage > 0.0);
        let adapted: SmallVec<[_; STANDARD_MOVES]> =
            adapted.map(|(place, attack)| changed(by.foe(), attack, place)).collect();
        foe.choose_attacks(adapted.iter(), &self.fighters[by as usize]);
        foe.best.damage = foe.best.damage.midpoint(first);
        pairing.fighters[by.foe() as usize] = foe;
        pairing
    }

    #[inline(always)]
    pub(in crate::bots) fn attack(&self, side: Side, action: Action) -> &Attack {
        self.attacks[side as usize].get(action.index()).unwrap_or(&Attack::NONE)
    }
}

impl Fighter {
    fn choose_attacks<'a>(&mut self, attacks: impl Iterator<Item = &'a Attack>, target: &Self) {
        let mut best = (&Attack::NONE, 0.0, 0.0);
        let mut quickest = 0.0;
        for attack in attacks.filter(|attack| attack.is_repeatable) {
            let hit = self.hit(attack, target);
            let per_turn = lesser(hit, 1.25 * target.hp) * attack.rate;
            if per_turn > best.1 {
                best = (attack, per_turn, hit);
            }
            if attack.priority > 0 {
                quickest = greater(quickest, hit);
            }
        }
        let (attack, _, hit) = best;
        self.best = *attack;
        self.quick = if quickest > 0.0 { quickest / hit } else { 0.0 };
    }

    pub(in crate::bots) fn lock_into(&mut self, attack: &Attack) {
        self.best = *attack;
        self.quick = 0.0;
        self.recovery = 0.0;
    }

    /// Gives it what a creature has only while it is on the field.
    #[inline(always)]
    fn take_place(&mut self, active: &Active) {
        self.stages = active.volatile.stages;
        if active.volatile.confusion > 0 {
            self.afflict(ConditionId::CONFUSION);
        }
        if active.volatile.lock == Some(Lock::Recharge) {
            self.idle += 1.0;
        }
    }
}

/// A creature's fighter, but for its moves.
fn fighter<const FULL: bool>(scene: &Scene<FULL>, slot: Slot) -> Fighter {
    let (active, member) = (&scene.state[slot], scene.state.member(slot));
    let decoy = scene.condition_with(slot, Trait::Decoy).map_or(0, |held| held.notes.count);
    let mut fighter = Fighter {
        hp: 1.0,
        decoy: f32::from(decoy) / f32::from(member.max_hp),
        stages: active.volatile.stages,
        status: ConditionId::NONE,
        speed: 0.0,
        best: Attack::NONE,
        quick: 0.0,
        upkeep: Consequences::upkeep(scene, slot),
        poison_upkeep: status_upkeep(scene, slot, ConditionId::POISON, 8.0),
        burn_upkeep: status_upkeep(scene, slot, ConditionId::BURN, 16.0),
        recovery: 0.0,
        idle: 0.0,
        pace: 1.0,
        alertness: 1.0,
    };
    fighter.take_up(member, active.volatile.toxic_turns);
    fighter.take_place(active);
    fighter.speed = scene.haste(slot) as f32 / fighter.speed_factor();
    if scene.heeds(Hook::BeforeMove, slot) {
        slacken(&mut fighter, scene, slot);
    }
    fighter
}

/// What a status that takes one of so many parts of a creature's HP does to it each turn.
#[inline(always)]
fn status_upkeep<const FULL: bool>(
    scene: &Scene<FULL>,
    slot: Slot,
    status: ConditionId,
    parts: f32,
) -> Sixteenths {
    if !scene.heeds(Hook::Harm, slot) {
        return Sixteenths::of(-1.0 / parts);
    }
    let occasion = Occasion::of(slot).caused_by(Origin::Condition(status));
    let Some(heeded) = scene.refusal(Hook::Harm, occasion) else {
        return Sixteenths::of(-1.0 / parts);
    };
    let mut instead = Consequences::default();
    instead.add_rule(scene, &heeded, occasion);
    Sixteenths::of(instead.on(slot).hp)
}

/// Allows for the rules that can make a creature lose its move.
#[cold]
fn slacken<const FULL: bool>(fighter: &mut Fighter, scene: &Scene<FULL>, slot: Slot) {
    let occasion = Occasion::of(slot);
    scene.each_rule(Hook::BeforeMove, &occasion, |heeded| {
        let forbids_some_moves = scene.matchup.book().script(heeded.origin).own.has(Hook::Choose);
        if !matches!(heeded.rule.body, Body::Refuse) || forbids_some_moves {
            return;
        }
        let chance = f32::from(heeded.rule.percent) / 100.0;
        if scene.applies(&heeded, &occasion) {
            fighter.alertness *= 1.0 - chance;
        }
        // A rule with a guard is taken to apply every other turn.
        let share = if heeded.rule.guard.is_some() { chance / 2.0 } else { chance };
        fighter.pace *= greater(1.0 - share, f32::EPSILON);
    });
}

#[inline(always)]
fn is_survived<const FULL: bool>(scene: &Scene<FULL>) -> bool {
    scene.using.traits.has(MoveTrait::Spares)
        || scene.refusal(Hook::Survive, AsTarget).is_some()
        || scene.refusal(Hook::Absorb, AsTarget).is_some()
}

/// The HP that a status move heals its user by.
fn recovery(data: &MoveData) -> f32 {
    let healed = |action: &vocabulary::Action| match action {
        vocabulary::Action::Heal(Role::Target | Role::Foe, _) => None,
        vocabulary::Action::Heal(_, Portion::Part(part, _)) => {
            Some(part.numerator as f32 / part.denominator as f32)
        }
        vocabulary::Action::Heal(..) => Some(USUAL_RECOVERY),
        _ => None,
    };
    data.actions().find_map(healed).map_or(0.0, |share| lesser(share, USUAL_RECOVERY))
}
