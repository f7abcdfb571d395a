//! A line of a pack's file, before and after an edit.

use golpe_app::words::{Words, t};
use golpe_packs::Change;
use maud::{Markup, html};

use crate::page::parts::scrolling;

const SEPARATORS: [char; 4] = [',', ';', '\t', '\n'];

pub(crate) fn lines(w: Words, change: &Change) -> Markup {
    let place = format!("{}, {}", change.file, t!(w, "place-line", number = change.line));
    let rows = [
        ("column-before", marking(&change.old, &change.new, |cell| html! { del { (cell) } })),
        ("column-after", marking(&change.new, &change.old, |cell| html! { ins { (cell) } })),
    ];
    let table = html! {
        table.change { @for (key, line) in rows { tr { th scope="row" { (t!(w, key)) } td { pre { (line) } } } } }
    };
    html! { div { b { (place) } (scrolling(&place, table)) } }
}

/// `line`, with each cell marked that `other` does not have in the same place.
fn marking(line: &str, other: &str, mark: fn(&str) -> Markup) -> Markup {
    let mut others = other.split(SEPARATORS);
    html! {
        @for piece in line.split_inclusive(SEPARATORS) {
            @let cell = piece.trim_end_matches(SEPARATORS);
            @if others.next() == Some(cell) || cell.is_empty() { (piece) } @else { (mark(cell)) (piece[cell.len()..]) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_cell_that_differs_is_marked() {
        let marked = marking("Ñu,,400,25", "Ñu,,40,25", |cell| html! { ins { (cell) } });
        assert_eq!(marked.into_string(), "Ñu,,<ins>400</ins>,25");
    }
}
