//! The creatures that stand for a foe's: as they have been shown, or with guesses for the rest.

use std::sync::OnceLock;

use super::knowledge::{FULL_HEALTH, Knowledge};
use crate::matchup::Matchup;
use crate::rulebook::{AbilityId, MoveId, TypeId};
use crate::state::State;
use crate::team::{MAX_MEMBERS, Outfit, most_moves};
use crate::{Creature, Pack, Side, Team};

/// What a creature of some species and level has if nothing is said of it.
#[derive(Debug, Clone)]
pub(crate) struct Usual {
    pub moves: Vec<MoveId>,
    pub ability: AbilityId,
}

/// What is usual for each member of a team, worked out when it is first needed.
#[derive(Debug, Clone, Default)]
pub(crate) struct UsualSets([OnceLock<Usual>; MAX_MEMBERS]);

impl UsualSets {
    pub(crate) fn of(&self, team: &Team, member: usize) -> &Usual {
        self.0[member].get_or_init(|| {
            let (pack, creature) = (team.pack(), &team.members()[member]);
            let form = pack.rulebook().forms.get(creature.body.form.index());
            Usual {
                moves: creature.lookalike(pack, &Outfit::default()).usual_moves(pack),
                ability: form.map_or(AbilityId::NONE, |form| form.first_ability),
            }
        })
    }
}

impl FromIterator<Usual> for UsualSets {
    fn from_iter<I: IntoIterator<Item = Usual>>(sets: I) -> Self {
        let mut sets = sets.into_iter();
        Self(std::array::from_fn(|_| sets.next().map(OnceLock::from).unwrap_or_default()))
    }
}

/// All that stand-ins are made from. While it stays the same, so do they.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Lineup {
    /// Each identity that has been seen, and what it has shown.
    seen: [Option<(usize, Outfit)>; MAX_MEMBERS],
    /// How many more members are able to fight.
    pub unseen: usize,
    /// How many more there are, those that have fainted unseen included.
    rest: usize,
}

impl Lineup {
    pub(crate) fn of(matchup: &Matchup, state: &State, side: Side, knowledge: &Knowledge) -> Self {
        let mut seen = [None; MAX_MEMBERS];
        let mut unseen = state[side].standing.count_ones() as usize;
        for (place, identity) in seen.iter_mut().zip(knowledge.identities()) {
            let (shown, health) =
                (&knowledge.seen[identity], knowledge.health(matchup, state, side, identity));
            let outfit = Outfit {
                moves: shown.moves,
                ability: shown.ability,
                item: shown.item,
                tera_type: health.tera_type,
            };
            *place = Some((identity, outfit));
            unseen = unseen.saturating_sub(usize::from(health.percent > 0));
        }
        let room = MAX_MEMBERS - knowledge.identities().len();
        let unseen = unseen.min(room);
        let rest = usize::from(state[side].size) - knowledge.identities().len();
        Self { seen, unseen, rest: rest.max(unseen) }
    }

    /// Only the members that have been seen, with only what they have shown, and HP in percent.
    pub(super) fn shown(&self, team: &Team) -> Team {
        let member = |(identity, outfit): &(usize, Outfit)| {
            team.members()[*identity].lookalike(team.pack(), outfit).with_max_hp(FULL_HEALTH)
        };
        Team::of_creatures(team.pack(), self.seen.iter().flatten().map(member).collect())
    }

    /// A whole team. What a member has not shown is what is usual for its species, and the members that
    /// have not been seen are usual ones of the species that have.
    pub(crate) fn guessed(&self, team: &Team, usual: &UsualSets) -> Team {
        self.guessed_after(team, usual, None)
    }

    /// As [`Self::guessed`], keeping the members of an `earlier` guess that have shown nothing since.
    pub(crate) fn guessed_after(
        &self,
        team: &Team,
        usual: &UsualSets,
        earlier: Option<&(Self, Team)>,
    ) -> Team {
        let kept = |wanted| {
            let (lineup, guessed) = earlier?;
            let place = lineup.members().position(|member| member == wanted)?;
            Some(guessed.members()[place].unnumbered())
        };
        let guess = |(identity, shown): (usize, Outfit)| {
            let creature = &team.members()[identity];
            let outfit = filled(shown, usual.of(team, identity), creature, team.pack());
            creature.lookalike(team.pack(), &outfit)
        };
        let members = self.members().map(|member| kept(member).unwrap_or_else(|| guess(member)));
        Team::of_creatures(team.pack(), members.collect())
    }

    /// For each member of a guess, the identity that it looks like and what it has shown.
    fn members(&self) -> impl Iterator<Item = (usize, Outfit)> {
        let seen = self.seen.iter().flatten().copied();
        let rest = seen.clone().cycle().take(self.rest);
        seen.chain(rest.map(|(identity, _)| (identity, Outfit::default())))
    }
}

fn filled(shown: Outfit, usual: &Usual, creature: &Creature, pack: &Pack) -> Outfit {
    let most = most_moves(pack.rules());
    let mut outfit = shown;
    let more = usual.moves.iter().filter(|id| !shown.moves.contains(id));
    for (place, id) in outfit.moves[..most].iter_mut().filter(|place| !place.is_some()).zip(more) {
        *place = *id;
    }
    if !outfit.ability.is_some() {
        outfit.ability = usual.ability;
    }
    if outfit.tera_type == TypeId::NONE && pack.has_tera() {
        outfit.tera_type = creature.body.types[0];
    }
    outfit
}
