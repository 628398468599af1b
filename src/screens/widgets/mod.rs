//! The controls that screens are built from.

mod buttons;
mod check_box;
mod choices;
mod focus;
mod labels;
mod layout;
mod lists;
mod memory;
mod painted_row;
mod slider;
mod tab_bar;
mod text_field;

pub(super) use buttons::{Button, button, button_if, button_row, primary, small_button};
pub(super) use check_box::{check_box, toggle};
pub(super) use choices::{context_menu, drop_down, item, menu, segments, tabs};
pub(super) use focus::{Focus, focused};
pub(super) use labels::{
    announce, complain, fullest_note, headline, note, one_line, one_line_galley, paragraph, progress, say, stone,
    subheading, title_and_remark,
};
pub(super) use layout::{
    card, clickable_card, field, footer, icon_row, in_view, right_to_left, scrolling, sentence_strip, side_panel, strip,
};
pub(super) use lists::{list, move_row, row, rows};
pub(super) use memory::has_changed;
pub(super) use painted_row::{paint_cell, painted_row};
pub(super) use slider::slider;
pub(super) use tab_bar::tab_bar;
pub(super) use text_field::{is_entered, text_field};
