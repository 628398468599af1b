//! The best few moves, in the panel and on the board.

use bevy_egui::egui::{self, Color32, RichText, Ui};

use crate::{
    engine::score::{Score, is_loss, is_win, plies_left, win_chance},
    gui::{
        board::Marks,
        shell::Shell,
        study::{Findings, Study},
        theme::{Palette, ink},
        widgets::{self, note},
        words,
    },
    rules::Colour,
    text::{Text, percent, tr},
};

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

/// It gives the line that is pointed at.
pub(super) fn show(ui: &mut Ui, study: &mut Study, findings: &Findings, shell: &Shell) -> Option<usize> {
    let (text, analysis, mover) = (shell.text(), &findings.analysis, study.view().to_move);
    if let Some((winner, _)) = study.view().five {
        ui.label(words::result(text, Some(winner)));
        return None;
    }
    if let Some(message) = &findings.guest_says {
        ui.label(
            analysis.best().map_or_else(
                || tr!(text, "player-guest"),
                |point| tr!(text, "analysis-guest", point = point.to_string()),
            ),
        );
        note(ui, message.chars().filter(|c| !c.is_control()).take(300).collect::<String>());
        return None;
    }
    if analysis.lines.is_empty() {
        note(ui, tr!(text, "coach-thinking"));
        return None;
    }
    let own = chance(analysis.score());
    balance(ui, if mover == Colour::Black { own } else { 100 - own }, text);
    note(ui, tr!(text, "analysis-for", colour = text.colour(mover)));
    let mut pointed = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, line) in analysis.lines.iter().enumerate() {
            let moves: Vec<String> = line.moves.iter().take(4).map(ToString::to_string).collect();
            let row = widgets::row(
                ui,
                false,
                moves.join("  "),
                RichText::new(verdict(line.score, text)).color(Palette::of(ui).accent).size(crate::gui::theme::BODY),
            );
            pointed = pointed.or((row.hovered() || row.has_focus()).then_some(index));
            if row.clicked() {
                study.play(line.moves[0]).ok();
            }
        }
    });
    let speed = format!("{:.1}", analysis.nodes_a_second() as f64 / 1e6);
    note(ui, tr!(text, "analysis-effort", depth = analysis.depth, speed));
    pointed
}

fn balance(ui: &mut Ui, for_black: u8, text: &Text) {
    let label = |colour, share| format!("{} {share}%", text.colour(colour));
    let sides = egui::Sides::new().height(18.0);
    sides.show(
        ui,
        |ui| ui.label(label(Colour::Black, for_black)),
        |ui| ui.label(label(Colour::White, 100 - for_black)),
    );
    let rect = ui.allocate_space(egui::vec2(ui.available_width(), 10.0)).1;
    let (black, white) = rect.split_left_right_at_fraction(f32::from(for_black) / 100.0);
    for (part, fill) in [(black, Color32::from_gray(8)), (white, Color32::from_gray(232))] {
        ui.painter_at(part).rect_filled(rect, 5, fill);
    }
    ui.painter().rect_stroke(rect, 5, (1.0, Palette::of(ui).disabled), egui::StrokeKind::Outside);
}

pub(super) fn mark(marks: &Marks, findings: &Findings, previewed: Option<usize>, mover: Colour) {
    let lines = &findings.analysis.lines;
    let pointed = || lines.iter().find(|line| Some(line.moves[0]) == marks.pointed);
    if let Some(line) = previewed.and_then(|index| lines.get(index)).or_else(pointed) {
        return marks.ghosts(
            &line.moves[..if is_win(line.score) { line.moves.len() } else { line.moves.len().min(10) }],
            mover,
            1,
        );
    }
    for (index, line) in lines.iter().enumerate() {
        let label = if findings.guest_says.is_some() { "★".into() } else { chance(line.score).to_string() };
        marks.label(line.moves[0], &label, if index == 0 { ink::ADVICE } else { ink::GLOW });
        if index == 0 {
            marks.ring(line.moves[0], Color32::WHITE);
        }
    }
}
