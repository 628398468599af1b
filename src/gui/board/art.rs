//! The embedded pictures, as textures that stay smooth at any size.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures};
use tiny_skia::Pixmap;

use crate::screens::{Pictures, Piece};

/// The width of `pieces.png`.
const PIECES_WIDTH: f32 = 1024.0;
/// A picture and its halves, down to a sixteenth. Without them a small stone would shimmer.
const LEVELS: u32 = 5;

/// Red, green, blue and alpha.
type Pixel = [u8; 4];

#[derive(Resource, Default)]
pub(super) struct Art {
    pub board: Handle<Image>,
    pieces: Handle<Image>,
}

/// The pictures as egui knows them.
#[derive(Resource, Deref, DerefMut)]
pub(in crate::gui) struct Textures(Pictures);

impl Art {
    pub fn sprite(&self, piece: Piece, width: f32, color: Color) -> Sprite {
        let cell = piece.cell() * PIECES_WIDTH;
        Sprite {
            image: self.pieces.clone(),
            rect: Some(Rect::new(cell.min.x, cell.min.y, cell.max.x, cell.max.y)),
            color,
            custom_size: Some(Vec2::splat(width * Piece::PADDING)),
            ..default()
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let mut load = |file: &[u8]| {
        let image = texture(&Pixmap::decode_png(file).expect("the embedded pictures are sound"));
        app.world_mut().resource_mut::<Assets<Image>>().add(image)
    };
    let board = load(include_bytes!("../../../assets/images/board.png"));
    let pieces = load(include_bytes!("../../../assets/images/pieces.png"));
    let for_egui = app.world_mut().resource_mut::<EguiUserTextures>().add_image(EguiTextureHandle::Weak(pieces.id()));
    app.insert_resource(Textures(Pictures { pieces: for_egui, ..default() }));
    app.insert_resource(Art { board, pieces });
}

/// `picture` must be square.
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
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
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
    (0..half * half).map(mean).collect()
}
