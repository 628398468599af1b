//! A best-first search for a forced win, which finds those that start with, or pass through, moves that look quiet.
//!
//! The main search follows its favourite and prunes the rest, however long it runs. This one prunes nothing: the
//! network only guesses what each proof will cost, and [`super::proof_graph`] says where that leads.

use std::collections::HashMap;

use super::{
    params::PLY,
    proof_graph::{Edge, Graph, Node, Standing, Summary},
    table::{Bound, Entry},
    worker::Worker,
};
use crate::{
    engine::{
        grid::{Cell, CellSet},
        score::{LOGIT, MAX_EVAL, MAX_PLY, Rated, Score, is_win, win_at},
    },
    rules::Colour,
};

/// The guessed cost of a proof in an even position.
const EVEN_COST: f32 = 100.0;
/// The logarithm of a guess falls by this for each logit that the attacker is ahead.
const BY_LEAD: f32 = 0.23;
/// For each logit that the policy rates a move below its favourite, an attack is dearer and a defence is cheaper.
const BY_ATTACKING_MOVE: f32 = 0.15;
const BY_DEFENDING_MOVE: f32 = -0.8;
/// Shares of a position's guess: for a pass, and for all the defences before any is listed.
const PASS: f32 = 0.01;
const UNSEEN_DEFENCES: f32 = 1.4;
/// How far below the policy's favourite a defence far from every stone is rated.
const REMOTE: i16 = 3000;
/// Moves are given edges so many at a time.
const ATTACKS_AT_ONCE: usize = 8;
const DEFENCES_AT_ONCE: usize = 3;
/// A visit to a node adds up to one part in so many to its work, which saves most walks down from the root.
const STRIDE: u32 = 8;
/// This keeps the graph within about 200 MB.
const MOST_NODES: usize = 800_000;

impl Worker<'_> {
    /// The score of a win for the mover, if one is proved. Its moves are left in the table.
    pub(super) fn prove_best_first(&mut self) -> Option<Score> {
        let attacker = self.position.to_move();
        let mut search = Search { worker: self, attacker, graph: Graph::default(), by_key: HashMap::new() };
        let root = search.node_here();
        search.grow(root, u32::MAX);
        match search.graph.nodes[root].standing {
            Standing::Won(plies) => Some(win_at(plies.into())),
            _ => None,
        }
    }
}

/// Each method is about the node of the worker's position.
struct Search<'w, 'a> {
    worker: &'w mut Worker<'a>,
    attacker: Colour,
    graph: Graph,
    by_key: HashMap<u64, usize>,
}

impl Search<'_, '_> {
    fn is_attacking(&self) -> bool {
        self.worker.position.to_move() == self.attacker
    }

    /// Makes about `budget` nodes below this one.
    fn grow(&mut self, node: usize, budget: u32) {
        let before = self.graph.nodes.len();
        let mut spent = 0;
        while let Summary { standing: Standing::Open(_), edge } = self.sum_up(node)
            && spent < budget
            && !self.worker.stopped
            && self.graph.nodes.len() < MOST_NODES
        {
            match edge {
                Some(edge) => self.follow(node, edge, budget - spent),
                None => self.list_more_moves(node),
            }
            spent = (self.graph.nodes.len() - before) as u32;
        }
        self.graph.nodes[node].work += spent;
    }

    fn follow(&mut self, node: usize, index: usize, budget: u32) {
        let edge = &self.graph.nodes[node].edges[index];
        let stride = 1 + self.graph.work_after(edge) / STRIDE;
        if edge.cell == Cell::NONE {
            self.worker.position.pass();
        } else {
            self.worker.make(edge.cell);
        }
        match edge.child {
            Some(child) => self.grow(child as usize, budget.min(stride)),
            None => self.graph.nodes[node].edges[index].child = Some(self.node_here() as u32),
        }
        self.worker.position.unmake();
    }

    /// Finds the node, or makes it.
    fn node_here(&mut self) -> usize {
        let new = self.graph.nodes.len();
        let node = *self.by_key.entry(self.worker.position.key()).or_insert(new);
        if node == new {
            let evident = self.evident_standing();
            self.graph.nodes.push(Node::new(evident.unwrap_or(Standing::Open(EVEN_COST))));
            if evident.is_none() {
                self.open(node);
                self.sum_up(node);
            }
        }
        node
    }

    /// What the threats on the board, an earlier proof or continuous fours decide.
    fn evident_standing(&mut self) -> Option<Standing> {
        let worker = &mut *self.worker;
        let ply = worker.position.ply();
        if ply + 4 >= MAX_PLY {
            return Some(Standing::Failed);
        }
        let proved = || worker.probe().filter(Entry::is_proof).map(|entry| entry.score);
        let score = match worker.position.verdict().or_else(proved) {
            Some(score) => score,
            None => worker.win_by_fours(None, worker.params.leaf_fours).map(|(_, score)| score)?,
        };
        let score = self.for_the_attacker(score);
        Some(if is_win(score) { Standing::Won((win_at(ply) - score) as u16) } else { Standing::Failed })
    }

    /// Turns the mover's score into the attacker's, or back.
    fn for_the_attacker(&self, score: Score) -> Score {
        if self.is_attacking() { score } else { -score }
    }

    /// Gives a new node its guess and its first edges.
    fn open(&mut self, node: usize) {
        if self.worker.position.faces_four() {
            for (index, cell) in self.worker.position.blocks().into_iter().enumerate() {
                self.graph.nodes[node].edges.push(Edge { cell, guess: EVEN_COST, child: None });
                self.follow(node, index, 0);
            }
            return;
        }
        let value = self.worker.evaluate();
        let lead = self.for_the_attacker(value) as f32 / LOGIT;
        let guess = EVEN_COST * (-BY_LEAD * lead).exp();
        self.graph.nodes[node].guess = guess;
        if self.is_attacking() || self.worker.position.candidates().exact {
            return self.list_more_moves(node);
        }
        self.worker.position.pass();
        let is_threat = matches!(self.evident_standing(), Some(Standing::Won(_)));
        self.worker.position.unmake();
        let node = &mut self.graph.nodes[node];
        node.is_quiet = !is_threat;
        // In renju a proof must also beat a defender who passes. Elsewhere that only rules out wins by zugzwang.
        node.edges.push(Edge { cell: Cell::NONE, guess: PASS * guess, child: None });
        // Most such nodes are never visited again, so their moves are not listed yet.
        node.unlisted = Some(UNSEEN_DEFENCES * guess);
    }

    fn list_more_moves(&mut self, node: usize) {
        let attacking = self.is_attacking();
        let Worker { position, evaluator, .. } = &mut *self.worker;
        let node = &mut self.graph.nodes[node];
        let candidates = position.candidates();
        let mut ranked = evaluator.ranked(position, candidates.cells.iter());
        let top = ranked.first().map_or(0, |rated| rated.rating);
        if candidates.exact {
            node.plies_if_ignored = if position.faces_three() { 4 } else { 6 };
        } else {
            let remote = position.vacant().without(&candidates.cells);
            let legal = remote.iter().filter(|&cell| position.is_legal(cell));
            ranked.extend(legal.map(|cell| Rated { cell, rating: top - REMOTE }));
        }

        let slope = if attacking { BY_ATTACKING_MOVE } else { BY_DEFENDING_MOVE };
        let guess = |rated: &Rated| node.guess * (slope * f32::from(top - rated.rating) / LOGIT).exp();
        let listed: CellSet = node.edges.iter().map(|edge| edge.cell).collect();
        let mut unlisted = ranked.iter().filter(|rated| !listed.contains(rated.cell));
        for rated in unlisted.by_ref().take(if attacking { ATTACKS_AT_ONCE } else { DEFENCES_AT_ONCE }) {
            node.edges.push(Edge { cell: rated.cell, guess: guess(rated), child: None });
        }
        node.unlisted = unlisted.next().map(guess);
    }

    /// Brings the node's standing up to date with its children's.
    fn sum_up(&mut self, index: usize) -> Summary {
        let node = &self.graph.nodes[index];
        let summary = match node.standing {
            Standing::Open(_) if self.is_attacking() => self.graph.cheapest_attack(node),
            Standing::Open(_) => self.graph.dearest_defence(node),
            standing => return Summary { standing, edge: None },
        };
        if let Standing::Won(plies) = summary.standing {
            let cell = summary.edge.map_or(Cell::NONE, |edge| node.edges[edge].cell);
            let score = self.for_the_attacker(win_at(self.worker.position.ply() + usize::from(plies)));
            let eval = score.clamp(-MAX_EVAL, MAX_EVAL);
            self.worker.store(Entry { cell, score, eval, depth: 8 * PLY, bound: Bound::Exact });
        }
        let node = &mut self.graph.nodes[index];
        node.standing = summary.standing;
        if !matches!(node.standing, Standing::Open(_)) {
            node.edges = Vec::new();
        }
        summary
    }
}
