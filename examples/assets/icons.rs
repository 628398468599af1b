//! The icon in the formats of Windows and macOS, each of which holds several sizes.

use std::{fs::File, io, path::Path};

use crate::images::icon;

pub fn save_for_windows(path: &Path) -> io::Result<()> {
    let mut sizes = ico::IconDir::new(ico::ResourceType::Icon);
    for width in [16, 24, 32, 48, 64, 256] {
        let image = ico::IconImage::from_rgba_data(width, width, pixels(width));
        sizes.add_entry(ico::IconDirEntry::encode(&image)?);
    }
    sizes.write(File::create(path)?)
}

pub fn save_for_macos(path: &Path) -> io::Result<()> {
    let mut sizes = icns::IconFamily::new();
    for width in [16, 32, 128, 256, 512] {
        sizes.add_icon(&icns::Image::from_data(icns::PixelFormat::RGBA, width, width, pixels(width))?)?;
    }
    sizes.write(File::create(path)?)
}

/// Each pixel is the mean of many, or the lines would come and go in the small sizes.
fn pixels(width: u32) -> Vec<u8> {
    let fineness = (512 / width).max(2);
    let fine = icon(fineness * width);
    let mut small = Vec::new();
    for (y, x) in (0..width).flat_map(|y| (0..width).map(move |x| (y, x))) {
        let mut sums = [0; 4];
        for part in 0..fineness * fineness {
            let at = (y * fineness + part / fineness) * fine.width() + x * fineness + part % fineness;
            let pixel = fine.pixels()[at as usize];
            for (sum, channel) in sums.iter_mut().zip([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]) {
                *sum += u32::from(channel);
            }
        }
        let [red, green, blue, alpha] = sums;
        // tiny-skia's colours are multiplied by their opacity, and an icon's are not.
        small.extend([red, green, blue].map(|sum| (255 * sum / alpha.max(1)) as u8));
        small.push((alpha / (fineness * fineness)) as u8);
    }
    small
}
