//! The review: the graph of win chances, what the coach says of the present move, and the mistakes to try again.

use bevy_egui::egui::{self, Color32, Key, Modifiers, RichText, Sense, Ui, pos2, vec2};

use crate::{
    coach::{Grade, Judgement, Remark, Reviewed},
    gui::{
        board::Marks,
        keyboard::pressed,
        practice::{Course, Practise},
        shell::Shell,
        study::{Study, Tab},
        theme::{DARK, Palette, ink},
        widgets::{self, button, note, primary},
    },
    records::NodeId,
    rules::{Board, Colour, Setup},
    storage::Card,
    text::{Text, tr},
};

pub(super) fn show(ui: &mut Ui, study: &mut Study, shell: &mut Shell) {
    let text = shell.text();
    if let Some((done, all)) = study.review.progress() {
        ui.label(tr!(text, "review-progress", done, all));
        widgets::progress(ui, done, all);
        if button(ui, tr!(text, "cancel")).clicked() {
            study.review.cancel();
        }
    } else if study.review.moves().is_empty() {
        note(ui, tr!(text, "review-about"));
        if primary(ui, tr!(text, "review-game")).clicked() || pressed(ui, Modifiers::NONE, Key::R) {
            study.start_review();
        }
    } else if let Some(node) = findings(ui, study, shell) {
        study.go_to(node);
    }
}

/// It gives the move that the player asks to see.
fn findings(ui: &mut Ui, study: &Study, shell: &mut Shell) -> Option<NodeId> {
    let (text, palette, moves) = (shell.text(), Palette::of(ui), study.review.moves());
    let mut chosen = graph(ui, moves, study.node(), text);
    if let Some(judgement) = study.review.of(study.node()) {
        widgets::card(ui, None, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(RichText::new(grade(judgement.grade, text)).color(palette.grade(judgement.grade)));
            widgets::say(ui, judgement.sentence(text));
        });
    }
    let errors = || moves.iter().filter(|entry| entry.judgement.grade.is_error());
    for colour in Colour::BOTH.into_iter().filter(|&colour| study.own_colour.is_none_or(|own| own == colour)) {
        let card = |Judgement { before, played, .. }: &Judgement| {
            Card::new(Setup::from_position(&before.board, before.rule, colour), *played)
        };
        let cards: Vec<Card> = errors()
            .map(|entry| &entry.judgement)
            .filter(|judgement| judgement.before.to_move == colour)
            .map(card)
            .collect();
        let label = if study.own_colour.is_some() {
            tr!(text, "retry-own", count = cards.len())
        } else {
            tr!(text, "retry-colour", colour = text.colour(colour), count = cards.len())
        };
        if !cards.is_empty() && (primary(ui, label).clicked() || pressed(ui, Modifiers::NONE, Key::R)) {
            shell.send(Practise(Course::Mistakes { cards, from_review: true }, 0));
        }
    }
    if errors().next().is_none() {
        note(ui, tr!(text, "review-clean"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for Reviewed { node, number, judgement } in moves.iter().filter(|entry| entry.judgement.grade > Grade::Good) {
        let (stone, label) = (Some((*number, judgement.before.to_move)), judgement.played.to_string());
        let remark = RichText::new(grade(judgement.grade, text)).color(palette.grade(judgement.grade));
        chosen =
            chosen.or(widgets::move_row(ui, *node == study.node(), stone, label, remark).clicked().then_some(*node));
    }
    chosen
}

fn grade(grade: Grade, text: &Text) -> String {
    tr!(text, &format!("grade-{}", grade.name()))
}

/// Black's share is the dark part, from below.
fn graph(ui: &mut Ui, moves: &[Reviewed], present: NodeId, text: &Text) -> Option<NodeId> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 84.0), Sense::CLICK | Sense::DRAG);
    let (painter, plot, last) = (ui.painter(), rect.shrink2(vec2(0.0, 5.0)), (moves.len() - 1).max(1) as f32);
    let place = |index: usize| {
        pos2(
            plot.left() + plot.width() * index as f32 / last,
            plot.bottom() - plot.height() * moves[index].judgement.chance_for_black(),
        )
    };
    let curve: Vec<egui::Pos2> = (0..moves.len()).map(place).collect();
    let (mut below, dark) = (egui::Mesh::default(), Color32::from_gray(10));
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
    let pointed = response.on_hover_text(tr!(text, "review-graph")).interact_pointer_pos()?;
    moves
        .get((((pointed.x - plot.left()) / plot.width()).clamp(0.0, 1.0) * last).round() as usize)
        .map(|entry| entry.node)
}

fn present(study: &Study) -> Option<&Judgement> {
    study.review.of(study.node()).filter(|_| study.tab == Tab::Review)
}

/// A missed win is drawn on the board as it was before the move.
pub(super) fn earlier_board(study: &Study) -> Option<&Board> {
    present(study)
        .filter(|judgement| matches!(judgement.remark, Some(Remark::MissedWin(_))))
        .map(|judgement| &judgement.before.board)
}

pub(super) fn mark(marks: &Marks, study: &Study) {
    let Some(judgement) = present(study).filter(|judgement| judgement.grade > Grade::Good) else { return };
    let mover = judgement.before.to_move;
    match &judgement.remark {
        Some(Remark::MissedWin(proof)) => {
            marks.ghost(judgement.played, mover, 0.3);
            marks.ghosts(&proof.line, mover, 1);
        }
        Some(Remark::Allows(proof)) => marks.ghosts(&proof.line, !mover, 1),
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
