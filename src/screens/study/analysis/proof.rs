//! The answer to asking for a win, or for the opponent's threat.

use egui::Ui;

use crate::{
    app::{FoundLines, Study, StudyCommand},
    coach::Plan,
    engine::{Problem, Proof, ProofOutcome, Topic},
    screens::{
        theme::icon,
        view::Intents,
        widgets::{self, Button, note},
    },
    text::{Text, tr},
};

pub(super) fn show(ui: &mut Ui, text: &Text, study: &Study, proof: &Proof, intents: &mut Intents) {
    widgets::say(ui, sentence(text, study.analysis().topic(), proof));
    let ProofOutcome::Win { tree, .. } = &proof.outcome else { return };
    widgets::card(ui, None, |ui| widgets::paragraph(ui, text.points(&tree.lines[0])));
    let start = Problem { to_move: proof.attacker, ..study.problem() };
    if let Some(trap) = text.trap(&Plan::of_line(&start, &tree.lines[0])) {
        widgets::paragraph(ui, trap);
    }
    if Button::new(tr!(text, "proof-save")).icon(icon::TREE_STRUCTURE).show(ui).clicked() {
        intents.push(StudyCommand::AddLines(FoundLines { first: proof.attacker, lines: tree.lines.clone() }));
    }
    let count = tree.lines.len();
    note(ui, if tree.is_cut_short { tr!(text, "proof-some-lines", count) } else { tr!(text, "proof-lines", count) });
}

fn sentence(text: &Text, topic: Topic, proof: &Proof) -> String {
    let colour = text.colour_word(proof.attacker);
    match (&proof.outcome, topic) {
        (ProofOutcome::Win { moves, .. }, Topic::WinByFours) => tr!(text, "proof-fours", colour, moves),
        (ProofOutcome::Win { moves, .. }, Topic::Threat) => tr!(text, "proof-threat", colour, moves),
        (ProofOutcome::Win { moves, .. }, _) => tr!(text, "proof-win", colour, moves),
        (ProofOutcome::NoWin, Topic::WinByFours) => tr!(text, "proof-no-fours", colour),
        (ProofOutcome::NoWin, Topic::Threat) => tr!(text, "proof-no-threat", colour),
        (ProofOutcome::NoWin, _) => tr!(text, "proof-no-win", colour),
        (ProofOutcome::Unknown, _) => tr!(text, "proof-unknown", colour),
    }
}
