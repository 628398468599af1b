//! Which language is shown, and the system's font that Chinese needs.

use std::sync::Arc;

use ab_glyph::{Font, FontRef};
use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};

use super::shell::Shell;
use crate::{
    storage::Settings,
    text::{Language, tr},
};

#[derive(Resource, Default)]
pub(super) struct Locale {
    /// From the command line, until the player picks one.
    pub for_this_run: Option<Language>,
    system: Language,
    chinese_font: Option<Arc<egui::FontData>>,
}

impl Locale {
    pub fn language(&self, settings: &Settings) -> Language {
        if self.has_chinese() { self.wanted(settings) } else { Language::En }
    }

    pub fn has_chinese(&self) -> bool {
        self.chinese_font.is_some()
    }

    fn wanted(&self, settings: &Settings) -> Language {
        self.for_this_run.or(settings.language).unwrap_or(self.system)
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_chinese = sys_locale::get_locale().is_some_and(|tag| tag.starts_with("zh"));
    let system = if is_chinese { Language::Zh } else { Language::En };
    app.insert_resource(Locale { for_this_run: None, system, chinese_font: find_chinese_font().map(Arc::new) });
    app.add_systems(PostStartup, install_fonts).add_observer(pick);
}

/// `None` follows the system.
#[derive(Event)]
pub(super) struct PickLanguage(pub Option<Language>);

fn pick(event: On<PickLanguage>, mut commands: Commands, locale: Res<Locale>, mut shell: Shell) {
    let language = event.0;
    if language == Some(Language::Zh) && !locale.has_chinese() {
        return shell.alert(tr!(shell.text(), "font-missing"));
    }
    commands.queue(|world: &mut World| world.resource_mut::<Locale>().for_this_run = None);
    shell.set(move |settings| settings.language = language);
}

fn install_fonts(mut context: Single<&mut EguiContext>, locale: Res<Locale>, mut shell: Shell) {
    let mut fonts = egui::FontDefinitions::default();
    if let Some(font) = &locale.chinese_font {
        fonts.font_data.insert("chinese".into(), font.clone());
        fonts.families.values_mut().for_each(|family| family.insert(1, "chinese".into()));
    } else if locale.wanted(&shell.settings) == Language::Zh {
        shell.alert(tr!(shell.text(), "font-missing"));
    }
    context.get_mut().set_fonts(fonts);
}

/// A well-known family if there is one, and otherwise any face that has the characters.
fn find_chinese_font() -> Option<egui::FontData> {
    const FAMILIES: [&str; 8] = [
        "Noto Sans CJK SC",
        "Noto Sans SC",
        "Source Han Sans SC",
        "Microsoft YaHei",
        "Hiragino Sans GB",
        "PingFang SC",
        "WenQuanYi Micro Hei",
        "Droid Sans Fallback",
    ];
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let named = FAMILIES
        .iter()
        .filter_map(|&name| fonts.query(&fontdb::Query { families: &[fontdb::Family::Name(name)], ..default() }));
    named.chain(fonts.faces().map(|face| face.id)).find_map(|id| {
        fonts.with_face_data(id, |bytes, index| {
            let font = FontRef::try_from_slice_and_index(bytes, index).ok()?;
            let draws = |c: char| font.glyph_id(c).0 != 0 && font.outline(font.glyph_id(c)).is_some();
            // The font lives as long as the program, and egui would copy bytes that it does not borrow.
            "棋设悔谱岚".chars().all(draws).then(|| egui::FontData {
                index,
                font: (&*bytes.to_vec().leak()).into(),
                tweak: egui::FontTweak { y_offset_factor: 0.02, scale: 0.96, ..default() },
            })
        })?
    })
}
