//! Copying a game or a position as moves, a link, SGF or a picture.

use egui::{ColorImage, Rect, Sense, TextureHandle, TextureOptions, Ui, WidgetInfo, WidgetType, pos2, vec2};

use crate::{
    app::{Clipping, Dialog, FileCommand, NavigationCommand, ShareForm},
    records::{Diagram, Record},
    screens::{
        View,
        theme::{self, GAP, icon},
        view::Intents,
        widgets::{self, Button, Focus},
    },
    text::tr,
};

const PREVIEW_HEIGHT: f32 = 330.0;

pub(crate) fn image_of(diagram: &Diagram) -> ColorImage {
    let picture = diagram.picture();
    ColorImage::from_rgba_premultiplied([picture.width() as usize, picture.height() as usize], picture.data())
}

pub(super) fn show(ui: &mut Ui, view: &View, shown: &ShareForm, intents: &mut Intents) {
    let text = view.text;
    let mut form = shown.clone();
    if form.has_choice() {
        let parts = [(false, tr!(text, "share.position")), (true, tr!(text, "share.whole"))];
        form.is_whole = widgets::segments(ui, form.is_whole, parts).unwrap_or(form.is_whole);
    }
    let record = shown.chosen();
    let caption = shown.has_caption.then(|| view.names().caption(&record));
    let diagram = Diagram { caption, is_cropped: shown.is_cropped, ..Diagram::of(&record) };
    let command = ui.columns_const(|[left, right]| {
        preview(left, &tr!(text, "share.preview"), &diagram);
        let as_text = text_buttons(right, view, record);
        right.add_space(GAP);
        picture_controls(right, view, &mut form, diagram).or(as_text)
    });
    if let Some(command) = command {
        intents.push(NavigationCommand::Close);
        intents.push(command);
    } else if form != *shown {
        intents.push(NavigationCommand::Update(Dialog::Share(form)));
    }
}

fn text_buttons(ui: &mut Ui, view: &View, record: Record) -> Option<FileCommand> {
    let text = view.text;
    let moves = record.move_string(record.end());
    let link = record.gomocalc_link(record.end());
    let mut clipping = None;
    ui.label(theme::strong(tr!(text, "share.as-text")).size(theme::SMALL));
    if Button::new(tr!(text, "share.moves")).icon(icon::COPY).enabled(moves.is_some()).show(ui).by_default().clicked() {
        clipping = moves.map(Clipping::Text);
    }
    let link_button = Button::new(tr!(text, "share.link")).icon(icon::LINK).enabled(link.is_some()).show(ui);
    if link_button.on_disabled_hover_text(tr!(text, "share.no-link")).clicked() {
        clipping = link.map(Clipping::Text);
    }
    if Button::new(tr!(text, "share.sgf")).icon(icon::FILE_TEXT).show(ui).clicked() {
        clipping = Some(Clipping::Sgf(Box::new(record)));
    }
    clipping.map(FileCommand::Copy)
}

fn picture_controls(ui: &mut Ui, view: &View, form: &mut ShareForm, diagram: Diagram) -> Option<FileCommand> {
    let text = view.text;
    ui.label(theme::strong(tr!(text, "share.as-picture")).size(theme::SMALL));
    widgets::toggle(ui, &mut form.has_caption, tr!(text, "share.caption"));
    widgets::toggle(ui, &mut form.is_cropped, tr!(text, "share.crop"));
    let may_copy = view.session.desktop().copies_pictures;
    let copies = may_copy && Button::new(tr!(text, "share.picture")).icon(icon::IMAGE).show(ui).clicked();
    let saves = Button::new(tr!(text, "share.save-picture")).icon(icon::EXPORT).show(ui).clicked();
    if copies {
        Some(FileCommand::Copy(Clipping::Picture(Box::new(diagram))))
    } else if saves {
        Some(FileCommand::ExportDiagram(Box::new(diagram)))
    } else {
        None
    }
}

/// It is drawn again only when it changes.
fn preview(ui: &mut Ui, name: &str, diagram: &Diagram) {
    let (room, response) = ui.allocate_exact_size(vec2(ui.available_width() - GAP, PREVIEW_HEIGHT), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, name));
    let id = egui::Id::new("diagram");
    let kept: Option<(Diagram, TextureHandle)> = ui.data(|data| data.get_temp(id));
    let texture = match kept {
        Some((drawn, texture)) if drawn == *diagram => texture,
        _ => ui.ctx().load_texture("diagram", halved(&image_of(diagram)), TextureOptions::LINEAR),
    };
    ui.data_mut(|data| data.insert_temp(id, (diagram.clone(), texture.clone())));
    let size = texture.size_vec2() * (room.size() / texture.size_vec2()).min_elem();
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().image(texture.id(), Rect::from_center_size(room.center(), size), whole, egui::Color32::WHITE);
}

/// A texture that is shown at under half its size loses its thin lines.
fn halved(image: &ColorImage) -> ColorImage {
    let size = image.size.map(|side| side / 2);
    let mean = |x: usize, y: usize| {
        let across = |y: usize| image[(2 * x, y)].lerp_to_gamma(image[(2 * x + 1, y)], 0.5);
        across(2 * y).lerp_to_gamma(across(2 * y + 1), 0.5)
    };
    ColorImage::new(size, (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| mean(x, y))).collect())
}
