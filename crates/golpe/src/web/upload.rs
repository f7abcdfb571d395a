//! Forms that carry files.

use axum::extract::DefaultBodyLimit;
use axum::extract::Multipart;
use axum::extract::multipart::MultipartError;
use axum::http::StatusCode;
use golpe_text::table::{MAX_FILE, TableError};

use crate::failure::{Failure, Result, Trouble};
use crate::html::form::Fields;

/// A picture for every creature, and the tables.
const MAX_FILES: usize = golpe_battle::Pack::MAX_SPECIES + 100;
/// An upload's files may fill the limit, since there is room besides for the form around them.
pub(super) const LIMIT: DefaultBodyLimit = DefaultBodyLimit::max(MAX_FILE + 200 * MAX_FILES);

/// The files and the other fields of a form.
pub(super) async fn receive(mut form: Multipart) -> Result<(Vec<(String, Vec<u8>)>, Fields)> {
    let refuse = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Failure::from(TableError::too_large(MAX_FILE)),
        _ => Trouble::BadRequest.into(),
    };
    let (mut files, mut fields) = (Vec::<(_, Vec<u8>)>::new(), Fields::default());
    for count in 0.. {
        let Some(field) = form.next_field().await.map_err(refuse)? else { break };
        if count == MAX_FILES {
            return Err(Trouble::TooManyFiles { most: MAX_FILES }.into());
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
    if files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > MAX_FILE {
        return Err(TableError::too_large(MAX_FILE).into());
    }
    Ok((files, fields))
}
