//! Ten-pin bowling, scored however it is written.
//!
//! ```
//! use golpe_bowling::{Ball, Game};
//!
//! let game: Game = "X 7/ 9- X -8 8/ -6 X X X81".parse()?;
//! assert_eq!(game.score(), Some(167));
//!
//! let mut game = Game::new();
//! for pins in [10, 7, 3, 4] {
//!     game.roll(Ball::pins(pins))?;
//! }
//! assert_eq!(game.running_totals()[..3], [Some(20), Some(34), None]);
//! assert_eq!(game.to_string(), "X 7/ 4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ball;
mod correction;
mod fault;
mod form;
mod frame;
mod game;
mod leave;
mod notation;
mod odds;
mod rack;
mod save;
mod statistics;

pub use ball::Ball;
pub use fault::{Fault, NotationError};
pub use form::Form;
pub use frame::{Frame, Mark};
pub use game::{Game, Variant};
pub use leave::Leave;
pub use notation::Notation;
pub use odds::Odds;
pub use rack::Rack;
pub use save::RestoreError;
pub use statistics::{Record, Statistics, handicap};
