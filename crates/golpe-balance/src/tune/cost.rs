//! How large an edit looks to a designer. One ordinary edit costs about 1.

/// Each figure after the first that one idea changes, as the second stat does when a total is kept.
pub(super) const COMPANION: f64 = 0.4;
/// Each creature, move or type after the first that a way edits.
pub(super) const SUBJECT: f64 = 0.3;
/// A whole 100 points by which rates are inside a goal, but not safely.
pub(super) const RISK: f64 = 15.0;
/// A whole 100 points by which other creatures move away from a half. Moving towards it is a gain.
pub(super) const UPSET: f64 = 1.0;

/// Changing a figure, where `usual` is the median of its kind.
///
/// A figure that is far from usual is the likeliest culprit, so moving it back costs little however far
/// that is. Moving one away costs ever more, so that two modest edits can beat an extreme one.
pub(super) fn of_change(old: f64, new: f64, usual: f64) -> f64 {
    let size = distance(old, new);
    let oddness = distance(old, usual);
    let is_homeward = (new - old) * (usual - old) > 0.0;
    let homeward = if is_homeward { size.min(oddness) } else { 0.0 };
    let outward = size - homeward;
    let credit = if is_homeward { 0.4 * oddness.min(1.0) } else { 0.0 };
    let tidiness = if new == usual { 0.05 } else { 0.0 };
    1.0 + 0.15 * homeward + 0.3 * outward + 1.5 * outward * outward - credit - tidiness
}

/// Changing a figure that so many creatures depend on.
pub(super) fn of_reach(creatures: usize) -> f64 {
    0.2 * (creatures.max(1) as f64).ln()
}

/// The logarithm of the ratio of two figures. An immunity counts as a multiplier of an eighth.
fn distance(first: f64, second: f64) -> f64 {
    (first.max(0.125) / second.max(0.125)).ln().abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mending_an_odd_figure_costs_less_than_making_one() {
        assert!(of_change(200.0, 80.0, 80.0) < of_change(80.0, 75.0, 80.0));
        assert!(of_change(80.0, 75.0, 80.0) < of_change(80.0, 50.0, 80.0));
    }
}
