//! Wood, stones and the icon, computed pixel by pixel.

use tiny_skia::{ColorU8, Pixmap};

/// Red, green, blue and opacity, from 0 to 1.
type Rgba = [f32; 4];

/// `shade` takes coordinates from 0 to 1.
fn paint(width: u32, height: u32, shade: impl Fn(f32, f32) -> Rgba) -> Pixmap {
    let mut pixmap = Pixmap::new(width, height).expect("the size is not zero");
    for (index, pixel) in (0..).zip(pixmap.pixels_mut()) {
        let x = ((index % width) as f32 + 0.5) / width as f32;
        let y = ((index / width) as f32 + 0.5) / height as f32;
        let [red, green, blue, alpha] = shade(x, y).map(|channel| (channel.clamp(0.0, 1.0) * 255.0).round() as u8);
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    pixmap
}

fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

fn mix(a: Rgba, b: Rgba, t: f32) -> Rgba {
    std::array::from_fn(|i| a[i] + (b[i] - a[i]) * t)
}

/// Smooth value noise, from -1 to 1.
fn noise(x: f32, y: f32) -> f32 {
    let corner = |across: f32, down: f32| {
        let seed = ((x.floor() + across) as i64 * 7919 + (y.floor() + down) as i64 * 104_729) as u64;
        2.0 * fastrand::Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32() - 1.0
    };
    let u = smoothstep(0.0, 1.0, x - x.floor());
    let v = smoothstep(0.0, 1.0, y - y.floor());
    let row = |down| corner(0.0, down) * (1.0 - u) + corner(1.0, down) * u;
    row(0.0) * (1.0 - v) + row(1.0) * v
}

/// The distance outside a rounded square about the origin.
fn outside(x: f32, y: f32, half: f32, radius: f32) -> f32 {
    let dx = x.abs() - half + radius;
    let dy = y.abs() - half + radius;
    dx.max(0.0).hypot(dy.max(0.0)) + dx.max(dy).min(0.0) - radius
}

/// Straight-grained kaya: growth rings that wander a little, fine fibres, and broad changes of tone.
fn wood(x: f32, y: f32) -> Rgba {
    let across = x + 0.012 * noise(3.0 * x, 1.6 * y) + 0.002 * noise(17.0 * x, 5.0 * y + 9.0);
    let ring = (84.0 * across + 5.0 * noise(9.0 * across, 0.5)).rem_euclid(1.0);
    let late_wood =
        smoothstep(0.35, 0.85, ring) * smoothstep(1.0, 0.85, ring) * (0.65 + 0.35 * noise(40.0 * across, 2.0 * y));
    let tone = 0.26 * late_wood + 0.07 * noise(520.0 * across, 14.0 * y) + 0.11 * noise(13.0 * across, 0.8 * y + 4.0);
    let away_from_lamp = 0.3 * ((x - 0.4).powi(2) + (y - 0.35).powi(2));
    mix([0.91, 0.745, 0.47, 1.0], [0.70, 0.47, 0.22, 1.0], 0.1 + tone + away_from_lamp)
}

/// The top of the board, with a bevel lit from the upper left.
pub fn board() -> Pixmap {
    paint(1280, 1280, |x, y| {
        let distance = |shift: f32| outside(x - 0.5 + shift, y - 0.5 + shift, 0.5, 0.012);
        let bevel = smoothstep(-0.006, -0.001, distance(0.0));
        let slope = (distance(0.0) - distance(0.001)) / 0.001;
        let edge = if slope > 0.0 { [1.0, 0.92, 0.72, 1.0] } else { [0.45, 0.28, 0.12, 1.0] };
        let [red, green, blue, _] = mix(wood(x, y), edge, 0.55 * bevel * slope.abs().min(1.0));
        [red, green, blue, smoothstep(0.0, -0.001, distance(0.0))]
    })
}

/// A stone of radius 1 about the origin.
fn stone(x: f32, y: f32, is_white: bool, variant: f32) -> Rgba {
    let radius = x.hypot(y);
    let height = (1.0 - 0.8 * radius.min(1.0).powi(2)).sqrt();
    let facing = |lx: f32, ly: f32, lz: f32| (0.894 * (x * lx + y * ly) + height * lz).max(0.0);
    let diffuse = facing(-0.42, -0.52, 0.74);
    let gleam = facing(-0.3, -0.38, 0.875);
    let bounce = smoothstep(0.7, 1.0, radius) * smoothstep(0.2, 1.0, 0.5 * x + 0.85 * y);
    let [red, green, blue, _] = if is_white {
        let (sin, cos) = (0.6 + 1.7 * variant).sin_cos();
        let along = x * cos + y * sin + 0.22 * (y * cos - x * sin).powi(2);
        let stripes = 0.016 * noise(17.0 * along + 31.0 * variant, 0.5) + 0.008 * noise(41.0 * along, variant);
        let lit = mix([0.66, 0.65, 0.63, 1.0], [0.985, 0.975, 0.95, 1.0], diffuse.powf(0.75) + 3.0 * stripes);
        mix(mix(lit, [0.9, 0.8, 0.62, 1.0], 0.3 * bounce), [1.0; 4], 0.75 * gleam.powi(36))
    } else {
        let grain =
            0.008 * noise(40.0 * x + 50.0 * variant, 40.0 * y) + 0.008 * noise(2.0 * x + 7.0 * variant, 2.0 * y);
        let lit = mix([0.025, 0.027, 0.033, 1.0], [0.15, 0.157, 0.175, 1.0], diffuse.powi(2) + 8.0 * grain);
        let sheen = (0.3 + 0.02 * variant) * gleam.powi(16) + 0.16 * gleam.powi(70);
        mix(mix(lit, [0.3, 0.23, 0.14, 1.0], 0.3 * bounce), [0.82, 0.86, 0.92, 1.0], sheen)
    };
    [red, green, blue, smoothstep(1.0, 0.98, radius)]
}

/// Square cells, four across: slate, shell, plain black and white with a disc and a stone's shadow, the board's shadow.
/// A stone fills seven eighths of its cell.
pub fn pieces() -> Pixmap {
    paint(1024, 1024, |x, y| {
        let column = (4.0 * x).floor();
        let row = (4.0 * y).floor();
        let from_centre = |within_cell: f32| (within_cell - 0.5) * 16.0 / 7.0;
        let x = from_centre(4.0 * x - column);
        let y = from_centre(4.0 * y - row);
        let radius = x.hypot(y);
        let shell = smoothstep(0.9, 0.88, radius);
        match (row as u8, column as u8) {
            (0 | 1, _) => stone(x, y, row == 1.0, column),
            (2, 0) => [0.0, 0.0, 0.0, smoothstep(1.0, 0.98, radius)],
            (2, 1) => [shell, shell, shell, smoothstep(1.0, 0.98, radius)],
            (2, 2) => [1.0, 1.0, 1.0, smoothstep(1.0, 0.98, radius)],
            (2, 3) => [0.0, 0.0, 0.0, smoothstep(1.1, 0.6, radius)],
            (3, 0) => [0.0, 0.0, 0.0, smoothstep(0.11, -0.11, outside(x, y, 1.0, 0.12))],
            _ => [0.0; 4],
        }
    })
}

pub fn icon() -> Pixmap {
    paint(256, 256, |x, y| {
        let on_line = |at: f32| (at - 0.33).abs() < 0.008 || (at - 0.67).abs() < 0.008;
        let mut colour = if on_line(x) || on_line(y) { [0.3, 0.2, 0.1, 1.0] } else { wood(0.4 * x, 0.4 * y) };
        for (centre, is_white) in [(0.67, true), (0.33, false)] {
            let dx = (x - centre) / 0.22;
            let dy = (y - centre) / 0.22;
            colour = mix(colour, [0.1, 0.05, 0.0, 1.0], 0.5 * smoothstep(1.25, 0.7, (dx - 0.08).hypot(dy - 0.14)));
            let stone = stone(dx, dy, is_white, 1.0);
            colour = mix(colour, stone, stone[3]);
        }
        [colour[0], colour[1], colour[2], smoothstep(0.0, -0.006, outside(x - 0.5, y - 0.5, 0.47, 0.19))]
    })
}
