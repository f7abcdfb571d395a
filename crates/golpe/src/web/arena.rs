use std::sync::Arc;

use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router};
use golpe_battle::{Conditions, Effort, Pack, Team, TeamOptions};
use golpe_odds::Dice;
use serde::Deserialize;

use super::App;
use super::visit::{Chosen, Visit, status};
use crate::app::battles::{BotName, Match, Saved};
use crate::app::damage::{self, Damage};
use crate::app::{self, packs, teams};
use crate::failure::{Failure, Place, Result, Trouble};
use crate::html::Page;
use crate::html::arena::{self as html, Gallery, Shelf};
use crate::html::form::Fields;
use crate::html::stage::Showing;
use crate::store::Store;
use crate::words::{Words, battle, t};

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/battles", get(lobby).post(start))
        .route("/battles/damage", get(calculator))
        .route("/battles/chart", get(chart))
        .route("/battles/{id}", get(show).post(choose))
        .route("/battles/{id}/replay/{turn}", get(replay))
}

/// The packs on offer, with the one that the fields name opened.
pub(super) fn shelf(store: &Store, fields: &Fields) -> Result<Shelf> {
    let id = fields.or("pack", packs::BUNDLED[0]);
    Ok(Shelf {
        listed: packs::list(store)?,
        pack: packs::open(store, id)?,
        gallery: gallery(store, id)?,
    })
}

fn gallery(store: &Store, pack: &str) -> Result<Gallery> {
    let pictures = pack.parse().map_or(Ok(Vec::new()), |id| store.picture_names(id))?;
    Ok(Gallery { pack: pack.to_owned(), pictures })
}

async fn lobby(visit: Visit, Query(fields): Query<Fields>) -> Response {
    visit.answer(move |store, page| lobby_page(store, page, &fields, None)).await
}

fn lobby_page(
    store: &Store,
    page: &Page,
    fields: &Fields,
    failure: Option<&Failure>,
) -> Result<maud::Markup> {
    Ok(html::lobby::page(page, &shelf(store, fields)?, fields, failure, &Saved::recent(store)?))
}

async fn start(visit: Visit, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, page| match begin(store, page.words, &fields) {
        Ok(id) => Ok(Redirect::to(&html::address(id)).into_response()),
        Err(failure) => {
            Ok((status(&failure), lobby_page(store, page, &fields, Some(&failure))?)
                .into_response())
        }
    });
    answer.await
}

fn begin(store: &Store, words: Words, fields: &Fields) -> Result<i64> {
    let id = fields.or("pack", packs::BUNDLED[0]);
    let dice = &mut Dice::new(app::fresh_seed()?);
    let bot: BotName = clap::ValueEnum::from_str(fields.or("bot", "greedy"), true)
        .map_err(|_| Trouble::BadRequest)?;
    let mut teams_in = |pack: Pack| -> Result<[Team; 2]> {
        let mut team = |side: &str, label: &str| {
            team_of(&pack, fields, side, dice).map_err(|it| it.at(Place::Named(t!(words, label))))
        };
        Ok([team("a", "your-team")?, team("b", "foe-team")?])
    };
    let teams = match fields.or("rules", "") {
        "full" => teams_in(packs::open_full(store, id)?)?,
        // A form that names no rules may be from before the full ones, which check more of a team.
        "" if packs::bundled_full(id).is_some() => teams_in(packs::open_full(store, id)?)
            .or_else(|refusal| teams_in(packs::open(store, id)?).map_err(|_| refusal))?,
        "" | "core" => teams_in(packs::open(store, id)?)?,
        _ => return Err(Trouble::BadRequest.into()),
    };
    let tell = |words: Words| {
        (words.code().to_owned(), battle::warnings(words, teams.iter().flat_map(Team::warnings)))
    };
    Saved::create(
        store,
        id,
        bot,
        &Match::start(&teams, bot.strategy(Effort::default()), dice)?,
        &Words::ALL.map(tell).into(),
    )
}

/// The creatures that were pasted and chosen or, if there are none, some at random.
fn team_of(pack: &Pack, fields: &Fields, side: &str, dice: &mut Dice) -> Result<Team> {
    let mut options = TeamOptions::default();
    (options.any_move, options.drop_unsupported) =
        (fields.has("any_move"), fields.has("drop_unsupported"));
    let (paste, chosen) =
        (fields.get(side), (1..=6).map(|member| fields.get(&format!("{side}{member}"))));
    // After a blank line, a name that is unknown is refused, and not passed over as a remark.
    let text = [paste].into_iter().chain(chosen).collect::<Vec<_>>().join("\n\n");
    if text.trim().is_empty() {
        let size = fields.number("size", 3)?;
        return match packs::has_samples(fields.get("pack"), pack) && (1..=6).contains(&size) {
            true => teams::sample(pack, size, dice),
            false => teams::random(pack, size, dice),
        };
    }
    Team::read_with(pack, &text, &options)
        .map_err(|error| Failure::of_team(&error, paste.lines().count()))
}

async fn show(visit: Visit, Path(id): Path<i64>, Query(showing): Query<Showing>) -> Response {
    // This function is dropped when its visitor leaves, and `waiting` with it.
    let waiting = Arc::new(());
    let visitor = Arc::downgrade(&waiting);
    let answer = visit.answer(move |store, page| {
        let saved = Saved::load(store, id)?;
        let is_asked = showing.help && saved.game.battle.outcome().is_none();
        let hint = is_asked.then(|| saved.game.hint(|| visitor.strong_count() == 0));
        Ok(html::battle::page(page, &saved, &gallery(store, &saved.pack)?, &showing, hint.as_ref()))
    });
    answer.await
}

/// A choice, and the switch that makes it one with Tera.
#[derive(Deserialize)]
struct BattleChoice {
    choice: String,
    seen: usize,
    tera: Option<String>,
}

async fn choose(visit: Visit, Path(id): Path<i64>, Form(form): Form<BattleChoice>) -> Response {
    let answer = visit.answer(move |store, _| {
        let played =
            Saved::load(store, id)?.play(store, form.seen, &form.choice, form.tera.is_some());
        Chosen { choice: form.choice, seen: form.seen }.back_to(&html::address(id), played)
    });
    answer.await
}

async fn replay(
    visit: Visit,
    Path((id, turn)): Path<(i64, u32)>,
    Query(showing): Query<Showing>,
) -> Response {
    let answer = visit.answer(move |store, page| {
        let saved = Saved::load(store, id)?;
        Ok(html::battle::replay(page, &saved, &gallery(store, &saved.pack)?, turn, &showing))
    });
    answer.await
}

async fn calculator(visit: Visit, Query(fields): Query<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        let mut shelf = shelf(store, &fields)?;
        let id = &shelf.gallery.pack;
        let offers_rules = packs::has_core_rules(&shelf.pack);
        let usual_rules = if packs::bundled_full(id).is_some() { "full" } else { "core" };
        match fields.or("rules", usual_rules) {
            "full" => shelf.pack = packs::open_full(store, id)?,
            "core" => {}
            _ => return Err(Trouble::BadRequest.into()),
        }
        let fields =
            if fields.has("attacker") { fields } else { html::calculator::example(&shelf) };
        Ok(html::calculator::page(
            page,
            &shelf,
            offers_rules,
            &fields,
            &calculate(page.words, &shelf.pack, &fields),
        ))
    });
    answer.await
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
    let ticked = screens.filter(|screen| fields.has(&html::calculator::screen_field(screen)));
    conditions.screens = ticked.map(|screen| screen.name().to_string()).collect();
    conditions.attacker_tera = fields.has("attacker_tera");
    conditions.defender_tera = fields.has("defender_tera");
    let team = |role: &str| {
        let mut paste = fields.get(role).to_owned();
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
            .map_err(|it| Failure::of_team(&it, 0).at(Place::Named(t!(words, role))))
    };
    Damage::work_out(
        pack,
        [team("attacker")?, team("defender")?],
        fields.get("move"),
        fields.has("any_move"),
        &conditions,
    )
}

async fn chart(visit: Visit, Query(fields): Query<Fields>) -> Response {
    visit.answer(move |store, page| Ok(html::chart::page(page, &shelf(store, &fields)?))).await
}
