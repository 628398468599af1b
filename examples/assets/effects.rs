//! The short sounds.

use std::f32::consts::TAU;

use crate::{
    music::notation::pitch,
    sound::{Pluck, Sound},
};

pub fn all() -> Vec<(&'static str, Sound)> {
    let slate_on_wood =
        [(210.0, 0.035, 0.5), (470.0, 0.022, 0.7), (1130.0, 0.012, 0.8), (2350.0, 0.008, 0.9), (3900.0, 0.004, 0.6)];
    vec![
        ("stone", knock(&slate_on_wood, &[0.0], 0.6).with_peak(0.7)),
        ("lift", knock(&[(820.0, 0.01, 0.6), (1750.0, 0.007, 0.7)], &[0.0], 0.2).with_peak(0.25)),
        ("refuse", knock(&[(150.0, 0.04, 1.0), (320.0, 0.02, 0.4)], &[0.0, 0.11], 0.0).with_peak(0.4)),
        ("tick", knock(&[(1320.0, 0.025, 1.0)], &[0.0], 0.0).with_peak(0.3)),
        ("win", phrase(&[0, 2, 3, 5, 7, 10], 0.09).with_peak(0.55)),
        ("loss", phrase(&[2, 1, -1], 0.24).with_peak(0.4)),
        ("right", phrase(&[3, 5], 0.12).with_peak(0.4)),
    ]
}

/// Each mode is a frequency, the time it takes to fade, and a level. `rasp` is the noise of the contact.
fn knock(modes: &[(f32, f32, f32)], starts: &[f32], rasp: f32) -> Sound {
    let mut sound = Sound::silence(0.5);
    let mut rng = fastrand::Rng::with_seed(1);
    for &start in starts {
        sound.add(start, 0.25, 0.0, |time| {
            let ring = |&(frequency, life, level): &(f32, f32, f32)| {
                level * (-time / life).exp() * (TAU * frequency * time).sin()
            };
            let ringing: f32 = modes.iter().map(ring).sum();
            let contact = rasp * (2.0 * rng.f32() - 1.0) * (-time / 0.002).exp();
            ringing + contact
        });
    }
    sound.in_room(0.3, 0.06, false)
}

fn phrase(degrees: &[i32], gap: f32) -> Sound {
    let mut sound = Sound::silence(3.6);
    for (index, &degree) in degrees.iter().enumerate() {
        sound.pluck(gap * index as f32, 2.2, Pluck::plain(pitch(degree), 0.7));
    }
    sound.in_room(1.2, 0.18, false)
}
