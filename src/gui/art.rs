//! The embedded pictures, as textures that stay smooth at any size.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
use tiny_skia::Pixmap;

use crate::rules::Colour;

#[derive(Resource, Default)]
pub(super) struct Art {
    pub board: Handle<Image>,
    pieces: Handle<Image>,
    pieces_for_egui: egui::TextureId,
}

/// A cell of `pieces.png`, by column and row.
#[derive(Clone, Copy)]
pub(super) struct Piece(u8, u8);

impl Piece {
    pub const DISC: Self = Self(2, 2);
    pub const STONE_SHADOW: Self = Self(3, 2);
    pub const BOARD_SHADOW: Self = Self(0, 3);
    /// A cell's width over that of what is in it.
    const PADDING: f32 = 8.0 / 7.0;

    pub fn stone(colour: Colour, variant: u8, high_contrast: bool) -> Self {
        if high_contrast { Self(colour as u8, 2) } else { Self(variant % 4, colour as u8) }
    }

    fn corner(self) -> Vec2 {
        Vec2::new(self.0.into(), self.1.into()) / 4.0
    }
}

impl Art {
    pub fn sprite(&self, piece: Piece, width: f32, color: Color) -> Sprite {
        let rect = Some(Rect::from_corners(piece.corner() * 1024.0, piece.corner() * 1024.0 + 256.0));
        Sprite {
            image: self.pieces.clone(),
            rect,
            color,
            custom_size: Some(Vec2::splat(width * Piece::PADDING)),
            ..default()
        }
    }

    pub fn paint_stone(&self, painter: &egui::Painter, centre: egui::Pos2, width: f32, colour: Colour, opacity: f32) {
        let corner = Piece::stone(colour, 0, false).corner();
        let cell = egui::Rect::from_min_size(egui::pos2(corner.x, corner.y), egui::Vec2::splat(0.25));
        let rect = egui::Rect::from_center_size(centre, egui::Vec2::splat(width * Piece::PADDING));
        painter.image(self.pieces_for_egui, rect, cell, egui::Color32::from_white_alpha((255.0 * opacity) as u8));
    }
}

pub(super) fn plugin(app: &mut App) {
    let files: [&[u8]; 2] =
        [include_bytes!("../../assets/images/board.png"), include_bytes!("../../assets/images/pieces.png")];
    let [board, pieces] = files.map(|file| {
        let image = texture(&Pixmap::decode_png(file).expect("the embedded pictures are sound"));
        app.world_mut().resource_mut::<Assets<Image>>().add(image)
    });
    let pieces_for_egui =
        app.world_mut().resource_mut::<EguiUserTextures>().add_image(EguiTextureHandle::Weak(pieces.id()));
    app.insert_resource(Art { board, pieces, pieces_for_egui });
}

/// A square picture with its halves, down to a sixteenth. Without them a small stone would shimmer.
pub(super) fn texture(picture: &Pixmap) -> Image {
    const LEVELS: u32 = 5;
    let size = Extent3d { width: picture.width(), height: picture.height(), depth_or_array_layers: 1 };
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    let (mut level, mut width, mut data) =
        (picture.data().as_chunks::<4>().0.to_vec(), picture.width() as usize, Vec::new());
    for _ in 0..LEVELS {
        // Averaging needs premultiplied colours, and sprites need straight ones.
        let straight = |&[red, green, blue, alpha]: &[u8; 4]| {
            let lift = |channel: u8| {
                if alpha == 255 { channel } else { (u32::from(channel) * 255 / u32::from(alpha).max(1)) as u8 }
            };
            [lift(red), lift(green), lift(blue), alpha]
        };
        data.extend(level.iter().flat_map(straight));
        let half = width / 2;
        let mean = |index: usize| {
            let block =
                [0, 1, width, width + 1].map(|offset| level[index / half * 2 * width + index % half * 2 + offset]);
            std::array::from_fn(|channel| (block.iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>() / 4) as u8)
        };
        (level, width) = ((0..half * half).map(mean).collect(), half);
    }
    (image.data, image.sampler, image.texture_descriptor.mip_level_count) =
        (Some(data), ImageSampler::linear(), LEVELS);
    image
}
