//! A night piece in triple time and a minor mode, for a low bamboo flute over held chords and small bells. The flute
//! has a theme and its answer, rests while the bells play, climbs, and comes home.

use std::f32::consts::TAU;

use super::notation::{Note, degree, notes, pitch};
use crate::sound::{RATE, Sound, hertz};

const HALF_BEAT: f32 = 30.0 / 66.0;
const BAR: f32 = 6.0 * HALF_BEAT;
/// In semitones. It makes G, which is 6 in the notation, the home note.
const KEY: f32 = -4.0;

/// Each chord lasts two bars. It is given by its notes, of which the first is the bass.
const HOME: &str = "6,, 3, 6, 1";
const BRIGHT: &str = "1, 5, 1 3";
const OPEN: &str = "2, 6, 2 3";
const LOW: &str = "5,, 2, 5, 2";
const LEANING: &str = "3, 6, 2 5";

/// Two bars to a line: the chord, the flute's tune and the bells'.
#[rustfmt::skip]
const SCORE: [(&str, &str, &str); 26] = [
    (HOME, "0", "6:2 3':2 1':2 6:6"),
    (LOW, "0", "5:2 2':2 6:2 5:6"),
    (HOME, "6:4 1' 2' /3':6", ""),
    (OPEN, "2':3 1' 6:2 2':4", ""),
    (BRIGHT, "3':4 5':2 3':2 2':2 1':2", ""),
    (LOW, "/2':9", ""),
    (HOME, "6:4 1' 2' /3':4 5':2", ""),
    (OPEN, "6':3 5' 3':2 2':4", ""),
    (LOW, "2':2 3' 2' 1':2 5:4 1':2", ""),
    (HOME, "/6:9", ""),
    (BRIGHT, "0", "3':2 5':2 1'':2 6':3 5' 3':2"),
    (LOW, "0", "2':2 5':2 6':2 5':6"),
    (OPEN, "0:6 3:2 5:2 6:2", "6':2 3':2 2':2 6:6"),
    (LEANING, "5:3 6 5:2 3:4", "0:8 3' 5' 6':2"),
    (BRIGHT, "1':2 3':2 5':2 /6':6", ""),
    (LOW, "5':3 6' 5' 3' 2':4", ""),
    (HOME, "3':2 5':2 6':2 1'':4 6':2", ""),
    (LEANING, "5':3 6' 5':2 /3':4", ""),
    (OPEN, "2':3 3' 5':2 3':2 2':2 1':2", ""),
    (LOW, "2':8", "0:6 5':2 2':2 1':2"),
    (HOME, "6:4 1' 2' /3':6", ""),
    (OPEN, "2':3 1' 6:2 2':4", ""),
    (BRIGHT, "3':3 2' 1':2 5:4 6 1'", ""),
    (LOW, "2':4 1':2 5:4", ""),
    (HOME, "/6:10", ""),
    (LEANING, "0", "3':2 2':2 6:2 5:6"),
];

pub fn piece() -> Sound {
    let mut sound = Sound::silence(SCORE.len() as f32 * 2.0 * BAR);
    let mut rng = fastrand::Rng::with_seed(9);
    for (line, (chord, flute, bells)) in SCORE.into_iter().enumerate() {
        let start = 0.3 + line as f32 * 2.0 * BAR;
        let chord: Vec<i32> = chord.split(' ').filter_map(degree).collect();
        for (voice, &degree) in chord.iter().enumerate() {
            hold(&mut sound, start, frequency(degree), 0.25 * voice as f32 - 0.4);
        }
        // Under the flute the bells only rock among the notes of the chord.
        if bells.is_empty() {
            for (at, voice) in [(0.0, 1), (2.0, 2), (4.0, 3), (8.0, 2), (10.0, 3)] {
                ring(&mut sound, start + at * HALF_BEAT, frequency(chord[voice] + 5), 0.08 + 0.03 * rng.f32());
            }
        }
        for Note { degree, at, .. } in notes(bells) {
            ring(&mut sound, start + at * HALF_BEAT, frequency(degree), 0.24 + 0.06 * rng.f32());
        }
        for note in notes(flute) {
            blow(&mut sound, start + note.at * HALF_BEAT, &note, &mut rng);
        }
    }
    sound.in_room(3.4, 0.22, true).with_peak(0.36)
}

fn frequency(degree: i32) -> f32 {
    hertz(pitch(degree) + KEY)
}

/// Rises from 0 to 1 over `seconds`, gently at both ends.
fn swell(time: f32, seconds: f32) -> f32 {
    (0.25 * TAU * (time / seconds).clamp(0.0, 1.0)).sin().powi(2)
}

/// One voice of a chord: two soft tones, a little apart, that fade in and out across the change.
fn hold(sound: &mut Sound, start: f32, frequency: f32, pan: f32) {
    let seconds = 2.0 * BAR + 1.6;
    sound.add(start - 0.6, seconds, pan, |time| {
        let tone = |ratio: f32| (TAU * (frequency * ratio * time).fract()).sin();
        let voices = tone(1.0) + 0.4 * tone(1.003) + 0.2 * tone(1.998) + 0.05 * tone(3.0);
        0.04 * voices * swell(time, 1.4) * swell(seconds - time, 1.2)
    });
}

/// A small bell. Each of its modes is a ratio, the time that it takes to fade, and a level.
fn ring(sound: &mut Sound, start: f32, frequency: f32, strength: f32) {
    const MODES: [(f32, f32, f32); 4] = [(1.0, 1.1, 1.0), (2.0, 0.5, 0.16), (4.01, 0.22, 0.12), (6.27, 0.06, 0.05)];
    sound.add(start, 5.0, 0.35, |time| {
        let mode = |(ratio, life, level): (f32, f32, f32)| {
            level * (-time / life).exp() * (TAU * (frequency * ratio * time).fract()).sin()
        };
        strength * MODES.map(mode).iter().sum::<f32>() * swell(time, 0.004)
    });
}

/// A hollow tone with breath in it. A long note swells, and starts to waver.
fn blow(sound: &mut Sound, start: f32, note: &Note, rng: &mut fastrand::Rng) {
    let frequency = frequency(note.degree);
    let seconds = note.length * HALF_BEAT + 0.14;
    let scoop = if note.slides { 2.0 } else { 0.15 };
    let strength = 0.27 + 0.04 * rng.f32();
    let mut phase = 0.0_f32;
    let mut breath = 0.0;
    sound.add(start, seconds, -0.15, |time| {
        let waver = swell(time - 0.35, 0.9) * (TAU * 4.6 * time).sin();
        let bend = 0.11 * waver - scoop * (1.0 - swell(time - 0.04, 0.16));
        phase = (phase + frequency * (bend / 12.0).exp2() / RATE).fract();
        let loudness = swell(time, 0.11) * swell(seconds - time, 0.14) * (0.8 + 0.2 * swell(time, seconds / 2.0));
        let harmonic = |number: f32| (TAU * number * phase).sin();
        let overtones = 0.2 * harmonic(2.0) + 0.13 * harmonic(3.0) + 0.03 * harmonic(4.0) + 0.015 * harmonic(5.0);
        // Slow noise on the tone and its overtones sounds as air in the pipe.
        breath += 0.04 * (2.0 * rng.f32() - 1.0 - breath);
        let air = breath * (harmonic(1.0) + 0.6 * harmonic(3.0)) * (0.3 + 0.9 * (-time / 0.12).exp());
        strength * loudness * (1.0 + 0.09 * waver) * (harmonic(1.0) + loudness * overtones + air)
    });
}
