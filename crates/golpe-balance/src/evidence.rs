//! How much a measurement shows.

/// The standard errors in half of a 95% interval.
pub(crate) const Z_95: f64 = 1.96;
/// How often, at most, chance alone may give a report a verdict of one kind.
const FALSE_ALARMS: f64 = 0.01;

/// The standard errors that a result must exceed when it is one of so many, by Bonferroni's correction.
pub(crate) fn threshold(comparisons: usize) -> f64 {
    normal_quantile(FALSE_ALARMS / (2 * comparisons.max(1)) as f64)
}

/// The value that a standard normal exceeds with this chance, of at most a half, to within 0.0005.
/// The formula is 26.2.23 of Abramowitz and Stegun's handbook.
pub(crate) fn normal_quantile(chance: f64) -> f64 {
    let t = (-2.0 * chance.ln()).sqrt();
    t - (2.515517 + t * (0.802853 + t * 0.010328))
        / (1.0 + t * (1.432788 + t * (0.189269 + t * 0.001308)))
}

/// The variance of a rate over some games. One more game, drawn, keeps a clean sweep from looking certain.
pub(crate) fn variance(rate: f64, games: f64) -> f64 {
    let tempered = (rate * games + 0.5) / (games + 1.0);
    tempered * (1.0 - tempered) / games.max(1.0)
}

/// Some measurements of one quantity.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Sample {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Sample {
    pub(crate) fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    pub(crate) fn count(&self) -> f64 {
        self.count
    }

    pub(crate) fn mean(&self) -> f64 {
        self.sum / self.count.max(1.0)
    }

    /// The standard error of its mean. One more measurement, a whole unit off, keeps a few that agree from
    /// looking certain.
    pub(crate) fn error(&self) -> f64 {
        ((self.squares - self.sum * self.mean()).max(0.0) + 1.0).sqrt()
            / (self.count - 1.0).max(1.0)
    }
}

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut sample = Self::default();
        values.into_iter().for_each(|value| sample.add(value));
        sample
    }
}

/// Each rate as a straight line through the stat totals has it, and the usual distance from that line.
///
/// Both go by medians (the Theil-Sen line), so that a broken creature does not bend the line towards itself.
pub(crate) fn predict(totals: &[f64], rates: &[f64]) -> (Vec<f64>, f64) {
    /// Makes a median distance comparable to a standard deviation.
    const TO_DEVIATION: f64 = 1.4826;
    let pairs = (0..totals.len())
        .flat_map(|i| (0..i).map(move |j| (i, j)))
        .filter(|&(i, j)| totals[i] != totals[j]);
    let slope =
        median(pairs.map(|(i, j)| (rates[i] - rates[j]) / (totals[i] - totals[j])).collect())
            .max(0.0);
    let intercept =
        median(totals.iter().zip(rates).map(|(total, rate)| rate - slope * total).collect());
    let predicted: Vec<_> =
        totals.iter().map(|total| (intercept + slope * total).clamp(0.0, 1.0)).collect();
    let distances = predicted.iter().zip(rates).map(|(line, rate)| (line - rate).abs());
    let deviation = TO_DEVIATION * median(distances.collect());
    (predicted, deviation)
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    let count = values.len();
    if count == 0 {
        return 0.0;
    }
    let (below, upper, _) = values.select_nth_unstable_by(count / 2, f64::total_cmp);
    let lower = below.iter().copied().reduce(f64::max).filter(|_| count.is_multiple_of(2));
    upper.midpoint(lower.unwrap_or(*upper))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_comparisons_need_more_evidence() {
        let thresholds = [1, 10, 1000].map(|count| (100.0 * threshold(count)).round());
        assert_eq!(thresholds, [258.0, 329.0, 442.0]);
    }

    #[test]
    fn a_median_is_the_middle_value_or_between_the_two() {
        assert_eq!([median(vec![9.0, 1.0, 2.0]), median(vec![9.0, 1.0, 2.0, 4.0])], [2.0, 3.0]);
    }
}
