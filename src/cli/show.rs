//! `tengen-cli show`.

use std::{io::Write, path::PathBuf};

use serde_json::json;

use super::{
    Outcome,
    options::{read_library, report_warnings, spaced},
};
use crate::records::Record;

/// Print a record in any format, or a save
#[derive(clap::Args)]
pub(super) struct Arguments {
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let library = read_library(&self.file)?;
        let mut out = std::io::BufWriter::new(out);
        if self.json {
            write!(out, "{{\"games\":[")?;
            for (index, record) in library.games.iter().enumerate() {
                write!(out, "{}{}", if index > 0 { "," } else { "" }, as_json(record))?;
            }
            let warnings: Vec<String> = library.warnings.iter().map(ToString::to_string).collect();
            writeln!(out, "],\"warnings\":{}}}", json!(warnings))?;
        } else {
            report_warnings(&library);
            for (index, record) in library.games.iter().enumerate() {
                if library.games.len() > 1 {
                    writeln!(
                        out,
                        "{}Game {} of {}",
                        if index > 0 { "\n" } else { "" },
                        index + 1,
                        library.games.len()
                    )?;
                }
                describe(record, &mut out)?;
            }
        }
        Ok(out.flush()?)
    }
}

fn winner(record: &Record) -> Option<String> {
    record.winner().map(|winner| winner.map_or("draw".into(), |colour| colour.to_string()))
}

fn as_json(record: &Record) -> serde_json::Value {
    let name = |name: &String| Some(name.clone()).filter(|name| !name.is_empty());
    json!({
        "size": record.size(),
        "rule": record.rule.to_string(),
        "rule_assumed": record.rule_is_assumed,
        "moves": record.moves(),
        "nodes": record.move_count(),
        "black": name(&record.details.black),
        "white": name(&record.details.white),
        "winner": winner(record),
    })
}

fn describe(record: &Record, out: &mut impl Write) -> Outcome {
    let (details, moves) = (&record.details, record.moves());
    let rule = format!("{}{}", record.rule, if record.rule_is_assumed { " (assumed)" } else { "" });
    let in_variations = record.move_count() - moves.len();
    let rows = [
        ("Black", details.black.clone()),
        ("White", details.white.clone()),
        ("Event", details.event.clone()),
        ("Date", details.date.clone()),
        ("Rule", rule),
        ("Winner", winner(record).unwrap_or_default()),
        ("Moves", spaced(&moves)),
        ("Also", if in_variations > 0 { format!("{in_variations} moves in variations") } else { String::new() }),
    ];
    writeln!(out, "{}\n", record.view(record.end()).board)?;
    for (label, value) in rows.into_iter().filter(|(_, value)| !value.is_empty()) {
        // A file's text must not drive the terminal.
        writeln!(out, "{label:7}{}", value.replace(char::is_control, " "))?;
    }
    Ok(())
}
