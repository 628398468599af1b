//! Version 1 of the stored formats, field for field. It is released: no name, type or meaning here may change.
//!
//! Points, colours, seats, rules, opening rules and actions are written as the library's public types write them,
//! which is released too.

mod common;
mod progress;
mod save;
mod settings;
mod statistics;
mod work;

pub(super) use common::{Setup, TimeControl};
pub(super) use progress::Progress;
pub(super) use save::{Clocks, Game, Save};
pub(super) use settings::Settings;
pub(super) use statistics::Statistics;
pub(super) use work::{Draft, Editor};
