//! The exact chances of a stretch of play, worked out once for each band in which they hold.
//!
//! A hit does the same to a target with 200 HP as to one with 201. So the engine plays each branch
//! under a [`Gauge`], which finds the band of HP in which the branch would go the same way. The
//! branch is kept as a [`Piece`], and is not played again for any position in that band. A
//! [`Transition`] is a whole set of pieces, for the band that they all share.

mod interner;
mod luck;
mod position;
mod supply;

use std::ops::Range;

use golpe_odds::Branch;
use rustc_hash::FxHashMap;

pub(crate) use interner::Interner;
pub(crate) use luck::Luck;
pub(crate) use position::{HpBand, Leeway, Position, Target};
use position::{forget_unread, swap_hp};
pub(crate) use supply::{Lanes, Supply, SupplyBand};

use crate::Side;
use crate::matchup::Matchup;
use crate::state::{Gauge, Slot, State};

/// A stretch of play with more branches than this is not worked out.
const MOST_BRANCHES: usize = 30_000;
/// A branch is unlikely if the likeliest of those that change HP is this many times as likely.
const UNLIKELY: f64 = 8.0;

/// A stretch of play, such as one creature's action.
pub(crate) trait Stretch: Copy {
    /// What tells it from the other stretches that can begin in the same state.
    fn key(self) -> u16;

    /// Whether nothing can change the score once this side has nobody standing. If so, it must then
    /// be played until it gives that score.
    fn is_decided_by_defeat_of(self, matchup: &Matchup, side: Side) -> bool;

    /// Plays it with a [`Gauged`](crate::event::Gauged) log, and gives a score if nothing is to follow.
    fn play(self, matchup: &Matchup, state: &mut State, luck: &mut Luck) -> Option<f64>;
}

pub(crate) struct Transitions<'a> {
    matchup: Matchup<'a>,
    lanes: Lanes,
    rests: Interner<State>,
    costs: Interner<Cost>,
    supply_bands: Interner<SupplyBand>,
    /// What is known of each stretch, by its rest and its key.
    known: FxHashMap<(u32, u16), Known>,
    edges: Vec<Edge>,
    /// The bytes of the lists in `known`.
    listed_bytes: usize,
    branches_played: u64,
}

/// All the ways that a stretch can go from the positions in a band.
#[derive(Debug, Clone)]
pub(crate) struct Transition {
    /// The chance that nothing follows, and the sum of those branches' scores times their chances.
    pub ended: f64,
    pub score: f64,
    /// The other branches: the likely before the unlikely, and last those that change nobody's HP.
    pub edges: Range<u32>,
    supply_band: u32,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Edge {
    pub chance: f64,
    pub target: Target,
    /// Edges with the same number spend the same supply.
    pub cost: u32,
    /// See [`UNLIKELY`].
    pub is_unlikely: bool,
}

/// What a branch spends, and the supplies with which it goes the same way.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Cost {
    spent: Supply,
    band: SupplyBand,
}

/// One branch, for a band of positions.
#[derive(Debug, Clone)]
struct Piece {
    span: Range<u64>,
    chance: f64,
    hp_band: HpBand,
    cost: u32,
    sequel: Sequel,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Sequel {
    Score(f64),
    Target(Target),
}

#[derive(Default)]
struct Known {
    pieces: Vec<Piece>,
    transitions: Vec<Transition>,
    /// The band of each transition. They are kept apart, to be quick to search.
    hp_bands: Vec<HpBand>,
}

impl<'a> Transitions<'a> {
    /// Also gives the start, taken apart.
    pub(crate) fn new(
        matchup: Matchup<'a>,
        start: &State,
        lanes: Lanes,
    ) -> (Self, Position, Supply) {
        let mut transitions = Self {
            matchup,
            lanes,
            rests: Interner::default(),
            costs: Interner::default(),
            supply_bands: Interner::default(),
            known: FxHashMap::default(),
            edges: Vec::new(),
            listed_bytes: 0,
            branches_played: 0,
        };
        let mut start = start.clone();
        let supply = transitions.lanes.take(&mut start);
        let position = transitions.position_of(&mut start);
        (transitions, position, supply)
    }

    /// The positions' states, but for their supply and the HP of the creatures on the field.
    pub(crate) fn rests(&self) -> &Interner<State> {
        &self.rests
    }

    pub(crate) fn state(&self, position: Position, supply: &Supply) -> State {
        let mut state = self.rests[position.rest].clone();
        swap_hp(&mut state, position.hp);
        self.lanes.put(&mut state, supply);
        state
    }

    #[inline]
    pub(crate) fn edges(&self, transition: &Transition) -> &[Edge] {
        &self.edges[transition.edges.start as usize..transition.edges.end as usize]
    }

    #[inline]
    pub(crate) fn spent(&self, cost: u32) -> &Supply {
        &self.costs[cost].spent
    }

    /// The supplies for which a transition holds.
    #[inline]
    pub(crate) fn supply_band(&self, transition: &Transition) -> &SupplyBand {
        &self.supply_bands[transition.supply_band]
    }

    pub(crate) fn branches_played(&self) -> u64 {
        self.branches_played
    }

    pub(crate) fn bytes(&self) -> usize {
        let interned = self.rests.bytes() + self.costs.bytes() + self.supply_bands.bytes();
        let known = self.known.capacity() * size_of::<((u32, u16), Known)>();
        interned + known + self.listed_bytes + size_of_val(self.edges.as_slice())
    }

    /// The ways that a stretch can go from a position and the band that they hold in, unless they are too many.
    #[inline]
    pub(crate) fn get(
        &mut self,
        from: Position,
        supply: &Supply,
        stretch: impl Stretch,
    ) -> Option<(Transition, HpBand)> {
        let key = (from.rest, stretch.key());
        if let Some(Known { hp_bands, transitions, .. }) = self.known.get_mut(&key) {
            let holds = |(hp_band, transition): (&HpBand, &Transition)| {
                hp_band.contains(from.hp)
                    && self.supply_bands[transition.supply_band].contains(supply)
            };
            if let Some(index) = hp_bands.iter().zip(&*transitions).rposition(holds) {
                // The next position is likely to be in the same band, and the search starts at the end.
                let last = hp_bands.len() - 1;
                hp_bands.swap(index, last);
                transitions.swap(index, last);
                return Some((transitions[last].clone(), hp_bands[last]));
            }
        }
        self.add(from, supply, stretch)
    }

    #[inline(never)]
    fn add(
        &mut self,
        from: Position,
        supply: &Supply,
        stretch: impl Stretch,
    ) -> Option<(Transition, HpBand)> {
        let key = (from.rest, stretch.key());
        let mut known = std::mem::take(self.known.entry(key).or_default());
        self.listed_bytes -= known.bytes();
        let transition = self.all_pieces(&mut known, from, supply, stretch).map(|pieces| {
            let (transition, hp_band) = self.join(&pieces);
            known.transitions.push(transition.clone());
            known.hp_bands.push(hp_band);
            (transition, hp_band)
        });
        self.listed_bytes += known.bytes();
        self.known.insert(key, known);
        transition
    }

    /// A piece for every branch from a position. Only those that no known piece covers are played.
    fn all_pieces(
        &mut self,
        known: &mut Known,
        from: Position,
        supply: &Supply,
        stretch: impl Stretch,
    ) -> Option<Vec<Piece>> {
        let holds = |piece: &&Piece| {
            piece.hp_band.contains(from.hp) && self.costs[piece.cost].band.contains(supply)
        };
        let mut covering: Vec<_> = known.pieces.iter().filter(holds).cloned().collect();
        covering.sort_unstable_by_key(|piece| std::cmp::Reverse(piece.span.start));

        let mut pieces = Vec::with_capacity(covering.len());
        let mut number = Branch::ALL.start;
        while number < Branch::ALL.end {
            if pieces.len() == MOST_BRANCHES {
                return None;
            }
            let piece = covering.pop_if(|piece| piece.span.start == number).unwrap_or_else(|| {
                let piece = self.play(from, supply, stretch, number);
                debug_assert!(self.holds_at_corners(&piece, from, supply, stretch));
                self.branches_played += 1;
                known.keep(piece.clone());
                piece
            });
            number = piece.span.end;
            pieces.push(piece);
        }
        Some(pieces)
    }

    #[inline(never)]
    fn play(
        &mut self,
        from: Position,
        supply: &Supply,
        stretch: impl Stretch,
        number: u64,
    ) -> Piece {
        let mut state = self.state(from, supply);
        let is_decisive =
            Side::BOTH.map(|side| stretch.is_decided_by_defeat_of(&self.matchup, side));
        let gauge = Gauge::new(&state, is_decisive);
        let mut luck = Luck { branch: Branch::at(number), gauge: &gauge };
        let score = stretch.play(&self.matchup.with_gauge(&gauge), &mut state, &mut luck);

        let hp_band = HpBand::new(Slot::ALL.map(|slot| gauge.band(&state, slot)));
        let is_relative = Slot::ALL.map(|slot| gauge.is_relative(&state, slot));
        let left = self.lanes.take(&mut state);
        let spent = supply.minus(&left);
        let cost = self.costs.number(&Cost { spent, band: SupplyBand::of_spending(&spent, &left) });
        let sequel = match score {
            Some(score) => Sequel::Score(score),
            None => Sequel::Target(Target::new(from.hp, self.position_of(&mut state), is_relative)),
        };
        Piece { span: luck.branch.span(), chance: luck.branch.chance(), hp_band, cost, sequel }
    }

    /// Catches a rule that reads HP without telling the gauge.
    fn holds_at_corners(
        &mut self,
        piece: &Piece,
        from: Position,
        supply: &Supply,
        stretch: impl Stretch,
    ) -> bool {
        piece.hp_band.corners().into_iter().all(|hp| {
            let again = self.play(Position { hp, ..from }, supply, stretch, piece.span.start);
            (&again.span, again.sequel) == (&piece.span, piece.sequel)
        })
    }

    fn position_of(&mut self, state: &mut State) -> Position {
        forget_unread(&self.matchup, state);
        let hp = swap_hp(state, [0; Slot::COUNT]);
        Position { rest: self.rests.number(state), hp }
    }

    fn join(&mut self, pieces: &[Piece]) -> (Transition, HpBand) {
        let mut hp_band = HpBand::ANY;
        let mut supply_band = SupplyBand::ANY;
        let (mut ended, mut score) = (0.0, 0.0);
        let mut edges = Vec::with_capacity(pieces.len());
        for &Piece { chance, cost, sequel, hp_band: own_band, .. } in pieces {
            hp_band.narrow_to(&own_band);
            supply_band.narrow_to(&self.costs[cost].band);
            match sequel {
                Sequel::Target(target) => {
                    edges.push(Edge { chance, target, cost, is_unlikely: false })
                }
                Sequel::Score(own_score) => {
                    ended += chance;
                    score += chance * own_score;
                }
            }
        }
        let start = self.edges.len() as u32;
        self.edges.extend(merged_in_order(edges));
        let edges = start..self.edges.len() as u32;
        let supply_band = self.supply_bands.number(&supply_band);
        (Transition { ended, score, edges, supply_band }, hp_band)
    }
}

impl Known {
    /// Adds a piece, or extends the last with it if they differ only in their luck.
    fn keep(&mut self, piece: Piece) {
        let kind = |piece: &Piece| (piece.hp_band, piece.cost, piece.sequel);
        match self.pieces.last_mut() {
            Some(last) if last.span.end == piece.span.start && kind(last) == kind(&piece) => {
                last.span.end = piece.span.end;
                last.chance += piece.chance;
            }
            _ => self.pieces.push(piece),
        }
    }

    fn bytes(&self) -> usize {
        self.pieces.capacity() * size_of::<Piece>()
            + self.transitions.capacity() * size_of::<(Transition, HpBand)>()
    }
}

/// Joins the edges that lead to one place, and puts them in the order of [`Transition::edges`].
fn merged_in_order(mut edges: Vec<Edge>) -> Vec<Edge> {
    edges.sort_by_key(|edge| (edge.cost, edge.target));
    edges.dedup_by(|next, kept| {
        let is_same = (next.cost, next.target) == (kept.cost, kept.target);
        if is_same {
            kept.chance += next.chance;
        }
        is_same
    });
    let changing = edges.iter().filter(|edge| edge.target.changes_hp());
    let likeliest = changing.map(|edge| edge.chance).fold(0.0, f64::max);
    edges.iter_mut().for_each(|edge| edge.is_unlikely = edge.chance * UNLIKELY < likeliest);
    edges.sort_by_key(|edge| (!edge.target.changes_hp(), edge.is_unlikely));
    edges
}
