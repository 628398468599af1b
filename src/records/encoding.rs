//! Tells a text's encoding by evidence. What a file declares is often missing or false.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

/// How much of a file's foreign text is examined.
const SAMPLE: usize = 1 << 16;

pub(super) struct Decoded<'a> {
    /// Every line ends in `\n`.
    pub text: Cow<'a, str>,
    /// Some bytes meant nothing in the encoding.
    pub has_errors: bool,
}

/// The text, with every line ending in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> String {
    decode_checked(bytes).text.into_owned()
}

/// Borrows UTF-8 that needs no change, as a file may be very large.
pub(super) fn decode_checked(bytes: &[u8]) -> Decoded<'_> {
    let encoding = wide(bytes).unwrap_or_else(|| detect(bytes, declared(bytes)));
    let (text, _, has_errors) = encoding.decode(bytes);
    Decoded { text: tidy(text), has_errors }
}

/// Trims the padding that old programs leave, and ends every line in `\n`.
fn tidy(text: Cow<'_, str>) -> Cow<'_, str> {
    let trimmed = text.trim_matches(['\0', '\u{1a}', '\u{feff}']);
    if trimmed.len() == text.len() && !text.contains('\r') {
        return text;
    }
    let mut tidied = String::with_capacity(trimmed.len());
    let mut rest = trimmed;
    while let Some((line, after)) = rest.split_once('\r') {
        tidied.push_str(line);
        tidied.push('\n');
        rest = after.strip_prefix('\n').unwrap_or(after);
    }
    tidied.push_str(rest);
    Cow::Owned(tidied)
}

/// UTF-16 without its mark: mostly ASCII, so every other byte is zero.
fn wide(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(400)].as_chunks::<2>().0;
    let mostly =
        |zero: usize| 2 * pairs.iter().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() > pairs.len();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| mostly(zero)).map(|(_, encoding)| encoding)
}

/// What SGF's `CA` property says.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).take(SAMPLE).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label_no_replacement(label).filter(|encoding| encoding.is_ascii_compatible())
}

pub(super) fn detect(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    if is_mostly_utf8(bytes) {
        return UTF_8;
    }
    let foreign = bytes.split(|&byte| byte < b'0').filter(|word| !word.is_ascii());
    let sample: Vec<u8> = foreign.flat_map(|word| word.iter().chain(b" ")).take(SAMPLE).copied().collect();
    // The sample may have been cut inside a character.
    let sample =
        if sample.len() < SAMPLE { &sample } else { sample.rsplitn(2, |&byte| byte == b' ').last().unwrap_or(&[]) };
    let declared = declared.filter(|encoding| !encoding.decode_without_bom_handling(sample).1);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, true);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // A detector has too little to go on in a name or two, and most such files are Chinese.
    let is_scant = sample.iter().filter(|byte| !byte.is_ascii()).count() < 80;
    match declared {
        Some(encoding) if !encoding.is_single_byte() => encoding,
        _ if (is_scant || guess.is_single_byte()) && is_everyday_chinese(sample) => GBK,
        Some(encoding) if is_scant => encoding,
        _ => guess,
    }
}

/// Other encodings seldom pass for UTF-8, so a few bad bytes are damage.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= 4 * bad
}

/// Whether the text, read as GBK, is mostly punctuation and the 3,755 commonest characters.
fn is_everyday_chinese(mut bytes: &[u8]) -> bool {
    let (mut common, mut rare) = (0, 0);
    while let Some(start) = bytes.iter().position(|byte| !byte.is_ascii()) {
        match bytes[start..] {
            [0xa1 | 0xa3 | 0xb0..=0xd7, 0xa1..=0xfe, ..] => common += 1,
            [_, 0x40..=0xfe, ..] => rare += 1,
            _ => rare += 3,
        }
        bytes = bytes.get(start + 2..).unwrap_or_default();
    }
    common > rare
}
