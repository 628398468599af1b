//! From a press on the board's sprite to a point, and to what choosing that point asks for.

use std::time::Instant;

use bevy::{
    ecs::system::SystemParam,
    picking::pointer::PointerButton,
    prelude::*,
    sprite::{SpritePickingMode, SpritePickingSettings},
};
use bevy_egui::{EguiContext, EguiContextSettings};

use crate::{
    app::Screen,
    gui::{
        model::{AppSession, Asked, MoveHistory},
        steps::Step,
    },
    screens::{Geometry, theme::DOUBLE_CLICK},
};

pub(in crate::gui) fn plugin(app: &mut App) {
    app.insert_resource(SpritePickingSettings { picking_mode: SpritePickingMode::BoundingBox, ..default() });
    app.add_systems(PostStartup, leave_the_pointer_free);
    app.add_systems(Update, picking.in_set(Step::Ask));
}

fn picking(
    mut presses: Presses,
    mut session: ResMut<AppSession>,
    history: Res<MoveHistory>,
    mut asked: MessageWriter<Asked>,
) {
    let is_covered = !session.dialogs().is_empty() || session.screen() == Screen::Title;
    for point in presses.points(is_covered) {
        if let Some(intent) = session.click(&history, point) {
            asked.write(Asked(intent));
        }
    }
}

/// bevy_egui's own capture lags a frame behind the pointer, so [`Presses`] asks egui directly.
fn leave_the_pointer_free(mut settings: Single<&mut EguiContextSettings>) {
    settings.capture_pointer_input = false;
}

#[derive(SystemParam)]
struct Presses<'w, 's> {
    presses: MessageReader<'w, 's, Pointer<Press>>,
    sprites: Query<'w, 's, (), With<Sprite>>,
    window: Single<'w, 's, &'static Window>,
    egui: Single<'w, 's, &'static mut EguiContext>,
    /// The last press that fell on something over the board.
    last_covered: Local<'s, Option<(Instant, egui::Pos2)>>,
}

impl Presses<'_, '_> {
    /// The points that were pressed, where nothing was in the way.
    fn points(&mut self, is_board_covered: bool) -> Vec<crate::rules::Point> {
        let ctx = self.egui.get_mut();
        let mut points = Vec::new();
        for press in self.presses.read() {
            if press.button != PointerButton::Primary || !self.sprites.contains(press.entity) {
                continue;
            }
            let pixel = press.pointer_location.position * self.window.scale_factor();
            let position = egui::pos2(pixel.x, pixel.y) / ctx.pixels_per_point();
            let is_under_layer = ctx.layer_id_at(position).is_some_and(|layer| layer.order != egui::Order::Background);
            if is_board_covered || is_under_layer || ctx.any_popup_open() {
                *self.last_covered = Some((Instant::now(), position));
                continue;
            }
            // The second half of a double click on a button that has since gone.
            let is_stray =
                |(time, place): (Instant, egui::Pos2)| time.elapsed() < DOUBLE_CLICK && place.distance(position) < 5.0;
            if !self.last_covered.take().is_some_and(is_stray) {
                points.extend(Geometry::published(ctx).and_then(|geometry| geometry.under(position)));
            }
        }
        points
    }
}
