use golpe_app::codes::level;
use golpe_app::packs::counts;
use golpe_packs::{Problem, Reading};
use serde_json::{Value, json};

pub fn check(reading: &Reading) -> Value {
    let problem = |it: &Problem| json!({ "level": level(it.level()), "file": it.file(), "line": it.line(), "code": it.code(), "message": it.to_string() });
    let [types, moves, supported, creatures] = counts(reading.usable());
    let pack = reading.usable();
    json!({
        "types": types,
        "moves": moves,
        "creatures": creatures,
        "moves_supported": supported,
        "rules": pack.rules(),
        "full": pack.is_full(),
        "forms": pack.species().len() - creatures,
        "abilities": pack.abilities().len(),
        "abilities_supported": pack.abilities().iter().filter(|row| row.is_supported()).count(),
        "items": pack.items().len(),
        "items_supported": pack.items().iter().filter(|row| row.is_supported()).count(),
        "conditions": pack.conditions().len(),
        "trainers": pack.trainers().len(),
        "encounters": pack.encounters().len(),
        "problems": Value::from_iter(reading.problems().iter().map(problem)),
    })
}
