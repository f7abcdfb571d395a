//! Odd rules, each as what is given, what is chosen and what then happens; and packs that try to break the engine.

mod duel;
mod invariants;
mod invented;
mod sentences;

mod abilities;
mod ailments;
mod bots;
mod calls;
mod conditions;
mod endings;
mod forms;
mod moves;
mod shapes;

use golpe_odds::Roll::{No, Pick, Yes};

use self::duel::{attack, condition, core, full, status_move};
use crate as engine;
use crate::{Scope, Stat, Status};
