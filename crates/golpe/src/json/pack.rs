use golpe_battle::Pack;
use golpe_packs::{Level, Problem, Reading};
use serde_json::{Value, json};

pub(crate) fn level(level: Level) -> &'static str {
    match level {
        Level::Error => "error",
        Level::Warning => "warning",
        _ => "note",
    }
}

/// How many types, moves, simulated moves and creatures a pack has, without alternative forms.
pub(crate) fn counts(pack: &Pack) -> [usize; 4] {
    let supported = pack.moves().iter().filter(|it| it.is_supported()).count();
    let creatures = pack.species().iter().filter(|it| it.form_of().is_none()).count();
    [pack.types().len(), pack.moves().len(), supported, creatures]
}

pub(crate) fn check(reading: &Reading) -> Value {
    let problem = |it: &Problem| json!({ "level": level(it.level()), "file": it.file(), "line": it.line(), "code": it.code(), "message": it.to_string() });
    let [types, moves, supported, creatures] = counts(reading.usable());
    json!({
        "types": types,
        "moves": moves,
        "creatures": creatures,
        "moves_supported": supported,
        "rules": reading.usable().rules(),
        "problems": Value::from_iter(reading.problems().iter().map(problem)),
    })
}
