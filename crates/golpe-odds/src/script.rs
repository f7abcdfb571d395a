use std::collections::VecDeque;

use crate::Chance;

/// One scripted answer, with the question that it expects.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Roll {
    /// Odds of so many in so many come true.
    Yes(u32, u32),
    /// Odds of so many in so many do not.
    No(u32, u32),
    /// This one is drawn, of so many.
    Pick(u32, u32),
}

/// Luck for tests. It panics on a roll that is unexpected, asked with other odds, or left unused.
#[derive(Debug)]
pub struct Script(VecDeque<Roll>);

impl Script {
    /// Answers with these rolls, in order.
    pub fn new(rolls: impl IntoIterator<Item = Roll>) -> Self {
        Self(rolls.into_iter().collect())
    }
}

impl Chance for Script {
    fn draw(&mut self, n: u32) -> u32 {
        match self.0.pop_front() {
            Some(Roll::Pick(pick, of)) if of == n => pick,
            other => panic!("asked for one of {n}, but the script has {other:?}"),
        }
    }

    fn draw_odds(&mut self, wins: u32, out_of: u32) -> bool {
        match self.0.pop_front() {
            Some(roll) if roll == Roll::Yes(wins, out_of) => true,
            Some(roll) if roll == Roll::No(wins, out_of) => false,
            other => panic!("asked for odds of {wins} in {out_of}, but the script has {other:?}"),
        }
    }
}

impl Drop for Script {
    fn drop(&mut self) {
        assert!(self.0.is_empty() || std::thread::panicking(), "unused rolls: {:?}", self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "unused rolls")]
    fn an_unused_roll_fails_the_test() {
        Script::new([Roll::Yes(1, 2)]);
    }

    #[test]
    #[should_panic(expected = "odds of 1 in 3")]
    fn other_odds_fail_the_test() {
        Script::new([Roll::Yes(33, 100)]).odds(1, 3);
    }
}
