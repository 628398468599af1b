//! The board of a finished game: light runs along the five, and the rest dims.
//!
//! A win is a broad band of light with sparks, and a loss a thin line struck through the five on a darker board.

use egui::{Color32, Context, Id, Pos2, Shape, Vec2, emath::easing};

use super::{Marks, marks::capsule};
use crate::{
    rules::{Colour, Point},
    screens::{
        pictures::STONE_WIDTH,
        theme::{DARK, ink},
    },
};

/// In seconds.
const DURATION: f32 = 1.1;
/// The shares of that time by which the board has dimmed, and the light has reached the end of the five.
const DIMMED_BY: f32 = 0.35;
const LIT_BY: f32 = 0.65;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::screens) enum Mood {
    Triumph,
    Defeat,
    Draw,
    /// In a record or an exercise, where the other stones still matter and nothing dims.
    Study,
}

#[derive(Clone, Copy)]
pub(in crate::screens) struct Finish<'a> {
    pub mood: Mood,
    /// Without one, all the winner's stones stay lit.
    pub five: Option<&'a [Point]>,
    pub winner: Option<Colour>,
}

impl<'a> Finish<'a> {
    pub fn studied(five: &'a [Point]) -> Self {
        Self { mood: Mood::Study, five: Some(five), winner: None }
    }
}

pub(super) fn paint(marks: &Marks, finish: Option<Finish>, is_still: bool) {
    let progress = progress(marks.painter.ctx(), finish.is_some(), is_still);
    let Some(Finish { mood, five, winner }) = finish else { return };
    let dimmed = easing::quadratic_out((progress / DIMMED_BY).min(1.0));
    dim(marks, mood, dimmed);
    let Some(five) = five else {
        let winners = marks.board.stones().filter(|&(_, colour)| Some(colour) == winner);
        let lit: Vec<Point> = winners.map(|(point, _)| point).collect();
        if mood == Mood::Triumph {
            for centre in lit.iter().map(|&point| marks.geometry.place(point)) {
                band(marks, centre, centre, dimmed);
            }
        }
        restore(marks, &lit);
        return;
    };
    let Some((&first, &last)) = five.first().zip(five.last()) else { return };
    let start = marks.geometry.place(first);
    let head = start.lerp(marks.geometry.place(last), easing::sin_in_out((progress / LIT_BY).min(1.0)));
    if mood != Mood::Defeat {
        band(marks, start, head, dimmed);
        restore_dimmed(marks, five, veil(mood).gamma_multiply(dimmed));
    }
    restore(marks, five);
    match mood {
        Mood::Triumph => sparks(marks, start, head, progress),
        Mood::Defeat => strike(marks, start, head),
        Mood::Draw | Mood::Study => {}
    }
}

/// From 0 to 1. egui asks for frames only until it gets there.
fn progress(ctx: &Context, is_finished: bool, is_still: bool) -> f32 {
    let time = if is_finished && !is_still { DURATION } else { 0.0 };
    ctx.animate_bool_with_time(Id::new("finish"), is_finished, time)
}

fn veil(mood: Mood) -> Color32 {
    match mood {
        Mood::Triumph => Color32::from_rgba_unmultiplied(24, 12, 0, 140),
        Mood::Defeat => Color32::from_rgba_unmultiplied(14, 20, 34, 160),
        Mood::Draw => Color32::from_rgba_unmultiplied(40, 40, 40, 130),
        Mood::Study => Color32::TRANSPARENT,
    }
}

fn dim(marks: &Marks, mood: Mood, share: f32) {
    let top = marks.geometry.outline();
    let with_side = top.with_max_y(top.bottom() + 0.013 * top.width());
    marks.painter.rect_filled(with_side, 0.009 * top.width(), veil(mood).gamma_multiply(share));
}

/// Draws stones again, over the veil and the light.
fn restore(marks: &Marks, points: &[Point]) {
    for &point in points {
        marks.bare_stone(point);
    }
}

/// The stones beside the five, which the light would otherwise cut into.
fn restore_dimmed(marks: &Marks, five: &[Point], veil: Color32) {
    let is_beside = |point: &Point| !five.contains(point) && five.iter().any(|own| own.distance(*point) == 1);
    for point in marks.board.stones().map(|(point, _)| point).filter(is_beside) {
        marks.bare_stone(point);
        marks.painter.circle_filled(marks.geometry.place(point), STONE_WIDTH * marks.geometry.cell() / 2.0, veil);
    }
}

fn band(marks: &Marks, from: Pos2, to: Pos2, strength: f32) {
    const HALO_STEPS: u8 = 8;
    let cell = marks.geometry.cell();
    let fill = |radius: f32, colour: Color32| {
        let path = capsule(from, to, radius * cell);
        marks.painter.add(Shape::convex_polygon(path, colour.gamma_multiply(strength), egui::Stroke::NONE));
    };
    if from != to {
        for step in 0..HALO_STEPS {
            fill(0.95 - 0.045 * f32::from(step), DARK.accent.gamma_multiply(0.03 + 0.025 * f32::from(step)));
        }
    }
    fill(0.57, ink::GLOW);
    fill(0.51, DARK.accent);
}

/// One rides on the head of the light. The others open beside the five once it has passed, and stay.
fn sparks(marks: &Marks, start: Pos2, head: Pos2, progress: f32) {
    /// Each has its place along the five as a share, its distance from it in pitches, and its size in pitches.
    const SPARKS: [[f32; 3]; 6] = [
        [-0.1, 0.75, 0.3],
        [0.12, -0.85, 0.18],
        [0.38, 0.9, 0.16],
        [0.62, -0.95, 0.24],
        [0.9, 0.85, 0.19],
        [1.12, -0.7, 0.34],
    ];
    let cell = marks.geometry.cell();
    let along = head - start;
    let across = along.normalized().rot90();
    let opened = ((progress - LIT_BY) / (1.0 - LIT_BY)).clamp(0.0, 1.0);
    star(marks, head, 0.75 * cell * (1.0 - opened));
    for [share, distance, size] in SPARKS {
        star(marks, start + share * along + distance * cell * across, size * cell * easing::back_out(opened));
    }
}

fn star(marks: &Marks, centre: Pos2, radius: f32) {
    if radius < 0.5 {
        return;
    }
    for arm in [Vec2::X, Vec2::Y] {
        let long = radius * arm;
        let short = 0.22 * long.rot90();
        let corners = vec![centre - long, centre - short, centre + long, centre + short];
        marks.painter.add(Shape::convex_polygon(corners, ink::GLOW, egui::Stroke::NONE));
    }
}

fn strike(marks: &Marks, start: Pos2, head: Pos2) {
    let cell = marks.geometry.cell();
    marks.painter.add(Shape::closed_line(capsule(start, head, 0.54 * cell), (0.035 * cell, DARK.faint)));
    marks.painter.add(Shape::convex_polygon(capsule(start, head, 0.045 * cell), DARK.danger, egui::Stroke::NONE));
}
