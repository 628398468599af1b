//! The board that every screen shows. Wood, lines and stones are the window's sprites; the marks over them are here.

mod geometry;
mod marks;
pub(super) mod miniature;
mod show;

pub(crate) use geometry::Geometry;
pub(super) use marks::Marks;
pub(super) use show::{Picture, Steering, show};
