//! The boards, the stones and the icon, computed pixel by pixel.

mod boards;
mod shading;
mod stones;

use shading::{Rgba, mix, outside, paint, smoothstep, with_opacity};
use tiny_skia::Pixmap;

const CELL: u32 = 256;
const COLUMNS: u32 = 6;
const ROWS: u32 = 7;

/// Each picture, with the name of its file.
pub fn all() -> Vec<(String, Pixmap)> {
    let mut pictures = vec![("pieces".into(), pieces()), ("icon".into(), icon(256))];
    pictures.extend(boards::ALL.map(|(name, material)| (format!("board-{name}"), boards::board(material))));
    pictures
}

/// Square cells. Each set of stones has a row, of three black ones and three white. The next row has plain shapes, and
/// the last a sample of each board.
fn pieces() -> Pixmap {
    paint(COLUMNS * CELL, ROWS * CELL, |x, y| {
        let across = x * COLUMNS as f32;
        let down = y * ROWS as f32;
        let column = across as usize;
        let row = down as usize;
        // A stone fills seven eighths of its cell.
        let from_centre = |place: f32| (place.fract() - 0.5) * 16.0 / 7.0;
        let x = from_centre(across);
        let y = from_centre(down);
        match stones::ALL.get(row) {
            Some(&material) => stones::stone(material, x, y, column >= 3, (column % 3) as f32),
            None if row == stones::ALL.len() => plain_shape(column, x, y),
            None => sample(column, across.fract(), down.fract()),
        }
    })
}

/// High-contrast black and white stones, a disc, a stone's shadow and the board's.
fn plain_shape(column: usize, x: f32, y: f32) -> Rgba {
    let radius = x.hypot(y);
    let disc = smoothstep(1.0, 0.98, radius);
    let inside_rim = smoothstep(0.9, 0.88, radius);
    match column {
        0 => [0.0, 0.0, 0.0, disc],
        1 => [inside_rim, inside_rim, inside_rim, disc],
        2 => [1.0, 1.0, 1.0, disc],
        3 => [0.0, 0.0, 0.0, smoothstep(1.1, 0.6, radius)],
        4 => [0.0, 0.0, 0.0, smoothstep(0.11, -0.11, outside(x, y, 1.0, 0.12))],
        _ => [0.0; 4],
    }
}

/// A third of a board's width, from below its middle. It has a clear margin, or it would bleed into the shadows above it.
fn sample(column: usize, x: f32, y: f32) -> Rgba {
    let is_inside = (x - 0.5).abs().max((y - 0.5).abs()) < 7.0 / 16.0;
    boards::ALL
        .get(column)
        .filter(|_| is_inside)
        .map_or([0.0; 4], |(_, material)| material(0.33 + x / 3.0, 0.55 + y / 3.0))
}

pub fn icon(width: u32) -> Pixmap {
    paint(width, width, |x, y| {
        let on_line = |at: f32| (at - 0.33).abs() < 0.008 || (at - 0.67).abs() < 0.008;
        let mut colour = if on_line(x) || on_line(y) { [0.3, 0.2, 0.1, 1.0] } else { boards::kaya(0.4 * x, 0.4 * y) };
        for (centre, is_white) in [(0.67, true), (0.33, false)] {
            let dx = (x - centre) / 0.22;
            let dy = (y - centre) / 0.22;
            colour = mix(colour, [0.1, 0.05, 0.0, 1.0], 0.5 * smoothstep(1.25, 0.7, (dx - 0.08).hypot(dy - 0.14)));
            let stone = stones::stone(stones::slate, dx, dy, is_white, 1.0);
            colour = mix(colour, stone, stone[3]);
        }
        with_opacity(colour, smoothstep(0.0, -0.006, outside(x - 0.5, y - 0.5, 0.47, 0.19)))
    })
}
