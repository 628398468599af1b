//! A stereo buffer, a plucked string and a room. The buffer is a ring, so what rings past the end of a loop
//! carries on at its start.

use std::{error::Error, f32::consts::TAU, path::Path, process::Command};

pub const RATE: f32 = 44_100.0;

/// The frequency of a MIDI note number.
pub fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

pub struct Sound(Vec<[f32; 2]>);

#[derive(Clone, Copy)]
pub struct Pluck {
    /// A MIDI note number.
    pub pitch: f32,
    pub strength: f32,
    /// Semitones by which the string is pressed up to its pitch just after it is struck.
    pub slide: f32,
    /// In semitones.
    pub vibrato: f32,
}

impl Pluck {
    pub fn plain(pitch: f32, strength: f32) -> Self {
        Self { pitch, strength, slide: 0.0, vibrato: 0.0 }
    }
}

/// One overtone of a string.
struct Partial {
    /// Its frequency, over the note's.
    ratio: f32,
    level: f32,
    /// The share of the level that is left after each sample.
    decay: f32,
}

/// One of a room's echoes.
struct DelayLine {
    samples: Vec<f32>,
    /// The output with its treble taken off.
    damped: f32,
}

impl DelayLine {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], damped: 0.0 }
    }

    /// The echo at sample `index`, in a room that rings for `seconds`.
    fn read(&mut self, index: usize, seconds: f32) -> f32 {
        let length = self.samples.len();
        self.damped += 0.55 * (self.samples[index % length] - self.damped);
        self.damped * 0.001_f32.powf(length as f32 / (seconds * RATE))
    }

    fn write(&mut self, index: usize, sample: f32) {
        let length = self.samples.len();
        self.samples[index % length] = sample;
    }
}

impl Sound {
    pub fn silence(seconds: f32) -> Self {
        Self(vec![[0.0; 2]; (seconds * RATE) as usize])
    }

    /// Mixes in `wave`, a function of the time since `start`. `pan` runs from -1 to 1.
    pub fn add(&mut self, start: f32, seconds: f32, pan: f32, mut wave: impl FnMut(f32) -> f32) {
        let first = (start * RATE) as isize;
        let length = self.0.len() as isize;
        let gains = [(1.0 - pan) / 2.0, (1.0 + pan) / 2.0].map(f32::sqrt);
        for index in 0..(seconds * RATE) as isize {
            let time = index as f32 / RATE;
            let sample = wave(time) * (4.0 * (1.0 - time / seconds)).min(1.0);
            let frame = &mut self.0[(first + index).rem_euclid(length) as usize];
            frame[0] += gains[0] * sample;
            frame[1] += gains[1] * sample;
        }
    }

    /// A zither string: slightly stretched partials, shaped by where it is plucked, the high ones dying first.
    pub fn pluck(&mut self, start: f32, most_seconds: f32, note: Pluck) {
        let frequency = hertz(note.pitch);
        let life = 1.5 * (220.0 / frequency).powf(0.4);
        let partial = |n: f32| Partial {
            ratio: n * (1.0 + 0.000_08 * n * n),
            level: (0.43 * n).sin() / n.powf(1.35) * (-n * frequency / (1500.0 + 3500.0 * note.strength)).exp(),
            decay: (-(1.0 + 0.3 * n + 0.02 * n * n) / (1.3 * life * RATE)).exp(),
        };
        let harmonics = (1..=18).map(|n| n as f32).filter(|n| n * frequency < 9000.0);
        let mut partials: Vec<Partial> = harmonics.map(partial).collect();
        let mut phase = 0.0;
        let seconds = (6.0 * life).min(most_seconds);
        let pan = ((note.pitch - 64.0) / 36.0).clamp(-0.5, 0.5);
        self.add(start, seconds, pan, |time| {
            let waver = note.vibrato * (time - 0.25).clamp(0.0, 0.5) * 2.0 * (TAU * 4.8 * time).sin();
            let bend = waver - note.slide / (1.0 + ((time - 0.14) * 40.0).exp());
            phase += f64::from(frequency * (bend / 12.0).exp2() / RATE);
            let mut sum = 0.0;
            for Partial { ratio, level, decay } in &mut partials {
                *level = if level.abs() > 1e-7 { *level * *decay } else { 0.0 };
                let cycle = (phase * f64::from(*ratio)).fract() as f32;
                sum += *level * (TAU * cycle).sin();
            }
            note.strength * sum * (time / 0.003).min(1.0)
        });
    }

    /// Eight damped echoes that feed one another. A loop is run through twice, so that its start hears its end.
    pub fn in_room(mut self, seconds: f32, wet: f32, is_loop: bool) -> Self {
        let mut lines = [1123, 1427, 1777, 2053, 2477, 2879, 3313, 3907].map(DelayLine::new);
        let dry = self.0.clone();
        let length = dry.len();
        let runs = if is_loop { 2 } else { 1 };
        for index in 0..runs * length {
            let input = dry[index % length];
            let echoes = lines.each_mut().map(|line| line.read(index, seconds));
            let shared = echoes.iter().sum::<f32>() / 4.0;
            let mut output = input;
            for (number, (line, echo)) in lines.iter_mut().zip(echoes).enumerate() {
                let sign = if number % 4 < 2 { 1.0 } else { -1.0 };
                line.write(index, sign * input[number % 2] + echo - shared);
                output[number / 4] += wet * echo;
            }
            self.0[index % length] = output;
        }
        self
    }

    pub fn with_peak(mut self, peak: f32) -> Self {
        let samples = self.0.as_flattened_mut();
        let gain = peak / samples.iter().fold(0.0, |most, sample| sample.abs().max(most));
        for sample in samples {
            *sample *= gain;
        }
        self
    }

    pub fn save(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let wave = tempfile::Builder::new().suffix(".wav").tempfile()?;
        let sample_format = hound::SampleFormat::Int;
        let format = hound::WavSpec { channels: 2, sample_rate: RATE as u32, bits_per_sample: 16, sample_format };
        let mut writer = hound::WavWriter::create(wave.path(), format)?;
        for sample in self.0.as_flattened() {
            writer.write_sample((sample * 32767.0) as i16)?;
        }
        writer.finalize()?;
        let status = Command::new("oggenc")
            .args(["--quiet", "--quality=3", "--serial=1", "-o"])
            .args([path, wave.path()])
            .status();
        let status = status.map_err(|error| format!("cannot run oggenc, from vorbis-tools: {error}"))?;
        if !status.success() {
            return Err(format!("oggenc failed on {}", path.display()).into());
        }
        Ok(())
    }
}
