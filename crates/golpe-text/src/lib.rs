//! **Internal to Golpe: nothing here is a stable API.**
//!
//! Text as people write it: names in any spelling, rankings, errors with codes, versioned saves and, with the `files` feature, lines and tables
//! in any usual encoding.

mod coded;
#[cfg(feature = "files")]
pub mod lines;
mod names;
#[cfg(feature = "files")]
pub mod numbers;
mod order;
#[cfg(feature = "files")]
mod remark;
pub mod save;
#[cfg(feature = "files")]
pub mod table;
#[cfg(feature = "files")]
mod text;

pub use names::{fingerprint, key, nearest, printable, resembles_any, steers_terminal};
pub use order::highest_first;
#[cfg(feature = "files")]
pub use {remark::Remark, text::Text};
