//! The scorebook's reader of tables and dates.

#[allow(dead_code, reason = "only its readers are called")]
#[path = "../../../crates/golpe/src/app/bowling/dates.rs"]
mod dates;
#[allow(dead_code, reason = "only its readers are called")]
#[path = "../../../crates/golpe/src/app/bowling/layout.rs"]
mod layout;

use golpe_bowling::Notation;

pub fn import(bytes: &[u8]) {
    for sheet in golpe_text::table::read(bytes).unwrap_or_default() {
        let Some(header) = sheet.header(&layout::COLUMNS) else { continue };
        let Some(layout) = layout::Layout::of(&header) else { continue };
        for row in header.body() {
            let _ = dates::read_alone(header.cell(row, layout::DATE));
            for found in layout.read(&header, row, Notation::new()).unwrap_or_default() {
                assert!(found.total <= Some(300));
                assert!(found.game.is_none_or(|game| game.score() == found.total));
            }
        }
    }
}
