//! The table of languages. A language is a row here, and a folder of its tag's name in `assets/locales`.

use clap::{ValueEnum, builder::PossibleValue};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Language {
    /// As the command line and the settings have it.
    pub tag: &'static str,
    /// The same with its script, where the tag leaves that open.
    pub locale: &'static str,
    pub own_name: &'static str,
    pub english_name: &'static str,
    /// A system font must have these characters, of which the first names the script. Empty if the built-in font serves.
    pub font_sample: &'static str,
    /// Its players write points as `H8`.
    pub has_capital_points: bool,
}

#[rustfmt::skip]
const TABLE: [Language; 6] = [
    row("en",      "en",      "English",  "English",             "",           false),
    row("zh",      "zh-Hans", "简体中文", "Simplified Chinese",  "棋设悔谱岚", true),
    row("zh-Hant", "zh-Hant", "繁體中文", "Traditional Chinese", "棋設悔譜嵐", true),
    row("ja",      "ja",      "日本語",   "Japanese",            "連珠譜あア", false),
    row("ko",      "ko",      "한국어",   "Korean",              "오목렌주흑", true),
    row("ru",      "ru",      "Русский",  "Russian",             "",           false),
];

const fn row(
    tag: &'static str,
    locale: &'static str,
    own_name: &'static str,
    english_name: &'static str,
    font_sample: &'static str,
    has_capital_points: bool,
) -> Language {
    Language { tag, locale, own_name, english_name, font_sample, has_capital_points }
}

impl Language {
    pub const ALL: [Self; TABLE.len()] = TABLE;
    /// Any message that another language lacks is taken from it.
    pub const ENGLISH: Self = TABLE[0];
    pub const CHINESE: Self = TABLE[1];

    pub fn tagged(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.tag == tag)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.tag))
    }
}
