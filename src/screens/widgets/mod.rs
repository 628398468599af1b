//! The controls that screens are built from.

mod buttons;
mod choices;
mod focus;
mod labels;
mod layout;
mod lists;

pub(super) use buttons::{button, button_if, primary};
pub(super) use choices::{drop_down, item, menu, segments, slider, tabs, text_field};
pub(super) use focus::{Focus, focused};
pub(super) use labels::{announce, headline, note, paragraph, progress, say, stone};
pub(super) use layout::{card, field, footer, in_view, scrolling, side_panel, strip};
pub(super) use lists::{list, move_row, row};
