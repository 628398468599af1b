//! The colours of the two themes, and those on the board.

use egui::Color32;

use crate::{app::Settings, coach::Grade};

pub(in crate::screens) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub(in crate::screens) struct Palette {
    /// Round the board.
    pub table: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub control: Color32,
    pub hover: Color32,
    /// Hairlines, and the outline of a button that cannot be pressed.
    pub edge: Color32,
    /// Behind a button that cannot be pressed.
    pub idle: Color32,
    pub text: Color32,
    pub faint: Color32,
    pub disabled: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    /// Behind what is selected.
    pub wash: Color32,
    pub good: Color32,
    pub caution: Color32,
    pub danger: Color32,
    pub on_danger: Color32,
    pub danger_wash: Color32,
}

pub(in crate::screens) const DARK: Palette = Palette {
    table: rgb(0x15181b),
    panel: rgb(0x1d2125),
    card: rgb(0x272c31),
    control: rgb(0x32383f),
    hover: rgb(0x414952),
    edge: rgb(0x353b42),
    idle: rgb(0x22262b),
    text: rgb(0xeeeae2),
    faint: rgb(0xa3a6a8),
    disabled: rgb(0x62686e),
    accent: rgb(0xe8b65e),
    on_accent: rgb(0x120c02),
    wash: rgb(0x4d412b),
    good: rgb(0x7cc79a),
    caution: rgb(0xf09a54),
    danger: rgb(0xf6897b),
    on_danger: rgb(0x1a0503),
    danger_wash: rgb(0x462a2a),
};

pub(super) const LIGHT: Palette = Palette {
    table: rgb(0xe4dfd5),
    panel: rgb(0xf4f1ea),
    card: rgb(0xfffdf9),
    control: rgb(0xe9e1d1),
    hover: rgb(0xd6cebe),
    edge: rgb(0xdcd5c7),
    idle: rgb(0xe3e0da),
    text: rgb(0x14120f),
    faint: rgb(0x524e47),
    disabled: rgb(0x9d9991),
    accent: rgb(0x8f5410),
    on_accent: rgb(0xffffff),
    wash: rgb(0xf1dcb4),
    good: rgb(0x186b3e),
    caution: rgb(0xa84a00),
    danger: rgb(0xa82015),
    on_danger: rgb(0xffffff),
    danger_wash: rgb(0xf5d9d2),
};

/// Colours on the board, which is the same in both themes.
pub(crate) mod ink {
    use super::{Color32, rgb};
    use crate::app::BoardStyle;

    pub const LINE: Color32 = rgb(0x382510);
    pub const EDGE: Color32 = rgb(0x8a5c2a);
    pub const MARK: Color32 = rgb(0xd43a22);
    pub const ADVICE: Color32 = rgb(0x125f9e);
    pub const RIGHT: Color32 = rgb(0x177245);
    pub const GLOW: Color32 = rgb(0xffe9a3);
    /// Behind a move that seems to lose.
    pub const DOUBT: Color32 = rgb(0xeccb98);
    /// Behind a move that loses.
    pub const LOSS: Color32 = rgb(0x96321f);
    pub const FAINT_LOSS: Color32 = rgb(0xe3a584);
    pub const PATCH: Color32 = rgb(0xe6c086);
    pub const PLAIN_BOARD: Color32 = rgb(0xffdd70);

    pub fn line(board: BoardStyle) -> Color32 {
        match board {
            BoardStyle::Kaya | BoardStyle::Bamboo => LINE,
            BoardStyle::Cherry => rgb(0x3a180c),
            BoardStyle::Celadon => rgb(0x17302a),
            BoardStyle::Paper => rgb(0x2b2825),
        }
    }

    /// The tint that puts the board's side in the shade.
    pub fn side(board: BoardStyle) -> Color32 {
        match board {
            BoardStyle::Kaya | BoardStyle::Bamboo | BoardStyle::Cherry => rgb(0xa5845f),
            BoardStyle::Celadon => rgb(0x8a9c92),
            BoardStyle::Paper => rgb(0x7c6654),
        }
    }
}

impl Palette {
    pub fn of(ui: &egui::Ui) -> &'static Self {
        Self::in_context(ui.ctx())
    }

    pub fn in_context(ctx: &egui::Context) -> &'static Self {
        if ctx.theme() == egui::Theme::Dark { &DARK } else { &LIGHT }
    }

    pub fn grade(&self, grade: Grade) -> Color32 {
        match grade {
            Grade::Best => self.good,
            Grade::AlreadyLost | Grade::Good => self.faint,
            Grade::Inaccuracy => self.accent,
            Grade::Mistake => self.caution,
            Grade::Blunder | Grade::MissedWin => self.danger,
        }
    }
}

/// The colour round the board.
pub(crate) fn table_colour(settings: &Settings) -> Color32 {
    if settings.light_theme { LIGHT.table } else { DARK.table }
}

#[cfg(test)]
pub(in crate::screens) mod tests {
    use super::*;

    fn luminance(colour: Color32) -> f32 {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
    }

    /// As WCAG defines it, from 1 to 21.
    pub fn contrast(one: Color32, other: Color32) -> f32 {
        let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn text_reads_on_what_is_behind_it_in_both_themes() {
        for palette in [&DARK, &LIGHT] {
            for colour in [palette.text, palette.faint, palette.accent, palette.good, palette.caution, palette.danger] {
                assert!(contrast(colour, palette.panel) > 4.5, "{colour:?}");
                assert!(contrast(colour, palette.card) > 4.5, "{colour:?}");
            }
            assert!(contrast(palette.on_accent, palette.accent) > 4.5);
            assert!(contrast(palette.on_danger, palette.danger) > 4.5);
            assert!(contrast(palette.danger, palette.danger_wash) > 4.5);
        }
    }

    #[test]
    fn a_disabled_button_is_never_brighter_than_an_enabled_one() {
        for palette in [&DARK, &LIGHT] {
            assert!(luminance(palette.idle) <= luminance(palette.control));
            assert!(contrast(palette.disabled, palette.idle) < contrast(palette.text, palette.control) / 3.0);
        }
    }
}
