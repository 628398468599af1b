//! The system's fonts, for the scripts that the built-in ones lack. Each is looked for once, when it is first needed.

use std::sync::{Mutex, MutexGuard, PoisonError};

use ab_glyph::{Font, FontRef};
use fontique::{Attributes, Collection, CollectionOptions, FontWeight, Query, QueryFont, QueryStatus, SourceCache};
use unicode_script::{Script, UnicodeScript};

/// One font in a file that may hold several.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub file: &'static [u8],
    pub index: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct SystemFont {
    pub regular: Face,
    /// Where there is none, the regular face stands in.
    pub bold: Face,
}

struct Search {
    sample: String,
    script: Script,
    locale: &'static str,
    found: Option<SystemFont>,
}

static SEARCHES: Mutex<Vec<Search>> = Mutex::new(Vec::new());
/// Each takes some milliseconds, and a comment may have any number of characters that no font has.
const MOST_SEARCHES_FOR_CHARACTERS: usize = 40;
/// Their fonts also have many signs that belong to no script.
const HAN_LOCALES: [&str; 4] = ["zh-Hans", "zh-Hant", "ja", "ko"];

impl Face {
    pub fn font(self) -> Option<FontRef<'static>> {
        FontRef::try_from_slice_and_index(self.file, self.index).ok()
    }
}

impl SystemFont {
    fn draws(self, sample: &str) -> bool {
        [self.regular, self.bold].iter().all(|face| draws(face.file, face.index, sample))
    }
}

impl PartialEq for SystemFont {
    fn eq(&self, other: &Self) -> bool {
        // One file may be mapped twice.
        self.regular.file.len() == other.regular.file.len() && self.regular.index == other.regular.index
    }
}

/// The system's own choice for the script of the sample's first character, among the fonts that can draw all of it.
pub(crate) fn for_sample(sample: &str, locale: &'static str) -> Option<SystemFont> {
    let mut searches = searches();
    if let Some(search) = searches.iter().find(|search| search.sample == sample && search.locale == locale) {
        return search.found;
    }
    let script = sample.chars().next()?.script();
    let alike = searches.iter().filter(|search| search.script == script && search.locale == locale);
    let loaded = alike.filter_map(|search| search.found).find(|font| font.draws(sample));
    let found = loaded.or_else(|| search(script, locale, sample));
    searches.push(Search { sample: sample.into(), script, locale, found });
    found
}

/// For a character in a name or a comment, whose language is not known.
pub(crate) fn for_character(character: char) -> Option<SystemFont> {
    let has_it = |found: &SystemFont| found.regular.font().is_some_and(|font| font.glyph_id(character).0 != 0);
    let loaded = searches().iter().filter_map(|search| search.found).find(has_it);
    let may_search = searches().len() < MOST_SEARCHES_FOR_CHARACTERS;
    loaded.or_else(|| match character.script() {
        Script::Han | Script::Common => {
            HAN_LOCALES.into_iter().find_map(|locale| for_sample("人", locale).filter(has_it))
        }
        Script::Inherited | Script::Unknown => None,
        _ if may_search => for_sample(character.encode_utf8(&mut [0; 4]), ""),
        _ => None,
    })
}

fn searches() -> MutexGuard<'static, Vec<Search>> {
    SEARCHES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn search(script: Script, locale: &str, sample: &str) -> Option<SystemFont> {
    let mut collection = Collection::new(CollectionOptions::default());
    let mut sources = SourceCache::default();
    let mut query = collection.query(&mut sources);
    let tag = fontique::Script::from_bytes(script.as_iso15924_tag().to_be_bytes());
    // Only Chinese characters have a font for each language. For other scripts, fontique finds none if one is named.
    if script == Script::Han {
        query.set_fallbacks((tag, locale));
    } else {
        query.set_fallbacks(tag);
    }
    let regular = first_face(&mut query, sample)?;
    query.set_attributes(Attributes { weight: FontWeight::BOLD, ..Attributes::default() });
    Some(SystemFont { regular, bold: first_face(&mut query, sample).unwrap_or(regular) })
}

fn first_face(query: &mut Query, sample: &str) -> Option<Face> {
    let mut found = None;
    query.matches_with(|font| {
        if !draws(font.blob.data(), font.index, sample) {
            return QueryStatus::Continue;
        }
        found = Some(font.clone());
        QueryStatus::Stop
    });
    // The font lives as long as the program, and egui would copy bytes that it does not borrow.
    let font: &'static QueryFont = Box::leak(Box::new(found?));
    Some(Face { file: font.blob.data(), index: font.index })
}

/// With outlines, which are all that the window and the diagrams can use.
fn draws(file: &[u8], index: u32, sample: &str) -> bool {
    let Ok(font) = FontRef::try_from_slice_and_index(file, index) else { return false };
    sample.chars().map(|character| font.glyph_id(character)).all(|glyph| glyph.0 != 0 && font.outline(glyph).is_some())
}

/// With fonts-noto-cjk, which `scripts/test` installs.
#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn each_language_and_script_gets_a_font_of_its_own() {
        let samples = [("棋", "zh-Hans"), ("棋", "zh-Hant"), ("棋あ", "ja")];
        let fonts = samples.map(|(sample, locale)| for_sample(sample, locale).expect(locale));
        for (index, font) in fonts.iter().enumerate() {
            assert!(!fonts[..index].contains(font), "{:?}", samples[index]);
        }
        for character in ['林', '，', 'ア', 'ー', '①', '김'] {
            assert_ne!(for_character(character).unwrap().regular.font().unwrap().glyph_id(character).0, 0);
        }
        assert!(for_character('\u{10fffd}').is_none());
    }

    #[test]
    fn a_font_that_was_found_for_a_name_is_not_loaded_again_for_its_language() {
        let for_name = for_sample("人", "zh-Hans").unwrap();
        let for_language = for_sample("棋设悔谱岚", "zh-Hans").unwrap();
        assert!(std::ptr::eq(for_name.regular.file, for_language.regular.file));
    }
}
