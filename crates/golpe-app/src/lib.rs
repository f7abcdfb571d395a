//! **Internal to Golpe: nothing here is a stable API.**
//!
//! What Golpe does for its users, whatever it runs on. It touches no clock, file or thread: a
//! [`host::Host`] gives it a seed, the date, a database and a way to run [`jobs`].
//!
//! Each of [`bowling`], [`shadow`], [`arena`] and [`lab`] holds its own use cases, queries and words.
//! The last two share [`packs`].

#![allow(missing_docs, reason = "an internal crate documents only what a name does not say")]

pub mod arena;
pub mod bowling;
pub mod codes;
pub mod failure;
pub mod host;
pub mod jobs;
pub mod lab;
pub mod packs;
pub mod shadow;
pub mod store;
pub mod turns;
pub mod words;
