//! The live odds of a game on the sheet.

use golpe_bowling::{Ball, Form, Game, Odds};
use golpe_scorebook::series::Line;

use super::{find_bowler, history};
use crate::failure::Result;
use crate::store::Store;

/// A line's outlook in a game.
pub struct Outlook {
    /// The chances of its final score, less `settled`.
    pub odds: Odds,
    /// Its score, once that is final.
    settled: u32,
    /// While it goes on: the average that the prior fits, and the games of history behind the rest.
    pub basis: Option<(u16, u64)>,
    /// Scratch, and with handicap. In a match of two teams it is they that win, and these are 0.
    pub to_win: [f64; 2],
}

pub fn outlooks(store: &Store, lines: &[Line]) -> Result<Vec<Outlook>> {
    let mut gutter_game = Game::new();
    while gutter_game.roll(Ball::pins(0)).is_ok() {}
    let nothing_more = Odds::of(&gutter_game, &Form::of_average(0));
    let mut outlooks = Vec::new();
    for line in lines {
        outlooks.push(match line.unfinished() {
            Some(game) => {
                let (form, average, count) =
                    history::form(store, find_bowler(store, &line.row.bowler)?, line.row.average)?;
                Outlook {
                    odds: Odds::of(game, &form),
                    settled: 0,
                    basis: Some((average, count)),
                    to_win: [0.0; 2],
                }
            }
            None => Outlook {
                odds: nothing_more.clone(),
                settled: line.scratch(),
                basis: None,
                to_win: [0.0; 2],
            },
        });
    }
    let is_a_match = [1, 2].into_iter().all(|team| lines.iter().any(|line| line.is_of(Some(team))));
    if !is_a_match {
        for (kind, has_handicap) in [false, true].into_iter().enumerate() {
            let rivals: Vec<_> = outlooks
                .iter()
                .zip(lines)
                .map(|(outlook, line)| (&outlook.odds, outlook.head_start(line, has_handicap)))
                .collect();
            let chances = Odds::to_win(&rivals);
            outlooks
                .iter_mut()
                .zip(chances)
                .for_each(|(outlook, chance)| outlook.to_win[kind] = chance);
        }
    }
    Ok(outlooks)
}

impl Outlook {
    fn head_start(&self, line: &Line, has_handicap: bool) -> u32 {
        self.settled.saturating_add(line.row.handicap.filter(|_| has_handicap).unwrap_or(0))
    }
}

/// Each team's exact chance to win the game, scratch and then with handicap. A tie counts half.
pub fn team_odds(lines: &[Line], outlooks: &[Outlook]) -> [[f64; 2]; 2] {
    let members =
        |team| outlooks.iter().zip(lines).filter(move |(_, line)| line.row.team == Some(team));
    let [first, second] = [1, 2].map(|team| {
        members(team).fold(vec![1.0], |sum, (outlook, _)| convolved(&sum, &outlook.odds))
    });
    [false, true].map(|has_handicap| {
        let [own, other] = [1, 2].map(|team| {
            members(team)
                .map(|(outlook, line)| i64::from(outlook.head_start(line, has_handicap)))
                .sum::<i64>()
        });
        [chance_to_pass(&first, &second, own - other), chance_to_pass(&second, &first, other - own)]
    })
}

/// The chance of each sum, once another bowler's score is added.
fn convolved(sums: &[f64], odds: &Odds) -> Vec<f64> {
    let highest = odds.scores().last().map_or(0, |(score, _)| usize::from(score));
    let mut next = vec![0.0; sums.len() + highest];
    for (score, chance) in odds.scores() {
        for (reached, before) in next[usize::from(score)..].iter_mut().zip(sums) {
            *reached += before * chance;
        }
    }
    next
}

fn chance_to_pass(own: &[f64], other: &[f64], lead: i64) -> f64 {
    let running = other.iter().scan(0.0, |sum, chance| Some(std::mem::replace(sum, *sum + chance)));
    let below: Vec<f64> = running.collect();
    let wins_with = |pins: i64| match usize::try_from(pins) {
        Err(_) => 0.0,
        Ok(pins) => other.get(pins).map_or(1.0, |level| below[pins] + level / 2.0),
    };
    (0..).zip(own).map(|(pins, chance)| chance * wins_with(pins + lead)).sum()
}
