//! Where the board's points lie. Lines are a whole number of pixels wide and apart, so they are crisp.

use egui::{Context, Id, Pos2, Rect, Vec2, vec2};

use crate::rules::Point;

/// Lengths are in physical pixels, from the top left of the window.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Geometry {
    pub size: u8,
    /// The middle of the top left point.
    origin: Vec2,
    pub pitch: f32,
    pub line: f32,
    /// From the outer lines to the wood's edge.
    pub rim: f32,
    /// Pixels in one of egui's units.
    scale: f32,
}

impl Geometry {
    /// The largest board that fits, with some room round it.
    pub fn within(area: Rect, scale: f32, size: u8) -> Self {
        let centre = area.center() - vec2(0.0, 0.006 * area.height());
        Self::spanning(centre, 0.95 * area.size().min_elem(), scale, size)
    }

    pub fn spanning(centre: Pos2, width: f32, scale: f32, size: u8) -> Self {
        let width = (width * scale).max(60.0);
        let gaps = f32::from(size - 1);
        let rim_in_pitches = (0.62 + 0.03 * gaps).min(1.25);
        let pitch = (width / (gaps + 2.0 * rim_in_pitches)).floor();
        let line = (pitch / 34.0).round().clamp(1.0, (width / 500.0).round().max(1.0));
        let corner = centre.to_vec2() * scale - Vec2::splat(gaps * pitch / 2.0);
        Self {
            size,
            origin: corner.round() + Vec2::splat(line % 2.0 / 2.0),
            pitch,
            line,
            rim: (rim_in_pitches * pitch).round(),
            scale,
        }
    }

    /// Tells the window where the screen has put the board.
    pub(in crate::screens) fn publish(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// Where the last screen that was drawn put the board.
    pub fn published(ctx: &Context) -> Option<Self> {
        ctx.data(|data| data.get_temp(Id::NULL))
    }

    /// The same grid, on wood that reaches a little beyond this width.
    pub fn filling(self, width: f32) -> Self {
        Self { rim: (0.51 * width - self.grid() / 2.0).ceil(), ..self }
    }

    pub fn pixel(self, point: Point) -> Vec2 {
        let (x, y) = point.to_top(self.size);
        self.origin + self.pitch * Vec2::new(x as f32, y as f32)
    }

    /// From the first line to the last.
    pub fn grid(self) -> f32 {
        self.pitch * f32::from(self.size - 1)
    }

    pub fn middle(self) -> Vec2 {
        self.origin + Vec2::splat(self.grid() / 2.0)
    }

    /// The point nearest to a pixel, if that is on the grid or within half a pitch of it.
    fn nearest(self, pixel: Vec2) -> Option<Point> {
        let steps = ((pixel - self.origin) / self.pitch).round();
        Point::from_top(steps.x as i32, steps.y as i32, self.size)
    }

    pub fn under(self, position: Pos2) -> Option<Point> {
        self.nearest(position.to_vec2() * self.scale)
    }

    pub fn place(self, point: Point) -> Pos2 {
        self.in_units(self.pixel(point))
    }

    /// The pitch in egui's units.
    pub fn cell(self) -> f32 {
        self.pitch / self.scale
    }

    /// The wood, in egui's units.
    pub fn outline(self) -> Rect {
        Rect::from_center_size(self.in_units(self.middle()), Vec2::splat((self.grid() + 2.0 * self.rim) / self.scale))
    }

    fn in_units(self, pixel: Vec2) -> Pos2 {
        pixel.to_pos2() / self.scale
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn a_click_near_a_point_finds_it_at_any_size_and_scale() {
        let area = Rect::from_min_max(pos2(0.0, 0.0), pos2(530.0, 600.0));
        for (size, scale) in (5..=25).flat_map(|size| [1.0, 1.25, 2.0].map(|scale| (size, scale))) {
            let geometry = Geometry::within(area, scale, size);
            assert!(area.contains_rect(geometry.outline()));
            assert_eq!(geometry.under(geometry.outline().min), None);
            for point in crate::rules::Board::new(size).unwrap().points() {
                assert_eq!(geometry.nearest(geometry.pixel(point) + Vec2::splat(0.45 * geometry.pitch)), Some(point));
                assert_eq!((geometry.pixel(point).x - geometry.line / 2.0).fract(), 0.0);
            }
        }
    }
}
