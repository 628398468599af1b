//! A review in words: the verdict on each step, and the summary.

use super::{Text, percent, tr};
use crate::{
    coach::{
        Grade, Judgement, MistakeKind, OpeningJudgement, OpeningReason, Reviewed, Summary, Turn, Verdict, annotate,
    },
    records::Record,
    rules::{Action, Colour},
};

impl Text {
    pub fn grade(&self, grade: Grade) -> String {
        if grade == Grade::AlreadyLost {
            return tr!(self, "grade-already-lost");
        }
        tr!(self, &format!("grade-{}", grade.name()))
    }

    /// The record with the review as comments and variations.
    pub fn annotated(&self, record: &Record, review: &[Reviewed]) -> Record {
        let text = self.for_files();
        let mut annotated = record.clone();
        let summary = text.summary(&Summary::of(record, review), review);
        annotate(&mut annotated, review, &summary, |entry| text.verdict(entry));
        annotated
    }

    /// The reason and the better move together.
    pub fn verdict(&self, entry: &Reviewed) -> String {
        match &entry.verdict {
            Verdict::Move(judgement) => self.sentences([self.reason(judgement), self.better_move(judgement)]),
            Verdict::Opening(judgement) => self.opening_verdict(judgement),
            Verdict::AfterFive(_) => tr!(self, "reason-after-five"),
        }
    }

    /// What was played, in a word or two.
    pub fn reviewed_step(&self, entry: &Reviewed) -> String {
        match (entry.stone, &entry.verdict) {
            (Some(point), _) => self.point(point),
            (None, Verdict::Opening(judgement)) if judgement.reason == OpeningReason::Pick => {
                tr!(self, "choice-pick", point = self.choice(judgement.evidence.played))
            }
            (None, Verdict::Opening(judgement)) => self.choice(judgement.evidence.played),
            (None, _) => String::new(),
        }
    }

    /// Where the game turned, and by what kind of mistake.
    pub fn turn(&self, summary: &Summary, review: &[Reviewed]) -> String {
        let turn = summary.turn;
        let decisive = match (turn, turn.index().and_then(|index| review.get(index))) {
            (Turn::Gradual(loser), _) => tr!(self, "turn-gradual", colour = self.colour_word(loser)),
            (_, None) => tr!(self, "review-clean"),
            (Turn::LosingMove(_), Some(entry)) if entry.judgement().is_none() => {
                self.blame("turn-lost-in-opening", entry)
            }
            (Turn::LosingMove(_), Some(entry)) => self.blame("turn-losing-move", entry),
            (_, Some(entry)) if entry.judgement().is_none() => self.blame("turn-swing-in-opening", entry),
            (_, Some(entry)) => self.blame("turn-swing", entry),
        };
        let plainer = summary.plainer.and_then(|index| review.get(index));
        self.sentences([decisive].into_iter().chain(plainer.map(|entry| self.blame("turn-plainer", entry))))
    }

    fn blame(&self, key: &str, entry: &Reviewed) -> String {
        let kind = entry.judgement().and_then(Judgement::mistake).unwrap_or(MistakeKind::SlowMove);
        let mistake = self.mistake(kind).to_lowercase();
        let colour = self.colour_word(entry.player);
        tr!(self, key, colour, mistake, number = entry.number, played = self.reviewed_step(entry))
    }

    pub fn mistake(&self, kind: MistakeKind) -> String {
        tr!(self, &format!("weak-{kind}"))
    }

    /// The turning point, and a line for each player.
    pub fn summary(&self, summary: &Summary, review: &[Reviewed]) -> String {
        let mut lines = vec![self.turn(summary, review)];
        for colour in Colour::BOTH {
            let Some(accuracy) = summary.accuracy(colour) else { continue };
            let count = |grade| format!("{} {}", self.grade(grade), summary.count(colour, grade));
            let counts = Grade::ALL.map(count).join(" · ");
            lines.push(tr!(self, "summary-line", colour = self.colour_word(colour), accuracy, counts));
        }
        lines.join("\n")
    }

    fn choice(&self, action: Action) -> String {
        match action {
            Action::Offer(point) => self.point(point),
            other => self.action(other),
        }
    }

    fn opening_verdict(&self, judgement: &OpeningJudgement) -> String {
        let evidence = judgement.evidence;
        let is_weak = judgement.grade > Grade::Good;
        let ahead = if evidence.black_chance > 0.5 { Colour::Black } else { Colour::White };
        let name = match (judgement.reason, evidence.played) {
            (OpeningReason::ColourChoice, Action::AddTwo) => "add-two".into(),
            (OpeningReason::TenOrNot, Action::OfferTen) => "ten".into(),
            (OpeningReason::TenOrNot, Action::Keep) if evidence.best == Action::Swap => "no-swap".into(),
            // There may have been no more even stone, but that does not make this one even.
            (OpeningReason::Balance, _) if !is_weak && judgement.is_lopsided() => "lopsided".into(),
            (reason, _) => reason.to_string(),
        };
        let number = |action| if let Action::Declare(count) = action { count.to_string() } else { self.choice(action) };
        let taken = if evidence.played == Action::Swap { !judgement.held } else { judgement.held };
        tr!(
            self,
            &format!("opening-verdict-{name}{}", if is_weak { ".weak" } else { "" }),
            played = number(evidence.played),
            best = number(evidence.best),
            chance = percent(evidence.chance),
            could = percent(evidence.best_chance),
            black = percent(evidence.black_chance),
            ahead = self.colour_word(ahead),
            taken = self.colour_word(taken),
        )
    }
}
