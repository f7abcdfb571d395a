use std::ops::Range;

use crate::Chance;

/// The luck of one branch, picked by a number.
///
/// As in arithmetic coding, each roll divides a span of numbers among its outcomes. So the branches
/// of a rule tile [`Branch::ALL`], and a caller that knows some of them can run only the others.
/// A branch less likely than one in 2^64 may have no number.
#[derive(Debug, Clone)]
pub struct Branch {
    number: u64,
    span: Range<u64>,
    chance: f64,
}

impl Branch {
    /// The numbers that pick a branch.
    pub const ALL: Range<u64> = 0..u64::MAX;

    /// The branch that this number picks.
    pub fn at(number: u64) -> Self {
        Self { number, span: Self::ALL, chance: 1.0 }
    }

    /// The numbers that give the same rolls so far.
    pub fn span(&self) -> Range<u64> {
        self.span.clone()
    }

    /// The chance of the rolls so far.
    #[inline]
    pub fn chance(&self) -> f64 {
        self.chance
    }

    fn share_of_one_in(&self, n: u32) -> u64 {
        (self.span.end - self.span.start) / u64::from(n)
    }
}

impl Chance for Branch {
    fn draw(&mut self, n: u32) -> u32 {
        let (share, last) = (self.share_of_one_in(n), u64::from(n - 1));
        let drawn = (self.number - self.span.start).checked_div(share).unwrap_or(last).min(last);
        self.span.start += drawn * share;
        if drawn < last {
            self.span.end = self.span.start + share;
        }
        self.chance /= f64::from(n);
        drawn as u32
    }

    fn draw_odds(&mut self, wins: u32, out_of: u32) -> bool {
        let first_loss = self.span.start + self.share_of_one_in(out_of) * u64::from(wins);
        let won = self.number < first_loss;
        self.span = if won { self.span.start..first_loss } else { first_loss..self.span.end };
        self.chance *= f64::from(if won { wins } else { out_of - wins }) / f64::from(out_of);
        won
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Branches;

    fn rule(luck: &mut impl Chance) -> Option<(u32, bool)> {
        luck.odds(3, 7).then(|| (luck.one_of(13), luck.odds(1, 24)))
    }

    #[test]
    fn the_spans_of_all_branches_tile_the_numbers() {
        let mut number = Branch::ALL.start;
        Branches::default().each(|luck| {
            let expected = (rule(luck), luck.chance());
            let mut first = Branch::at(number);
            assert_eq!((rule(&mut first), first.chance()), expected);
            assert_eq!(first.span().start, number);

            number = first.span().end;
            assert_eq!(rule(&mut Branch::at(number - 1)), expected.0);
        });
        assert_eq!(number, Branch::ALL.end);
    }

    #[test]
    fn a_branch_with_too_many_rolls_keeps_its_number() {
        let mut luck = Branch::at(12_345);
        (0..100).for_each(|_| _ = (luck.one_of(16), luck.odds(1, 3)));
        assert!(luck.span().contains(&12_345));
    }
}
