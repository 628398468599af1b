//! The positions that the best-first search has met, and what each one's proof is guessed to cost.
//!
//! As in proof-number search, the attacker takes its cheapest way and the defender the dearest. A way grows dearer as
//! work is spent on it, so every attacking move is reached in time.

use crate::engine::grid::Cell;

/// What each position made below an attacking move adds to its price.
const PRICE_OF_WORK: f32 = 0.017;
/// Proofs against different defences overlap, so all but the dearest count for only this share.
const OTHER_DEFENCES: f32 = 0.7;
/// A move that threatens no win by fours leaves the defender more answers than are listed.
const PRICE_OF_QUIET: f32 = 6.0;
/// Keeps costs finite in the longest lines.
const HIGHEST_COST: f32 = 1e30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    /// With the guessed cost of a proof.
    Open(f32),
    /// The attacker wins within so many plies.
    Won(u16),
    Failed,
}

pub(super) struct Edge {
    /// [`Cell::NONE`] for a pass.
    pub cell: Cell,
    /// The cost, until there is a child.
    pub guess: f32,
    pub child: Option<u32>,
}

pub(super) struct Node {
    pub standing: Standing,
    /// Nodes made at or below this one.
    pub work: u32,
    /// The cost of a proof at first glance.
    pub guess: f32,
    pub edges: Vec<Edge>,
    /// The guess for the next move that has no edge yet, if there is one.
    pub unlisted: Option<f32>,
    /// The plies that the attacker needs after a move that ignores its threat, and so gets no edge.
    pub plies_if_ignored: u16,
    /// The defender is to move, and would not lose to fours by passing.
    pub is_quiet: bool,
}

impl Node {
    pub fn new(standing: Standing) -> Self {
        Self { standing, work: 1, guess: 0.0, edges: Vec::new(), unlisted: None, plies_if_ignored: 0, is_quiet: false }
    }
}

/// What a node's children add up to.
pub(super) struct Summary {
    pub standing: Standing,
    /// The edge to follow next, or the one that the proof takes. In an open node, `None` asks for more edges.
    pub edge: Option<usize>,
}

impl Summary {
    const FAILED: Self = Self { standing: Standing::Failed, edge: None };
}

#[derive(Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
}

impl Graph {
    pub fn cheapest_attack(&self, node: &Node) -> Summary {
        let mut best = Summary { standing: node.unlisted.map_or(Standing::Failed, Standing::Open), edge: None };
        let mut lowest_price = node.unlisted.unwrap_or(f32::INFINITY);
        for (index, edge) in node.edges.iter().enumerate() {
            match self.standing_after(edge) {
                Standing::Won(plies) => return Summary { standing: Standing::Won(plies + 1), edge: Some(index) },
                Standing::Failed => {}
                Standing::Open(cost) => {
                    let price = cost + PRICE_OF_WORK * self.work_after(edge) as f32;
                    if price < lowest_price {
                        lowest_price = price;
                        best = Summary { standing: Standing::Open(cost), edge: Some(index) };
                    }
                }
            }
        }
        best
    }

    pub fn dearest_defence(&self, node: &Node) -> Summary {
        let mut total_cost = node.unlisted.unwrap_or(0.0);
        let mut highest_cost = node.unlisted;
        let mut dearest = None;
        let mut most_plies = node.plies_if_ignored;
        let mut slowest = None;
        for (index, edge) in node.edges.iter().enumerate() {
            match self.standing_after(edge) {
                Standing::Failed => return Summary::FAILED,
                Standing::Won(plies) if plies >= most_plies => {
                    most_plies = plies + 1;
                    slowest = Some(index);
                }
                Standing::Won(_) => {}
                Standing::Open(cost) => {
                    total_cost += cost;
                    if highest_cost.is_none_or(|highest| cost > highest) {
                        highest_cost = Some(cost);
                        dearest = Some(index);
                    }
                }
            }
        }
        let Some(highest_cost) = highest_cost else {
            return Summary { standing: Standing::Won(most_plies), edge: slowest };
        };
        let mut cost = highest_cost + OTHER_DEFENCES * (total_cost - highest_cost);
        if node.is_quiet {
            cost *= PRICE_OF_QUIET;
        }
        Summary { standing: Standing::Open(cost.min(HIGHEST_COST)), edge: dearest }
    }

    pub fn work_after(&self, edge: &Edge) -> u32 {
        edge.child.map_or(0, |child| self.nodes[child as usize].work)
    }

    fn standing_after(&self, edge: &Edge) -> Standing {
        edge.child.map_or(Standing::Open(edge.guess), |child| self.nodes[child as usize].standing)
    }
}
