//! Reads the form that starts a battle.

use golpe_app::arena::battles::{BotName, Match, Saved};
use golpe_app::arena::teams;
use golpe_app::arena::words::battle;
use golpe_app::codes::of_code;
use golpe_app::failure::{AppFault, Failure, Place, Result};
use golpe_app::packs::{self, Source};
use golpe_app::store::Store;
use golpe_app::words::{Words, t};
use golpe_battle::{Effort, Pack, Team, TeamFault, TeamOptions};
use golpe_odds::Dice;

use crate::page::form::Fields;

pub(super) fn begin(store: &Store, words: Words, fields: &Fields, seed: u64) -> Result<i64> {
    let id = fields.or("pack", packs::BUNDLED[0]);
    let dice = &mut Dice::new(seed);
    let bot: BotName = of_code(fields.or("bot", "greedy")).ok_or(AppFault::BadRequest)?;
    let mut teams_in = |pack: Pack| -> Result<[Team; 2]> {
        let mut team = |side: &str, label: &str| {
            team_of(store, &pack, fields, side, dice)
                .map_err(|failure| failure.at(Place::Named(t!(words, label))))
        };
        Ok([team("a", "your-team")?, team("b", "foe-team")?])
    };
    let source = Source::of(store, id)?;
    let teams = match fields.or("rules", "") {
        "full" => teams_in(source.open_full())?,
        // A form that names no rules may be from before the full ones, which check more of a team.
        "" if source.is_usually_full() => teams_in(source.open_full())
            .or_else(|refusal| teams_in(source.open()).map_err(|_| refusal))?,
        "" | "core" => teams_in(source.open())?,
        _ => return Err(AppFault::BadRequest.into()),
    };
    let tell = |words: Words| {
        (words.code().to_owned(), battle::opening_warnings(words, &teams, fields.has("secrets")))
    };
    Saved::create(
        store,
        id,
        bot,
        &Match::start(&teams, bot.strategy(Effort::default()), fields.has("secrets"), dice)?,
        &Words::ALL.map(tell).into(),
    )
}

/// The team of the trainer that was chosen, or the creatures that were pasted, chosen and kept, or some at random.
fn team_of(
    store: &Store,
    pack: &Pack,
    fields: &Fields,
    side: &str,
    dice: &mut Dice,
) -> Result<Team> {
    let mut options = TeamOptions::default();
    (options.any_move, options.drop_unsupported) =
        (fields.has("any_move"), fields.has("drop_unsupported"));
    let trainer = format!("{side}_trainer");
    if fields.has(&trainer) {
        return Ok(Team::of_trainer(pack, pack.find_trainer(fields.get(&trainer))?)?);
    }
    let mut text = written(fields, side);
    if let Some(id) = fields.optional_number(&format!("{side}_kept"))? {
        text = format!("{text}\n\n{}", store.team(id)?.paste);
    }
    if text.trim().is_empty() {
        let size = fields.number("size", 3)?;
        return match packs::has_samples(fields.get("pack"), pack) && (1..=6).contains(&size) {
            true => teams::sample(pack, size, dice),
            false => teams::random(pack, size, dice),
        };
    }
    Team::read_with(pack, &text, &options)
        .map_err(|error| Failure::of_team(&error, fields.get(side).lines().count()))
}

/// A side's paste, and then the creatures that were chosen for it.
fn written(fields: &Fields, side: &str) -> String {
    let chosen = (1..=6).map(|member| fields.get(&format!("{side}{member}")));
    // After a blank line, a name that is unknown is refused, and not passed over as a remark.
    [fields.get(side)].into_iter().chain(chosen).collect::<Vec<_>>().join("\n\n")
}

/// A bundled pack that knows all the creatures and moves of a form, when its own pack does not.
pub(super) fn fitting_pack(fields: &Fields, failure: &Failure) -> Option<&'static str> {
    let is_unknown = |code: &str| matches!(code, "unknown_creature" | "unknown_move");
    if !failure.all().any(|failure| is_unknown(failure.message.code)) {
        return None;
    }
    let knows_all = |pack: Pack| {
        let errors = ["a", "b"]
            .into_iter()
            .filter_map(|side| Team::read(&pack, &written(fields, side)).err());
        let is_of_unknown = |(fault, _): (&TeamFault, _)| is_unknown(fault.code());
        !errors.into_iter().any(|error| error.faults().any(is_of_unknown))
    };
    let mut others =
        packs::BUNDLED.into_iter().filter(|&name| name != fields.or("pack", packs::BUNDLED[0]));
    others.find(|name| packs::bundled(name).is_some_and(knows_all))
}
