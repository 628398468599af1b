//! A slow piece for zither on the pentatonic scale of D: a theme, its answer, a higher middle part and a return.

use super::notation::{Note, degree, notes, pitch};
use crate::sound::{Pluck, Sound};

const BEAT: f32 = 60.0 / 62.0;

/// Each bar's bass note and tune.
#[rustfmt::skip]
const BARS: [(&str, &str); 36] = [
    ("1", "0:8"), ("6,", "0:6 5, 6,"),
    ("1", "1:3 2 /3:2 5:2"), ("6,", "3 2 1:2 6,:4"), ("2", "2:3 3 5:2 6 5"), ("5,", "/3:2 2:6"),
    ("1", "1:3 2 /3:2 5:2"), ("6,", "6:2 1' 6 5:2 3:2"), ("2", "2:2 3 5 2 1 6,:2"), ("1", "1:8"),
    ("6,", "0:2 3 5 /6:4"), ("3", "5 6 5 3 5:4"), ("2", "0:2 2 3 5:2 3 2"), ("6,", "1:2 6,:6"),
    ("2", "0:2 6, 1 2:3 3"), ("5,", "5:2 3 2 /3:4"), ("2", "2:3 1 6,:2 1:2"), ("5,", "2:6 5 6"),
    ("6,", "1':3 6 1':2 2':2"), ("1", "/3':4 2' 1' 6:2"), ("2", "2':3 1' 6:2 5 3"), ("5,", "5:6 3 5"),
    ("6,", "/6:3 1' 6 5 3:2"), ("3", "5:3 6 3:2 2 1"), ("2", "2:2 3 5 /6:2 5 3"), ("5,", "2:8"),
    ("1", "1:3 2 /3:2 5:2"), ("6,", "3 2 1:2 6,:4"), ("2", "2:3 3 5:2 6 1'"), ("5,", "/6:2 5:6"),
    ("6,", "6:2 1' 6 5:2 3:2"), ("2", "2:3 3 2 1 6,:2"), ("5,", "5,:2 6, 1 2:2 /3 2"), ("1", "1:8"),
    ("6,", "0:2 3':2 2':2 6:2"), ("5,", "5:8"),
];

pub fn piece() -> Sound {
    let mut sound = Sound::silence(BARS.len() as f32 * 4.0 * BEAT);
    let mut rng = fastrand::Rng::with_seed(5);
    let mut play = |half_beat: f32, note: Pluck| {
        let strength = note.strength * (0.88 + 0.24 * rng.f32());
        sound.pluck(0.3 + half_beat * BEAT / 2.0 + 0.02 * rng.f32(), 10.0, Pluck { strength, ..note });
    };
    for (bar, (bass, tune)) in BARS.into_iter().enumerate() {
        let start = 8.0 * bar as f32;
        let root = degree(bass).unwrap_or(0) - 5;
        // The left hand spreads the bass note and the notes above it, more fully in the middle part.
        let figure: &[(f32, i32)] = match bar {
            18..26 => &[(0.0, 0), (1.0, 3), (2.0, 5), (3.0, 6), (5.0, 5), (6.0, 3)],
            _ if bar % 2 == 0 => &[(0.0, 0), (2.0, 3), (5.0, 5)],
            _ => &[(0.0, 0), (3.0, 3), (5.0, 5), (6.0, 6)],
        };
        for &(offset, steps) in figure {
            play(start + offset, Pluck::plain(pitch(root + steps), if steps == 0 { 0.5 } else { 0.24 }));
        }
        // A sweep across the strings leads into each new part.
        if bar == 9 || bar == 25 {
            for step in 0..7 {
                play(start + 6.4 + 0.2 * step as f32, Pluck::plain(pitch(8 - step), 0.1 + 0.02 * step as f32));
            }
        }
        for Note { degree, at, length, slides } in notes(tune) {
            let strength = if length > 1.0 { 0.8 } else { 0.6 };
            let slide = if slides { 2.0 } else { 0.0 };
            let vibrato = if length >= 3.0 { 0.16 } else { 0.0 };
            play(start + at, Pluck { pitch: pitch(degree), strength, slide, vibrato });
        }
    }
    sound.in_room(2.6, 0.2, true).with_peak(0.5)
}
