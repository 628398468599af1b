//! A position as a numbered diagram, for print.

use ab_glyph::{Font, FontRef, ScaleFont};
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, PremultipliedColorU8, Rect, Stroke, Transform};

use super::View;
use crate::rules::{Colour, Point};

const CELL: f32 = 56.0;
const MARGIN: f32 = 72.0;
const INK: [u8; 3] = [28, 26, 24];
const SHELL: [u8; 3] = [255, 255, 255];
const PAPER: [u8; 3] = [246, 232, 200];
const LAST_MOVE: [u8; 3] = [232, 84, 56];

/// The bytes of a PNG file.
pub(crate) fn draw_diagram(view: &View) -> Option<Vec<u8>> {
    let size = view.board.size();
    let far = MARGIN + CELL * f32::from(size - 1);
    let mut pixmap = Pixmap::new((far + MARGIN) as u32, (far + MARGIN) as u32)?;
    pixmap.fill(Color::from_rgba8(PAPER[0], PAPER[1], PAPER[2], 255));
    let font = FontRef::try_from_slice(epaint_default_fonts::UBUNTU_LIGHT).ok()?;
    let mut canvas = Canvas { pixmap, font };
    let place = |point: Point| (MARGIN + CELL * point.column() as f32, far - CELL * point.row() as f32);
    for point in (0..size.into()).filter_map(|index| Point::new(index, index)) {
        let (x, y) = place(point);
        let column = Rect::from_ltrb(x - 1.0, MARGIN - 1.0, x + 1.0, far + 1.0)?;
        let row = Rect::from_ltrb(MARGIN - 1.0, y - 1.0, far + 1.0, y + 1.0)?;
        for rect in [column, row] {
            canvas.pixmap.fill_rect(rect, &paint(INK), Transform::identity(), None);
        }
        canvas.text((x, far + 0.85 * CELL), &point.letter().to_string(), INK);
        canvas.text((MARGIN - 0.85 * CELL, y), &(point.row() + 1).to_string(), INK);
    }
    for point in view.board.star_points() {
        canvas.disc(place(point), 4.5, INK)?;
    }
    for (point, colour) in view.board.stones() {
        let stone = if colour == Colour::Black { INK } else { SHELL };
        let ink = if colour == Colour::Black { SHELL } else { INK };
        canvas.disc(place(point), 0.46 * CELL, stone)?;
        if let Some(index) = view.moves.iter().position(|&played| played == point) {
            let ink = if index + 1 == view.moves.len() { LAST_MOVE } else { ink };
            canvas.text(place(point), &(index + 1).to_string(), ink);
        }
    }
    canvas.pixmap.encode_png().ok()
}

fn paint([red, green, blue]: [u8; 3]) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

/// An opaque pixel, once `colour` covers a share of it.
fn blend(pixel: PremultipliedColorU8, [red, green, blue]: [u8; 3], cover: f32) -> PremultipliedColorU8 {
    let mix = |old: u8, new: u8| (f32::from(old) + cover.min(1.0) * (f32::from(new) - f32::from(old))) as u8;
    let red = mix(pixel.red(), red);
    let green = mix(pixel.green(), green);
    let blue = mix(pixel.blue(), blue);
    PremultipliedColorU8::from_rgba(red, green, blue, 255).unwrap_or(pixel)
}

struct Canvas {
    pixmap: Pixmap,
    font: FontRef<'static>,
}

impl Canvas {
    fn disc(&mut self, (x, y): (f32, f32), radius: f32, colour: [u8; 3]) -> Option<()> {
        let path = PathBuilder::from_circle(x, y, radius)?;
        let edge = Stroke { width: 1.6, ..Stroke::default() };
        self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        self.pixmap.stroke_path(&path, &paint(INK), &edge, Transform::identity(), None);
        Some(())
    }

    fn text(&mut self, (x, y): (f32, f32), text: &str, colour: [u8; 3]) {
        let font = self.font.as_scaled(if text.len() > 2 { 25.0 } else { 30.0 });
        let advance = |c: char| font.h_advance(font.glyph_id(c));
        let mut left = x - text.chars().map(advance).sum::<f32>() / 2.0;
        let width = self.pixmap.width() as usize;
        let baseline = y + 0.31 * font.scale().y;
        for c in text.chars() {
            // The font is light, so each glyph is struck twice, a little apart.
            for shift in [-0.4, 0.4] {
                let glyph = font.glyph_id(c).with_scale_and_position(font.scale(), (left + shift, baseline));
                let Some(outline) = font.outline_glyph(glyph) else { continue };
                let corner = outline.px_bounds().min;
                outline.draw(|across, down, cover| {
                    let row = corner.y as usize + down as usize;
                    let column = corner.x as usize + across as usize;
                    if let Some(pixel) = self.pixmap.pixels_mut().get_mut(row * width + column) {
                        *pixel = blend(*pixel, colour, cover);
                    }
                });
            }
            left += advance(c);
        }
    }
}
