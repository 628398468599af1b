//! The bar above the moves, and the editing tools that it unfolds.

use egui::{RichText, Ui};

use super::variations;
use crate::{
    app::{EditCommand, FileCommand, Notice, Study, Tool, Toolbox},
    records::Symbol,
    screens::{
        View,
        theme::{GAP, Palette, RADIUS, icon},
        transforms,
        view::Intents,
        widgets::{self, Button, item},
    },
    text::{Text, tr},
};

const BAR_HEIGHT: f32 = 26.0;

pub(super) fn show(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    let mut toolbox = study.toolbox().clone();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        bar(ui, view, &mut toolbox, intents);
        if !study.toolbox().is_open {
            return;
        }
        egui::Frame::new().fill(Palette::of(ui).card).corner_radius(RADIUS).inner_margin(3).show(ui, |ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = 2.0;
            point_tools(ui, text, &mut toolbox);
            label_field(ui, view, study, &mut toolbox);
            record_tools(ui, text, study, &mut toolbox, intents);
            if study.toolbox().shows_transforms
                && let Some(transform) = transforms::show(ui, text)
            {
                intents.push(EditCommand::Transform(transform));
            }
        });
    });
    if toolbox != *study.toolbox() {
        intents.push(EditCommand::Toolbox(toolbox));
    }
}

fn bar(ui: &mut Ui, view: &View, toolbox: &mut Toolbox, intents: &mut Intents) {
    let text = view.text;
    ui.spacing_mut().interact_size.y = BAR_HEIGHT;
    ui.spacing_mut().button_padding.x = GAP;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (sign, name, is_tree) in
            [(icon::LIST_NUMBERS, tr!(text, "view-list"), false), (icon::TREE_STRUCTURE, tr!(text, "view-tree"), true)]
        {
            if Button::icon_only(sign, name).selected(view.session.shows_tree() == is_tree).show(ui).clicked() {
                intents.push(EditCommand::ShowTree(is_tree));
            }
        }
        widgets::right_to_left(ui, |ui| {
            let edit =
                Button::new(RichText::new(tr!(text, "tools")).small()).icon(icon::PENCIL_SIMPLE).quiet().compact();
            if edit.selected(toolbox.is_open).show(ui).on_hover_text(tr!(text, "tools.about")).clicked() {
                toolbox.is_open = !toolbox.is_open;
            }
        });
    });
}

/// What a click on the board does.
fn point_tools(ui: &mut Ui, text: &Text, toolbox: &mut Toolbox) {
    let tools = [
        (Tool::Stone, icon::CIRCLE_HALF, tr!(text, "tool-stone")),
        (Tool::Letter, icon::TEXT_AA, tr!(text, "tool-letter")),
        (Tool::Number, icon::NUMBER_ONE, tr!(text, "tool-number")),
        (Tool::Text, icon::TEXTBOX, tr!(text, "tool-text")),
        (Tool::Symbol(Symbol::Triangle), icon::TRIANGLE, tr!(text, "tool-triangle")),
        (Tool::Symbol(Symbol::Square), icon::SQUARE, tr!(text, "tool-square")),
        (Tool::Symbol(Symbol::Circle), icon::CIRCLE, tr!(text, "tool-circle")),
        (Tool::Symbol(Symbol::Cross), icon::X, tr!(text, "tool-cross")),
        (Tool::Eraser, icon::ERASER, tr!(text, "tool-eraser")),
    ];
    widgets::icon_row(ui, tools.len(), |ui| {
        for (tool, sign, name) in tools {
            if Button::icon_only(sign, name).selected(toolbox.tool == tool).show(ui).clicked() {
                toolbox.tool = if toolbox.tool == tool { Tool::Stone } else { tool };
            }
        }
    });
}

/// It takes the focus as it appears and when it is found empty, or the letters of a label would be taken for shortcuts.
fn label_field(ui: &mut Ui, view: &View, study: &Study, toolbox: &mut Toolbox) {
    let text = view.text;
    let is_shown = study.tool() == Tool::Text;
    let is_new = widgets::has_changed(ui, egui::Id::new("label field"), is_shown);
    if is_shown {
        let hint = tr!(text, "tool-text.hint");
        let field = widgets::text_field(ui, &tr!(text, "tool-text.field"), &mut toolbox.text, &hint);
        let is_missed = toolbox.text.is_empty() && view.session.notice() == Some(&Notice::NoLabelTyped);
        if is_new || is_missed {
            field.request_focus();
        }
    }
}

/// What can be done to the present move, and to the whole record.
fn record_tools(ui: &mut Ui, text: &Text, study: &Study, toolbox: &mut Toolbox, intents: &mut Intents) {
    let operations = variations::operations(text, study.record(), study.line().node());
    widgets::icon_row(ui, operations.len() + 2, |ui| {
        for operation in operations {
            let mut button = Button::icon_only(operation.icon, operation.name).enabled(operation.is_possible);
            if let Some(is_on) = operation.is_on {
                button = button.selected(is_on);
            }
            if button.show(ui).clicked() {
                intents.push(operation.intent);
            }
        }
        let turn = Button::icon_only(icon::ARROWS_CLOCKWISE, tr!(text, "transforms"));
        if turn.selected(toolbox.shows_transforms).show(ui).clicked() {
            toolbox.shows_transforms = !toolbox.shows_transforms;
        }
        widgets::menu(&Button::icon_only(icon::STACK_PLUS, tr!(text, "merge")).show(ui), |ui| {
            if item(ui, true, tr!(text, "merge.file")) {
                intents.push(FileCommand::MergeFile);
            }
            if item(ui, true, tr!(text, "merge.clipboard")) {
                intents.push(FileCommand::MergeClipboard);
            }
        });
    });
}
