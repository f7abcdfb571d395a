//! Narrows the mean of a stride's outcomes.
//!
//! An outcome adds its chance times its gap to the mean's gap. So an unlikely one is asked for
//! little, and often for nothing.

use super::bounds::{Bounds, Finding, SETTLED};
use super::prover::{Prover, Stop, Task};
use super::stride::Stride;
use super::table::Query;
use crate::transitions::{Edge, Leeway, Transition};

/// The part of a goal that the likely outcomes leave to the unlikely ones.
const RESERVE: f64 = 0.2;

/// Sums over the outcomes that are not settled.
#[derive(Default)]
struct Doubt {
    chance: f64,
    /// Chance times gap: of them all, and of the unlikely ones.
    gap: f64,
    unlikely_gap: f64,
}

impl Prover<'_> {
    pub(super) fn take_mean(&mut self, task: &Task, stride: Stride, stop: Stop) -> Finding {
        self.count_mean(stop);
        let Some((transition, hp_band)) = self.transitions.get(task.position, &task.supply, stride)
        else {
            self.is_halted = true;
            return Finding::NOTHING;
        };
        self.add_grids();

        let first = self.outcomes.len();
        let doubt = self.look_up_outcomes(task, &transition);
        if doubt.gap > task.goal {
            self.narrow_outcomes(task, &transition, first, doubt, stop);
        }
        let mean = self.sum_outcomes(&transition, first, hp_band.leeway_at(task.position.hp));
        self.outcomes.truncate(first);
        mean
    }

    /// Adds a finding for each edge to `outcomes`. One with leeway also serves the edges after it.
    fn look_up_outcomes(&mut self, task: &Task, transition: &Transition) -> Doubt {
        let mut doubt = Doubt::default();
        for edges in self.transitions.edges(transition).chunk_by(|a, b| a.cost == b.cost) {
            let query = &mut Query::new(task.supply.minus(self.transitions.spent(edges[0].cost)));
            let (mut last_position, mut last_finding) = (task.position, Finding::NOTHING);
            for edge in edges {
                let position = edge.target.reached_from(task.position.hp);
                let mut finding =
                    last_finding.moved(last_position, position).unwrap_or(Finding::NOTHING);
                if finding.gap() > task.goal {
                    finding = finding.or_better(self.table.find(position, query));
                }
                (last_position, last_finding) = (position, finding);
                doubt.add(edge, finding);
                self.outcomes.push(finding);
            }
        }
        doubt
    }

    /// Narrows the outcomes in turn. Each shares with the later ones what the earlier left of the goal.
    fn narrow_outcomes(
        &mut self,
        task: &Task,
        transition: &Transition,
        first: usize,
        mut doubt: Doubt,
        stop: Stop,
    ) {
        let reserve = doubt.unlikely_gap.min(RESERVE * task.goal);
        let mut room = task.goal;
        let mut last_narrowed = (task.position, 0, Finding::NOTHING);
        for index in 0..transition.edges.len() {
            if doubt.gap <= task.goal || self.must_return(task.deadline) {
                return;
            }
            let Edge { chance, target, cost, is_unlikely } =
                self.transitions.edges(transition)[index];
            let before = self.outcomes[first + index];
            if before.gap() <= SETTLED {
                continue;
            }
            // An outcome that may be this very position comes last, and so gets a wider goal each time round.
            let reserved = if is_unlikely || !target.changes_hp() { 0.0 } else { reserve };
            let goal = (task.goal - reserved).max((room - reserved) / chance.max(doubt.chance));
            let mut after = before;
            if before.gap() > goal {
                let position = target.reached_from(task.position.hp);
                let (last_position, last_cost, last_finding) = last_narrowed;
                let carried = last_finding.moved(last_position, position);
                after = carried
                    .filter(|finding| last_cost == cost && finding.gap() <= goal)
                    .unwrap_or_else(|| {
                        let supply = task.supply.minus(self.transitions.spent(cost));
                        self.narrow(&Task { position, supply, goal, deadline: task.deadline }, stop)
                    });
                after = before.or_better(after);
                last_narrowed = (position, cost, after);
                self.outcomes[first + index] = after;
            }
            doubt.gap -= chance * (before.gap() - after.gap());
            doubt.chance -= chance;
            room -= chance * after.gap();
        }
    }

    /// The mean, which holds wherever the transition and all its outcomes do.
    fn sum_outcomes(
        &mut self,
        transition: &Transition,
        first: usize,
        mut leeway: Leeway,
    ) -> Finding {
        let mut bounds = Bounds::exactly(transition.score);
        let mut band = *self.transitions.supply_band(transition);
        let mut last = None;
        for (edge, outcome) in
            self.transitions.edges(transition).iter().zip(&self.outcomes[first..])
        {
            bounds.low += edge.chance * outcome.bounds.low;
            bounds.high += edge.chance * outcome.bounds.high;
            leeway = leeway.within(edge.target.leeway_before(outcome.leeway));
            if last.replace((edge.cost, outcome.band)) != Some((edge.cost, outcome.band)) {
                let spent = self.transitions.spent(edge.cost);
                band.narrow_to(&self.table.bands[outcome.band].before_spending(spent));
            }
        }
        // Chances can add up to a little over 1.
        let bounds = Bounds { low: bounds.low.min(1.0), high: bounds.high.min(1.0) };
        Finding { bounds, leeway, band: self.table.bands.number(&band) }
    }
}

impl Doubt {
    #[inline]
    fn add(&mut self, edge: &Edge, finding: Finding) {
        let gap = edge.chance * finding.gap();
        self.chance += if finding.gap() > SETTLED { edge.chance } else { 0.0 };
        self.gap += gap;
        self.unlikely_gap += if edge.is_unlikely { gap } else { 0.0 };
    }
}
