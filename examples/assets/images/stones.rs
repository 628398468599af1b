//! The sets of stones, lit from the upper left. Each is calm in the middle, where a number or a mark may go.

use super::shading::{Rgba, clouds, mix, noise, outside, rgb, smoothstep, with_opacity};

const WHITE: Rgba = [1.0; 4];

/// A place on a stone of radius 1 about the origin, and the light that falls there.
pub struct Spot {
    x: f32,
    y: f32,
    radius: f32,
    is_white: bool,
    /// Which stone of its colour this is.
    variant: f32,
    /// How squarely it faces the lamp.
    diffuse: f32,
    /// How nearly it mirrors the lamp.
    gleam: f32,
    /// Light from the board, on the side away from the lamp.
    bounce: f32,
}

type Material = fn(&Spot) -> Rgba;

/// In the order of the game's `StoneStyle`.
pub const ALL: [Material; 5] = [slate, jade, glass, marble, flat];

pub fn stone(material: Material, x: f32, y: f32, is_white: bool, variant: f32) -> Rgba {
    let radius = x.hypot(y);
    let height = (1.0 - 0.8 * radius.min(1.0).powi(2)).sqrt();
    let facing = |lx: f32, ly: f32, lz: f32| (0.894 * (x * lx + y * ly) + height * lz).max(0.0);
    let diffuse = facing(-0.42, -0.52, 0.74);
    let gleam = facing(-0.3, -0.38, 0.875);
    let bounce = smoothstep(0.7, 1.0, radius) * smoothstep(0.2, 1.0, 0.5 * x + 0.85 * y);
    let colour = material(&Spot { x, y, radius, is_white, variant, diffuse, gleam, bounce });
    with_opacity(colour, smoothstep(1.0, 0.98, radius))
}

impl Spot {
    /// The light that has passed through a clear stone gathers on its far side.
    fn glow(&self) -> f32 {
        smoothstep(0.85, 0.0, (self.x - 0.36).hypot(self.y - 0.5)) * smoothstep(1.02, 0.78, self.radius)
    }

    /// Its coordinates, turned by another angle in each stone.
    fn turned(&self) -> (f32, f32) {
        let (sin, cos) = (0.6 + 1.7 * self.variant).sin_cos();
        (self.x * cos + self.y * sin, self.y * cos - self.x * sin)
    }
}

/// Matt slate, and clam shell with its lines of growth.
pub fn slate(spot: &Spot) -> Rgba {
    let Spot { x, y, variant, diffuse, gleam, bounce, .. } = *spot;
    if spot.is_white {
        let (along, across) = spot.turned();
        let along = along + 0.22 * across.powi(2);
        let stripes = 0.016 * noise(17.0 * along + 31.0 * variant, 0.5) + 0.008 * noise(41.0 * along, variant);
        let lit = mix(rgb(0xa8a6a1), rgb(0xfbf9f2), diffuse.powf(0.75) + 3.0 * stripes);
        mix(mix(lit, rgb(0xe6cc9e), 0.3 * bounce), WHITE, 0.75 * gleam.powi(36))
    } else {
        let grain = noise(40.0 * x + 50.0 * variant, 40.0 * y) + noise(2.0 * x + 7.0 * variant, 2.0 * y);
        let lit = mix(rgb(0x060708), rgb(0x26282d), diffuse.powi(2) + 0.064 * grain);
        let sheen = (0.3 + 0.02 * variant) * gleam.powi(16) + 0.16 * gleam.powi(70);
        mix(mix(lit, rgb(0x4d3b24), 0.3 * bounce), rgb(0xd1dbeb), sheen)
    }
}

/// Ink-green jade and the white kind called mutton fat: waxy, clouded, and lit from within.
fn jade(spot: &Spot) -> Rgba {
    let cloud = clouds(1.7 * spot.x + 11.0 * spot.variant, 1.7 * spot.y);
    let body = if spot.is_white {
        let lit = mix(rgb(0xa9b79c), rgb(0xf7f9e9), spot.diffuse.powf(0.6));
        let clouded = mix(lit, rgb(0xc4dcb4), 0.45 * smoothstep(-0.1, 0.8, cloud));
        mix(clouded, rgb(0xfffde2), 0.7 * spot.glow())
    } else {
        let lit = mix(rgb(0x020d09), rgb(0x0b3021), spot.diffuse + 0.6 * cloud);
        mix(lit, rgb(0x17794a), spot.glow() * (0.65 + 0.4 * cloud))
    };
    mix(body, rgb(0xf6fff8), 0.14 * spot.gleam.powi(14) + 0.6 * spot.gleam.powi(110))
}

/// Cobalt and milk glass, in which a window is mirrored.
fn glass(spot: &Spot) -> Rgba {
    let body = if spot.is_white {
        let lit = mix(rgb(0xe9f0f8), rgb(0x8fa3bd), smoothstep(0.45, 1.08, spot.radius).powi(2));
        mix(lit, WHITE, spot.glow())
    } else {
        let lit = mix(rgb(0x0b1538), rgb(0x02040f), smoothstep(0.3, 1.0, spot.radius));
        mix(lit, rgb(0x2456c4), (0.7 + 0.05 * spot.variant) * spot.glow().powi(2))
    };
    let towards_lamp = -0.6 * spot.x - 0.8 * spot.y;
    let sideways = 0.8 * spot.x - 0.6 * spot.y;
    // The dome bends the window round its middle.
    let window = outside(0.5 * sideways, towards_lamp - 0.66 + 0.6 * sideways.powi(2), 0.16, 0.13);
    let mirrored = smoothstep(0.025, -0.025, window) * smoothstep(0.3, 0.9, towards_lamp);
    let rim = smoothstep(0.86, 0.96, spot.radius) * spot.bounce;
    mix(body, WHITE, if spot.is_white { 1.2 * mirrored.min(0.8) } else { 0.8 * mirrored } + 0.2 * rim)
}

/// Polished marble: black veined with gold, and white with grey.
fn marble(spot: &Spot) -> Rgba {
    let (along, across) = spot.turned();
    let seed = 13.0 * spot.variant + if spot.is_white { 5.0 } else { 0.0 };
    let seam = along + 0.55 * clouds(1.3 * along + seed, 1.3 * across);
    let from_vein = (seam.abs() - 0.5).abs();
    let strength = smoothstep(-0.6, 0.6, noise(1.6 * across + seed, 2.0 * along));
    let vein = (0.7 * smoothstep(0.04, 0.0, from_vein) + 0.3 * smoothstep(0.25, 0.0, from_vein)) * strength;
    let body = if spot.is_white {
        let veined = mix(rgb(0xfbfaf8), rgb(0x858a94), 0.65 * vein);
        mix(rgb(0x96959a), veined, spot.diffuse.powf(0.55))
    } else {
        let veined = mix(rgb(0x1e1b1c), rgb(0xd2a757), 0.75 * vein);
        mix(rgb(0x050404), veined, 0.3 + 0.7 * spot.diffuse)
    };
    mix(body, WHITE, 0.1 * spot.gleam.powi(12) + 0.55 * spot.gleam.powi(150) + 0.08 * spot.bounce)
}

/// Flat counters with a fine rim, as in a printed diagram.
fn flat(spot: &Spot) -> Rgba {
    let (face, rim) = if spot.is_white { (0xfaf7f0, 0x6f6a62) } else { (0x23262b, 0x0b0c0e) };
    mix(rgb(face), rgb(rim), smoothstep(0.92, 0.945, spot.radius))
}
