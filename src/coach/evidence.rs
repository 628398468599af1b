//! What the searches find out about one move. It is all that a kept review stores.

use super::{Coach, Grade, Proof, Shape, assessment::Assessment};
use crate::{
    engine::{Limits, Problem},
    rules::Point,
};

/// Any player might find a win in so many moves, so allowing one is a mistake even in a lost position.
const QUICK: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Evidence {
    /// The best move and what should follow it. Never empty.
    pub best: Vec<Point>,
    /// The mover's expected result with the best move.
    pub best_chance: f32,
    /// The same with the move that was played.
    pub chance: f32,
    /// The opponent's best answer to the move that was played.
    pub reply: Option<Point>,
    /// The mover's win before the move.
    pub win: Option<Proof>,
    /// The opponent's win after it.
    pub loss: Option<Proof>,
    /// The opponent has a proved win after the best move too.
    pub was_lost: bool,
    /// After the best move the opponent would have no win, or only a far longer one.
    pub is_avoidable: bool,
}

impl Evidence {
    /// Where the search still sees a win that it cannot prove, it is too soon to say that one was given up.
    pub fn missed_win(&self) -> Option<&Proof> {
        self.win.as_ref().filter(|_| self.chance < 0.995)
    }

    /// Whether its lines can be played on the board. What has been read from a file may be anything.
    pub(super) fn fits(&self, before: &Problem, played: Point) -> bool {
        let is_playable = |start: &Problem, line: &[Point]| {
            let is_free =
                |(index, point): (usize, &Point)| start.board.is_vacant(*point) && !line[..index].contains(point);
            !line.is_empty() && line.iter().enumerate().all(is_free)
        };
        is_playable(before, &self.best)
            && self.win.iter().all(|win| is_playable(before, &win.line))
            && self.loss.iter().all(|loss| is_playable(&before.after(played), &loss.line))
            && self.reply.iter().all(|&reply| is_playable(&before.after(played), &[reply]))
            && [self.best_chance, self.chance].iter().all(|chance| (0.0..=1.0).contains(chance))
    }

    /// The assessment of the position before the move, mended by what the move has shown.
    pub(super) fn assessment(&self) -> Assessment {
        Assessment { chance: self.best_chance, line: self.best.clone(), win: self.win.clone() }
    }
}

impl Coach<'_> {
    /// `after` is the assessment of the position after the move, if that is known.
    pub(super) fn examine(&mut self, before: &Problem, played: Point, after: Option<Assessment>) -> Evidence {
        let now = self.assess(before);
        let next = before.after(played);
        let after = if before.makes_five(played) {
            Assessment::default()
        } else if before.forbids(played).is_some() {
            Assessment { chance: 1.0, ..Assessment::default() }
        } else {
            after.unwrap_or_else(|| self.assess(&next))
        };
        let is_best = now.line.first().is_none_or(|&best| best == played);
        let mut evidence = Evidence {
            best: now.line,
            best_chance: now.chance,
            chance: 1.0 - after.chance,
            reply: after.line.first().copied(),
            was_lost: is_best && after.win.is_some(),
            is_avoidable: now.win.is_some(),
            win: now.win,
            loss: after.win,
        };
        if evidence.win.is_some() {
            let may_still_win = evidence.loss.is_none() && evidence.chance > 0.5;
            if is_best || (may_still_win && self.prove_loss(&next, 4 * self.nodes).is_some()) {
                evidence.chance = 1.0;
            }
            return evidence;
        }
        let looks_weak = evidence.best_chance - evidence.chance > Grade::GOOD_LOSS || evidence.loss.is_some();
        if !is_best && looks_weak {
            self.examine_alternative(before, &mut evidence);
        }
        if is_best || evidence.chance > evidence.best_chance {
            evidence.best = [vec![played], after.line].concat();
            evidence.best_chance = evidence.chance;
        }
        evidence
    }

    /// The best way to block the three that the mover faces, and what follows.
    fn best_block(&mut self, problem: &Problem) -> Option<Vec<Point>> {
        let three = Shape::faced(problem).into_iter().next().filter(|shape| shape.kind.is_three())?;
        let only = three.blocks(problem);
        let limits = Limits { only: only.clone(), ..Limits::judge(self.nodes / 10) };
        let line = self.searcher.search(problem, &limits, self.stop).lines.into_iter().next()?.moves;
        only.contains(&line[0]).then_some(line)
    }

    /// A move is blamed only once the alternative has been looked at as closely.
    fn examine_alternative(&mut self, before: &Problem, evidence: &mut Evidence) {
        let mut other = self.assess(&before.after(evidence.best[0]));
        // In a lost game the search plays out its fours to put off the end. A teacher would show the block.
        if other.win.is_some()
            && evidence.loss.as_ref().is_some_and(|loss| loss.moves <= 2)
            && let Some(block) = self.best_block(before)
            && block[0] != evidence.best[0]
        {
            other = self.assess(&before.after(block[0]));
            evidence.best = block;
        }
        let lasts = other.win.as_ref().map_or(usize::MAX, |proof| proof.moves);
        evidence.is_avoidable = match &evidence.loss {
            Some(loss) if loss.moves <= QUICK => lasts >= loss.moves + QUICK,
            _ => other.chance < 0.95,
        };
        evidence.was_lost = other.win.is_some() && evidence.loss.is_some();
        evidence.best_chance = evidence.best_chance.min(1.0 - other.chance);
    }
}
