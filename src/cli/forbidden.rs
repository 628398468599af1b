//! `tengen-cli forbidden`.

use std::{collections::BTreeMap, io::Write};

use super::{Outcome, options::Stones};
use crate::rules::Forbidden;

/// List the points that renju forbids to Black
#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    stones: Stones,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let board = self.stones.board()?;
        let forbidden: BTreeMap<_, _> =
            Forbidden::all(&board).into_iter().map(|(point, why)| (point, why.to_string())).collect();
        if self.json {
            writeln!(out, "{}", serde_json::json!({ "forbidden": forbidden }))?;
            return Ok(());
        }
        writeln!(out, "{}\n", board.drawing(|point| forbidden.contains_key(&point).then_some('!')))?;
        if forbidden.is_empty() {
            writeln!(out, "No point is forbidden.")?;
        }
        for (point, why) in &forbidden {
            writeln!(out, "{point:4}{why}")?;
        }
        Ok(())
    }
}
