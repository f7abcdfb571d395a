//! The transposition table: what has been proven of each position.
//!
//! Each rest has a grid of the two creatures' HP. It is kept in strips along the HP of the creature
//! that was hit last, so that the outcomes of a damage roll lie side by side. Most positions have one
//! finding, which fits in the grid. The others have a list, with the best finding first.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::bounds::{Bounds, Finding};
use super::matrix::Effort;
use crate::state::Slot;
use crate::transitions::{Interner, Leeway, Position, Supply, SupplyBand};

const STRIP: u16 = 16;
/// The strip that stays empty, and stands for each that is missing.
const NO_STRIP: u32 = 0;
/// The entry that ends every list. It holds for any supply, and says nothing.
const END: u32 = 0;
/// A vector makes room for so many findings when it gets its first.
const SHORTEST_LIST: usize = 4;

pub(super) struct Table {
    /// For each rest, the creature along whose HP its strips run.
    axes: Vec<Slot>,
    /// Each strip's number, by its first position.
    strip_numbers: FxHashMap<Position, u32>,
    strips: Vec<[Square; STRIP as usize]>,
    last_strip: (Position, u32),
    entries: Vec<Entry>,
    efforts: Vec<Effort>,
    /// The findings that count on the draw at the last turn, by the turns left, the best last.
    /// In a position's list they would be thousands.
    dated: FxHashMap<(Position, i16), Vec<Finding>>,
    dated_count: usize,
    pub bands: Interner<SupplyBand>,
}

/// A position's place in the grid. Its size is most of the solver's memory, and of its time.
#[derive(Debug, Clone, Copy)]
#[repr(C, packed(4))]
struct Square {
    low: f64,
    /// Rounded up.
    gap: f32,
    /// The number of the finding's band; or, if negative, minus that of the list's first entry.
    link: i32,
    leeway: Leeway,
}

#[derive(Debug, Clone, Copy)]
struct Entry {
    finding: Finding,
    next: u32,
    /// Its part of [`Table::efforts`].
    first_effort: u32,
    effort_count: u32,
}

impl Square {
    const EMPTY: Self =
        Self { low: 0.0, gap: 1.0, link: Finding::NOTHING.band as i32, leeway: Leeway::ANY };

    fn of(finding: Finding) -> Self {
        let nearest = finding.gap() as f32;
        let gap = if f64::from(nearest) < finding.gap() { nearest.next_up() } else { nearest };
        Self { low: finding.bounds.low, gap, link: finding.band as i32, leeway: finding.leeway }
    }

    fn of_list(first: u32) -> Self {
        Self { link: -(first as i32), ..Self::EMPTY }
    }

    #[inline]
    fn list(self) -> Option<u32> {
        (self.link < 0).then_some(self.link.unsigned_abs())
    }

    #[inline]
    fn finding(self) -> Finding {
        let high = self.low + f64::from(self.gap);
        let bounds = Bounds { low: self.low, high: if high < 1.0 { high } else { 1.0 } };
        Finding { bounds, leeway: self.leeway, band: self.link as u32 }
    }
}

impl Entry {
    const fn of(finding: Finding, next: u32) -> Self {
        Self { finding, next, first_effort: 0, effort_count: 0 }
    }

    fn efforts(&self) -> Range<usize> {
        self.first_effort as usize..(self.first_effort + self.effort_count) as usize
    }
}

/// A supply to look up findings for. It remembers the last band that held it, since neighbours share theirs.
pub(super) struct Query {
    supply: Supply,
    held_by: u32,
}

impl Query {
    #[inline]
    pub(super) fn new(supply: Supply) -> Self {
        Self { supply, held_by: Finding::NOTHING.band }
    }

    #[inline]
    fn is_within(&mut self, band: u32, bands: &Interner<SupplyBand>) -> bool {
        let is_within = band == self.held_by || bands[band].contains(&self.supply);
        if is_within {
            self.held_by = band;
        }
        is_within
    }
}

/// The bytes that a map may soon take. While a full one doubles, it holds its old table and its new.
fn peak_bytes<K, V>(map: &FxHashMap<K, V>) -> usize {
    let held = map.capacity() * size_of::<(K, V)>();
    let is_nearly_full = map.len() > map.capacity() - map.capacity() / 32;
    if is_nearly_full { 3 * held } else { held }
}

impl Table {
    pub(super) fn new() -> Self {
        let mut bands = Interner::default();
        bands.number(&SupplyBand::ANY);
        Self {
            axes: Vec::new(),
            strip_numbers: FxHashMap::default(),
            strips: vec![[Square::EMPTY; _]],
            last_strip: (Position { rest: 0, hp: [0; _] }, NO_STRIP),
            entries: vec![Entry::of(Finding::NOTHING, END)],
            efforts: Vec::new(),
            dated: FxHashMap::default(),
            dated_count: 0,
            bands,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.strip_numbers.capacity() * size_of::<(Position, u32)>()
            + size_of_val(self.strips.as_slice())
            + size_of_val(self.entries.as_slice())
            + size_of_val(self.efforts.as_slice())
            + peak_bytes(&self.dated)
            + (self.dated.len() * SHORTEST_LIST).max(self.dated_count * 2) * size_of::<Finding>()
            + self.bands.bytes()
    }

    /// Makes a grid for each of the first `rests` that has none.
    #[inline]
    pub(super) fn add_grids(&mut self, rests: u32, hit_last: impl Fn(u32) -> Slot) {
        for rest in self.axes.len() as u32..rests {
            self.axes.push(hit_last(rest));
        }
    }

    #[inline(always)]
    pub(super) fn find(&mut self, position: Position, query: &mut Query) -> Finding {
        let square = self.square(position);
        let finding = match square.list() {
            Some(first) => self.entries[self.search(first, query).1 as usize].finding,
            None if query.is_within(square.finding().band, &self.bands) => square.finding(),
            None => Finding::NOTHING,
        };
        if self.dated.is_empty() {
            finding
        } else {
            finding.or_better(self.find_dated(position, query))
        }
    }

    #[cold]
    fn find_dated(&self, position: Position, query: &mut Query) -> Finding {
        let findings = self.dated.get(&(position, query.supply.turns())).into_iter().flatten();
        let mut best_first = findings.rev().copied();
        best_first
            .find(|finding| query.is_within(finding.band, &self.bands))
            .unwrap_or(Finding::NOTHING)
    }

    /// The work that has gone into the cells of a position's matrix.
    pub(super) fn efforts(&mut self, position: Position, supply: Supply) -> &[Effort] {
        let first = self.square(position).list().unwrap_or(END);
        let (_, found) = self.search(first, &mut Query::new(supply));
        &self.efforts[self.entries[found as usize].efforts()]
    }

    /// Keeps a finding unless a better one is known, and gives whichever that is.
    pub(super) fn record(
        &mut self,
        position: Position,
        supply: Supply,
        finding: Finding,
        efforts: &[Effort],
    ) -> Finding {
        let query = &mut Query::new(supply);
        let old = self.find(position, query);
        let best = finding.or_better(old);
        if self.bands[best.band].counts_on_last_turn() {
            if best.gap() < old.gap() {
                self.dated.entry((position, supply.turns())).or_default().push(best);
                self.dated_count += 1;
            }
            return best;
        }
        // A finding that counts on something running out is of no use to those who have more of it.
        let replaces_old = !self.bands[best.band].is_capped_beyond(&self.bands[old.band]);

        let square = self.square(position);
        let first = match square.list() {
            Some(first) => first,
            None => {
                let is_empty = square.finding().gap() >= 1.0;
                let is_old = query.is_within(square.finding().band, &self.bands);
                if efforts.is_empty() && (is_empty || (is_old && replaces_old)) {
                    *self.square_mut(position) = Square::of(best);
                    return best;
                }
                if is_empty {
                    END
                } else {
                    self.prepend(position, Entry::of(square.finding(), END))
                }
            }
        };
        let (previous, found) = self.search(first, query);
        let number = if found != END && replaces_old {
            found
        } else if previous == END {
            self.prepend(position, Entry::of(best, found))
        } else {
            self.entries[previous as usize].next = self.entries.len() as u32;
            self.entries.push(Entry::of(best, found));
            self.entries[previous as usize].next
        };
        self.rewrite(number, best, efforts);
        best
    }

    fn prepend(&mut self, position: Position, entry: Entry) -> u32 {
        let number = self.entries.len() as u32;
        self.entries.push(entry);
        *self.square_mut(position) = Square::of_list(number);
        number
    }

    fn rewrite(&mut self, number: u32, finding: Finding, efforts: &[Effort]) {
        let entry = &mut self.entries[number as usize];
        let has_room = efforts.len() <= entry.efforts().len();
        entry.finding = finding;
        entry.effort_count = efforts.len() as u32;
        if has_room {
            self.efforts[entry.efforts()].copy_from_slice(efforts);
        } else {
            entry.first_effort = self.efforts.len() as u32;
            self.efforts.extend_from_slice(efforts);
        }
    }

    /// The first entry of a list that holds for a supply, after the one before it.
    fn search(&self, first: u32, query: &mut Query) -> (u32, u32) {
        let mut previous = END;
        let mut number = first;
        while number != END
            && !query.is_within(self.entries[number as usize].finding.band, &self.bands)
        {
            previous = number;
            number = self.entries[number as usize].next;
        }
        (previous, number)
    }

    #[inline(always)]
    fn square(&mut self, position: Position) -> Square {
        let place = self.go_to(position);
        self.strips[self.last_strip.1 as usize][place]
    }

    fn square_mut(&mut self, position: Position) -> &mut Square {
        let place = self.go_to(position);
        let (start, number) = &mut self.last_strip;
        if *number == NO_STRIP {
            *number = self.strips.len() as u32;
            self.strip_numbers.insert(*start, *number);
            self.strips.push([Square::EMPTY; _]);
        }
        &mut self.strips[*number as usize][place]
    }

    /// Makes a position's strip the last, and gives its place in it.
    #[inline(always)]
    fn go_to(&mut self, position: Position) -> usize {
        let axis = self.axes[position.rest as usize];
        let place = position.hp[axis.index()] % STRIP;
        let hp =
            Slot::ALL.map(|slot| position.hp[slot.index()] - if slot == axis { place } else { 0 });
        let start = Position { hp, ..position };
        if self.last_strip.0 != start {
            self.last_strip = (start, self.strip_numbers.get(&start).copied().unwrap_or(NO_STRIP));
        }
        place.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_is_charged_for_doubling_before_it_doubles() {
        let mut map = FxHashMap::<u64, u64>::default();
        map.reserve(1000);
        let capacity = map.capacity();
        map.extend((0..capacity as u64).map(|key| (key, 0)));
        let foreseen = peak_bytes(&map);

        map.insert(u64::MAX, 0);

        let bytes_of = |entries| entries * size_of::<(u64, u64)>();
        assert_eq!(foreseen, bytes_of(capacity + map.capacity()));
        assert_eq!(peak_bytes(&map), bytes_of(map.capacity()));
    }
}
