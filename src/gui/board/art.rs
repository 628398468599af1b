//! The embedded pictures, as textures that stay smooth at any size.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures};
use tiny_skia::Pixmap;

use crate::{
    app::BoardStyle,
    gui::{model::AppSession, steps::Step},
    screens::{BoardSprite, Fill, Pictures},
};

/// A picture and its halves, down to a sixteenth. Without them a small stone would shimmer.
const LEVELS: u32 = 5;

/// Red, green, blue and alpha.
type Pixel = [u8; 4];

#[derive(Default)]
struct Texture {
    image: Handle<Image>,
    size: egui::Vec2,
}

/// Only the chosen board is ever in memory.
#[derive(Resource, Default)]
pub(super) struct Art {
    board: Texture,
    pieces: Texture,
}

/// The pictures as egui knows them.
#[derive(Resource, Deref, DerefMut)]
pub(in crate::gui) struct Textures(Pictures);

pub(in crate::gui) fn to_bevy(colour: egui::Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

impl Texture {
    fn load(file: &[u8], images: &mut Assets<Image>) -> Self {
        let picture = Pixmap::decode_png(file).expect("the embedded pictures are sound");
        Self { image: images.add(texture(&picture)), size: egui::vec2(picture.width() as f32, picture.height() as f32) }
    }

    fn register(&self, registered: &mut EguiUserTextures) -> egui::TextureId {
        registered.add_image(EguiTextureHandle::Weak(self.image.id()))
    }

    /// `part` is in shares of the picture's sides.
    fn sprite(&self, part: egui::Rect) -> Sprite {
        let [min, max] = [part.min, part.max].map(|corner| Vec2::new(corner.x * self.size.x, corner.y * self.size.y));
        Sprite { image: self.image.clone(), rect: Some(Rect { min, max }), ..default() }
    }
}

impl Art {
    pub fn place(&self, sprite: BoardSprite) -> (Sprite, Transform) {
        let BoardSprite { fill, centre, size, tint, opacity, layer } = sprite;
        let picture = match fill {
            Fill::Plain => Sprite::default(),
            Fill::Board(part) => self.board.sprite(part),
            Fill::Piece(piece) => self.pieces.sprite(piece.cell()),
        };
        let color = to_bevy(tint).with_alpha(opacity);
        let custom_size = Some(Vec2::new(size.x, size.y));
        (Sprite { color, custom_size, ..picture }, Transform::from_xyz(centre.x, -centre.y, layer))
    }
}

pub(super) fn plugin(app: &mut App) {
    let pieces = Texture::load(Pictures::PIECES_FILE, &mut app.world_mut().resource_mut());
    let for_egui = pieces.register(&mut app.world_mut().resource_mut());
    app.insert_resource(Textures(Pictures { pieces: for_egui, ..default() }));
    app.insert_resource(Art { pieces, ..default() });
    app.add_systems(Update, follow_settings.after(Step::Report).before(Step::Act));
}

fn follow_settings(
    session: Res<AppSession>,
    mut loaded: Local<Option<BoardStyle>>,
    mut art: ResMut<Art>,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    mut registered: ResMut<EguiUserTextures>,
) {
    let settings = session.settings();
    textures.stone_style = settings.stones;
    textures.board_style = settings.board;
    if loaded.replace(settings.board) != Some(settings.board) {
        registered.remove_image(&art.board.image);
        art.board = Texture::load(Pictures::board_file(settings.board), &mut images);
        textures.board = art.board.register(&mut registered);
    }
}

/// Both sides of `picture` must be multiples of 16.
pub(super) fn texture(picture: &Pixmap) -> Image {
    let mut level: Vec<Pixel> = picture.data().as_chunks().0.to_vec();
    let mut width = picture.width() as usize;
    let mut data = Vec::new();
    for _ in 0..LEVELS {
        data.extend(level.iter().flat_map(straight));
        level = halved(&level, width);
        width /= 2;
    }
    let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD);
    image.data = Some(data);
    image.sampler = ImageSampler::linear();
    image.texture_descriptor.mip_level_count = LEVELS;
    image
}

/// Averaging needs premultiplied colours, and sprites need straight ones.
fn straight(&[red, green, blue, alpha]: &Pixel) -> Pixel {
    if alpha == 255 {
        return [red, green, blue, alpha];
    }
    let lift = |channel: u8| (u32::from(channel) * 255 / u32::from(alpha).max(1)) as u8;
    [lift(red), lift(green), lift(blue), alpha]
}

fn halved(pixels: &[Pixel], width: usize) -> Vec<Pixel> {
    let half = width / 2;
    let mean = |index: usize| {
        let corner = index / half * 2 * width + index % half * 2;
        let block = [0, 1, width, width + 1].map(|offset| pixels[corner + offset]);
        std::array::from_fn(|channel| (block.iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>() / 4) as u8)
    };
    (0..half * (pixels.len() / width / 2)).map(mean).collect()
}
