//! The textures that screens draw with.

use egui::{Color32, Painter, Pos2, Rect, TextureId, Vec2, pos2};

use crate::{app::Slot, rules::Colour};

/// A stone's width, in pitches.
pub(crate) const STONE_WIDTH: f32 = 0.95;

#[derive(Default)]
pub(crate) struct Pictures {
    /// `pieces.png`.
    pub pieces: TextureId,
    pub thumbnails: [Option<Thumbnail>; Slot::COUNT],
}

/// A picture of the whole board, and its width in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Thumbnail {
    pub texture: TextureId,
    pub width: f32,
}

/// A cell of `pieces.png`, which has four each way.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    column: u8,
    row: u8,
}

impl Piece {
    pub const DISC: Self = Self { column: 2, row: 2 };
    pub const STONE_SHADOW: Self = Self { column: 3, row: 2 };
    pub const BOARD_SHADOW: Self = Self { column: 0, row: 3 };
    /// A cell's width over that of what is in it.
    pub const PADDING: f32 = 8.0 / 7.0;

    pub fn stone(colour: Colour, variant: u8, high_contrast: bool) -> Self {
        match (colour, high_contrast) {
            (Colour::Black, false) => Self { column: variant % 4, row: 0 },
            (Colour::White, false) => Self { column: variant % 4, row: 1 },
            (Colour::Black, true) => Self { column: 0, row: 2 },
            (Colour::White, true) => Self { column: 1, row: 2 },
        }
    }

    /// As shares of the picture's width.
    pub fn cell(self) -> Rect {
        Rect::from_min_size(pos2(self.column.into(), self.row.into()) / 4.0, Vec2::splat(0.25))
    }
}

impl Pictures {
    pub(super) fn paint_stone(&self, painter: &Painter, centre: Pos2, width: f32, colour: Colour, opacity: f32) {
        let rect = Rect::from_center_size(centre, Vec2::splat(width * Piece::PADDING));
        let tint = Color32::from_white_alpha((255.0 * opacity) as u8);
        painter.image(self.pieces, rect, Piece::stone(colour, 0, false).cell(), tint);
    }
}
