//! Grades moves: one as it is played, or all those of a record.

use super::{Assessment, Coach, Proof, moves_to_win};
use crate::{
    engine::Problem,
    records::{NodeId, Record, Step},
    rules::{Action, Colour, Forbidden, Point},
};

/// Any player might find a win in so many moves, so allowing one is a mistake even in a lost position.
const QUICK: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
}

impl Grade {
    /// The most win chance that a good move loses.
    const GOOD_LOSS: f32 = 0.08;

    /// The grade of a move that loses so much win chance.
    fn of_loss(loss: f32) -> Self {
        match loss {
            ..=0.01 => Self::Best,
            ..=Self::GOOD_LOSS => Self::Good,
            ..=0.16 => Self::Inaccuracy,
            ..=0.30 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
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
        (proof.by_fours || moves_to_win(&proof.line) <= 2 * QUICK).then_some(proof)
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

/// A stone in a record, with the position before it.
struct RecordedMove {
    node: NodeId,
    number: usize,
    before: Problem,
    played: Point,
    is_after_five: bool,
}

/// The stones of the line that ends at `end`.
fn recorded_moves(record: &Record, end: NodeId) -> Vec<RecordedMove> {
    let mut view = record.blank_view();
    let mut moves = Vec::new();
    for node in record.path(end) {
        if let Some(step) = record.step(node)
            && let Some(played) = step.point()
        {
            let before = Problem { to_move: step.colour, ..Problem::at(record.rule, &view) };
            let number = view.moves.len() + 1;
            moves.push(RecordedMove { node, number, before, played, is_after_five: view.five.is_some() });
        }
        record.advance(&mut view, node);
    }
    moves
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
        let moves = recorded_moves(record, end);
        let total = moves.len();
        let winner = record.view(end).five.map(|(colour, _)| colour);
        let opening_stones = record
            .game_at(end)
            .steps()
            .filter(|(before, entry)| before.in_opening() && matches!(entry.action, Action::Place(_)))
            .count();
        let mut reviewed = Vec::new();
        let mut next: Option<(Problem, Assessment)> = None;
        for RecordedMove { node, number, before, played, is_after_five } in moves.into_iter().rev() {
            let after = before.after(played);
            let known = match next.take() {
                Some((problem, assessment)) if problem == after => Some(assessment),
                _ => None,
            };
            let judgement = if is_after_five || number <= opening_stones {
                // After a five no move makes a difference, and under an opening rule the strongest is not the aim.
                let chance = match winner {
                    Some(winner) if is_after_five && winner == before.to_move => 1.0,
                    Some(_) if is_after_five => 0.0,
                    _ => 1.0 - known.unwrap_or_else(|| self.assess(&after)).chance,
                };
                Judgement { before, played, grade: Grade::Good, best: vec![played], chances: [chance; 2], remark: None }
            } else {
                let (judgement, assessment) = self.judge_with(&before, played, known);
                next = Some((before, assessment));
                judgement
            };
            reviewed.push(Reviewed { node, number, judgement });
            progress(reviewed.len(), total);
            if self.is_stopped() {
                return None;
            }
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
        if now.win.is_some() {
            let may_still_win = after.win.is_none() && kept > 0.5;
            if is_best || (may_still_win && self.prove_loss(&next, 4 * self.nodes).is_some()) {
                kept = 1.0;
            }
        }
        // A move is blamed only once the alternative has been looked at as closely.
        let mut best_holds = false;
        let quick_loss = after.win.as_ref().map(|proof| proof.moves).filter(|&moves| moves <= QUICK);
        let looks_weak = now.chance - kept > Grade::GOOD_LOSS || quick_loss.is_some();
        if now.win.is_none() && !is_best && looks_weak {
            let other = self.assess(&before.after(now.line[0]));
            let lasts = other.win.as_ref().map_or(usize::MAX, |proof| proof.moves);
            best_holds = match quick_loss {
                Some(moves) => lasts >= moves + QUICK,
                None => other.chance < 0.95,
            };
            now.chance = now.chance.min(1.0 - other.chance);
        }
        if now.win.is_none() && (is_best || kept > now.chance) {
            let mut line = vec![played];
            line.extend(after.line);
            now = Assessment { chance: kept, line, win: None };
        }
        let remark = match (&now.win, after.win) {
            _ if is_forbidden => Some(Remark::Forbidden),
            // Where the search still sees a win that it cannot prove, it is too soon to say that one was given up.
            (Some(proof), _) if kept < 0.995 => Some(Remark::MissedWin(proof.clone())),
            (None, Some(proof)) if best_holds => Some(Remark::Allows(proof)),
            _ => None,
        };
        let by_chance = Grade::of_loss(now.chance - kept);
        let grade = match &remark {
            Some(Remark::MissedWin(_)) => Grade::MissedWin,
            Some(Remark::Forbidden) => Grade::Blunder,
            Some(Remark::Allows(_)) => by_chance.max(Grade::Mistake),
            None if now.line[0] == played || before.makes_five(played) => Grade::Best,
            None => by_chance.max(Grade::Good),
        };
        let best = if grade == Grade::Best && now.line[0] != played { vec![played] } else { now.line.clone() };
        let judgement = Judgement { before: before.clone(), played, grade, best, chances: [now.chance, kept], remark };
        (judgement, now)
    }
}

/// Writes a review into its record: a comment on each weak move, the better move as a variation, and the refutation.
pub(crate) fn annotate(record: &mut Record, review: &[Reviewed], describe: impl Fn(&Judgement) -> String) {
    for Reviewed { node, judgement, .. } in review.iter().filter(|entry| entry.judgement.grade > Grade::Good) {
        let sentence = describe(judgement);
        let mover = judgement.before.to_move;
        let comment = &mut record.notes_mut(*node).comment;
        if !comment.contains(&sentence) {
            *comment = [comment.trim_end(), &sentence].join("\n").trim_start().to_owned();
        }
        let is_proof = matches!(judgement.remark, Some(Remark::MissedWin(_)));
        let length = if is_proof { judgement.best.len() } else { judgement.best.len().min(5) };
        let parent = record.parent(*node).unwrap_or_default();
        add_line(record, parent, mover, &judgement.best[..length]);
        // At the end of a line, a refutation would pass for the rest of the game.
        if let Some(Remark::Allows(proof)) = &judgement.remark
            && record.children(*node).next().is_some()
        {
            let played = record.line_from(*node).skip(1).map(|id| record.point(id));
            let ends_inside = played.enumerate().all(|(index, point)| point == proof.line.get(index).copied());
            if !ends_inside {
                add_line(record, *node, !mover, &proof.line);
            }
        }
    }
}

fn add_line(record: &mut Record, mut node: NodeId, mut colour: Colour, line: &[Point]) {
    for &point in line {
        node = record.follow(node, Step::stone(colour, point));
        colour = !colour;
    }
}
