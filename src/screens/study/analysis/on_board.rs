//! What an analysis draws on the board.

use egui::Color32;

use super::lines::{chance, looks_lost};
use crate::{
    app::{Findings, Ghost, Study},
    engine::{
        Line, Problem, ProofOutcome, Restriction, Topic,
        score::{is_win, moves_left},
    },
    rules::{Colour, KeyedPosition, Point},
    screens::{board::Marks, theme::ink},
};

/// `previewed` is the first move of the row that is pointed at.
pub(in crate::screens::study) fn mark(
    marks: &Marks,
    study: &Study,
    findings: Option<&Findings>,
    previewed: Option<Point>,
) {
    let problem = study.problem();
    let is_choosing = study.analysis().click(&problem).is_some();
    match findings {
        Some(Findings::Lines(analysis)) => {
            let pointed = previewed.or(marks.pointed.filter(|_| !is_choosing));
            if let Some(line) = pointed.and_then(|point| line_from(&problem, &analysis.lines, point)) {
                ghosts(marks, study, &line, problem.to_move);
                return;
            }
            values(marks, study, &analysis.lines);
        }
        Some(Findings::Proof(proof)) => {
            if let ProofOutcome::Win { tree, .. } = &proof.outcome {
                ghosts(marks, study, &tree.lines[0], proof.attacker);
            }
        }
        Some(Findings::Guest { point, .. }) => {
            marks.label(*point, "★", ink::ADVICE);
            marks.ring(*point, Color32::WHITE);
        }
        Some(Findings::GuestFailed(_) | Findings::OpeningMap(_)) | None => {}
    }
    let filter = study.analysis().filter(&problem);
    for &point in filter.points(Restriction::Excluded) {
        marks.barred(point);
    }
    for &point in filter.points(Restriction::Forced) {
        marks.framed(point);
    }
}

/// The line that starts on `point`. A twin's is the mirror image of the one that was searched.
fn line_from(problem: &Problem, lines: &[Line], point: Point) -> Option<Vec<Point>> {
    let twins = KeyedPosition::of(&problem.board, problem.to_move).twins(point);
    let searched = lines.iter().find(|line| twins.contains(&line.moves[0]))?;
    problem.mirror_images(&searched.moves).find(|line| line[0] == point)
}

/// Their numbers go on from the game's.
fn ghosts(marks: &Marks, study: &Study, moves: &[Point], first: Colour) {
    let played = study.line().view().moves.len();
    marks.ghosts(Ghost::of_line(moves, first).map(|ghost| Ghost { number: played + ghost.number, ..ghost }));
}

fn values(marks: &Marks, study: &Study, lines: &[Line]) {
    let position = study.line().view();
    let keyed = KeyedPosition::of(&position.board, position.to_move);
    let is_map = study.analysis().topic() == Topic::Defences;
    // The slower losses stand out from the quickest, which may be most of the board.
    let worst = lines.last().map_or(0, |line| line.score);
    let labels = &study.record().notes(study.line().node()).labels;
    let mut covered = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_best = index == 0;
        for twin in keyed.twins(line.moves[0]) {
            match moves_left(line.score) {
                Some(moves) if is_win(line.score) => marks.label(twin, &format!("+{moves}"), ink::RIGHT),
                Some(moves) => marks.tile(twin, &format!("−{moves}"), line.score <= worst),
                None if is_map && looks_lost(line.score) => marks.label(twin, "?", ink::DOUBT),
                None => {
                    marks.label(twin, &chance(line.score).to_string(), if is_best { ink::ADVICE } else { ink::GLOW })
                }
            }
            if is_best {
                marks.ring(twin, Color32::WHITE);
            }
            covered.extend(labels.iter().find(|(point, _)| *point == twin));
        }
    }
    // The record's own labels make way for the values.
    for (point, label) in covered {
        marks.badge(*point, &label.chars().filter(|c| !c.is_control()).take(2).collect::<String>(), ink::GLOW);
    }
}
