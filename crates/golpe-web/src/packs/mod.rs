//! Uploaded packs.

pub(crate) mod pages;
pub(crate) mod routes;
