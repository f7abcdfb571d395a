//! Two teams' games on one night, and the points that they win.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::ops::Add;

use crate::Role;
use crate::league::Terms;

/// What some lines add up to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub scratch: u64,
    pub handicap: u64,
    lines: u32,
    bowlers: u32,
    bowlers_begun: u32,
    unfinished: u32,
}

impl Tally {
    pub(crate) fn of_line(
        role: Role,
        scratch: u32,
        handicap: Option<u32>,
        has_begun: bool,
        is_over: bool,
    ) -> Self {
        let is_bowler = role == Role::Bowler;
        Self {
            scratch: scratch.into(),
            handicap: handicap.unwrap_or(0).into(),
            lines: 1,
            bowlers: is_bowler.into(),
            bowlers_begun: (is_bowler && has_begun).into(),
            unfinished: (!is_over).into(),
        }
    }

    /// The pins with handicap.
    pub fn total(self) -> u64 {
        self.scratch + self.handicap
    }

    pub fn is_over(self) -> bool {
        self.unfinished == 0
    }

    /// A game of nothing but blinds has no ball to wait for.
    pub(crate) fn has_begun(self) -> bool {
        self.bowlers_begun > 0 || self.bowlers == 0
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            scratch: self.scratch + other.scratch,
            handicap: self.handicap + other.handicap,
            lines: self.lines + other.lines,
            bowlers: self.bowlers + other.bowlers,
            bowlers_begun: self.bowlers_begun + other.bowlers_begun,
            unfinished: self.unfinished + other.unfinished,
        }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Self::add)
    }
}

/// Each side's share of a win by these figures. A tie splits it.
pub fn shares([first, second]: [u64; 2]) -> [f64; 2] {
    match first.cmp(&second) {
        std::cmp::Ordering::Greater => [1.0, 0.0],
        std::cmp::Ordering::Equal => [0.5, 0.5],
        std::cmp::Ordering::Less => [0.0, 1.0],
    }
}

#[derive(Debug, Clone, Default)]
pub struct Contest {
    games: BTreeMap<u16, [Tally; 2]>,
    /// How many games are to be bowled. If that was never said, it is as many as have begun.
    planned: Option<u16>,
}

impl Contest {
    pub(crate) fn add(&mut self, number: u16, side: usize, tally: Tally, planned: Option<u16>) {
        let sum = &mut self.games.entry(number).or_default()[side];
        *sum = *sum + tally;
        self.planned = self.planned.max(planned);
    }

    /// Takes in another part of the same night.
    pub(crate) fn absorb(&mut self, other: &Self) {
        for (&number, sides) in &other.games {
            for (side, &tally) in sides.iter().enumerate() {
                self.add(number, side, tally, other.planned);
            }
        }
    }

    pub fn has_both_sides(&self) -> bool {
        [0, 1].into_iter().all(|side| self.games.values().any(|sides| sides[side].lines > 0))
    }

    fn begun(&self) -> impl Iterator<Item = (u16, [Tally; 2])> + Clone {
        let all = self.games.iter().map(|(&number, &sides)| (number, sides));
        all.filter(|&(_, [first, second])| (first + second).has_begun())
    }

    /// The games that count: those that have begun, up to as many as were planned. Any further one is practice.
    pub fn games(&self) -> impl Iterator<Item = (u16, [Tally; 2])> + Clone {
        self.begun().take(self.planned.map_or(usize::MAX, usize::from))
    }

    /// One game's tallies, which are empty until it has begun.
    pub fn game(&self, number: u16) -> [Tally; 2] {
        self.begun().find(|&(other, _)| other == number).map(|(_, sides)| sides).unwrap_or_default()
    }

    pub fn totals(&self) -> [Tally; 2] {
        [0, 1].map(|side| self.games().map(|(_, sides)| sides[side]).sum())
    }

    /// The points of one game that counts, once both teams have finished it.
    pub fn game_points(&self, number: u16, terms: &Terms) -> Option<[f64; 2]> {
        let (_, sides) =
            self.games().find(|&(other, sides)| other == number && is_decided(sides))?;
        Some(shares(sides.map(Tally::total)).map(|share| share * terms.game_points))
    }

    pub fn is_over(&self) -> bool {
        self.games().count() >= self.planned.unwrap_or(1).into()
            && self.games().all(|(_, sides)| is_decided(sides))
    }

    /// The points for the night's total pins, once its last game is over.
    pub fn total_points(&self, terms: &Terms) -> Option<[f64; 2]> {
        let won = shares(self.totals().map(Tally::total));
        self.is_over().then(|| won.map(|share| share * terms.total_points))
    }

    /// All the points that have been won so far.
    pub fn points(&self, terms: &Terms) -> [f64; 2] {
        let games = self.games().filter_map(|(number, _)| self.game_points(number, terms));
        let all = games.chain(self.total_points(terms));
        all.fold([0.0; 2], |sum, points| [sum[0] + points[0], sum[1] + points[1]])
    }
}

fn is_decided(sides: [Tally; 2]) -> bool {
    sides.iter().all(|side| side.lines > 0 && side.is_over())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A night of three games between two bowlers, of whom the second has a handicap of 20.
    fn night(games: &[[Option<u32>; 2]]) -> Contest {
        let mut contest = Contest::default();
        for (number, scores) in (1..).zip(games) {
            for (side, score) in scores.iter().enumerate() {
                let handicap = Some(20 * side as u32);
                let tally = Tally::of_line(
                    Role::Bowler,
                    score.unwrap_or(0),
                    handicap,
                    score.is_some(),
                    score.is_some(),
                );
                contest.add(number, side, tally, Some(3));
            }
        }
        contest
    }

    #[test]
    fn a_tie_splits_its_point_and_the_total_waits_for_the_last_game() {
        let mut games = vec![[Some(170), Some(150)], [Some(200), Some(150)]];
        assert_eq!(night(&games).points(&Terms::default()), [1.5, 0.5]);
        games.push([Some(100), Some(150)]);
        assert_eq!(night(&games).points(&Terms::default()), [1.5, 2.5]);
    }

    #[test]
    fn a_game_beyond_the_planned_ones_wins_nothing_and_holds_up_no_point() {
        let played = [Some(100), Some(100)];
        for extra in [[Some(300), Some(0)], [Some(9), None]] {
            assert_eq!(
                night(&[played, played, played, extra]).points(&Terms::default()),
                [0.0, 4.0]
            );
        }
    }

    #[test]
    fn a_game_that_has_not_begun_adds_no_handicap_and_holds_up_no_point() {
        let played = [Some(100), Some(100)];
        let contest = night(&[played, played, played, [None, None]]);
        assert_eq!(contest.totals().map(Tally::total), [300, 360]);
        assert_eq!(contest.points(&Terms::default()), [0.0, 4.0]);
    }
}
