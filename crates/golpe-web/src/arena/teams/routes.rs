//! The team builder's routes.

use std::sync::Arc;

use axum::extract::{Path, Query};
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use golpe_app::arena::kept_teams::{Edit, KeptTeam};
use golpe_app::arena::{Disposable, Disposal};
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::packs::BUNDLED;
use golpe_app::store::Store;
use golpe_app::words::t;
use serde::Deserialize;

use super::member::Member;
use super::{HERE, Opened, address, creatures, list, overview};
use crate::App;
use crate::page::Page;
use crate::page::form::Fields;
use crate::visit::{Visit, status};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(HERE, get(teams).post(create))
        .route("/battles/teams/{id}", get(team).post(rename))
        .route("/battles/teams/{id}/team.txt", get(export))
        .route("/battles/teams/{id}/creatures", get(search))
        .route("/battles/teams/{id}/members", post(add))
        .route("/battles/teams/{id}/members/{slot}", get(member).post(replace))
        .route("/battles/teams/{id}/members/{slot}/{shift}", post(shift))
        .route("/battles/teams/{id}/{disposal}", post(dispose))
}

async fn teams(visit: Visit, Query(fields): Query<Fields>) -> Response {
    visit.answer(move |store, page| list::page(store, page, &fields, None)).await
}

async fn create(visit: Visit, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        let unnamed = t!(page.words, "team-unnamed");
        let name = fields.or("name", &unnamed);
        Ok(
            match KeptTeam::create(store, fields.or("pack", BUNDLED[0]), name, fields.get("paste"))
            {
                Ok(id) => Redirect::to(&address(id)).into_response(),
                Err(failure) => {
                    (status(&failure), list::page(store, page, &fields, Some(&failure))?)
                        .into_response()
                }
            },
        )
    });
    answer.await
}

async fn team(visit: Visit, Path(id): Path<i64>) -> Response {
    visit.answer(move |store, page| Ok(overview::page(page, &Opened::load(store, id)?, None))).await
}

/// Goes on to an address after a change, or shows the team with why it was refused.
fn onward(store: &Store, page: &Page, id: i64, next: Result<String>) -> Result<Response> {
    Ok(match next {
        Ok(next) => Redirect::to(&next).into_response(),
        Err(failure) => {
            let shown = overview::page(page, &Opened::load(store, id)?, Some(&failure));
            (status(&failure), shown).into_response()
        }
    })
}

async fn rename(visit: Visit, Path(id): Path<i64>, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        onward(
            store,
            page,
            id,
            KeptTeam::rename(store, id, fields.get("name")).map(|()| address(id)),
        )
    });
    answer.await
}

async fn export(visit: Visit, Path(id): Path<i64>) -> Response {
    visit
        .answer(move |store, _| {
            Ok(([(header::CONTENT_DISPOSITION, "attachment")], store.team(id)?.paste))
        })
        .await
}

async fn search(visit: Visit, Path(id): Path<i64>, Query(fields): Query<Fields>) -> Response {
    visit.answer(move |store, page| creatures::page(page, &Opened::load(store, id)?, &fields)).await
}

fn edit(store: &Store, opened: &Opened, fields: &Fields, edit: Edit) -> Result<usize> {
    let revision = fields.optional_number("revision")?.ok_or(AppFault::BadRequest)?;
    opened.team.edit(store, revision, edit)
}

async fn add(visit: Visit, Path(id): Path<i64>, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        let opened = Opened::load(store, id)?;
        let size =
            edit(store, &opened, &fields, Edit::Add { species: fields.get("species").to_owned() });
        onward(store, page, id, size.map(|size| opened.member_address(size - 1)))
    });
    answer.await
}

async fn member(visit: Visit, Path((id, slot)): Path<(i64, usize)>) -> Response {
    let answer = visit.answer(move |store, page| {
        let opened = Opened::load(store, id)?;
        let member = Member::of(&opened, slot)?;
        Ok(member.page(page, &member.fields(), None))
    });
    answer.await
}

async fn replace(
    visit: Visit,
    Path((id, slot)): Path<(i64, usize)>,
    Form(fields): Form<Fields>,
) -> Response {
    let answer = visit.answer(move |store, page| {
        let opened = Opened::load(store, id)?;
        // After a change elsewhere, this place may hold another creature.
        if fields.optional_number("revision")? != Some(opened.team.revision) {
            return onward(store, page, id, Err(Failure::from(AppFault::TeamChanged)));
        }
        let member = Member::of(&opened, slot)?;
        let save = |set| edit(store, &opened, &fields, Edit::Replace { slot, set: Box::new(set) });
        Ok(match member.read(&fields).and_then(save) {
            Ok(_) => Redirect::to(&address(id)).into_response(),
            Err(failure) => {
                (status(&failure), member.page(page, &fields, Some(&failure))).into_response()
            }
        })
    });
    answer.await
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Shift {
    Lead,
    Remove,
}

async fn shift(
    visit: Visit,
    Path((id, slot, shift)): Path<(i64, usize, Shift)>,
    Form(fields): Form<Fields>,
) -> Response {
    let answer = visit.answer(move |store, page| {
        let change = match shift {
            Shift::Lead => Edit::Lead { slot },
            Shift::Remove => Edit::Remove { slot },
        };
        let size = edit(store, &Opened::load(store, id)?, &fields, change);
        onward(store, page, id, size.map(|_| address(id)))
    });
    answer.await
}

async fn dispose(visit: Visit, Path((id, disposal)): Path<(i64, Disposal)>) -> Response {
    let answer = visit.answer(move |store, _| {
        store.dispose_of(Disposable::Team, id, disposal)?;
        Ok(Redirect::to(HERE))
    });
    answer.await
}
