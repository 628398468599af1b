//! The sprites that a board is made of. The window gives them to Bevy, and the preview paints them itself.

use egui::{Color32, Rect, Vec2, pos2, vec2};

use super::Geometry;
use crate::{
    app::{BoardStyle, Settings, StoneStyle},
    rules::{Board, Colour, Point},
    screens::{
        pictures::{Pictures, Piece, STONE_WIDTH},
        theme::ink,
    },
};

/// From the bottom up.
const SHADOW_LAYER: f32 = 0.0;
const SIDE_LAYER: f32 = 1.0;
const SURFACE_LAYER: f32 = 2.0;
const LINE_LAYER: f32 = 3.0;
const STAR_LAYER: f32 = 4.0;
pub(crate) const STONE_LAYER: f32 = 6.0;

#[derive(Clone, Copy)]
pub(crate) enum Fill {
    Plain,
    /// This part of the board's picture, in shares of its width.
    Board(Rect),
    Piece(Piece),
}

/// Lengths are in physical pixels, from the top left of the window.
#[derive(Clone, Copy)]
pub(crate) struct BoardSprite {
    pub fill: Fill,
    pub centre: Vec2,
    pub size: Vec2,
    pub tint: Color32,
    pub opacity: f32,
    pub layer: f32,
}

/// How a board is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Look {
    pub geometry: Geometry,
    pub board: BoardStyle,
    pub stones: StoneStyle,
    pub high_contrast: bool,
}

impl BoardSprite {
    fn new(fill: Fill, centre: Vec2, size: Vec2, layer: f32) -> Self {
        Self { fill, centre, size, tint: Color32::WHITE, opacity: 1.0, layer }
    }

    fn piece(piece: Piece, centre: Vec2, width: f32, layer: f32) -> Self {
        Self::new(Fill::Piece(piece), centre, Vec2::splat(width * Piece::PADDING), layer)
    }

    fn tinted(self, tint: Color32, opacity: f32) -> Self {
        Self { tint, opacity, ..self }
    }

    pub(in crate::screens) fn mesh(self, pictures: &Pictures, pixels_per_point: f32) -> egui::Mesh {
        let (texture, part) = match self.fill {
            Fill::Plain => (egui::TextureId::default(), Rect::from_pos(egui::epaint::WHITE_UV)),
            Fill::Board(part) => (pictures.board, part),
            Fill::Piece(piece) => (pictures.pieces, piece.cell()),
        };
        let rect = Rect::from_center_size(self.centre.to_pos2(), self.size) / pixels_per_point;
        let mut mesh = egui::Mesh::with_texture(texture);
        mesh.add_rect_with_uv(rect, part, self.tint.gamma_multiply(self.opacity));
        mesh
    }
}

impl Look {
    pub fn new(geometry: Geometry, settings: &Settings) -> Self {
        Self { geometry, board: settings.board, stones: settings.stones, high_contrast: settings.high_contrast }
    }

    /// Every sprite of a board that will not change, from the bottom up.
    pub fn whole_board(self, board: &Board) -> Vec<BoardSprite> {
        let mut sprites = vec![self.surface()];
        sprites.extend(self.furniture(board));
        for (point, colour) in board.stones() {
            let stone = self.stone(point, colour);
            let shadow = self.stone_shadow();
            sprites.push(BoardSprite {
                centre: stone.centre + shadow.centre,
                layer: stone.layer + shadow.layer,
                ..shadow
            });
            sprites.push(stone);
        }
        sprites.sort_by(|lower, upper| lower.layer.total_cmp(&upper.layer));
        sprites
    }

    fn width(self) -> f32 {
        self.geometry.grid() + 2.0 * self.geometry.rim
    }

    /// The top of the board.
    pub fn surface(self) -> BoardSprite {
        let whole = Fill::Board(Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)));
        let sprite = BoardSprite::new(whole, self.geometry.middle(), Vec2::splat(self.width()), SURFACE_LAYER);
        if self.high_contrast { BoardSprite { fill: Fill::Plain, tint: ink::PLAIN_BOARD, ..sprite } } else { sprite }
    }

    /// The board's side and shadow, its lines and its star points.
    pub fn furniture(self, board: &Board) -> Vec<BoardSprite> {
        let geometry = self.geometry;
        let width = self.width();
        let below_middle = |distance: f32| geometry.middle() + vec2(0.0, distance);
        // Only the strip of the side that shows is drawn.
        let strip = Fill::Board(Rect::from_min_max(pos2(0.0, 0.95), pos2(1.0, 1.0)));
        let strip_centre = below_middle(0.475 * width + (0.013 * width).round());
        let side = BoardSprite::new(strip, strip_centre, vec2(width, width / 20.0), SIDE_LAYER);
        let shadow = BoardSprite::piece(Piece::BOARD_SHADOW, below_middle(0.022 * width), width, SHADOW_LAYER);
        let mut sprites = vec![side.tinted(ink::side(self.board), 1.0), shadow.tinted(Color32::BLACK, 0.6)];
        let colour = if self.high_contrast { Color32::BLACK } else { ink::line(self.board) };
        for point in (0..geometry.size.into()).filter_map(|index| Point::new(index, index)) {
            sprites.extend(self.lines_through(point, colour));
        }
        let star_width = (0.19 * geometry.pitch).min(9.0 * geometry.line);
        for point in board.star_points() {
            sprites.push(
                BoardSprite::piece(Piece::DISC, geometry.pixel(point), star_width, STAR_LAYER).tinted(colour, 1.0),
            );
        }
        sprites
    }

    /// The column and the row of a point on the diagonal.
    fn lines_through(self, point: Point, colour: Color32) -> [BoardSprite; 2] {
        let geometry = self.geometry;
        let is_edge = point.column() == 0 || point.column() == i32::from(geometry.size) - 1;
        let is_heavy = is_edge || self.high_contrast;
        // A heavier line grows by a whole pixel to one side, or it would blur.
        let extra = if is_heavy && geometry.pitch >= 20.0 { 1.0 } else { 0.0 };
        let shift = Vec2::splat(extra / 2.0);
        let pixel = geometry.pixel(point) + shift;
        let middle = geometry.middle() + shift;
        let thickness = geometry.line + extra;
        let length = geometry.grid() + thickness;
        let opacity = if is_heavy { 1.0 } else { 0.86 };
        let line = |centre, size| BoardSprite::new(Fill::Plain, centre, size, LINE_LAYER).tinted(colour, opacity);
        [line(vec2(pixel.x, middle.y), vec2(thickness, length)), line(vec2(middle.x, pixel.y), vec2(length, thickness))]
    }

    pub fn stone(self, point: Point, colour: Colour) -> BoardSprite {
        let variant = (point.column() * 7 + point.row() * point.row() * 5 + point.row() / 2) as u8;
        let piece =
            if self.high_contrast { Piece::plain_stone(colour) } else { Piece::stone(self.stones, colour, variant) };
        BoardSprite::piece(piece, self.geometry.pixel(point), STONE_WIDTH * self.geometry.pitch, STONE_LAYER)
    }

    /// It is placed relative to its stone.
    pub fn stone_shadow(self) -> BoardSprite {
        let width = STONE_WIDTH * self.geometry.pitch;
        let opacity = match self.stones {
            _ if self.high_contrast => 0.0,
            StoneStyle::Flat => 0.3,
            _ => 0.8,
        };
        BoardSprite::piece(Piece::STONE_SHADOW, width * vec2(0.05, 0.08), 1.12 * width, -1.0)
            .tinted(Color32::BLACK, opacity)
    }
}
