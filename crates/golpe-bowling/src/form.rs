use std::array::from_fn;

use crate::{Rack, Statistics};

/// The prior counts for this many first balls, and for this many second balls at each number standing.
const PRIOR_FIRST_BALLS: f64 = 30.0;
const PRIOR_SECOND_BALLS: f64 = 5.0;

/// How a bowler bowls: the chance of each count at each rack. Balls are taken to be independent.
#[derive(Debug, Clone, PartialEq)]
pub struct Form {
    first: [f64; 11],
    second: [[f64; 11]; 11],
}

impl Form {
    /// The prior: a typical bowler whose mean score is `average`.
    ///
    /// With a skill `s` from 0 to 1, a first ball's count is beta-binomial with mean `10 s` and
    /// concentration 6, and a second ball takes each pin with mean chance `s²` and concentration 2.
    pub fn of_average(average: u16) -> Self {
        let of_skill = |skill: f64| Self {
            first: beta_binomial(10, skill, 6.0),
            second: from_fn(|standing| beta_binomial(standing, skill * skill, 2.0)),
        };
        let (mut low, mut high) = (0.001_f64, 0.999);
        for _ in 0..40 {
            let middle = low.midpoint(high);
            (low, high) = if of_skill(middle).mean_score() < f64::from(average) {
                (middle, high)
            } else {
                (low, middle)
            };
        }
        of_skill(low)
    }

    /// This form as a prior worth three games, outweighed bit by bit by a bowler's own balls.
    #[must_use]
    pub fn with_history(&self, history: &Statistics) -> Self {
        let ease = |prior: [f64; 11], weight: f64, seen: [u64; 11]| {
            let total = weight + seen.iter().sum::<u64>() as f64;
            from_fn(|count| (weight * prior[count] + seen[count] as f64) / total)
        };
        Self {
            first: ease(self.first, PRIOR_FIRST_BALLS, history.first_balls),
            second: from_fn(|standing| {
                ease(self.second[standing], PRIOR_SECOND_BALLS, history.second_balls[standing])
            }),
        }
    }

    pub(crate) fn chance(&self, rack: Rack, count: u8) -> f64 {
        let counts =
            if rack.is_fresh() { &self.first } else { &self.second[usize::from(rack.standing())] };
        counts[usize::from(count)]
    }

    /// Ten times the mean of one frame with its bonus, which is all that independent balls need.
    fn mean_score(&self) -> f64 {
        let mean = |chances: &[f64; 11]| {
            (0..).zip(chances).map(|(count, chance)| f64::from(count) * chance).sum::<f64>()
        };
        let (strike, first_ball) = (self.first[10], mean(&self.first));
        let spare: f64 =
            (0..10).map(|count| self.first[count] * self.second[10 - count][10 - count]).sum();
        let frame = first_ball
            + (0..10).map(|count| self.first[count] * mean(&self.second[10 - count])).sum::<f64>();
        10.0 * (frame + spare * first_ball + strike * (frame + strike * first_ball))
    }
}

/// The chances of each count of `pins`, where each pin that falls makes the next more likely to.
fn beta_binomial(pins: usize, mean: f64, concentration: f64) -> [f64; 11] {
    (0..pins).fold(from_fn(|count| f64::from(count == 0)), |chances: [f64; 11], tried| {
        let falls =
            |down: usize| (mean * concentration + down as f64) / (concentration + tried as f64);
        from_fn(|down| {
            chances[down] * (1.0 - falls(down))
                + down.checked_sub(1).map_or(0.0, |less| chances[less] * falls(less))
        })
    })
}
