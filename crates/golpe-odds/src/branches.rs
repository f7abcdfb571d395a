use crate::Chance;

/// Exhaustive luck: runs a rule once for every way that its rolls can fall.
#[derive(Debug, Default)]
pub struct Branches {
    path: Vec<Fork>,
    depth: usize,
    chance: f64,
}

#[derive(Debug)]
struct Fork {
    taken: u32,
    ways: u32,
}

impl Branches {
    /// Calls `rule` once for each branch. It must ask the same questions after the same answers.
    #[inline]
    pub fn each(&mut self, rule: impl FnMut(&mut Self)) {
        self.each_up_to(usize::MAX, rule);
    }

    /// As [`Branches::each`], but gives up after `most` branches. It says whether those were all.
    #[inline]
    pub fn each_up_to(&mut self, most: usize, mut rule: impl FnMut(&mut Self)) -> bool {
        self.path.clear();
        for _ in 0..most {
            self.depth = 0;
            self.chance = 1.0;
            rule(self);
            while self.path.pop_if(|fork| fork.taken + 1 == fork.ways).is_some() {}
            match self.path.last_mut() {
                Some(fork) => fork.taken += 1,
                None => return true,
            }
        }
        false
    }

    /// The chance of the rolls so far on this branch.
    #[inline]
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// Whether anything has been rolled on this branch.
    #[inline]
    pub fn has_forked(&self) -> bool {
        self.depth > 0
    }

    #[inline]
    fn fork(&mut self, ways: u32) -> u32 {
        if self.depth == self.path.len() {
            self.path.push(Fork { taken: 0, ways });
        }
        self.depth += 1;
        self.path[self.depth - 1].taken
    }
}

impl Chance for Branches {
    #[inline]
    fn draw(&mut self, n: u32) -> u32 {
        self.chance /= f64::from(n);
        self.fork(n)
    }

    #[inline]
    fn draw_odds(&mut self, wins: u32, out_of: u32) -> bool {
        let won = self.fork(2) == 0;
        self.chance *= f64::from(if won { wins } else { out_of - wins }) / f64::from(out_of);
        won
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_branch_is_run_once_with_its_chance() {
        let mut seen = Vec::new();
        Branches::default().each(|luck| {
            let outcome = luck.odds(3, 4).then(|| luck.one_of(2));
            seen.push((outcome, luck.chance()));
        });
        assert_eq!(seen, [(Some(0), 0.375), (Some(1), 0.375), (None, 0.25)]);
    }
}
