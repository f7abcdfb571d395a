use std::collections::BTreeMap;
use std::ops::{AddAssign, Mul};

use crate::rack::{BOXES, Cursor, TENTH};
use crate::{Ball, Form, Game, Rack};

const SCORES: usize = 301;

/// The exact chance of each final score, for a game and a [`Form`].
#[derive(Debug, Clone, PartialEq)]
pub struct Odds(Vec<f64>);

impl Odds {
    /// The odds of a game from its next ball on.
    pub fn of(game: &Game, form: &Form) -> Self {
        Self(spread(game, 1.0, |rack, count| form.chance(rack, count)))
    }

    /// Each score that is still possible and its chance, in ascending order.
    pub fn scores(&self) -> impl Iterator<Item = (u16, f64)> + '_ {
        (0..).zip(self.0.iter().copied()).filter(|&(_, chance)| chance > 0.0)
    }

    /// The mean final score.
    pub fn mean(&self) -> f64 {
        self.scores().map(|(score, chance)| f64::from(score) * chance).sum()
    }

    /// Each bowler's chance to win, given its odds and its handicap. Those who tie share the win.
    pub fn to_win(bowlers: &[(&Self, u32)]) -> Vec<f64> {
        let chance_with = |index: usize, total: u32| {
            // The chance that nobody scores more and exactly so many tie.
            let mut ties = vec![1.0];
            for (_, (odds, handicap)) in
                bowlers.iter().enumerate().filter(|(other, _)| *other != index)
            {
                let needed = total.checked_sub(*handicap).map(|score| score as usize);
                let below: f64 = odds.0.iter().take(needed.unwrap_or(0)).sum();
                let level = needed.and_then(|score| odds.0.get(score)).copied().unwrap_or(0.0);
                let more_tied = [0.0].into_iter().chain(ties.iter().map(|chance| chance * level));
                ties = ties
                    .iter()
                    .map(|chance| chance * below)
                    .chain([0.0])
                    .zip(more_tied)
                    .map(|(a, b)| a + b)
                    .collect();
            }
            (1..).zip(ties).map(|(sharing, chance)| chance / f64::from(sharing)).sum::<f64>()
        };
        let to_win = |(index, (odds, handicap)): (usize, &(&Self, u32))| {
            odds.scores()
                .map(|(score, chance)| {
                    chance * chance_with(index, handicap.saturating_add(score.into()))
                })
                .sum()
        };
        bowlers.iter().enumerate().map(to_win).collect()
    }
}

/// The total weight of the ways to reach each final score, where a way weighs the product of its balls.
///
/// A ball that is already on the sheet, before or after the cursor, is taken as it is.
fn spread<W: Copy + Default + AddAssign + Mul<Output = W>>(
    game: &Game,
    one: W,
    weight: impl Fn(Rack, u8) -> W,
) -> Vec<W> {
    let mut start = vec![W::default(); SCORES];
    start[0] = one;
    // A position is the cursor, and how many earlier frames the next ball and the one after it count for.
    let (mut positions, mut ended) =
        (BTreeMap::from([((Cursor::at_frame(0), [0, 0]), start)]), vec![W::default(); SCORES]);
    while let Some(((cursor, [bonus, next_bonus]), scores)) = positions.pop_first() {
        let possible = || {
            (0..=cursor.rack.standing()).map(|count| {
                (game.counted(cursor.rack, Ball::pins(count)), weight(cursor.rack, count))
            })
        };
        for (ball, weight) in
            game.boxes[cursor.at].map_or_else(|| possible().collect(), |ball| vec![(ball, one)])
        {
            let earns = cursor.at < TENTH && ball.count() == cursor.rack.standing();
            let (next, bonuses) = (
                cursor.after(ball),
                [next_bonus + u8::from(earns), u8::from(earns && cursor.rack.is_fresh())],
            );
            let reached = if next.at < BOXES {
                positions.entry((next, bonuses)).or_insert_with(|| vec![W::default(); SCORES])
            } else {
                &mut ended
            };
            for (reached, &before) in
                reached[usize::from(ball.count() * (1 + bonus))..].iter_mut().zip(&scores)
            {
                *reached += before * weight;
            }
        }
    }
    ended
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_counts_for_chances_it_counts_the_games_of_each_score() {
        let rows = include_str!("../tests/data/bowling-distribution.tsv").lines().skip(1);
        let recorded: Vec<u64> =
            rows.map(|row| row.split_once('\t').unwrap().1.parse().unwrap()).collect();
        assert_eq!(spread(&Game::new(), 1, |_, _| 1), recorded);
    }
}
