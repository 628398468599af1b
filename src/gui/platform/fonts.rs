//! The system's language, and its font for Chinese.

use ab_glyph::{Font, FontRef};
use bevy::prelude::*;
use bevy_egui::EguiContext;
use fontique::{
    Attributes, Collection, CollectionOptions, FontWeight, Query, QueryFont, QueryStatus, Script, SourceCache,
};

use crate::{
    app::{Language, Locale},
    screens::theme::{self, ChineseFont, Face},
    text::language_for,
};

/// A font that can draw these has simplified characters, and outlines that egui can use.
const SAMPLE: &str = "棋设悔谱岚";

#[derive(Resource)]
struct Chinese(Option<ChineseFont>);

pub(in crate::gui) fn plugin(app: &mut App) {
    app.insert_resource(Chinese(find_chinese_font()));
    app.add_systems(PostStartup, install_fonts);
}

pub(in crate::gui) fn locale(app: &App, for_this_run: Option<Language>) -> Locale {
    let has_chinese_font = app.world().resource::<Chinese>().0.is_some();
    Locale { for_this_run, system: language_for(sys_locale::get_locales()), has_chinese_font }
}

fn install_fonts(mut egui: Single<&mut EguiContext>, chinese: Res<Chinese>) {
    egui.get_mut().set_fonts(theme::fonts(chinese.0));
}

/// The system's own choice for the script. Where that has no bold face, the regular one stands in.
fn find_chinese_font() -> Option<ChineseFont> {
    let mut collection = Collection::new(CollectionOptions::default());
    let mut sources = SourceCache::default();
    let mut query = collection.query(&mut sources);
    query.set_fallbacks((Script::from_bytes(*b"Hani"), "zh-CN"));
    let regular = first_face(&mut query)?;
    query.set_attributes(Attributes { weight: FontWeight::BOLD, ..default() });
    let bold = first_face(&mut query).unwrap_or(regular);
    Some(ChineseFont { regular, bold })
}

fn first_face(query: &mut Query) -> Option<Face> {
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
    Some(Face { file: font.blob.data(), index: font.index })
}

fn draws_chinese(font: &QueryFont) -> bool {
    let Ok(font) = FontRef::try_from_slice_and_index(font.blob.data(), font.index) else { return false };
    SAMPLE.chars().map(|character| font.glyph_id(character)).all(|glyph| glyph.0 != 0 && font.outline(glyph).is_some())
}
