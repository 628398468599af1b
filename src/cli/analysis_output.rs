//! What `tengen-cli analyse` prints.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use serde_json::{Value, json};

use super::{json::rounded, options::spaced};
use crate::{
    engine::{
        Analysis, Inquiry, Insight, Problem, Proof, ProofOutcome, Topic,
        score::{Score, is_loss, is_win, moves_left, win_chance},
    },
    rules::{KeyedPosition, Point},
    text::percent,
};

pub(super) fn as_json(inquiry: &Inquiry, insight: &Insight) -> Value {
    let problem = &inquiry.problem;
    match insight {
        Insight::Lines(analysis) => {
            let lines = analysis.lines.iter().map(|line| {
                json!({
                    "move": line.moves[0],
                    "twins": other_twins(problem, line.moves[0]),
                    "chance": rounded(chance(line.score)),
                    "wins_in": moves_left(line.score).filter(|_| is_win(line.score)),
                    "loses_in": moves_left(line.score).filter(|_| is_loss(line.score)),
                    "line": line.moves,
                })
            });
            json!({
                "lines": lines.collect::<Vec<_>>(),
                "to_move": problem.to_move.to_string(),
                "draw_share": analysis.draw_share.map(rounded),
                "depth": analysis.depth,
                "nodes": analysis.nodes,
            })
        }
        Insight::Proof(proof) => proof_as_json(proof),
    }
}

fn proof_as_json(proof: &Proof) -> Value {
    let mut value = json!({
        "outcome": if proof.outcome == ProofOutcome::NoWin { "no-win" } else { "unknown" },
        "attacker": proof.attacker.to_string(),
        "wins_in": null,
        "line": [],
        "variations": [],
        "cut_short": false,
        "nodes": proof.nodes,
    });
    if let ProofOutcome::Win { moves, tree } = &proof.outcome {
        value["outcome"] = json!("win");
        value["wins_in"] = json!(moves);
        value["line"] = json!(tree.lines[0]);
        value["variations"] = json!(tree.lines[1..]);
        value["cut_short"] = json!(tree.is_cut_short);
    }
    value
}

pub(super) fn describe(inquiry: &Inquiry, insight: &Insight, out: &mut impl Write) -> io::Result<()> {
    match insight {
        Insight::Lines(analysis) => describe_lines(inquiry, analysis, out),
        Insight::Proof(proof) => describe_proof(inquiry, proof, out),
    }
}

fn describe_lines(inquiry: &Inquiry, analysis: &Analysis, out: &mut impl Write) -> io::Result<()> {
    let problem = &inquiry.problem;
    let is_map = inquiry.topic == Topic::Defences;
    let mut signs = HashMap::new();
    for line in analysis.lines.iter().take(if is_map { usize::MAX } else { 1 }) {
        let sign = if is_map { sign_on_map(line.score) } else { '*' };
        signs.insert(line.moves[0], sign);
        signs.extend(other_twins(problem, line.moves[0]).into_iter().map(|twin| (twin, sign)));
    }
    writeln!(out, "{}\n", problem.board.drawing(|point| signs.get(&point).copied()))?;
    if analysis.lines.is_empty() {
        return writeln!(out, "No move is left for {}.", problem.to_move);
    }
    if is_map {
        writeln!(out, "! wins   ? no loss found   1 to 9 loses in so many   > loses more slowly")?;
    }
    let draws = analysis.draw_share.map(|share| format!(", draws {}%", percent(share))).unwrap_or_default();
    writeln!(out, "For {}: depth {}, {} nodes{draws}", problem.to_move, analysis.depth, analysis.nodes)?;
    // On a map, a row for each of the quickest losses would bury the rest.
    let worst = analysis.lines.last().map(|line| line.score).filter(|&score| is_map && is_loss(score));
    for line in analysis.lines.iter().filter(|line| Some(line.score) != worst) {
        let twins = other_twins(problem, line.moves[0]);
        let names: Vec<String> = line.moves[..1].iter().chain(&twins).map(Point::to_string).collect();
        writeln!(out, "{:<10} {:<12} {}", names.join("="), verdict(line.score), spaced(&line.moves))?;
    }
    match worst {
        Some(score) => writeln!(out, "{:<10} {}", "the rest", verdict(score)),
        None => Ok(()),
    }
}

fn describe_proof(inquiry: &Inquiry, proof: &Proof, out: &mut impl Write) -> io::Result<()> {
    let board = &inquiry.problem.board;
    let attacker = proof.attacker;
    let means = match inquiry.topic {
        Topic::WinByFours => " by continuous fours",
        Topic::Threat => " after a pass",
        _ => "",
    };
    let ProofOutcome::Win { moves, tree } = &proof.outcome else {
        writeln!(out, "{}\n", board.drawing(|_| None))?;
        return if proof.outcome == ProofOutcome::NoWin {
            writeln!(out, "There is no win for {attacker}{means}.")
        } else {
            writeln!(out, "No win for {attacker}{means} was found. There may still be one.")
        };
    };
    writeln!(out, "{}\n", board.drawing(|point| (point == tree.lines[0][0]).then_some('*')))?;
    writeln!(out, "A win in {moves} for {attacker}{means}:")?;
    for line in &tree.lines {
        writeln!(out, "  {}", spaced(line))?;
    }
    if tree.is_cut_short {
        writeln!(out, "The other defences lose too, but are not written out.")?;
    }
    Ok(())
}

fn other_twins(problem: &Problem, point: Point) -> Vec<Point> {
    let mut twins = KeyedPosition::of(&problem.board, problem.to_move).twins(point);
    twins.retain(|&twin| twin != point);
    twins
}

/// Only a proof reads as a certainty.
fn chance(score: Score) -> f32 {
    match score {
        _ if is_win(score) => 1.0,
        _ if is_loss(score) => 0.0,
        _ => win_chance(score).clamp(0.001, 0.999),
    }
}

fn verdict(score: Score) -> String {
    match moves_left(score) {
        Some(moves) if is_win(score) => format!("wins in {moves}"),
        Some(moves) => format!("loses in {moves}"),
        None => format!("{}%", percent(chance(score))),
    }
}

fn sign_on_map(score: Score) -> char {
    match moves_left(score) {
        Some(_) if is_win(score) => '!',
        Some(moves) => char::from_digit(moves, 10).unwrap_or('>'),
        None => '?',
    }
}
