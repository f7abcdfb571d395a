//! Looking ahead on the graph, one more turn with each sweep.

use golpe_odds::MatrixSolver;

use super::graph::{ENDINGS, Graph, NodeId, ROOT};
use super::{EXACT, Proof};
use crate::Side;

/// A node whose bounds are this close is not looked at again.
const SETTLED: f64 = 1e-10;
/// A sweep that moves no bound by more than this has found where they come to rest.
const STILL: f64 = 1e-13;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Bounds {
    pub low: f64,
    pub high: f64,
}

impl Bounds {
    pub(super) const UNKNOWN: Self = Self { low: 0.0, high: 1.0 };

    pub(super) fn exactly(value: f64) -> Self {
        Self { low: value, high: value }
    }

    pub(super) fn gap(self) -> f64 {
        self.high - self.low
    }
}

pub(super) struct Lookahead<'g, 'a> {
    graph: &'g Graph<'a>,
    /// For a node that starts a turn, as of the last sweep; for any other, as of its `swept`.
    bounds: Vec<Bounds>,
    /// The sweep in which each node was last worked out, or `u16::MAX` if it never needs to be again.
    swept: Vec<u16>,
    sweep: u16,
    /// Whether bounds only narrow from sweep to sweep, so that those that meet are final.
    narrows: bool,
    /// A stack of cells' lower bounds and one of their upper bounds, for the nodes being worked out.
    cells: [Vec<f64>; 2],
    matrix: MatrixSolver,
}

impl<'g, 'a> Lookahead<'g, 'a> {
    pub(super) fn new(graph: &'g Graph<'a>) -> Self {
        let mut bounds = vec![Bounds::UNKNOWN; graph.nodes.len()];
        for (bounds, ending) in bounds.iter_mut().zip(ENDINGS) {
            *bounds = Bounds::exactly(ending.value(Side::A));
        }
        let is_given = graph.nodes.iter().map(|node| node.starts_turn || node.rows == 0);
        let swept = is_given.map(|given| if given { u16::MAX } else { 0 }).collect();
        let (cells, matrix) = Default::default();
        Self { graph, bounds, swept, sweep: 0, narrows: true, cells, matrix }
    }

    /// Looks up to `horizon` turns ahead, knowing nothing of what lies beyond; `None` if stopped.
    pub(super) fn tighten(
        mut self,
        proof: &mut Proof,
        horizon: u16,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<()> {
        let mut turns = self.turns();
        while self.sweep < horizon && proof.bounds.gap() > EXACT / 2.0 {
            let moved = self.sweep(&mut turns, stop)?;
            self.improve(proof);
            if moved < STILL {
                break;
            }
        }
        Some(())
    }

    /// Works back from the draw that comes after exactly `horizon` turns, on a complete graph.
    ///
    /// This settles battles that a side can drag out for good, which narrowing never does.
    pub(super) fn play_to_draw(
        mut self,
        proof: &mut Proof,
        horizon: u16,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<()> {
        let mut turns = self.turns();
        self.narrows = false;
        turns.iter().for_each(|&(id, _)| self.bounds[id as usize] = Bounds::exactly(0.5));
        while self.sweep < horizon && self.sweep(&mut turns, stop)? >= STILL {}
        self.improve(proof);
        Some(())
    }

    /// The nodes that start a turn and are laid out, each with room for its next bounds.
    fn turns(&self) -> Vec<(NodeId, Bounds)> {
        let nodes = (0..).zip(&self.graph.nodes);
        nodes
            .filter(|(_, it)| it.starts_turn && it.rows > 0)
            .map(|(id, _)| (id, Bounds::UNKNOWN))
            .collect()
    }

    /// Works out every turn from the bounds of the last sweep, and gives the most that any moved.
    ///
    /// The new bounds take effect only with the next sweep, so each sees exactly one turn further.
    fn sweep(
        &mut self,
        turns: &mut Vec<(NodeId, Bounds)>,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<f64> {
        if self.sweep > 0 {
            turns.retain(|&(id, bounds)| {
                self.bounds[id as usize] = bounds;
                !(self.narrows && bounds.gap() < SETTLED)
            });
        }
        self.sweep += 1;
        let mut moved: f64 = 0.0;
        for (count, (id, next)) in turns.iter_mut().enumerate() {
            if count % 256 == 255 && stop() {
                return None;
            }
            let last = self.bounds[*id as usize];
            *next = self.work_out(*id, None);
            moved = moved.max((next.low - last.low).abs()).max((next.high - last.high).abs());
        }
        Some(moved)
    }

    /// Takes whichever of the root's bounds are now tighter, with the mixes that secure them.
    fn improve(&mut self, proof: &mut Proof) {
        if self.graph.nodes[ROOT as usize].rows == 0 {
            return;
        }
        let mut root =
            Proof { bounds: Bounds::UNKNOWN, mixes: Default::default(), habits: proof.habits };
        let found = self.work_out(ROOT, Some(&mut root));
        let [a, b] = root.mixes;
        if found.low > proof.bounds.low || proof.mixes[0].is_empty() {
            (proof.bounds.low, proof.mixes[0]) = (found.low.clamp(0.0, 1.0), a);
        }
        if found.high < proof.bounds.high || proof.mixes[1].is_empty() {
            (proof.bounds.high, proof.mixes[1]) = (found.high.clamp(0.0, 1.0), b);
        }
        // Sums of chances can cross by a rounding error.
        proof.bounds.low = proof.bounds.low.min(proof.bounds.high);
    }

    #[inline]
    fn bounds_of(&mut self, id: NodeId) -> Bounds {
        let at = id as usize;
        if self.swept[at] < self.sweep {
            self.bounds[at] = self.work_out(id, None);
            let settled = self.narrows && self.bounds[at].gap() < SETTLED;
            self.swept[at] = if settled { u16::MAX } else { self.sweep };
        }
        self.bounds[at]
    }

    fn work_out(&mut self, id: NodeId, mut root: Option<&mut Proof>) -> Bounds {
        let (graph, base) = (self.graph, self.cells[0].len());
        let node = &graph.nodes[id as usize];
        for cell in graph.cells(node) {
            let mut sum = Bounds::exactly(0.0);
            for (target, chance) in graph.edges(cell) {
                let Bounds { low, high } = self.bounds_of(target);
                sum = Bounds { low: sum.low + chance * low, high: sum.high + chance * high };
            }
            if node.rows == 1 && node.columns == 1 && root.is_none() {
                return sum;
            }
            self.cells[0].push(sum.low);
            self.cells[1].push(sum.high);
        }
        let [lows, highs] = self.cells.each_ref().map(|cells| &cells[base..]);
        let columns = usize::from(node.columns);
        let pure = |size: usize, at: usize| (0..size).map(|index| f64::from(index == at)).collect();
        let pessimist = self.matrix.solve(lows, columns);
        let mut low = pessimist.low;
        if let Some(Proof { mixes: [mix, _], habits: [habit, _], .. }) = &mut root {
            let will_do =
                lows[*habit * columns..][..columns].iter().all(|&cell| cell >= low - STILL);
            *mix = if will_do { pure(node.rows.into(), *habit) } else { pessimist.rows.clone() };
        }
        let optimist = self.matrix.solve(highs, columns);
        let mut high = optimist.high;
        if let Some(Proof { mixes: [_, mix], habits: [_, habit], .. }) = root {
            let will_do = highs[*habit..].iter().step_by(columns).all(|&cell| cell <= high + STILL);
            *mix = if will_do { pure(columns, *habit) } else { optimist.columns.clone() };
        }
        // A side that cannot see the other's pending move is sure only of what a fixed choice earns.
        match node.blind {
            Some(Side::A) => low = lows[0],
            Some(Side::B) => high = highs[0],
            None => {}
        }
        self.cells.iter_mut().for_each(|cells| cells.truncate(base));
        Bounds { low, high }
    }
}
