//! The routes that ask the lab a question.

use axum::Form;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::lab::recipe::{Plan, Question};
use golpe_app::lab::route;
use golpe_app::packs::LONGEST_NAME;
use golpe_app::store::Store;
use golpe_app::words::{Words, t};
use golpe_balance::{Fight, Goal};
use golpe_battle::Pack;

use super::routes::{Shared, to_run};
use super::{forms, lobby, route_form};
use crate::arena::PackChoice;
use crate::arena::routes::pack_choice;
use crate::page::Page;
use crate::page::form::Fields;
use crate::visit::{Visit, status};

/// The pack that the fields name, under the rules that the lab plays.
fn lab_choice(store: &Store, fields: &Fields) -> Result<PackChoice> {
    pack_choice(store, fields)
        .map(|choice| PackChoice { pack: choice.source.open_full(), ..choice })
}

pub(super) async fn form(
    visit: Visit,
    State(app): Shared,
    Query(fields): Query<Fields>,
) -> Response {
    let answer = visit.answer(move |store, page| {
        app.lab.collect(store)?;
        let choice = lab_choice(store, &fields)?;
        let (fields, failure) = match with_first_route(store, &choice.pack, &fields) {
            Ok(fields) => (fields, None),
            Err(failure) => (fields, Some(failure)),
        };
        Ok(lobby::page(page, &choice, &fields, failure.as_ref(), &store.runs()?))
    });
    answer.await
}

/// The fields of a question. Those of a journey get the route of the run that they name, or a draft.
fn with_first_route(store: &Store, pack: &Pack, fields: &Fields) -> Result<Fields> {
    if fields.get("ask") != "journey" {
        return Ok(fields.clone());
    }
    let Some(id) = fields.optional_number("from")? else {
        return Ok(route_form::filled(fields.clone(), &Fight::draft(pack, fields.get("only"))?));
    };
    match store.run(id)?.plan.question {
        Question::Journey { fights, heals } => {
            Ok(route_form::refilled(fields.clone(), &fights, &heals))
        }
        _ => Err(AppFault::NotFound.into()),
    }
}

/// Starts a run. With the field `redo`, it only shows the form again, with its route tidied or replaced.
pub(super) async fn start(
    visit: Visit,
    State(app): Shared,
    Form(mut fields): Form<Fields>,
) -> Response {
    let answer = visit.answer(move |store, page| {
        let choice = lab_choice(store, &fields)?;
        if fields.get("ask") == "journey" {
            // The rows are numbered afresh, so that a refusal names a fight by the number that is shown.
            let fights = match fields.get("redo") {
                "paste" => route::read(fields.get("table").as_bytes()).map(|table| table.fights),
                _ => route_form::fights(&fields),
            };
            match fights {
                Ok(fights) => fields = route_form::filled(fields, &fights),
                Err(failure) => return refused(store, page, &choice, &fields, &failure),
            }
        }
        if fields.has("redo") {
            return Ok(lobby::page(page, &choice, &fields, None, &store.runs()?).into_response());
        }
        let started = forms::plan(&choice.pack, &fields).and_then(|plan| {
            let usual = usual_name(page.words, choice.pack.name(), &plan);
            let base = fields.has("base").then(|| fields.get("base"));
            app.lab.start(&*app.host, fields.or("name", &usual), &choice.gallery.pack, base, plan)
        });
        started.map(to_run).or_else(|failure| refused(store, page, &choice, &fields, &failure))
    });
    answer.await
}

fn refused(
    store: &Store,
    page: &Page,
    choice: &PackChoice,
    fields: &Fields,
    failure: &Failure,
) -> Result<Response> {
    Ok((status(failure), lobby::page(page, choice, fields, Some(failure), &store.runs()?))
        .into_response())
}

fn usual_name(w: Words, pack: &str, plan: &Plan) -> String {
    let about = match &plan.question {
        Question::Roster => t!(w, if plan.settings.teams { "ask-teams" } else { "ask-duels" }),
        Question::Worth { name, .. } => name.clone(),
        Question::Growth { names, .. } => names.join(", "),
        Question::Tuning(options) => {
            let names: Vec<_> = options.goals.iter().flat_map(Goal::names).cloned().collect();
            format!("{} {}", t!(w, "ask-tune"), names.join(", "))
        }
        Question::Journey { .. } => t!(w, "ask-journey"),
    };
    fitted_name(&format!("{pack}: {about}"))
}

/// As much of a text as a run's name may hold.
pub(super) fn fitted_name(text: &str) -> String {
    golpe_text::printable(text.trim()).chars().take(LONGEST_NAME).collect()
}
