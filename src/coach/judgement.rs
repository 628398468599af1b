//! A move with its grade and its reason.

use super::{
    Coach, Continuation, Evidence, Grade, MistakeKind, Plan, Purpose, Reason, proof::worth_showing, reason::Case,
};
use crate::{
    engine::{Level, Problem, hashing::mix},
    rules::{Colour, Point},
};

/// How many of its own moves a player can be expected to see ahead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sight(usize);

impl Sight {
    /// As far as a double three or a four-three.
    pub const BEGINNER: Self = Self(3);
    pub const CLUB: Self = Self(8);

    pub(super) fn reaches(self, depth: usize) -> bool {
        depth <= self.0
    }

    /// For someone who plays against this level.
    pub fn against(level: Level) -> Self {
        match level.number() {
            ..=3 => Self::BEGINNER,
            4 | 5 => Self(5),
            6 | 7 => Self::CLUB,
            _ => Self(12),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Judgement {
    pub before: Problem,
    pub played: Point,
    pub evidence: Evidence,
    pub grade: Grade,
    pub reason: Reason,
    /// What the move does, and what the best one would have done.
    pub purpose: Purpose,
    pub best_purpose: Purpose,
    /// The mover's win before the move, and the opponent's after it.
    pub win: Option<Plan>,
    pub loss: Option<Plan>,
}

impl Judgement {
    pub(super) fn new(before: Problem, played: Point, evidence: Evidence) -> Self {
        let purpose = Purpose::of(&before, played);
        let best_purpose = Purpose::of(&before, evidence.best[0]);
        let win = evidence.win.as_ref().map(|proof| Plan::of(&before, proof));
        let loss = evidence.loss.as_ref().map(|proof| Plan::of(&before.after(played), proof));
        let by_chance = Grade::of_loss(evidence.best_chance - evidence.chance);
        let case = Case {
            before: &before,
            played,
            evidence: &evidence,
            purpose: &purpose,
            win: win.as_ref(),
            loss: loss.as_ref(),
        };
        let reason = case.reason(by_chance > Grade::Good);
        let grade = match reason {
            Reason::Forbidden(..) => Grade::Blunder,
            _ if evidence.missed_win().is_some() => Grade::MissedWin,
            Reason::Lost(_) => Grade::AlreadyLost,
            _ if evidence.was_lost => Grade::Inaccuracy,
            _ if loss.is_some() && evidence.is_avoidable => by_chance.max(Grade::Mistake),
            Reason::Ignored(_) => by_chance.max(Grade::Inaccuracy),
            _ if evidence.best[0] == played || before.makes_five(played) => Grade::Best,
            _ => by_chance.max(Grade::Good),
        };
        Self { before, played, evidence, grade, reason, purpose, best_purpose, win, loss }
    }

    pub fn best(&self) -> Point {
        if self.grade == Grade::Best { self.played } else { self.evidence.best[0] }
    }

    pub fn mistake(&self) -> Option<MistakeKind> {
        self.reason.mistake(&self.purpose, &self.best_purpose)
    }

    /// The reason in a word or two, such as `ignored-three` or `makes-four-three`.
    pub fn reason_name(&self) -> Option<String> {
        match (self.mistake(), &self.reason) {
            (Some(mistake), _) => Some(mistake.to_string()),
            (None, Reason::Lost(_)) => Some("already-lost".into()),
            (None, _) => self.purpose.main().map(|deed| format!("{}-{}", deed.verb(), deed.shape().kind)),
        }
    }

    /// The rows that the reason speaks of. They may hold points that have no stone yet.
    pub fn rows(&self) -> Vec<Vec<Point>> {
        match &self.reason {
            Reason::Forbidden(_, rows) => rows.clone(),
            Reason::Ignored(shape) | Reason::WrongSide(shape) | Reason::WastedFour(shape) => shape.rows.clone(),
            Reason::Allows(plan) | Reason::Missed(plan) | Reason::Lost(plan) => plan.rows(),
            Reason::Slow(reply) => reply.as_ref().map_or(&self.purpose, |(_, purpose)| purpose).rows(),
            Reason::Sound => self.purpose.rows(),
        }
    }

    /// The stones of those rows that are on the board once the move is made.
    pub fn stones(&self) -> Vec<Point> {
        let mut stones = self.rows().concat();
        // Only a shape that the move itself is part of has it.
        let is_own =
            matches!(self.reason, Reason::Forbidden(..) | Reason::WastedFour(_) | Reason::Slow(_) | Reason::Sound);
        stones.retain(|&stone| self.before.board.get(stone).is_some() || (is_own && stone == self.played));
        stones.sort_unstable();
        stones.dedup();
        stones
    }

    /// How many moves ahead one must see to understand the mistake, if something is forced.
    pub fn depth(&self) -> Option<usize> {
        match &self.reason {
            Reason::Forbidden(..) => Some(1),
            Reason::Allows(plan) | Reason::Missed(plan) => Some(plan.depth()),
            Reason::Ignored(_) | Reason::WrongSide(_) | Reason::WastedFour(_) => {
                self.loss.iter().chain(&self.win).map(Plan::depth).min()
            }
            Reason::Slow(_) | Reason::Lost(_) | Reason::Sound => None,
        }
    }

    /// Whether it is an error, or in a lost game throws away a long defence or leaves a three or a four unblocked.
    pub fn is_instructive(&self) -> bool {
        let shortens_defence = self.grade > Grade::Good && self.evidence.was_lost && self.evidence.is_avoidable;
        self.grade.is_error() || shortens_defence || matches!(self.reason, Reason::Ignored(_))
    }

    /// Whether this is a mistake that such a player could have seen, and so is worth stopping a game for.
    pub fn is_within(&self, sight: Sight) -> bool {
        let is_drastic = self.evidence.best_chance - self.evidence.chance > 0.55;
        match self.depth() {
            _ if !self.is_instructive() => false,
            Some(depth) => sight.reaches(depth),
            None => is_drastic && sight >= Sight::CLUB,
        }
    }

    /// The kind of mistake, if it is a real one and not too deep to learn from.
    pub fn lesson(&self) -> Option<MistakeKind> {
        self.mistake().filter(|_| self.is_instructive() && self.depth().is_none_or(|depth| Sight::CLUB.reaches(depth)))
    }

    /// A hash of the position and the move, which is the same in every release.
    pub fn id(&self) -> u64 {
        let stones = self.before.board.stones().chain([(self.played, self.before.to_move)]);
        let code = |(point, colour): (Point, Colour)| point.column() * 256 + point.row() * 2 + colour as i32;
        stones.map(code).fold(0, |hash, code| mix(hash ^ code as u64))
    }

    /// Whether the lesson of the move is that something had to be stopped.
    pub(super) fn is_about_defence(&self) -> bool {
        matches!(self.reason, Reason::Ignored(_) | Reason::WrongSide(_) | Reason::Allows(_))
            || (matches!(self.reason, Reason::WastedFour(_)) && self.win.is_none() && self.loss.is_some())
    }

    /// The mover's next move after the best one and its answer, and what that does.
    pub fn after_best(&self) -> Option<(Point, Purpose)> {
        let &[best, answer, next] = self.evidence.best.first_chunk()?;
        Some((next, Purpose::of(&self.before.after(best).after(answer), next)))
    }

    /// How the opponent wins after the move.
    pub fn punishment(&self) -> Option<Continuation> {
        let moves = self.loss.as_ref()?.proof.line.clone();
        Some(Continuation { start: self.before.after(self.played), moves })
    }

    /// The best move and what follows it.
    pub fn better_line(&self) -> Continuation {
        Continuation { start: self.before.clone(), moves: worth_showing(&self.evidence.best, self.win.is_some()) }
    }
}

impl Coach<'_> {
    pub fn judge(&mut self, before: &Problem, played: Point) -> Judgement {
        Judgement::new(before.clone(), played, self.examine(before, played, None))
    }
}
