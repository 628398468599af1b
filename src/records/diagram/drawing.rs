//! What a diagram shows, and where.

use std::ops::RangeInclusive;

use tiny_skia::{Color, Pixmap};

use super::canvas::{Canvas, INK, Rgb, fitted, width_of};
use crate::{
    records::{Notes, Record, Symbol, View},
    rules::{ByColour, Colour, Point},
};

const CELL: f32 = 56.0;
const MARGIN: f32 = 72.0;
const CAPTION_LINE: f32 = 42.0;
const TEXT_SIZE: f32 = 26.0;
const SMALL_TEXT_SIZE: f32 = 22.0;
const SHELL: Rgb = [255, 255, 255];
const PAPER: Rgb = [246, 232, 200];
const FAINT_INK: Rgb = [96, 86, 72];
const LAST_MOVE: Rgb = [232, 84, 56];
/// The empty lines that a crop leaves round the stones.
const CROP_MARGIN: i32 = 2;
const NARROWEST_CROP: i32 = 7;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Diagram {
    pub view: View,
    /// Its labels and symbols are drawn.
    pub notes: Notes,
    pub caption: Option<Caption>,
    /// Only the part of the board that has stones or marks is shown.
    pub is_cropped: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Caption {
    pub names: ByColour<String>,
    /// The result and whatever else is to be said, on one line. It may be empty.
    pub remark: String,
}

/// The lines that are shown.
struct Frame {
    columns: RangeInclusive<i32>,
    rows: RangeInclusive<i32>,
}

impl Frame {
    fn place(&self, column: i32, row: i32) -> (f32, f32) {
        (MARGIN + CELL * (column - self.columns.start()) as f32, MARGIN + CELL * (self.rows.end() - row) as f32)
    }

    fn place_of(&self, point: Point) -> (f32, f32) {
        self.place(point.column(), point.row())
    }

    fn bottom_right(&self) -> (f32, f32) {
        self.place(*self.columns.end(), *self.rows.start())
    }
}

impl Diagram {
    /// The whole board at the end of the main line, with no caption.
    pub fn of(record: &Record) -> Self {
        let end = record.end();
        Self { view: record.view(end), notes: record.notes(end).clone(), caption: None, is_cropped: false }
    }

    /// The bytes of a PNG file.
    pub fn png(&self) -> std::io::Result<Vec<u8>> {
        Ok(self.picture().encode_png()?)
    }

    pub fn picture(&self) -> Pixmap {
        let frame = Frame { columns: self.span(Point::column), rows: self.span(Point::row) };
        let (right, bottom) = frame.bottom_right();
        let caption_height = match &self.caption {
            None => 0.0,
            Some(caption) if caption.remark.is_empty() => 1.5 * CAPTION_LINE,
            Some(_) => 2.5 * CAPTION_LINE,
        };
        let pixmap = Pixmap::new((right + MARGIN) as u32, (bottom + MARGIN + caption_height) as u32);
        let mut canvas = Canvas(pixmap.expect("a board has a width and a height"));
        canvas.0.fill(Color::from_rgba8(PAPER[0], PAPER[1], PAPER[2], 255));
        self.draw_lines(&frame, &mut canvas);
        self.draw_stones(&frame, &mut canvas);
        self.draw_marks(&frame, &mut canvas);
        if let Some(caption) = &self.caption {
            caption.draw((right + MARGIN) / 2.0, bottom + MARGIN, &mut canvas);
        }
        canvas.0
    }

    /// The columns, or the rows, that are shown.
    fn span(&self, index: fn(Point) -> i32) -> RangeInclusive<i32> {
        let edge = i32::from(self.view.board.size()) - 1;
        let is_used = |&point: &Point| !self.view.board.is_vacant(point) || self.is_marked(point);
        let used = || self.view.board.points().filter(is_used).map(index);
        let Some((least, most)) = used().min().zip(used().max()).filter(|_| self.is_cropped) else { return 0..=edge };
        let mut first = (least - CROP_MARGIN).max(0);
        let mut last = (most + CROP_MARGIN).min(edge);
        while last - first < edge.min(NARROWEST_CROP - 1) {
            first = (first - 1).max(0);
            last = (last + 1).min(edge);
        }
        first..=last
    }

    fn draw_lines(&self, frame: &Frame, canvas: &mut Canvas) {
        let edge = i32::from(self.view.board.size()) - 1;
        // Where the board goes on, so do its lines, a little.
        let overhang = |is_edge: bool| if is_edge { 0.0 } else { 0.4 * CELL };
        let (right, bottom) = frame.bottom_right();
        let left_end = MARGIN - overhang(*frame.columns.start() == 0);
        let right_end = right + overhang(*frame.columns.end() == edge);
        let top_end = MARGIN - overhang(*frame.rows.end() == edge);
        let bottom_end = bottom + overhang(*frame.rows.start() == 0);
        for point in frame.columns.clone().filter_map(|column| Point::new(column, 0)) {
            let (x, _) = frame.place_of(point);
            canvas.line((x, top_end), (x, bottom_end));
            canvas.centred_text((x, bottom + 0.85 * CELL), &point.letter().to_string(), TEXT_SIZE, INK);
        }
        for row in frame.rows.clone() {
            let (_, y) = frame.place(0, row);
            canvas.line((left_end, y), (right_end, y));
            canvas.centred_text((MARGIN - 0.85 * CELL, y), &(row + 1).to_string(), TEXT_SIZE, INK);
        }
        for point in self.view.board.star_points() {
            if frame.columns.contains(&point.column()) && frame.rows.contains(&point.row()) {
                canvas.disc(frame.place_of(point), 4.5, INK);
            }
        }
    }

    fn draw_stones(&self, frame: &Frame, canvas: &mut Canvas) {
        let moves = &self.view.moves;
        for (point, colour) in self.view.board.stones() {
            canvas.disc(frame.place_of(point), 0.46 * CELL, shade_of(colour));
            if let Some(index) = moves.iter().position(|&played| played == point).filter(|_| !self.is_marked(point)) {
                let number = index + 1;
                let ink = if number == moves.len() { LAST_MOVE } else { shade_of(!colour) };
                let size = if number < 100 { TEXT_SIZE } else { SMALL_TEXT_SIZE };
                canvas.centred_text(frame.place_of(point), &number.to_string(), size, ink);
            }
        }
    }

    fn is_marked(&self, point: Point) -> bool {
        self.notes.label(point).is_some() || self.notes.symbol(point).is_some()
    }

    /// On a stone a mark takes the place of the number.
    fn draw_marks(&self, frame: &Frame, canvas: &mut Canvas) {
        for point in self.view.board.points().filter(|&point| self.is_marked(point)) {
            let centre = frame.place_of(point);
            let stone = self.view.board.get(point);
            let ink = stone.map_or(INK, |colour| shade_of(!colour));
            if stone.is_none() {
                canvas.patch(centre, 0.4 * CELL, PAPER);
            }
            if let Some(label) = self.notes.label(point) {
                let label: String = label.chars().filter(|c| !c.is_control()).take(4).collect();
                let size = TEXT_SIZE * (0.8 * CELL / width_of(&label, TEXT_SIZE)).min(1.0);
                canvas.centred_text(centre, &label, size, ink);
            } else if let Some(symbol) = self.notes.symbol(point) {
                draw_symbol(symbol, centre, ink, canvas);
            }
        }
    }
}

fn draw_symbol(symbol: Symbol, (x, y): (f32, f32), ink: Rgb, canvas: &mut Canvas) {
    for stroke in symbol.strokes() {
        let corners: Vec<_> = stroke.iter().map(|[across, down]| (x + CELL * across, y + CELL * down)).collect();
        canvas.polyline(&corners, ink);
    }
}

impl Caption {
    fn draw(&self, middle: f32, top: f32, canvas: &mut Canvas) {
        const STONE_RADIUS: f32 = 11.0;
        /// For a stone and the gap after it.
        const STONE_ROOM: f32 = 32.0;
        const GAP: f32 = 32.0;
        let room = 2.0 * (middle - GAP);
        let names = Colour::BOTH.map(|colour| fitted(&self.names[colour], TEXT_SIZE, (room - GAP) / 2.0 - STONE_ROOM));
        let widths = names.each_ref().map(|name| STONE_ROOM + width_of(name, TEXT_SIZE));
        let y = top + 0.6 * CAPTION_LINE;
        let mut left = middle - (widths[0] + GAP + widths[1]) / 2.0;
        for ((colour, name), width) in Colour::BOTH.into_iter().zip(&names).zip(widths) {
            canvas.disc((left + STONE_RADIUS, y), STONE_RADIUS, shade_of(colour));
            canvas.text((left + STONE_ROOM, y), name, TEXT_SIZE, INK);
            left += width + GAP;
        }
        let remark = fitted(&self.remark, SMALL_TEXT_SIZE, room);
        canvas.centred_text((middle, y + CAPTION_LINE), &remark, SMALL_TEXT_SIZE, FAINT_INK);
    }
}

fn shade_of(colour: Colour) -> Rgb {
    if colour == Colour::Black { INK } else { SHELL }
}
