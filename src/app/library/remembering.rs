//! Which findings of the analysis are worth remembering, and for how long a remembered one is worth showing.

use super::PositionValue;
use crate::{
    app::Findings,
    engine::{
        Analysis, Inquiry, ProofOutcome, Topic,
        score::{plies_left, win_in},
    },
    library::{Position, Value},
};

/// A search of fewer nodes takes only a second or two to do again.
const DEEP: u64 = 1_000_000;
/// A game that ends within so many plies is seen through at once.
const EVIDENT_PLIES: u32 = 3;

/// What was last sent to the library, so that a running search is not written down at every report.
#[derive(Debug, Default)]
pub(in crate::app) struct Remembering {
    last: Option<PositionValue>,
    nodes: u64,
}

impl Remembering {
    /// It gives what is to be remembered now, if anything. The findings must be our own engine's.
    pub fn take(&mut self, inquiry: &Inquiry, findings: &Findings, is_finished: bool) -> Option<PositionValue> {
        let (value, nodes) = value_of(inquiry, findings)?;
        let problem = &inquiry.problem;
        let position = Position { board: problem.board.clone(), to_move: problem.to_move };
        let last = self.last.as_ref().filter(|last| last.position == position && last.rule == problem.rule);
        let is_new = last.is_none_or(|last| value.is_better_than(&last.value));
        let is_worth_it = match plies_left(value.score) {
            Some(plies) => plies > EVIDENT_PLIES,
            None => nodes >= DEEP && (last.is_none() || is_finished || nodes >= self.nodes + self.nodes / 2),
        };
        if !is_new || !is_worth_it {
            return None;
        }
        self.last = Some(PositionValue { position, rule: problem.rule, value });
        self.nodes = nodes;
        self.last.clone()
    }
}

/// The position's value and the nodes that it took, unless the findings are of only some moves or of another position.
fn value_of(inquiry: &Inquiry, findings: &Findings) -> Option<(Value, u64)> {
    match findings {
        Findings::Lines(analysis) if inquiry.filter.is_empty() => Some((best_of(analysis)?, analysis.nodes)),
        Findings::Proof(proof) if inquiry.topic != Topic::Threat => {
            let ProofOutcome::Win { moves, tree } = &proof.outcome else { return None };
            Some((Value { score: win_in(*moves), depth: 0, line: tree.lines.first()?.clone() }, proof.nodes))
        }
        _ => None,
    }
}

fn best_of(analysis: &Analysis) -> Option<Value> {
    let best = analysis.lines.first()?;
    Some(Value { score: best.score, depth: analysis.depth, line: best.moves.clone() })
}

/// Whether a live search has caught up with a remembered value.
pub(in crate::app) fn has_caught_up(live: &Analysis, remembered: &Value) -> bool {
    best_of(live).is_some_and(|live| !remembered.is_better_than(&live))
}
