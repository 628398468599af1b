//! The slots' pictures. Each is the game's own sprites seen by a second camera, so no menu is ever in it.

use bevy::{
    camera::{RenderTarget, visibility::RenderLayers},
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use tiny_skia::{IntSize, Pixmap};

use super::{
    art::{self, Art},
    board::{Geometry, Look, still_life},
    slots::Slots,
    store::DataFolder,
    theme::{ink, to_bevy},
    wake::Wake,
    window::flat_camera,
};
use crate::{
    rules::Board,
    storage::{Slot, write_atomically},
};

const SIDE: u32 = 384;

struct Thumbnail {
    board: Board,
    image: Handle<Image>,
    id: egui::TextureId,
}

#[derive(Resource, Default)]
pub(super) struct Thumbnails {
    ready: [Option<Thumbnail>; Slot::COUNT],
    /// The one that is being taken.
    posing: Option<(Slot, Board)>,
    /// A renderer that gives only blank pictures is not asked for ever.
    blanks: u8,
}

impl Thumbnails {
    pub fn get(&self, slot: Slot) -> Option<egui::TextureId> {
        self.ready[slot.index()].as_ref().map(|thumbnail| thumbnail.id)
    }
}

#[derive(Component)]
struct Studio;

#[derive(bevy::ecs::system::SystemParam)]
struct Album<'w> {
    thumbnails: ResMut<'w, Thumbnails>,
    images: ResMut<'w, Assets<Image>>,
    textures: ResMut<'w, EguiUserTextures>,
    slots: Res<'w, Slots>,
    home: Res<'w, DataFolder>,
}

impl Album<'_> {
    fn board(&self, slot: Slot) -> Option<&Board> {
        Some(self.slots.get(slot).ok()??.game.state().board())
    }

    fn set(&mut self, slot: Slot, picture: Option<(Board, &Pixmap)>) {
        let new = picture.map(|(board, picture)| {
            let image = self.images.add(art::texture(picture));
            Thumbnail { board, id: self.textures.add_image(EguiTextureHandle::Weak(image.id())), image }
        });
        if let Some(old) = std::mem::replace(&mut self.thumbnails.ready[slot.index()], new) {
            self.textures.remove_image(&old.image);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thumbnails>()
        .add_systems(Update, (forget_stale.run_if(resource_changed::<Slots>), fetch).chain());
}

fn forget_stale(mut album: Album) {
    for slot in Slot::all() {
        let shown = album.thumbnails.ready[slot.index()].as_ref().map(|thumbnail| &thumbnail.board);
        if shown != album.board(slot) || !album.home.thumbnail_path(slot).exists() {
            album.set(slot, None);
        }
    }
}

/// Reads each missing picture from its file, or else takes it.
fn fetch(mut album: Album, art: Res<Art>, wake: Res<Wake>, mut commands: Commands) {
    for slot in Slot::all() {
        if album.thumbnails.posing.is_some() {
            return wake.within(std::time::Duration::ZERO);
        }
        let is_wanted = album.thumbnails.get(slot).is_none() && album.thumbnails.blanks < 60;
        let Some(board) = album.board(slot).filter(|_| is_wanted).cloned() else { continue };
        let has_our_size = |file: &Vec<u8>| file.get(16..24) == Some([SIDE.to_be_bytes(); 2].as_flattened());
        let file = std::fs::read(album.home.thumbnail_path(slot)).ok().filter(has_our_size);
        if let Some(picture) = file.and_then(|file| Pixmap::decode_png(&file).ok()) {
            album.set(slot, Some((board, &picture)));
            continue;
        }
        let (half, layer) = (SIDE as f32 / 2.0, RenderLayers::layer(1));
        let target = album.images.add(Image::new_target_texture(SIDE, SIDE, TextureFormat::Rgba8UnormSrgb, None));
        let camera = Camera { order: -1, clear_color: to_bevy(ink::EDGE).into(), ..default() };
        commands.spawn((
            flat_camera(),
            camera,
            RenderTarget::from(target.clone()),
            Transform::from_xyz(half, -half, 0.0),
            layer.clone(),
            Studio,
        ));
        let geometry = Geometry::spanning(egui::pos2(half, half), 2.0 * half, 1.0, board.size()).filling(2.0 * half);
        for sprite in still_life(&art, Look { geometry, high_contrast: false }, &board) {
            commands.spawn((sprite, layer.clone(), Studio));
        }
        commands.spawn(Screenshot::image(target)).observe(develop);
        album.thumbnails.posing = Some((slot, board));
    }
}

fn develop(
    captured: On<ScreenshotCaptured>,
    mut album: Album,
    studio: Query<Entity, With<Studio>>,
    wake: Res<Wake>,
    mut commands: Commands,
) {
    studio.iter().for_each(|entity| commands.entity(entity).despawn());
    wake.settle();
    let Some((slot, board)) = album.thumbnails.posing.take().filter(|(slot, board)| album.board(*slot) == Some(board))
    else {
        return;
    };
    // In the first frames the sprites' shader is not ready, and the picture is one colour.
    let pixels = captured.image.data.clone().filter(|pixels| pixels.chunks(4).any(|pixel| pixel != &pixels[..4]));
    let Some(picture) =
        pixels.zip(IntSize::from_wh(SIDE, SIDE)).and_then(|(pixels, size)| Pixmap::from_vec(pixels, size))
    else {
        return album.thumbnails.blanks += 1;
    };
    // If it cannot be written it is simply drawn again.
    picture.encode_png().ok().map(|file| write_atomically(&album.home.thumbnail_path(slot), &file));
    album.set(slot, Some((board, &picture)));
}
