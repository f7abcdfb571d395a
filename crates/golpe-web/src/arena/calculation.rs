//! Reads the calculator's form.

use golpe_app::arena::damage::{self, Damage};
use golpe_app::arena::pastes;
use golpe_app::failure::{AppFault, Failure, Place, Result};
use golpe_app::words::{Words, t};
use golpe_battle::{Category, Conditions, Name, Pack, Set, Team, TeamFault};

use super::calculator::screen_field;
use crate::page::form::Fields;

/// Works a form out, after spreading any whole set that was pasted over the fields for its parts.
pub(super) fn answer(words: Words, pack: &Pack, fields: &mut Fields) -> Result<Damage> {
    for role in ["attacker", "defender"] {
        let placed = |failure: Failure| failure.at(Place::Named(t!(words, role)));
        let Some(set) = pasted_set(pack, fields.get(&format!("{role}_set"))).map_err(placed)?
        else {
            continue;
        };
        if role == "attacker" {
            choose_move(pack, &set, fields);
        }
        spread(pack, &set, role, fields);
    }
    calculate(words, pack, fields)
}

/// The set in a text that starts with a creature, and not with the lines that follow one.
fn pasted_set(pack: &Pack, text: &str) -> Result<Option<Set>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    match Set::read_all(pack, text) {
        Ok(sets) if sets.len() > 1 => Err(AppFault::OneCreature.into()),
        Ok(mut sets) => {
            Team::read_with(pack, text, &damage::lenient())?;
            Ok(sets.pop())
        }
        Err(error) if matches!(error.fault(), TeamFault::NoCreatureYet { .. }) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

fn spread(pack: &Pack, set: &Set, role: &str, fields: &mut Fields) {
    // A menu knows a name only in the pack's own spelling.
    let spelt =
        |written: &str, found: Option<&Name>| found.map_or(written, Name::as_str).to_owned();
    fields.set(role, spelt(set.species(), pack.get_species(set.species()).map(|it| it.name())));
    let parts = [
        (
            "ability",
            set.ability().map(|name| spelt(name, pack.get_ability(name).map(|it| it.name()))),
        ),
        ("item", set.item().map(|name| spelt(name, pack.get_item(name).map(|it| it.name())))),
        (
            "tera_type",
            set.tera_type().map(|name| spelt(name, pack.get_type(name).map(|it| it.name()))),
        ),
    ];
    for (part, name) in parts {
        fields.set_optional(&format!("{role}_{part}"), name);
    }
    let mut lines = pastes::training(set, false);
    lines.extend(pastes::gender_letter(set).map(|letter| format!("Gender: {letter}")));
    fields.set(&format!("{role}_set"), lines.join("\n"));
}

/// Takes a pasted attacker's first attack, unless the form has a move that it may use.
fn choose_move(pack: &Pack, set: &Set, fields: &mut Fields) {
    let chosen = pack.get_move(fields.get("move"));
    let can_learn = |used| pack.get_species(set.species()).is_some_and(|it| it.can_learn(used));
    let is_left_over = chosen.is_some_and(|used| !can_learn(used)) && !fields.has("any_move");
    let mut known = set.moves().into_iter().flatten().filter_map(|name| pack.get_move(name));
    if (is_left_over || !fields.has("move"))
        && let Some(attack) = known.find(|known| known.category() != Category::Status)
    {
        fields.set("move", attack.name().as_str());
    }
}

fn calculate(words: Words, pack: &Pack, fields: &Fields) -> Result<Damage> {
    let mut conditions = Conditions::default();
    (conditions.critical, conditions.burned) = (fields.has("crit"), fields.has("burned"));
    conditions.attacker_stage = fields.number("attacker_stage", 0)?;
    conditions.defender_stage = fields.number("defender_stage", 0)?;
    let given = |name: &str| fields.has(name).then(|| fields.get(name).trim().to_owned());
    conditions.weather = given("weather");
    conditions.terrain = given("terrain");
    let screens = Conditions::screens(pack).into_iter();
    let ticked = screens.filter(|screen| fields.has(&screen_field(screen)));
    conditions.screens = ticked.map(|screen| screen.name().to_string()).collect();
    conditions.attacker_tera = fields.has("attacker_tera");
    conditions.defender_tera = fields.has("defender_tera");
    let required = |name: &str| {
        given(name).ok_or_else(|| Failure::from(AppFault::NoName).at(Place::Named(t!(words, name))))
    };
    let team = |role: &str| {
        let mut paste = required(role)?;
        let parts = [
            ("item", " @ "),
            ("ability", "\nAbility: "),
            ("tera_type", "\nTera Type: "),
            ("set", "\n"),
        ];
        for (part, lead) in parts {
            paste.extend(given(&format!("{role}_{part}")).map(|text| format!("{lead}{text}")));
        }
        Team::read_with(pack, &paste, &damage::lenient())
            .map_err(|error| Failure::of_team(&error, 0).at(Place::Named(t!(words, role))))
    };
    Damage::work_out(
        pack,
        [team("attacker")?, team("defender")?],
        &required("move")?,
        fields.has("any_move"),
        &conditions,
    )
}
