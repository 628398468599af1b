//! Controls that choose a value. Each is given the present one, and gives back a new one if the player picks it.

use egui::{Button, LayerId, Response, RichText, Stroke, Ui, WidgetInfo, WidgetType, vec2};

use super::{focused, scrolling};
use crate::screens::theme::{Palette, ROW, TARGET};

/// A row of choices that fills the width.
pub(in crate::screens) fn segments<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    tabs(ui, value, choices).into_iter().find(|(_, response)| response.clicked()).map(|(choice, _)| choice)
}

/// The same, giving each choice with its response.
pub(in crate::screens) fn tabs<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: T,
    choices: impl IntoIterator<Item = (T, String)>,
) -> Vec<(T, Response)> {
    let choices: Vec<_> = choices.into_iter().collect();
    let accent = Palette::of(ui).accent;
    let tab = |(ui, (choice, label)): (&mut Ui, (T, String))| {
        let edge = if value == choice { Stroke::new(1.0, accent) } else { Stroke::NONE };
        let button = Button::new(label).selected(value == choice).stroke(edge).truncate();
        (choice, ui.add_sized([ui.available_width(), TARGET], button))
    };
    let shown = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 4.0;
        ui.columns(choices.len(), |columns| columns.iter_mut().zip(choices).map(tab).collect())
    });
    shown.inner
}

/// A list that drops down. `label` is what a screen reader calls it.
pub(in crate::screens) fn drop_down<T: PartialEq + Copy>(
    ui: &mut Ui,
    label: &str,
    value: T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Option<T> {
    let parent = ui.layer_id();
    let list = egui::ComboBox::from_id_salt(label).width(ui.available_width()).truncate().selected_text(name(value));
    let shown = list.show_ui(ui, |ui| {
        keep_above(ui, parent);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 28.0;
        let mut picked = None;
        for choice in choices {
            let response = ui.selectable_label(value == choice, name(choice));
            take_focus_into_list(ui, &response, value == choice);
            if response.clicked() {
                picked = Some(choice);
                ui.close();
            }
        }
        picked
    });
    shown.response.widget_info(|| WidgetInfo {
        current_text_value: Some(name(value)),
        ..WidgetInfo::labeled(WidgetType::ComboBox, true, label)
    });
    let picked = shown.inner.flatten();
    if picked.is_some() && ui.input(|input| !input.pointer.any_released()) {
        shown.response.request_focus();
    }
    picked
}

/// Makes a button open a list of commands, each made with [`item`].
pub(in crate::screens) fn menu(button: &Response, contents: impl FnOnce(&mut Ui)) {
    show_menu(egui::Popup::menu(button), button.layer_id, contents);
}

/// The same list at the pointer, for a click of the other button.
pub(in crate::screens) fn context_menu(target: &Response, contents: impl FnOnce(&mut Ui)) {
    show_menu(egui::Popup::context_menu(target), target.layer_id, contents);
}

fn show_menu(popup: egui::Popup, parent: LayerId, contents: impl FnOnce(&mut Ui)) {
    popup.show(|ui| {
        keep_above(ui, parent);
        let spacing = ui.spacing_mut();
        spacing.item_spacing.y = 0.0;
        spacing.interact_size.y = ROW;
        spacing.button_padding = vec2(8.0, 2.0);
        ui.set_width(230.0);
        scrolling(ui, ui.ctx().viewport_rect().height() - 110.0, contents);
    });
}

/// It says whether it was pressed.
pub(in crate::screens) fn item(ui: &mut Ui, enabled: bool, label: String) -> bool {
    let colour = if enabled { Palette::of(ui).text } else { Palette::of(ui).disabled };
    let response = ui.add_enabled(enabled, Button::new(RichText::new(label).color(colour)));
    take_focus_into_list(ui, &response, enabled);
    if response.clicked() {
        ui.close();
    }
    response.clicked()
}

/// A click raises both a dialog and the list that it opens, and egui then leaves them in the order that they had.
fn keep_above(list: &Ui, parent: LayerId) {
    if parent.order == list.layer_id().order {
        list.ctx().set_sublayer(parent, list.layer_id());
    }
}

/// Brings the focus into a list that has just opened, and keeps it there.
fn take_focus_into_list(ui: &Ui, response: &Response, is_first: bool) {
    ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
    let is_outside = focused(ui.ctx()).is_none_or(|focused| focused.layer_id != ui.layer_id());
    if is_first && response.enabled() && is_outside {
        response.request_focus();
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
