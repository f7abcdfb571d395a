use golpe_app::bowling::history::History;
use golpe_app::bowling::import::Imported;
use golpe_app::words::Words;
use golpe_bowling::{Game, Odds};
use golpe_scorebook::season::Standing;
use serde_json::{Value, json};

pub fn sheet(game: &Game) -> Value {
    json!({
        "frames": game.running_totals(),
        "complete": game.is_complete(),
        "total": game.total(),
        "max_possible": game.max_possible(),
        "marks": game.frames().map(|frame| frame.to_string()),
    })
}

pub fn imported(done: &Imported) -> Value {
    let refused = done
        .refused
        .iter()
        .map(|(line, failure)| json!({ "line": line, "code": failure.message.code, "reason": failure.words(Words::En) }));
    let notes = done
        .notes
        .iter()
        .map(|note| json!({ "code": note.message.code, "message": note.words(Words::En) }));
    json!({
        "imported": done.imported, "duplicates": done.duplicates, "replaced": done.replaced, "refused": Value::from_iter(refused),
        "notes": Value::from_iter(notes),
    })
}

pub fn standing(standing: &Standing) -> Value {
    let points =
        |points: f64| if points.fract() == 0.0 { json!(points as u64) } else { json!(points) };
    json!({ "team": standing.team, "won": points(standing.won), "lost": points(standing.lost), "pins": standing.pins })
}

pub fn history(history: &History) -> Value {
    let it = &history.statistics;
    let leaves = it.leaves().into_iter().map(|(leave, it)| json!({ "leave": leave.to_string(), "spares": it.made, "chances": it.chances }));
    let mut object = json!({
        "bowler": history.bowler, "games": it.games(), "pins": it.pins(), "average": it.average(), "high_game": it.high_game(),
        "high_series": history.high_series().0, "first_ball_average": it.first_ball_average(), "leaves": Value::from_iter(leaves),
    });
    for (name, record) in [
        ("strike", it.strikes()),
        ("spare", it.spares()),
        ("single_pin", it.single_pins()),
        ("split", it.splits()),
    ] {
        object[format!("{name}s")] = record.made.into();
        object[format!("{name}_chances")] = record.chances.into();
    }
    object
}

pub fn odds(odds: &Odds) -> Value {
    json!({ "mean": odds.mean(), "scores": Value::from_iter(odds.scores().map(|(score, chance)| (score.to_string(), chance))) })
}
