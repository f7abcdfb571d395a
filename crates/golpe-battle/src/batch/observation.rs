//! A position as numbers, in the order of [`layout`].

use super::layout;
use crate::action::Action;
use crate::effect::vocabulary::Trait;
use crate::matchup::Matchup;
use crate::rulebook::{AbilityId, ConditionId, ItemId, MoveId, Origin, SpeciesId, TypeId};
use crate::secrets::{FULL_HEALTH, Health, Knowledge};
use crate::state::{Held, Leaving, Slot, State, Step, TURN_LIMIT};
use crate::team::{MAX_MEMBERS, MAX_MOVES, STANDARD_MOVES};
use crate::{Category, Pack, Side, Stat, Status};

/// A row's number is divided by this, so that it is exact and yet too small to upset a network.
pub(super) const ID_SCALE: f32 = 65536.0;

/// What observations need of a pack, worked out once.
#[derive(Debug, Clone)]
pub(super) struct Tables {
    /// By id: the features that a move has whoever uses it, its type, and its PP.
    moves: Vec<([f32; 5], TypeId, f32)>,
    /// A row for each attacking type.
    chart: Vec<f32>,
    type_count: usize,
}

impl Tables {
    pub(super) fn of(pack: &Pack) -> Self {
        let book = pack.rulebook();
        let moves = book.moves.iter().map(|data| {
            let features = [
                part(data.power, 250),
                part(data.accuracy as u16, 100),
                (f32::from(data.priority) / 7.0).clamp(-1.0, 1.0),
                f32::from(data.category == Category::Physical),
                f32::from(data.category == Category::Special),
            ];
            (features, data.type_id, data.max_pp.max(1).into())
        });
        let types = || (0..book.types.len() as u16).map(TypeId);
        let chart = types().flat_map(|attacking| {
            types().map(move |defending| book.multiplier(attacking, defending).value() as f32)
        });
        Self { moves: moves.collect(), chart: chart.collect(), type_count: book.types.len() }
    }

    /// The chart's multiplier, as a part of 4.
    #[inline]
    fn effectiveness(&self, attacking: TypeId, defending: [TypeId; 3]) -> f32 {
        let row = &self.chart[attacking.index() * self.type_count..][..self.type_count];
        (defending.iter().map(|id| row[id.index()]).product::<f32>() / 4.0).min(1.0)
    }

    #[inline(always)]
    fn threat_of(&self, attacking: [TypeId; 3]) -> Threat<'_> {
        let row = |id: TypeId| {
            let row = &self.chart[id.index() * self.type_count..][..self.type_count];
            (row, f32::from(id.is_some()) / 4.0)
        };
        Threat([row(attacking[0]), row(attacking[1]), row(attacking[2])])
    }
}

/// The chart's rows for a creature's own types, each with a scale that is 0 for no type.
struct Threat<'a>([(&'a [f32], f32); 3]);

impl Threat<'_> {
    /// The best [effectiveness](Tables::effectiveness) of those types. It is asked of every member, so
    /// its only branch is one that the processor foresees.
    #[inline(always)]
    fn against(&self, [first, second, third]: [TypeId; 3]) -> f32 {
        let mut best = 0.0;
        let count = if self.0[2].1 == 0.0 { 2 } else { 3 };
        for &(row, scale) in &self.0[..count] {
            let multiplier = scale * row[first.index()] * row[second.index()] * row[third.index()];
            best = if multiplier > best { multiplier } else { best };
        }
        if best < 1.0 { best } else { 1.0 }
    }
}

#[inline]
fn part(value: impl Into<u16>, whole: u16) -> f32 {
    f32::from(value.into().min(whole)) * (1.0 / f32::from(whole))
}

/// A row's number from 1, or 0 for none.
#[inline]
fn id(row: Option<usize>) -> f32 {
    row.map_or(0, |row| row as u16 + 1) as f32 / ID_SCALE
}

/// The part of an observation that has yet to be written. It is all 0.
struct Blanks<'a>(&'a mut [f32]);

impl<'a> Blanks<'a> {
    #[inline]
    fn take(&mut self, count: usize) -> Self {
        let (taken, rest) = std::mem::take(&mut self.0).split_at_mut(count);
        self.0 = rest;
        Self(taken)
    }

    /// The names only make the compiler check how many values there are.
    #[inline]
    fn fill<const N: usize>(&mut self, _names: [&str; N], values: [f32; N]) {
        self.take(N).0.copy_from_slice(&values);
    }
}

/// What is told of one member.
struct Profile {
    identity: usize,
    is_active: bool,
    health: Health,
    /// From 0 to 1.
    hp: f32,
    level: u8,
    form: SpeciesId,
    types: [TypeId; 3],
    ability: AbilityId,
    item: ItemId,
    tera_type: TypeId,
    moves: [MoveId; STANDARD_MOVES],
}

impl Profile {
    #[inline(always)]
    fn features(&self, weakness: f32) -> [f32; layout::MEMBER.len()] {
        let moves = self.moves.map(|known| id(known.row()));
        #[rustfmt::skip]
        let features = [
            1.0, self.is_active.into(), self.hp, part(self.level, 100),
            self.health.status.is_some().into(), self.health.tera_type.is_some().into(), weakness,
            id(self.form.row()), id(self.ability.row()), id(self.item.row()), id(self.tera_type.row()),
            moves[0], moves[1], moves[2], moves[3],
        ];
        features
    }
}

pub(super) struct Observer<'a> {
    pub tables: &'a Tables,
    pub matchup: &'a Matchup<'a>,
    pub state: &'a State,
    pub side: Side,
    /// What the foe has shown, if it has secrets.
    pub knowledge: Option<&'a Knowledge>,
}

impl Observer<'_> {
    pub(super) fn write(&self, observation: &mut [f32]) {
        observation.fill(0.0);
        let out = &mut Blanks(observation);
        let (state, slot) = (self.state, Slot::of(self.side));
        let is_asked = !state.actions(self.side).contains(Action::NONE);
        let must_switch = is_asked && state.step == Step::Switch;
        let is_reviving = must_switch && state[slot].leaving == Leaving::Reviving;
        out.fill(
            layout::BATTLE,
            [part(state.turn, TURN_LIMIT), is_asked.into(), must_switch.into(), is_reviving.into()],
        );

        let [own, foe] = [self.side, self.side.foe()]
            .map(|side| self.profile(side, self.active_identity(side), true));
        self.write_moves(&mut out.take(MAX_MOVES * layout::MOVE.len()), &own, &foe);
        self.write_conditions(out, layout::CONDITIONS, state.field.iter());
        self.write_side(out, self.side, &own, &foe);
        self.write_side(out, self.side.foe(), &foe, &own);
        debug_assert!(out.0.is_empty());
    }

    #[inline]
    fn known_of(&self, side: Side) -> Option<&Knowledge> {
        self.knowledge.filter(|_| side != self.side)
    }

    #[inline]
    fn active_identity(&self, side: Side) -> usize {
        let member = self.state[Slot::of(side)].member();
        self.known_of(side).map_or(member, |knowledge| knowledge.active_identity(self.state, side))
    }

    /// A member, as it is on the field or as it would be on the bench.
    #[inline(always)]
    fn profile(&self, side: Side, identity: usize, is_active: bool) -> Profile {
        let mut profile = match self.known_of(side) {
            Some(knowledge) => self.shown_profile(side, identity, is_active, knowledge),
            None => self.true_profile(side, identity, is_active),
        };
        let tera_type = profile.health.tera_type;
        if tera_type.is_some()
            && !self.matchup.book().script(Origin::Type(tera_type)).traits.has(Trait::KeepsOldTypes)
        {
            profile.types = [tera_type, TypeId::NONE, TypeId::NONE];
        }
        profile
    }

    #[inline(always)]
    fn true_profile(&self, side: Side, index: usize, is_active: bool) -> Profile {
        let (active, member) = (&self.state[Slot::of(side)], &self.state[side].members[index]);
        let body =
            if is_active { &active.body } else { &self.matchup.teams[side as usize][index].body };
        let tera_type = if member.is_terastallized { body.tera_type } else { TypeId::NONE };
        Profile {
            identity: index,
            is_active,
            health: Health { status: member.status, tera_type, ..Health::default() },
            hp: f32::from(member.hp) / f32::from(member.max_hp),
            level: body.level,
            form: if is_active { body.form } else { member.form },
            types: body.types,
            ability: if is_active { body.ability } else { member.ability },
            item: member.item,
            tera_type: body.tera_type,
            moves: std::array::from_fn(|place| body.moves[place]),
        }
    }

    #[inline(always)]
    fn shown_profile(
        &self,
        side: Side,
        identity: usize,
        is_active: bool,
        knowledge: &Knowledge,
    ) -> Profile {
        let (matchup, state) = (self.matchup, self.state);
        let (seen, body) =
            (&knowledge.seen[identity], &matchup.teams[side as usize][identity].body);
        let health = if is_active {
            knowledge.health(matchup, state, side, identity)
        } else {
            knowledge.health_on_bench(matchup, state, side, identity)
        };
        let (form, types) = if is_active {
            knowledge.active_shape(matchup, state, side)
        } else {
            (state[side].members[identity].form, body.types)
        };
        Profile {
            identity,
            is_active,
            health,
            hp: part(health.percent, FULL_HEALTH),
            level: body.level,
            form,
            types,
            ability: knowledge.given_ability.filter(|_| is_active).unwrap_or(seen.ability),
            item: seen.item,
            tera_type: health.tera_type,
            moves: std::array::from_fn(|place| seen.moves[place]),
        }
    }

    fn write_moves(&self, out: &mut Blanks, own: &Profile, foe: &Profile) {
        let slot = Slot::of(self.side);
        let body = &self.state[slot].body;
        for (place, known) in body.known().enumerate() {
            let ([power, accuracy, priority, is_physical, is_special], type_id, max_pp) =
                self.tables.moves[known.index()];
            let pp = (f32::from(self.state.pp(slot, place)) / max_pp).min(1.0);
            let has_stab = type_id.is_some()
                && (own.types.contains(&type_id) || body.types.contains(&type_id));
            let effectiveness = self.tables.effectiveness(type_id, foe.types);
            out.fill(
                layout::MOVE,
                [
                    pp,
                    power,
                    accuracy,
                    priority,
                    is_physical,
                    is_special,
                    has_stab.into(),
                    effectiveness,
                    id(type_id.row()),
                ],
            );
        }
    }

    fn write_side(&self, out: &mut Blanks, side: Side, active: &Profile, opposite: &Profile) {
        let (state, slot) = (&self.state[side], Slot::of(side));
        let standing = part(state.standing.count_ones() as u16, MAX_MEMBERS as u16);
        out.fill(layout::SIDE, [standing, state.has_used_tera.into()]);
        self.write_active(out, side, active);
        self.write_conditions(out, layout::CONDITIONS, self.state[slot].conditions.iter());
        let of_side = state.conditions.iter().chain(self.state[slot].position.iter());
        self.write_conditions(out, layout::SIDE_CONDITIONS, of_side);
        self.write_members(out, side, active, opposite);
    }

    /// Everyone is written as on the bench, and the active one again. That is quicker than a branch for
    /// each, which the processor cannot foresee.
    #[inline]
    fn write_members(&self, out: &mut Blanks, side: Side, active: &Profile, opposite: &Profile) {
        let (rows, _) = out.take(MAX_MEMBERS * layout::MEMBER.len()).0.as_chunks_mut();
        let threat = self.tables.threat_of(opposite.types);
        let (order, count) = match self.known_of(side) {
            Some(knowledge) => (knowledge.order, knowledge.count),
            None => (std::array::from_fn(|member| member as u8), self.state[side].size),
        };
        let mut active_place = 0;
        for (place, &identity) in order[..count.into()].iter().enumerate() {
            let member = self.profile(side, identity.into(), false);
            rows[place] = member.features(threat.against(member.types));
            active_place += place * usize::from(member.identity == active.identity);
        }
        rows[active_place] = active.features(threat.against(active.types));
    }

    #[inline]
    fn write_active(&self, out: &mut Blanks, side: Side, active: &Profile) {
        let volatile = &self.state[Slot::of(side)].volatile;
        let has =
            |status: Status| f32::from(active.health.status == ConditionId::of_status(status));
        let stage = |stat: Stat| f32::from(volatile.stages.of(stat)) / 6.0;
        let of_species =
            || self.matchup.teams[side as usize][active.identity].species().base_stats();
        let form = self.matchup.book().forms.get(active.form.index());
        let base = form
            .map(|form| form.base_stats)
            .or_else(of_species)
            .unwrap_or_default()
            .map(|stat| part(stat.min(255) as u16, 255));
        let types = active.types.map(|type_id| id(type_id.row()));
        #[rustfmt::skip]
        out.fill(layout::ACTIVE, [
            active.hp, part(active.level, 100),
            has(Status::Burn), has(Status::Freeze), has(Status::Paralysis), has(Status::Poison), has(Status::Toxic), has(Status::Sleep),
            (volatile.confusion > 0).into(),
            stage(Stat::Attack), stage(Stat::Defense), stage(Stat::SpAttack), stage(Stat::SpDefense), stage(Stat::Speed),
            stage(Stat::Accuracy), stage(Stat::Evasion),
            base[0], base[1], base[2], base[3], base[4], base[5],
            types[0], types[1], types[2],
        ]);
    }

    #[inline]
    fn write_conditions<'h>(
        &self,
        out: &mut Blanks,
        room: usize,
        conditions: impl Iterator<Item = &'h Held>,
    ) {
        let out = &mut out.take(room * layout::CONDITION.len());
        for held in conditions.take(room) {
            let turns = self
                .known_of(held.setter.side())
                .map_or(held.turns, |knowledge| knowledge.apparent_turns(held.id, held.turns));
            out.fill(layout::CONDITION, [id(held.id.row()), part(held.layers, 4), part(turns, 8)]);
        }
    }
}
