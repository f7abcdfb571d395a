//! A case of `conformance/check-calculator.js`.

use golpe_battle::{Conditions, Forecast, Team, TeamOptions};
use serde_json::Value;

pub(crate) fn forecast(case: &Value) -> Result<Forecast, Box<dyn std::error::Error>> {
    let pack = golpe_packs::gen9_full();
    let text = |field: &str| case[field].as_str();
    let mut options = TeamOptions::default();
    options.any_move = true;
    let attacker = Team::read_with(&pack, text("attacker").unwrap_or_default(), &options)?;
    let defender = Team::read_with(&pack, text("defender").unwrap_or_default(), &options)?;

    let mut conditions = Conditions::default();
    conditions.weather = text("weather").map(str::to_owned);
    conditions.terrain = text("terrain").map(str::to_owned);
    conditions.screens.extend(text("screen").map(str::to_owned));
    conditions.attacker_tera = matches!(text("tera"), Some("attacker" | "both"));
    conditions.defender_tera = matches!(text("tera"), Some("defender" | "both"));
    let used = text("move").unwrap_or_default();
    Ok(Forecast::new(&pack, &attacker.members()[0], used, &defender.members()[0], &conditions)?)
}
