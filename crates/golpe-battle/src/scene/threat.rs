//! What an attack can be expected to do, for those who must choose one quickly.

use super::{AsTarget, AsUser, Attention, Heeded, ROLLS, Scene};
use crate::action::Action;
use crate::effect::vocabulary::{MoveTrait, Trait};
use crate::rulebook::{Damage, Hits, Hook, Hooks, MoveId, Origin};
use crate::state::{Mark, Slot, Use};
use crate::{Category, Target};

/// What an attack can be expected to do, whatever HP its target has.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Threat {
    /// One hit at the highest roll, not critical.
    most: f32,
    /// How many times it hits; 0 stands for two to five.
    hits: u8,
    /// The share of the target's HP that it takes instead.
    share: f32,
    /// 0 for damage that is not rolled.
    crit_chance: f32,
    /// Its chance to land, over the turns that it takes.
    uses_per_turn: f32,
    turns: u8,
}

impl<'a, const FULL: bool> Scene<'_, 'a, FULL> {
    /// Asks about the scene in which a creature uses a move now, shaped and aimed.
    #[inline(always)]
    pub(crate) fn suppose<T>(
        &self,
        user: Slot,
        id: MoveId,
        ask: impl FnOnce(&Scene<'_, 'a, FULL>) -> T,
    ) -> T {
        let data = self.matchup.move_data(user, id);
        let mut using = Use::new(user, id, data);
        let mut attention = Attention::of(self.state, &using, data);
        let is_shaped = attention.user.has_any(Hooks::of(&[Hook::Priority, Hook::Shape]))
            || attention.target_traits.has(Trait::Decoy);
        if FULL && is_shaped {
            using = self.intend(user, id);
            attention.turn_to(self.state, &using, data);
        } else {
            using.effectiveness =
                Scene::<FULL>::of_turn(self.matchup, self.state, &using, data, &attention)
                    .effectiveness();
        }
        ask(&Scene::of_turn(self.matchup, self.state, &using, data, &attention))
    }

    /// The threat of a move that has been aimed.
    #[inline(always)]
    pub(crate) fn threat(&self) -> Threat {
        let (using, data) = (self.using, self.data);
        if !using.is_attack() || using.effectiveness.is_immune() || (FULL && self.is_futile()) {
            return Threat::default();
        }
        let hits = match data.hits {
            Hits::Exactly(hits) => hits,
            Hits::TwoToFive if using.traits.has(MoveTrait::MostHits) => 5,
            Hits::TwoToFive if using.traits.has(MoveTrait::LoadedHits) => 4,
            Hits::TwoToFive => 0,
            Hits::ForEachAlly => self.healthy_allies().count() as u8,
        };
        let (most, share) = match data.damage {
            Damage::Share(percent) => (0.0, f32::from(percent) / 100.0),
            _ if FULL => (self.typical_hit(hits), 0.0),
            _ => (self.damage(*ROLLS.end()) as f32, 0.0),
        };
        let (wins, out_of) = self.crit_odds();
        let skips_charge =
            data.charge.is_some() && self.refusal(Hook::SkipCharge, AsUser).is_some();
        let turns = data.turns() - u8::from(skips_charge);
        Threat {
            most,
            hits,
            share,
            // The least chance still marks the damage as rolled.
            crit_chance: if self.is_rolled() {
                (wins as f32 / out_of as f32).max(f32::MIN_POSITIVE)
            } else {
                0.0
            },
            uses_per_turn: self.accuracy().min(100) as f32 / (100.0 * f32::from(turns)),
            turns,
        }
    }

    /// The highest roll of one hit, where rules can make a move's hits differ.
    #[inline(always)]
    fn typical_hit(&self, hits: u8) -> f32 {
        if hits > 1 && self.data.script.own.has(Hook::BasePower) {
            return self.detached().later_hit(hits / 2, false);
        }
        let first = self.damage(*ROLLS.end()) as f32;
        if self.using.traits.has(MoveTrait::HitsTwice) && self.data.hits == Hits::ONCE {
            return first + self.detached().later_hit(1, true);
        }
        first
    }

    #[cold]
    fn later_hit(&self, hits_made: u8, is_doubled: bool) -> f32 {
        let mut using = Use { hits_made, ..*self.using };
        using.marks.set(Mark::Doubled, is_doubled);
        self.with(&using).damage(*ROLLS.end()) as f32
    }

    /// Whether a rule will surely keep the move, which has been aimed, from doing anything.
    #[inline(always)]
    pub(crate) fn is_futile(&self) -> bool {
        let (using, delay) = (self.using, self.data.strikes_later);
        let is_obstructed = match using.aim {
            Target::FoeSide => self.refusal(Hook::Reflect, AsTarget).is_some(),
            _ => using.aims_at_foe() && self.obstruction().is_some(),
        };
        is_obstructed
            || (delay.is_some() && self.held(using.target, delay).is_some())
            || (self.data.script.own.has(Hook::Fail) && self.detached().fails_if_chosen())
    }

    /// Whether the move's own cell would make it fail, in a turn for which the foe chooses to attack.
    #[cold]
    fn fails_if_chosen(self) -> bool {
        let (holder, foe) = (self.using.user, self.using.user.opposite());
        let is_attack = |&action: &Action| {
            self.matchup.move_data(foe, self.chosen_move(foe, action)).category != Category::Status
        };
        let mut state = self.state.clone();
        state[holder].history.attempts += 1;
        state[foe].action =
            state[foe].choices.plain_moves().find(is_attack).unwrap_or(Action::NONE);

        let scene = Scene::<FULL>::new(self.matchup, &state, self.using);
        let origin = Origin::Move(self.using.id);
        let applies = |rule| scene.applies(&Heeded { rule, holder, origin }, &scene.as_user());
        self.data.script.rules_at(Hook::Fail).any(|rule| rule.percent == 100 && applies(rule))
    }
}

impl Threat {
    /// The mean damage for each turn that the move takes, misses included, counting none past `cap`.
    ///
    /// It takes the rolls as spread evenly between their ends, and a critical hit as half as much
    /// again. That is within a few percent of the exact mean, at a thirtieth of the cost.
    #[inline(always)]
    pub(crate) fn per_turn(&self, hp: f32, cap: f32) -> f32 {
        let landed = |hits: f32| {
            let most = hits * self.most;
            if self.crit_chance > 0.0 {
                let (plain, critical) = (mean_roll(most, cap), mean_roll(1.5 * most, cap));
                plain + self.crit_chance * (critical - plain)
            } else {
                lesser(most + self.share * hp, cap)
            }
        };
        let mean = if self.hits > 0 {
            landed(self.hits.into())
        } else {
            let runs = Hits::TWO_TO_FIVE.chunk_by(|a, b| a == b);
            runs.map(|run| run.len() as f32 * landed(run[0].into())).sum::<f32>() / 20.0
        };
        mean * self.uses_per_turn
    }

    /// The mean damage of a use that lands, with no cap.
    #[inline(always)]
    pub(crate) fn per_use(&self, hp: f32) -> f32 {
        const MEAN_OF_TWO_TO_FIVE: f32 = 3.1;
        const MEAN_ROLL: f32 = (*ROLLS.start() + *ROLLS.end()) as f32 / 200.0;
        let hits = if self.hits > 0 { self.hits.into() } else { MEAN_OF_TWO_TO_FIVE };
        if self.crit_chance > 0.0 {
            hits * self.most * MEAN_ROLL * (1.0 + self.crit_chance / 2.0)
        } else {
            hits * self.most + self.share * hp
        }
    }

    pub(crate) fn uses_per_turn(&self) -> f32 {
        self.uses_per_turn
    }

    pub(crate) fn turns(&self) -> u8 {
        self.turns
    }

    /// The HP from which a target's own makes no difference.
    pub(crate) fn reach(&self) -> f32 {
        let hits = if self.hits > 0 { self.hits } else { 5 };
        if self.share > 0.0 { f32::INFINITY } else { 1.5 * self.most * f32::from(hits) }
    }
}

/// One instruction, which `f32::min` is not, for its care over NaN.
#[inline(always)]
pub(crate) fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// As [`lesser`], for `f32::max`.
#[inline(always)]
pub(crate) fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The mean of `min(damage, cap)` for damage spread evenly over the rolls of `most`.
#[inline(always)]
fn mean_roll(most: f32, cap: f32) -> f32 {
    let least = most * (*ROLLS.start() as f32 / 100.0);
    let over = most - lesser(cap, most);
    let spread = (least + most) / 2.0 - over * over / (2.0 * (most - least));
    std::hint::select_unpredictable(cap <= least, cap, spread)
}
