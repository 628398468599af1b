//! Makes the game's images, music and effects: `cargo run --release --no-default-features --example assets`.
//!
//! The sounds are compressed with `oggenc`, from vorbis-tools.

mod effects;
mod images;
mod music;
mod sound;

use std::{error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let pictures = assets.join("images");
    let sounds = assets.join("audio");
    fs::create_dir_all(&pictures)?;
    fs::create_dir_all(&sounds)?;
    for (name, image) in [("board", images::board()), ("pieces", images::pieces()), ("icon", images::icon())] {
        image.save_png(pictures.join(name).with_extension("png"))?;
    }
    for (name, sound) in effects::all().into_iter().chain([("music", music::piece())]) {
        sound.save(&sounds.join(name).with_extension("ogg"))?;
    }
    Ok(())
}
