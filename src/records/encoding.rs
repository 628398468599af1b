//! From bytes to text. chardetng tells the encoding, unless the file itself does.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The detector reads only a few megabytes a second, so it is shown no more than this.
const SAMPLE: usize = 1 << 20;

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
    // A byte-order mark overrules the encoding that `decode` is called on.
    let (text, _, has_errors) = detect(bytes, declared(bytes)).decode(bytes);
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

/// The legacy encoding that SGF's `CA` property names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).take(SAMPLE).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    let encoding = Encoding::for_label_no_replacement(label)?;
    (encoding != UTF_8 && encoding.is_ascii_compatible()).then_some(encoding)
}

pub(super) fn detect(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    // Files are often converted to UTF-8 with their old `CA` left in. The detector too would answer UTF-8.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    if let Some(encoding) = declared {
        return encoding;
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The sample, or a file that stops short, may end inside a character.
    let is_whole = false;
    detector.feed(&bytes[..end], is_whole);
    detector.guess(None, Utf8Detection::Allow)
}
