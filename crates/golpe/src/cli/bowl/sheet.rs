use golpe_app::words::{Words, t};
use golpe_bowling::{Frame, Game, Mark};

use crate::cli::draw::{BOLD, styled};

pub(super) fn draw(words: Words, game: &Game) -> String {
    let row = |[left, between, right]: [&str; 3], cell: &dyn Fn(usize, usize) -> String| {
        let cells: Vec<_> =
            (0..10).map(|frame| cell(frame, if frame == 9 { 7 } else { 5 })).collect();
        format!("{left}{}{right}", cells.join(between))
    };
    let rule = |corners| row(corners, &|_, width| "─".repeat(width));
    let totals =
        game.running_totals().map(|total| total.map(|it| it.to_string()).unwrap_or_default());
    let summary = match game.score() {
        Some(total) => t!(words, "sheet-total", total = total),
        None => t!(words, "sheet-so-far", total = game.total(), best = game.max_possible()),
    };
    let lines = [
        rule(["┌", "┬", "┐"]),
        row(["│"; 3], &|frame, width| format!("{:^width$}", frame + 1)),
        rule(["├", "┼", "┤"]),
        row(["│"; 3], &|frame, width| {
            format!(" {:<1$}", marks(&game.frames()[frame]), width - 1)
        }),
        row(["│"; 3], &|frame, width| styled(BOLD, format!("{:>1$} ", totals[frame], width - 1))),
        rule(["└", "┴", "┘"]),
        summary,
    ];
    lines.join("\n")
}

/// A frame's marks, a column each, with a split circled.
fn marks(frame: &Frame) -> String {
    let circled = |pins: u8| char::from_u32(u32::from('①') + u32::from(pins) - 1).map(String::from);
    let shown = |mark: Mark| {
        if let Mark::Split(pins) = mark {
            circled(pins).unwrap_or_default()
        } else {
            mark.to_string()
        }
    };
    frame.marks().map(shown).collect::<Vec<_>>().join(" ")
}
