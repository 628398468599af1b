//! The search's tunable numbers, in one place.

use crate::engine::score::Score;

/// Depth, in sixteenths of a ply.
pub(super) type Depth = i32;
pub(super) const PLY: Depth = 16;

/// A move's surprise is minus the logarithm of its probability under the policy, in the units of a score.
pub(super) struct Params {
    /// Half the width of the first window round the last score.
    pub aspiration: Score,
    /// Reverse futility: the lead over beta that ends a node, for each ply of depth.
    pub futility: Score,
    /// Razoring: the shortfall from alpha that leaves only fours to try, as a base and for each ply.
    pub razor_base: Score,
    pub razor_slope: Score,
    /// Moves searched before the rest are pruned: a base, and sixteenths for each ply squared.
    pub late_base: i32,
    pub late_slope: i32,
    /// The surprise beyond which a move is pruned, as a base and for each ply.
    pub surprise_base: Score,
    pub surprise_slope: Score,
    /// Reductions for each ln(depth): for each ln(move number), and for each logit of surprise.
    pub reduce_late: Depth,
    pub reduce_surprise: Depth,
    /// Further reductions: everywhere, at an expected cut, and off the principal variation.
    pub reduce_base: Depth,
    pub reduce_cut: Depth,
    pub reduce_off_pv: Depth,
    /// Depth lost by a node that the table has no move for.
    pub reduce_unknown: Depth,
    /// What a four and its forced reply cost together.
    pub four_cost: Depth,
    /// What the reply to a three costs.
    pub defence_cost: Depth,
    /// A table move is singular if all others fall this far below it, for each ply.
    pub singular_margin: Score,
    pub singular_depth: Depth,
    pub singular_extension: Depth,
    /// What ordering adds for the move that last cut at this ply, and the most that history adds.
    pub killer: Score,
    pub history: Score,
    /// The most fours in a row that a leaf tries.
    pub leaf_fours: i32,
}

/// Tuned together by self-play (SPSA).
pub(super) const PARAMS: Params = Params {
    aspiration: 44,
    futility: 85,
    razor_base: 76,
    razor_slope: 90,
    late_base: 4,
    late_slope: 7,
    surprise_base: 460,
    surprise_slope: 130,
    reduce_late: 3,
    reduce_surprise: 6,
    reduce_base: -5,
    reduce_cut: 15,
    reduce_off_pv: 7,
    reduce_unknown: 9,
    four_cost: 13,
    defence_cost: 9,
    singular_margin: 12,
    singular_depth: 140,
    singular_extension: 12,
    killer: 235,
    history: 315,
    leaf_fours: 12,
};
