//! Colours, bars and tables.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, Table, presets};
use golpe_app::words::{Words, t};
use golpe_odds::confidence::interval;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();
pub(super) const RED: Style = AnsiColor::Red.on_default().bold();
pub(super) const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub(super) const GREEN: Style = AnsiColor::Green.on_default().bold();

pub(super) fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A bar that is empty only at 0, and full only at 1.
pub(super) fn bar(share: f64, width: usize) -> String {
    let least = usize::from(share > 0.0);
    let most = width - usize::from(share < 1.0 - 1e-9);
    let filled = ((share * width as f64).round() as usize).clamp(least, most);
    format!("{}{}", "█".repeat(filled), "░".repeat(width - filled))
}

pub(super) fn health_bar(share: f64, width: usize) -> String {
    styled(
        if share > 0.5 {
            GREEN
        } else if share > 0.2 {
            YELLOW
        } else {
            RED
        },
        bar(share, width),
    )
}

/// Rows in columns, with those of figures set to the right.
pub(super) fn table(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    let is_figure = |text: &str| {
        text.is_empty()
            || text.trim_start_matches(['+', '-', '<', '>']).starts_with(char::is_numeric)
    };
    for index in 0..table.column_count() {
        let skipped = usize::from(table.row_count() > 1);
        let figures = table
            .column_cells_iter(index)
            .skip(skipped)
            .flatten()
            .all(|cell| is_figure(&cell.content()));
        if let Some(column) = table.column_mut(index) {
            column.set_padding((0, 2)).set_cell_alignment(if figures {
                CellAlignment::Right
            } else {
                CellAlignment::Left
            });
        }
    }
    table.trim_fmt()
}

/// Each outcome's count and share of some games, with its interval.
pub(super) fn outcomes(words: Words, counts: [(String, u64); 3]) -> String {
    let games: u64 = counts.iter().map(|(_, count)| count).sum();
    let row = |(label, count): (String, u64)| {
        let share = count as f64 / games as f64;
        let [low, high] = interval(count, games).map(|bound| words.decimal(100.0 * bound, 1));
        vec![
            label,
            count.to_string(),
            words.percent(share, 1),
            format!("{low}-{high}%"),
            bar(share, 20),
        ]
    };
    let header = vec![String::new(), t!(words, "games"), t!(words, "share"), t!(words, "interval")];
    table([header].into_iter().chain(counts.map(row)))
}
