//! A rule's condition, as a flat list of checks that jump.

use super::Linker;
use crate::PackError;
use crate::effect::vocabulary::{AllOf, AnyOf, Check};
use crate::effect::{Kind, Part, Syntax};

/// Checks joined by `and`, `or` and `not`, compiled so that testing them needs no recursion.
#[derive(Debug, Clone)]
pub(crate) struct Guard {
    /// The last is tried first, and each jumps to an earlier one or to a verdict.
    tests: Vec<Test>,
}

#[derive(Debug, Clone)]
struct Test {
    /// Never [`Check::Not`] or [`Check::Brackets`].
    check: Check,
    if_true: usize,
    if_false: usize,
}

/// The two verdicts, as places that no test has.
const HOLDS: usize = usize::MAX;
const FAILS: usize = usize::MAX - 1;

impl Guard {
    fn new(written: AnyOf) -> Self {
        Self::of(Check::Brackets(written), None)
    }

    /// The guard that holds just when this one does not.
    pub(super) fn negated(mut self) -> Self {
        for test in &mut self.tests {
            for place in [&mut test.if_true, &mut test.if_false] {
                *place = match *place {
                    HOLDS => FAILS,
                    FAILS => HOLDS,
                    next => next,
                };
            }
        }
        self
    }

    /// The guard that asks for a check, and then for all that `rest` does.
    pub(super) fn of(check: Check, rest: Option<Self>) -> Self {
        let mut guard = rest.unwrap_or(Self { tests: Vec::new() });
        guard.add(check, guard.first(), FAILS);
        guard
    }

    #[inline(always)]
    fn first(&self) -> usize {
        self.tests.len().checked_sub(1).unwrap_or(HOLDS)
    }

    /// Adds the tests of a check, and gives the place of the one to try first.
    fn add(&mut self, check: Check, if_true: usize, if_false: usize) -> usize {
        match check {
            Check::Not(check) => self.add(*check, if_false, if_true),
            Check::Brackets(AnyOf(alternatives)) => {
                alternatives.into_iter().rfold(if_false, |next_alternative, AllOf(checks)| {
                    checks.into_iter().rfold(if_true, |next_check, check| {
                        self.add(check, next_check, next_alternative)
                    })
                })
            }
            check => {
                self.tests.push(Test { check, if_true, if_false });
                self.tests.len() - 1
            }
        }
    }

    /// Works back from the verdicts: `join` gives a test's value from its check and from the values of
    /// where it jumps to.
    pub(super) fn fold<T: Copy>(&self, holds: T, fails: T, join: impl Fn(&Check, T, T) -> T) -> T {
        let mut values = Vec::new();
        let value_at = |values: &[T], place| match place {
            HOLDS => holds,
            FAILS => fails,
            _ => values[place],
        };
        for Test { check, if_true, if_false } in &self.tests {
            values.push(join(check, value_at(&values, *if_true), value_at(&values, *if_false)));
        }
        value_at(&values, self.first())
    }

    /// Whether it holds, given what `is_true` says of each check that can still decide that.
    #[inline(always)]
    pub(crate) fn holds(&self, mut is_true: impl FnMut(&Check) -> bool) -> bool {
        let Some(mut test) = self.tests.last() else { return true };
        loop {
            let place = if is_true(&test.check) { test.if_true } else { test.if_false };
            match self.tests.get(place) {
                Some(next) => test = next,
                None => return place == HOLDS,
            }
        }
    }
}

impl Part for Guard {
    fn kind() -> Kind {
        AnyOf::kind()
    }

    fn link(syntax: &Syntax, linker: &mut Linker) -> Result<Self, PackError> {
        AnyOf::link(syntax, linker).map(Self::new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Stat;

    fn variable(stat: Stat) -> Check {
        Check::StatChanged(stat)
    }

    #[test]
    fn it_agrees_with_the_truth_table_of_what_was_written() {
        let [a, b, c, d] = [Stat::Hp, Stat::Attack, Stat::Defense, Stat::SpAttack].map(variable);
        let neither =
            Check::Not(Box::new(Check::Brackets(AnyOf(vec![AllOf(vec![b]), AllOf(vec![c])]))));
        let guard = Guard::new(AnyOf(vec![AllOf(vec![a, neither]), AllOf(vec![d])]));
        for row in 0..16 {
            let [a, b, c, d] = [0, 1, 2, 3].map(|bit| row >> bit & 1 == 1);
            let is_true = |check: &Check| match check {
                Check::StatChanged(stat) => row >> *stat as u8 & 1 == 1,
                other => panic!("{other:?} is no variable"),
            };
            let expected = (a && !(b || c)) || d;
            assert_eq!(guard.holds(is_true), expected, "row {row}");
            assert_eq!(guard.clone().negated().holds(is_true), !expected, "row {row}");
        }
    }
}
