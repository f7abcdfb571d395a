//! Forms that carry files.

use axum::extract::Multipart;
use axum::extract::multipart::MultipartError;
use axum::http::StatusCode;
use golpe_text::table::TableError;

use crate::failure::{Failure, Result, Trouble};
use crate::html::form::Fields;

/// The files and the other fields of a form.
pub(super) async fn receive(mut form: Multipart) -> Result<(Vec<(String, Vec<u8>)>, Fields)> {
    let refuse = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Failure::from(TableError::too_large()),
        _ => Trouble::BadRequest.into(),
    };
    let (mut files, mut fields) = (Vec::new(), Fields::default());
    while let Some(field) = form.next_field().await.map_err(refuse)? {
        let name = field.name().unwrap_or_default().to_owned();
        match field
            .file_name()
            .map(|path| path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned())
        {
            Some(file) if file.is_empty() => {}
            Some(file) => files.push((file, field.bytes().await.map_err(refuse)?.to_vec())),
            None => fields.set(&name, field.text().await.map_err(refuse)?),
        }
    }
    Ok((files, fields))
}
