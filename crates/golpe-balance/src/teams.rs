//! Battles between random teams of a roster, which show what each creature adds to one.

use golpe_battle::{Battle, Simulation, Strategy, Team};
use golpe_odds::{Chance, Dice};

use crate::evidence::{Sample, Z_95, variance};
use crate::{Roster, RosterError};

const MOST_MEMBERS: usize = 6;
/// By default each creature of the field plays about this many battles, within these bounds.
const USUAL_APPEARANCES: usize = 4000;
const USUAL_BATTLES: std::ops::RangeInclusive<usize> = 10_000..=160_000;
/// Keeps the dice of teams apart from those of trials and pairs.
const SALT: u64 = u64::from_be_bytes(*b"lineups!");

/// How often a random team that has some creature wins.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct TeamRate {
    /// A draw counts half.
    pub win_rate: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
}

/// Two teams, and the dice that they play on.
#[derive(Debug, Clone)]
pub(crate) struct Lineup {
    /// The entrants of A's team, and then those of B's.
    pub members: Vec<usize>,
    /// For each of them, a number that settles which of its sets it has.
    picks: Vec<u32>,
    seed: u64,
}

pub(crate) fn join<'t>(members: impl IntoIterator<Item = &'t Team>) -> Team {
    Team::join(members).expect("the lab's teams are of one pack, and of at most six")
}

pub(crate) fn battle(a: &Team, b: &Team) -> Battle {
    Battle::new(a, b, 0).expect("the lab's teams are unhurt, and of one sound pack")
}

/// Checks a size of team that was asked for against the size of the field.
pub(crate) fn check_size(size: Option<usize>, field: usize) -> Result<(), RosterError> {
    // Teams that had everyone would all be alike.
    let most = (field - 1).min(MOST_MEMBERS);
    size.filter(|count| !(1..=most).contains(count))
        .map_or(Ok(()), |count| Err(RosterError::TeamSize { count, most }))
}

impl Lineup {
    /// Draws teams of `size` from a field of `count`, with `subject` somewhere among them. No entrant is
    /// on both unless the field is too small for that.
    pub(crate) fn draw(count: usize, size: usize, subject: usize, mut dice: Dice) -> Self {
        let place = dice.one_of(2 * size as u32) as usize;
        let mut members = vec![usize::MAX; 2 * size];
        members[place] = subject;
        for index in (0..2 * size).filter(|&index| index != place) {
            let start = index / size * size;
            let rivals = if count >= 2 * size { 0..2 * size } else { start..start + size };
            let mut drawn = std::iter::repeat_with(|| dice.one_of(count as u32) as usize);
            members[index] = drawn
                .find(|drawn| !members[rivals.clone()].contains(drawn))
                .expect("dice never run out");
        }
        let picks = members.iter().map(|_| dice.seed() as u32).collect();
        Self { members, picks, seed: dice.seed() }
    }

    /// Two entrants, one on one.
    pub(crate) fn duel(pair: [usize; 2], seed: u64) -> Self {
        Self { members: pair.into(), picks: vec![0; 2], seed }
    }

    /// The same teams, on other dice.
    pub(crate) fn on_dice(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    /// What A earns in an even number of games, with sides swapped evenly. A draw counts half.
    pub(crate) fn play_both_ways<'t>(
        &self,
        bot: Strategy,
        games: u32,
        sets: impl Fn(usize) -> &'t [Team],
    ) -> f64 {
        let [a, b] = self.teams(sets);
        let [ours, theirs] =
            [(&a, &b, self.seed), (&b, &a, !self.seed)].map(|(first, second, seed)| {
                Simulation::new(&battle(first, second), bot, bot, seed)
                    .play(0..u64::from(games / 2))
            });
        let half_points = 2 * (ours.a_wins + theirs.b_wins) + ours.draws + theirs.draws;
        half_points as f64 / f64::from(2 * games)
    }

    /// A's half points, when each entrant has one of the teams of one that `sets` gives for it.
    pub(crate) fn play<'t>(&self, bot: Strategy, sets: impl Fn(usize) -> &'t [Team]) -> u8 {
        let [a, b] = self.teams(sets);
        let tally = Simulation::new(&battle(&a, &b), bot, bot, self.seed).play(0..1);
        (2 * tally.a_wins + tally.draws) as u8
    }

    fn teams<'t>(&self, sets: impl Fn(usize) -> &'t [Team]) -> [Team; 2] {
        let size = self.members.len() / 2;
        let member = |index: usize| {
            let sets = sets(self.members[index]);
            &sets[self.picks[index] as usize % sets.len()]
        };
        [0..size, size..2 * size].map(|places| {
            if size == 1 { member(places.start).clone() } else { join(places.map(member)) }
        })
    }

    /// Each member, with what its team earned if A earned these half points.
    pub(crate) fn earnings(&self, half_points: u8) -> impl Iterator<Item = (usize, f64)> {
        self.shares(f64::from(half_points) / 2.0)
    }

    /// Each member, with what its team earned if A earned this, from 0 to 1.
    pub(crate) fn shares(&self, earned: f64) -> impl Iterator<Item = (usize, f64)> {
        let size = self.members.len() / 2;
        self.members
            .iter()
            .enumerate()
            .map(move |(place, &member)| (member, if place < size { earned } else { 1.0 - earned }))
    }

    /// What the team of a member earned.
    pub(crate) fn earned_by(&self, member: usize, half_points: u8) -> f64 {
        self.earnings(half_points)
            .find(|(other, _)| *other == member)
            .map_or(0.5, |(_, earned)| earned)
    }
}

impl TeamRate {
    pub(crate) fn of(earnings: &Sample) -> Self {
        let win_rate = if earnings.count() == 0.0 { 0.5 } else { earnings.mean() };
        Self { win_rate, margin: (Z_95 * variance(win_rate, earnings.count()).sqrt()).min(0.5) }
    }
}

impl Roster {
    /// The members of each team.
    pub fn team_size(&self) -> usize {
        self.options.team_size.unwrap_or((self.entrants.len() / 2).min(MOST_MEMBERS))
    }

    /// How many battles its teams play.
    pub fn battles(&self) -> usize {
        // A creature in focus is in every battle, and any other in many.
        let for_field = USUAL_APPEARANCES * self.entrants.len() / (2 * self.team_size());
        let usual = for_field
            .min(USUAL_APPEARANCES * self.focused)
            .clamp(*USUAL_BATTLES.start(), *USUAL_BATTLES.end());
        if self.options.teams {
            self.options.battles.map_or(usual, |battles| battles as usize)
        } else {
            0
        }
    }

    /// Gives the lineup of each battle by its number. The creatures in focus take turns to be its subject.
    pub(crate) fn lineups(&self) -> impl Fn(usize) -> Lineup + Sync + use<> {
        let count = self.entrants.len();
        let subjects: Vec<_> = (0..count).filter(|&index| self.entrants[index].in_focus).collect();
        let size = self.team_size();
        let seed = self.options.seed ^ SALT;
        move |number| {
            Lineup::draw(
                count,
                size,
                subjects[number % subjects.len()],
                Dice::stream(seed, number as u64),
            )
        }
    }

    pub(crate) fn play_lineup(&self, lineup: &Lineup) -> u8 {
        lineup.play(Strategy::Tactician, |member| &self.entrants[member].teams)
    }

    /// Each entrant's rate, given A's half points in each battle.
    pub(crate) fn team_rates(&self, outcomes: &[u8]) -> Vec<TeamRate> {
        let lineup = self.lineups();
        let mut samples = vec![Sample::default(); self.entrants.len()];
        for (number, &outcome) in outcomes.iter().enumerate() {
            lineup(number)
                .earnings(outcome)
                .for_each(|(member, earned)| samples[member].add(earned));
        }
        samples.iter().map(TeamRate::of).collect()
    }
}
