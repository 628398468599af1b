//! The board that every screen shows. Wood, lines and stones are sprites; egui draws the text and marks over them.

mod geometry;
mod input;
mod marks;
mod scene;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, WidgetInfo, WidgetType};
pub(super) use geometry::Geometry;
pub(super) use input::{Cursor, PointChosen, Steering, has_keys};
pub(super) use marks::Marks;
pub(super) use scene::{Look, still_life};

use super::{art::Art, shell::Shell, store::Preferences};
use crate::{
    rules::{Board, Colour, Point},
    text::tr,
};

/// What the sprites should show. The screen sets it in every frame.
#[derive(Resource, Default)]
pub(super) struct Stage(pub Option<(Geometry, Board)>);

/// A few words beside a point, which say why it was refused.
#[derive(Event, Clone)]
pub(super) struct Explain(pub Point, pub String);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>().add_plugins((input::plugin, marks::plugin, scene::plugin));
}

/// The board as a screen wants it shown.
pub(super) struct Picture<'a> {
    pub board: &'a Board,
    /// The stones that have numbers. The last two are marked.
    pub moves: &'a [Point],
    pub five: Option<&'a [Point]>,
    /// The stone that a click would put down.
    pub hand: Option<Colour>,
    pub steering: Steering,
}

#[derive(SystemParam)]
pub(super) struct BoardView<'w> {
    stage: ResMut<'w, Stage>,
    cursor: ResMut<'w, Cursor>,
    chosen: MessageWriter<'w, PointChosen>,
    bubble: Res<'w, marks::Bubble>,
    settings: Res<'w, Preferences>,
    pub art: Res<'w, Art>,
}

impl BoardView<'_> {
    /// Fills what is left of `ui` with the board, and lets the screen add its own marks.
    pub fn show(&mut self, ui: &mut egui::Ui, shell: &Shell, picture: &Picture, extra: impl FnOnce(&Marks)) {
        let geometry = Geometry::within(ui.available_rect_before_wrap(), ui.pixels_per_point(), picture.board.size());
        self.stage.0 = Some((geometry, picture.board.clone()));
        let response = ui.interact(geometry.outline(), input::board_id(), egui::Sense::focusable_noninteractive());
        if let Some(point) = self.cursor.steer(ui, &response, geometry, picture.steering) {
            self.chosen.write(PointChosen(point));
            shell.wake.settle();
        }
        let (text, at) = (shell.text(), self.cursor.point(geometry.size));
        let holds = picture.board.get(at).map_or_else(|| tr!(text, "board-empty"), |colour| text.colour(colour));
        response.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Other, true, tr!(text, "board-cursor", point = at.to_string(), holds))
        });
        if self.cursor.is_shown {
            super::widgets::announce(&response);
        }

        let pointed = self.cursor.pointed(&response, geometry);
        let marks = Marks { painter: ui.painter().clone(), geometry, board: picture.board, art: &self.art, pointed };
        if self.settings.coordinates {
            marks.coordinates();
        }
        marks.five(picture.five, self.settings.reduced_motion);
        marks.history(picture.moves, self.settings.move_numbers);
        if let Some((point, colour)) = self.cursor.unconfirmed.or(pointed).zip(picture.hand) {
            marks.ghost(point, colour, if self.cursor.unconfirmed.is_some() { 0.75 } else { 0.45 });
        }
        extra(&marks);
        if self.cursor.is_shown || self.cursor.unconfirmed.is_some() {
            marks.cursor(at);
        }
        self.bubble.show(&marks, &shell.wake);
    }

    /// A board that is only to be looked at.
    pub fn decorate(&mut self, geometry: Geometry, board: Board) {
        self.stage.0 = Some((geometry, board));
    }
}
