//! Telling a row of totals from a bowler's.

use golpe_text::numbers;
use golpe_text::table::{Column, Row, is_summary};

use crate::columns::{BOWLER, SAVED_SERIES};
use crate::layout::Layout;

/// Words for a sum or a mean that are also people's names.
const ALSO_NAMES: Column = Column("sum suma media mean");
const HANDICAP: Column = Column("handicap hdcp hcp");
/// Words that stand beside those in a summary's label, as in `Team Total` or `Total con hándicap`.
const QUALIFIERS: Column = Column(
    "team scratch series game games pins pin grand season week weekly league with w/ + \
    equipo serie con sin de del general semana",
);

/// Follows a table's rows, to know what a row that sums them up would hold.
pub(crate) struct Summaries {
    /// The index of each column of scores, and its sum so far.
    sums: Vec<(usize, f64)>,
    rows: usize,
}

impl Summaries {
    pub(crate) fn new(layout: &Layout) -> Self {
        let sums = layout.score_indices().into_iter().map(|index| (index, 0.0)).collect();
        Self { sums, rows: 0 }
    }

    /// Whether the next row of the table sums up others.
    pub(crate) fn is_next(&mut self, layout: &Layout, row: &Row) -> bool {
        let bowler = layout.header.cell(row, BOWLER);
        let first = row.filled().next().unwrap_or_default();
        let is_summary = if !layout.header.cell(row, SAVED_SERIES).is_empty() {
            false
        } else if ALSO_NAMES.rank(bowler).is_some() {
            self.is_sum_or_mean(row)
        } else {
            is_label(first) || (self.rows > 0 && is_label(bowler))
        };
        if !is_summary {
            self.add(row);
        }
        is_summary
    }

    fn add(&mut self, row: &Row) {
        self.rows += 1;
        for (index, sum) in &mut self.sums {
            *sum += numbers::decimal(row.cell(*index)).unwrap_or(0.0);
        }
    }

    fn is_sum_or_mean(&self, row: &Row) -> bool {
        let fits = |&(index, sum): &(usize, f64)| {
            numbers::decimal(row.cell(index)).is_none_or(|figure| {
                let is_no_score = figure > 300.0 || figure.fract() != 0.0;
                is_no_score || figure == sum || (figure - sum / self.rows as f64).abs() < 1.0
            })
        };
        self.rows > 1 && self.sums.iter().all(fits)
    }
}

fn is_label(text: &str) -> bool {
    let is_telling = |word: &str| is_summary(word) || HANDICAP.rank(word).is_some();
    let is_qualifier =
        |word: &str| QUALIFIERS.rank(word).is_some() || numbers::whole(word).is_some();
    let words = || text.split_whitespace();
    words().any(is_telling) && words().all(|word| is_telling(word) || is_qualifier(word))
}
