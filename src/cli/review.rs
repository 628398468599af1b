//! `tengen-cli review`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use serde_json::{Map, Value, json};

use super::{
    Outcome,
    chosen_game::{ChosenGame, OpenedGame},
    json::rounded,
    options::{Evaluation, about, progress},
    overwriting::Force,
};
use crate::{
    app::{Consent, Language, SaveOutcome, SaveRequest, Source},
    coach::{Coach, Grade, Judgement, Reason, Reviewed, Summary, Turn, Verdict},
    engine::Searcher,
    records::{self, Format, Record},
    rules::{Action, Colour, Point},
    storage::{check_readable, is_same_file, save_record, source_of, write_users_file},
    text::{Text, percent, tr},
};

/// Grade each move of a game's main line, and say why
#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    game: ChosenGame,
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
        let OpenedGame { record, file, index } = self.game.open()?;
        let text = Text::of(self.lang);
        let review = self.review(&record)?;
        if self.json {
            writeln!(out, "{}", as_json(&record, &review, text))?;
        } else {
            describe(&record, &review, text, out)?;
        }
        match &self.out {
            Some(path) => self.write(text.annotated(&record, &review), source_of(&file, index, &self.game.file), path),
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
        if !is_same_file(&self.game.file, path) {
            let sgf = records::write_sgf(&[record]);
            check_readable(sgf.as_bytes(), 1, path).map_err(about(path))?;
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
    writeln!(out, "{}\n", text.summary(&Summary::of(record, review), review))?;
    writeln!(out, "{}", tr!(text, "review-heading", rule = text.rule(record.rule)))?;
    let width = review.iter().map(|entry| text.reviewed_step(entry).chars().count() + 1).fold(4, usize::max);
    for entry in review {
        let number = entry.number;
        let played = text.reviewed_step(entry);
        let grade = text.grade(entry.grade());
        let chance = percent(entry.black_chance());
        writeln!(out, "{number:3}. {played:width$}{chance:3}%  {grade:12} {}", text.verdict(entry))?;
    }
    Ok(())
}

fn as_json(record: &Record, review: &[Reviewed], text: &Text) -> Value {
    let moves: Vec<_> = review.iter().filter(|entry| entry.stone.is_some()).map(|entry| stone(entry, text)).collect();
    let choices: Vec<_> = review.iter().filter_map(|entry| choice(entry, text)).collect();
    json!({ "moves": moves, "choices": choices, "summary": summary(&Summary::of(record, review), review, text) })
}

fn stone(entry: &Reviewed, text: &Text) -> Value {
    let reason = match &entry.verdict {
        Verdict::Move(judgement) => judgement.reason_name(),
        Verdict::Opening(judgement) => Some(judgement.reason.to_string()),
        Verdict::AfterFive(_) => None,
    };
    json!({
        "move": entry.stone,
        "grade": entry.grade().name(),
        "best": entry.best(),
        "black_chance": rounded(entry.black_chance()),
        "comment": text.verdict(entry),
        "proof": entry.judgement().and_then(proof),
        "reason": reason,
        "shape": entry.judgement().map(Judgement::stones).unwrap_or_default(),
    })
}

/// The win that the move gave up, or else the one that it allowed.
fn proof(judgement: &Judgement) -> Option<&[Point]> {
    let evidence = &judgement.evidence;
    let allowed =
        evidence.loss.as_ref().filter(|_| evidence.is_avoidable || matches!(judgement.reason, Reason::Ignored(_)));
    evidence.missed_win().or(allowed).map(|proof| &proof.line[..])
}

/// A step of an opening rule that places no stone.
fn choice(entry: &Reviewed, text: &Text) -> Option<Value> {
    let (None, Verdict::Opening(judgement)) = (entry.stone, &entry.verdict) else { return None };
    let name = |action: Action| match action {
        Action::Place(point) | Action::Offer(point) => format!("pick-{point}"),
        Action::Declare(count) => format!("declare-{count}"),
        Action::Swap => "swap".into(),
        Action::AddTwo => "add-two".into(),
        Action::OfferTen => "offer-ten".into(),
        _ => "keep".into(),
    };
    Some(json!({
        "before_move": entry.number,
        "player": entry.player,
        "choice": name(judgement.evidence.played),
        "grade": judgement.grade.name(),
        "best": name(judgement.evidence.best),
        "reason": judgement.reason.to_string(),
        "comment": text.verdict(entry),
    }))
}

fn summary(summary: &Summary, review: &[Reviewed], text: &Text) -> Value {
    let side = |colour: Colour| {
        let grades: Map<_, _> =
            Grade::ALL.into_iter().map(|grade| (grade.name().into(), summary.count(colour, grade).into())).collect();
        json!({ "accuracy": summary.accuracy(colour), "grades": grades })
    };
    let turning_point = summary.turn.index().map(|index| review[index].number);
    json!({
        "black": side(Colour::Black),
        "white": side(Colour::White),
        "turning_point": turning_point,
        "losing_move": turning_point.filter(|_| matches!(summary.turn, Turn::LosingMove(_))),
        "comment": text.turn(summary, review),
    })
}
