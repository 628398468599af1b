//! The board's sprites, kept in step with the stage.

use std::time::{Duration, Instant};

use bevy::{camera::visibility::VisibilitySystems, prelude::*, transform::TransformSystems};
use bevy_egui::EguiPostUpdateSet;

use super::{Geometry, Stage};
use crate::{
    gui::{
        art::{Art, Piece},
        store::Preferences,
        theme::{ink, to_bevy},
        wake::Wake,
    },
    rules::{Board, Colour, Point},
};

/// A stone's width, in pitches.
pub(super) const STONE: f32 = 0.95;
const SETTLING: Duration = Duration::from_millis(130);

#[derive(Component)]
struct BoardPosition(Point);

#[derive(Component)]
struct Stone(Colour);

/// A stone that was put down at this time, and has not come to rest.
#[derive(Component)]
struct Settling(Instant);

/// Anything that must be made again when the board changes size.
#[derive(Component)]
struct Scenery;

pub(super) fn plugin(app: &mut App) {
    // After the screens have been laid out, so that sprites and marks agree in every frame.
    let systems = (follow_stage, settle).chain().after(EguiPostUpdateSet::EndPass);
    app.add_systems(
        PostUpdate,
        systems
            .before(TransformSystems::Propagate)
            .before(VisibilitySystems::CalculateBounds)
            .before(VisibilitySystems::VisibilityPropagate),
    );
}

/// How a board is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::gui) struct Look {
    pub geometry: Geometry,
    pub high_contrast: bool,
}

fn at(pixel: Vec2, layer: u8) -> Transform {
    Transform::from_xyz(pixel.x, -pixel.y, layer.into())
}

impl Look {
    /// The top of the board first.
    fn furniture(self, art: &Art, board: &Board) -> Vec<(Sprite, Transform)> {
        let Self { geometry, high_contrast } = self;
        let (middle, width) = (geometry.middle(), geometry.grid() + 2.0 * geometry.rim);
        let wood =
            |color| Sprite { image: art.board.clone(), color, custom_size: Some(Vec2::splat(width)), ..default() };
        let top = if high_contrast {
            Sprite::from_color(to_bevy(ink::PLAIN_BOARD), Vec2::splat(width))
        } else {
            wood(Color::WHITE)
        };
        // Only the strip of the side that shows is drawn.
        let side = Sprite {
            rect: Some(Rect::new(0.0, 1216.0, 1280.0, 1280.0)),
            custom_size: Some(Vec2::new(width, width / 20.0)),
            ..wood(to_bevy(ink::EDGE).lighter(0.12))
        };
        let mut sprites = vec![
            (top, at(middle, 2)),
            (side, at(middle + Vec2::Y * (0.475 * width + (0.013 * width).round()), 1)),
            (
                art.sprite(Piece::BOARD_SHADOW, width, Color::BLACK.with_alpha(0.6)),
                at(middle + Vec2::Y * 0.022 * width, 0),
            ),
        ];
        let colour = if high_contrast { Color::BLACK } else { to_bevy(ink::LINE) };
        let last = i32::from(geometry.size) - 1;
        for (index, point) in (0..=last).filter_map(|index| Some((index, Point::new(index, index)?))) {
            let is_heavy = index == 0 || index == last || high_contrast;
            // A heavier line grows by a whole pixel to one side, or it would blur.
            let extra = f32::from(is_heavy && geometry.pitch >= 20.0);
            let (pixel, length) = (geometry.pixel(point) + extra / 2.0, geometry.grid() + geometry.line + extra);
            let line = |size: Vec2| Sprite::from_color(colour.with_alpha(if is_heavy { 1.0 } else { 0.86 }), size);
            sprites.push((line(Vec2::new(geometry.line + extra, length)), at(pixel.with_y(middle.y + extra / 2.0), 3)));
            sprites.push((line(Vec2::new(length, geometry.line + extra)), at(pixel.with_x(middle.x + extra / 2.0), 3)));
        }
        let star = art.sprite(Piece::DISC, (0.19 * geometry.pitch).min(9.0 * geometry.line), colour);
        sprites.extend(board.star_points().into_iter().map(|point| (star.clone(), at(geometry.pixel(point), 4))));
        sprites
    }

    /// A stone and, relative to it, its shadow.
    fn stone(self, art: &Art, point: Point, colour: Colour) -> [(Sprite, Transform); 2] {
        let (width, variant) =
            (STONE * self.geometry.pitch, (point.column() * 7 + point.row() * point.row() * 3 + point.row() / 2) as u8);
        let shadow = art.sprite(
            Piece::STONE_SHADOW,
            1.12 * width,
            Color::BLACK.with_alpha(if self.high_contrast { 0.0 } else { 0.8 }),
        );
        [
            (
                art.sprite(Piece::stone(colour, variant, self.high_contrast), width, Color::WHITE),
                at(self.geometry.pixel(point), 6),
            ),
            (shadow, Transform::from_xyz(0.05 * width, -0.08 * width, -1.0)),
        ]
    }
}

/// Every sprite of a board that will not change.
pub(in crate::gui) fn still_life(art: &Art, look: Look, board: &Board) -> Vec<(Sprite, Transform)> {
    let stones = board.stones().map(|(point, colour)| look.stone(art, point, colour));
    let stones = stones.flat_map(|[stone, (shadow, offset)]| [(shadow, stone.1 * offset), stone]);
    look.furniture(art, board).into_iter().chain(stones).collect()
}

fn follow_stage(
    (stage, art, settings): (Res<Stage>, Res<Art>, Res<Preferences>),
    scenery: Query<Entity, With<Scenery>>,
    stones: Query<(Entity, &BoardPosition, &Stone)>,
    mut shown: Local<Option<Look>>,
    mut commands: Commands,
) {
    let Some((geometry, board)) = &stage.0 else { return };
    let look = Look { geometry: *geometry, high_contrast: settings.high_contrast };
    let mut missing = board.clone();
    let is_new = shown.replace(look) != Some(look);
    if is_new {
        scenery.iter().for_each(|entity| commands.entity(entity).despawn());
        for (index, sprite) in look.furniture(&art, board).into_iter().enumerate() {
            commands.spawn((sprite, Scenery)).insert_if(Pickable::default(), || index == 0);
        }
    } else {
        for (entity, &BoardPosition(point), &Stone(colour)) in &stones {
            if board.get(point) == Some(colour) { missing.set(point, None) } else { commands.entity(entity).despawn() }
        }
    }
    let settles = !is_new && !settings.reduced_motion && missing.stones().count() <= 2;
    for (point, colour) in missing.stones() {
        let [stone, shadow] = look.stone(&art, point, colour);
        commands
            .spawn((stone, BoardPosition(point), Stone(colour), Scenery, children![shadow]))
            .insert_if(Settling(Instant::now()), || settles);
    }
}

fn settle(mut stones: Query<(Entity, &Settling, &mut Transform)>, wake: Res<Wake>, mut commands: Commands) {
    for (entity, Settling(since), mut transform) in &mut stones {
        let height = (1.0 - since.elapsed().div_duration_f32(SETTLING)).max(0.0).powi(2);
        transform.scale = Vec2::splat(1.0 + 0.22 * height).extend(1.0);
        transform.translation.z = 6.0 + 0.5 * height;
        if height > 0.0 {
            wake.within(Duration::ZERO);
        } else {
            commands.entity(entity).remove::<Settling>();
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;
    use crate::{rules::Rule, testing::game_of};

    #[test]
    fn the_stones_follow_the_stage_and_leave_nothing_behind() {
        let mut app = App::new();
        app.init_resource::<Stage>()
            .init_resource::<Art>()
            .init_resource::<Preferences>()
            .add_systems(Update, follow_stage);
        let mut show = |moves: &str, width: f32| {
            let board = game_of(Rule::Freestyle, moves).state().board().clone();
            app.insert_resource(Stage(Some((Geometry::spanning(pos2(400.0, 400.0), width, 1.0, 15), board.clone()))))
                .update();
            let world = app.world_mut();
            let mut shown = Board::new(15).unwrap();
            world
                .query::<(&BoardPosition, &Stone)>()
                .iter(world)
                .for_each(|(at, stone)| shown.place(at.0, stone.0).unwrap());
            assert_eq!(shown, board);
            world.query::<&Sprite>().iter(world).count()
        };
        let bare = show("", 600.0);
        for (moves, width) in [("h8i9j10", 600.0), ("i9h8", 600.0), ("i9h8a1", 700.0)] {
            assert!(show(moves, width) > bare);
        }
        assert_eq!(show("", 700.0), bare);
    }
}
