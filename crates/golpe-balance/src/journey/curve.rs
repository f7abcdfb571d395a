//! Which fights stand out from their neighbours.
//!
//! A fight's difficulty is its even level. Its neighbours suggest one: the player's level there, times
//! their usual ratio of even level to player's level. Where a route gives no level, the player's is taken
//! from the trend of the neighbours' levels, so a trainer whose levels leap stands out too.

use super::Mark;
use crate::evidence::median;

const NEIGHBOURS: usize = 4;
/// A fight stands out if its even level is this many times the one expected, or as many times less, and at
/// least so many levels away.
const RATIO: f64 = 1.2;
const LEAST_LEVELS: f64 = 2.5;
/// A difference matters only if the harder side of it is won less often than this, or if levels leap.
const COMFORTABLE: f64 = 0.9;
/// What stands for the even level of a fight that level 100 does not win.
const BEYOND: f64 = 130.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct Point {
    pub level: f64,
    pub is_level_given: bool,
    pub win_rate: f64,
    pub even_level: Option<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Verdict {
    pub mark: Option<Mark>,
    /// The level that a player is taken to arrive with, if the trainer's levels leap past it.
    pub arrival_level: Option<f64>,
    pub expected_level: f64,
    /// The logarithm of how far out it is. At an end of the route that is less sure, and counts for half.
    prominence: f64,
}

/// A verdict for each fight that has neighbours. The most prominent is marked first, and is then no
/// neighbour of the rest, so that the fights beside a spike do not seem troughs.
pub(super) fn judge(points: &[Point]) -> Vec<Option<Verdict>> {
    let mut marked: Vec<Option<Verdict>> = vec![None; points.len()];
    loop {
        let plain: Vec<_> = (0..points.len()).filter(|&index| marked[index].is_none()).collect();
        let verdicts: Vec<_> = (0..points.len())
            .map(|index| marked[index].or_else(|| verdict(points, index, &plain)))
            .collect();
        let candidates = plain.iter().filter_map(|&index| {
            Some((index, verdicts[index].filter(|verdict| verdict.mark.is_some())?))
        });
        match candidates.max_by(|(_, a), (_, b)| a.prominence.total_cmp(&b.prominence)) {
            Some((index, verdict)) => marked[index] = Some(verdict),
            None => return verdicts,
        }
    }
}

fn verdict(points: &[Point], index: usize, plain: &[usize]) -> Option<Verdict> {
    let place = plain.binary_search(&index).ok()?;
    let start =
        place.saturating_sub(NEIGHBOURS / 2).min(plain.len().saturating_sub(NEIGHBOURS + 1));
    let neighbours: Vec<_> = plain[start..]
        .iter()
        .take(NEIGHBOURS + 1)
        .copied()
        .filter(|&other| other != index)
        .collect();
    if neighbours.is_empty() {
        return None;
    }
    let point = points[index];
    let even = |point: Point| point.even_level.unwrap_or(BEYOND);
    let of_neighbours = |figure: &dyn Fn(Point) -> f64| {
        median(neighbours.iter().map(|&other| figure(points[other])).collect())
    };
    let usual_ratio = of_neighbours(&|other| even(other) / other.level);
    let [lowest, highest] = if point.is_level_given || neighbours.len() < 2 {
        [point.level; 2]
    } else {
        trend(points, index, &neighbours)
    };
    // Of the levels that the trend allows, a player has the one that is nearest to the trainer's. Nobody
    // has trained past this trainer for a fight still to come, and nobody loses the levels of one behind.
    let best_before = |fights: &mut dyn Iterator<Item = usize>| {
        fights.map(|other| points[other].level).fold(1.0, f64::max)
    };
    let most = best_before(&mut plain[..=place].iter().copied());
    let least = best_before(&mut (0..index)).min(point.level);
    let player_level = point.level.clamp(lowest, highest).clamp(least, most);
    let expected_level = usual_ratio * player_level;
    let ratio = even(point) / expected_level;
    let is_far = (even(point) - expected_level).abs() >= LEAST_LEVELS;
    let is_leap = point.level >= RATIO * player_level;
    let is_spike = ratio >= RATIO && (point.win_rate < COMFORTABLE || is_leap);
    let is_trough = point.win_rate > 0.5
        && ratio <= 1.0 / RATIO
        && (of_neighbours(&|other| other.win_rate) < COMFORTABLE
            || RATIO * point.level <= player_level);
    let is_at_an_end = place == 0 || place + 1 == plain.len();
    Some(Verdict {
        mark: [(is_spike, Mark::Spike), (is_trough, Mark::Trough)]
            .into_iter()
            .find(|(applies, _)| *applies && is_far)
            .map(|(_, mark)| mark),
        arrival_level: is_leap.then_some(player_level),
        expected_level: (10.0 * expected_level).round() / 10.0,
        prominence: ratio.ln().abs() * if is_at_an_end { 0.5 } else { 1.0 },
    })
}

/// The level that some neighbours' levels lead to at a fight, if they rise by equal steps and if they rise by
/// equal ratios, the lower first. Each is the median over the lines through two of them.
fn trend(points: &[Point], index: usize, neighbours: &[usize]) -> [f64; 2] {
    let along = |scale: fn(f64) -> f64| {
        let pairs = neighbours
            .iter()
            .flat_map(|&a| neighbours.iter().filter(move |&&b| a < b).map(move |&b| (a, b)));
        let line = |(a, b): (usize, usize)| {
            let [from, to] = [a, b].map(|other| scale(points[other].level));
            from + (to - from) * (index as f64 - a as f64) / (b - a) as f64
        };
        median(pairs.map(line).collect())
    };
    let [by_steps, by_ratios] =
        [along(|level| level), along(f64::ln).exp()].map(|level| level.clamp(1.0, 100.0));
    [by_steps.min(by_ratios), by_steps.max(by_ratios)]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The marks of fights that have these trainers' levels and even levels.
    fn marks(fights: &[(u32, u32)]) -> Vec<(usize, Mark)> {
        let point = |&(level, even): &(u32, u32)| Point {
            level: level.into(),
            is_level_given: false,
            win_rate: if even < level { 0.8 } else { 0.3 },
            even_level: Some(even.into()),
        };
        let verdicts = judge(&fights.iter().map(point).collect::<Vec<_>>());
        verdicts
            .into_iter()
            .enumerate()
            .filter_map(|(index, verdict)| Some((index, verdict?.mark?)))
            .collect()
    }

    #[test]
    fn levels_that_rise_by_steps_or_by_ratios_are_smooth() {
        for levels in
            [[5, 12, 20, 28, 36, 44], [5, 8, 12, 18, 27, 40], [14, 21, 24, 29, 37, 43], [20; 6]]
        {
            assert_eq!(marks(&levels.map(|level| (level, level * 9 / 10))), [], "{levels:?}");
        }
    }

    #[test]
    fn a_strong_team_or_a_leap_of_levels_is_the_only_mark_wherever_it_stands() {
        for place in 0..7 {
            for (level, even) in [(10, 15), (15, 14)] {
                let mut fights = [20, 24, 28, 32, 36, 40, 44].map(|level| (level, level * 9 / 10));
                fights[place] = (fights[place].0 * level / 10, fights[place].0 * even / 10);
                assert_eq!(marks(&fights), [(place, Mark::Spike)], "{fights:?}");
            }
        }
    }

    #[test]
    fn a_step_up_in_levels_is_one_spike() {
        let fights = [24, 25, 25, 27, 50, 50, 50, 51].map(|level| (level, level * 9 / 10));
        assert_eq!(marks(&fights), [(4, Mark::Spike)]);
    }

    #[test]
    fn a_fight_that_is_lost_is_no_trough() {
        assert_eq!(marks(&[(20, 30), (20, 30), (20, 22), (20, 30), (20, 30)]), []);
    }

    #[test]
    fn an_easy_fight_among_hard_ones_is_a_trough() {
        assert_eq!(marks(&[(20, 19), (24, 23), (28, 17), (32, 31), (36, 35)]), [(2, Mark::Trough)]);
    }
}
