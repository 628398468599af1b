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

const COMMENT_HEIGHT: f32 = 72.0;

/// The ways on from here, if there are several, each with the record's label for it or else a letter.
fn branches(study: &Study) -> Vec<(String, NodeId)> {
    let (record, node) = (study.record(), study.node());
    let name = |(place, child)| {
        let label = record.notes(node).labels.iter().find(|(at, _)| Some(*at) == record.point(child));
        let letter = ('A'..='Z').nth(place).unwrap_or('·');
        (label.map_or(letter.to_string(), |(_, label)| label.chars().take(4).collect()), child)
    };
    let branches: Vec<_> = record.children(node).take(625).enumerate().map(name).collect();
    if branches.len() > 1 { branches } else { Vec::new() }
}

pub(super) fn show(ui: &mut Ui, height: f32, study: &mut Study, shell: &Shell) {
    let (text, branches, mut chosen) = (shell.text(), branches(study), None);
    let branch_height = if branches.is_empty() { 0.0 } else { widgets::ROW + GAP };
    let list_height = (height - COMMENT_HEIGHT - GAP - branch_height).max(widgets::ROW);
    let has_moved = ui.data_mut(|data| data.get_temp_mut_or(ui.id().with("shown"), None).replace(study.node()))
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
        let stone = record.step(id).filter(|step| step.point().is_some()).map(|step| (number, step.colour));
        let remark = RichText::new(remarks.join("  ")).color(colour);
        if widgets::move_row(ui, index == study.index(), stone, describe(record, id, text), remark).clicked() {
            chosen = Some(id);
        }
    });
    if !branches.is_empty() {
        egui::ScrollArea::horizontal().show(ui, |ui| {
            ui.spacing_mut().interact_size.y = widgets::ROW;
            ui.horizontal(|ui| {
                for &(ref letter, id) in &branches {
                    let label = RichText::new(format!("{letter}  {}", describe(study.record(), id, text))).small();
                    chosen = chosen.or(ui.button(label).clicked().then_some(id));
                }
            });
        });
    }
    comment(ui, study, text);
    chosen.into_iter().for_each(|id| study.go_to(id));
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
    for (point, label) in record.notes(study.node()).labels.iter().take(625) {
        marks.label(*point, label, ink::GLOW);
    }
    for (label, child) in branches(study) {
        let is_next = study.line().get(index + 1).is_some_and(|&(next, _)| next == child);
        record
            .point(child)
            .into_iter()
            .for_each(|point| marks.label(point, &label, if is_next { ink::ADVICE } else { ink::EDGE }));
    }
    let offers = study.line()[..=index]
        .iter()
        .rev()
        .map_while(|&(id, _)| if let Action::Offer(point) = record.step(id)?.action { Some(point) } else { None });
    marks.ghosts(&offers.take(10).collect::<Vec<_>>().into_iter().rev().collect::<Vec<_>>(), Colour::Black, 0);
}
