//! A small board as the settings have it, to choose them by.

use egui::{Sense, Ui, Vec2};

use super::{Geometry, Look, Marks};
use crate::{
    rules::{Board, Colour, Point},
    screens::View,
};

const SIZE: u8 = 7;
/// Columns and rows, Black's first.
const MOVES: [(i32, i32); 9] = [(3, 3), (3, 4), (4, 4), (2, 2), (4, 2), (2, 4), (4, 3), (4, 5), (5, 3)];

pub(in crate::screens) fn show(ui: &mut Ui, view: &View, width: f32) {
    let settings = view.session.settings();
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(width), Sense::hover());
    let moves: Vec<Point> = MOVES.into_iter().filter_map(|(column, row)| Point::new(column, row)).collect();
    let mut board = Board::new(SIZE).expect("the size is valid");
    for (&point, colour) in moves.iter().zip(Colour::BOTH.into_iter().cycle()) {
        board.set(point, Some(colour));
    }
    let scale = ui.pixels_per_point();
    let mut geometry = Geometry::spanning(rect.center(), 0.92 * width, scale, SIZE);
    // A board this small would have no room for its coordinates.
    geometry.rim = (width * scale - geometry.grid()).floor() / 2.0;
    let painter = ui.painter().with_clip_rect(rect.expand2(egui::vec2(0.0, 0.015 * width)));
    for sprite in Look::new(geometry, settings).whole_board(&board) {
        painter.add(sprite.mesh(view.pictures, scale));
    }
    let marks = Marks { painter, geometry, board: &board, pictures: view.pictures, pointed: None };
    if settings.coordinates {
        marks.coordinates(view.text);
    }
    marks.history(&moves, settings.move_numbers);
}
