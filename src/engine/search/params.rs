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

pub(super) static PARAMS: std::sync::LazyLock<Params> = std::sync::LazyLock::new(|| {
    let t = |n: &str, d: i32| std::env::var(n).map_or(d, |v| v.parse().unwrap());
    Params {
        aspiration: t("aspiration", 30),
        futility: t("futility", 55),
        razor_base: t("razor_base", 80),
        razor_slope: t("razor_slope", 70),
        late_base: t("late_base", 4),
        late_slope: t("late_slope", 8),
        surprise_base: t("surprise_base", 700),
        surprise_slope: t("surprise_slope", 100),
        reduce_late: t("reduce_late", 6),
        reduce_surprise: t("reduce_surprise", 4),
        reduce_base: t("reduce_base", -8),
        reduce_cut: t("reduce_cut", 12),
        reduce_off_pv: t("reduce_off_pv", 12),
        reduce_unknown: t("reduce_unknown", 10),
        four_cost: t("four_cost", 12),
        defence_cost: t("defence_cost", 10),
        singular_margin: t("singular_margin", 8),
        singular_depth: t("singular_depth", 96),
        singular_extension: t("singular_extension", 16),
        killer: t("killer", 200),
        history: t("history", 200),
        leaf_fours: t("leaf_fours", 12),
    }
});
