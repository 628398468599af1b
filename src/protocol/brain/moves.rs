//! The commands that ask for a move.

use std::io::Write;

use super::{
    reports::Reporter,
    state::{Brain, Reply, Turn},
    stones::Stones,
};
use crate::{
    engine::{Limits, Problem, Thinking, score::Score},
    protocol::syntax::{Stone, coordinates},
    rules::{Forbidden, Point, Rule},
};

/// Balancing tries many moves, each with a search of its own.
const BALANCING_NODES: u64 = 3_000_000;

impl<W: Write> Brain<W> {
    /// Makes the engine's move after `stones`, and tells of so many lines on the way.
    pub(super) fn play(&mut self, stones: Stones, lines: usize, turn: Turn) -> Reply {
        let problem = self.open_problem(&stones)?;
        let only = self.open_points(&problem, &stones)?.unwrap_or_default();
        let limits = Limits { lines, ranks: lines > 1, only, ..self.limits(turn) };
        let chosen = match self.player {
            Some(player) => {
                let thinking = Thinking { time: limits.time, threads: limits.threads, stop: turn.stop };
                self.computer.choose(player, &problem, &limits.only, thinking)
            }
            None => {
                let is_yixin_board = self.is_yixin_board;
                let mut reporter = Reporter { output: &mut self.output, size: stones.size, is_yixin_board };
                let searcher = &mut self.computer.searcher;
                let analysis =
                    searcher.search_aloud(&problem, &limits, turn.stop, &mut |so_far| reporter.so_far(so_far));
                reporter.report(&analysis);
                analysis.best()
            }
        };
        // The protocol has no pass, so Black with only forbidden points left must play one.
        let point = chosen.or_else(|| problem.board.vacant().next()).ok_or("the board is full")?;
        let reply = coordinates(point, stones.size);
        self.stones = Some(stones.with(Stone { point, own: true })?);
        Ok(reply)
    }

    /// The move that leaves the mover nearest to the score `bias`.
    pub(super) fn balance_one(&mut self, bias: Score, turn: Turn) -> Reply {
        let stones = self.stones()?.for_next_mover();
        let point = self.balancing_move(&stones, -bias, 1, turn)?;
        self.stones = Some(stones.clone().with(Stone { point, own: true })?);
        Ok(coordinates(point, stones.size))
    }

    /// The same with the opponent's reply too.
    pub(super) fn balance_two(&mut self, bias: Score, turn: Turn) -> Reply {
        let stones = self.stones()?.for_next_mover();
        let first = self.balancing_move(&stones, 0, 2, turn)?;
        let stones = stones.with(Stone { point: first, own: true })?.for_next_mover();
        let second = self.balancing_move(&stones, bias, 1, turn)?;
        self.stones = Some(stones.clone().with(Stone { point: second, own: true })?);
        Ok(format!("{} {}", coordinates(first, stones.size), coordinates(second, stones.size)))
    }

    /// It takes one of `parts` shares of the time that is left.
    fn balancing_move(&mut self, stones: &Stones, aim: Score, parts: u32, turn: Turn) -> Result<Point, String> {
        let problem = self.open_problem(stones)?;
        let only = self.open_points(&problem, stones)?.unwrap_or_else(|| problem.board.vacant().collect());
        let limits = self.limits(turn);
        let thinking = turn.share(&limits, parts);
        let nodes = limits.nodes.unwrap_or(u64::MAX).min(BALANCING_NODES);
        self.computer.balance(&problem, &only, aim, nodes, thinking).ok_or_else(|| "no move is legal".into())
    }

    pub(super) fn show_forbidden(&self) -> Reply {
        let problem = self.stones()?.for_next_mover().problem(self.info.rule)?;
        let forbidden = if problem.rule == Rule::Renju { Forbidden::all(&problem.board) } else { Vec::new() };
        let mut points: Vec<_> = forbidden.iter().map(|(point, _)| point.to_top(problem.board.size())).collect();
        points.sort_unstable();
        let digits: String = points.iter().map(|(x, y)| format!("{x:02}{y:02}")).collect();
        Ok(format!("FORBID {digits}."))
    }

    /// The position, unless the game is over.
    fn open_problem(&self, stones: &Stones) -> Result<Problem, String> {
        let problem = stones.problem(self.info.rule)?;
        let board = &problem.board;
        if board.stones().any(|(point, colour)| problem.rule.five(board, point, colour).is_some()) {
            return Err("the game is over: there is a five on the board".into());
        }
        if board.is_full() { Err("the game is over: the board is full".into()) } else { Ok(problem) }
    }

    fn open_points(&self, problem: &Problem, stones: &Stones) -> Result<Option<Vec<Point>>, String> {
        match self.blocks.open_points(problem, &stones.points()) {
            Some(points) if points.is_empty() => Err("every point is blocked".into()),
            points => Ok(points),
        }
    }

    /// What is left of the turn. The table takes the size that the settings ask for first.
    pub(super) fn limits(&mut self, turn: Turn) -> Limits {
        if self.table_bytes != self.info.table_bytes() {
            self.table_bytes = self.info.table_bytes();
            self.computer.searcher.resize(self.table_bytes);
        }
        let mut limits = self.info.limits();
        if let Some(budget) = &mut limits.time {
            budget.limit = budget.limit.saturating_sub(turn.received.elapsed());
        }
        limits
    }
}
