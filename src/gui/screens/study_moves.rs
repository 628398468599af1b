//! The study's list of moves, its variations and its comments.

use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    gui::{
        board::Marks,
        shell::Shell,
        study::Study,
        theme::{GAP, Palette, ink},
        widgets,
    },
    records::{NodeId, Record},
    rules::{Action, Colour},
    text::{Text, tr},
};

/// Variations are lettered, so no more than this are shown.
const MOST_BRANCHES: usize = 26;
const COMMENT_HEIGHT: f32 = 72.0;

fn branches(study: &Study) -> Vec<(char, NodeId)> {
    let branches: Vec<_> = ('A'..).zip(study.record().children(study.node()).take(MOST_BRANCHES)).collect();
    if branches.len() > 1 { branches } else { Vec::new() }
}

pub(super) fn show(ui: &mut Ui, height: f32, study: &mut Study, shell: &Shell) {
    let (text, branches, mut chosen) = (shell.text(), branches(study), None);
    let branch_height = if branches.is_empty() { 0.0 } else { widgets::ROW + GAP };
    let list_height = (height - COMMENT_HEIGHT - GAP - branch_height).max(widgets::ROW);
    let has_moved = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id().with("shown"), None), Some(study.node())))
        != Some(study.node());
    widgets::list(ui, list_height, study.line().len(), has_moved.then_some(study.index()), |ui, index| {
        let (record, (id, number)) = (study.record(), study.line()[index]);
        let others = record.parent(id).map_or(0, |parent| record.children(parent).take(100).count() - 1);
        let grade =
            study.review.of(id).map(|judgement| judgement.grade).filter(|&grade| grade > crate::coach::Grade::Good);
        let remarks = grade.map(|grade| tr!(text, &format!("grade-{}", grade.name()))).into_iter();
        let remarks = remarks.chain((others > 0).then(|| tr!(text, "variations", count = others)));
        let remarks: Vec<String> = remarks.chain((!record.notes(id).comment.is_empty()).then(|| "💬".into())).collect();
        let colour = grade.map_or(Palette::of(ui).faint, |grade| Palette::of(ui).grade(grade));
        let label = match record.step(id).filter(|step| step.point().is_some()) {
            Some(step) => format!("{number:\u{2007}>3}   {}  {}", sign(step.colour, ui), describe(record, id, text)),
            None => describe(record, id, text),
        };
        if widgets::row(ui, index == study.index(), label, RichText::new(remarks.join("  ")).color(colour)).clicked() {
            chosen = Some(id);
        }
    });
    if !branches.is_empty() {
        egui::ScrollArea::horizontal().show(ui, |ui| {
            ui.spacing_mut().interact_size.y = widgets::ROW;
            ui.horizontal(|ui| {
                for &(letter, id) in &branches {
                    let label = RichText::new(format!("{letter}  {}", describe(study.record(), id, text))).small();
                    chosen = chosen.or(ui.button(label).clicked().then_some(id));
                }
            });
        });
    }
    comment(ui, study, text);
    chosen.into_iter().for_each(|id| study.go_to(id));
}

/// A filled disc is light on a dark panel.
fn sign(colour: Colour, ui: &Ui) -> &'static str {
    if (colour == Colour::Black) == ui.visuals().dark_mode { "⚪" } else { "⚫" }
}

fn describe(record: &Record, id: NodeId, text: &Text) -> String {
    match record.step(id).map(|step| step.action) {
        None if id == NodeId::ROOT => tr!(text, "node-start"),
        None if record.notes(id).fills.is_empty() => tr!(text, "node-note"),
        None => tr!(text, "node-set-up"),
        Some(Action::Place(point)) => point.to_string(),
        Some(Action::Pass) => tr!(text, "pass"),
        Some(Action::Swap) => tr!(text, "node-swap"),
        Some(Action::Keep) => tr!(text, "node-keep"),
        Some(Action::AddTwo) => tr!(text, "choose-add-two"),
        Some(Action::OfferTen) => tr!(text, "choose-offer-ten"),
        Some(Action::Declare(count)) => tr!(text, "node-declare", count),
        Some(Action::Offer(point)) => tr!(text, "node-offer", point = point.to_string()),
        Some(Action::Resign(colour)) => tr!(text, "ending-resignation", loser = text.colour(colour)),
        Some(Action::AgreeDraw) => tr!(text, "ending-agreement"),
        Some(Action::Timeout) => tr!(text, "node-timeout"),
    }
}

fn comment(ui: &mut Ui, study: &mut Study, text: &Text) {
    /// Laying out more than this would stall the window.
    const LONGEST: usize = 20_000;
    let (node, whole) = (study.node(), &study.record().notes(study.node()).comment);
    let mut comment = whole[..whole.floor_char_boundary(LONGEST)].to_owned();
    let field = egui::TextEdit::multiline(&mut comment)
        .interactive(whole.len() <= LONGEST)
        .hint_text(tr!(text, "comment-hint"));
    let field = field
        .font(egui::FontId::proportional(crate::gui::theme::SMALL + 1.0))
        .desired_rows(3)
        .desired_width(f32::INFINITY)
        .margin(egui::vec2(8.0, 6.0));
    let area = egui::ScrollArea::vertical()
        .id_salt(("comment", node))
        .max_height(COMMENT_HEIGHT)
        .min_scrolled_height(COMMENT_HEIGHT);
    if area.show(ui, |ui| ui.add(field).changed()).inner {
        study.record_mut().notes_mut(node).comment = comment;
    }
}

pub(super) fn mark(marks: &Marks, study: &Study) {
    let (record, index) = (study.record(), study.index());
    let labels = &record.notes(study.node()).labels;
    let labels = &labels[..labels.len().min(625)];
    let lettered = branches(study).len().min(1) * 625;
    for (place, child) in record.children(study.node()).take(lettered).enumerate() {
        let Some(point) = record.point(child) else { continue };
        let letter = ('A'..='Z').nth(place).unwrap_or('·').to_string();
        let is_next = study.line().get(index + 1).is_some_and(|&(next, _)| next == child);
        let label = labels.iter().find(|(at, _)| *at == point).map_or(&letter, |(_, label)| label);
        marks.label(point, label, if is_next { ink::ADVICE } else { ink::EDGE });
    }
    let is_branch =
        |point| record.children(study.node()).take(lettered).any(|child| record.point(child) == Some(point));
    labels
        .iter()
        .filter(|(point, _)| !is_branch(*point))
        .for_each(|(point, label)| marks.label(*point, label, ink::GLOW));
    let offers = study.line()[..=index]
        .iter()
        .rev()
        .map_while(|&(id, _)| if let Action::Offer(point) = record.step(id)?.action { Some(point) } else { None });
    marks.ghosts(&offers.take(10).collect::<Vec<_>>().into_iter().rev().collect::<Vec<_>>(), Colour::Black, 0);
}
