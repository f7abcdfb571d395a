//! Shadow Fight: a duel against a hidden opponent, with a coach that knows the best play.
//!
//! ```
//! use golpe_shadow::{Choice, Fight, Mode, Rival};
//!
//! let mut fight = Fight::deal(Mode::Rival(Rival::Normal), 7);
//! assert_eq!(fight.view().opponent(), None);
//! while fight.view().result().is_none() {
//!     fight.play(Choice::Attack)?;
//! }
//! assert!(fight.view().opponent().is_some());
//! # Ok::<(), golpe_shadow::ChoiceError>(())
//! ```
//!
//! A [`Fight`] holds the secret and the dice. Everything else, from a [`Player`] to the
//! [suspects](View::suspects), the [`Advice`] and the [`Review`], is given only its [`View`].
//!
//! The deal and every roll go to the `tracing` log at debug level, so that a fight can be checked by hand.

mod belief;
mod coach;
mod creature;
mod event;
mod fight;
mod history;
mod player;
mod review;
mod riposte;
mod round;
mod save;
mod simulation;
mod view;

pub use belief::{Alibi, Suspect};
pub use coach::{Advice, Coach};
pub use creature::{Creature, Element};
pub use event::{Act, Event, Outcome};
pub use fight::Fight;
pub use history::{HistoryError, HistoryFault};
pub use player::{Decision, Mode, Player, Rival};
pub use review::{Grade, Moment, Review};
pub use round::RESISTANCE;
pub use save::RestoreError;
pub use simulation::{Simulation, Tally};
pub use view::{Choice, ChoiceError, View};
