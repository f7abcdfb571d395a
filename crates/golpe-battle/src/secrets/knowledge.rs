//! What one side has shown of itself. It is flat, so that keeping it allocates nothing.

use crate::event::Log;
use crate::matchup::Matchup;
use crate::rulebook::{AbilityId, ConditionId, ItemId, MoveId, Origin, SpeciesId, TypeId};
use crate::state::{Slot, State};
use crate::team::{MAX_MEMBERS, MAX_MOVES, most_moves};
use crate::{Event, Side};

/// A foe's HP is told in parts of this.
pub(crate) const FULL_HEALTH: u16 = 100;
/// So many prolonged conditions are remembered for a side. The oldest gives way to one more.
pub(crate) const MOST_PROLONGED: usize = 8;

/// Something that a creature does in plain sight.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Showing {
    Leaves,
    Enters,
    Disguises {
        like: u8,
    },
    Unmasks,
    SpendsPp {
        place: usize,
        amount: u16,
    },
    /// Its ability or its item acts.
    Acts(Origin),
    ChangesAbility,
    ChangesItem,
    /// It starts a condition, which its ability or item makes last so many more turns.
    Starts {
        id: ConditionId,
        extra_turns: i16,
    },
}

/// What a side's foe knows of it.
///
/// It is kept by *identity*: the member that a creature looks like. That is the creature itself,
/// unless it is in disguise.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Knowledge {
    /// The first `count` are the identities that have been seen, in the order that they were.
    pub order: [u8; MAX_MEMBERS],
    pub count: u8,
    pub seen: [Seen; MAX_MEMBERS],
    /// The ability that the active creature has been given in place of its own.
    pub given_ability: Option<AbilityId>,
    pub disguise: Option<Disguise>,
    /// The conditions that will last longer than they seem to, and by how many turns.
    pub prolonged: [(ConditionId, i16); MOST_PROLONGED],
    /// Whether the active creature has come in for the first time since the last pause, so that a
    /// disguise can still keep it unseen.
    pub is_newcomer: bool,
}

/// What has been seen of one identity.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Seen {
    /// In the order that they were first used.
    pub moves: [MoveId; MAX_MOVES],
    pub spent_pp: [u16; MAX_MOVES],
    pub ability: AbilityId,
    pub item: ItemId,
    /// How it looked when it was last seen, if a disguise has since parted that from the truth.
    pub last_look: Option<Health>,
}

/// How a creature is, as far as that shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Health {
    pub percent: u16,
    pub status: ConditionId,
    pub status_turns: u8,
    pub wakes_on: u8,
    /// Its Tera type, if it has used Tera.
    pub tera_type: TypeId,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Disguise {
    pub like: u8,
    /// What was known of that member before, and is again once the disguise falls.
    pub of_model: Seen,
    /// What will then be known of the wearer.
    pub of_wearer: Seen,
}

/// HP in percent, rounded up, and short of 100 unless it is full.
#[inline]
pub(crate) fn percent(hp: u32, max_hp: u32) -> u16 {
    let rounded = (hp * u32::from(FULL_HEALTH)).div_ceil(max_hp.max(1)) as u16;
    rounded.min(FULL_HEALTH - u16::from(hp < max_hp))
}

impl Health {
    #[inline]
    pub(crate) fn of(matchup: &Matchup, state: &State, side: Side, index: usize) -> Self {
        let member = &state[side].members[index];
        let tera_type = || matchup.teams[side as usize][index].body.tera_type;
        Self {
            percent: percent(member.hp.into(), member.max_hp.into()),
            status: member.status,
            status_turns: member.status_turns,
            wakes_on: member.wakes_on,
            tera_type: if member.is_terastallized { tera_type() } else { TypeId::NONE },
        }
    }
}

impl Seen {
    pub(crate) fn known_moves(&self) -> impl Iterator<Item = MoveId> + use<> {
        self.moves.into_iter().take_while(|id| id.is_some())
    }

    /// Two creatures under one identity can show more moves than one can know. The oldest then goes.
    fn spend_pp(&mut self, id: MoveId, amount: u16, most_moves: usize) {
        let is_its_place = |known: &MoveId| *known == id || !known.is_some();
        let place = self.moves[..most_moves].iter().position(is_its_place).unwrap_or_else(|| {
            self.moves[..most_moves].rotate_left(1);
            self.spent_pp[..most_moves].rotate_left(1);
            self.spent_pp[most_moves - 1] = 0;
            most_moves - 1
        });
        self.moves[place] = id;
        self.spent_pp[place] = self.spent_pp[place].saturating_add(amount);
    }
}

impl Knowledge {
    /// What each side's foe knows of it before the leads enter.
    pub(crate) fn of_leads(state: &State) -> [Self; 2] {
        Side::BOTH.map(|side| {
            let mut knowledge = Self::default();
            knowledge.enter(state[Slot::of(side)].member());
            knowledge
        })
    }

    pub(crate) fn identities(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.order[..self.count.into()].iter().map(|&identity| identity.into())
    }

    /// An identity's index in the team as the foe sees it.
    pub(crate) fn index_of(&self, identity: usize) -> Option<usize> {
        self.identities().position(|seen| seen == identity)
    }

    #[inline]
    pub(crate) fn active_identity(&self, state: &State, side: Side) -> usize {
        self.disguise.as_ref().map_or(state[Slot::of(side)].member(), |worn| worn.like.into())
    }

    #[inline]
    pub(crate) fn health(
        &self,
        matchup: &Matchup,
        state: &State,
        side: Side,
        identity: usize,
    ) -> Health {
        if identity == self.active_identity(state, side) {
            return Health::of(matchup, state, side, state[Slot::of(side)].member());
        }
        self.health_on_bench(matchup, state, side, identity)
    }

    #[inline]
    pub(crate) fn health_on_bench(
        &self,
        matchup: &Matchup,
        state: &State,
        side: Side,
        identity: usize,
    ) -> Health {
        self.seen[identity].last_look.unwrap_or_else(|| Health::of(matchup, state, side, identity))
    }

    /// The form that the active creature seems to have, and its types before Tera.
    #[inline]
    pub(crate) fn active_shape(
        &self,
        matchup: &Matchup,
        state: &State,
        side: Side,
    ) -> (SpeciesId, [TypeId; 3]) {
        let body = &state[Slot::of(side)].body;
        let Some(disguise) = &self.disguise else { return (body.form, body.types) };
        let types_of = |form: SpeciesId| {
            let [first, second] = matchup.book().forms[form.index()].types;
            [first, second, TypeId::NONE]
        };
        let form = state[side].members[usize::from(disguise.like)].form;
        let has_changed_types = body.types != types_of(body.form);
        (form, if has_changed_types { body.types } else { types_of(form) })
    }

    /// The turns that a condition which this side started seems to have left.
    #[inline]
    pub(crate) fn apparent_turns(&self, id: ConditionId, turns: u8) -> u8 {
        match self.prolonged.iter().find(|(prolonged, _)| *prolonged == id) {
            Some((_, extra)) if turns > 0 => {
                (i16::from(turns) - extra).clamp(1, u8::MAX.into()) as u8
            }
            _ => turns,
        }
    }

    /// Whoever is on the field at a pause has been seen.
    pub(crate) fn pause(&mut self) {
        self.is_newcomer = false;
    }

    pub(crate) fn take_in(
        &mut self,
        matchup: &Matchup,
        state: &State,
        slot: Slot,
        showing: Showing,
    ) {
        let (side, active) = (slot.side(), &state[slot]);
        let health = || Health::of(matchup, state, side, active.member());
        let identity = self.active_identity(state, side);
        match showing {
            Showing::Leaves if self.disguise.is_none() => self.seen[identity].last_look = None,
            Showing::Leaves => self.keep_disguise_unnoticed(health),
            Showing::Enters => self.enter(active.member()),
            Showing::Disguises { like } => self.put_on_disguise(active.member(), like, health()),
            Showing::Unmasks => self.unmask(active.member(), active.body.ability),
            Showing::SpendsPp { place, amount } if active.history.borrowed_pp(place).is_none() => {
                let most = most_moves(matchup.rules);
                self.learn(identity, |seen| seen.spend_pp(active.body.moves[place], amount, most));
            }
            // The ability of a creature in disguise is what disguises it.
            Showing::Acts(Origin::Ability(id))
                if self.disguise.is_none() && self.given_ability.is_none() =>
            {
                self.seen[identity].ability = id;
            }
            // An item that was eaten or thrown acts too, and is held no more.
            Showing::Acts(Origin::Item(id)) if id == state.member(slot).item => {
                self.learn(identity, |seen| seen.item = id);
            }
            Showing::ChangesItem => {
                self.learn(identity, |seen| seen.item = state.member(slot).item)
            }
            Showing::ChangesAbility => self.given_ability = Some(active.body.ability),
            Showing::Starts { id, extra_turns } => self.prolong(id, extra_turns),
            Showing::SpendsPp { .. } | Showing::Acts(_) => {}
        }
    }

    fn learn(&mut self, identity: usize, change: impl Fn(&mut Seen)) {
        change(&mut self.seen[identity]);
        if let Some(disguise) = &mut self.disguise {
            change(&mut disguise.of_wearer);
        }
    }

    fn enter(&mut self, member: usize) {
        self.given_ability = None;
        self.is_newcomer = self.meet(member);
    }

    /// Counts an identity as seen, and says whether it is for the first time.
    fn meet(&mut self, identity: usize) -> bool {
        let is_new = self.index_of(identity).is_none();
        if is_new {
            self.order[usize::from(self.count)] = identity as u8;
            self.count += 1;
        }
        is_new
    }

    fn put_on_disguise(&mut self, wearer: usize, like: u8, health: Health) {
        self.keep_disguise_unnoticed(|| health);
        if std::mem::take(&mut self.is_newcomer) {
            self.count -= 1;
        }
        self.seen[wearer].last_look.get_or_insert(health);
        let mut of_model = self.seen[usize::from(like)];
        if self.meet(like.into()) {
            of_model.last_look = Some(Health { percent: FULL_HEALTH, ..Health::default() });
        }
        self.disguise = Some(Disguise { like, of_model, of_wearer: self.seen[wearer] });
    }

    /// What the wearer of a disguise has shown stays with the member that it looked like.
    fn keep_disguise_unnoticed(&mut self, health: impl FnOnce() -> Health) {
        if let Some(disguise) = self.disguise.take() {
            self.seen[usize::from(disguise.like)].last_look = Some(health());
        }
    }

    fn unmask(&mut self, wearer: usize, ability: AbilityId) {
        if let Some(Disguise { like, of_model, of_wearer }) = self.disguise.take() {
            self.seen[usize::from(like)] = of_model;
            self.seen[wearer] = Seen { ability, ..of_wearer };
            self.meet(wearer);
        }
    }

    fn prolong(&mut self, id: ConditionId, extra_turns: i16) {
        let place = self.prolonged.iter().position(|(prolonged, _)| *prolonged == id);
        if let Some(place) = place {
            self.prolonged[place..].rotate_left(1);
            self.prolonged[MOST_PROLONGED - 1] = Default::default();
        }
        if extra_turns != 0 {
            self.prolonged.rotate_right(1);
            self.prolonged[0] = (id, extra_turns);
        }
    }
}

/// Keeps what both sides show, and no events.
impl Log for [Knowledge; 2] {
    const IS_KEPT: bool = false;
    const IS_WATCHED: bool = true;

    #[inline]
    fn note(&mut self, _: impl FnOnce() -> Event) {}

    #[inline]
    fn show(&mut self, matchup: &Matchup, state: &State, slot: Slot, showing: Showing) {
        self[slot.side() as usize].take_in(matchup, state, slot, showing);
    }
}
