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
    /// An attack often looks hopeless until its last few moves, so it is given up later than a line in play, and its
    /// fours cost less. These numbers are tested on composed problems, and the tuner leaves them alone.
    pub(super) const ATTACK: Self = Self {
        aspiration: 100,
        futility: 220,
        futility_threatened: 130,
        razor_base: 76,
        razor_slope: 90,
        late_base: 4,
        late_slope: 14,
        surprise_base: 460,
        surprise_slope: 130,
        reduce_late: 3,
        reduce_surprise: 6,
        reduce_base: -5,
        reduce_cut: 24,
        reduce_off_pv: 7,
        reduce_unknown: 9,
        narrow_lead: 20,
        reduce_narrow_lead: 14,
        four_cost: 7,
        defence_cost: 7,
        singular_margin: 12,
        singular_depth: 140,
        singular_extension: 12,
        killer: 235,
        history: 700,
        leaf_fours: 12,
    };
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
