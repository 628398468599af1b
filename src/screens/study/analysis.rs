//! The best few moves, in the panel and on the board.

use std::time::Duration;

use egui::{Color32, RichText, Ui};

use crate::{
    app::{Findings, Ghost, Study, StudyCommand},
    engine::{
        Analysis,
        score::{Score, is_loss, is_win, plies_left, win_chance},
    },
    rules::Colour,
    screens::{
        View,
        board::Marks,
        theme::{self, Palette, ink},
        view::Intents,
        widgets::{self, note},
    },
    text::{Text, percent, tr},
};

/// The speed of a shorter search means nothing.
const SHORTEST_TIMED: Duration = Duration::from_millis(50);

/// It gives the line that is pointed at.
pub(super) fn show(
    ui: &mut Ui,
    view: &View,
    study: &Study,
    findings: Option<&Findings>,
    intents: &mut Intents,
) -> Option<usize> {
    let text = view.text;
    let position = study.line().view();
    match (&position.five, findings) {
        (Some((winner, _)), _) => ui.label(text.result(Some(*winner))),
        (_, Some(Findings::Lines(analysis))) if !analysis.lines.is_empty() => {
            return lines(ui, text, analysis, position.to_move, intents);
        }
        (_, Some(Findings::Guest { point, message })) => {
            let name =
                view.session.settings().analysing_guest().map(|guest| guest.name.to_string()).unwrap_or_default();
            ui.label(tr!(text, "analysis-guest", name, point = text.point(*point)));
            note(ui, message.chars().filter(|c| !c.is_control()).take(300).collect::<String>())
        }
        (_, Some(Findings::GuestFailed(fault))) => note(ui, text.fault(fault)),
        _ => note(ui, tr!(text, "coach-thinking")),
    };
    None
}

fn lines(ui: &mut Ui, text: &Text, analysis: &Analysis, mover: Colour, intents: &mut Intents) -> Option<usize> {
    let own = chance(analysis.score());
    balance(ui, if mover == Colour::Black { own } else { 100 - own }, text);
    note(ui, tr!(text, "analysis-for", colour = text.colour(mover)));
    let mut pointed = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, line) in analysis.lines.iter().enumerate() {
            let moves: Vec<String> = line.moves.iter().take(4).map(|&point| text.point(point)).collect();
            let verdict = RichText::new(verdict(line.score, text)).color(Palette::of(ui).accent).size(theme::BODY);
            let row = widgets::row(ui, false, moves.join("  "), verdict);
            if pointed.is_none() && (row.hovered() || row.has_focus()) {
                pointed = Some(index);
            }
            if row.clicked() {
                intents.push(StudyCommand::Play(line.moves[0]));
            }
        }
    });
    let speed = (analysis.elapsed >= SHORTEST_TIMED).then(|| analysis.nodes_a_second());
    note(ui, text.search_effort(analysis.depth, speed));
    pointed
}

/// An unproved score never reads as a certainty.
fn chance(score: Score) -> u8 {
    if is_win(score) {
        100
    } else if is_loss(score) {
        0
    } else {
        percent(win_chance(score)).clamp(1, 99)
    }
}

fn verdict(score: Score, text: &Text) -> String {
    match plies_left(score) {
        Some(plies) if score > 0 => tr!(text, "analysis-wins", moves = plies.div_ceil(2)),
        Some(plies) => tr!(text, "analysis-loses", moves = plies.div_ceil(2)),
        None => format!("{}%", chance(score)),
    }
}

fn balance(ui: &mut Ui, for_black: u8, text: &Text) {
    let black = format!("{} {for_black}%", text.colour(Colour::Black));
    let white = format!("{} {}%", text.colour(Colour::White), 100 - for_black);
    egui::Sides::new().height(18.0).show(ui, |ui| ui.label(black), |ui| ui.label(white));
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), 10.0));
    let (left, right) = rect.split_left_right_at_fraction(f32::from(for_black) / 100.0);
    ui.painter_at(left).rect_filled(rect, 5, Color32::from_gray(8));
    ui.painter_at(right).rect_filled(rect, 5, Color32::from_gray(232));
    ui.painter().rect_stroke(rect, 5, (1.0, Palette::of(ui).disabled), egui::StrokeKind::Outside);
}

pub(super) fn mark(marks: &Marks, findings: Option<&Findings>, previewed: Option<usize>, mover: Colour) {
    match findings {
        Some(Findings::Lines(analysis)) => mark_lines(marks, analysis, previewed, mover),
        Some(Findings::Guest { point, .. }) => {
            marks.label(*point, "★", ink::ADVICE);
            marks.ring(*point, Color32::WHITE);
        }
        Some(Findings::GuestFailed(_)) | None => {}
    }
}

fn mark_lines(marks: &Marks, Analysis { lines, .. }: &Analysis, previewed: Option<usize>, mover: Colour) {
    let pointed = || lines.iter().find(|line| Some(line.moves[0]) == marks.pointed);
    if let Some(line) = previewed.and_then(|index| lines.get(index)).or_else(pointed) {
        marks.ghosts(Ghost::of_line(&line.moves, mover).take(Ghost::MOST));
        return;
    }
    for (index, line) in lines.iter().enumerate() {
        marks.label(line.moves[0], &chance(line.score).to_string(), if index == 0 { ink::ADVICE } else { ink::GLOW });
        if index == 0 {
            marks.ring(line.moves[0], Color32::WHITE);
        }
    }
}
