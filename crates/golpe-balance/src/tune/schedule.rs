//! Battles on fixed dice, which every version of a field plays alike.

use golpe_battle::Strategy;
use golpe_odds::{Chance, Dice};

use super::version::{Version, Workshop};
use crate::crew::{self, Quietly, Task};
use crate::teams::Lineup;
use crate::{Roster, RosterError};

/// The most games that two creatures play in one bout.
const LONGEST_BOUT: usize = 20;
/// A battle of teams takes about as long as this many duels for each member of a team.
const DUELS_A_MEMBER: f64 = 1.2;
const BOUTS_IN_A_PART: usize = 50;

/// Some bouts, in random order. A bout is one battle of teams, or a few games of one pair.
pub(super) struct Schedule {
    pub bouts: Vec<Lineup>,
    /// The games of each.
    pub games: u32,
    /// How many bouts each entrant is in.
    appearances: Vec<f64>,
    /// How many duels would take as long.
    pub duels: usize,
}

/// A version, and how it fares in a schedule.
pub(super) struct Played {
    pub version: Version,
    /// What side A earns in each bout, from 0 to 1.
    pub results: Vec<f64>,
    /// Each entrant's mean, or a half if it plays no bout.
    pub rates: Vec<f64>,
}

impl Schedule {
    /// Each subject plays about so many games, unless all would take longer than `most_duels` duels do.
    pub(super) fn new(
        roster: &Roster,
        subjects: &[usize],
        games: usize,
        most_duels: usize,
        dice: &mut Dice,
    ) -> Self {
        let (bouts, games) = if roster.options.teams {
            (team_battles(roster, subjects, games, most_duels, dice), 1)
        } else {
            duels(roster, subjects, games, most_duels, dice)
        };
        Self::of(bouts, games, roster.entrants.len())
    }

    fn of(bouts: Vec<Lineup>, games: u32, entrants: usize) -> Self {
        let mut appearances = vec![0.0; entrants];
        bouts.iter().flat_map(|bout| &bout.members).for_each(|&member| appearances[member] += 1.0);
        let length = if games == 1 {
            DUELS_A_MEMBER * (bouts[0].members.len() / 2) as f64
        } else {
            games.into()
        };
        Self { duels: (length * bouts.len() as f64) as usize, bouts, games, appearances }
    }

    /// So many games among the same creatures as its first bouts have, round again if need be, and each
    /// bout as short as it can be.
    pub(super) fn with_short_bouts(&self, games: usize, dice: &mut Dice) -> Self {
        let length = self.games.min(2);
        let bouts = self.bouts.iter().cycle().take(games / length as usize);
        Self::of(
            bouts.map(|bout| bout.on_dice(dice.seed())).collect(),
            length,
            self.appearances.len(),
        )
    }

    /// The results of the bouts that have these numbers, when a bot plays both sides.
    pub(super) fn play(
        &self,
        workshop: &Workshop,
        version: &Version,
        numbers: &[usize],
        bot: Strategy,
    ) -> Result<Vec<f64>, RosterError> {
        let batch = BOUTS_IN_A_PART.min(numbers.len() / 8);
        crew::map(&Quietly(workshop.crew), Task::Edits, numbers, batch, |&number| {
            let teams = |member| version.teams(member);
            Ok(match self.games {
                1 => f64::from(self.bouts[number].play(bot, teams)) / 2.0,
                games => self.bouts[number].play_both_ways(bot, games, teams),
            })
        })
    }

    /// The bouts that may go otherwise in a version than they did in an earlier one.
    fn touched(&self, workshop: &Workshop, version: &Version, earlier: &Version) -> Vec<usize> {
        let carryover = workshop.carryover(earlier, version);
        (0..self.bouts.len())
            .filter(|&number| !carryover.holds_for(&self.bouts[number].members))
            .collect()
    }

    /// A version's result in each bout. Those that go as they did in an earlier one are not played again.
    pub(super) fn results(
        &self,
        workshop: &Workshop,
        version: &Version,
        earlier: Option<(&Version, &[f64])>,
    ) -> Result<Vec<f64>, RosterError> {
        let (numbers, mut results) = match earlier {
            Some((earlier, results)) => {
                (self.touched(workshop, version, earlier), results.to_vec())
            }
            None => ((0..self.bouts.len()).collect(), vec![0.0; self.bouts.len()]),
        };
        let played = self.play(workshop, version, &numbers, quick_bot(workshop.roster))?;
        numbers.into_iter().zip(played).for_each(|(number, result)| results[number] = result);
        Ok(results)
    }

    pub(super) fn measure(
        &self,
        workshop: &Workshop,
        version: Version,
        earlier: Option<&Played>,
    ) -> Result<Played, RosterError> {
        let earlier = earlier.map(|earlier| (&earlier.version, &earlier.results[..]));
        let results = self.results(workshop, &version, earlier)?;
        let mut rates = vec![0.5; self.appearances.len()];
        for (bout, &result) in self.bouts.iter().zip(&results) {
            for (member, earned) in bout.shares(result) {
                rates[member] += (earned - 0.5) / self.appearances[member];
            }
        }
        Ok(Played { version, results, rates })
    }

    /// A version's rates, estimated from how it changes some of the bouts that it touches.
    pub(super) fn estimate(
        &self,
        workshop: &Workshop,
        version: &Version,
        earlier: &Played,
        games: usize,
    ) -> Result<Vec<f64>, RosterError> {
        let touched = self.touched(workshop, version, &earlier.version);
        let sample = &touched[..touched.len().min(games.div_ceil(self.games as usize))];
        let played = self.play(workshop, version, sample, quick_bot(workshop.roster))?;
        let weight = touched.len() as f64 / sample.len().max(1) as f64;
        let mut rates = earlier.rates.clone();
        for (&number, result) in sample.iter().zip(played) {
            let bout = &self.bouts[number];
            for ((member, new), (_, old)) in
                bout.shares(result).zip(bout.shares(earlier.results[number]))
            {
                rates[member] += weight * (new - old) / self.appearances[member];
            }
        }
        Ok(rates)
    }
}

/// The bot that a report plays with.
fn quick_bot(roster: &Roster) -> Strategy {
    if roster.options.teams { Strategy::Tactician } else { roster.duelist() }
}

/// The subjects take turns to be in a battle.
fn team_battles(
    roster: &Roster,
    subjects: &[usize],
    games: usize,
    most_duels: usize,
    dice: &mut Dice,
) -> Vec<Lineup> {
    let count = roster.entrants.len();
    let size = roster.team_size();
    let others_a_battle = (2 * size - 1) as f64 * (subjects.len() - 1) as f64 / (count - 1) as f64;
    let wanted = (games * subjects.len()) as f64 / (1.0 + others_a_battle);
    let battles = wanted.min(most_duels as f64 / (DUELS_A_MEMBER * size as f64)) as usize;
    let draw = |number: usize| {
        Lineup::draw(count, size, subjects[number % subjects.len()], Dice::new(dice.seed()))
    };
    (0..battles.max(subjects.len())).map(draw).collect()
}

/// Rounds in each of which every subject meets every other creature, and the games of each bout.
fn duels(
    roster: &Roster,
    subjects: &[usize],
    games: usize,
    most_duels: usize,
    dice: &mut Dice,
) -> (Vec<Lineup>, u32) {
    let count = roster.entrants.len();
    let is_subject = |entrant: usize| subjects.binary_search(&entrant).is_ok();
    let mut pairs: Vec<_> = (subjects.iter())
        .flat_map(|&subject| (0..count).map(move |other| [subject, other]))
        .filter(|&[subject, other]| other > subject || !is_subject(other))
        .collect();
    let wanted = if roster.is_certain() { 2 } else { games.div_ceil(count - 1) };
    let games_a_pair = wanted.min(most_duels / pairs.len()).max(2);
    // Several short rounds let a sample of the bouts stand for all of them.
    let length = (games_a_pair / 16 * 2).clamp(2, LONGEST_BOUT);
    let mut bouts = Vec::new();
    for _ in 0..games_a_pair.div_ceil(length) {
        for index in 1..pairs.len() {
            pairs.swap(index, dice.one_of(index as u32 + 1) as usize);
        }
        bouts.extend(
            pairs.iter().take(most_duels / length).map(|&pair| Lineup::duel(pair, dice.seed())),
        );
    }
    (bouts, length as u32)
}
