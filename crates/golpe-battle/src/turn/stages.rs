//! The gateways of stages and stats.

use golpe_odds::Chance;
use smallvec::SmallVec;

use super::Turn;
use crate::effect::vocabulary::Trait;
use crate::event::Log;
use crate::rulebook::{Hook, Hooks, Origin};
use crate::scene::Occasion;
use crate::state::Slot;
use crate::stats::{MAX_STAGE, Stages};
use crate::{Event, Stat};

const MOST_CHANGE: i8 = 2 * MAX_STAGE;

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    /// Changes stages as far as rules and their limits allow, and says whether any moved.
    #[inline(never)]
    pub(super) fn change_stages(
        &mut self,
        slot: Slot,
        by: Stages,
        source: Slot,
        cause: Origin,
    ) -> bool {
        const HOOKS: Hooks =
            Hooks::of(&[Hook::StageChanges, Hook::Drop, Hook::Dropped, Hook::Staged]);
        if self.state.hp(slot) == 0 {
            return false;
        }
        if FULL && self.state[slot].derived.heeded.has_any(HOOKS) {
            return self
                .change_stages_by_rules(by, Occasion::between(slot, source).caused_by(cause));
        }
        self.shift_stages(slot, by)
    }

    #[inline(never)]
    fn change_stages_by_rules(&mut self, asked: Stages, mut occasion: Occasion) -> bool {
        let (slot, source) = (occasion.subject, occasion.other);
        if asked == Stages::default() {
            return false;
        }
        let changes = asked.0.map(|change| match change {
            0 => 0,
            _ => self.scene().modified_signed(Hook::StageChanges, occasion, change.into()),
        });
        let wanted = Stages(
            changes.map(|change| change.clamp((-MOST_CHANGE).into(), MOST_CHANGE.into()) as i8),
        );
        let before = self.state[slot].volatile.stages;
        let mut allowed = Stages::default();
        for &stat in Stat::STAGED {
            let change = before.changed(wanted).of(stat) - before.of(stat);
            let alone = Occasion { stages: Stages::only(stat, change), ..occasion };
            occasion.at_limit |= u8::from(change == 0 && wanted.of(stat) != 0) << stat as u8;
            if change > 0
                || (change < 0 && (source == slot || self.gate(Hook::Drop, alone).is_none()))
            {
                allowed.0[stat as usize] = change;
            }
        }
        let mut worked = false;
        for &stat in Stat::STAGED {
            let alone = Occasion { stages: Stages::only(stat, allowed.of(stat)), ..occasion };
            if allowed.of(stat) != 0 && self.shift_stages(slot, alone.stages) {
                worked = true;
                if allowed.of(stat) < 0 && source.is_foe_of(slot) {
                    self.fire(Hook::Dropped, alone);
                }
            }
        }
        self.fire(Hook::Staged, Occasion { stages: allowed, ..occasion });
        worked
    }

    #[inline(always)]
    fn shift_stages(&mut self, slot: Slot, by: Stages) -> bool {
        let mut worked = false;
        for (stat, change) in by.changes() {
            let before = self.state[slot].volatile.stages.of(stat);
            let stage = (before + change).clamp(-MAX_STAGE, MAX_STAGE);
            if FULL {
                let this_turn = &mut self.state[slot].history.this_turn;
                this_turn.stats_rose |= stage > before;
                this_turn.stats_fell |= stage < before;
            }
            worked |= self.set_stage(slot, stat, stage);
        }
        worked
    }

    #[inline(always)]
    fn set_stage(&mut self, slot: Slot, stat: Stat, stage: i8) -> bool {
        let before =
            std::mem::replace(&mut self.state[slot].volatile.stages.0[stat as usize], stage);
        if stage != before {
            self.note(slot, |who| Event::Staged { who, stat, change: stage - before, stage });
        }
        stage != before
    }

    /// Sets stages with no rule consulted, and says whether any moved.
    pub(super) fn set_stages(&mut self, slot: Slot, after: Stages) -> bool {
        let stats = Stat::STAGED.iter();
        stats.fold(false, |worked, &stat| self.set_stage(slot, stat, after.of(stat)) | worked)
    }

    pub(super) fn map_stages(&mut self, slot: Slot, change: impl Fn(i8) -> i8) -> bool {
        self.set_stages(slot, Stages(self.state[slot].volatile.stages.0.map(change)))
    }

    /// Makes each change to another of the first `stats` stats that have room for it, at random.
    pub(super) fn change_random_stats(
        &mut self,
        slot: Slot,
        stats: usize,
        changes: &[i32],
        cause: Origin,
    ) -> bool {
        let stages = self.state[slot].volatile.stages;
        let mut by = Stages::default();
        for &change in changes {
            let limit = MAX_STAGE * change.signum() as i8;
            let has_room = |stat: &&Stat| stages.of(**stat) != limit && by.of(**stat) == 0;
            let open: SmallVec<[_; 7]> = Stat::STAGED[..stats].iter().filter(has_room).collect();
            if let Some(&&stat) = open.get(self.luck.one_of(open.len() as u32) as usize) {
                by.0[stat as usize] = change as i8;
            }
        }
        self.change_stages(slot, by, slot, cause)
    }

    pub(super) fn copy_stages(&mut self, slot: Slot, from: Slot) -> bool {
        self.set_stages(slot, self.state[from].volatile.stages);
        self.end_conditions_with(slot, Trait::CopiedWithStages);
        let conditions = self.state[from].conditions;
        for held in conditions.iter() {
            if self.book().conditions[held.id.index()].script.traits.has(Trait::CopiedWithStages) {
                self.give(slot, held.id, slot, Origin::Nothing);
            }
        }
        true
    }

    pub(super) fn swap_stages(&mut self, first: Slot, second: Slot, stats: &[Stat]) -> bool {
        let [mut own, mut other] = [first, second].map(|slot| self.state[slot].volatile.stages);
        for &stat in stats {
            std::mem::swap(&mut own.0[stat as usize], &mut other.0[stat as usize]);
        }
        self.set_stages(first, own);
        self.set_stages(second, other);
        true
    }

    /// Replaces a stat of two creatures with what `mix` makes of both.
    pub(super) fn mix_stat(
        &mut self,
        stat: Stat,
        slots: [Slot; 2],
        mix: impl Fn([u16; 2]) -> [u16; 2],
    ) -> bool {
        let mixed = mix(slots.map(|slot| self.state[slot].body.stats[stat as usize]));
        for (slot, value) in slots.into_iter().zip(mixed) {
            self.state[slot].body.stats[stat as usize] = value;
            self.note(slot, |who| Event::StatChanged { who, stat, value: value.into() });
        }
        true
    }

    pub(super) fn note_gains(&mut self, slot: Slot, changes: Stages) -> bool {
        let gains = &mut self.state[slot].history.noted_gains;
        for (gain, change) in gains.0.iter_mut().zip(changes.0) {
            *gain = (*gain + change.max(0)).min(MOST_CHANGE);
        }
        changes.0.iter().any(|&change| change > 0)
    }
}
