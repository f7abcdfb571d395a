use golpe_bowling::Game;
use serde_json::{Value, json};

pub(crate) fn sheet(game: &Game) -> Value {
    json!({
        "frames": game.running_totals(),
        "complete": game.is_complete(),
        "total": game.total(),
        "max_possible": game.max_possible(),
        "marks": game.frames().map(|frame| frame.to_string()),
    })
}
