//! How far a share of some games may be from the chance behind it.

/// Wilson's 95% interval for the chance behind `count` in `games`.
pub fn interval(count: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (n, rate) = (games as f64, count as f64 / games as f64);
    let half = Z * (rate * (1.0 - rate) / n + Z * Z / (4.0 * n * n)).sqrt();
    [-half, half]
        .map(|offset| ((rate + Z * Z / (2.0 * n) + offset) / (1.0 + Z * Z / n)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(interval(8, 10).map(|bound| (bound * 1000.0).round()), [490.0, 943.0]);
    }
}
