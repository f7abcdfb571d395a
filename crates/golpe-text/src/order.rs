//! Putting things in order of a score.

/// Sorts from the highest score to the lowest, and keeps equals in their order.
///
/// The standard sort is compiled anew for each use, which lengthens the site's download. This one is not.
pub fn highest_first<T>(items: &mut [T], score: impl Fn(&T) -> f64) {
    let mut sources = descending_order(&items.iter().map(score).collect::<Vec<_>>());
    for start in 0..items.len() {
        // Each cycle of the permutation is followed once, and then left pointing at itself.
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            items.swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[inline(never)]
fn descending_order(scores: &[f64]) -> Vec<usize> {
    let mut order: Vec<_> = (0..scores.len()).collect();
    order.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_stable_sort() {
        for length in 0..40_u32 {
            let mut items: Vec<_> = (0..length).map(|index| (index * 7 % 11, index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
            highest_first(&mut items, |(score, _)| f64::from(*score));
            assert_eq!(items, expected);
        }
    }
}
