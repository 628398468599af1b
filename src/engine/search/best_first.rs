//! A best-first search for a forced win, which finds those that look poor for a long time, or that need quiet moves.
//!
//! The main search follows its favourite and prunes the rest, however long it runs. This one prunes nothing: the
//! network only guesses what each proof will cost, and [`super::proof_graph`] says where that leads.

use super::{
    proof_graph::{Edge, NodeId, Pressure, ProofGraph, Standing, Summary},
    proof_style::STYLE,
    simulation::Model,
    worker::Worker,
};
use crate::{
    engine::{
        grid::Cell,
        score::{LOGIT, MAX_PLY, Score, is_win, win_at},
    },
    rules::Colour,
};

/// A visit to a node adds up to one part in so many to its work, which saves most walks down from the root.
const STRIDE: u32 = 5;
/// So many nodes of a simulation count as the work of one in the graph.
const SIMULATED_NODES_A_NODE: u64 = 32;

impl Worker<'_> {
    /// The score of a win for the mover, if one is proved in a turn of about so many `nodes`. Its moves are left in the
    /// table.
    pub(super) fn prove_best_first(&mut self, graph: &mut ProofGraph, nodes: u64) -> Option<Score> {
        let mut search = BestFirst {
            attacker: self.position.to_move(),
            horizon: self.shared.limits.quicker_than.map_or(MAX_PLY, |plies| MAX_PLY.min(plies as usize)),
            last_node: nodes,
            simulated_nodes: 0,
            worker: self,
            graph,
        };
        let root = search.node_here();
        search.grow(root, u32::MAX, Model::ITSELF);
        match graph[root].standing {
            Standing::Open(_) => None,
            Standing::Won(plies) => Some(win_at(plies.into())),
            Standing::Failed => {
                graph.settle();
                None
            }
        }
    }
}

/// Each method is about the node of the worker's position.
pub(super) struct BestFirst<'w, 'a> {
    pub worker: &'w mut Worker<'a>,
    pub graph: &'w mut ProofGraph,
    pub attacker: Colour,
    /// A win counts only if its five comes before this ply.
    horizon: usize,
    /// The turn ends here. A worker that has been stopped stores no proofs, so its own limit is not used for that.
    last_node: u64,
    simulated_nodes: u64,
}

impl BestFirst<'_, '_> {
    fn is_attacking(&self) -> bool {
        self.worker.position.to_move() == self.attacker
    }

    fn work_done(&self) -> u64 {
        self.graph.node_count() as u64 + self.simulated_nodes / SIMULATED_NODES_A_NODE
    }

    /// Does about `budget` of work below this node.
    fn grow(&mut self, node: NodeId, budget: u32, model: Model) {
        let before = self.work_done();
        let mut spent = 0;
        while let Summary { standing: Standing::Open(_), edge } = self.sum_up(node)
            && spent < budget
            && self.worker.nodes < self.last_node
            && !self.worker.stopped
            && !self.graph.is_finished()
        {
            match edge {
                Some(edge) => self.follow(node, edge, budget - spent, model),
                None if self.is_attacking() => self.list_attacks(node),
                None => self.list_defences(node, model),
            }
            spent = (self.work_done() - before) as u32;
        }
        self.graph[node].work = self.graph[node].work.saturating_add(spent);
    }

    fn follow(&mut self, node: NodeId, index: usize, budget: u32, mut model: Model) {
        let edge = self.graph.edges(node)[index];
        let stride = 1 + self.graph.work_after(&edge) / STRIDE;
        let attacking = self.is_attacking();
        if attacking && self.worker.position.faces_four() && self.worker.winning_move_in(model) != Some(edge.cell) {
            model = self.worker.model_without_four(edge.cell, Model::ITSELF);
        }
        let sibling = if attacking { None } else { self.key_of_refuted_defence(node) };
        if edge.cell == Cell::NONE {
            self.worker.position.pass();
        } else {
            self.worker.make(edge.cell);
        }
        let child = edge.child.unwrap_or_else(|| self.node_here());
        self.graph.link(node, index, child);
        if !attacking {
            let of_line = (model != Model::ITSELF).then_some(model);
            let of_sibling = sibling.map(|key| Model::between(self.worker.position.key(), key));
            model = self.try_models(child, [of_line, of_sibling]).unwrap_or(model);
        }
        if edge.child.is_some() {
            self.grow(child, budget.min(stride), model);
        }
        self.worker.position.unmake();
    }

    /// Simulates each model once, as soon as it has been won. The first that has been is the model from here on.
    fn try_models(&mut self, node: NodeId, models: [Option<Model>; 2]) -> Option<Model> {
        let mut first_won = None;
        for (index, model) in models.into_iter().enumerate() {
            let Some(model) = model else { continue };
            if !matches!(self.graph[node].standing, Standing::Open(_)) || self.worker.winning_move_in(model).is_none() {
                continue;
            }
            first_won = first_won.or(Some(model));
            if self.graph[node].simulated[index] {
                continue;
            }
            self.graph[node].simulated[index] = true;
            if let Some(plies) = self.simulate(model) {
                self.graph[node].standing = Standing::Won(plies);
            }
        }
        first_won
    }

    /// The plies in which the model's moves win for the attacker, who is to move.
    pub fn simulate(&mut self, model: Model) -> Option<u16> {
        let before = self.worker.nodes;
        let score = self.worker.simulate(model);
        self.simulated_nodes += self.worker.nodes - before;
        self.plies_to_win(score?)
    }

    pub fn key_of_refuted_defence(&self, node: NodeId) -> Option<u64> {
        let position = &self.worker.position;
        let cell = self.graph.hardest_refuted(node)?;
        Some(if cell == Cell::NONE { position.key_after_pass() } else { position.key_after(cell) })
    }

    /// From here, if the attacker's `score` is a win that comes soon enough.
    fn plies_to_win(&self, score: Score) -> Option<u16> {
        (score > win_at(self.horizon)).then(|| (win_at(self.worker.position.ply()) - score) as u16)
    }

    /// Finds the node, or makes it.
    fn node_here(&mut self) -> NodeId {
        let key = self.worker.position.key();
        if let Some(node) = self.graph.find(key) {
            return node;
        }
        let evident = self.evident_standing();
        let node = self.graph.add_node(key, evident.unwrap_or(Standing::Open(1.0)));
        if evident.is_none() {
            self.open(node);
            self.sum_up(node);
        }
        node
    }

    /// What the threats on the board, an earlier proof or continuous fours decide.
    fn evident_standing(&mut self) -> Option<Standing> {
        if let Some(score) = self.worker.position.verdict() {
            return Some(self.standing_by(score).unwrap_or(Standing::Failed));
        }
        if self.worker.position.ply() + 4 > self.horizon {
            return Some(Standing::Failed);
        }
        if let Some(standing) = self.worker.proved_score().and_then(|score| self.standing_by(score)) {
            return Some(standing);
        }
        let (cell, score) = self.worker.win_by_fours()?;
        self.worker.store_proof(cell, score);
        self.standing_by(score)
    }

    /// What the mover's proved `score` means. After a win that is too slow, a quicker one may yet be found.
    fn standing_by(&self, score: Score) -> Option<Standing> {
        let score = self.for_the_attacker(score);
        if is_win(score) { self.plies_to_win(score).map(Standing::Won) } else { Some(Standing::Failed) }
    }

    /// Turns the mover's score into the attacker's, or back.
    fn for_the_attacker(&self, score: Score) -> Score {
        if self.is_attacking() { score } else { -score }
    }

    /// Gives a new node its guess. Most are never visited again, so their moves are not listed yet.
    fn open(&mut self, node: NodeId) {
        if self.worker.position.faces_four() {
            return self.open_blocks(node);
        }
        let value = self.worker.evaluate();
        let lead = self.for_the_attacker(value) as f32 / LOGIT;
        self.graph[node].guess = (-STYLE.by_lead * lead).exp();
        self.graph[node].unlisted = Some(1.0);
        if self.is_attacking() || self.worker.position.faces_three() {
            return;
        }
        self.graph[node].pressure = if self.worker.is_threatened() { Pressure::Threat } else { Pressure::Quiet };
    }

    fn open_blocks(&mut self, node: NodeId) {
        for (index, cell) in self.worker.position.blocks().into_iter().enumerate() {
            self.graph.add_edge(node, Edge { cell, weight: 1.0, child: None });
            self.follow(node, index, 0, Model::ITSELF);
            if !self.is_attacking()
                && let Some(child) = self.graph.edges(node)[index].child
            {
                self.graph[child].pressure = Pressure::Four;
            }
        }
    }

    /// Brings the node's standing up to date with its children's.
    fn sum_up(&mut self, node: NodeId) -> Summary {
        let mut summary = match self.graph[node].standing {
            Standing::Open(_) if self.is_attacking() => self.graph.cheapest_attack(node),
            Standing::Open(_) => self.graph.dearest_defence(node),
            standing => return Summary { standing, edge: None },
        };
        if let Standing::Won(plies) = summary.standing {
            let last_ply = self.worker.position.ply() + usize::from(plies);
            let cell = summary.edge.map_or(Cell::NONE, |edge| self.graph.edges(node)[edge].cell);
            self.worker.store_proof(cell, self.for_the_attacker(win_at(last_ply)));
            if last_ply >= self.horizon {
                summary = Summary::FAILED;
            }
        }
        self.graph[node].standing = summary.standing;
        summary
    }
}
