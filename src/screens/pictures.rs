//! The textures that screens draw with.

use egui::{Color32, Painter, Pos2, Rect, TextureId, Vec2, vec2};

use crate::{
    app::{BoardStyle, Slot, StoneStyle},
    rules::Colour,
};

/// A stone's width, in pitches.
pub(super) const STONE_WIDTH: f32 = 0.95;

#[derive(Default)]
pub(crate) struct Pictures {
    /// `pieces.png`.
    pub pieces: TextureId,
    /// The picture of the chosen board.
    pub board: TextureId,
    pub board_style: BoardStyle,
    pub stone_style: StoneStyle,
    pub thumbnails: [Option<Thumbnail>; Slot::COUNT],
}

/// A picture of the whole board, and its width in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Thumbnail {
    pub texture: TextureId,
    pub width: f32,
}

/// A cell of `pieces.png`, which `examples/assets` lays out.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    column: u8,
    row: u8,
}

impl Piece {
    const COLUMNS: u8 = 6;
    const ROWS: u8 = 7;
    /// The rows above these two have a set of stones each.
    const SHAPES_ROW: u8 = 5;
    const SAMPLES_ROW: u8 = 6;
    /// So many stones of each colour, all a little different.
    const VARIANTS: u8 = 3;

    pub const DISC: Self = Self { column: 2, row: Self::SHAPES_ROW };
    pub const STONE_SHADOW: Self = Self { column: 3, row: Self::SHAPES_ROW };
    pub const BOARD_SHADOW: Self = Self { column: 4, row: Self::SHAPES_ROW };
    /// A cell's width over that of what is in it.
    pub const PADDING: f32 = 8.0 / 7.0;

    pub fn stone(style: StoneStyle, colour: Colour, variant: u8) -> Self {
        let first = if colour == Colour::Black { 0 } else { Self::VARIANTS };
        Self { column: first + variant % Self::VARIANTS, row: style as u8 }
    }

    /// For high contrast.
    pub fn plain_stone(colour: Colour) -> Self {
        Self { column: if colour == Colour::Black { 0 } else { 1 }, row: Self::SHAPES_ROW }
    }

    /// Where a patch of this board is. It keeps clear of its margin, which would bleed into a small copy.
    pub fn board_sample(style: BoardStyle) -> Rect {
        Self { column: style as u8, row: Self::SAMPLES_ROW }.cell().scale_from_center(0.8)
    }

    /// As shares of the picture's width and height.
    pub fn cell(self) -> Rect {
        let size = vec2(1.0 / f32::from(Self::COLUMNS), 1.0 / f32::from(Self::ROWS));
        Rect::from_min_size((vec2(self.column.into(), self.row.into()) * size).to_pos2(), size)
    }
}

impl Pictures {
    pub const PIECES_FILE: &[u8] = include_bytes!("../../assets/images/pieces.png");

    pub fn board_file(style: BoardStyle) -> &'static [u8] {
        match style {
            BoardStyle::Kaya => include_bytes!("../../assets/images/board-kaya.png"),
            BoardStyle::Bamboo => include_bytes!("../../assets/images/board-bamboo.png"),
            BoardStyle::Cherry => include_bytes!("../../assets/images/board-cherry.png"),
            BoardStyle::Celadon => include_bytes!("../../assets/images/board-celadon.png"),
            BoardStyle::Paper => include_bytes!("../../assets/images/board-paper.png"),
        }
    }

    pub(super) fn paint_stone(&self, painter: &Painter, centre: Pos2, width: f32, colour: Colour, opacity: f32) {
        let rect = Rect::from_center_size(centre, Vec2::splat(width * Piece::PADDING));
        let tint = Color32::from_white_alpha((255.0 * opacity) as u8);
        painter.image(self.pieces, rect, Piece::stone(self.stone_style, colour, 0).cell(), tint);
    }

    /// For a panel, where a bare stone would not stand out.
    pub(super) fn paint_rimmed_stone(&self, painter: &Painter, centre: Pos2, width: f32, colour: Colour) {
        painter.circle_filled(centre, width / 2.0 + 1.0, Color32::from_gray(110));
        self.paint_stone(painter, centre, width, colour, 1.0);
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;
    use tiny_skia::Pixmap;

    use super::*;
    use crate::screens::theme::{DARK, ink, palette::tests::contrast};

    /// The mean colour of a part of a picture, which is given in shares of its sides.
    fn mean(picture: &Pixmap, part: Rect) -> Color32 {
        const STEPS: u8 = 24;
        let mut sum = egui::Rgba::TRANSPARENT;
        for (across, down) in (0..STEPS).flat_map(|across| (0..STEPS).map(move |down| (across, down))) {
            let at = part.lerp_inside(vec2(across.into(), down.into()) / f32::from(STEPS));
            let pixel =
                picture.pixel((at.x * picture.width() as f32) as u32, (at.y * picture.height() as f32) as u32).unwrap();
            sum = sum + Color32::from_rgb(pixel.red(), pixel.green(), pixel.blue()).into();
        }
        (sum * f32::from(STEPS).powi(-2)).to_opaque().into()
    }

    #[test]
    fn lines_marks_numbers_and_both_colours_show_on_every_board_and_set() {
        let pieces = Pixmap::decode_png(Pictures::PIECES_FILE).unwrap();
        let face = |set, colour| mean(&pieces, Piece::stone(set, colour, 0).cell().scale_from_center(0.5));
        for set in StoneStyle::iter() {
            assert!(contrast(DARK.danger, face(set, Colour::Black)) > 3.0, "{set}");
            assert!(contrast(ink::MARK, face(set, Colour::White)) > 3.0, "{set}");
        }
        for style in BoardStyle::iter() {
            let picture = Pixmap::decode_png(Pictures::board_file(style)).unwrap();
            let board = mean(&picture, Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0)).shrink(0.02));
            assert!(contrast(board, mean(&pieces, Piece::board_sample(style))) < 1.15, "{style} has another's sample");
            assert!(contrast(ink::line(style), board) > 4.5, "{style}");
            for mark in [ink::MARK, ink::ADVICE, ink::RIGHT] {
                assert!(contrast(mark, board) > 2.0, "{style}");
            }
            for set in StoneStyle::iter() {
                assert!(contrast(face(set, Colour::Black), board) > 4.0, "{set} on {style}");
                assert!(contrast(face(set, Colour::White), board) > 1.25, "{set} on {style}");
            }
        }
    }
}
