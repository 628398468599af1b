//! The review: the graph of win chances, what the coach says of the present move, and the mistakes to try again.

use egui::{Color32, Key, Modifiers, RichText, Sense, Ui, pos2, vec2};

use crate::{
    app::{Card, Course, PracticeCommand, Study, StudyCommand},
    coach::{Grade, Judgement, Remark, Reviewed},
    records::NodeId,
    rules::{Colour, Setup},
    screens::{
        board::Marks,
        keys::pressed,
        theme::{DARK, GAP, Palette, ink},
        view::Intents,
        widgets::{self, button, note, primary},
    },
    text::{Text, own_colour, tr},
};

pub(super) fn show(ui: &mut Ui, text: &Text, study: &Study, intents: &mut Intents) {
    if let Some((done, all)) = study.review().and_then(|review| review.progress()) {
        ui.label(tr!(text, "review-progress", done, all));
        widgets::progress(ui, done, all);
        if button(ui, tr!(text, "cancel")).clicked() {
            intents.push(StudyCommand::CancelReview);
        }
    } else if study.reviewed_moves().is_empty() {
        note(ui, tr!(text, "review-about"));
        if primary(ui, tr!(text, "review-game")).clicked() || pressed(ui, Modifiers::NONE, Key::R) {
            intents.push(StudyCommand::StartReview);
        }
    } else {
        findings(ui, text, study, intents);
    }
}

fn findings(ui: &mut Ui, text: &Text, study: &Study, intents: &mut Intents) {
    let palette = Palette::of(ui);
    let moves = study.reviewed_moves();
    let present = study.line().node();
    let grade =
        |judgement: &Judgement| RichText::new(text.grade(judgement.grade)).color(palette.grade(judgement.grade));
    if let Some(node) = graph(ui, moves, present, text) {
        intents.push(StudyCommand::GoTo(node));
    }
    if let Some(judgement) = study.judgement_shown() {
        widgets::card(ui, None, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(grade(judgement));
            widgets::say(ui, text.judgement(judgement));
        });
    }
    retry_buttons(ui, text, study, intents);
    if !moves.iter().any(|entry| entry.judgement.grade.is_error()) {
        note(ui, tr!(text, "review-clean"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for Reviewed { node, number, judgement } in moves.iter().filter(|entry| entry.judgement.grade > Grade::Good) {
        let stone = Some((*number, judgement.before.to_move));
        if widgets::move_row(ui, *node == present, stone, judgement.played.to_string(), grade(judgement)).clicked() {
            intents.push(StudyCommand::GoTo(*node));
        }
    }
    if moves.iter().any(|entry| entry.judgement.grade > Grade::Good) {
        ui.add_space(GAP);
        if button(ui, tr!(text, "review-annotate")).on_hover_text(tr!(text, "review-annotate.how")).clicked() {
            intents.push(StudyCommand::Annotated(text.annotated(study.record(), moves)));
        }
    }
}

/// For the player's own colour if that is known, and otherwise for each.
fn retry_buttons(ui: &mut Ui, text: &Text, study: &Study, intents: &mut Intents) {
    let own = own_colour(study.record());
    for colour in Colour::BOTH.into_iter().filter(|&colour| own.is_none_or(|own| own == colour)) {
        let judgements = study.reviewed_moves().iter().map(|entry| &entry.judgement);
        let errors = judgements.filter(|judgement| judgement.grade.is_error() && judgement.before.to_move == colour);
        let card = |Judgement { before, played, .. }: &Judgement| {
            Card::new(Setup::from_position(&before.board, before.rule, colour), *played)
        };
        let cards: Vec<Card> = errors.map(card).collect();
        let label = match own {
            Some(_) => tr!(text, "retry-own", count = cards.len()),
            None => tr!(text, "retry-colour", colour = text.colour(colour), count = cards.len()),
        };
        if !cards.is_empty() && (primary(ui, label).clicked() || pressed(ui, Modifiers::NONE, Key::R)) {
            intents.push(PracticeCommand::Start(Course::Mistakes { cards, from_review: true }, 0));
        }
    }
}

/// Black's share is the dark part, from below. It gives the move that is pressed.
fn graph(ui: &mut Ui, moves: &[Reviewed], present: NodeId, text: &Text) -> Option<NodeId> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 84.0), Sense::CLICK | Sense::DRAG);
    let painter = ui.painter();
    let plot = rect.shrink2(vec2(0.0, 5.0));
    let last = (moves.len() - 1).max(1) as f32;
    let dark = Color32::from_gray(10);
    let place = |index: usize| {
        let x = plot.left() + plot.width() * index as f32 / last;
        pos2(x, plot.bottom() - plot.height() * moves[index].judgement.chance_for_black())
    };
    let curve: Vec<egui::Pos2> = (0..moves.len()).map(place).collect();
    let mut below = egui::Mesh::default();
    for (index, &point) in (0..).zip(&curve) {
        below.colored_vertex(point, dark);
        below.colored_vertex(pos2(point.x, rect.bottom()), dark);
        if index > 0 {
            below.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            below.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    painter.rect_filled(rect, 0, Color32::from_gray(214));
    painter.add(below);
    painter.line(curve, (1.2, dark));
    painter.hline(rect.x_range(), rect.center().y, (1.0, Color32::from_gray(120)));
    painter.rect_stroke(rect, 0, (1.0, Palette::of(ui).hover), egui::StrokeKind::Outside);
    for (index, entry) in moves.iter().enumerate() {
        if entry.node == present {
            painter.vline(place(index).x, rect.y_range(), (2.0, DARK.accent));
        }
        if entry.judgement.grade.is_error() {
            painter.circle(place(index), 4.0, DARK.grade(entry.judgement.grade), (1.0, dark));
        }
    }
    let pointer = response.on_hover_text(tr!(text, "review-graph")).interact_pointer_pos()?;
    let share = ((pointer.x - plot.left()) / plot.width()).clamp(0.0, 1.0);
    moves.get((share * last).round() as usize).map(|entry| entry.node)
}

pub(super) fn mark(marks: &Marks, study: &Study) {
    let Some(judgement) = study.judgement_shown().filter(|judgement| judgement.grade > Grade::Good) else { return };
    let mover = judgement.before.to_move;
    match &judgement.remark {
        Some(Remark::MissedWin(proof)) => {
            marks.ghost(judgement.played, mover, 0.3);
            marks.line(&proof.line, mover);
        }
        Some(Remark::Allows(proof)) => marks.line(&proof.line, !mover),
        _ => {}
    }
    marks.ring(judgement.best[0], ink::RIGHT);
    let sign = match judgement.grade {
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        _ => "??",
    };
    marks.badge(judgement.played, sign, DARK.grade(judgement.grade));
}
