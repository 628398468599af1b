//! Answers a player's try at a position. A move is never refused for differing from a stored solution.

use super::{Coach, Continuation, Goal, Grade, Hint, Judgement, Plan, Purpose, Reason, Shape, ShapeKind, Sight, Theme};
use crate::{
    engine::{Problem, position::Position},
    rules::{Forbidden, Point},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Answer {
    /// With what the move does.
    Solved(Purpose),
    /// It stops the threat, which was the lesson, although there is a better move.
    Passable(Box<Judgement>),
    /// The move wins, and this is the defence to it.
    Reply(Point),
    Refuted(Refutation),
}

impl Answer {
    /// The answer to the next move of a win that is known, with no search. `None` for any other move.
    pub fn along(problem: &Problem, known: &[Point], point: Point) -> Option<Self> {
        match *known {
            [last] if last == point => Some(Self::Solved(Purpose::of(problem, point))),
            [next, reply, ..] if next == point => Some(Self::Reply(reply)),
            _ => None,
        }
    }
}

/// Why a try fails.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Refutation {
    /// It is a mistake in its own right.
    Mistake(Box<Judgement>),
    /// It does this, and the opponent has time for a reply that does that.
    Answered { purpose: Purpose, reply: Point, reply_purpose: Purpose },
    /// It does this, and not what was asked.
    Beside(Purpose),
    /// It does not make the shape that was asked for.
    NotMade(ShapeKind),
    /// It is this four, which only puts the question off.
    Delay(Shape),
}

impl Refutation {
    pub fn rows(&self) -> Vec<Vec<Point>> {
        match self {
            Self::Mistake(judgement) => judgement.rows(),
            Self::Answered { purpose, .. } | Self::Beside(purpose) => purpose.rows(),
            Self::Delay(four) => four.rows.clone(),
            Self::NotMade(_) => Vec::new(),
        }
    }

    /// What follows the try. `after` is the position with the try on it.
    pub fn line(&self, after: &Problem) -> Option<Continuation> {
        match self {
            Self::Mistake(judgement) => judgement.punishment(),
            Self::Answered { reply, .. } => Some(Continuation { start: after.clone(), moves: vec![*reply] }),
            Self::Beside(_) | Self::NotMade(_) | Self::Delay(_) => None,
        }
    }
}

impl Coach<'_> {
    /// `point` must be empty, and allowed unless the goal is to find one that is not.
    pub fn answer(&mut self, problem: &Problem, goal: Goal, point: Point) -> Answer {
        let purpose = Purpose::of(problem, point);
        let next = problem.after(point);
        let is_solved = match goal {
            Goal::FindForbidden => problem.forbids(point).is_some(),
            Goal::Make(kind) => Shape::made_by(problem, point).is_some_and(|shape| shape.kind == kind),
            _ if problem.makes_five(point) => true,
            Goal::Win => return self.answer_attack(problem, point, purpose),
            Goal::Improve(mistake) => return self.answer_retry(problem, mistake, point),
            Goal::Block => self.win_by_fours(&next).is_none() && purpose.blocked().is_some(),
            Goal::Defend => self.any_win(&next).is_none(),
        };
        match goal {
            Goal::Defend if is_solved => {
                Answer::Solved(Purpose { failing_blocks: self.failing_blocks(problem, point, &purpose), ..purpose })
            }
            _ if is_solved => Answer::Solved(purpose),
            Goal::Make(kind) => Answer::Refuted(Refutation::NotMade(kind)),
            Goal::Block | Goal::Defend => Answer::Refuted(self.refute_defence(problem, point, purpose)),
            _ => Answer::Refuted(Refutation::Beside(purpose)),
        }
    }

    /// The other blocks of the three that `answer` blocks, each with the opponent's win after it.
    fn failing_blocks(&mut self, problem: &Problem, answer: Point, purpose: &Purpose) -> Vec<(Point, Plan)> {
        let Some(three) = purpose.blocked().filter(|shape| shape.kind.is_three()) else { return Vec::new() };
        let mut failing = Vec::new();
        for block in three.blocks(problem).into_iter().filter(|&block| block != answer && problem.is_legal(block)) {
            let next = problem.after(block);
            if let Some(proof) = self.any_win(&next) {
                failing.push((block, Plan::of(&next, &proof)));
            }
        }
        failing
    }

    fn refute_defence(&mut self, problem: &Problem, point: Point, purpose: Purpose) -> Refutation {
        let next = problem.after(point);
        let Some(loss) = self.any_win(&next) else {
            return purpose.lone_four().cloned().map_or(Refutation::Beside(purpose), Refutation::Delay);
        };
        // The exercise has a defence, whatever may come of the game later.
        let mut evidence = self.examine(problem, point, None);
        evidence.loss = Some(loss);
        evidence.win = None;
        evidence.was_lost = false;
        evidence.is_avoidable = true;
        Refutation::Mistake(Box::new(Judgement::new(problem.clone(), point, evidence)))
    }

    fn answer_attack(&mut self, problem: &Problem, point: Point, purpose: Purpose) -> Answer {
        let next = problem.after(point);
        if let Some(defence) = self.prove_loss(&next, 6 * self.nodes) {
            // A four that Black is forbidden to block ends the puzzle, as it would end a game.
            return match defence.first() {
                Some(&reply) if !Position::new(&next).is_trapped() => Answer::Reply(reply),
                _ => Answer::Solved(purpose),
            };
        }
        let judgement = self.judge(problem, point);
        Answer::Refuted(self.refute(judgement))
    }

    /// Any good move counts. Where the mistake was to overlook a threat, so does any sound way to stop it.
    fn answer_retry(&mut self, problem: &Problem, mistake: Point, point: Point) -> Answer {
        let tried = self.judge(problem, point);
        if point == mistake || matches!(tried.reason, Reason::Ignored(_)) {
            return Answer::Refuted(self.refute(tried));
        }
        if tried.grade <= Grade::Good && !(tried.loss.is_some() && tried.purpose.lone_four().is_some()) {
            return Answer::Solved(tried.purpose);
        }
        let original = self.judge(problem, mistake);
        // Someone who did not see the three is not expected to see a very long win behind one of its blocks.
        let is_the_block = matches!(original.reason, Reason::Ignored(_)) && tried.purpose.blocked().is_some();
        let is_sound = match &tried.loss {
            Some(loss) => is_the_block && (tried.evidence.was_lost || !Sight::CLUB.reaches(loss.depth())),
            None => original.is_about_defence(),
        };
        match tried.purpose.lone_four().cloned() {
            Some(four) if is_sound => Answer::Refuted(Refutation::Delay(four)),
            None if is_sound => Answer::Passable(Box::new(tried)),
            _ => Answer::Refuted(self.refute(tried)),
        }
    }

    /// By the opponent's win if there is one, and otherwise by the reply. Neither gives the answer away.
    fn refute(&mut self, mut judgement: Judgement) -> Refutation {
        if judgement.loss.is_some() {
            judgement.evidence.win = None;
            judgement.evidence.is_avoidable = true;
            let Judgement { before, played, evidence, .. } = judgement;
            return Refutation::Mistake(Box::new(Judgement::new(before, played, evidence)));
        }
        let next = judgement.before.after(judgement.played);
        let purpose = judgement.purpose;
        match self.assess(&next).line.first() {
            Some(&reply) => Refutation::Answered { purpose, reply, reply_purpose: Purpose::of(&next, reply) },
            None => Refutation::Beside(purpose),
        }
    }

    /// A hint towards the goal, which need not be the strongest move.
    pub fn hint_towards(&mut self, problem: &Problem, goal: Goal) -> Option<Hint> {
        match goal {
            Goal::FindForbidden => {
                let (point, _) = *Forbidden::all(&problem.board).first()?;
                let (_, lines) = Forbidden::explain(&problem.board, point)?;
                Some(Hint::of_move(problem, point, Theme::Forbidden(lines.into_iter().map(Vec::from).collect())))
            }
            Goal::Make(kind) => {
                let mut shapes = problem.board.vacant().filter_map(|point| Shape::made_by(problem, point));
                let shape = shapes.find(|shape| shape.kind == kind)?;
                let hint = Hint::of_move(problem, shape.point, Theme::Quiet);
                Some(Hint { purpose: Purpose::making(shape), ..hint })
            }
            Goal::Win => {
                let hint = self.hint(problem)?;
                if matches!(hint.theme, Theme::Win(_)) {
                    return Some(hint);
                }
                // A try is given a longer search than a hint in a game is, so its hint must have one too.
                self.spending(6 * self.nodes).hint(problem)
            }
            // The exercise ends with the move, so what may come later is beside the point.
            Goal::Block | Goal::Defend => {
                let mut hint = self.hint(problem)?;
                hint.line.truncate(1);
                if goal == Goal::Defend {
                    hint.purpose.failing_blocks = self.failing_blocks(problem, hint.line[0], &hint.purpose);
                }
                Some(Hint { is_lost: false, ..hint })
            }
            Goal::Improve(_) => self.hint(problem),
        }
    }
}
