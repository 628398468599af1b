//! The positions that the best-first search has met, and what each one's proof is guessed to cost.
//!
//! As in proof-number search, the attacker takes its cheapest way and the defender the dearest. A way's price grows as
//! work is spent on it, so every attacking move is reached in time.

use std::{collections::HashMap, num::NonZeroU32};

use super::proof_style::STYLE;
use crate::engine::grid::Cell;

/// These keep costs finite in the longest lines.
const LOWEST_COST: f32 = 1e-20;
const HIGHEST_COST: f32 = 1e20;
/// A node with its edges and its key, and the slack of their growing lists.
const BYTES_A_NODE: usize = 160;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    /// With the guessed cost of a proof.
    Open(f32),
    /// The attacker wins within so many plies.
    Won(u16),
    Failed,
}

/// One more than a node's place in the list.
#[derive(Clone, Copy)]
pub(super) struct NodeId(NonZeroU32);

impl NodeId {
    /// Stands for every defence that has been refuted without a node of its own.
    pub const DISMISSED: Self = Self(NonZeroU32::MIN);
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// [`Cell::NONE`] for a pass.
    pub cell: Cell,
    pub weight: f32,
    pub child: Option<NodeId>,
}

/// How hard the attacker's last move presses.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pressure {
    Four,
    Three,
    /// A pass would lose to continuous fours.
    Threat,
    Quiet,
}

pub(super) struct Node {
    pub standing: Standing,
    /// Nodes made at or below this one, with an allowance for simulations.
    pub work: u32,
    /// The cost of a proof at first glance.
    pub guess: f32,
    /// The weight of the next move that has no edge yet, if there is one.
    pub unlisted: Option<f32>,
    /// The plies that the attacker needs after the defences that get no node.
    pub plies_if_dismissed: u16,
    /// With the attacker to move, only a four is noted.
    pub pressure: Pressure,
    /// Whether a simulation has been tried with the model of the line, and with a sibling as the model.
    pub simulated: [bool; 2],
    first_edge: u32,
    edge_count: u16,
}

impl Node {
    fn new(standing: Standing) -> Self {
        Self {
            standing,
            work: 1,
            guess: 1.0,
            unlisted: None,
            plies_if_dismissed: 0,
            pressure: Pressure::Three,
            simulated: [false; 2],
            first_edge: 0,
            edge_count: 0,
        }
    }
}

/// What a node's children add up to.
pub(super) struct Summary {
    pub standing: Standing,
    /// The edge to follow next, or the one that the proof takes. In an open node, `None` asks for more edges.
    pub edge: Option<usize>,
}

impl Summary {
    pub const FAILED: Self = Self { standing: Standing::Failed, edge: None };
}

/// It belongs to one problem, and is kept from one turn of the search to the next.
pub(in crate::engine) struct ProofGraph {
    nodes: Vec<Node>,
    /// Each node's are side by side.
    edges: Vec<Edge>,
    by_key: HashMap<u64, NodeId>,
    most_nodes: usize,
    is_settled: bool,
}

impl std::ops::Index<NodeId> for ProofGraph {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0.get() as usize - 1]
    }
}

impl std::ops::IndexMut<NodeId> for ProofGraph {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0.get() as usize - 1]
    }
}

impl ProofGraph {
    /// A graph that grows to about so many `bytes`.
    pub fn new(bytes: usize) -> Self {
        Self {
            nodes: vec![Node::new(Standing::Won(0))],
            edges: Vec::new(),
            by_key: HashMap::new(),
            // Places in the list of edges must fit in 32 bits.
            most_nodes: (bytes / BYTES_A_NODE).min(100_000_000),
            is_settled: false,
        }
    }

    /// Whether more turns would be of no use.
    pub fn is_finished(&self) -> bool {
        self.is_settled || self.nodes.len() >= self.most_nodes
    }

    pub(super) fn settle(&mut self) {
        self.is_settled = true;
    }

    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn find(&self, key: u64) -> Option<NodeId> {
        self.by_key.get(&key).copied()
    }

    pub(super) fn add_node(&mut self, key: u64, standing: Standing) -> NodeId {
        let id = NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32));
        self.nodes.push(Node::new(standing));
        self.by_key.insert(key, id);
        id
    }

    pub(super) fn edges(&self, id: NodeId) -> &[Edge] {
        &self.edges[self[id].first_edge as usize..][..self[id].edge_count.into()]
    }

    pub(super) fn add_edge(&mut self, id: NodeId, edge: Edge) {
        let start = self[id].first_edge as usize;
        let end = start + usize::from(self[id].edge_count);
        if end != self.edges.len() {
            self[id].first_edge = self.edges.len() as u32;
            self.edges.extend_from_within(start..end);
        }
        self.edges.push(edge);
        self[id].edge_count += 1;
    }

    pub(super) fn link(&mut self, id: NodeId, edge: usize, child: NodeId) {
        let first = self[id].first_edge as usize;
        self.edges[first + edge].child = Some(child);
    }

    /// Costs and prices are compared by their logarithms.
    pub(super) fn cheapest_attack(&self, id: NodeId) -> Summary {
        let node = &self[id];
        let mut best = None;
        let mut best_cost = node.unlisted.map_or(f32::INFINITY, |weight| log2(weight * node.guess));
        let mut lowest_price = best_cost;
        for (index, edge) in self.edges(id).iter().enumerate() {
            let mut cost = match self.standing_after(id, edge) {
                Standing::Won(plies) => return Summary { standing: Standing::Won(plies + 1), edge: Some(index) },
                Standing::Failed => continue,
                Standing::Open(cost) => log2(cost),
            };
            let mut price = cost;
            if let Some(child) = edge.child {
                let weight = log2(edge.weight);
                cost += STYLE.weight_in_cost * weight;
                price += STYLE.weight_in_price * weight + STYLE.work_in_price * log2(self[child].work as f32);
            }
            if price < lowest_price {
                lowest_price = price;
                best_cost = cost;
                best = Some(index);
            }
        }
        if best.is_none() && node.unlisted.is_none() {
            return Summary::FAILED;
        }
        Summary { standing: open_at(best_cost.exp2()), edge: best }
    }

    pub(super) fn dearest_defence(&self, id: NodeId) -> Summary {
        let node = &self[id];
        let mut highest_cost = node.unlisted.map(|weight| weight * node.guess);
        let mut total_cost = highest_cost.unwrap_or(0.0);
        let mut dearest = None;
        let mut most_plies = 0;
        let mut slowest = None;
        for (index, edge) in self.edges(id).iter().enumerate() {
            match self.standing_after(id, edge) {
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
            return Summary { standing: Standing::Won(most_plies.max(node.plies_if_dismissed)), edge: slowest };
        };
        let factor = match node.pressure {
            Pressure::Four | Pressure::Three => 1.0,
            Pressure::Threat => STYLE.threat,
            Pressure::Quiet => STYLE.quiet,
        };
        let cost = highest_cost + STYLE.other_defences * (total_cost - highest_cost);
        Summary { standing: open_at(factor * cost), edge: dearest }
    }

    /// The refuted move that has taken the most work.
    pub(super) fn hardest_refuted(&self, id: NodeId) -> Option<Cell> {
        let is_refuted = |edge: &&Edge| matches!(self.standing_after(id, edge), Standing::Won(_));
        self.edges(id).iter().filter(is_refuted).max_by_key(|edge| self.work_after(edge)).map(|edge| edge.cell)
    }

    pub(super) fn work_after(&self, edge: &Edge) -> u32 {
        edge.child.map_or(0, |child| self[child].work)
    }

    fn standing_after(&self, id: NodeId, edge: &Edge) -> Standing {
        edge.child.map_or(Standing::Open(self[id].guess * edge.weight), |child| self[child].standing)
    }
}

fn open_at(cost: f32) -> Standing {
    Standing::Open(cost.clamp(LOWEST_COST, HIGHEST_COST))
}

/// Within 0.01, and several times as quick as the library's. A float's exponent is the whole part.
fn log2(number: f32) -> f32 {
    const MANTISSA_BITS: u32 = 23;
    let bits = number.to_bits();
    let whole = (bits >> MANTISSA_BITS) as f32 - 127.0;
    let fraction = (bits % (1 << MANTISSA_BITS)) as f32 / (1 << MANTISSA_BITS) as f32;
    whole + fraction + 0.346 * fraction * (1.0 - fraction)
}
