//! The boards. Each is of a middle tone, on which black stones, white stones and the same dark marks all show.

use tiny_skia::Pixmap;

use super::shading::{Rgba, clouds, dice, mix, noise, outside, paint, rgb, smoothstep, with_opacity};

/// The colour at a place, whose coordinates run from 0 to 1.
type Material = fn(f32, f32) -> Rgba;

/// In the order of the game's `BoardStyle`.
pub const ALL: [(&str, Material); 5] =
    [("kaya", kaya), ("bamboo", bamboo), ("cherry", cherry), ("celadon", celadon), ("paper", paper)];

/// The top of a board, with a bevel lit from the upper left.
pub fn board(material: Material) -> Pixmap {
    paint(1280, 1280, |x, y| {
        let distance = |shift: f32| outside(x - 0.5 + shift, y - 0.5 + shift, 0.5, 0.012);
        let bevel = smoothstep(-0.006, -0.001, distance(0.0));
        let slope = (distance(0.0) - distance(0.001)) / 0.001;
        let colour = material(x, y);
        let edge = if slope > 0.0 { mix(colour, rgb(0xfffbea), 0.7) } else { mix(colour, rgb(0x140a00), 0.6) };
        with_opacity(mix(colour, edge, 0.55 * bevel * slope.abs().min(1.0)), smoothstep(0.0, -0.001, distance(0.0)))
    })
}

fn away_from_lamp(x: f32, y: f32) -> f32 {
    0.3 * ((x - 0.4).powi(2) + (y - 0.35).powi(2))
}

/// Straight-grained kaya: growth rings that wander a little, fine fibres, and broad changes of tone.
pub fn kaya(x: f32, y: f32) -> Rgba {
    let across = x + 0.012 * noise(3.0 * x, 1.6 * y) + 0.002 * noise(17.0 * x, 5.0 * y + 9.0);
    let ring = (84.0 * across + 5.0 * noise(9.0 * across, 0.5)).rem_euclid(1.0);
    let late_wood =
        smoothstep(0.35, 0.85, ring) * smoothstep(1.0, 0.85, ring) * (0.65 + 0.35 * noise(40.0 * across, 2.0 * y));
    let tone = 0.26 * late_wood + 0.07 * noise(520.0 * across, 14.0 * y) + 0.11 * noise(13.0 * across, 0.8 * y + 4.0);
    mix([0.91, 0.745, 0.47, 1.0], [0.70, 0.47, 0.22, 1.0], 0.1 + tone + away_from_lamp(x, y))
}

/// Strips glued side by side, each with its own tone, long fibres, and a knuckle now and then.
fn bamboo(x: f32, y: f32) -> Rgba {
    const STRIPS: f32 = 23.0;
    let strip = (STRIPS * x).floor();
    let within = (STRIPS * x).fract();
    let mut rng = dice(strip, 3.0);
    let own_tone = 0.2 * rng.f32();
    let length = 0.42 + 0.25 * rng.f32();
    let along = y / length + rng.f32() + 0.006 * noise(260.0 * x, strip) + 0.02 * (within - 0.5).powi(2);
    let from_knuckle = (along.fract() - 0.5).abs() * length;
    let knuckle = smoothstep(0.007, 0.0, from_knuckle) * (0.2 + 0.12 * noise(700.0 * x, 60.0 * y));
    let blush = 0.1 * smoothstep(0.05, 0.0, from_knuckle);
    let fibres = 0.1 * noise(610.0 * x, 5.0 * y + 7.0 * strip) + 0.06 * noise(170.0 * x, 2.0 * y + 3.0 * strip);
    mix(rgb(0xecd9a0), rgb(0xb08d48), 0.1 + own_tone + knuckle + blush + fibres + away_from_lamp(x, y))
}

/// Sawn flat through the trunk, so that the rings rise in arches.
fn cherry(x: f32, y: f32) -> Rgba {
    let across = x - 0.47 + 0.035 * noise(1.5 * x, 2.2 * y + 5.0) + 0.004 * noise(14.0 * x, 9.0 * y);
    let depth = 0.075 + 0.17 * y + 0.012 * clouds(9.0 * x, 2.5 * y) + 0.002 * noise(190.0 * x, 7.0 * y);
    let age = across.hypot(depth);
    let ring = (62.0 * age + 1.6 * noise(14.0 * age, 0.5)).rem_euclid(1.0);
    let late_wood = smoothstep(0.15, 0.88, ring).powi(2) * smoothstep(1.0, 0.88, ring);
    let pores = 0.07 * noise(560.0 * across, 18.0 * y);
    let tone = 0.3 * late_wood + pores + 0.13 * noise(11.0 * age, 0.7 * y);
    mix(rgb(0xf0ba90), rgb(0xbc764a), 0.1 + tone + away_from_lamp(x, y))
}

/// The distance to the nearest crack, in a pattern with one shard to each unit square.
fn from_crack(x: f32, y: f32) -> f32 {
    let mut distances = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|neighbour: u8| {
        let column = x.floor() + f32::from(neighbour % 3) - 1.0;
        let row = y.floor() + f32::from(neighbour / 3) - 1.0;
        let mut rng = dice(column, row);
        (column + rng.f32() - x).hypot(row + rng.f32() - y)
    });
    distances.sort_by(f32::total_cmp);
    distances[1] - distances[0]
}

/// A green glaze, crazed like ice, that pools darker towards the rim.
fn celadon(x: f32, y: f32) -> Rgba {
    let bent_x = x + 0.012 * noise(11.0 * x, 11.0 * y);
    let bent_y = y + 0.012 * noise(11.0 * x + 40.0, 11.0 * y);
    let long_cracks = smoothstep(0.022, 0.0, from_crack(9.0 * bent_x, 9.0 * bent_y));
    let fine_cracks = smoothstep(0.06, 0.0, from_crack(25.0 * bent_x + 50.0, 25.0 * bent_y));
    let pooling = 0.25 * smoothstep(-0.07, 0.0, outside(x - 0.5, y - 0.5, 0.5, 0.08));
    let tone = 0.2 + 0.1 * clouds(4.0 * x, 4.0 * y) + pooling + away_from_lamp(x, y);
    let glaze = mix(rgb(0xb9d2bd), rgb(0x729c88), tone + 0.17 * long_cracks);
    mix(glaze, rgb(0xe6f2e6), 0.2 * fine_cracks)
}

/// Old mulberry paper, with ranges of hills in a thin wash of ink and a pale sun.
fn paper(x: f32, y: f32) -> Rgba {
    let fibres = noise(240.0 * x + 9.0 * noise(24.0 * x, 24.0 * y), 50.0 * y + 6.0 * noise(31.0 * x, 31.0 * y + 8.0));
    let tone = 0.2 + 0.1 * clouds(5.0 * x, 5.0 * y) + 0.05 * fibres + 1.4 * away_from_lamp(x, y);
    let sheet = mix(rgb(0xe2d7bf), rgb(0xbba883), tone);
    let sun = smoothstep(0.068, 0.064, (x - 0.77).hypot(y - 0.24));
    let mut colour = mix(sheet, rgb(0xd08560), 0.2 * sun);
    for (foot, height, ink) in [(0.6, 0.16, 0.14), (0.74, 0.15, 0.2), (0.89, 0.12, 0.27)] {
        let ridge = foot - height * clouds(4.0 * x + 31.0 * foot, 9.0 * foot);
        let below = y - ridge;
        let mist = (-below.max(0.0) / (0.075 + 0.03 * clouds(14.0 * x, 9.0 * y))).exp();
        colour = mix(colour, rgb(0x566468), ink * smoothstep(0.0, 0.003, below) * mist);
    }
    colour
}
