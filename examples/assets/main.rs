//! Makes the game's images, music and effects: `cargo run --release --no-default-features --example assets`.
//! With `-- images` or `-- audio` it makes only those.
//!
//! The sounds are compressed with `oggenc`, from vorbis-tools.

mod effects;
mod icons;
mod images;
mod music;
mod sound;

use std::{error::Error, fs, path::Path};

use clap::Parser;
use tiny_skia::Pixmap;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    Images,
    Audio,
}

#[derive(Parser)]
struct Arguments {
    only: Option<Kind>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { only } = Arguments::parse();
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    if only != Some(Kind::Audio) {
        let folder = assets.join("images");
        fs::create_dir_all(&folder)?;
        for (name, image) in images::all() {
            save_png(image, &folder.join(name).with_extension("png"))?;
        }
        icons::save_for_windows(&folder.join("icon.ico"))?;
        icons::save_for_macos(&folder.join("icon.icns"))?;
    }
    if only != Some(Kind::Images) {
        let folder = assets.join("audio");
        fs::create_dir_all(&folder)?;
        let pieces = [("zither", music::zither::piece()), ("flute", music::flute::piece())];
        for (name, sound) in effects::all().into_iter().chain(pieces) {
            sound.save(&folder.join(name).with_extension("ogg"))?;
        }
    }
    Ok(())
}

/// Smaller than tiny-skia's own encoding.
fn save_png(image: Pixmap, path: &Path) -> Result<(), Box<dyn Error>> {
    let mut encoder = png::Encoder::new(fs::File::create(path)?, image.width(), image.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&image.take_demultiplied())?;
    Ok(writer.finish()?)
}
