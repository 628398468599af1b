//! What an analyst is asked.

use std::{collections::BTreeSet, time::Duration};

use crate::{
    engine::{Problem, cores, spare_threads},
    rules::{KeyedPosition, Point},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Inquiry {
    pub problem: Problem,
    pub topic: Topic,
    /// How many of the best moves are wanted. Twins count as one.
    pub lines: usize,
    pub filter: MoveFilter,
    pub allowance: Allowance,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Topic {
    #[default]
    BestMoves,
    /// Every move, and whether it loses.
    Defences,
    WinByFours,
    /// A forced win of any kind. Threes and fours are tried first.
    WinByThrees,
    /// The opponent's win, if the mover were to pass.
    Threat,
}

impl Topic {
    pub const ALL: [Self; 5] = [Self::BestMoves, Self::Defences, Self::WinByFours, Self::WinByThrees, Self::Threat];

    /// Whether the answer is a list of moves, and not one proof.
    pub fn ranks_moves(self) -> bool {
        matches!(self, Self::BestMoves | Self::Defences)
    }
}

/// What an analysis may use.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Allowance {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    /// `None` leaves one core free.
    pub threads: Option<usize>,
    /// For the hash table.
    pub megabytes: usize,
}

impl Allowance {
    pub const MOST_MEGABYTES: u32 = 1 << 16;

    /// Never more than there are cores.
    pub fn thread_count(&self) -> usize {
        self.threads.map_or_else(spare_threads, |threads| threads.clamp(1, cores()))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Restriction {
    Excluded,
    /// While any move is forced, only those are searched.
    Forced,
}

/// The first moves that the player has ruled out, or insists on. What holds for a move holds for its twins.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct MoveFilter {
    excluded: BTreeSet<Point>,
    forced: BTreeSet<Point>,
}

impl MoveFilter {
    pub fn is_empty(&self) -> bool {
        self.excluded.is_empty() && self.forced.is_empty()
    }

    pub fn points(&self, restriction: Restriction) -> &BTreeSet<Point> {
        match restriction {
            Restriction::Excluded => &self.excluded,
            Restriction::Forced => &self.forced,
        }
    }

    /// It replaces what held for the move before.
    pub fn set(&mut self, problem: &Problem, point: Point, restriction: Option<Restriction>) {
        for twin in KeyedPosition::of(&problem.board, problem.to_move).twins(point) {
            self.excluded.remove(&twin);
            self.forced.remove(&twin);
            if restriction == Some(Restriction::Excluded) {
                self.excluded.insert(twin);
            } else if restriction == Some(Restriction::Forced) {
                self.forced.insert(twin);
            }
        }
    }

    fn allows(&self, point: Point) -> bool {
        !self.excluded.contains(&point) && (self.forced.is_empty() || self.forced.contains(&point))
    }
}

impl Inquiry {
    /// The legal moves that the filter allows, with only the first of each set of twins.
    pub fn distinct_moves(&self) -> Vec<Point> {
        let problem = &self.problem;
        let keyed = KeyedPosition::of(&problem.board, problem.to_move);
        let allowed = problem.board.vacant().filter(|&point| self.filter.allows(point) && problem.is_legal(point));
        allowed.filter(|&point| keyed.twins(point)[0] == point).collect()
    }
}
