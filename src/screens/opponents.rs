//! The emblems of the computer's players.

use egui::{Align2, Color32, Painter, Pos2, Sense, Ui, Vec2};

use super::theme::{self, icon, palette::rgb};
use crate::{app::Occupant, engine::Player};

/// From the weakest to the strongest.
const LEVELS: [(&str, Color32); 10] = [
    (icon::PLANT, rgb(0x4f8f4a)),
    (icon::RABBIT, rgb(0xb8607f)),
    (icon::CAT, rgb(0xbd7127)),
    (icon::DOG, rgb(0x8c6c45)),
    (icon::BIRD, rgb(0x3a86ad)),
    (icon::HORSE, rgb(0x2c8279)),
    (icon::CASTLE_TURRET, rgb(0x596a8c)),
    (icon::SWORD, rgb(0xa8403a)),
    (icon::MOUNTAINS, rgb(0x6b4e9b)),
    (icon::STAR_FOUR, rgb(0x27346e)),
];
/// For all who are not on the ladder.
const PLAIN: Color32 = rgb(0x5d656e);
const SIGN: Color32 = rgb(0xfff8ea);

fn sign_and_colour(occupant: Occupant) -> (&'static str, Color32) {
    let sign = match occupant {
        Occupant::Computer(Player::Level(level)) => return LEVELS[usize::from(level.number()) - 1],
        Occupant::Computer(Player::Shapes) => icon::SHAPES,
        Occupant::Computer(Player::Balance) => icon::SCALES,
        Occupant::Computer(Player::Lines) => icon::GRID_FOUR,
        Occupant::Computer(Player::Instinct) => icon::LIGHTNING,
        Occupant::Guest(_) => icon::PLUG,
        Occupant::Person => icon::USER,
    };
    (sign, PLAIN)
}

pub(super) fn paint_emblem(painter: &Painter, centre: Pos2, width: f32, occupant: Occupant) {
    let (sign, colour) = sign_and_colour(occupant);
    let rim = (width / 26.0).max(1.0);
    painter.circle(centre, width / 2.0 - rim, colour, (rim, colour.lerp_to_gamma(SIGN, 0.3)));
    painter.text(centre, Align2::CENTER_CENTER, sign, theme::filled((0.56 * width).round()), SIGN);
}

pub(super) fn emblem(ui: &mut Ui, occupant: Occupant, width: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(width), Sense::hover());
    paint_emblem(ui.painter(), rect.center(), width, occupant);
}
