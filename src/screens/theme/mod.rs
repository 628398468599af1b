//! The palette, the typefaces, the type scale, the spacing and the radii.

mod fonts;
pub(super) mod palette;
mod sizes;
mod style;

pub(super) use egui_phosphor::regular as icon;
pub(crate) use fonts::fonts;
pub(super) use fonts::{bold, filled, outlined, strong};
pub(super) use palette::{DARK, Palette};
pub(crate) use palette::{ink, table_colour};
pub(super) use sizes::{BODY, DISPLAY, GAP, HEADING, LARGE, MARGIN, RADIUS, ROW, SMALL, TARGET};
pub(crate) use style::{DOUBLE_CLICK, apply, zoom};
