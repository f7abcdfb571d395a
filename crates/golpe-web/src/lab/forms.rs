//! What the lab's forms say.

use golpe_app::codes::of_code;
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::lab::figure::Figure;
use golpe_app::lab::recipe::{Plan, Question};
use golpe_app::lab::settings::Settings;
use golpe_balance::SavedSet;
use golpe_battle::{Pack, Set, Stat};

use super::{goal_form, route_form};
use crate::page::form::Fields;

pub(super) const USUAL_LEVELS: &str = "5, 20, 36, 50";

pub(super) fn list(text: &str) -> Vec<String> {
    text.split(',').map(str::trim).filter(|entry| !entry.is_empty()).map(str::to_owned).collect()
}

pub(super) fn sets(pack: &Pack, paste: &str) -> Result<Vec<SavedSet>> {
    if paste.trim().is_empty() {
        return Ok(Vec::new());
    }
    Ok(Set::read_all(pack, paste).map_err(Failure::from)?.iter().map(SavedSet::from).collect())
}

pub(super) fn plan(pack: &Pack, fields: &Fields) -> Result<Plan> {
    let ask = fields.or("ask", "teams");
    let question = match ask {
        "teams" | "duels" => Question::Roster,
        "worth" => {
            let kind = of_code(fields.get("kind")).ok_or(AppFault::BadRequest)?;
            Question::Worth { kind, name: fields.get("subject").trim().to_owned() }
        }
        "compare" => {
            let level = |text: String| {
                text.parse()
                    .ok()
                    .filter(|level| (1..=100).contains(level))
                    .ok_or(AppFault::NotANumber { text })
            };
            let levels = list(fields.or("levels", USUAL_LEVELS))
                .into_iter()
                .map(level)
                .collect::<Result<_, _>>()?;
            Question::Growth { names: list(fields.get("names")), levels }
        }
        "tune" => Question::Tuning(goal_form::options(fields)?),
        "journey" => route_form::question(fields)?,
        _ => return Err(AppFault::BadRequest.into()),
    };
    let settings = Settings {
        level: fields.optional_number("level")?,
        games: fields.optional_number("games")?,
        focus: list(fields.get("focus")),
        types: list(fields.get("type")),
        abilities: list(fields.get("ability")),
        without_tags: Vec::from_iter(fields.has("no_legendary").then(|| "legendary".to_owned())),
        fully_evolved: fields.has("fully_evolved"),
        min_total: fields.optional_number("min_total")?,
        max_total: fields.optional_number("max_total")?,
        moves: of_code(fields.or("moves", "usual")).ok_or(AppFault::BadRequest)?,
        items: fields.has("items"),
        overrides: sets(pack, fields.get("overrides"))?,
        sets: sets(pack, fields.get("sets"))?,
        teams: ask == "teams" || fields.has("teams"),
        seconds: fields.optional_decimal("seconds")?,
        team_size: fields.optional_number("size")?,
        battles: fields.optional_number("battles")?,
        ..Settings::default()
    };
    Ok(Plan { question, settings, figures: Vec::new() })
}

/// The figure of a `kind` that the fields name, with this value.
pub(super) fn figure(fields: &Fields, kind: &str, value: &str) -> Result<Figure> {
    let name = |field| fields.get(field).trim().to_owned();
    let not_a_number = || AppFault::NotANumber { text: value.to_owned() };
    let whole = || value.trim().parse::<u32>().map_err(|_| not_a_number());
    let stat = Stat::SIX.into_iter().find(|stat| stat.code() == fields.get("stat"));
    Ok(match (kind, stat) {
        ("multiplier", _) => {
            let value = golpe_text::numbers::decimal(value).ok_or_else(not_a_number)?;
            Figure::Multiplier { attacking: name("attacking"), defending: name("defending"), value }
        }
        ("value", Some(stat)) => Figure::Stat { species: name("species"), stat, value: whole()? },
        ("power", _) if fields.get("figure") == "accuracy" => {
            Figure::Accuracy { name: name("move"), value: whole()? }
        }
        ("power", _) => Figure::Power { name: name("move"), value: whole()? },
        _ => return Err(AppFault::BadRequest.into()),
    })
}
