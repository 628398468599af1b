//! Gives a node of the best-first search its edges, a few at a time, the most promising first.

use super::{
    best_first::BestFirst,
    proof_graph::{Edge, NodeId, Pressure},
    proof_style::STYLE,
    simulation::Model,
    worker::Worker,
};
use crate::engine::{
    grid::{Cell, CellSet},
    patterns::Class,
    score::{LOGIT, Rated},
    shape::Threat,
};

/// A node gets so many attacks at first, and then as many again as it has.
const FIRST_ATTACKS: usize = 6;
const DEFENCES_AT_ONCE: usize = 3;
const WEIGHT_OF_PASS: f32 = 0.03;
/// How many logits below the policy's favourite a move far from every stone is rated.
const REMOTE: f32 = 15.0;

struct Unlisted {
    cell: Cell,
    /// Logits below the policy's favourite.
    gap: f32,
}

impl BestFirst<'_, '_> {
    pub fn list_attacks(&mut self, node: NodeId) {
        let candidates = self.worker.position.proof_candidates();
        let moves = self.unlisted_moves(node, &candidates.cells);
        let edge = |attack: &Unlisted| {
            let weight = self.weight_of_attack(node, attack, candidates.exact);
            Edge { cell: attack.cell, weight, child: None }
        };
        let mut edges: Vec<Edge> = moves.iter().map(edge).collect();
        let count = FIRST_ATTACKS.max(self.graph.edges(node).len());
        if edges.len() > count {
            edges.select_nth_unstable_by(count, |a, b| a.weight.total_cmp(&b.weight));
        }
        self.graph[node].unlisted = edges.get(count).map(|edge| edge.weight);
        for &edge in edges.iter().take(count) {
            self.graph.add_edge(node, edge);
        }
    }

    fn weight_of_attack(&self, node: NodeId, attack: &Unlisted, must_defend: bool) -> f32 {
        let position = &self.worker.position;
        let classes = position.classes(attack.cell, self.attacker);
        let mut weight = (STYLE.by_attack_rating * attack.gap).exp();
        if classes.iter().all(|&class| class < Class::ClosedThree) {
            weight *= STYLE.less_than_three;
        } else if classes.iter().all(|&class| class < Class::OpenThree) {
            weight *= STYLE.closed_three;
        }
        let lines = classes.iter().filter(|&&class| class >= Class::OpenTwo).count();
        weight *= STYLE.further_line.powi(lines as i32 - 1);
        // Threats that have no bearing on each other can be mixed in countless orders.
        let last_attack = position.recent()[1];
        if position.ply() >= 2 && !must_defend && !last_attack.in_line_with(attack.cell) {
            let follows_four = self.graph[node].pressure == Pressure::Four;
            weight *= if follows_four { STYLE.unconnected_to_four } else { STYLE.unconnected };
        }
        weight
    }

    /// A defence that a known attack refutes is dismissed, and does not count towards the few.
    pub fn list_defences(&mut self, node: NodeId, model: Model) {
        let cells = self.possible_defences(node);
        let mut moves = self.unlisted_moves(node, &cells);
        moves.sort_by(|a, b| a.gap.total_cmp(&b.gap));
        let sibling = self.key_of_refuted_defence(node);
        let may_dismiss = match self.graph[node].pressure {
            Pressure::Four | Pressure::Three => false,
            Pressure::Threat => true,
            Pressure::Quiet => sibling.is_some(),
        };
        // The first defence that stands has a weight of 1, whatever the policy thinks of it.
        let has_defences = self.graph.edges(node).iter().any(|edge| edge.cell != Cell::NONE);
        let mut first_gap = has_defences.then_some(0.0);
        let mut count = 0;
        self.graph[node].unlisted = None;
        for Unlisted { cell, gap } in moves {
            let mut weight = (STYLE.by_defence_rating * (gap - first_gap.unwrap_or(gap))).exp();
            if count == DEFENCES_AT_ONCE {
                self.graph[node].unlisted = Some(weight);
                break;
            }
            if self.worker.position.threat(cell, !self.attacker) >= Threat::Four {
                weight *= STYLE.counter_four;
            } else if may_dismiss && let Some(plies) = self.refute(node, cell, model, sibling) {
                self.graph[node].plies_if_dismissed = self.graph[node].plies_if_dismissed.max(plies + 1);
                self.graph.add_edge(node, Edge { cell, weight, child: Some(NodeId::DISMISSED) });
                continue;
            }
            self.graph.add_edge(node, Edge { cell, weight, child: None });
            first_gap = first_gap.or(Some(gap));
            count += 1;
        }
    }

    /// The node is told what becomes of the moves that are left out.
    fn possible_defences(&mut self, node: NodeId) -> CellSet {
        if self.graph[node].pressure != Pressure::Quiet
            && let Some(zone) = self.worker.threat_zone()
        {
            self.graph[node].plies_if_dismissed = self.graph[node].plies_if_dismissed.max(zone.plies);
            return zone.cells;
        }
        // In renju a proof must also beat a defender who passes. Elsewhere that only rules out wins by zugzwang.
        if self.graph.edges(node).iter().all(|edge| edge.cell != Cell::NONE) {
            self.graph.add_edge(node, Edge { cell: Cell::NONE, weight: WEIGHT_OF_PASS, child: None });
        }
        self.worker.position.vacant()
    }

    /// The plies that the attacker needs after the `defence`, if the moves of a model will do.
    fn refute(&mut self, node: NodeId, defence: Cell, model: Model, sibling: Option<u64>) -> Option<u16> {
        let after_pass = self.worker.position.key_after_pass();
        self.worker.make(defence);
        let key = self.worker.position.key();
        let is_foreseen = self.worker.winning_move_in(model).is_some();
        let mut plies = self.simulate(if is_foreseen { model } else { Model::between(key, after_pass) });
        if plies.is_none()
            && self.graph[node].pressure == Pressure::Quiet
            && let Some(sibling) = sibling.filter(|&sibling| sibling != after_pass)
        {
            plies = self.simulate(Model::between(key, sibling));
        }
        self.worker.position.unmake();
        plies
    }

    /// The legal moves among `cells` that have no edge yet.
    fn unlisted_moves(&mut self, node: NodeId, cells: &CellSet) -> Vec<Unlisted> {
        let Worker { position, evaluator, .. } = &mut *self.worker;
        let remote = cells.without(&position.nearby()).without(&position.fours(position.to_move(), Threat::Four));
        let near = cells.without(&remote);
        let is_legal = |&cell: &Cell| position.is_legal(cell);
        let mut rated: Vec<Rated> = near.iter().filter(is_legal).map(|cell| Rated { cell, rating: 0 }).collect();
        evaluator.rate(position, &mut rated);
        let top = rated.iter().map(|rated| rated.rating).max().unwrap_or(0);
        let gap = |rated: &Rated| (f32::from(top) - f32::from(rated.rating)) / LOGIT;
        let mut moves: Vec<Unlisted> =
            rated.iter().map(|rated| Unlisted { cell: rated.cell, gap: gap(rated) }).collect();
        moves.extend(remote.iter().filter(is_legal).map(|cell| Unlisted { cell, gap: REMOTE }));
        let listed: CellSet = self.graph.edges(node).iter().map(|edge| edge.cell).collect();
        moves.retain(|unlisted| !listed.contains(unlisted.cell));
        moves
    }
}
