//! An exact, fast engine for turn-based creature battles. It holds no creature data: a [`Pack`]
//! gives the types, moves and species, and says which [`Rules`] they play by. A full pack also has
//! each [`Ability`], [`Item`] and [`Condition`], with its effect in words.
//!
//! ```
//! use golpe_battle::{Battle, Choice, Move, Pack, Rules, Side, Species, Team, Type, Who};
//!
//! let mut pack = Pack::builder("garden", Rules::Classic);
//! pack.add_type(Type::new("Fire"))?;
//! pack.add_type(Type::new("Grass"))?;
//! pack.set_multiplier("Fire", "Grass", 2.0)?;
//! pack.add_move(Move::new("Ember", "Fire", 40, 25))?;
//! pack.add_move(Move::new("Lash", "Grass", 40, 25))?;
//! pack.add_species(Species::new("Newt", ["Fire"], 200).with_learnset(["Ember"]))?;
//! pack.add_species(Species::new("Fern", ["Grass"], 200).with_learnset(["Lash"]))?;
//! let pack = pack.build();
//!
//! let mut battle = Battle::new(&Team::read(&pack, "Newt")?, &Team::read(&pack, "Fern")?, 7)?;
//! battle.choose(Side::A, Choice::Move(0))?;
//! battle.choose(Side::B, Choice::Move(0))?;
//!
//! // 40 power x 1.5 for the user's own type x 2 from the chart
//! assert_eq!(battle.view(Side::A).hp(Who::new(Side::B, 0)), 200 - 120);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Play, save and restore | [`Battle`], [`Setup`], [`View`], [`Event`] |
//! | Work out one move's damage | [`Forecast`] |
//! | Let the computer choose | [`Strategy`], or your own [`Bot`] |
//! | Play many games | [`Simulation`] |
//! | Step many battles at once, for learning | [`Batch`] |
//! | Know the true odds | [`Solver`], [`Battle::outcomes`] |
//! | Check a battle that another engine played | [`follow()`] |

mod action;
#[doc(hidden)]
pub mod appraisal;
#[doc(hidden)]
pub mod bag;
mod batch;
mod battle;
mod bits;
mod bots;
mod choice;
mod effect;
mod event;
mod follow;
mod forecast;
mod matchup;
mod pack;
#[doc(hidden)]
pub mod replay;
mod rulebook;
mod save;
mod scene;
mod secrets;
mod setup;
mod side;
mod simulation;
mod solver;
mod state;
mod stats;
mod status;
mod team;
mod transitions;
mod turn;
mod view;

pub use batch::{Batch, BatchError, Buffers};
pub use battle::Battle;
pub use bots::{Bot, Effort, Strategy};
pub use choice::{Choice, ChoiceError, MoveChoice};
#[doc(hidden)]
pub use effect::EffectTree;
pub use event::{Cause, Event, Influence, Obstacle, Reckoning, Source, Stage};
pub use follow::{Following, RecordError, follow};
pub use forecast::{Aspect, Caveat, Conditions, Factor, Forecast, WholeUse};
pub use pack::{
    Ability, Category, Condition, Encounter, Gender, Immunity, Item, Learning, Move, Name, Pack,
    PackBuilder, PackError, RowKind, RuleFault, Rules, Scope, Species, Target, Trainer, Type,
};
pub use save::RestoreError;
pub use setup::{Setup, SetupError};
pub use side::{Outcome, Side, Who};
pub use simulation::{Simulation, Tally};
pub use solver::{Solution, Solver};
pub use stats::Stat;
pub use status::Status;
pub use team::{Creature, Set, Team, TeamError, TeamFault, TeamOptions, TeamWarning};
pub use view::{ActiveCondition, Outlook, View};
