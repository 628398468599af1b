//! `tengen-cli review`.

use std::{io::Write, path::PathBuf, sync::atomic::AtomicBool};

use serde_json::json;

use super::{
    Outcome,
    options::{Evaluation, about, progress, read_library, report_warnings},
};
use crate::{
    coach::{Coach, Grade, Remark, Reviewed, annotate},
    engine::Searcher,
    records::{self, Format},
    rules::Rule,
    storage::write_atomically,
    text::{Language, Text, percent, tr},
};

/// Grade each move of a game's main line
#[derive(clap::Args)]
pub(super) struct Arguments {
    file: PathBuf,
    /// Which game, in a file of many
    #[arg(long, default_value_t = 1)]
    game: usize,
    /// Review under this rule, whatever the record says
    #[arg(long)]
    rule: Option<Rule>,
    /// Nodes for each search
    #[arg(long, default_value_t = Coach::NODES, value_parser = clap::value_parser!(u64).range(1000..1 << 40))]
    nodes: u64,
    /// Also write the game as SGF, with the review as comments and variations
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The language of the sentences
    #[arg(long, default_value = "en")]
    lang: Language,
    #[command(flatten)]
    evaluation: Evaluation,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let (mut library, text) = (read_library(&self.file)?, Text::of(self.lang));
        report_warnings(&library);
        let count = library.games.len();
        let missing = || about(&self.file)(format!("there is no game {}: the file has {count}", self.game));
        let record = library.games.get_mut(self.game.wrapping_sub(1)).ok_or_else(missing)?;
        record.rule = self.rule.unwrap_or(record.rule);
        let (mut searcher, never) =
            (Searcher::new(self.evaluation.load()?, Searcher::DEFAULT_TABLE), AtomicBool::new(false));
        let bar = progress(record.moves().len(), "moves");
        let mut coach = Coach::new(&mut searcher, &never).with_nodes(self.nodes);
        let review = coach.review(record, record.end(), &mut |_, _| bar.inc(1)).unwrap_or_default();
        bar.finish_and_clear();
        if self.json {
            writeln!(
                out,
                "{}",
                json!({ "moves": review.iter().map(|entry| as_json(entry, text)).collect::<Vec<_>>() })
            )?;
        } else {
            writeln!(out, "{}\n", record.view(record.end()).board)?;
            writeln!(out, "{}", tr!(text, "review-heading", rule = tr!(text, &format!("rule-{}", record.rule))))?;
            for Reviewed { number, judgement, .. } in &review {
                let (grade, chance) =
                    (tr!(text, &format!("grade-{}", judgement.grade.name())), percent(judgement.chance_for_black()));
                let sentence = if judgement.grade > Grade::Good { judgement.sentence(text) } else { String::new() };
                writeln!(
                    out,
                    "{}",
                    format!("{number:3}. {:4}{chance:3}%  {grade:11} {sentence}", judgement.played).trim_end()
                )?;
            }
        }
        if let Some(path) = &self.out {
            annotate(record, &review, text);
            let sgf = records::write(std::slice::from_ref(record), Format::Sgf).0;
            write_atomically(path, sgf.as_bytes()).map_err(about(path))?;
        }
        Ok(())
    }
}

fn as_json(Reviewed { judgement, .. }: &Reviewed, text: &Text) -> serde_json::Value {
    let proof = match &judgement.remark {
        Some(Remark::MissedWin(proof) | Remark::Allows(proof)) => Some(&proof.line),
        _ => None,
    };
    json!({
        "move": judgement.played,
        "grade": judgement.grade.name(),
        "best": judgement.best[0],
        "black_chance": (f64::from(judgement.chance_for_black()) * 1000.0).round() / 1000.0,
        "comment": judgement.sentence(text),
        "proof": proof,
    })
}
