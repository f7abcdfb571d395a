//! A's chance to win, estimated from a position without playing on.
//!
//! It is a logistic regression on what each side has, and on the [race](Race) between each of its
//! creatures and each of the foe's. The weights were fitted to the results of the tactician's games
//! between the sample teams, and then to the values of short searches. The features overlap, so no
//! weight means much alone.

use crate::bots::model::{Fighter, Race, Scouting, hp_share, members, on_field, stage_worth};
use crate::effect::vocabulary::Trait;
use crate::matchup::Matchup;
use crate::scene::{Scene, greater, lesser};
use crate::state::{Held, Slot, State};
use crate::team::MAX_MEMBERS;
use crate::{Side, Stat, Status};

/// Declares what is measured of a side, each with its weight.
macro_rules! features {
    ($($(#[$meta:meta])* $name:ident = $weight:literal,)+) => {
        #[derive(Default)]
        struct Features {
            $($(#[$meta])* $name: f32,)+
        }

        impl Features {
            fn score(&self) -> f32 {
                0.0 $(+ $weight * self.$name)+
            }
        }
    };
}

features! {
    /// Its creatures that stand, and their HP.
    standing = 0.93,
    hp = 1.11,
    /// The HP of those with each status.
    burned = -0.6,
    paralyzed = -0.86,
    poisoned = -0.87,
    badly_poisoned = -0.49,
    asleep = -0.43,
    /// The HP that they lack, times what their healing moves give.
    healable = 0.53,
    /// The HP that hazards would take from its bench.
    entry_tolls = -1.82,
    /// Whether it can still use Tera, times the square root of its creatures that stand.
    tera = 0.45,
    /// The turns left of its side's conditions, such as screens.
    shelter = 0.16,

    /// The means over every race, times the mean size of a team: of its chance, of the HP that it
    /// keeps, of its chance times the HP of both, and of its first hit.
    races = 0.3,
    hp_kept = 0.83,
    weighty_races = -0.48,
    power = -0.44,
    /// The best chance that any one creature has against its worst foe.
    sweeper = 1.3,
    /// The race of the two on the field: its chance, the HP that it keeps, and its chance times the
    /// foe's HP.
    duel = 0.74,
    duel_hp = 1.48,
    duel_weighty = -1.52,

    /// The HP of its creature on the field, and that one's stages times its HP.
    active_hp = -1.76,
    offense = 0.49,
    defense = 0.27,
    speed = 0.3,
    decoy = 4.88,
    /// The conditions that the foe has given that creature.
    afflictions = -0.6,
    /// The conditions of its position that it has started, such as a wish, less those that the foe has.
    provisions = 1.04,
}

/// The logarithm of A's odds to win.
pub(super) fn log_odds(matchup: &Matchup, state: &State, scouting: &mut Scouting) -> f32 {
    let [a, b] = measure(matchup, state, scouting);
    // The same lead is surer when less is left to play for.
    (a.score() - b.score()) / (1.0 + a.hp + b.hp).sqrt()
}

/// Nearly the logistic function. A square root, unlike an exponential, rounds alike on every machine.
pub(super) fn chance(log_odds: f32) -> f32 {
    0.5 + 0.5 * log_odds / (3.5 + log_odds * log_odds).sqrt()
}

fn measure(matchup: &Matchup, state: &State, scouting: &mut Scouting) -> [Features; 2] {
    let mut features = [Features::default(), Features::default()];
    let mut tolls = [[0.0; MAX_MEMBERS]; 2];
    for side in Side::BOTH {
        for member in members(state.bench(side)) {
            let hp = hp_share(&state[side].members[member]);
            let toll = lesser(scouting.entry_toll(matchup, state, side, member), 0.99 * hp);
            tolls[side as usize][member] = toll;
            features[side as usize].entry_tolls += toll;
        }
        features[side as usize].add_team(matchup, state, side);
        features[side as usize].add_active(matchup, state, Slot::of(side));
    }

    let share = 2.0 / (features[0].standing + features[1].standing);
    let mut worst_chances = [[1.0; MAX_MEMBERS]; 2];
    for a in members(state[Side::A].standing) {
        for b in members(state[Side::B].standing) {
            let mut fighters = scouting.fighters(matchup, state, [a, b]);
            fighters[0].hp -= tolls[0][a];
            fighters[1].hp -= tolls[1][b];
            let Race { chance, left } = Race::between(&fighters[0], &fighters[1]);
            for (side, member, chance) in [(0, a, chance), (1, b, 1.0 - chance)] {
                let (own, foe) = (&fighters[side], &fighters[1 - side]);
                let prospect = Prospect { own, foe, chance, hp_kept: chance * left[side] };
                features[side].add_race(&prospect, share);
                if [a, b] == on_field(state) {
                    features[side].add_duel(&prospect);
                }
                features[side].healable +=
                    own.recovery * (1.0 - own.hp) / features[1 - side].standing;
                worst_chances[side][member] = lesser(worst_chances[side][member], chance);
            }
        }
    }
    for side in Side::BOTH {
        let worst =
            members(state[side].standing).map(|member| worst_chances[side as usize][member]);
        features[side as usize].sweeper = worst.fold(0.0, greater);
    }
    features
}

/// One side's half of a race.
struct Prospect<'a> {
    own: &'a Fighter,
    foe: &'a Fighter,
    chance: f32,
    /// The mean HP that it keeps, which is none if it loses.
    hp_kept: f32,
}

impl Features {
    fn add_team(&mut self, matchup: &Matchup, state: &State, side: Side) {
        for index in members(state[side].standing) {
            let member = &state[side].members[index];
            let hp = hp_share(member);
            self.standing += 1.0;
            self.hp += hp;
            match member.status.status() {
                Some(Status::Burn) => self.burned += hp,
                Some(Status::Paralysis) => self.paralyzed += hp,
                Some(Status::Poison) => self.poisoned += hp,
                Some(Status::Toxic) => self.badly_poisoned += hp,
                Some(Status::Sleep | Status::Freeze) => self.asleep += hp,
                // A status that a pack invents counts as poison.
                None if member.status.is_some() => self.poisoned += hp,
                None => {}
            }
        }
        if matchup.is_full && !state[side].has_used_tera {
            self.tera = self.standing.sqrt();
        }
        self.shelter = state[side].conditions.iter().map(|held| f32::from(held.turns)).sum();
    }

    fn add_active(&mut self, matchup: &Matchup, state: &State, slot: Slot) {
        let (active, member) = (&state[slot], state.member(slot));
        self.active_hp = hp_share(member);
        let worth = |stat: Stat| hp_share(member) * stage_worth(active.volatile.stages.of(stat));
        self.offense = greater(worth(Stat::Attack), worth(Stat::SpAttack));
        self.defense = worth(Stat::Defense) + worth(Stat::SpDefense) + worth(Stat::Evasion);
        self.speed = worth(Stat::Speed);
        if !active.conditions.is_empty() {
            let decoy = Scene::<true>::still(matchup, state).condition_with(slot, Trait::Decoy);
            self.decoy =
                decoy.map_or(0.0, |held| f32::from(held.notes.count) / f32::from(member.max_hp));
            self.afflictions =
                active.conditions.iter().filter(|held| held.setter != slot).count() as f32;
        }
        let by_setter = |held: &Held| if held.setter == slot { 1.0 } else { -1.0 };
        self.provisions = active.position.iter().map(by_setter).sum();
    }

    #[inline(always)]
    fn add_race(&mut self, &Prospect { own, foe, chance, hp_kept }: &Prospect, share: f32) {
        self.races += share * chance;
        self.hp_kept += share * hp_kept;
        self.weighty_races += share * chance * own.hp * foe.hp;
        self.power +=
            share * lesser(own.hit(&own.best, foe) * own.best.rate, foe.hp) * own.hp.sqrt();
    }

    fn add_duel(&mut self, prospect: &Prospect) {
        self.duel = prospect.chance;
        self.duel_hp = prospect.hp_kept;
        self.duel_weighty = prospect.chance * prospect.foe.hp;
    }
}
