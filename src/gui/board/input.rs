//! From the pointer and the keys to a chosen point. What choosing it means is for the screen to say.

use std::time::{Duration, Instant};

use bevy::{
    picking::pointer::PointerButton,
    prelude::*,
    sprite::{SpritePickingMode, SpritePickingSettings},
};
use bevy_egui::{
    EguiContext, EguiContextSettings,
    egui::{self, Key, Modifiers},
};

use super::{Geometry, Stage};
use crate::{
    gui::{
        keyboard::pressed,
        play::StartGame,
        shell::{Dialogs, Screen},
        store::Preferences,
    },
    rules::Point,
};

#[derive(Message, Debug, Clone, Copy)]
pub(in crate::gui) struct PointChosen(pub Point);

/// Which keys move the cursor.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::gui) enum Steering {
    Arrows,
    /// The plain arrows step through a record.
    ShiftArrows,
}

#[derive(Resource, Default)]
pub(in crate::gui) struct Cursor {
    /// `None` is the centre.
    at: Option<Point>,
    /// The keys were used last, and not the pointer.
    pub(super) is_shown: bool,
    /// Clicked once, where a move takes two clicks.
    pub(super) unconfirmed: Option<Point>,
}

pub(super) fn board_id() -> egui::Id {
    egui::Id::new("board")
}

/// Whether the arrows and Enter are the board's, and not a focused control's.
pub(in crate::gui) fn has_keys(ui: &egui::Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none_or(|id| id == board_id()))
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SpritePickingSettings { picking_mode: SpritePickingMode::BoundingBox, ..default() });
    app.init_resource::<Cursor>().add_observer(press);
    app.add_observer(|_: On<StartGame>, mut cursor: ResMut<Cursor>| *cursor = Cursor::default());
    app.add_systems(Update, (|mut cursor: ResMut<Cursor>| *cursor = Cursor::default()).run_if(state_changed::<Screen>));
    // bevy_egui's own capture lags a frame behind the pointer, so `press` asks egui directly.
    app.add_systems(PostStartup, |mut settings: Single<&mut EguiContextSettings>| {
        settings.capture_pointer_input = false
    });
}

fn press(
    press: On<Pointer<Press>>,
    (window, mut context): (Single<&Window>, Single<&mut EguiContext>),
    (stage, dialogs, screen, settings): (Res<Stage>, Res<Dialogs>, Res<State<Screen>>, Res<Preferences>),
    (mut cursor, mut chosen): (ResMut<Cursor>, MessageWriter<PointChosen>),
    mut last_covered: Local<Option<(Instant, Vec2)>>,
) {
    // The event also travels up to the window.
    if press.entity != press.original_event_target() || press.button != PointerButton::Primary {
        return;
    }
    let (ctx, pixel) = (context.get_mut(), press.pointer_location.position * window.scale_factor());
    let layer = ctx.layer_id_at(egui::pos2(pixel.x, pixel.y) / ctx.pixels_per_point());
    if !dialogs.0.is_empty()
        || ctx.any_popup_open()
        || *screen.get() == Screen::Title
        || layer.is_some_and(|layer| layer.order != egui::Order::Background)
    {
        *last_covered = Some((Instant::now(), pixel));
        return;
    }
    // The second half of a double click on a button that has since gone.
    let is_stray = last_covered
        .take()
        .is_some_and(|(time, place)| time.elapsed() < Duration::from_millis(450) && place.distance(pixel) < 5.0);
    let Some(point) = stage.0.as_ref().and_then(|(geometry, _)| geometry.nearest(pixel)).filter(|_| !is_stray) else {
        return;
    };
    let is_sure = !settings.confirm_moves || *screen.get() == Screen::Editor || cursor.unconfirmed == Some(point);
    *cursor = Cursor { at: Some(point), is_shown: false, unconfirmed: (!is_sure).then_some(point) };
    if is_sure {
        chosen.write(PointChosen(point));
    }
}

impl Cursor {
    pub(super) fn point(&self, size: u8) -> Point {
        self.at.filter(|point| point.column().max(point.row()) < size.into()).unwrap_or(Point::centre(size))
    }

    /// Moves by the arrows, unless a button has the focus. It gives the point if Enter is pressed.
    pub(super) fn steer(
        &mut self,
        ui: &egui::Ui,
        board: &egui::Response,
        geometry: Geometry,
        steering: Steering,
    ) -> Option<Point> {
        self.is_shown =
            (self.is_shown || board.gained_focus()) && ui.input(|input| input.pointer.delta() == egui::Vec2::ZERO);
        if !has_keys(ui) {
            return None;
        }
        let keeps_arrows = egui::EventFilter { horizontal_arrows: true, vertical_arrows: true, ..default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(board.id, keeps_arrows));
        let (from, modifiers) =
            (self.point(geometry.size), if steering == Steering::Arrows { Modifiers::NONE } else { Modifiers::SHIFT });
        for (key, direction) in
            [(Key::ArrowLeft, (-1, 0)), (Key::ArrowRight, (1, 0)), (Key::ArrowUp, (0, 1)), (Key::ArrowDown, (0, -1))]
        {
            if pressed(ui, modifiers, key) {
                let to = from.step(direction, 1).filter(|point| point.column().max(point.row()) < geometry.size.into());
                *self = Self { at: Some(to.unwrap_or(from)), is_shown: true, unconfirmed: None };
            }
        }
        pressed(ui, Modifiers::NONE, Key::Enter).then(|| {
            (self.is_shown, self.unconfirmed) = (true, None);
            from
        })
    }

    /// The point under the cursor if that is shown, and otherwise under the pointer.
    pub(super) fn pointed(&self, board: &egui::Response, geometry: Geometry) -> Option<Point> {
        let hovered = board
            .ctx
            .pointer_hover_pos()
            .filter(|_| board.contains_pointer())
            .and_then(|position| geometry.under(position));
        if self.is_shown { Some(self.point(geometry.size)) } else { hovered }
    }
}
