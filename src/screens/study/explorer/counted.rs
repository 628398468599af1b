//! Which games the explorer counts: those of a search, and those of other rules.

use egui::{Frame, Margin, RichText, Ui};

use crate::{
    app::LibraryCommand,
    library::{Exploration, Lookup, Search},
    screens::{
        theme::{GAP, Palette, RADIUS, icon},
        view::Intents,
        widgets::{self, Button},
    },
    text::{Text, tr},
};

const CHIP_HEIGHT: f32 = 26.0;

/// The search that the explorer is restricted to, with the button that lifts it.
pub(super) fn search_chip(ui: &mut Ui, text: &Text, search: &Search, intents: &mut Intents) {
    let palette = Palette::of(ui);
    let margin = Margin { left: GAP as i8, ..Margin::ZERO };
    Frame::new().fill(palette.wash).corner_radius(RADIUS).inner_margin(margin).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = CHIP_HEIGHT;
        ui.horizontal(|ui| {
            let words = RichText::new(text.search(search)).small().color(palette.accent);
            widgets::one_line(ui, words, ui.available_width() - CHIP_HEIGHT - GAP);
            if Button::icon_only(icon::X, tr!(text, "explorer-among.lift")).show(ui).clicked() {
                intents.push(LibraryCommand::ExploreAll);
            }
        });
    });
}

/// Whether more of the games that got here are of other rules than of this one. The switch does not change that.
pub(super) fn is_mostly_other_rules(lookup: &Lookup, found: &Exploration) -> bool {
    let others_counted = if lookup.with_other_rules { found.under_other_rules } else { 0 };
    found.under_other_rules > found.results.games - others_counted
}

pub(super) fn other_rules(ui: &mut Ui, text: &Text, lookup: &Lookup, found: &Exploration, intents: &mut Intents) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = CHIP_HEIGHT;
        let count = found.under_other_rules;
        if count > 0 && lookup.with_other_rules {
            widgets::note(ui, tr!(text, "explorer-other-rules.counted", count));
        } else if count > 0 {
            let words = RichText::new(tr!(text, "explorer-other-rules.left-out", count));
            widgets::paragraph(ui, words.small().color(Palette::of(ui).accent));
        }
        let label = RichText::new(tr!(text, "explorer-other-rules")).small();
        if widgets::check_box(ui, lookup.with_other_rules, label).clicked() {
            intents.push(LibraryCommand::OtherRules(!lookup.with_other_rules));
        }
    });
}
