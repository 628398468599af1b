//! One thread's state in a search, and when it must stop.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Instant,
};

use super::{
    Limits, Params,
    claims::Claims,
    ordering::{Choice, History, Queued},
    params::Depth,
    table::{Entry, Table},
};
use crate::{
    engine::{
        evaluator::Evaluator,
        grid::Cell,
        hashing::mix,
        network::{Network, Prediction},
        position::Position,
        score::{MAX_EVAL, MAX_PLY, Rated, Score},
    },
    rules::Point,
};

/// What all threads share.
pub(super) struct Shared<'a> {
    pub table: &'a Table,
    pub network: Option<&'a Network>,
    pub params: Params,
    pub limits: &'a Limits,
    pub started: Instant,
    /// Raised by the caller.
    pub stop: &'a AtomicBool,
    /// Raised by the first thread, to call off its helpers.
    pub finished: AtomicBool,
    pub helper_nodes: AtomicU64,
    /// A thread that is alone needs none.
    pub claims: Option<Claims>,
}

/// What a node leaves for those below and beside it.
#[derive(Clone, Copy)]
pub(super) struct PlyState {
    pub eval: Option<Score>,
    pub killer: Cell,
}

pub(super) struct Worker<'a> {
    pub shared: &'a Shared<'a>,
    pub params: Params,
    pub is_helper: bool,
    pub prediction: Prediction,
    pub position: Position,
    pub evaluator: Evaluator<'a>,
    pub history: History,
    pub plies: [PlyState; MAX_PLY + 1],
    /// The move lists of every node on the current line, end to end.
    pub queue: Vec<Queued>,
    /// Room to rate every empty point.
    pub rated: Vec<Rated>,
    /// The moves that were last rated, each with its surprise.
    pub weighed: Vec<Choice>,
    pub sampled_lines: Vec<Vec<Point>>,
    pub nodes: u64,
    /// The ply beyond which nothing is extended in this iteration.
    pub extension_limit: usize,
    /// Once set, every score is meaningless.
    pub stopped: bool,
    salt: u64,
    next_check: u64,
}

impl<'a> Worker<'a> {
    const CHECK_EVERY: u64 = 256;
    /// One evaluated position in so many is sampled.
    const SAMPLE_EVERY: u64 = 32;

    pub fn new(shared: &'a Shared<'a>, position: Position, is_helper: bool) -> Self {
        let attacks = shared.limits.attacks;
        let prediction = if attacks { Prediction::ForcedWin(position.to_move()) } else { Prediction::Outcome };
        let network = shared.network.map(|playing| if attacks { Network::prover() } else { playing });
        Self {
            shared,
            params: if attacks { Params::ATTACK } else { shared.params },
            is_helper,
            prediction,
            evaluator: Evaluator::predicting(prediction, network, &position),
            history: History::default(),
            plies: [PlyState { eval: None, killer: Cell::NONE }; MAX_PLY + 1],
            queue: Vec::with_capacity(4096),
            rated: vec![Rated { cell: Cell::NONE, rating: 0 }; position.vacancies() + 1],
            weighed: Vec::with_capacity(position.vacancies()),
            position,
            sampled_lines: Vec::new(),
            nodes: 0,
            extension_limit: 0,
            stopped: false,
            salt: shared.limits.salt(),
            next_check: Self::CHECK_EVERY,
        }
    }

    #[inline]
    pub fn make(&mut self, cell: Cell) {
        self.shared.table.prefetch(self.position.key_after(cell) ^ self.salt);
        self.make_unhashed(cell);
    }

    /// Makes a move whose position will not be looked up.
    #[inline]
    pub fn make_unhashed(&mut self, cell: Cell) {
        self.position.make(cell);
        self.count_nodes(1);
    }

    #[inline]
    pub fn count_nodes(&mut self, nodes: u64) {
        self.nodes += nodes;
        while self.nodes >= self.next_check {
            self.check_limits();
        }
    }

    /// How many more nodes the search may take, at most.
    #[inline]
    pub fn nodes_left(&self) -> u64 {
        match self.shared.limits.nodes {
            _ if self.stopped => 0,
            Some(most) if !self.is_helper => most.saturating_add(Self::CHECK_EVERY).saturating_sub(self.nodes),
            _ => u64::MAX,
        }
    }

    #[inline]
    pub fn probe(&self) -> Option<Entry> {
        self.probe_key(self.position.key())
    }

    /// The entry of any position, with a win counted as though that one were here.
    #[inline]
    pub fn probe_key(&self, key: u64) -> Option<Entry> {
        self.shared.table.probe(key ^ self.salt, self.prediction, self.position.ply())
    }

    /// The claims, for a position with this much `depth` left. One beyond the horizon is done too soon to be worth any.
    #[inline]
    pub fn claims_at(&self, depth: Depth) -> Option<&'a Claims> {
        self.shared.claims.as_ref().filter(|_| depth >= 0)
    }

    /// Each prediction has its own favourite moves.
    #[inline]
    pub fn shortlist_key(&self) -> u64 {
        self.position.key() ^ self.prediction.number() << 62
    }

    #[inline]
    pub fn store(&self, entry: Entry) {
        if !self.stopped {
            self.shared.table.store(self.position.key() ^ self.salt, self.prediction, self.position.ply(), entry);
        }
    }

    #[inline]
    pub fn evaluate(&mut self) -> Score {
        if self.shared.limits.wants_sampled_lines && mix(self.position.key()).is_multiple_of(Self::SAMPLE_EVERY) {
            self.sampled_lines.extend(self.position.line().filter(|line| !line.is_empty()));
        }
        let value = self.evaluator.value(&self.position);
        let amplitude = Score::from(self.shared.limits.noise.amplitude);
        if amplitude == 0 {
            return value;
        }
        let random = mix(self.position.key() ^ self.salt);
        let error = (random % (2 * amplitude as u64 + 1)) as Score - amplitude;
        (value + error).clamp(-MAX_EVAL, MAX_EVAL)
    }

    #[cold]
    fn check_limits(&mut self) {
        let Shared { limits, started, stop, finished, helper_nodes, .. } = self.shared;
        self.next_check += Self::CHECK_EVERY;
        if stop.load(Relaxed) || finished.load(Relaxed) {
            self.stopped = true;
        }
        if self.is_helper {
            helper_nodes.fetch_add(Self::CHECK_EVERY, Relaxed);
            return;
        }
        let out_of_nodes = limits.nodes.is_some_and(|most| self.nodes >= most);
        let out_of_time = limits.time.is_some_and(|budget| started.elapsed() >= budget.limit);
        if out_of_nodes || out_of_time {
            self.stopped = true;
        }
    }
}
