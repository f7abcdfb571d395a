//! The end of a turn.

use golpe_odds::Chance;

use super::Turn;
use crate::event::Log;
use crate::state::Step;
use crate::{Cause, Outcome, Side, Status};

const MOST_TOXIC_TURNS: u8 = 15;

/// Poison of either kind comes before any burn; 0 is for a status that takes no HP.
#[inline(always)]
fn urgency(status: Option<Status>) -> i64 {
    match status {
        Some(Status::Poison | Status::Toxic) => 2,
        Some(Status::Burn) => 1,
        _ => 0,
    }
}

impl<C: Chance, L: Log> Turn<'_, '_, C, L> {
    #[inline(always)]
    pub(super) fn residual(&mut self) -> Step {
        let urgencies = Side::BOTH.map(|side| urgency(self.state[side].active_status()));
        if urgencies[0] | urgencies[1] != 0
            && let Some(over) = self.suffer_statuses(urgencies)
        {
            return over;
        }
        for side in &mut self.state.sides {
            let volatile = &mut side.volatile;
            volatile.protects_running *= u8::from(volatile.protected);
            (volatile.flinched, volatile.protected) = (false, false);
        }
        if self.state.is_drawn(self.field.rules) {
            self.end(Outcome::Draw)
        } else if (self.state[Side::A].active_hp() == 0) | (self.state[Side::B].active_hp() == 0) {
            Step::Replace
        } else {
            Step::Choose
        }
    }

    fn suffer_statuses(&mut self, urgencies: [i64; 2]) -> Option<Step> {
        let ranks =
            Side::BOTH.map(|side| urgencies[side as usize] << 32 | i64::from(self.speed(side)));
        let first = self.first(ranks);
        [first, first.foe()].into_iter().find_map(|side| {
            self.suffer_status(side);
            self.settle(side)
        })
    }

    fn suffer_status(&mut self, side: Side) {
        let max_hp = self.creature(side).max_hp();
        let part = |parts: u32| (max_hp / parts).max(1);
        let own = &mut self.state[side];
        match own.active_status() {
            Some(Status::Burn) => self.hurt(side, part(16), Cause::Burn),
            Some(Status::Poison) => self.hurt(side, part(8), Cause::Poison),
            Some(Status::Toxic) => {
                let turns = (own.volatile.toxic_turns + 1).min(MOST_TOXIC_TURNS);
                own.volatile.toxic_turns = turns;
                self.hurt(side, part(16) * u32::from(turns), Cause::Poison);
            }
            _ => {}
        }
    }
}
