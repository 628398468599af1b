//! `tengen-cli show`.

use std::{io::Write, path::PathBuf};

use serde_json::json;

use super::{
    Outcome,
    json::{escaped, if_known, winner_name},
    options::{Reading, report_warnings, spaced},
    outcome::printable,
};
use crate::{
    records::{GameFile, NodeId, Record},
    rules::{Colour, Point},
};

/// Print a record in any format, or a save
#[derive(clap::Args)]
pub(super) struct Arguments {
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let game_file = self.reading.games(&self.file)?;
        let mut out = std::io::BufWriter::new(out);
        if self.json {
            print_json(&game_file, &mut out)?;
        } else {
            print_text(&game_file, &mut out)?;
        }
        Ok(out.flush()?)
    }
}

fn print_json(game_file: &GameFile, out: &mut impl Write) -> Outcome {
    write!(out, "{{\"games\":[")?;
    for (index, record) in game_file.games.iter().enumerate() {
        if index > 0 {
            write!(out, ",")?;
        }
        write!(out, "{}", escaped(&as_json(record)))?;
    }
    let warnings: Vec<String> = game_file.warnings.iter().map(ToString::to_string).collect();
    writeln!(out, "],\"warnings\":{}}}", escaped(&json!(warnings)))?;
    Ok(())
}

/// The stones that stand before the first move.
fn set_up(record: &Record, colour: Colour) -> Vec<Point> {
    let start = record.line_from(NodeId::ROOT).take_while(|&id| record.step(id).is_none()).last();
    record.view(start.unwrap_or_default()).board.stones_of(colour)
}

fn print_text(game_file: &GameFile, out: &mut impl Write) -> Outcome {
    report_warnings(game_file);
    let count = game_file.games.len();
    for (index, record) in game_file.games.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        if count > 1 {
            writeln!(out, "Game {} of {count}", index + 1)?;
        }
        describe(record, out)?;
    }
    Ok(())
}

fn as_json(record: &Record) -> serde_json::Value {
    json!({
        "size": record.size(),
        "rule": record.rule.to_string(),
        "rule_assumed": record.rule_is_assumed,
        "moves": record.moves(),
        "nodes": record.move_count(),
        "black": if_known(&record.details.black),
        "white": if_known(&record.details.white),
        "winner": record.winner().map(winner_name),
        "setup": { "black": set_up(record, Colour::Black), "white": set_up(record, Colour::White) },
    })
}

fn describe(record: &Record, out: &mut impl Write) -> Outcome {
    let details = &record.details;
    let moves = record.moves();
    let mut rule = record.rule.to_string();
    if record.rule_is_assumed {
        rule += " (assumed)";
    }
    let in_variations = record.move_count() - moves.len();
    let rows = [
        ("Black", details.black.clone()),
        ("White", details.white.clone()),
        ("Event", details.event.clone()),
        ("Date", details.date.clone()),
        ("Rule", rule),
        ("Winner", record.winner().map(winner_name).unwrap_or_default()),
        ("Moves", spaced(&moves)),
        ("Also", if in_variations > 0 { format!("{in_variations} moves in variations") } else { String::new() }),
    ];
    writeln!(out, "{}\n", record.view(record.end()).board)?;
    for (label, value) in rows.into_iter().filter(|(_, value)| !value.is_empty()) {
        writeln!(out, "{label:7}{}", printable(&value))?;
    }
    Ok(())
}
