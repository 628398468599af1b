//! Answers a player's try at a position. Moves are judged by what they achieve, never against a stored solution.

use super::{Coach, Grade, Remark};
use crate::{
    engine::{Problem, position::Position},
    rules::Point,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Play on to the five, against the longest defence.
    Win,
    /// Stop the threat on the board, whatever may come of it later.
    Block,
    /// Find a move that does not lose by force.
    Defend,
    /// Find a move as good as the engine's.
    Improve,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Answer {
    Solved,
    /// The move wins, and this is the defence to it.
    Reply(Point),
    /// The opponent's answer, and what follows. It is a proof if `loses`.
    Refuted {
        line: Vec<Point>,
        loses: bool,
    },
}

impl Coach<'_> {
    /// `point` must be legal.
    pub fn answer(&mut self, problem: &Problem, goal: Goal, point: Point) -> Answer {
        if problem.makes_five(point) {
            return Answer::Solved;
        }
        let next = problem.after(point);
        if goal == Goal::Block {
            return match self.win_by_fours(&next) {
                Some(proof) => Answer::Refuted { line: proof.line, loses: true },
                None => Answer::Solved,
            };
        }
        if goal == Goal::Improve {
            let judgement = self.judge(problem, point);
            match judgement.remark {
                Some(Remark::Allows(proof)) => return Answer::Refuted { line: proof.line, loses: true },
                None if judgement.grade <= Grade::Good => return Answer::Solved,
                _ => {}
            }
        }
        if goal == Goal::Win
            && let Some(defence) = self.prove_loss(&next, 6 * self.nodes)
        {
            // A four that Black is forbidden to block ends the puzzle, as it would end a game.
            return match defence.first() {
                Some(&reply) if !Position::new(&next).is_trapped() => Answer::Reply(reply),
                _ => Answer::Solved,
            };
        }
        let mut reply = self.assess(&next);
        if goal == Goal::Defend && reply.win.is_none() {
            reply.win = self.win_by_search(&next);
        }
        match reply.win {
            Some(proof) => Answer::Refuted { line: proof.line, loses: true },
            None if goal == Goal::Defend => Answer::Solved,
            None => Answer::Refuted { line: reply.line.into_iter().take(1).collect(), loses: false },
        }
    }
}
