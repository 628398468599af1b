//! How the best-first search guesses what a proof will cost. No guess can make a proof false.
//!
//! The time that a hard problem takes swings widely with these numbers, so judge a change on many problems.

/// A cost is 1 in an even position. A move's weight is its cost at first glance, as a multiple of its position's.
pub(super) struct ProofStyle {
    /// The logarithm of a cost falls by this for each logit that the attacker is ahead.
    pub by_lead: f32,
    /// The logarithm of a weight changes by these for each logit that the policy rates a move below its favourite.
    pub by_attack_rating: f32,
    pub by_defence_rating: f32,
    /// Weights of an attack whose best line is a closed three, and of one that makes even less.
    pub closed_three: f32,
    pub less_than_three: f32,
    /// The weight of each further line on which an attack makes an open two or more.
    pub further_line: f32,
    /// Weights of an attack out of line with the last one, and with a last one that was a four.
    pub unconnected: f32,
    pub unconnected_to_four: f32,
    /// The weight of a defender's four, which mostly just delays.
    pub counter_four: f32,
    /// Factors of the cost after a threat to win by fours that is no three, and after a move that threatens none.
    pub threat: f32,
    pub quiet: f32,
    /// Proofs against different defences overlap, so all but the dearest count for only this share.
    pub other_defences: f32,
    /// The powers of its weight that stay in a tried attack's cost, and in the price by which it is chosen.
    pub weight_in_cost: f32,
    pub weight_in_price: f32,
    /// An attack's price grows as this power of the work spent on it.
    pub work_in_price: f32,
}

pub(super) const STYLE: ProofStyle = ProofStyle {
    by_lead: 0.7,
    by_attack_rating: 0.5,
    by_defence_rating: -0.28,
    closed_three: 4.0,
    less_than_three: 5.0,
    further_line: 0.67,
    unconnected: 2.0,
    unconnected_to_four: 6.0,
    counter_four: 0.25,
    threat: 0.75,
    quiet: 5.0,
    other_defences: 0.32,
    weight_in_cost: 0.35,
    weight_in_price: 0.6,
    work_in_price: 0.25,
};
