use golpe_app::codes::level;
use golpe_app::packs::counts;
use golpe_packs::{Problem, Reading};
use serde_json::{Value, json};

pub(crate) fn check(reading: &Reading) -> Value {
    let problem = |it: &Problem| json!({ "level": level(it.level()), "file": it.file(), "line": it.line(), "code": it.code(), "message": it.to_string() });
    let [types, moves, supported, creatures] = counts(reading.usable());
    json!({
        "types": types,
        "moves": moves,
        "creatures": creatures,
        "moves_supported": supported,
        "rules": reading.usable().rules(),
        "full": reading.usable().is_full(),
        "abilities": reading.usable().abilities().len(),
        "items": reading.usable().items().len(),
        "conditions": reading.usable().conditions().len(),
        "problems": Value::from_iter(reading.problems().iter().map(problem)),
    })
}
