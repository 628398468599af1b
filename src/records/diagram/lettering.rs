//! The fonts of a diagram: one that is built in, and the system's for names in other scripts.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};
use fontique::{Collection, CollectionOptions, QueryFont, QueryStatus, Script, SourceCache};

const SCRIPTS: [(&[u8; 4], &str); 3] = [(b"Hani", "zh-CN"), (b"Hira", "ja"), (b"Hang", "ko")];

/// The first font that has a character, or else the built-in one, which draws a box.
pub(super) fn font_for(character: char) -> &'static FontRef<'static> {
    static BUILT_IN: LazyLock<FontRef> =
        LazyLock::new(|| FontRef::try_from_slice(epaint_default_fonts::UBUNTU_LIGHT).expect("the font is valid"));
    static FILES: LazyLock<Vec<QueryFont>> = LazyLock::new(system_fonts);
    static SYSTEM: LazyLock<Vec<FontRef>> = LazyLock::new(|| {
        FILES.iter().filter_map(|font| FontRef::try_from_slice_and_index(font.blob.data(), font.index).ok()).collect()
    });
    let has_it = |font: &&FontRef| font.glyph_id(character).0 != 0;
    Some(&*BUILT_IN).filter(has_it).or_else(|| SYSTEM.iter().find(has_it)).unwrap_or(&BUILT_IN)
}

fn system_fonts() -> Vec<QueryFont> {
    let mut collection = Collection::new(CollectionOptions::default());
    let mut sources = SourceCache::default();
    let mut query = collection.query(&mut sources);
    let mut fonts = Vec::new();
    for (script, locale) in SCRIPTS {
        query.set_fallbacks((Script::from_bytes(*script), locale));
        query.matches_with(|font| {
            fonts.push(font.clone());
            QueryStatus::Stop
        });
    }
    fonts
}
