//! `tengen-cli review`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use serde_json::json;

use super::{
    Outcome,
    options::{Evaluation, about, progress, read_library, report_warnings},
    overwriting::Force,
};
use crate::{
    app::{Consent, Language, SaveOutcome, SaveRequest, Source},
    coach::{Coach, Grade, Remark, Reviewed},
    engine::Searcher,
    records::{self, Format, Record},
    rules::Rule,
    storage::{check_readable, is_same_file, save_record, source_of, write_users_file},
    text::{Text, percent, tr},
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
    /// Also write the game as SGF, with the review as comments and variations. In its own file it keeps its place
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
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
        let library = read_library(&self.file)?;
        let text = Text::of(self.lang);
        report_warnings(&library);
        let count = library.games.len();
        if !(1..=count).contains(&self.game) {
            return Err(about(&self.file)(format!("there is no game {}: the file has {count}", self.game)).into());
        }
        let index = self.game - 1;
        let mut record = library.games[index].clone();
        record.rule = self.rule.unwrap_or(record.rule);
        let review = self.review(&record)?;
        if self.json {
            let moves: Vec<_> = review.iter().map(|entry| as_json(entry, text)).collect();
            writeln!(out, "{}", json!({ "moves": moves }))?;
        } else {
            describe(&record, &review, text, out)?;
        }
        match &self.out {
            Some(path) => self.write(text.annotated(&record, &review), source_of(&library, index, &self.file), path),
            None => Ok(()),
        }
    }

    fn review(&self, record: &Record) -> Outcome<Vec<Reviewed>> {
        let mut searcher = self.evaluation.load()?.searcher(Searcher::DEFAULT_TABLE);
        let never = AtomicBool::new(false);
        let bar = progress(record.moves().len(), "moves");
        let mut coach = Coach::new(&mut searcher, &never).with_nodes(self.nodes);
        let review = coach.review(record, record.end(), &mut |_, _| bar.inc(1)).unwrap_or_default();
        bar.finish_and_clear();
        Ok(review)
    }

    fn write(&self, record: Record, source: Source, path: &Path) -> Outcome {
        if !is_same_file(&self.file, path) {
            let (sgf, _) = records::write(&[record], Format::Sgf);
            check_readable(&sgf, 1, path).map_err(about(path))?;
            return Ok(write_users_file(path, sgf.as_bytes()).map_err(about(path))?);
        }
        let mut request = SaveRequest {
            record,
            source: Some(source),
            path: path.to_owned(),
            format: Format::Sgf,
            is_in_place: false,
            consent: Consent::None,
        };
        while let SaveOutcome::NeedsConsent(hazard) = save_record(&request).map_err(about(path))? {
            self.force.allow(path, &hazard.harms)?;
            request.consent = Consent::Replace(hazard.file_hash);
        }
        Ok(())
    }
}

fn describe(record: &Record, review: &[Reviewed], text: &Text, out: &mut impl Write) -> Outcome {
    writeln!(out, "{}\n", record.view(record.end()).board)?;
    writeln!(out, "{}", tr!(text, "review-heading", rule = text.rule(record.rule)))?;
    for Reviewed { number, judgement, .. } in review {
        let grade = text.grade(judgement.grade);
        let chance = percent(judgement.chance_for_black());
        let sentence = if judgement.grade > Grade::Good { text.judgement(judgement) } else { String::new() };
        let line = format!("{number:3}. {:4}{chance:3}%  {grade:11} {sentence}", judgement.played);
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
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
        "comment": text.judgement(judgement),
        "proof": proof,
    })
}
