//! Colours, noise and shapes to compute pictures from.

use tiny_skia::{ColorU8, Pixmap};

/// Red, green, blue and opacity, from 0 to 1.
pub type Rgba = [f32; 4];

/// `shade` takes coordinates from 0 to 1.
pub fn paint(width: u32, height: u32, shade: impl Fn(f32, f32) -> Rgba) -> Pixmap {
    let mut pixmap = Pixmap::new(width, height).expect("the size is not zero");
    for (index, pixel) in (0..).zip(pixmap.pixels_mut()) {
        let x = ((index % width) as f32 + 0.5) / width as f32;
        let y = ((index / width) as f32 + 0.5) / height as f32;
        let [red, green, blue, alpha] = shade(x, y).map(|channel| (channel.clamp(0.0, 1.0) * 255.0).round() as u8);
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    pixmap
}

pub fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub fn mix(a: Rgba, b: Rgba, t: f32) -> Rgba {
    std::array::from_fn(|i| a[i] + (b[i] - a[i]) * t)
}

/// An opaque colour, written as on the web.
pub fn rgb(hex: u32) -> Rgba {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue, 255].map(|channel| f32::from(channel) / 255.0)
}

pub fn with_opacity([red, green, blue, _]: Rgba, opacity: f32) -> Rgba {
    [red, green, blue, opacity]
}

/// The same numbers each time for the unit square that holds this place.
pub fn dice(x: f32, y: f32) -> fastrand::Rng {
    let seed = (x.floor() as i64 * 7919 + y.floor() as i64 * 104_729) as u64;
    fastrand::Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// Smooth value noise, from -1 to 1.
pub fn noise(x: f32, y: f32) -> f32 {
    let corner = |across: f32, down: f32| 2.0 * dice(x.floor() + across, y.floor() + down).f32() - 1.0;
    let u = smoothstep(0.0, 1.0, x - x.floor());
    let v = smoothstep(0.0, 1.0, y - y.floor());
    let row = |down| corner(0.0, down) * (1.0 - u) + corner(1.0, down) * u;
    row(0.0) * (1.0 - v) + row(1.0) * v
}

/// Noise with ever finer detail, from about -1 to 1.
pub fn clouds(x: f32, y: f32) -> f32 {
    let octave = |scale: f32| noise(scale * (0.8 * x + 0.6 * y) + 17.0 * scale, scale * (0.8 * y - 0.6 * x)) / scale;
    0.6 * [1.0, 2.1, 4.3, 8.7].map(octave).iter().sum::<f32>()
}

/// The distance outside a rounded square about the origin.
pub fn outside(x: f32, y: f32, half: f32, radius: f32) -> f32 {
    let dx = x.abs() - half + radius;
    let dy = y.abs() - half + radius;
    dx.max(0.0).hypot(dy.max(0.0)) + dx.max(dy).min(0.0) - radius
}
