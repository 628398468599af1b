//! How the best-first search guesses what a proof will cost. No guess can make a proof false.
//!
//! The time that a hard problem takes swings widely with these numbers, so the solver tries two sets of them.

/// A cost is 1 in an even position. A move's weight is its cost at first glance, as a multiple of its position's.
#[derive(Clone, Copy)]
pub(in crate::engine) struct ProofStyle {
    /// The logarithm of a cost falls by this for each logit that the attacker is ahead.
    pub(super) by_lead: f32,
    /// The logarithm of a weight changes by these for each logit that the policy rates a move below its favourite.
    pub(super) by_attack_rating: f32,
    pub(super) by_defence_rating: f32,
    /// Weights of an attack whose best line is a closed three, and of one that makes even less.
    pub(super) closed_three: f32,
    pub(super) less_than_three: f32,
    /// The weight of each further line on which an attack makes an open two or more.
    pub(super) further_line: f32,
    /// Weights of an attack out of line with the last one, and with a last one that was a four.
    pub(super) unconnected: f32,
    pub(super) unconnected_to_four: f32,
    /// The weight of a defender's four, which mostly just delays.
    pub(super) counter_four: f32,
    /// Factors of the cost after a threat to win by fours that is no three, and after a move that threatens none.
    pub(super) threat: f32,
    pub(super) quiet: f32,
    /// Proofs against different defences overlap, so all but the dearest count for only this share.
    pub(super) other_defences: f32,
    /// The powers of its weight that stay in a tried attack's cost, and in the price by which it is chosen.
    pub(super) weight_in_cost: f32,
    pub(super) weight_in_price: f32,
    /// An attack's price grows as this power of the work spent on it.
    pub(super) work_in_price: f32,
}

impl ProofStyle {
    /// Follows threats far.
    pub const FORCING: Self = Self {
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

    /// Trusts the policy less, and gives quiet moves more time.
    pub const PATIENT: Self = Self {
        by_attack_rating: 0.25,
        closed_three: 2.0,
        less_than_three: 3.0,
        quiet: 2.5,
        threat: 1.0,
        other_defences: 0.5,
        weight_in_cost: 0.15,
        work_in_price: 0.4,
        ..Self::FORCING
    };
}
