//! The system's language, and its font for Chinese.

use std::sync::Arc;

use ab_glyph::{Font, FontRef};
use bevy::prelude::*;
use bevy_egui::EguiContext;
use fontique::{Collection, CollectionOptions, QueryFont, QueryStatus, Script, SourceCache};

use crate::{
    app::{Language, Locale},
    text::{language_for, own_names},
};

/// A font that can draw these has simplified characters, and outlines that egui can use.
const SAMPLE: &str = "棋设悔谱岚";

#[derive(Resource)]
struct ChineseFont(Option<Arc<egui::FontData>>);

pub(in crate::gui) fn plugin(app: &mut App) {
    app.insert_resource(ChineseFont(find_chinese_font().map(Arc::new)));
    app.add_systems(PostStartup, install_fonts);
}

pub(in crate::gui) fn locale(app: &App, for_this_run: Option<Language>) -> Locale {
    let has_chinese_font = app.world().resource::<ChineseFont>().0.is_some();
    Locale { for_this_run, system: language_for(sys_locale::get_locales()), has_chinese_font, own_names: own_names() }
}

fn install_fonts(mut egui: Single<&mut EguiContext>, chinese: Res<ChineseFont>) {
    let mut fonts = egui::FontDefinitions::default();
    if let Some(font) = &chinese.0 {
        fonts.font_data.insert("chinese".into(), font.clone());
        for family in fonts.families.values_mut() {
            family.insert(1, "chinese".into());
        }
    }
    egui.get_mut().set_fonts(fonts);
}

/// The system's own choice for the script.
fn find_chinese_font() -> Option<egui::FontData> {
    let mut collection = Collection::new(CollectionOptions::default());
    let mut sources = SourceCache::default();
    let mut query = collection.query(&mut sources);
    query.set_fallbacks((Script::from_bytes(*b"Hani"), "zh-CN"));
    let mut found = None;
    query.matches_with(|font| {
        if !draws_chinese(font) {
            return QueryStatus::Continue;
        }
        found = Some(font.clone());
        QueryStatus::Stop
    });
    // The font lives as long as the program, and egui would copy bytes that it does not borrow.
    let font: &'static QueryFont = Box::leak(Box::new(found?));
    let tweak = egui::FontTweak { y_offset_factor: 0.02, scale: 0.96, ..default() };
    Some(egui::FontData { index: font.index, font: font.blob.data().into(), tweak })
}

fn draws_chinese(font: &QueryFont) -> bool {
    let Ok(font) = FontRef::try_from_slice_and_index(font.blob.data(), font.index) else { return false };
    SAMPLE.chars().map(|character| font.glyph_id(character)).all(|glyph| glyph.0 != 0 && font.outline(glyph).is_some())
}
