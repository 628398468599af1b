//! From bytes to text. chardetng tells the encoding, unless the file or the player does.

use std::{borrow::Cow, fmt, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector reads only a few megabytes a second, so it is shown no more than this.
const SAMPLE: usize = 1 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Encoding(&'static encoding_rs::Encoding);

pub(super) struct Decoded<'a> {
    /// Every line ends in `\n`.
    pub text: Cow<'a, str>,
    /// Some bytes meant nothing in the encoding.
    pub has_errors: bool,
}

/// The text, with every line ending in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> String {
    Encoding::guess(bytes).decode(bytes).text.into_owned()
}

impl Encoding {
    pub(super) const UTF_8: Self = Self(encoding_rs::UTF_8);
    /// What the player can choose from. The commands take any.
    pub const OFFERED: [Self; 10] = [
        Self::UTF_8,
        Self(encoding_rs::GBK),
        Self(encoding_rs::BIG5),
        Self(encoding_rs::SHIFT_JIS),
        Self(encoding_rs::EUC_KR),
        Self(encoding_rs::WINDOWS_1251),
        Self(encoding_rs::WINDOWS_1252),
        Self(encoding_rs::WINDOWS_1250),
        Self(encoding_rs::WINDOWS_1257),
        Self(encoding_rs::UTF_16LE),
    ];
    /// The narrowest first.
    pub(super) const FOR_OLD_PROGRAMS: [Self; 5] = [
        Self(encoding_rs::WINDOWS_1252),
        Self(encoding_rs::WINDOWS_1251),
        Self(encoding_rs::GBK),
        Self(encoding_rs::SHIFT_JIS),
        Self(encoding_rs::EUC_KR),
    ];

    pub(super) fn guess(bytes: &[u8]) -> Self {
        // Files are often converted to UTF-8 with their old `CA` left in. The detector too would answer UTF-8.
        if str::from_utf8(bytes).is_ok() {
            return Self::UTF_8;
        }
        if let Some(encoding) = Self::declared(bytes) {
            return encoding;
        }
        let end = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // The sample, or a file that stops short, may end inside a character.
        let is_whole = false;
        detector.feed(&bytes[..end], is_whole);
        Self(detector.guess(None, Utf8Detection::Allow))
    }

    /// The legacy encoding that SGF's `CA` property names.
    fn declared(bytes: &[u8]) -> Option<Self> {
        let start = bytes.windows(3).take(SAMPLE).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
        let label = bytes[start..].split(|&byte| byte == b']').next()?;
        let encoding = Self(encoding_rs::Encoding::for_label_no_replacement(label)?);
        (encoding != Self::UTF_8 && encoding.0.is_ascii_compatible()).then_some(encoding)
    }

    /// A byte-order mark overrules the encoding. UTF-8 that needs no change is borrowed, as a file may be very large.
    pub(super) fn decode(self, bytes: &[u8]) -> Decoded<'_> {
        let (text, _, has_errors) = self.0.decode(bytes);
        Decoded { text: tidy(text), has_errors }
    }

    /// A string inside a binary file, and whether some of its bytes meant nothing.
    pub(super) fn decode_piece(self, bytes: &[u8]) -> (Cow<'_, str>, bool) {
        self.0.decode_without_bom_handling(bytes)
    }

    /// `None` if the encoding lacks one of the characters.
    pub(super) fn encode(self, text: &str) -> Option<Vec<u8>> {
        let (bytes, _, has_errors) = self.0.encode(text);
        (!has_errors).then(|| bytes.into_owned())
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

impl FromStr for Encoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        let unknown = || {
            let names = Self::OFFERED.map(|encoding| encoding.0.name()).join(", ");
            format!("`{label}` is not an encoding: choose one such as {names}")
        };
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(unknown)
    }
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
