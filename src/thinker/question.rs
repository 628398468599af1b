//! What can be asked, and what comes back.

use std::{path::PathBuf, sync::Arc, time::Duration};

use crate::{
    coach::{self, Goal, Hint, Judgement, Reviewed},
    engine::{Analysis, Budget, Inquiry, OpeningMap, OpeningSurvey, Player, Problem, Proof},
    protocol::Fault,
    records::{NodeId, Record},
    rules::{Action, Colour, Point, State},
};

/// A question holds all that its answer depends on, so the answer to an equal question is never stale.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Question {
    Move {
        state: State,
        mover: Mover,
    },
    GameHint(State),
    PracticeHint(Exercise),
    /// How good was this move?
    Judge {
        before: Problem,
        played: Point,
    },
    /// What is the mover's expected result?
    Chance(Problem),
    /// Does this move reach the goal of an exercise?
    Attempt(Exercise, Point),
    Analyse(Inquiry),
    OpeningMap(OpeningSurvey),
    GuestAnalyse {
        /// The inquiry's position, with the order of its stones.
        state: State,
        inquiry: Inquiry,
        program: PathBuf,
    },
    /// How good was each move of the line that ends at `end`?
    Review {
        record: Arc<Record>,
        end: NodeId,
    },
    /// What were this player's mistakes in the main line, at a quick look?
    Mistakes {
        record: Arc<Record>,
        player: Colour,
        /// So many moves at the start were someone else's.
        inherited: usize,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Exercise {
    pub problem: Problem,
    pub goal: Goal,
    /// A win from here that has been proved already, or nothing.
    pub known: Vec<Point>,
}

/// The program that is asked for a move.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Mover {
    Computer(Player),
    Guest(PathBuf),
}

#[derive(Debug)]
pub(crate) enum Answer {
    Move(Action),
    /// `None` if no move is legal.
    Hint(Option<Box<Hint>>),
    Judgement(Box<Judgement>),
    Chance(f32),
    Attempt(coach::Answer),
    AnalysisSoFar(Analysis),
    Analysis(Analysis),
    Proof(Proof),
    OpeningMapSoFar(OpeningMap),
    OpeningMap(OpeningMap),
    GuestAnalysis {
        point: Point,
        message: String,
    },
    ReviewSoFar {
        done: usize,
        all: usize,
    },
    Review(Vec<Reviewed>),
    Mistakes(Vec<Judgement>),
    GuestFailed(Fault),
    /// The thinking panicked, with this message.
    Crashed(String),
}

impl Answer {
    /// Whether another will follow.
    pub fn is_early(&self) -> bool {
        matches!(self, Self::AnalysisSoFar(_) | Self::OpeningMapSoFar(_) | Self::ReviewSoFar { .. })
    }
}

/// How long an answer may take.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Timing {
    /// What the game's clock allows.
    pub budget: Option<Budget>,
    pub guest_turn: Duration,
    /// A reply that comes at once is hard to follow.
    pub at_least: Duration,
}
