//! The game itself: points, boards, who wins, what is forbidden, how openings go, and a game's history.
//!
//! ```
//! use tengen::rules::{Action, Colour, Game, Setup};
//!
//! let mut game = Game::new(Setup::default())?;
//! for point in ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"] {
//!     game.play(Action::Place(point.parse()?))?;
//! }
//! assert_eq!(game.state().outcome().and_then(|outcome| outcome.winner), Some(Colour::Black));
//! game.undo();
//! assert_eq!(game.state().outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod clock;
mod colour;
mod forbidden;
mod game;
mod names;
mod opening;
mod point;
mod position_key;
mod rule;
mod setup;
mod state;
mod symmetry;
mod unknown_name;

pub use action::{Action, Ending, Outcome, Refusal};
pub use board::{Board, BoardError};
pub(crate) use clock::{Clocks, TimeControl};
pub(crate) use colour::{ByColour, BySeat};
pub use colour::{Colour, Seat};
pub use forbidden::Forbidden;
pub(crate) use game::Entry;
pub use game::Game;
pub(crate) use names::RenjuOpening;
pub use opening::{Decision, Opening, Zone};
pub(crate) use point::DIRECTIONS;
pub use point::{ParsePointError, Point};
pub(crate) use position_key::KeyedPosition;
pub use rule::Rule;
pub use setup::Setup;
pub use state::State;
pub(crate) use symmetry::Symmetry;
pub use unknown_name::UnknownName;
