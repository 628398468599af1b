//! What is drawn over the board. Each kind of mark has a shape of its own, so none depends on its colour.

use std::f32::consts::PI;

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::Geometry;
use crate::{
    app::{Ghost, HintStep},
    coach::{Hint, ThreatLine, threats},
    engine::Problem,
    records::Symbol,
    rules::{Board, Colour, Forbidden, Point, Zone},
    screens::{
        pictures::{Pictures, STONE_WIDTH},
        theme::{self, DARK, ink},
    },
    text::Text,
};

pub(in crate::screens) struct Marks<'a> {
    pub(super) painter: Painter,
    pub(super) geometry: Geometry,
    pub(super) board: &'a Board,
    pub(super) pictures: &'a Pictures,
    /// The point under the pointer or the cursor.
    pub pointed: Option<Point>,
}

/// The colour that reads well on a stone.
fn on(stone: Colour) -> Color32 {
    if stone == Colour::Black { Color32::WHITE } else { Color32::BLACK }
}

/// The points of a loop that keeps `radius` away from the stretch between two places.
pub(super) fn capsule(from: Pos2, to: Pos2, radius: f32) -> Vec<Pos2> {
    const STEPS: u8 = 14;
    let heading = (to - from).angle();
    let mut path = Vec::new();
    for (centre, start) in [(to, heading - PI / 2.0), (from, heading + PI / 2.0)] {
        // The two halves of a circle would share their ends.
        let last = if from == to { STEPS - 1 } else { STEPS };
        path.extend(
            (0..=last).map(|step| centre + radius * Vec2::angled(start + PI * f32::from(step) / f32::from(STEPS))),
        );
    }
    path
}

impl Marks<'_> {
    fn cell(&self) -> f32 {
        self.geometry.cell()
    }

    fn stroke(&self, weight: f32, colour: Color32) -> Stroke {
        Stroke::new((weight * self.cell()).clamp(1.2, 70.0 * weight), colour)
    }

    /// Dark text comes out thin, so it is struck twice.
    fn write(&self, at: Pos2, text: &str, size: f32, colour: Color32) {
        let strikes = if colour.intensity() < 0.5 { 2 } else { 1 };
        for _ in 0..strikes {
            self.painter.text(at, Align2::CENTER_CENTER, text, FontId::proportional(size.round().max(6.0)), colour);
        }
    }

    fn inscribe(&self, point: Point, text: &str, colour: Color32) {
        let width: usize = text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum();
        self.write(self.geometry.place(point), text, self.cell() * (1.25 / width as f32).min(0.48), colour);
    }

    pub(super) fn coordinates(&self, text: &Text) {
        let outline = self.geometry.outline();
        let corner = Point::new(0, 0).map(|corner| self.geometry.place(corner)).unwrap_or_default();
        let strip = corner.x - outline.left() - 0.45 * self.cell();
        let size = (0.56 * strip).min(0.6 * self.cell());
        for point in (0..self.geometry.size.into()).filter_map(|index| Point::new(index, index)) {
            let at = self.geometry.place(point);
            let below = egui::pos2(at.x, outline.bottom() - 0.56 * strip);
            let beside = egui::pos2(outline.left() + 0.54 * strip, at.y);
            self.write(below, &text.column(point), size, ink::LINE);
            self.write(beside, &(point.row() + 1).to_string(), size, ink::LINE);
        }
    }

    /// The last move has a ring and the one before it a dot, or they have the two red numbers.
    pub(super) fn history(&self, moves: &[Point], numbered: bool) {
        for (age, (index, &point)) in moves.iter().enumerate().rev().enumerate() {
            let Some(stone) = self.board.get(point) else { continue };
            let centre = self.geometry.place(point);
            let red = if stone == Colour::Black { DARK.danger } else { ink::MARK };
            if numbered {
                self.inscribe(point, &(index + 1).to_string(), if age < 2 { red } else { on(stone) });
            } else if age == 1 {
                self.painter.circle_filled(centre, 0.07 * self.cell(), Color32::from_gray(140));
            }
            if age == 0 {
                let radius = if numbered { 0.42 } else { 0.2 };
                self.painter.circle_stroke(centre, radius * self.cell(), self.stroke(0.06, red));
            }
        }
    }

    pub(super) fn cursor(&self, point: Point) {
        let centre = self.geometry.place(point);
        let reach = 0.52 * self.cell();
        for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)] {
            let bracket =
                [vec2(0.45, 1.0), Vec2::splat(1.0), vec2(1.0, 0.45)].map(|share| centre + reach * corner * share);
            self.painter.line(bracket.into(), self.stroke(0.065, ink::ADVICE));
        }
    }

    fn stone(&self, point: Point, colour: Colour, opacity: f32) {
        let width = STONE_WIDTH * self.cell();
        self.pictures.paint_stone(&self.painter, self.geometry.place(point), width, colour, opacity);
    }

    pub fn ghost(&self, point: Point, colour: Colour, opacity: f32) {
        if self.board.is_vacant(point) {
            // Light is mixed linearly, in which a dark ghost needs more body than a pale one.
            let opacity = if colour == Colour::Black { 1.0 - (1.0 - opacity).powi(2) } else { opacity };
            self.stone(point, colour, opacity);
        }
    }

    /// Moves to come, with their numbers.
    pub fn ghosts(&self, ghosts: impl IntoIterator<Item = Ghost>) {
        for Ghost { point, colour, number } in ghosts {
            self.numbered_ghost(point, colour, number);
        }
    }

    /// Draws round the stones of each row. Points that have no stone are left out.
    pub fn outline(&self, rows: &[Vec<Point>], colour: Color32) {
        let is_stone = |point: &Point| self.board.get(*point).is_some();
        let stones: Vec<Vec<Point>> = rows.iter().map(|row| row.iter().copied().filter(is_stone).collect()).collect();
        self.outline_with_ghosts(&stones, colour);
    }

    pub(super) fn outline_with_ghosts(&self, rows: &[Vec<Point>], colour: Color32) {
        for (&first, &last) in rows.iter().filter_map(|row| row.first().zip(row.last())) {
            let path = capsule(self.geometry.place(first), self.geometry.place(last), 0.54 * self.cell());
            self.painter.add(Shape::closed_line(path.clone(), self.stroke(0.13, Color32::from_white_alpha(110))));
            self.painter.add(Shape::closed_line(path, self.stroke(0.07, colour)));
        }
    }

    /// The fifth moves that Black offers.
    pub fn offers(&self, offers: &[Point]) {
        for (index, &point) in offers.iter().enumerate() {
            self.numbered_ghost(point, Colour::Black, index + 1);
        }
    }

    fn numbered_ghost(&self, point: Point, colour: Colour, number: usize) {
        if self.board.is_vacant(point) {
            self.ghost(point, colour, 0.66);
            self.painter.circle_stroke(self.geometry.place(point), 0.46 * self.cell(), self.stroke(0.03, ink::ADVICE));
            self.inscribe(point, &number.to_string(), on(colour));
        }
    }

    /// As much of a hint as has been asked for.
    pub fn hint(&self, hint: &Hint, step: HintStep) {
        self.outline(&hint.rows(), ink::ADVICE);
        match (step, hint.area(self.board.size()), hint.line.first()) {
            (HintStep::Area, Some(corner), _) => self.area(corner, 4),
            (HintStep::Move | HintStep::Line, _, Some(&point)) => self.suggestion(point, hint.mover),
            _ => {}
        }
    }

    /// Each empty point that a sentence names gets its name, or if the mover is forbidden it, the lines that say why.
    /// Going by the words keeps the board from showing more than the panel tells, or less.
    pub fn named_in(&self, sentence: &str, text: &Text, problem: &Problem) {
        let words: Vec<&str> = sentence.split(|c: char| !c.is_ascii_alphanumeric()).collect();
        for point in problem.board.vacant() {
            let name = text.point(point);
            if !words.contains(&name.as_str()) {
                continue;
            }
            if problem.forbids(point).is_some() {
                self.trap(&problem.board, point);
            } else {
                self.label(point, &name, ink::ADVICE);
            }
        }
    }

    /// The move that the coach would play.
    pub fn suggestion(&self, point: Point, colour: Colour) {
        self.ghost(point, colour, 0.4);
        self.ring(point, ink::RIGHT);
    }

    pub fn ring(&self, point: Point, colour: Color32) {
        self.painter.circle_stroke(self.geometry.place(point), 0.45 * self.cell(), self.stroke(0.085, colour));
    }

    fn cross(&self, point: Point) {
        let centre = self.geometry.place(point);
        let reach = 0.19 * self.cell();
        for arm in [vec2(reach, reach), vec2(reach, -reach)] {
            self.painter.line_segment([centre - arm, centre + arm], self.stroke(0.085, ink::MARK));
        }
    }

    /// A [`Self::label`] on a white square, which tells a book's number from a count.
    pub fn plate(&self, point: Point, text: &str) {
        if self.board.is_vacant(point) {
            let square = Rect::from_center_size(self.geometry.place(point), Vec2::splat(0.78 * self.cell()));
            self.painter.rect_filled(square, 2, Color32::WHITE);
        }
        self.label(point, text, Color32::WHITE);
    }

    /// A few characters on a stone, or on a disc of their own.
    pub fn label(&self, point: Point, text: &str, disc: Color32) {
        let text: String = text.chars().filter(|c| !c.is_control()).take(4).collect();
        if self.board.is_vacant(point) {
            self.painter.circle_filled(self.geometry.place(point), 0.39 * self.cell(), disc);
        }
        let beneath =
            self.board.get(point).unwrap_or(if disc.intensity() < 0.55 { Colour::Black } else { Colour::White });
        self.inscribe(point, &text, on(beneath));
    }

    /// A figure that must not draw the eye. Its patch hides the lines under it.
    pub fn small_label(&self, point: Point, text: &str) {
        let centre = self.geometry.place(point);
        self.painter.circle_filled(centre, 0.27 * self.cell(), ink::PATCH);
        self.write(centre, text, 0.32 * self.cell(), ink::LINE);
    }

    /// Draws a stone again, over its number, its ring or whatever else has been drawn there.
    pub fn bare_stone(&self, point: Point) {
        if let Some(colour) = self.board.get(point) {
            self.stone(point, colour, 1.0);
        }
    }

    /// On a stone, or on a disc of its own, which tells a cross from that of a forbidden point.
    pub fn symbol(&self, point: Point, symbol: Symbol) {
        let centre = self.geometry.place(point);
        if self.board.is_vacant(point) {
            self.painter.circle_filled(centre, 0.39 * self.cell(), ink::GLOW);
        }
        let stroke = self.stroke(0.055, on(self.board.get(point).unwrap_or(Colour::White)));
        for corners in symbol.strokes() {
            self.painter
                .line(corners.into_iter().map(|corner| centre + self.cell() * Vec2::from(corner)).collect(), stroke);
        }
    }

    /// A few characters on a square. A faint one is quiet enough to stand on every point of the board.
    pub fn tile(&self, point: Point, text: &str, is_faint: bool) {
        let centre = self.geometry.place(point);
        let square = Rect::from_center_size(centre, Vec2::splat(0.68 * self.cell()));
        self.painter.rect_filled(square, 0.1 * self.cell(), if is_faint { ink::FAINT_LOSS } else { ink::LOSS });
        let size = if text.chars().count() > 2 { 0.33 } else { 0.4 };
        self.write(centre, text, size * self.cell(), if is_faint { ink::LINE } else { Color32::WHITE });
    }

    /// A move that the analysis must leave out.
    pub fn barred(&self, point: Point) {
        let centre = self.geometry.place(point);
        let radius = 0.3 * self.cell();
        let stroke = self.stroke(0.08, ink::MARK);
        let arm = radius * Vec2::angled(PI / 4.0);
        self.painter.circle_stroke(centre, radius, stroke);
        self.painter.line_segment([centre - arm, centre + arm], stroke);
    }

    /// A move that the analysis must keep to.
    pub fn framed(&self, point: Point) {
        self.painter.rect_stroke(self.span(point, point), 2, self.stroke(0.07, ink::ADVICE), StrokeKind::Inside);
    }

    /// A small sign on a stone's shoulder.
    pub fn badge(&self, point: Point, sign: &str, colour: Color32) {
        let centre = self.geometry.place(point) + vec2(0.38, -0.38) * self.cell();
        self.painter.circle(centre, 0.27 * self.cell(), colour, (1.0, Color32::WHITE));
        self.write(centre, sign, 0.34 * self.cell(), Color32::BLACK);
    }

    fn span(&self, from: Point, to: Point) -> Rect {
        Rect::from_two_pos(self.geometry.place(from), self.geometry.place(to)).expand(self.cell() / 2.0)
    }

    /// A square of points, by its corner nearest `a1`.
    fn area(&self, corner: Point, width: i32) {
        let rect = self.span(corner, corner.step((1, 1), width - 1).unwrap_or(corner));
        self.painter.rect(
            rect,
            theme::RADIUS,
            ink::ADVICE.gamma_multiply(0.22),
            self.stroke(0.05, ink::ADVICE),
            StrokeKind::Inside,
        );
    }

    /// Shades where a stone may not go.
    pub fn zone(&self, zone: Zone) {
        let (Zone::Within(width) | Zone::Outside(width)) = zone else { return };
        let centre = Point::centre(self.geometry.size);
        let square = self.span(centre, centre).expand(f32::from(width / 2) * self.cell());
        let all = self.geometry.outline();
        let band = all.with_min_y(square.top()).with_max_y(square.bottom());
        let around = [
            all.with_max_y(square.top()),
            all.with_min_y(square.bottom()),
            band.with_max_x(square.left()),
            band.with_min_x(square.right()),
        ];
        let mut mesh = egui::Mesh::default();
        let shaded = if zone == Zone::Within(width) { around.to_vec() } else { vec![square] };
        for rect in shaded {
            mesh.add_colored_rect(rect, Color32::from_black_alpha(110));
        }
        self.painter.add(mesh);
        self.painter.rect_stroke(square, 2, self.stroke(0.04, ink::GLOW), StrokeKind::Middle);
    }

    /// Crosses Black's forbidden points, and draws the lines that forbid the one pointed at.
    pub fn forbidden(&self, problem: &Problem) {
        if problem.rule.restricts(problem.to_move) {
            self.why_forbidden(self.pointed);
            for (point, _) in Forbidden::all(&problem.board) {
                self.cross(point);
            }
        }
    }

    pub fn why_forbidden(&self, point: Option<Point>) {
        if let Some(point) = point {
            self.forbidding_lines(self.board, point);
        }
    }

    /// A block that is forbidden on `board`, some of whose stones may be ghosts.
    pub(super) fn trap(&self, board: &Board, block: Point) {
        self.forbidding_lines(board, block);
        self.cross(block);
    }

    fn forbidding_lines(&self, board: &Board, point: Point) {
        let Some((_, lines)) = Forbidden::explain(board, point) else { return };
        for ends in lines {
            self.painter.line_segment(ends.map(|end| self.geometry.place(end)), self.stroke(0.1, ink::MARK));
        }
    }

    /// A four has a solid line and an open three a dashed one.
    pub fn threats(&self, problem: &Problem) {
        for ThreatLine { colour, is_four, ends } in threats(problem) {
            let tint = if colour == problem.to_move { DARK.good.lerp_to_gamma(ink::RIGHT, 0.6) } else { ink::MARK };
            let ends = ends.map(|end| self.geometry.place(end));
            let stroke = self.stroke(0.1, tint);
            if is_four {
                self.painter.line_segment(ends, stroke);
            } else {
                self.painter.extend(Shape::dashed_line(&ends, stroke, 0.22 * self.cell(), 0.14 * self.cell()));
            }
        }
    }
}
