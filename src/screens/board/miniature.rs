//! A small picture of a position, which frames its stones.

use egui::{Color32, CornerRadius, Painter, Pos2, Rect, Vec2, epaint::RectShape, pos2, vec2};

use super::Geometry;
use crate::{
    rules::{Board, Point},
    screens::{
        pictures::{Pictures, Piece, STONE_WIDTH, Thumbnail},
        theme::ink,
    },
};

/// From the outermost stones to the picture's edge, in pitches.
const MARGIN: f32 = 1.1;
/// So many pitches always show, or a few stones would not look like a board.
const LEAST_SPAN: f32 = 6.0;
/// The wood beyond the outer lines, in pitches.
const RIM: f32 = 0.75;

impl Thumbnail {
    /// Where the board lies in a picture of this width.
    pub fn geometry(width: f32, size: u8) -> Geometry {
        Geometry::spanning(pos2(width / 2.0, width / 2.0), width, 1.0, size).filling(width)
    }

    /// Fills `rect` with the part that has the stones. `board` is the position in the picture.
    pub(in crate::screens) fn paint(self, painter: &Painter, rect: Rect, corners: CornerRadius, board: &Board) {
        let geometry = Self::geometry(self.width, board.size());
        let origin = geometry.middle() - Vec2::splat(geometry.grid() / 2.0);
        let shown = (framing(board, rect.aspect_ratio()) * geometry.pitch).translate(origin) / self.width;
        painter.add(RectShape::filled(rect, corners, Color32::WHITE).with_texture(self.texture, shown));
    }
}

/// Draws a position that has no [`Thumbnail`].
pub(in crate::screens) fn paint(painter: &Painter, rect: Rect, corners: CornerRadius, board: &Board, art: &Pictures) {
    let frame = framing(board, rect.aspect_ratio());
    let to_screen = egui::emath::RectTransform::from_to(frame, rect);
    let painter = painter.with_clip_rect(rect);
    painter.add(
        RectShape::filled(rect, corners, Color32::WHITE).with_texture(art.pieces, Piece::board_sample(art.board_style)),
    );
    let last = f32::from(board.size() - 1);
    let line = (0.6, ink::line(art.board_style));
    for at in (0..board.size()).map(f32::from) {
        painter.line_segment([to_screen * pos2(at, 0.0), to_screen * pos2(at, last)], line);
        painter.line_segment([to_screen * pos2(0.0, at), to_screen * pos2(last, at)], line);
    }
    for (point, colour) in board.stones() {
        art.paint_stone(&painter, to_screen * place(point, board), STONE_WIDTH * to_screen.scale().x, colour, 1.0);
    }
}

/// In pitches from the top left point.
fn place(point: Point, board: &Board) -> Pos2 {
    let (x, y) = point.to_top(board.size());
    pos2(x as f32, y as f32)
}

/// The part of the board to show in a picture of this shape, in pitches. It leaves the wood only where it is larger.
fn framing(board: &Board, aspect: f32) -> Rect {
    let wood = Rect::from_min_size(Pos2::ZERO, Vec2::splat(f32::from(board.size() - 1))).expand(RIM);
    let places: Vec<Pos2> = board.stones().map(|(point, _)| place(point, board)).collect();
    let stones = if places.is_empty() { wood } else { Rect::from_points(&places).expand(MARGIN).intersect(wood) };
    let wanted = stones.size().max(Vec2::splat(LEAST_SPAN.min(wood.width())));
    let height = wanted.y.max(wanted.x / aspect);
    let size = vec2(height * aspect, height);
    let leeway = ((wood.size() - size) / 2.0).max(Vec2::ZERO);
    let centre = stones.center().clamp(wood.center() - leeway, wood.center() + leeway);
    Rect::from_center_size(centre, size)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(size: u8, stones: &str) -> Board {
        let points: Vec<Point> = stones.split_whitespace().map(|point| point.parse().unwrap()).collect();
        Board::with_stones(size, &points, &[]).unwrap()
    }

    #[test]
    fn every_stone_is_whole_in_a_frame_of_any_shape() {
        for (size, stones) in [(15, "h8"), (15, "a1 b2"), (15, "a1 o15"), (5, "e5"), (25, "c3 y4"), (15, "")] {
            let board = board(size, stones);
            for aspect in [0.6, 1.0, 2.2] {
                let frame = framing(&board, aspect);
                assert!((frame.aspect_ratio() - aspect).abs() < 0.001);
                assert!(board.stones().all(|(point, _)| frame.shrink(0.5).contains(place(point, &board))));
            }
        }
    }

    #[test]
    fn a_few_stones_are_seen_close_and_the_frame_stays_on_the_wood() {
        assert_eq!(framing(&board(15, "h8 i9"), 1.0), Rect::from_center_size(pos2(7.5, 6.5), Vec2::splat(LEAST_SPAN)));
        assert_eq!(framing(&board(15, "a15"), 1.0).min, pos2(-RIM, -RIM));
    }
}
