//! Events as one side sees them.

use super::knowledge::{FULL_HEALTH, Knowledge, percent};
use crate::state::{Slot, State};
use crate::team::MAX_MEMBERS;
use crate::{Creature, Event, Reckoning, RowKind, Side, Who};

/// Retells what happens between two pauses to the foe of `side`.
pub(super) struct Retelling {
    side: Side,
    /// The member on the field, and the one that it looks like.
    active: usize,
    identity: usize,
    max_hp: [u32; MAX_MEMBERS],
    /// Whether the leads have yet to enter.
    is_opening: bool,
}

impl Retelling {
    /// Begins from the position before the events.
    pub(super) fn new(state: &State, side: Side, knowledge: &Knowledge) -> Self {
        Self {
            side,
            active: state[Slot::of(side)].member(),
            identity: knowledge.active_identity(state, side),
            max_hp: state[side].members.map(|member| member.max_hp.into()),
            is_opening: knowledge.is_newcomer,
        }
    }

    /// `knowledge` is what is known of the side after the events.
    pub(super) fn retell(
        mut self,
        events: &[Event],
        team: &[Creature],
        knowledge: &Knowledge,
    ) -> Vec<Event> {
        if self.is_opening {
            self.identity = self.disguise_on_entry(events).unwrap_or(self.active);
        }
        let mut told = Vec::new();
        for (index, event) in events.iter().enumerate() {
            let mut event = Some(without_sums(event.clone()));
            if let Some(about_side) =
                event.take_if(|event| event.who().is_some_and(|who| who.side == self.side))
            {
                event = self.veil(about_side, &events[index + 1..], team);
            }
            told.extend(event.and_then(|event| self.renumber(event, knowledge)));
        }
        told
    }

    /// The member that a creature which has just come in makes itself look like, before anyone moves.
    fn disguise_on_entry(&self, later: &[Event]) -> Option<usize> {
        let is_entering = |event: &&Event| match event {
            Event::Switched { who } => who.side != self.side,
            Event::Turn { .. } | Event::Used { .. } | Event::Performed { .. } => false,
            _ => true,
        };
        later.iter().take_while(is_entering).find_map(|event| match event {
            Event::Disguised { like, .. } if like.side == self.side => Some(like.member),
            _ => None,
        })
    }

    /// An event about one of the side's creatures, without what does not show.
    fn veil(&mut self, mut event: Event, later: &[Event], team: &[Creature]) -> Option<Event> {
        let max_hp = event.who().map_or(1, |who| self.max_hp[who.member]);
        let share = |hp: u32| u32::from(percent(hp, max_hp));
        match &mut event {
            Event::Switched { who } => {
                self.active = who.member;
                self.identity = self.disguise_on_entry(later).unwrap_or(who.member);
            }
            Event::Disguised { like, .. } if like.member == self.identity => return None,
            Event::Disguised { who, like } => {
                self.identity = like.member;
                return Some(Event::Switched { who: *who });
            }
            Event::Unmasked { .. } => self.identity = self.active,
            Event::Acted { source, .. }
                if source.kind == RowKind::Ability && self.identity != self.active =>
            {
                return None;
            }
            Event::Used { who, slot } => {
                let name = team[who.member].moves()[*slot].name().to_string();
                return Some(Event::Performed { who: *who, name });
            }
            Event::Hit { amount, hp, reckoning, .. } => {
                (*amount, *hp) = (share(*hp + *amount) - share(*hp), share(*hp));
                reckoning.damage = *amount;
            }
            Event::Hurt { amount, hp, .. } => {
                (*amount, *hp) = (share(*hp + *amount) - share(*hp), share(*hp))
            }
            Event::Healed { amount, hp, .. } => {
                (*amount, *hp) = (share(*hp) - share(*hp - *amount), share(*hp))
            }
            Event::Revived { hp, .. } | Event::DecoyHit { amount: hp, .. } => *hp = share(*hp),
            Event::FormChanged { who, hp, max_hp, .. } => {
                self.max_hp[who.member] = *max_hp;
                (*hp, *max_hp) = (percent(*hp, *max_hp).into(), FULL_HEALTH.into());
            }
            Event::StatChanged { .. } | Event::Learnt { .. } => return None,
            _ => {}
        }
        Some(event)
    }

    /// Numbers the side's creatures in the order that they were seen. An event about one that has not
    /// been seen is not told.
    fn renumber(&self, mut event: Event, knowledge: &Knowledge) -> Option<Event> {
        let renumber = |who: &mut Who| {
            if who.side == self.side {
                let identity = if who.member == self.active { self.identity } else { who.member };
                who.member = knowledge.index_of(identity)?;
            }
            Some(())
        };
        if let Event::Transformed { into, .. } = &mut event {
            renumber(into)?;
        }
        if let Some(who) = event.who_mut() {
            renumber(who)?;
        }
        Some(event)
    }
}

/// The sum behind a hit would give away a stat, an ability or an item, whoever is hit.
fn without_sums(event: Event) -> Event {
    let Event::Hit { who, amount, hp, reckoning, .. } = event else { return event };
    let reckoning = Reckoning {
        base: 0,
        fixed: false,
        weather: 1.0,
        critical: reckoning.critical,
        roll: 100,
        stab: 1.0,
        effectiveness: reckoning.effectiveness,
        burned: false,
        other: 1.0,
        damage: amount,
        withheld: true,
    };
    Event::Hit { who, amount, hp, reckoning, influences: Vec::new() }
}
