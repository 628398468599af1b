//! Numbered notation on the pentatonic scale: 1 is D, `'` and `,` shift an octave, 0 is a rest, a leading `/` slides
//! into the note, and `:` gives the length in half beats where that is not one.

/// Times are in half beats, from the start of the tune.
pub struct Note {
    pub degree: i32,
    pub at: f32,
    pub length: f32,
    pub slides: bool,
}

pub fn notes(tune: &str) -> Vec<Note> {
    let mut notes = Vec::new();
    let mut at = 0.0;
    for word in tune.split_whitespace() {
        let (name, length) = word.split_once(':').unwrap_or((word, "1"));
        let length: f32 = length.parse().unwrap_or(1.0);
        notes.extend(degree(name).map(|degree| Note { degree, at, length, slides: name.starts_with('/') }));
        at += length;
    }
    notes
}

/// A note's place on the scale, counted from the tune's D.
pub fn degree(name: &str) -> Option<i32> {
    let octaves = name.matches('\'').count() as i32 - name.matches(',').count() as i32;
    let digit = name.trim_matches(|c: char| !c.is_ascii_digit());
    let step = "12356".find(digit)? as i32;
    Some(step + 5 * octaves)
}

pub fn pitch(degree: i32) -> f32 {
    let octave = degree.div_euclid(5);
    let semitones = [0, 2, 4, 7, 9][degree.rem_euclid(5) as usize];
    (62 + 12 * octave + semitones) as f32
}
