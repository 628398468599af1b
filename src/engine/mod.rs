//! The computer's play: line patterns, search, solver, network and levels.

mod analyst;
mod book;
mod classical;
pub(crate) mod evaluator;
mod forbidden;
pub(crate) mod grid;
pub(crate) mod hashing;
pub(crate) mod network;
mod offers;
mod opening_map;
mod pages;
pub(crate) mod patterns;
mod players;
pub(crate) mod position;
mod problem;
mod quick_fours;
pub(crate) mod score;
mod search;
pub(crate) mod shape;
mod solver;
mod tactics;
#[cfg(test)]
mod tests;
mod threads;

pub(crate) use analyst::{Allowance, Analyst, Inquiry, Insight, MoveFilter, Proof, ProofOutcome, Restriction, Topic};
pub(crate) use book::{Book, BookFile, Stage};
pub(crate) use network::Network;
pub(crate) use offers::{OfferOutcome, ValuedMove};
pub(crate) use opening_map::{MappedMove, OpeningMap, OpeningSurvey};
pub(crate) use players::{Computer, Level, Player, Thinking};
pub(crate) use problem::Problem;
pub(crate) use search::{Analysis, Budget, Dial, Limits, Line, Noise, Params, Searcher};
pub(crate) use solver::{Effort, Resources, Solution, Verdict, solve_by_fours};
pub(crate) use threads::{cores, spare_threads};
