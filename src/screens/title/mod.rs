//! The title screen: what to play next, what there is to do today, the six slots, and the way to all else.

mod banner;
mod lead;
mod links;
mod today;

pub(crate) use banner::title_board;
use egui::{Rect, Ui, UiBuilder, vec2};

use super::{
    View, slot_cards,
    theme::Palette,
    view::Intents,
    widgets::{self, note},
};
use crate::{
    app::{NavigationCommand, Screen, Slot, SlotContents, SlotPurpose, Study},
    text::tr,
};

const GREATEST_WIDTH: f32 = 980.0;
const MARGIN: f32 = 22.0;
const SECTION_GAP: f32 = 12.0;
const CARDS_HEIGHT: f32 = 204.0;
/// The share of the width that the leading card takes.
const LEAD_SHARE: f32 = 0.56;
const EMPTY_SLOTS_HEIGHT: f32 = 44.0;
/// The slots' heading, the links, and the gaps between the sections.
const TRIMMINGS_HEIGHT: f32 = 108.0;
const LEAST_BANNER_HEIGHT: f32 = 96.0;

pub(super) fn show(ui: &mut Ui, view: &View) -> Intents {
    let mut intents = Intents::default();
    if let Some(study) = view.session.study().filter(|study| study.is_edited()) {
        offer_unsaved(ui, view, study, &mut intents);
    } else if lead::is_waiting(view) && view.session.other_owner(view.game.save()).is_some() {
        offer_others_game(ui, view, &mut intents);
    }
    let window = ui.available_rect_before_wrap();
    let has_saves = Slot::all().any(|slot| !matches!(view.session.slots().get(slot), SlotContents::Empty));
    let slots_height = if has_saves { (0.235 * window.height()).clamp(130.0, 184.0) } else { EMPTY_SLOTS_HEIGHT };
    let wanted_height = CARDS_HEIGHT + slots_height + TRIMMINGS_HEIGHT;
    let spare = window.height() - wanted_height - 2.0 * MARGIN;
    let banner_height = spare.min(0.4 * window.height()).max(LEAST_BANNER_HEIGHT).round();
    let (top, rest) = window.split_top_bottom_at_y(window.top() + banner_height);
    let room = rest.shrink(MARGIN);
    let body = Rect::from_center_size(room.center(), room.size().min(vec2(GREATEST_WIDTH, wanted_height)));
    banner::show(ui, view, top, body.x_range(), &mut intents);
    ui.painter().rect_filled(rest, 0, Palette::of(ui).panel);

    let ui = &mut ui.new_child(UiBuilder::new().max_rect(body).id_salt("title"));
    widgets::scrolling(ui, rest.bottom() - body.top(), |ui| {
        cards(ui, view, &mut intents);
        ui.add_space(SECTION_GAP);
        note(ui, if has_saves { tr!(view.text, "home-slots") } else { tr!(view.text, "home-slots.none") });
        slot_cards::show(ui, view, slots_height, slot_cards::Layout::Row, SlotPurpose::Load, &mut intents);
        ui.add_space(SECTION_GAP);
        links::show(ui, view, &mut intents);
    });
    intents
}

fn cards(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), CARDS_HEIGHT));
    let (left, right) = whole.split_left_right_at_fraction(LEAD_SHARE);
    lead::show(&mut ui.new_child(UiBuilder::new().max_rect(left).id_salt("lead")), view, intents);
    let right = right.with_min_x(right.left() + SECTION_GAP);
    today::show(&mut ui.new_child(UiBuilder::new().max_rect(right).id_salt("today")), view, intents);
}

fn offer_unsaved(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    let sentence = tr!(text, "unsaved-offer", name = view.names().study_name(study, view.session.places()));
    widgets::sentence_strip(ui, "unsaved", Palette::of(ui).wash, sentence, |ui| {
        if ui.button(tr!(text, "close-record")).clicked() {
            intents.push(NavigationCommand::CloseStudy);
        }
        if ui.button(tr!(text, "unsaved-offer.open")).clicked() {
            intents.push(NavigationCommand::Go(Screen::Study));
        }
    });
}

/// Another profile has left a game on the board, which a new one would send to My games.
fn offer_others_game(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let sentence = tr!(view.text, "home-others-game", players = view.names().pairing(view.game.save()));
    widgets::sentence_strip(ui, "other's game", Palette::of(ui).card, sentence, |ui| {
        if ui.button(tr!(view.text, "home-others-game.open")).clicked() {
            intents.push(NavigationCommand::Go(Screen::Play));
        }
    });
}
