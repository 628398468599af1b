//! The slots' pictures. Each is the game's own sprites seen by a second camera, so no menu is ever in it.

use bevy::{
    camera::{RenderTarget, visibility::RenderLayers},
    ecs::system::SystemParam,
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures};
use tiny_skia::{IntSize, Pixmap};

use super::art::{self, Art, Textures, to_bevy};
use crate::{
    app::{DiskJob, Settings, Slot, SlotContents},
    gui::{
        model::AppSession,
        persist::Disk,
        platform::{wake::Wake, window::flat_camera},
        steps::Step,
    },
    rules::Board,
    screens::{Look, Thumbnail, theme::ink},
};

/// A card shows only the part with the stones, so the picture is larger than any card.
const WIDTH: u32 = 576;
/// That of the pictures that the first release wrote.
const OLD_WIDTH: u32 = 384;
/// A renderer that gives only blank pictures is not asked for ever.
const MOST_BLANKS: u8 = 60;

struct Picture {
    board: Board,
    image: Handle<Image>,
}

#[derive(Resource, Default)]
struct Thumbnails {
    ready: [Option<Picture>; Slot::COUNT],
    /// The one that is being rendered.
    pending: Option<(Slot, Board)>,
    blanks: u8,
}

/// Part of the scene that is being rendered.
#[derive(Component)]
struct ThumbnailScene;

/// The thumbnails, with the two places that hold their textures.
#[derive(SystemParam)]
struct Store<'w> {
    thumbnails: ResMut<'w, Thumbnails>,
    images: ResMut<'w, Assets<Image>>,
    registered: ResMut<'w, EguiUserTextures>,
    textures: ResMut<'w, Textures>,
}

impl Store<'_> {
    fn board(&self, slot: Slot) -> Option<&Board> {
        self.thumbnails.ready[slot.index()].as_ref().map(|thumbnail| &thumbnail.board)
    }

    fn forget(&mut self, slot: Slot) {
        if let Some(old) = self.thumbnails.ready[slot.index()].take() {
            self.registered.remove_image(&old.image);
            self.textures.thumbnails[slot.index()] = None;
        }
    }

    fn set(&mut self, slot: Slot, board: Board, picture: &Pixmap) {
        self.forget(slot);
        let image = self.images.add(art::texture(picture));
        let texture = self.registered.add_image(EguiTextureHandle::Weak(image.id()));
        self.textures.thumbnails[slot.index()] = Some(Thumbnail { texture, width: picture.width() as f32 });
        self.thumbnails.ready[slot.index()] = Some(Picture { board, image });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thumbnails>();
    app.add_systems(Update, follow_slots.in_set(Step::Act));
}

/// Takes each missing picture from its file, or else renders it.
fn follow_slots(session: Res<AppSession>, mut store: Store, art: Res<Art>, wake: Res<Wake>, mut commands: Commands) {
    for slot in Slot::all() {
        let SlotContents::Game { save, thumbnail } = session.slots().get(slot) else {
            store.forget(slot);
            continue;
        };
        let board = save.state().board();
        if store.board(slot) == Some(board) {
            continue;
        }
        store.forget(slot);
        if let Some(picture) = thumbnail.as_deref().and_then(decode) {
            store.set(slot, board.clone(), &picture);
        } else if store.thumbnails.pending.is_none() && store.thumbnails.blanks < MOST_BLANKS {
            let target = Image::new_target_texture(WIDTH, WIDTH, TextureFormat::Rgba8UnormSrgb, None);
            render(board, session.settings(), store.images.add(target), &art, &mut commands);
            store.thumbnails.pending = Some((slot, board.clone()));
        }
    }
    if store.thumbnails.pending.is_some() {
        wake.within(std::time::Duration::ZERO);
    }
}

/// The size is checked first, as a PNG file may claim any.
fn decode(png: &[u8]) -> Option<Pixmap> {
    let has_our_size =
        [WIDTH, OLD_WIDTH].iter().any(|width| png.get(16..24) == Some([width.to_be_bytes(); 2].as_flattened()));
    if has_our_size { Pixmap::decode_png(png).ok() } else { None }
}

fn render(board: &Board, settings: &Settings, target: Handle<Image>, art: &Art, commands: &mut Commands) {
    let width = WIDTH as f32;
    let layer = RenderLayers::layer(1);
    commands.spawn((
        flat_camera(),
        Camera { order: -1, clear_color: to_bevy(ink::EDGE).into(), ..default() },
        RenderTarget::from(target.clone()),
        Transform::from_xyz(width / 2.0, -width / 2.0, 0.0),
        layer.clone(),
        ThumbnailScene,
    ));
    let geometry = Thumbnail::geometry(width, board.size());
    let look = Look { high_contrast: false, ..Look::new(geometry, settings) };
    for sprite in look.whole_board(board) {
        commands.spawn((art.place(sprite), layer.clone(), ThumbnailScene));
    }
    commands.spawn(Screenshot::image(target)).observe(take_picture);
}

fn take_picture(
    captured: On<ScreenshotCaptured>,
    mut store: Store,
    scene: Query<Entity, With<ThumbnailScene>>,
    session: Res<AppSession>,
    disk: Res<Disk>,
    wake: Res<Wake>,
    mut commands: Commands,
) {
    for entity in &scene {
        commands.entity(entity).despawn();
    }
    wake.settle();
    let Some((slot, board)) = store.thumbnails.pending.take() else { return };
    let Some(picture) = unless_blank(&captured.image) else {
        store.thumbnails.blanks += 1;
        return;
    };
    if let Ok(png) = picture.encode_png() {
        disk.send(vec![DiskJob::Thumbnail { slot, board: board.clone(), png }], &session);
    }
    store.set(slot, board, &picture);
}

/// In the first frames the sprites' shader is not ready, and the picture is one colour.
fn unless_blank(image: &Image) -> Option<Pixmap> {
    let pixels = image.data.clone()?;
    let is_blank = pixels.chunks(4).all(|pixel| pixel == &pixels[..4]);
    if is_blank { None } else { Pixmap::from_vec(pixels, IntSize::from_wh(WIDTH, WIDTH)?) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_pictures_of_our_own_sizes_are_decoded() {
        let decodes = |width, height| decode(&Pixmap::new(width, height).unwrap().encode_png().unwrap()).is_some();
        assert!(decodes(WIDTH, WIDTH));
        assert!(decodes(384, 384));
        assert!(!decodes(WIDTH, 384));
    }
}
