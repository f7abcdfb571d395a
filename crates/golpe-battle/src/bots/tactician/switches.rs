//! What it gains to send out another creature.

use super::appraisal::material;
use super::weights::WEIGHTS;
use super::{Deliberation, Fighters};
use crate::Side;
use crate::action::Action;
use crate::bots::model::{Attack, Consequences, Fighter, bench_size, members};
use crate::rulebook::Hook;
use crate::scene::{Occasion, Scene, greater, lesser};
use crate::state::Leaving;

/// The HP that a revived creature has.
const REVIVED: f32 = 0.5;

impl<const FULL: bool> Deliberation<'_, '_, FULL> {
    /// Rates those who may come in after a faint or a move that switches out.
    pub(super) fn rate_replacements(&mut self, report: &mut impl FnMut(Action, f32)) {
        let Scene { matchup, state, .. } = self.scene;
        let foe = &state[self.user.opposite()];
        let is_foe_unknown =
            foe.leaving != Leaving::No || state[self.user].leaving == Leaving::Reviving;
        let foes = match state.bench(self.side().foe()) {
            bench if is_foe_unknown && bench != 0 => bench,
            _ => 1 << foe.member(),
        };
        let attacker = (foe.action != Action::NONE && !is_foe_unknown).then(|| {
            let places = self.places(state[self.user].member(), foe.member());
            let fighters = self.scouting.fighters(matchup, state, places);
            self.oriented(&fighters).foe
        });
        for action in state.actions(self.side()) {
            let Some(member) = action.incoming() else { continue };
            let gains = members(foes).map(|foe| self.entry_against(member, foe, attacker.as_ref()));
            report(action, gains.sum::<f32>() / foes.count_ones() as f32);
        }
    }

    /// What the creature on the field is worth once it has left.
    pub(super) fn benched(&self, own: &Fighter) -> f32 {
        if !self.scene.heeds(Hook::Leave, self.user) {
            return material(own);
        }
        let mut consequences = Consequences::default();
        consequences.add_hook(&self.scene, Hook::Leave, Occasion::of(self.user));
        let change = consequences.on(self.user);
        let mut rested = Fighter { hp: lesser(own.hp + change.hp, 1.0), ..*own };
        if change.is_cured {
            rested.cure();
        }
        material(&rested) + self.team_gains(change)
    }

    /// The worth of a turn in which it switches to a member.
    pub(super) fn rate_switch(&mut self, now: &Fighters, member: usize) -> f32 {
        WEIGHTS.switch + self.benched(&now.own) - material(&now.foe)
            + self.entry(member, Some(&now.foe))
    }

    /// What it adds to the material of both sides to have a member face the foe. With `attacker`,
    /// the foe first uses the attack that it has chosen for the creature that leaves.
    pub(super) fn entry(&mut self, member: usize, attacker: Option<&Fighter>) -> f32 {
        self.entry_against(member, self.scene.state[self.user.opposite()].member(), attacker)
    }

    fn entry_against(&mut self, member: usize, foe: usize, attacker: Option<&Fighter>) -> f32 {
        let Scene { matchup, state, .. } = self.scene;
        let (side, places) = (self.side(), self.places(member, foe));
        let toll = self.scouting.entry_toll(matchup, state, side, member);
        let pairing = self.scouting.pairing(matchup, state, places);
        let chosen =
            attacker.map(|foe| *pairing.attack(side.foe(), Action::at(foe.best.place.into())));
        let fighters = pairing.updated(state, places);
        let mut fighters = self.oriented(&fighters);
        if state[side].members[member].hp == 0 {
            fighters.own.hp = REVIVED;
        }
        let before = material(&fighters.own) - material(&fighters.foe);
        fighters.own.hp -= WEIGHTS.entry_toll * toll;
        let (Some(attacker), Some(chosen), true) = (attacker, chosen, fighters.own.hp > 0.0) else {
            return self.appraise(&fighters) - before;
        };
        let best = fighters.foe.best;
        let foreseen = WEIGHTS.foresight * fighters.foe.hit(&best, &fighters.own);
        let expected =
            (1.0 - WEIGHTS.foresight) * fighters.foe.hit(&chosen, &fighters.own) + foreseen;
        fighters.foe.best = Attack { damage: expected, rate: chosen.rate, ..Attack::NONE };
        fighters.foe.alertness = attacker.alertness;
        let after = self.foe_attacks(fighters, 1.0, |this, mut fighters| {
            fighters.foe.best = best;
            this.end_turn(fighters)
        });
        after - before
    }

    /// What entering would cost a member of a side's bench, on average.
    pub(super) fn mean_entry_toll(&mut self, side: Side) -> f32 {
        let Scene { matchup, state, .. } = self.scene;
        let tolls = members(state.bench(side))
            .map(|member| self.scouting.entry_toll(matchup, state, side, member));
        tolls.sum::<f32>() / greater(bench_size(state, side), 1.0)
    }

    /// A member of its own and one of the foe's, as A's and B's.
    pub(super) fn places(&self, own: usize, foe: usize) -> [usize; 2] {
        if self.side() == Side::A { [own, foe] } else { [foe, own] }
    }
}
