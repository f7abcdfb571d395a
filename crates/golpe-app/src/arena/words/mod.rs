//! Battles, told.

pub mod battle;
pub mod damage;
mod effects;
pub mod events;
pub mod in_play;
