//! The settings. Each takes effect at once.

use bevy_egui::egui::Ui;

use crate::{
    gui::{
        files::{Browse, Errand},
        locale::{Locale, PickLanguage},
        shell::Shell,
        theme::{GAP, Palette},
        widgets::{self, Focus, button, button_if, field, note, segments},
        words,
    },
    storage::{Home, Settings},
    text::{Language, tr},
};

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(in crate::gui) enum Page {
    #[default]
    General,
    Board,
    Guest,
}

pub(super) fn show(ui: &mut Ui, page: &mut Page, locale: &Locale, home: &Home, shell: &mut Shell) {
    let text = shell.text();
    let top = ui.cursor().top();
    let pages = [
        (Page::General, tr!(text, "settings-general")),
        (Page::Board, tr!(text, "board")),
        (Page::Guest, tr!(text, "player-guest")),
    ];
    widgets::tabs(ui, page, pages).swap_remove(*page as usize).by_default();
    ui.add_space(GAP);
    match page {
        Page::General => general(ui, locale, shell),
        Page::Board => {
            board_switches(ui, shell);
            switch(ui, shell, tr!(text, "confirm-moves"), |settings| &mut settings.confirm_moves);
            switch(ui, shell, tr!(text, "high-contrast"), |settings| &mut settings.high_contrast);
            switch(ui, shell, tr!(text, "reduced-motion"), |settings| &mut settings.reduced_motion);
        }
        Page::Guest => guest(ui, shell),
    }
    // The same height on every page keeps the tabs from jumping.
    ui.add_space((top + 322.0 - ui.cursor().top()).max(0.0));
    note(ui, tr!(text, "data-folder", folder = words::file(home.folder())));
}

/// A control for one setting.
fn bound<T: Copy + PartialEq + Send + Sync + 'static>(
    shell: &mut Shell,
    part: fn(&mut Settings) -> &mut T,
    control: impl FnOnce(&mut T),
) {
    let before = *part(&mut shell.settings.clone());
    let mut value = before;
    control(&mut value);
    if value != before {
        shell.set(move |settings| *part(settings) = value);
    }
}

fn switch(ui: &mut Ui, shell: &mut Shell, label: String, part: fn(&mut Settings) -> &mut bool) {
    bound(shell, part, |value| _ = ui.checkbox(value, label));
}

pub(in crate::gui::screens) fn board_switches(ui: &mut Ui, shell: &mut Shell) {
    let text = shell.text();
    switch(ui, shell, tr!(text, "show-numbers"), |settings| &mut settings.move_numbers);
    switch(ui, shell, tr!(text, "show-coordinates"), |settings| &mut settings.coordinates);
    switch(ui, shell, tr!(text, "show-threats"), |settings| &mut settings.threats);
}

fn volume(ui: &mut Ui, label: String, percent: &mut u8) {
    field(ui, label.clone(), |ui| {
        (ui.spacing_mut().slider_width, ui.visuals_mut().selection.bg_fill) =
            (ui.available_width(), Palette::of(ui).accent);
        let response = ui.add(widgets::slider(percent, 0..=100).step_by(5.0));
        response.widget_info(|| bevy_egui::egui::WidgetInfo::slider(true, (*percent).into(), &label));
    });
}

fn general(ui: &mut Ui, locale: &Locale, shell: &mut Shell) {
    let (text, mut language) = (shell.text(), locale.for_this_run.or(shell.settings.language));
    let chinese = if locale.has_chinese() { "简体中文" } else { "Chinese" };
    let languages = [
        (None, tr!(text, "language-system")),
        (Some(Language::En), "English".into()),
        (Some(Language::Zh), chinese.into()),
    ];
    if field(ui, tr!(text, "language"), |ui| segments(ui, &mut language, languages)) {
        shell.send(PickLanguage(language));
    }
    let themes = [(false, tr!(text, "theme-dark")), (true, tr!(text, "theme-light"))];
    bound(
        shell,
        |settings| &mut settings.light_theme,
        |light| _ = field(ui, tr!(text, "theme"), |ui| segments(ui, light, themes)),
    );
    let sizes = Settings::TEXT_SIZES.map(|size| (size, format!("{size}%")));
    bound(
        shell,
        |settings| &mut settings.text_size,
        |size| _ = field(ui, tr!(text, "text-size"), |ui| segments(ui, size, sizes)),
    );
    bound(shell, |settings| &mut settings.music, |percent| volume(ui, tr!(text, "music"), percent));
    bound(shell, |settings| &mut settings.effects, |percent| volume(ui, tr!(text, "effects"), percent));
    field(ui, String::new(), |ui| {
        ui.horizontal(|ui| {
            switch(ui, shell, tr!(text, "mute"), |settings| &mut settings.muted);
            ui.add_space(2.0 * GAP);
            switch(ui, shell, tr!(text, "full-screen"), |settings| &mut settings.full_screen);
        });
    });
}

fn guest(ui: &mut Ui, shell: &mut Shell) {
    let (text, program) = (shell.text(), shell.settings.guest.clone());
    note(ui, tr!(text, "guest-about"));
    widgets::card(ui, None, |ui| ui.label(program.as_deref().map_or_else(|| tr!(text, "guest-unset"), words::file)));
    ui.columns_const(|[left, right]| {
        if button(left, tr!(text, "guest-choose")).clicked() {
            shell.send(Browse(Errand::Guest));
        }
        if button_if(right, program.is_some(), tr!(text, "guest-remove")).clicked() {
            shell.set(|settings| settings.guest = None);
        }
    });
    let pace = |ui: &mut Ui, seconds: &mut u8| {
        widgets::drop_down(ui, seconds, [1, 2, 5, 10, 30, 60], |count| tr!(text, "seconds", count))
    };
    bound(
        shell,
        |settings| &mut settings.guest_seconds,
        |seconds| _ = field(ui, tr!(text, "clock-per-move"), |ui| pace(ui, seconds)),
    );
    switch(ui, shell, tr!(text, "guest-analyses"), |settings| &mut settings.guest_analyses);
}
