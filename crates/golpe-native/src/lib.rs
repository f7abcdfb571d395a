//! **Internal to Golpe: nothing here is a stable API.**
//!
//! What Golpe's two hosts on a computer share, the program and the Python package: reading files,
//! sharing work out among threads, and the records in which both give their answers.

#![allow(missing_docs, reason = "an internal crate documents only what a name does not say")]

pub mod files;
pub mod json;
pub mod system;
pub mod threads;
