//! What is known of creatures that are not on the field, from short trials in the engine itself.
//!
//! Each trial is played in a position that is built from its key and from nothing else. So no rule,
//! whatever it reads, can make a cached answer differ from a fresh one.

use golpe_odds::Dice;
use smallvec::SmallVec;

use super::pairing::Known;
use super::{Fighter, Pairing, hp_share, members, on_field};
use crate::Side;
use crate::bots::steadiness::{is_plain, steady_moves};
use crate::event::Quiet;
use crate::matchup::Matchup;
use crate::rulebook::{ConditionId, Hook, ItemId, SpeciesId};
use crate::scene::Scene;
use crate::state::{Held, Member, Slot, State};
use crate::stats::Stages;
use crate::team::MAX_MEMBERS;
use crate::turn;

/// What a status and a stage lost on entry count for, in HP.
const STATUS_TOLL: f32 = 0.15;
const STAGE_TOLL: f32 = 0.1;
/// Room for the meetings of a few games between teams of six.
const USUAL_MEETINGS: usize = 128;

/// The trials of one matchup, each played when it is first asked for.
#[derive(Default)]
pub(in crate::bots) struct Scouting {
    /// The position before anyone has entered, from which each trial starts.
    opening: Option<Box<State>>,
    meetings: Vec<Meeting>,
    /// For each member of A's and each of B's, the place of their latest meeting.
    latest: [[Option<u32>; MAX_MEMBERS]; MAX_MEMBERS],
    tolls: [[KnownTolls; MAX_MEMBERS]; 2],
}

/// What each hazard that has been tried costs one member.
type KnownTolls = SmallVec<[(TollKey, f32); 4]>;

/// Two members in one pair of builds, and the place of their meeting before, in another.
struct Meeting {
    builds: [Build; 2],
    earlier: Option<u32>,
    pairing: Pairing,
    /// Whether its trial was [plain](is_plain), and left the two on the field with their items.
    is_plain: bool,
    /// Each side's steady moves, once the two have faced each other in a plain position.
    steady: [Option<u16>; 2],
}

/// The lasting changes to a member that a trial is given.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Build {
    form: SpeciesId,
    item: ItemId,
    is_terastallized: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct TollKey {
    build: Build,
    hazard: ConditionId,
    layers: u8,
}

impl Build {
    #[inline(always)]
    fn of(member: &Member) -> Self {
        Self { form: member.form, item: member.item, is_terastallized: member.is_terastallized }
    }

    #[inline(always)]
    fn of_both(state: &State, places: [usize; 2]) -> [Self; 2] {
        Side::BOTH.map(|side| Self::of(&state[side].members[places[side as usize]]))
    }

    /// Makes a member of this build its side's lead, in a position that has not opened.
    #[inline(always)]
    fn lead(self, matchup: &Matchup, state: &mut State, side: Side, index: usize) {
        let slot = Slot::of(side);
        let creature = &matchup.teams[side as usize][index];
        let member = &mut state[side].members[index];
        member.form = self.form;
        member.item = self.item;
        member.is_terastallized = self.is_terastallized;
        state[slot].admit(index, creature);
        if matchup.is_full {
            state.refresh_from(matchup.book(), slot, creature);
        }
    }
}

impl Scouting {
    /// A member of A's and one of B's, unhurt, once each has entered an empty field.
    #[inline(always)]
    pub(in crate::bots) fn pairing(
        &mut self,
        matchup: &Matchup,
        state: &State,
        places: [usize; 2],
    ) -> &Pairing {
        let place = self.meet(matchup, places, Build::of_both(state, places));
        &self.meetings[place].pairing
    }

    /// The meeting of the two on the field, if both it and the position are plain.
    #[inline(always)]
    pub(in crate::bots) fn plain_meeting<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
    ) -> Option<usize> {
        if !is_plain(scene) {
            return None;
        }
        let places = on_field(scene.state);
        let place = self.meet(scene.matchup, places, Build::of_both(scene.state, places));
        self.meetings[place].is_plain.then_some(place)
    }

    /// Gives one of the two on the field its moves, unless it has them. Those that are steady are taken
    /// from their [plain meeting](Self::plain_meeting), and the others are measured.
    #[inline(always)]
    pub(in crate::bots) fn arm<const FULL: bool>(
        &mut self,
        pairing: &mut Pairing,
        scene: &Scene<FULL>,
        user: Slot,
        meeting: Option<usize>,
    ) {
        let side = user.side() as usize;
        if !pairing.attacks[side].is_empty() {
            return;
        }
        let mut known = Known::NOTHING;
        if let Some(place) = meeting {
            let Meeting { pairing, steady, .. } = &mut self.meetings[place];
            known = Known {
                attacks: &pairing.attacks[side],
                holding: *steady[side].get_or_insert_with(|| steady_moves(scene, user)),
                recovery: pairing.fighters[side].recovery,
            };
        }
        pairing.arm(scene, user, known);
    }

    /// Their [pairing](Self::pairing) before a side's member uses Tera, and after.
    pub(in crate::bots) fn pairings_around_tera(
        &mut self,
        matchup: &Matchup,
        state: &State,
        places: [usize; 2],
        side: Side,
    ) -> [&Pairing; 2] {
        let mut builds = Build::of_both(state, places);
        let before = self.meet(matchup, places, builds);
        builds[side as usize].is_terastallized = true;
        let after = self.meet(matchup, places, builds);
        [before, after].map(|place| &self.meetings[place].pairing)
    }

    /// The place of a meeting.
    #[inline(always)]
    fn meet(&mut self, matchup: &Matchup, [a, b]: [usize; 2], builds: [Build; 2]) -> usize {
        let mut next = self.latest[a][b];
        while let Some(place) = next.map(|place| place as usize) {
            if self.meetings[place].builds == builds {
                return place;
            }
            next = self.meetings[place].earlier;
        }
        self.add_meeting(matchup, [a, b], builds)
    }

    #[inline(never)]
    fn add_meeting(&mut self, matchup: &Matchup, [a, b]: [usize; 2], builds: [Build; 2]) -> usize {
        let state = &mut self.opening(matchup).clone();
        let pairing = try_pairing(matchup, state, [a, b], builds);
        let is_plain = !matchup.is_full
            || (on_field(state) == [a, b]
                && Build::of_both(state, [a, b]) == builds
                && is_plain(&Scene::<true>::still(matchup, state)));
        let earlier = self.latest[a][b].replace(self.meetings.len() as u32);
        self.meetings.push(Meeting { builds, earlier, pairing, is_plain, steady: [None; 2] });
        self.meetings.len() - 1
    }

    fn opening(&mut self, matchup: &Matchup) -> &State {
        self.opening.get_or_insert_with(|| {
            self.meetings.reserve(USUAL_MEETINGS);
            Box::new(State::fresh(matchup))
        })
    }

    /// The fighters of a member of A's and one of B's, as they now are.
    #[inline(always)]
    pub(in crate::bots) fn fighters(
        &mut self,
        matchup: &Matchup,
        state: &State,
        places: [usize; 2],
    ) -> [Fighter; 2] {
        self.pairing(matchup, state, places).updated(state, places)
    }

    /// What the conditions of its side would cost a member as it entered, in HP.
    #[inline(always)]
    pub(in crate::bots) fn entry_toll(
        &mut self,
        matchup: &Matchup,
        state: &State,
        side: Side,
        member: usize,
    ) -> f32 {
        let conditions = state[side].conditions.iter();
        conditions.map(|held| self.toll(matchup, state, side, member, held.id, held.layers)).sum()
    }

    /// What so many layers of a condition would cost all of a side's bench, each entering once.
    pub(in crate::bots) fn bench_toll(
        &mut self,
        matchup: &Matchup,
        state: &State,
        side: Side,
        hazard: ConditionId,
        layers: u8,
    ) -> f32 {
        let bench = members(state.bench(side));
        bench.map(|member| self.toll(matchup, state, side, member, hazard, layers)).sum()
    }

    fn toll(
        &mut self,
        matchup: &Matchup,
        state: &State,
        side: Side,
        member: usize,
        hazard: ConditionId,
        layers: u8,
    ) -> f32 {
        if layers == 0 || !matchup.book().conditions[hazard.index()].script.own.has(Hook::Entry) {
            return 0.0;
        }
        let key = TollKey { build: Build::of(&state[side].members[member]), hazard, layers };
        let known = &self.tolls[side as usize][member];
        if let Some((_, toll)) = known.iter().find(|(known, _)| *known == key) {
            return *toll;
        }
        let toll = try_entry(matchup, self.opening(matchup), side, member, key);
        self.tolls[side as usize][member].push((key, toll));
        toll
    }
}

fn try_pairing(
    matchup: &Matchup,
    state: &mut State,
    places: [usize; 2],
    builds: [Build; 2],
) -> Pairing {
    for side in Side::BOTH {
        builds[side as usize].lead(matchup, state, side, places[side as usize]);
    }
    if !matchup.is_full {
        return Pairing::of(&Scene::<false>::still(matchup, state));
    }
    let changes_on_entry = |slot: Slot| {
        state[slot].derived.heeded.has(Hook::Entry)
            || state.member(slot).form != state[slot].body.form
    };
    if Slot::ALL.into_iter().any(changes_on_entry) {
        turn::play_on(matchup, state, &mut Dice::new(0), &mut Quiet);
        // Stages, statuses and HP are added from the real position.
        for slot in Slot::ALL {
            state[slot].volatile = Default::default();
            state.member_mut(slot).set_status(ConditionId::NONE);
        }
        state.refresh_all(matchup.book());
    }
    Pairing::of(&Scene::<true>::still(matchup, state))
}

/// Has a member enter through a hazard, to face a foe that has no ability or item.
#[inline(never)]
fn try_entry(matchup: &Matchup, opening: &State, side: Side, member: usize, key: TollKey) -> f32 {
    let slot = Slot::of(side);
    let mut state = opening.clone();
    key.build.lead(matchup, &mut state, side, member);
    let hazard =
        Held { id: key.hazard, layers: key.layers, setter: slot.opposite(), ..Held::default() };
    state[side].conditions.edit().push(hazard);
    let foe = state.member_mut(slot.opposite());
    foe.ability = Default::default();
    foe.item = Default::default();
    state.refresh_all(matchup.book());

    turn::play_on(matchup, &mut state, &mut Dice::new(0), &mut Quiet);
    let Stages(stages) = state[slot].volatile.stages;
    let stages_lost: i8 = stages.iter().map(|&stage| (-stage).max(0)).sum();
    1.0 - hp_share(state.member(slot))
        + STATUS_TOLL * f32::from(state.status(slot).is_some())
        + STAGE_TOLL * f32::from(stages_lost)
}
