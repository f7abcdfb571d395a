//! Forms that carry files.

use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, Multipart};
use axum::http::StatusCode;
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_text::table::TableError;

use crate::page::form::Fields;

/// A picture for every creature, and the tables.
const MAX_FILES: usize = golpe_battle::Pack::MAX_SPECIES + 100;

/// The limit of a form whose files may come to so many bytes. It leaves room for the form around them.
pub(crate) const fn limit(most_bytes: usize) -> DefaultBodyLimit {
    DefaultBodyLimit::max(most_bytes + 200 * MAX_FILES)
}

/// The files and the other fields of a form, on a route that has the [`limit`] of `most_bytes`.
pub(crate) async fn receive(
    mut form: Multipart,
    most_bytes: usize,
) -> Result<(Vec<(String, Vec<u8>)>, Fields)> {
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
    Ok((files, fields))
}
