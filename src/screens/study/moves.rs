//! The study's list of moves, its variations and its comments.

use egui::{RichText, Ui};

use super::{
    markup::{MOST_MARKS, mark_merit},
    tools, tree, variations,
};
use crate::{
    app::{Study, StudyCommand},
    coach::{Grade, Reviewed},
    records::NodeId,
    screens::{
        View,
        board::Marks,
        theme::{self, GAP, Palette, ROW, ink},
        view::Intents,
        widgets,
    },
    text::{Text, tr},
};

const CAPTION_HEIGHT: f32 = 16.0;
const COMMENT_HEIGHT: f32 = 72.0;
/// Laying out a longer comment would stall the window.
const LONGEST_COMMENT: usize = 20_000;

pub(super) fn show(ui: &mut Ui, view: &View, study: &Study, height: f32, intents: &mut Intents) {
    let text = view.text;
    let bottom = ui.cursor().top() + height;
    tools::show(ui, view, study, intents);
    let record = study.record();
    let has_values =
        record.children(study.line().node()).take(MOST_MARKS).any(|id| record.notes(id).noted_chance().is_some());
    let caption_height = if has_values { CAPTION_HEIGHT + GAP } else { 0.0 };
    let height = (bottom - ui.cursor().top() - caption_height - COMMENT_HEIGHT - GAP).max(ROW);
    if view.session.shows_tree() {
        tree::show(ui, text, study, height, intents);
    } else {
        list(ui, text, study, height, intents);
    }
    if has_values {
        widgets::note(ui, tr!(text, "value-caption"));
    }
    comment(ui, text, study, intents);
}

fn list(ui: &mut Ui, text: &Text, study: &Study, height: f32, intents: &mut Intents) {
    let line = study.line();
    let branches = branches(study);
    let branch_height = if branches.is_empty() { 0.0 } else { ROW + GAP };
    let list_height = (height - branch_height).max(ROW);
    let place = (study.version().id, line.node(), height as u32);
    let scroll_to = widgets::has_changed(ui, ui.id().with("shown"), place).then_some(line.index());
    widgets::list(ui, list_height, line.nodes().len(), scroll_to, |ui, index| {
        move_row(ui, text, study, index, intents)
    });
    if !branches.is_empty() {
        egui::ScrollArea::horizontal().show(ui, |ui| {
            ui.spacing_mut().interact_size.y = ROW;
            ui.horizontal(|ui| {
                for (letter, id) in branches {
                    let label = RichText::new(format!("{letter}  {}", text.node(study.record(), id))).small();
                    if ui.button(label).clicked() {
                        intents.push(StudyCommand::GoTo(id));
                    }
                }
            });
        });
    }
}

/// The ways on from here, each with the record's label for it, or its value, or else a letter.
/// A lone one is given only for its value.
fn branches(study: &Study) -> Vec<(String, NodeId)> {
    let record = study.record();
    let node = study.line().node();
    let notes = record.notes(node);
    let is_unused = |letter: &String| notes.labels.iter().all(|(_, label)| label != letter);
    let mut letters = ('A'..='Z').map(String::from).filter(is_unused);
    let value = |child| record.notes(child).noted_chance().map(|chance| format!("{chance}%"));
    let name = |child| match record.point(child).and_then(|point| notes.label(point)) {
        Some(label) => (label.chars().take(4).collect(), child),
        None => (value(child).or_else(|| letters.next()).unwrap_or_else(|| "·".into()), child),
    };
    let branches: Vec<_> = record.children(node).take(MOST_MARKS).map(name).collect();
    match branches[..] {
        [(_, lone)] if value(lone).is_none() => Vec::new(),
        _ => branches,
    }
}

fn move_row(ui: &mut Ui, text: &Text, study: &Study, index: usize, intents: &mut Intents) {
    let palette = Palette::of(ui);
    let record = study.record();
    let (id, number) = study.line().nodes()[index];
    let weak_step = |id| study.review()?.of(id).filter(|entry| entry.grade() > Grade::Good);
    let grade = weak_step(id).filter(|entry| !entry.is_pick()).map(Reviewed::grade);
    let is_reviewed = study.review().is_some_and(|review| review.of(id).is_some());
    let pick = record.parent(id).and_then(weak_step).filter(|entry| is_reviewed && entry.is_pick());
    let pick_grade = pick.map(Reviewed::grade);
    let alternatives = record.parent(id).map_or(0, |parent| record.children(parent).take(100).count() - 1);
    let mut remarks = Vec::new();
    if let Some(grade) = grade {
        remarks.push(text.grade(grade));
    }
    if let Some(grade) = pick_grade {
        remarks.push(tr!(text, "pick-grade", grade = text.grade(grade)));
    }
    if let Some(merit) = record.notes(id).merit() {
        remarks.push(variations::merit_name(text, merit));
    }
    if alternatives > 0 {
        remarks.push(tr!(text, "variations", count = alternatives));
    }
    if !record.notes(id).comment.is_empty() {
        remarks.push("💬".into());
    }
    let remark = RichText::new(remarks.join("  "))
        .color(grade.max(pick_grade).map_or(palette.faint, |grade| palette.grade(grade)));
    let stone = record.step(id).filter(|step| step.point().is_some()).map(|step| (number, step.colour));
    let row = widgets::move_row(ui, index == study.line().index(), stone, text.node(record, id), remark);
    if row.clicked() {
        intents.push(StudyCommand::GoTo(id));
    }
    variations::menu(&row, text, record, id, intents);
}

fn comment(ui: &mut Ui, text: &Text, study: &Study, intents: &mut Intents) {
    let node = study.line().node();
    let whole = &study.record().notes(node).comment;
    let mut comment = whole[..whole.floor_char_boundary(LONGEST_COMMENT)].to_owned();
    let id = egui::Id::new("comment");
    let field = egui::TextEdit::multiline(&mut comment)
        .id(id)
        .interactive(whole.len() <= LONGEST_COMMENT)
        .hint_text(tr!(text, "comment-hint"))
        .font(egui::FontId::proportional(theme::SMALL + 1.0))
        .desired_rows(3)
        .desired_width(f32::INFINITY)
        .margin(egui::vec2(8.0, 6.0));
    let area = egui::ScrollArea::vertical().id_salt(("comment", node));
    let shown = area.max_height(COMMENT_HEIGHT).min_scrolled_height(COMMENT_HEIGHT).show(ui, |ui| ui.add(field));
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(tr!(text, "comment")));
    if shown.inner.changed() {
        intents.push(StudyCommand::Comment(node, comment));
    }
}

pub(super) fn mark(marks: &Marks, study: &Study) {
    let record = study.record();
    let line = study.line();
    let notes = record.notes(line.node());
    let next = line.nodes().get(line.index() + 1).map(|&(id, _)| id);
    for (label, child) in branches(study) {
        let Some(point) = record.point(child) else { continue };
        if notes.symbol(point).is_none() {
            // A disc has no room for the sign of a value.
            let label = if notes.label(point).is_some() { &label } else { label.trim_end_matches('%') };
            marks.label(point, label, if next == Some(child) { ink::ADVICE } else { ink::EDGE });
        }
        mark_merit(marks, study, child);
    }
    marks.offers(&study.offers());
}
