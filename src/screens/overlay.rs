//! The news that every screen shows: the warning of unwritten work, and notices.

use egui::{Context, Id, RichText, Ui};

use super::{Geometry, View, theme::Palette, widgets};
use crate::text::{file, tr};

/// It stays for as long as some of the player's work is not on disk, and covers nothing.
pub(super) fn write_warning(ui: &mut Ui, view: &View) {
    let Some(error) = view.session.unwritten() else { return };
    let text = view.text;
    let palette = Palette::of(ui);
    widgets::strip(ui, "unwritten", palette.panel.lerp_to_gamma(palette.danger, 0.22), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::say(ui, format!("⚠  {}", tr!(text, "unwritten")));
        let log = file(&view.session.places().log_file);
        let detail = tr!(text, "unwritten.detail", failure = text.write_failure(error), log);
        widgets::paragraph(ui, RichText::new(detail).small());
    });
}

pub(super) fn notice(ctx: &Context, view: &View) {
    if view.session.has_waited_long() {
        float(ctx, tr!(view.text, "working"));
    } else if let Some(news) = view.session.notice() {
        float(ctx, view.text.notice(news, view.game.save(), view.session.profiles()));
    }
}

/// Over the top of the board.
fn float(ctx: &Context, news: String) {
    let middle = Geometry::published(ctx).map_or(ctx.viewport_rect(), Geometry::outline).center().x;
    let area = egui::Area::new(Id::new(("notice", &news))).order(egui::Order::Tooltip).interactable(false);
    area.pivot(egui::Align2::CENTER_TOP).fixed_pos([middle, 10.0]).show(ctx, |ui| {
        ui.set_max_width(460.0);
        let frame = egui::Frame::popup(ui.style()).stroke((1.0, Palette::of(ui).accent));
        frame.inner_margin(egui::vec2(16.0, 9.0)).show(ui, |ui| widgets::say(ui, news));
    });
}
