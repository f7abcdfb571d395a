//! Forms that carry files.

use async_lock::{Semaphore, SemaphoreGuard};
use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, Multipart};
use axum::http::StatusCode;
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_text::table::{MAX_FILE, TableError};

use crate::page::form::Fields;

/// A picture for every creature, and the tables.
const MAX_FILES: usize = golpe_battle::Pack::MAX_SPECIES + 100;

/// The limit of a form whose files may come to so many bytes. It leaves room for the form around them.
pub(crate) const fn limit(most_bytes: usize) -> DefaultBodyLimit {
    DefaultBodyLimit::max(most_bytes + 200 * MAX_FILES)
}

/// A form's files and its other fields. While it lasts, it keeps its place among those held in memory.
pub(crate) struct Received {
    pub files: Vec<(String, Vec<u8>)>,
    pub fields: Fields,
    _place: SemaphoreGuard<'static>,
}

/// Takes in a form, once there is room for it, on a route that has the [`limit`] of `most_bytes`.
pub(crate) async fn receive(mut form: Multipart, most_bytes: usize) -> Result<Received> {
    static TABLES: Semaphore = Semaphore::new(2);
    static BACKUPS: Semaphore = Semaphore::new(1);
    let place = if most_bytes > MAX_FILE { &BACKUPS } else { &TABLES }.acquire().await;
    let refuse = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Failure::from(TableError::too_large(most_bytes)),
        _ => AppFault::BadRequest.into(),
    };
    let mut files = Vec::<(_, Vec<u8>)>::new();
    let mut fields = Fields::default();
    for count in 0.. {
        let Some(field) = form.next_field().await.map_err(refuse)? else { break };
        if count == MAX_FILES {
            return Err(AppFault::TooManyFiles { most: MAX_FILES }.into());
        }
        let name = field.name().unwrap_or_default().to_owned();
        match field
            .file_name()
            .map(|path| path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned())
        {
            Some(file) if file.is_empty() => {}
            Some(file) => files.push((file, field.bytes().await.map_err(refuse)?.into())),
            None => fields.set(&name, field.text().await.map_err(refuse)?),
        }
    }
    if files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > most_bytes {
        return Err(TableError::too_large(most_bytes).into());
    }
    Ok(Received { files, fields, _place: place })
}
