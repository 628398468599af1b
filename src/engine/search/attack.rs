//! How the main search changes when only a forced win matters. It asks the prover network, and follows threats much
//! further than quiet moves.

use super::{
    node::Node,
    params::{Depth, PLY, Params},
    worker::Worker,
};
use crate::engine::network::Prediction;

/// The further depth that it costs the attacker to threaten nothing.
const QUIET_COST: Depth = 3 * PLY;

impl Params {
    /// An attack often looks hopeless until its last few moves, so it is given up later, and its fours cost less.
    pub(super) fn for_an_attack(self) -> Self {
        Self { aspiration: 100, futility: 220, reduce_cut: 24, four_cost: 7, history: 700, ..self }
    }
}

impl Worker<'_> {
    /// The depth and the reduction of the move that has just been made, given those that any move would have.
    #[inline]
    pub(super) fn favour_threats(&mut self, node: Node, reduction: Option<Depth>) -> (Node, Option<Depth>) {
        if self.prediction != Prediction::ForcedWin(!self.position.to_move()) {
            return (node, reduction);
        }
        let is_forcing = self.position.faces_four() || self.position.faces_three();
        if is_forcing || (node.depth > 0 && self.is_threatened()) {
            (node, reduction.map(|reduction| reduction * 2 / 3))
        } else {
            (Node { depth: node.depth - QUIET_COST, ..node }, reduction)
        }
    }
}
