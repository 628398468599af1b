//! The screens, in egui alone. Each draws a [`View`] and returns what the player asked for.

mod board;
mod coaching;
mod dialogs;
mod drill;
mod editor;
mod focus_ring;
mod friend_strip;
mod keys;
mod library_failure;
mod opponents;
mod overlay;
mod pictures;
mod play;
mod practice;
mod recall;
mod shortcuts;
mod slot_cards;
mod study;
mod switches;
#[cfg(test)]
mod tests;
pub(crate) mod theme;
mod title;
mod top_bar;
mod transforms;
mod view;
mod weak_spots;
mod widgets;
mod window;

pub(crate) use board::{BoardSprite, Fill, Geometry, Look, STONE_LAYER, set_screen_reader};
pub(crate) use dialogs::image_of;
pub(crate) use pictures::{Pictures, Piece, Thumbnail};
pub(crate) use title::title_board;
pub(crate) use view::View;
pub(crate) use window::{show, window_title};
