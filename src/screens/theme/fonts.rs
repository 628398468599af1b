//! The typefaces: Inter for Latin text, a font of the system's for Chinese, and Phosphor for icons.

use ab_glyph::{Font, FontRef};
use egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak, RichText, epaint::text::VariationCoords};
use egui_phosphor::Variant;

use super::sizes::BODY;

const INTER: Face = Face { file: damascene_fonts_inter::INTER_VARIABLE, index: 0 };

/// Inter's strokes are as thick as those of a regular and a bold Chinese face at these weights.
const REGULAR_WEIGHT: f32 = 380.0;
const BOLD_WEIGHT: f32 = 640.0;

const BOLD: &str = "bold";
const OUTLINED: &str = "outlined icons";
const FILLED: &str = "filled icons";

/// One font in a file that may hold several.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub file: &'static [u8],
    pub index: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct ChineseFont {
    pub regular: Face,
    pub bold: Face,
}

pub(in crate::screens) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// Bold, at the body's size.
pub(in crate::screens) fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(bold(BODY))
}

/// For an icon. It cannot be part of other text, since Inter has glyphs of its own at the same code points.
pub(in crate::screens) fn outlined(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(OUTLINED.into()))
}

/// For a solid icon.
pub(in crate::screens) fn filled(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(FILLED.into()))
}

pub(crate) fn fonts(chinese: Option<ChineseFont>) -> FontDefinitions {
    let regular = text_faces(REGULAR_WEIGHT, 400.0, chinese.map(|font| font.regular));
    let bold = text_faces(BOLD_WEIGHT, 700.0, chinese.map(|font| font.bold));
    let icons = |variant: Variant| vec![FontData::from_static(variant.font_bytes())];
    let families = [
        (FontFamily::Proportional, regular),
        (FontFamily::Name(BOLD.into()), bold),
        (FontFamily::Name(OUTLINED.into()), icons(Variant::Regular)),
        (FontFamily::Name(FILLED.into()), icons(Variant::Fill)),
    ];
    let mut fonts = FontDefinitions::default();
    // egui's own fonts come last in each family, for their symbols and emoji.
    let symbols = fonts.families[&FontFamily::Proportional].clone();
    for (family, faces) in families {
        let mut names = Vec::new();
        for face in faces {
            let name = format!("{family} {}", names.len());
            fonts.font_data.insert(name.clone(), face.into());
            names.push(name);
        }
        names.extend_from_slice(&symbols);
        fonts.families.insert(family, names);
    }
    fonts
}

fn text_faces(latin_weight: f32, chinese_weight: f32, chinese: Option<Face>) -> Vec<FontData> {
    let mut faces = vec![INTER.at_weight(latin_weight)];
    faces.extend(chinese.map(|face| face.at_weight(chinese_weight)));
    faces
}

impl Face {
    /// On Inter's baseline. Only a variable font heeds the weight.
    fn at_weight(self, weight: f32) -> FontData {
        let tweak = FontTweak {
            coords: VariationCoords::new([(b"wght", weight)]),
            y_offset_factor: INTER.baseline() - self.baseline(),
            ..FontTweak::default()
        };
        FontData { font: self.file.into(), index: self.index, tweak }
    }

    /// How far below the middle of a line it is, in ems. egui lines up the middles of the fonts that it mixes.
    fn baseline(self) -> f32 {
        let Ok(font) = FontRef::try_from_slice_and_index(self.file, self.index) else { return 0.0 };
        let height = font.height_unscaled() + font.line_gap_unscaled();
        font.units_per_em().map_or(0.0, |em| (font.ascent_unscaled() - height / 2.0) / em)
    }
}
