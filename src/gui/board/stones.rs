//! An entity for each stone on the board that the session shows, which in a game is that of the history.

use std::time::{Duration, Instant};

use bevy::{camera::visibility::VisibilitySystems, prelude::*, transform::TransformSystems};
use bevy_egui::EguiPostUpdateSet;

use super::art::Art;
use crate::{
    gui::{
        model::{AppSession, MoveHistory},
        platform::wake::Wake,
    },
    rules::{Board, Colour, Point},
    screens::{Geometry, Look, STONE_LAYER, title_board},
};

const SETTLING_TIME: Duration = Duration::from_millis(130);
/// When more stones than this come at once, they just appear.
const MOST_SETTLING: usize = 2;

/// Where the screen has left room for the board.
#[derive(Resource, Default)]
pub(in crate::gui) struct Layout(pub Option<Geometry>);

#[derive(Component)]
pub(in crate::gui) struct BoardPosition(pub Point);

#[derive(Component)]
pub(in crate::gui) struct Stone(pub Colour);

/// A stone that was put down at this time, and has not come to rest.
#[derive(Component)]
struct Settling(Instant);

/// Anything that must be made again when the board's look changes.
#[derive(Component)]
struct Scenery;

/// What the sprites should show.
#[derive(Resource, Default)]
struct Stage {
    shown: Option<(Look, Board)>,
    /// The look has changed in this frame.
    is_new: bool,
}

pub(in crate::gui) fn plugin(app: &mut App) {
    app.init_resource::<Layout>();
    app.init_resource::<Stage>();
    app.init_resource::<Art>();
    // After the screens have been laid out, so that sprites and marks agree in every frame.
    let systems = (set_stage, build_board, spawn_stones, settle)
        .chain()
        .after(EguiPostUpdateSet::EndPass)
        .before(TransformSystems::Propagate)
        .before(VisibilitySystems::CalculateBounds)
        .before(VisibilitySystems::VisibilityPropagate);
    app.add_systems(PostUpdate, systems);
}

fn set_stage(mut stage: ResMut<Stage>, layout: Res<Layout>, session: Res<AppSession>, history: Res<MoveHistory>) {
    let Some(geometry) = layout.0 else { return };
    let look = Look::new(geometry, session.settings());
    stage.is_new = stage.shown.as_ref().is_none_or(|(old, _)| *old != look);
    stage.shown = Some((look, session.board(&history).unwrap_or_else(title_board)));
}

fn build_board(stage: Res<Stage>, art: Res<Art>, scenery: Query<Entity, With<Scenery>>, mut commands: Commands) {
    let Some((look, board)) = stage.shown.as_ref().filter(|_| stage.is_new) else { return };
    for entity in &scenery {
        commands.entity(entity).despawn();
    }
    commands.spawn((art.place(look.surface()), Scenery, Pickable::default()));
    for sprite in look.furniture(board) {
        commands.spawn((art.place(sprite), Scenery));
    }
}

fn spawn_stones(
    stage: Res<Stage>,
    art: Res<Art>,
    session: Res<AppSession>,
    stones: Query<(Entity, &BoardPosition, &Stone)>,
    mut commands: Commands,
) {
    let Some((look, board)) = &stage.shown else { return };
    let mut missing = board.clone();
    for (entity, &BoardPosition(point), &Stone(colour)) in &stones {
        if board.get(point) == Some(colour) {
            missing.set(point, None);
        } else {
            commands.entity(entity).despawn();
        }
    }
    let settles = !stage.is_new && !session.settings().reduced_motion && missing.stones().count() <= MOST_SETTLING;
    for (point, colour) in missing.stones() {
        let sprite = art.place(look.stone(point, colour));
        let shadow = art.place(look.stone_shadow());
        let mut stone = commands.spawn((sprite, BoardPosition(point), Stone(colour), Scenery, children![shadow]));
        if settles {
            stone.insert(Settling(Instant::now()));
        }
    }
}

fn settle(mut stones: Query<(Entity, &Settling, &mut Transform)>, wake: Res<Wake>, mut commands: Commands) {
    for (entity, Settling(since), mut transform) in &mut stones {
        let height = (1.0 - since.elapsed().div_duration_f32(SETTLING_TIME)).max(0.0).powi(2);
        transform.scale = Vec2::splat(1.0 + 0.22 * height).extend(1.0);
        transform.translation.z = STONE_LAYER + 0.5 * height;
        if height > 0.0 {
            wake.within(Duration::ZERO);
        } else {
            commands.entity(entity).remove::<Settling>();
        }
    }
}
