//! The scorebook's reader of tables and dates.

use golpe_bowling::Game;
use golpe_scorebook::dates::Order;
use golpe_scorebook::import::{Batch, Options};

pub fn import(bytes: &[u8]) {
    let options =
        Options { order: Some(Order::Dmy), bowler: Some("Ana".into()), ..Options::default() };
    let Ok(batch) = Batch::read(bytes, &options) else { return };
    for row in golpe_scorebook::reconcile::Book::default().plan(batch.games).added {
        assert!(row.total <= Some(300));
        assert!(row.save.is_none_or(|save| Game::restore(&save).unwrap().score() == row.total));
    }
}
