//! The few choices that are worth rating. Rating them all takes twice as long, and plays little better.

use super::moves::ALWAYS_FELLS;
use super::{Deliberation, Fighters};
use crate::Category;
use crate::action::{Action, Actions};
use crate::bots::model::{Fighter, Pairing, hp_share, members};
use crate::effect::vocabulary::{MoveTrait, Step, Steps};
use crate::rulebook::{Hook, MoveData, Rider};
use crate::scene::{Scene, greater, lesser};

/// An effect that is rarer than this is no reason to use a weaker attack.
const LIKELY_PERCENT: u32 = 30;
/// No creature that comes in is counted on to last longer than this many hits.
const MOST_HITS: f32 = 5.0;

impl<const FULL: bool> Deliberation<'_, '_, FULL> {
    /// An attack that surely knocks the foe out before that can attack, and costs nothing. The foe's
    /// attacks need not have been measured.
    #[inline(always)]
    pub(super) fn sure_knockout(&self, pairing: &Pairing) -> Option<Action> {
        let Scene { matchup, state, .. } = self.scene;
        let [own, foe] =
            [self.side(), self.side().foe()].map(|side| &pairing.fighters[side as usize]);
        if foe.decoy > 0.0 || own.readiness() < 1.0 {
            return None;
        }
        let foe_slot = self.user.opposite();
        let foe_priority = || {
            let moves = state[foe_slot].body.known().map(|id| matchup.move_data(foe_slot, id));
            let attacks = moves.filter(|data| data.category != Category::Status);
            attacks.map(|data| data.priority).max().unwrap_or(0)
        };
        state.actions(self.side()).plain_moves().find(|&action| {
            let attack = pairing.attack(self.side(), action);
            own.hit(attack, foe) >= ALWAYS_FELLS * foe.hp
                && attack.rate >= 1.0
                && !has_cost(self.data_of(action))
                && own.initiative(attack.priority, foe, foe_priority()) == 1.0
        })
    }

    /// Its moves, without the plain attacks that another outdoes at no cost, or those that it will not
    /// live to use.
    #[inline(always)]
    pub(super) fn shortlist(&self, pairing: &Pairing, Fighters { own, foe }: &Fighters) -> Actions {
        let moves = self.scene.state.actions(self.side()).plain_moves();
        let attack = |action| pairing.attack(self.side(), action);
        let harm = |action| {
            lesser(own.hit(attack(action), foe), ALWAYS_FELLS * foe.hp) * attack(action).rate
        };

        let mut standard = Action::NONE;
        let mut most = 0.0;
        for action in moves {
            let harm = harm(action);
            if harm > most && !has_cost(self.data_of(action)) {
                standard = action;
                most = harm;
            }
        }
        if most == 0.0 {
            return moves;
        }
        let is_doomed = own.decoy == 0.0
            && foe.hit(&foe.best, own) >= ALWAYS_FELLS * own.hp
            && foe.best.rate * foe.readiness() >= 1.0
            && own.initiative(0, foe, foe.best.priority) == 0.0;
        if is_doomed {
            let is_quick = |action| {
                self.scene.priority(self.user, self.scene.chosen_move(self.user, action)) > 0
            };
            return moves.filter(|&action| action == standard || is_quick(action)).collect();
        }
        let is_contender = |&action: &Action| {
            action == standard
                || attack(action).priority > 0
                || has_extras(self.data_of(action))
                || harm(action) > most
        };
        moves.filter(is_contender).collect()
    }

    #[inline(always)]
    fn data_of(&self, action: Action) -> &MoveData {
        self.scene.matchup.move_data(self.user, self.scene.chosen_move(self.user, action))
    }

    /// The member of its bench that would take the most of the foe's HP before it fell. With
    /// `attacker`, it first takes the attack that the foe has chosen for the creature that leaves.
    pub(super) fn likeliest_entrant(&mut self, attacker: Option<&Fighter>) -> Option<usize> {
        let Scene { matchup, state, .. } = self.scene;
        let side = self.side();
        let foe_member = state[self.user.opposite()].member();
        let mut likeliest = None;
        let mut best_promise = f32::NEG_INFINITY;
        for member in members(state.bench(side)) {
            let places = self.places(member, foe_member);
            let pairing = self.scouting.pairing(matchup, state, places);
            let [own, foe] = [side, side.foe()].map(|side| &pairing.fighters[side as usize]);
            let chosen =
                attacker.map(|foe| pairing.attack(side.foe(), Action::at(foe.best.place.into())));
            let hp =
                hp_share(&state[side].members[member]) - chosen.map_or(0.0, |attack| attack.damage);
            let wear = greater(foe.best.damage - own.recovery / 4.0, 1.0 / MOST_HITS);
            let hits = hp / wear + if own.speed > foe.speed { 0.5 } else { -0.5 };
            let promise = if hp > 0.0 { hits * lesser(own.best.damage, 1.0) } else { hp - 1.0 };
            if promise > best_promise {
                likeliest = Some(member);
                best_promise = promise;
            }
        }
        likeliest
    }
}

/// Whether an attack hurts or weakens its user, or takes it off the field.
#[inline(always)]
fn has_cost(data: &MoveData) -> bool {
    data.recoil.is_some()
        | data.afterwards.is_some()
        | data.faints_user()
        | data.traits.has(MoveTrait::SwitchOut)
}

/// Whether a move can be counted on for anything but damage.
#[inline(always)]
pub(crate) fn has_extras(data: &MoveData) -> bool {
    data.category == Category::Status
        || data.drain > 0
        || data.charge.is_some()
        || data.traits.has(MoveTrait::SwitchOut)
        || data.script.own.has(Hook::AfterHit)
        || data.script.own.has(Hook::BeforeHit)
        || data.afterwards.is_some_and(|by| by.0.iter().any(|&stage| stage > 0))
        || data.riders.iter().any(is_likely)
}

#[inline(always)]
fn is_likely(rider: &Rider) -> bool {
    let Steps::Of(Step::Of(_, odds, _), _) = &rider.steps;
    odds.percent() >= LIKELY_PERCENT
}
