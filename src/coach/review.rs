//! Grades moves: one as it is played, or all those of a record.

use super::{Assessment, Coach, Proof};
use crate::{
    engine::Problem,
    records::{NodeId, Record, Step},
    rules::{Action, Colour, Forbidden, Point},
    text::Text,
};

/// Any player might find a win in so many moves, so allowing one is a mistake even in a lost position.
const QUICK: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
}

impl Grade {
    /// The most win chance that a move of each grade loses.
    const LIMITS: [(Self, f32); 4] =
        [(Self::Best, 0.01), (Self::Good, 0.08), (Self::Inaccuracy, 0.16), (Self::Mistake, 0.30)];

    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder", "missed-win"][self as usize]
    }

    pub fn is_error(self) -> bool {
        self >= Self::Mistake
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Remark {
    /// The mover had this win, and has it no more.
    MissedWin(Proof),
    /// The opponent now has this win. After the best move there would be none, or only a far longer one.
    Allows(Proof),
    Forbidden,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Judgement {
    pub before: Problem,
    pub played: Point,
    pub grade: Grade,
    /// The best move and what should follow it. Never empty.
    pub best: Vec<Point>,
    /// The mover's expected result with the best move, and with the one played.
    pub chances: [f32; 2],
    pub remark: Option<Remark>,
}

impl Judgement {
    /// The win that was given up or allowed, if a person can follow it.
    pub fn readable_proof(&self) -> Option<&Proof> {
        let (Remark::MissedWin(proof) | Remark::Allows(proof)) = self.remark.as_ref()? else { return None };
        (proof.by_fours || proof.line.len().div_ceil(2) <= 2 * QUICK).then_some(proof)
    }

    /// Whether it is worth stopping a game for. Early on, most moves allow or miss some very long win.
    pub fn deserves_second_chance(&self) -> bool {
        self.readable_proof().is_some() || self.chances[0] - self.chances[1] > 0.55
    }

    pub fn chance_for_black(&self) -> f32 {
        if self.before.to_move == Colour::Black { self.chances[1] } else { 1.0 - self.chances[1] }
    }
}

/// A judged move of a record.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Reviewed {
    pub node: NodeId,
    pub number: usize,
    pub judgement: Judgement,
}

impl Coach<'_> {
    pub fn judge(&mut self, before: &Problem, played: Point) -> Judgement {
        self.judge_with(before, played, None).0
    }

    /// Judges each move of the line that ends at `end`, and gives `None` if it is stopped.
    /// It works backwards, so that each search profits from what came later.
    pub fn review(
        &mut self,
        record: &Record,
        end: NodeId,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Option<Vec<Reviewed>> {
        let (mut view, mut moves) = (record.blank_view(), Vec::new());
        for node in record.path(end) {
            if let Some((step, point)) = record.step(node).and_then(|step| Some((step, step.point()?))) {
                let problem = Problem { to_move: step.colour, ..Problem::at(record.rule, &view) };
                moves.push((node, view.moves.len() + 1, problem, point, view.five.is_some()));
            }
            record.advance(&mut view, node);
        }
        let opening_stones = record
            .game_at(end)
            .steps()
            .filter(|(before, entry)| before.in_opening() && matches!(entry.action, Action::Place(_)))
            .count();
        let (mut reviewed, mut next) = (Vec::new(), None::<(Problem, Assessment)>);
        for (node, number, before, played, is_over) in moves.iter().rev().cloned() {
            let known = next.take().filter(|(problem, _)| *problem == before.after(played));
            let judgement = if is_over || number <= opening_stones {
                // After a five no move makes a difference, and under an opening rule the strongest is not the aim.
                let chance = match &view.five {
                    Some((winner, _)) if is_over => f32::from(*winner == before.to_move),
                    _ => 1.0 - known.map_or_else(|| self.assess(&before.after(played)), |(_, after)| after).chance,
                };
                Judgement { before, played, grade: Grade::Good, best: vec![played], chances: [chance; 2], remark: None }
            } else {
                let (judgement, assessment) = self.judge_with(&before, played, known.map(|(_, after)| after));
                next = Some((before, assessment));
                judgement
            };
            reviewed.push(Reviewed { node, number, judgement });
            progress(reviewed.len(), moves.len());
            (!self.is_stopped()).then_some(())?;
        }
        reviewed.reverse();
        Some(reviewed)
    }

    /// Also gives the assessment of `before`, mended by what the move shows.
    fn judge_with(&mut self, before: &Problem, played: Point, after: Option<Assessment>) -> (Judgement, Assessment) {
        let mut now = self.assess(before);
        let is_forbidden = before.rule.restricts(before.to_move) && Forbidden::at(&before.board, played).is_some();
        let next = before.after(played);
        let after = match after {
            _ if before.makes_five(played) => Assessment::default(),
            _ if is_forbidden => Assessment { chance: 1.0, ..Assessment::default() },
            Some(after) => after,
            None => self.assess(&next),
        };
        let mut kept = 1.0 - after.chance;
        let is_best = now.line.first().is_none_or(|&best| best == played);
        if now.win.is_some()
            && (is_best || (after.win.is_none() && kept > 0.5 && self.lost(&next, 4 * self.nodes).is_some()))
        {
            kept = 1.0;
        }
        // A move is blamed only once the alternative has been looked at as closely.
        let mut best_holds = false;
        let quick_loss = after.win.as_ref().map(|proof| proof.moves).filter(|&moves| moves <= QUICK);
        if now.win.is_none() && !is_best && (now.chance - kept > Grade::LIMITS[1].1 || quick_loss.is_some()) {
            let other = self.assess(&before.after(now.line[0]));
            let lasts = other.win.as_ref().map_or(usize::MAX, |proof| proof.moves);
            best_holds = quick_loss.map_or(other.chance < 0.95, |moves| lasts >= moves + QUICK);
            now.chance = now.chance.min(1.0 - other.chance);
        }
        if now.win.is_none() && (is_best || kept > now.chance) {
            now = Assessment { chance: kept, line: [played].into_iter().chain(after.line).collect(), win: None };
        }
        let remark = match (&now.win, after.win) {
            _ if is_forbidden => Some(Remark::Forbidden),
            // Where the search still sees a win that it cannot prove, it is too soon to say that one was given up.
            (Some(proof), _) if kept < 0.995 => Some(Remark::MissedWin(proof.clone())),
            (None, Some(proof)) if best_holds => Some(Remark::Allows(proof)),
            _ => None,
        };
        let by_chance = Grade::LIMITS
            .into_iter()
            .find(|&(_, most)| now.chance - kept <= most)
            .map_or(Grade::Blunder, |(grade, _)| grade);
        let grade = match &remark {
            Some(Remark::MissedWin(_)) => Grade::MissedWin,
            Some(Remark::Forbidden) => Grade::Blunder,
            Some(Remark::Allows(_)) => by_chance.max(Grade::Mistake),
            None if now.line[0] == played || before.makes_five(played) => Grade::Best,
            None => by_chance.max(Grade::Good),
        };
        let best = if grade == Grade::Best && now.line[0] != played { vec![played] } else { now.line.clone() };
        (Judgement { before: before.clone(), played, grade, best, chances: [now.chance, kept], remark }, now)
    }
}

/// Writes a review into its record: a comment on each weak move, the better move as a variation, and the refutation.
pub(crate) fn annotate(record: &mut Record, review: &[Reviewed], text: &Text) {
    for Reviewed { node, judgement, .. } in review.iter().filter(|entry| entry.judgement.grade > Grade::Good) {
        let (sentence, mover) = (judgement.sentence(text), judgement.before.to_move);
        let comment = &mut record.notes_mut(*node).comment;
        if !comment.contains(&sentence) {
            *comment = [comment.trim_end(), &sentence].join("\n").trim_start().to_owned();
        }
        let is_proof = matches!(judgement.remark, Some(Remark::MissedWin(_)));
        let better = &judgement.best[..if is_proof { judgement.best.len() } else { judgement.best.len().min(5) }];
        add_line(record, record.parent(*node).unwrap_or_default(), mover, better);
        // At the end of a line, a refutation would pass for the rest of the game.
        if let Some(Remark::Allows(proof)) = &judgement.remark
            && record.children(*node).next().is_some()
        {
            let played = record.line_from(*node).skip(1).map(|id| record.point(id));
            let ends_inside = played.enumerate().all(|(index, point)| point == proof.line.get(index).copied());
            add_line(record, *node, !mover, if ends_inside { &[] } else { &proof.line });
        }
    }
}

fn add_line(record: &mut Record, mut node: NodeId, mut colour: Colour, line: &[Point]) {
    for &point in line {
        node = record.follow(node, Step::stone(colour, point));
        colour = !colour;
    }
}
