//! Who would win if two fighters stayed in and attacked.

use std::hint::select_unpredictable;

use super::Fighter;
use crate::scene::{greater, lesser};

/// No race is counted as longer than this many hits.
const LONGEST: f32 = 16.0;

pub(in crate::bots) struct RaceWeights {
    /// How far a count of hits is rounded up to a whole one. Rolls and critical hits blur it.
    pub rounding: f32,
    /// How quickly a lead in turns becomes a sure win, and how the length of the race tempers that.
    pub sharpness: f32,
    pub blur: f32,
    /// The part of a foe's damage that is healed off by a fighter that can outheal it.
    pub sustain: f32,
    /// The share of its turns that healing so costs it, at the most.
    pub sustain_cost: f32,
}

pub(in crate::bots) const RACE: RaceWeights =
    RaceWeights { rounding: 0.35, sharpness: 3.01, blur: 1.24, sustain: 0.12, sustain_cost: 0.23 };

#[derive(Debug, Clone, Copy)]
pub(in crate::bots) struct Race {
    /// The first fighter's chance to win.
    pub chance: f32,
    /// The HP that each has left if it wins.
    pub left: [f32; 2],
}

/// One fighter's half of a race.
struct Assault {
    /// The turn on which it lands its last hit, less a half if it moves first on that turn.
    finish: f32,
    /// The HP that its foe loses on each turn that it is not idle.
    wear: f32,
}

impl Race {
    #[inline(always)]
    pub(in crate::bots) fn between(first: &Fighter, second: &Fighter) -> Self {
        let initiative = first.initiative(first.best.priority, second, second.best.priority);
        let hits = [first.hit(&first.best, second), second.hit(&second.best, first)];
        let healing = [healing(first, hits[1]), healing(second, hits[0])];
        let ours = Assault::new(first, second, hits[0], initiative, [healing[0], healing[1]]);
        let theirs =
            Assault::new(second, first, hits[1], 1.0 - initiative, [healing[1], healing[0]]);

        let lead = RACE.sharpness * (theirs.finish - ours.finish);
        let doubt = RACE.blur + lesser(ours.finish, theirs.finish);
        let left = |winner: &Fighter, by: &Assault, loser: &Fighter, against: &Assault| {
            let turns_hit = greater(by.finish - 0.5 - loser.idle, 0.0);
            greater(winner.hp + winner.decoy - turns_hit * against.wear, 0.1 * winner.hp)
        };
        Self {
            chance: 0.5 + 0.5 * lead / (doubt * doubt + lead * lead).sqrt(),
            left: [left(first, &ours, second, &theirs), left(second, &theirs, first, &ours)],
        }
    }
}

/// The share of its turns that a fighter must heal on to stand a hit each turn, or 0 if it cannot.
#[inline(always)]
fn healing(fighter: &Fighter, hit: f32) -> f32 {
    if fighter.recovery == 0.0 {
        return 0.0;
    }
    let loss = greater(hit - fighter.upkeep, f32::EPSILON);
    select_unpredictable(
        (loss < fighter.recovery) & (hit < fighter.hp),
        loss / fighter.recovery,
        0.0,
    )
}

impl Assault {
    #[inline(always)]
    fn new(user: &Fighter, target: &Fighter, hit: f32, initiative: f32, healing: [f32; 2]) -> Self {
        let [own_healing, target_healing] = healing;
        let rate = user.best.rate * user.pace * (1.0 - RACE.sustain_cost * own_healing);
        let unhealed = select_unpredictable(target_healing > 0.0, 1.0 - RACE.sustain, 1.0);
        let net_hit = greater((hit - target.upkeep) * unhealed, 1.0 / 64.0);
        let turns_before = |last_hit: f32| {
            let hits = lesser(greater(target.hp - last_hit, 0.0) / net_hit, LONGEST);
            (hits + RACE.rounding * (rounded_up(hits) - hits)) / rate
        };
        let mut turns = turns_before(hit) - 0.5 * initiative;
        if user.quick > 0.0 {
            turns = lesser(turns, turns_before(hit * user.quick) - 0.5);
        }
        if target.decoy > 0.0 {
            turns += rounded_up(lesser(target.decoy / net_hit, LONGEST));
        }
        // A miss or a lost move delays the last hit too.
        let last_hit = 2.0 - lesser(user.best.rate * user.alertness, 1.0);
        Self { finish: user.idle + turns + last_hit, wear: net_hit * rate }
    }
}

/// `f32::ceil` of a small number, without the call into a library that it is on most targets.
#[inline(always)]
fn rounded_up(value: f32) -> f32 {
    /// A float this large has no fraction, so adding it rounds to the nearest.
    const WHOLE: f32 = 1.5 * (1 << 23) as f32;
    (value + 0.499 + WHOLE) - WHOLE
}
