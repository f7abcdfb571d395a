//! Everything that changes in a battle: flat, and free of strings.
//!
//! Unless a battle has [secrets](crate::secrets), nothing here is hidden but a pending action.
//! Whatever lasts a random time counts the turns that
//! have passed, and ends with the matching conditional odds; so there is no hidden counter.

mod active;
mod cached;
mod conditions;
mod derived;
mod gauge;
mod slot;
mod team;
mod using;

pub(crate) use active::{
    Active, Body, Fall, History, Leaving, Lock, MoveResult, ThisTurn, Volatile,
};
pub(crate) use cached::Cached;
pub(crate) use conditions::{Held, HeldList, Notes, Remembered};
pub(crate) use derived::{Derived, Ready, Summary};
pub(crate) use gauge::Gauge;
pub(crate) use slot::Slot;
pub(crate) use team::{Member, SideState};
pub(crate) use using::{Mark, Marks, Use};

use crate::action::{Action, Actions};
use crate::matchup::Matchup;
use crate::rulebook::{ConditionDigest, ConditionId, MoveId, Rulebook};
use crate::{Outcome, Rules, Scope, Side, Who};

/// After this many turns a battle is a draw.
pub(crate) const TURN_LIMIT: u16 = 1000;

/// PP that is never spent. A forecast gives it to the move that it repeats.
pub(crate) const ENDLESS_PP: u16 = u16::MAX;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub step: Step,
    /// The turns begun.
    pub turn: u16,
    pub agenda: Agenda,
    pub actives: [Active; Slot::COUNT],
    pub sides: [SideState; 2],
    /// The conditions of the whole field.
    pub field: HeldList<8>,
    /// The last move that anyone used.
    pub last_move: MoveId,
    /// The move in progress, at a step that stops within one.
    pub using: Use,
}

/// What happens next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// Waits for both sides' choices for a new turn.
    Choose,
    /// Waits to hear who comes in for each creature that is [leaving](Active::leaving).
    Switch,
    Over(Outcome),
    /// The leads enter the field.
    Open,
    Order,
    Act(Slot),
    /// The move in progress begins: nothing has stopped its user, or another move has called it.
    Begin,
    /// The move in progress makes its next hit.
    Hit,
    /// The agenda's extra move is attempted.
    Extra,
    /// Those who were chosen at [`Step::Switch`] come in.
    Swap,
    Residual,
    /// The move in progress has worked, and its user pays for it.
    Succeed,
    /// The move in progress had a target, and did not work.
    Fail(MoveResult),
    EndMove(MoveResult),
    /// What an action has left open is settled.
    Settle,
}

impl Step {
    /// Whether it only finishes the step before it, so that no position is worth keeping between the two.
    pub(crate) fn is_sequel(self) -> bool {
        matches!(self, Self::Succeed | Self::Fail(_) | Self::EndMove(_) | Self::Settle)
    }

    /// Whether nothing more happens without a choice.
    #[inline(always)]
    pub(crate) fn is_pause(self) -> bool {
        matches!(self, Self::Choose | Self::Switch | Self::Over(_))
    }
}

/// What the turn has still to do, besides each creature's action. It is blank between turns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Agenda {
    pub phase: Phase,
    /// A move to be attempted before the next action.
    pub extra: Option<Extra>,
    /// The times that rules have had a creature leave this turn, which is limited.
    pub departures: u8,
    /// The move before this one, if it worked.
    pub last_success: MoveId,
    /// Whoever has fainted most lately, while the end of the battle is still to be checked.
    pub fell_last: Option<Slot>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    #[default]
    Beginning,
    Switches,
    Moves,
    /// The end of the turn has been played, or the first turn has yet to begin.
    Ending,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Extra {
    pub user: Slot,
    pub id: MoveId,
    /// A copy costs no PP, and does not count as its user's last move.
    pub is_copy: bool,
}

impl State {
    /// The position before the leads enter. Each side leads with its first member that has HP.
    pub(crate) fn opening(matchup: &Matchup, sides: [SideState; 2]) -> Self {
        let lead = |slot: Slot| {
            let side = slot.side() as usize;
            let standing = sides[side].standing;
            let member = if standing == 0 { 0 } else { standing.trailing_zeros() as usize };
            Active::new(member, &matchup.teams[side][member])
        };
        let mut state = Self {
            step: Step::Open,
            turn: 0,
            agenda: Agenda { phase: Phase::Ending, ..Agenda::default() },
            actives: Slot::ALL.map(lead),
            sides,
            field: HeldList::default(),
            last_move: MoveId::NONE,
            using: Use::NONE,
        };
        state.refresh_all(matchup.book());
        state
    }

    /// As [`State::opening`], with everyone unhurt.
    pub(crate) fn fresh(matchup: &Matchup) -> Self {
        Self::opening(matchup, matchup.teams.map(SideState::fresh))
    }

    /// An opening in which nobody could ever move is a draw at once.
    pub(crate) fn drawn_if_idle(mut self, rules: Rules) -> Self {
        if self.is_drawn(rules) {
            self.step = Step::Over(Outcome::Draw);
        }
        self
    }

    /// What a side may do now: [`Action::NONE`] alone if it is not asked.
    #[inline(always)]
    pub(crate) fn actions(&self, side: Side) -> Actions {
        let slot = Slot::of(side);
        match (self.step, self[slot].leaving) {
            (Step::Choose, _) => self[slot].choices,
            (Step::Switch, Leaving::No) => Actions::only(Action::NONE),
            (Step::Switch, Leaving::Reviving) => Actions::of(0, self[side].fallen()),
            (Step::Switch, _) => Actions::of(0, self.bench(side)),
            _ => Actions::only(Action::NONE),
        }
    }

    #[inline(always)]
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if let Step::Over(outcome) = self.step { Some(outcome) } else { None }
    }

    #[inline(always)]
    pub(crate) fn who(&self, slot: Slot) -> Who {
        Who::new(slot.side(), self[slot].member())
    }

    /// The slot that a member is in, if it is on the field.
    pub(crate) fn slot_of(&self, who: Who) -> Option<Slot> {
        Slot::ALL.into_iter().find(|&slot| self.who(slot) == who)
    }

    #[inline(always)]
    pub(crate) fn member(&self, slot: Slot) -> &Member {
        &self[slot.side()].members[self[slot].member()]
    }

    #[inline(always)]
    pub(crate) fn member_mut(&mut self, slot: Slot) -> &mut Member {
        let member = self[slot].member();
        &mut self[slot.side()].members[member]
    }

    #[inline(always)]
    pub(crate) fn hp(&self, slot: Slot) -> u16 {
        self.member(slot).hp
    }

    #[inline(always)]
    pub(crate) fn status(&self, slot: Slot) -> ConditionId {
        self.member(slot).status
    }

    /// A bit for each member that could be sent out.
    #[inline(always)]
    pub(crate) fn bench(&self, side: Side) -> u8 {
        let on_field = Slot::on(side).fold(0, |bits, slot| bits | 1 << self[slot].member());
        self[side].standing & !on_field
    }

    /// The PP of the move that a creature has in this place now.
    #[inline(always)]
    pub(crate) fn pp(&self, slot: Slot, place: usize) -> u16 {
        self[slot].history.borrowed_pp(place).unwrap_or(self.member(slot).pp[place])
    }

    #[inline(always)]
    pub(crate) fn set_pp(&mut self, slot: Slot, place: usize, pp: u16) {
        if self[slot].history.borrowed_pp(place).is_some() {
            self[slot].history.borrow(place, pp);
        } else {
            self.member_mut(slot).set_pp(place, pp);
        }
    }

    /// Takes up to `cost` PP from the move that a creature has in this place now, and gives how much
    /// that was. Only the full rules let it borrow a move.
    #[inline(always)]
    pub(crate) fn spend_pp<const FULL: bool>(
        &mut self,
        slot: Slot,
        place: usize,
        cost: u16,
    ) -> u16 {
        let left = |pp: u16| if pp == ENDLESS_PP { pp } else { pp.saturating_sub(cost) };
        if FULL && let Some(pp) = self[slot].history.borrowed_pp(place) {
            std::hint::cold_path();
            self[slot].history.borrow(place, left(pp));
            return cost.min(pp);
        }
        let member = self.member_mut(slot);
        let pp = member.pp[place];
        member.pp[place] = left(pp);
        if left(pp) == 0 {
            member.set_pp(place, 0);
        }
        cost.min(pp)
    }

    /// The conditions of one scope that cover a slot. An invented status is among its creature's.
    #[inline(always)]
    pub(crate) fn held(&self, slot: Slot, scope: Scope) -> &[Held] {
        match scope {
            Scope::Creature | Scope::Status => &self[slot].conditions,
            Scope::Position => &self[slot].position,
            Scope::Side => &self[slot.side()].conditions,
            Scope::Field => &self.field,
        }
    }

    pub(crate) fn held_mut(&mut self, slot: Slot, scope: Scope) -> conditions::HeldMut<'_> {
        match scope {
            Scope::Creature | Scope::Status => self[slot].conditions.edit(),
            Scope::Position => self[slot].position.edit(),
            Scope::Side => self[slot.side()].conditions.edit(),
            Scope::Field => self.field.edit(),
        }
    }

    /// Every condition that covers a slot, from the creature's own to the field's.
    #[inline(always)]
    pub(crate) fn covering(&self, slot: Slot) -> impl Iterator<Item = &Held> {
        self.covering_by_scope(slot).into_iter().flatten()
    }

    #[inline(always)]
    pub(crate) fn covering_by_scope(&self, slot: Slot) -> [&[Held]; 4] {
        [&self[slot].conditions, &self[slot].position, &self[slot.side()].conditions, &self.field]
    }

    /// A creature's ailments, and the conditions that cover it.
    #[inline(always)]
    pub(crate) fn digest(&self, slot: Slot) -> ConditionDigest {
        let Active { volatile, derived, .. } = &self[slot];
        let ailing = derived.covering.with(self.status(slot), true);
        ailing
            .with(ConditionId::CONFUSION, volatile.confusion > 0)
            .with(ConditionId::FLINCH, volatile.flinched)
    }

    /// A condition, if it covers a slot.
    pub(crate) fn find_held(&self, book: &Rulebook, slot: Slot, id: ConditionId) -> Option<&Held> {
        let scope = book.conditions[id.index()].scope;
        self.held(slot, scope).iter().find(|held| held.id == id)
    }

    /// Whether the battle is a draw, if it stands so between turns.
    #[inline(always)]
    pub(crate) fn is_drawn(&self, rules: Rules) -> bool {
        self.turn >= TURN_LIMIT
            || (rules == Rules::Classic && !self.sides.iter().any(SideState::has_pp))
    }

    /// The state without what a side may not see.
    pub(crate) fn seen_by(&self, side: Side) -> Self {
        let mut seen = self.clone();
        if self.chooses_blind() == Some(side) {
            for slot in Slot::on(side.foe()) {
                seen[slot].action = Action::HIDDEN;
                seen[slot].history.wants_tera = false;
            }
        }
        seen
    }

    /// The side that must choose who comes in while the other's move is chosen but still unseen.
    pub(crate) fn chooses_blind(&self) -> Option<Side> {
        let waits_to_act =
            |slot: &Slot| self[*slot].leaving == Leaving::No && self[*slot].action != Action::NONE;
        let unseen = Slot::ALL.into_iter().find(waits_to_act)?;
        (self.step == Step::Switch).then(|| unseen.side().foe())
    }
}

impl std::ops::Index<Side> for State {
    type Output = SideState;

    #[inline(always)]
    fn index(&self, side: Side) -> &SideState {
        &self.sides[side as usize]
    }
}

impl std::ops::IndexMut<Side> for State {
    #[inline(always)]
    fn index_mut(&mut self, side: Side) -> &mut SideState {
        &mut self.sides[side as usize]
    }
}

impl std::ops::Index<Slot> for State {
    type Output = Active;

    #[inline(always)]
    fn index(&self, slot: Slot) -> &Active {
        &self.actives[slot.index()]
    }
}

impl std::ops::IndexMut<Slot> for State {
    #[inline(always)]
    fn index_mut(&mut self, slot: Slot) -> &mut Active {
        &mut self.actives[slot.index()]
    }
}
