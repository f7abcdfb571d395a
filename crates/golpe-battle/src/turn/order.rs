//! Who acts when, and what happens between one action and the next.

use golpe_odds::Chance;

use super::Turn;
use crate::Side;
use crate::action::Action;
use crate::event::Log;
use crate::rulebook::{Hook, Origin};
use crate::state::{Fall, Leaving, Phase, Slot, Step, Use};

const A: Slot = Slot::of(Side::A);
const B: Slot = Slot::of(Side::B);

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    /// Finds who acts next. Switches come first, then Tera, and then moves.
    #[inline(always)]
    pub(super) fn order(&mut self) -> Step {
        if FULL && self.state.agenda.phase == Phase::Beginning {
            self.state.agenda.phase = Phase::Switches;
            if self.anyone_heeds(Hook::First) | self.anyone_heeds(Hook::Last) {
                Slot::ALL.into_iter().for_each(|slot| self.roll_haste(slot));
            }
        }
        let switches = [A, B].map(|slot| self.state[slot].action.incoming().is_some());
        if switches[0] | switches[1] {
            let first = if switches[0] & switches[1] {
                self.first(self.speeds())
            } else {
                std::hint::select_unpredictable(switches[0], A, B)
            };
            return Step::Act(first);
        }
        if FULL {
            if self.state.agenda.phase == Phase::Switches {
                self.state.agenda.phase = Phase::Moves;
                if self.may_prepare() && self.prepare_moves() {
                    return Step::Settle;
                }
            }
            if let Some(only) = self.only_actor() {
                return Step::Act(only);
            }
        }
        let ranks = [self.rank(A), self.rank(B)].map(i64::from);
        // Under the full rules speed is costly to work out, so it is left out where it cannot matter.
        let speeds = if FULL && ranks[0] != ranks[1] { [0; 2] } else { self.speeds() };
        Step::Act(self.first([(ranks[0] << 32) + speeds[0], (ranks[1] << 32) + speeds[1]]))
    }

    /// How early a chosen move comes, before speed counts.
    #[inline(always)]
    fn rank(&self, slot: Slot) -> i32 {
        let scene = self.scene();
        let priority = scene.priority(slot, scene.chosen_move(slot, self.state[slot].action));
        let haste = if FULL { self.state[slot].history.this_turn.haste } else { 0 };
        4 * i32::from(priority) + i32::from(haste)
    }

    #[inline(always)]
    fn speeds(&self) -> [i64; 2] {
        [self.scene().haste(A).into(), self.scene().haste(B).into()]
    }

    #[inline(never)]
    pub(super) fn faster(&mut self) -> Slot {
        self.first(self.speeds())
    }

    /// The slot of the higher figure. A tie goes to A under classic rules, and otherwise to a coin.
    #[inline(always)]
    fn first(&mut self, [a, b]: [i64; 2]) -> Slot {
        let is_tossed = a == b && !self.scene().is_classic();
        let a_leads = if is_tossed { self.luck.odds(1, 2) } else { a >= b };
        std::hint::select_unpredictable(a_leads, A, B)
    }

    /// The slots for which `wanted` holds, the faster first. Speed is asked only if it matters.
    pub(super) fn by_speed(
        &mut self,
        wanted: [bool; Slot::COUNT],
    ) -> impl Iterator<Item = Slot> + use<C, L, FULL> {
        let first = if wanted == [true; Slot::COUNT] { self.faster() } else { A };
        [first, first.opposite()].into_iter().filter(move |slot| wanted[slot.index()])
    }

    #[inline(always)]
    fn only_actor(&self) -> Option<Slot> {
        let [a_waits, b_waits] = [A, B].map(|slot| self.state[slot].action != Action::NONE);
        (a_waits != b_waits).then_some(std::hint::select_unpredictable(a_waits, A, B))
    }

    #[cold]
    fn roll_haste(&mut self, slot: Slot) {
        let heeded = self.state[slot].derived.heeded;
        if !(heeded.has(Hook::First) | heeded.has(Hook::Last))
            || !self.state[slot].has_yet_to_move()
        {
            return;
        }
        self.consider_chosen_move(slot);
        let is_first = self.gate(Hook::First, slot).is_some();
        let is_last = !is_first && self.gate(Hook::Last, slot).is_some();
        self.state[slot].history.this_turn.haste = i8::from(is_first) - i8::from(is_last);
        self.clear_using();
    }

    fn consider_chosen_move(&mut self, slot: Slot) {
        let id = self.scene().chosen_move(slot, self.state[slot].action);
        self.set_using(Use::new(slot, id, self.matchup.move_data(slot, id)));
    }

    #[inline(always)]
    fn may_prepare(&self) -> bool {
        self.state.actives.iter().fold(false, |any, active| {
            any | active.history.wants_tera
                | active.body.has_fussy_move
                | (active.action == Action::CONTINUE)
        })
    }

    /// Plays Tera, and what moves do at the start of a turn. It says whether there was any.
    #[inline(never)]
    fn prepare_moves(&mut self) -> bool {
        let wants_tera = Slot::ALL.map(|slot| self.state[slot].history.wants_tera);
        let starts_early = Slot::ALL.map(|slot| {
            let id = self.scene().chosen_move(slot, self.state[slot].action);
            self.matchup.move_data(slot, id).script.own.has(Hook::TurnStart)
        });
        if wants_tera == [false; Slot::COUNT] && starts_early == [false; Slot::COUNT] {
            return false;
        }
        for slot in self.by_speed(wants_tera) {
            self.terastallize(slot);
        }
        for slot in self.by_speed(starts_early) {
            self.consider_chosen_move(slot);
            self.run_row(Origin::Move(self.using.id), Hook::TurnStart, self.scene().as_user());
        }
        true
    }

    /// Settles what an action has left open, and says what comes next.
    #[inline(always)]
    pub(super) fn after_action(&mut self) -> Step {
        if FULL {
            if self.anyone_leaves() {
                self.force_switches();
            }
            self.clear_using();
        }
        if let Some(over) = self.settle() {
            return over;
        }
        if self.watch()
            && let Some(over) = self.settle()
        {
            return over;
        }
        self.next_step()
    }

    #[inline(always)]
    pub(super) fn next_step(&mut self) -> Step {
        let is_ending = self.state.agenda.phase == Phase::Ending;
        if FULL && self.state.agenda.extra.is_some() {
            return Step::Extra;
        }
        if is_ending && !self.anyone_leaves() {
            self.call_for_replacements();
        }
        if self.anyone_leaves() && self.asks_who_comes_in() {
            return Step::Switch;
        }
        if is_ending {
            return self.close_turn();
        }
        if (self.state[A].action == Action::NONE) & (self.state[B].action == Action::NONE) {
            return Step::Residual;
        }
        match self.only_actor() {
            Some(only) if !FULL || self.state.agenda.phase == Phase::Moves => Step::Act(only),
            _ => Step::Order,
        }
    }

    #[inline(always)]
    pub(super) fn call_for_replacements(&mut self) {
        for active in self.state.actives.iter_mut().filter(|active| active.fall == Fall::Fallen) {
            active.leaving = Leaving::Fainted;
        }
    }

    /// Lets those stay who have nobody to change with, and says whether anyone is still leaving.
    #[inline(never)]
    fn asks_who_comes_in(&mut self) -> bool {
        for slot in Slot::ALL {
            let stays = match self.state[slot].leaving {
                Leaving::Reviving => self.state[slot.side()].fallen() == 0,
                Leaving::Forced => true,
                _ => self.state.bench(slot.side()) == 0,
            };
            if stays {
                self.state[slot].leaving = Leaving::No;
            }
        }
        self.anyone_leaves()
    }

    #[inline(always)]
    fn anyone_leaves(&self) -> bool {
        self.state.actives.iter().fold(false, |any, active| any | (active.leaving != Leaving::No))
    }
}
