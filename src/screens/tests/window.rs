//! The screens in front of a real session, with no window.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Shape, Vec2, accesskit::Role, vec2};
use egui_kittest::{Harness, kittest::Queryable};

use crate::{
    app::{Intent, NavigationCommand, tests::table::Table},
    screens::{Pictures, View, show, theme},
    text::Text,
};

pub(super) struct Window(pub Harness<'static, Table>);

impl Window {
    pub fn new(table: Table) -> Self {
        Self::of_size(table, vec2(1180.0, 780.0))
    }

    /// With the room that a window of 800×600 has, once it is zoomed out.
    pub fn smallest(table: Table) -> Self {
        let pixels = vec2(800.0, 600.0);
        let zoom = theme::zoom(pixels, table.session.settings());
        let harness_margins = Vec2::splat(16.0);
        Self::of_size(table, pixels / zoom + harness_margins)
    }

    fn of_size(table: Table, size: Vec2) -> Self {
        let draw = |ui: &mut egui::Ui, table: &mut Table| {
            theme::apply(ui.ctx(), table.session.settings());
            // Fonts arrive a frame after they are set.
            if ui.ctx().cumulative_pass_nr() == 0 {
                ui.ctx().set_fonts(theme::fonts(&[]));
                return;
            }
            let text = Text::for_window(&table.session);
            let view = View { session: &table.session, game: &table.game, pictures: &Pictures::default(), text };
            for intent in show(ui, &view) {
                table.ask(intent);
            }
        };
        let mut window = Self(Harness::builder().with_size(size).build_ui_state(draw, table));
        window.settle();
        window
    }

    pub fn table(&mut self) -> &mut Table {
        self.0.state_mut()
    }

    pub fn settle(&mut self) {
        self.0.run_steps(4);
    }

    pub fn ask(&mut self, intent: impl Into<Intent>) {
        self.table().ask(intent);
        self.settle();
    }

    pub fn think(&mut self) {
        self.table().think();
        self.settle();
    }

    pub fn escape(&mut self) {
        self.ask(NavigationCommand::Escape);
    }

    /// Clicks the topmost button or check box with this label.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.click_where(label, |own| own == label);
    }

    #[track_caller]
    pub fn click_part(&mut self, part: &str) {
        self.click_where(part, |own| own.contains(part));
    }

    #[track_caller]
    fn click_where(&mut self, wanted: &str, is_it: impl Fn(&str) -> bool) {
        let controls =
            self.0.query_all_by(|node| node.role() != Role::Label && node.label().is_some_and(|own| is_it(&own)));
        let Some(control) = controls.last() else { panic!("there is no control `{wanted}`") };
        let pos = control.rect().center();
        self.0.hover_at(pos);
        self.0.step();
        self.click_at(pos);
    }

    /// On a slow screen the press and the release come in one frame, which is the harder case.
    pub fn click_at(&mut self, pos: Pos2) {
        for pressed in [true, false] {
            let click =
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
            self.0.input_mut().events.push(click);
        }
        self.settle();
    }

    #[track_caller]
    pub fn type_into(&mut self, label: &str, text: &str) {
        self.click(label);
        self.key(Modifiers::NONE, Key::End);
        self.0.event(Event::Text(text.into()));
        self.settle();
    }

    #[track_caller]
    pub fn focus(&mut self, label: &str) {
        self.0.query_all_by_label(label).last().expect("there is no such control").focus();
        self.settle();
    }

    pub fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn shows(&self, part: &str) -> bool {
        self.0.query_all_by_label_contains(part).next().is_some()
    }

    pub fn times_drawn(&self, words: &str) -> usize {
        let shapes = self.0.output().shapes.iter();
        shapes.filter(|clipped| matches!(&clipped.shape, Shape::Text(text) if text.galley.text() == words)).count()
    }

    /// The characters that are drawn, without those that were cut off the end of a text.
    pub fn drawn_text(&self) -> String {
        let mut drawn = String::new();
        for clipped in &self.0.output().shapes {
            if let Shape::Text(text) = &clipped.shape {
                drawn.extend(text.galley.rows.iter().flat_map(|row| &row.glyphs).map(|glyph| glyph.chr));
            }
        }
        drawn
    }

    /// Some text that has this part is drawn whole: it is neither shortened nor scrolled out of view.
    #[track_caller]
    pub fn expect_in_sight(&self, part: &str) {
        let mut found = Vec::new();
        for clipped in &self.0.output().shapes {
            if let Shape::Text(text) = &clipped.shape
                && text.galley.text().contains(part)
            {
                let rect = text.visual_bounding_rect();
                if !text.galley.elided && clipped.clip_rect.contains_rect(rect) {
                    return;
                }
                found.push((rect, clipped.clip_rect));
            }
        }
        panic!("`{part}` is not wholly in sight: {found:?}");
    }

    #[track_caller]
    pub fn expect(&self, part: &str) {
        assert!(self.shows(part), "`{part}` is not on the screen");
    }

    #[track_caller]
    pub fn expect_no_dialog(&self) {
        assert!(self.0.state().session.dialogs().is_empty(), "{:?}", self.0.state().session.dialogs());
    }
}
