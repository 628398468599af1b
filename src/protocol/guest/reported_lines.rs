//! Reads the lines that a guest reports as it thinks: each is a run of `INFO` lines from `INFO PV n` to `INFO PV DONE`.

use crate::{
    engine::{
        Analysis, Inquiry, Line, Problem,
        score::{self, Score},
    },
    protocol::syntax::{first_word, numbers},
    rules::{KeyedPosition, Point},
};

pub(super) struct ReportedLines<'a> {
    inquiry: &'a Inquiry,
    keyed: KeyedPosition,
    allowed: Vec<Point>,
    draft: Draft,
    /// Those of the guest's present iteration.
    fresh: Vec<Line>,
    /// Those of earlier ones, which fill the list until this one is complete.
    stale: Vec<Line>,
    depth: u32,
    nodes: u64,
}

#[derive(Default)]
struct Draft {
    is_first: bool,
    decided: Option<Score>,
    chance: Option<f32>,
    moves: Vec<Point>,
}

impl<'a> ReportedLines<'a> {
    pub fn new(inquiry: &'a Inquiry) -> Self {
        Self {
            inquiry,
            keyed: KeyedPosition::of(&inquiry.problem.board, inquiry.problem.to_move),
            allowed: inquiry.distinct_moves(),
            draft: Draft::default(),
            fresh: Vec::new(),
            stale: Vec::new(),
            depth: 0,
            nodes: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.fresh.is_empty() && self.stale.is_empty()
    }

    /// Takes what follows `INFO`, and says whether that has completed a line. What makes no sense is passed over.
    pub fn read(&mut self, info: &str) -> bool {
        let (key, value) = first_word(info);
        match key.as_str() {
            "PV" if value.eq_ignore_ascii_case("DONE") => return self.complete_line(),
            "PV" => self.draft = Draft { is_first: value == "0", ..Draft::default() },
            "DEPTH" => self.depth = value.parse().unwrap_or(self.depth),
            "TOTALNODES" => self.nodes = value.parse().unwrap_or(self.nodes),
            "EVAL" => self.draft.decided = score::read_decided(value),
            "WINRATE" => self.draft.chance = value.parse().ok().filter(|chance| (0.0..=1.0).contains(chance)),
            "BESTLINE" => self.draft.moves = legal_start(&self.inquiry.problem, value),
            _ => {}
        }
        false
    }

    pub fn analysis(&self) -> Analysis {
        Analysis { lines: self.best_lines(), depth: self.depth, nodes: self.nodes, ..Analysis::default() }
    }

    fn complete_line(&mut self) -> bool {
        let Draft { is_first, decided, chance, moves } = std::mem::take(&mut self.draft);
        if is_first {
            self.stale = self.best_lines();
            self.fresh.clear();
        }
        let Some(score) = decided.or(chance.map(score::of_win_chance)) else { return false };
        let Some(&first) = moves.first() else { return false };
        let twins = self.keyed.twins(first);
        let is_other_move = |line: &Line| !twins.contains(&line.moves[0]);
        if !self.allowed.contains(&twins[0]) || !self.fresh.iter().all(is_other_move) {
            return false;
        }
        self.stale.retain(is_other_move);
        self.fresh.push(Line { score, moves });
        true
    }

    fn best_lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = self.fresh.iter().chain(&self.stale).take(self.inquiry.lines).cloned().collect();
        lines.sort_by_key(|line| -line.score);
        lines
    }
}

/// The moves, as far as the rules allow them.
fn legal_start(start: &Problem, listed: &str) -> Vec<Point> {
    let mut problem = start.clone();
    let mut moves = Vec::new();
    for word in listed.split_whitespace() {
        let point = numbers(word).and_then(|[x, y]| Point::from_top(x, y, start.board.size()));
        let Some(point) = point.filter(|&point| problem.is_legal(point)) else { break };
        moves.push(point);
        if problem.makes_five(point) {
            break;
        }
        problem.play(point);
    }
    moves
}
