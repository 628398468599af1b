//! The type scale, the spacing and the radii.

pub(in crate::screens) const SMALL: f32 = 13.0;
pub(in crate::screens) const BODY: f32 = 15.0;
pub(in crate::screens) const LARGE: f32 = 19.0;
pub(in crate::screens) const HEADING: f32 = 24.0;
pub(in crate::screens) const DISPLAY: f32 = 34.0;

pub(in crate::screens) const GAP: f32 = 8.0;
pub(in crate::screens) const MARGIN: i8 = 18;
pub(in crate::screens) const RADIUS: u8 = 8;
/// The least height of anything that can be pressed.
pub(in crate::screens) const TARGET: f32 = 34.0;
/// The height of a row in a list.
pub(in crate::screens) const ROW: f32 = 30.0;
