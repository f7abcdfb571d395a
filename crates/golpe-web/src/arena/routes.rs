//! The routes of creature battles.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router};
use golpe_app::arena::battles::{BotName, Match, Saved};
use golpe_app::arena::damage::Damage;
use golpe_app::arena::hint::Hint;
use golpe_app::arena::words::battle;
use golpe_app::arena::{damage, teams};
use golpe_app::codes::of_code;
use golpe_app::failure::{AppFault, Failure, Place, Result};
use golpe_app::packs::{self, Source};
use golpe_app::store::Store;
use golpe_app::words::{Words, t};
use golpe_battle::{Conditions, Effort, Pack, Team, TeamOptions};
use golpe_odds::Dice;
use serde::Deserialize;

use super::{Gallery, PackChoice};
use crate::page::Page;
use crate::page::form::Fields;
use crate::page::stage::Showing;
use crate::visit::{Chosen, Visit, status};
use crate::{App, arena as html};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/battles", get(lobby).post(start))
        .route("/battles/damage", get(calculator))
        .route("/battles/chart", get(chart))
        .route("/battles/{id}", get(show).post(choose))
        .route("/battles/{id}/replay/{turn}", get(replay))
}

/// The packs on offer, with the one that the fields name opened.
pub(crate) fn pack_choice(store: &Store, fields: &Fields) -> Result<PackChoice> {
    let id = fields.or("pack", packs::BUNDLED[0]);
    let source = Source::of(store, id)?;
    Ok(PackChoice {
        listed: packs::list(store)?,
        pack: source.open_usual(),
        source,
        gallery: gallery(store, id)?,
    })
}

fn gallery(store: &Store, pack: &str) -> Result<Gallery> {
    Ok(Gallery { pack: pack.to_owned(), pictures: packs::pictures(store, pack)? })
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
    Ok(html::lobby::page(
        page,
        &pack_choice(store, fields)?,
        fields,
        failure,
        &Saved::recent(store)?,
    ))
}

async fn start(visit: Visit, State(app): State<Arc<App>>, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        match begin(store, page.words, &fields, app.host.seed()?) {
            Ok(id) => Ok(Redirect::to(&html::address(id)).into_response()),
            Err(failure) => {
                Ok((status(&failure), lobby_page(store, page, &fields, Some(&failure))?)
                    .into_response())
            }
        }
    });
    answer.await
}

fn begin(store: &Store, words: Words, fields: &Fields, seed: u64) -> Result<i64> {
    let id = fields.or("pack", packs::BUNDLED[0]);
    let dice = &mut Dice::new(seed);
    let bot: BotName = of_code(fields.or("bot", "greedy")).ok_or(AppFault::BadRequest)?;
    let mut teams_in = |pack: Pack| -> Result<[Team; 2]> {
        let mut team = |side: &str, label: &str| {
            team_of(&pack, fields, side, dice)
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
        (words.code().to_owned(), battle::warnings(words, teams.iter().flat_map(Team::warnings)))
    };
    Saved::create(
        store,
        id,
        bot,
        &Match::start(&teams, bot.strategy(Effort::default()), fields.has("secrets"), dice)?,
        &Words::ALL.map(tell).into(),
    )
}

/// The team of the trainer that was chosen, or the creatures that were pasted and chosen, or some at random.
fn team_of(pack: &Pack, fields: &Fields, side: &str, dice: &mut Dice) -> Result<Team> {
    let mut options = TeamOptions::default();
    (options.any_move, options.drop_unsupported) =
        (fields.has("any_move"), fields.has("drop_unsupported"));
    let trainer = format!("{side}_trainer");
    if fields.has(&trainer) {
        return Ok(Team::of_trainer(pack, pack.find_trainer(fields.get(&trainer))?)?);
    }
    let paste = fields.get(side);
    let chosen = (1..=6).map(|member| fields.get(&format!("{side}{member}")));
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

async fn show(
    visit: Visit,
    State(app): State<Arc<App>>,
    Path(id): Path<i64>,
    Query(showing): Query<Showing>,
) -> Response {
    let load = async {
        let saved = visit.work(move |store, _| Saved::load(store, id)).await?;
        let battle = &saved.game.battle;
        let hint = if showing.help && battle.outcome().is_none() {
            Some(Hint::ask(&*app.host, battle, visit.page().words).await?)
        } else {
            None
        };
        Result::<_>::Ok((saved, hint))
    };
    let loaded = load.await;
    let answer = visit.answer(move |store, page| {
        let (saved, hint) = loaded?;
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
        let mut choice = pack_choice(store, &fields)?;
        let offers_rules = choice.usual_rules().is_some();
        match fields.or("rules", choice.usual_rules().unwrap_or("core")) {
            "full" => choice.pack = choice.source.open_full(),
            "core" => choice.pack = choice.source.open(),
            _ => return Err(AppFault::BadRequest.into()),
        }
        let fields =
            if fields.has("attacker") { fields } else { html::calculator::example(&choice) };
        Ok(html::calculator::page(
            page,
            &choice,
            offers_rules,
            &fields,
            &calculate(page.words, &choice.pack, &fields),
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
            .map_err(|error| Failure::of_team(&error, 0).at(Place::Named(t!(words, role))))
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
    visit
        .answer(move |store, page| Ok(html::chart::page(page, &pack_choice(store, &fields)?)))
        .await
}
