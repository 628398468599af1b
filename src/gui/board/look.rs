//! The sprites that a board is made of.

use bevy::prelude::*;

use super::art::Art;
use crate::{
    rules::{Board, Colour, Point},
    screens::{Geometry, Piece, STONE_WIDTH, theme::ink},
};

pub(super) type Placed = (Sprite, Transform);

/// From the bottom up.
const SHADOW_LAYER: f32 = 0.0;
const SIDE_LAYER: f32 = 1.0;
const WOOD_LAYER: f32 = 2.0;
const LINE_LAYER: f32 = 3.0;
const STAR_LAYER: f32 = 4.0;
pub(super) const STONE_LAYER: f32 = 6.0;

/// How a board is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    pub geometry: Geometry,
    pub high_contrast: bool,
}

pub(in crate::gui) fn to_bevy(colour: egui::Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

fn at(pixel: egui::Vec2, layer: f32) -> Transform {
    Transform::from_xyz(pixel.x, -pixel.y, layer)
}

impl Look {
    /// Every sprite of a board that will not change.
    pub fn whole_board(self, art: &Art, board: &Board) -> Vec<Placed> {
        let mut sprites = vec![self.surface(art)];
        sprites.extend(self.furniture(art, board));
        for (point, colour) in board.stones() {
            let (stone, place) = self.stone(art, point, colour);
            let (shadow, offset) = self.stone_shadow(art);
            sprites.extend([(stone, place), (shadow, place * offset)]);
        }
        sprites
    }

    fn width(self) -> f32 {
        self.geometry.grid() + 2.0 * self.geometry.rim
    }

    /// The top of the board.
    pub fn surface(self, art: &Art) -> Placed {
        let size = Vec2::splat(self.width());
        let sprite = if self.high_contrast {
            Sprite::from_color(to_bevy(ink::PLAIN_BOARD), size)
        } else {
            Sprite { image: art.board.clone(), custom_size: Some(size), ..default() }
        };
        (sprite, at(self.geometry.middle(), WOOD_LAYER))
    }

    /// The board's side and shadow, its lines and its star points.
    pub fn furniture(self, art: &Art, board: &Board) -> Vec<Placed> {
        let geometry = self.geometry;
        let width = self.width();
        let below_middle = |distance: f32| geometry.middle() + egui::vec2(0.0, distance);
        // Only the strip of the side that shows is drawn.
        let side = Sprite {
            image: art.board.clone(),
            color: to_bevy(ink::EDGE).lighter(0.12),
            rect: Some(Rect::new(0.0, 1216.0, 1280.0, 1280.0)),
            custom_size: Some(Vec2::new(width, width / 20.0)),
            ..default()
        };
        let shadow = art.sprite(Piece::BOARD_SHADOW, width, Color::BLACK.with_alpha(0.6));
        let mut sprites = vec![
            (side, at(below_middle(0.475 * width + (0.013 * width).round()), SIDE_LAYER)),
            (shadow, at(below_middle(0.022 * width), SHADOW_LAYER)),
        ];
        let colour = if self.high_contrast { Color::BLACK } else { to_bevy(ink::LINE) };
        for point in (0..geometry.size.into()).filter_map(|index| Point::new(index, index)) {
            sprites.extend(self.lines_through(point, colour));
        }
        let star = art.sprite(Piece::DISC, (0.19 * geometry.pitch).min(9.0 * geometry.line), colour);
        for point in board.star_points() {
            sprites.push((star.clone(), at(geometry.pixel(point), STAR_LAYER)));
        }
        sprites
    }

    /// The column and the row of a point on the diagonal.
    fn lines_through(self, point: Point, colour: Color) -> [Placed; 2] {
        let geometry = self.geometry;
        let is_edge = point.column() == 0 || point.column() == i32::from(geometry.size) - 1;
        let is_heavy = is_edge || self.high_contrast;
        // A heavier line grows by a whole pixel to one side, or it would blur.
        let extra = if is_heavy && geometry.pitch >= 20.0 { 1.0 } else { 0.0 };
        let shift = egui::Vec2::splat(extra / 2.0);
        let pixel = geometry.pixel(point) + shift;
        let middle = geometry.middle() + shift;
        let thickness = geometry.line + extra;
        let length = geometry.grid() + thickness;
        let colour = colour.with_alpha(if is_heavy { 1.0 } else { 0.86 });
        [
            (Sprite::from_color(colour, Vec2::new(thickness, length)), at(egui::vec2(pixel.x, middle.y), LINE_LAYER)),
            (Sprite::from_color(colour, Vec2::new(length, thickness)), at(egui::vec2(middle.x, pixel.y), LINE_LAYER)),
        ]
    }

    pub fn stone(self, art: &Art, point: Point, colour: Colour) -> Placed {
        let variant = (point.column() * 7 + point.row() * point.row() * 3 + point.row() / 2) as u8;
        let piece = Piece::stone(colour, variant, self.high_contrast);
        let sprite = art.sprite(piece, STONE_WIDTH * self.geometry.pitch, Color::WHITE);
        (sprite, at(self.geometry.pixel(point), STONE_LAYER))
    }

    /// It is placed relative to its stone.
    pub fn stone_shadow(self, art: &Art) -> Placed {
        let width = STONE_WIDTH * self.geometry.pitch;
        let colour = Color::BLACK.with_alpha(if self.high_contrast { 0.0 } else { 0.8 });
        (art.sprite(Piece::STONE_SHADOW, 1.12 * width, colour), Transform::from_xyz(0.05 * width, -0.08 * width, -1.0))
    }
}
