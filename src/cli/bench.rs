//! `tengen-cli bench`.

use std::{
    io::Write,
    sync::{Arc, atomic::AtomicBool},
};

use super::{Outcome, options::Evaluation};
use crate::{
    engine::{Analysis, Limits, Problem, Searcher, network::Backend, score},
    rules::{Board, Colour, Rule},
};

const POSITIONS: [(Rule, u8, &str); 8] = [
    (Rule::Freestyle, 15, "d4 f6 g4 e7 l12"),
    (Rule::Freestyle, 15, "h13 h11 j12 i10 f12 g10 j10 h9"),
    (Rule::Freestyle, 20, "c17 e15 f17 d14 h18"),
    (Rule::Standard, 15, "m3 k5 m6 j6 l8 i7"),
    (Rule::Standard, 15, "b8 d9 e6 f8 c11 e10 g7 c8"),
    (Rule::Renju, 15, "h8 h9 j10 i9 g9 i7 i8 j8"),
    (Rule::Renju, 15, "h8 i9 j6 h7 j9 j8 k7 h10"),
    (Rule::Caro, 15, "h8 i9 g10 h10 j8 i8"),
];

/// Search fixed positions to a fixed depth, and print the nodes and the speed
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The depth of each search
    #[arg(long, default_value_t = 17)]
    depth: u32,
    #[command(flatten)]
    evaluation: Evaluation,
    /// Run the network without AVX2 or NEON; the node count stays the same
    #[arg(long)]
    scalar: bool,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let backend = if self.scalar { Backend::Scalar } else { Backend::fastest() };
        let network =
            self.evaluation.load()?.map(|network| Arc::new(Arc::unwrap_or_clone(network).with_backend(backend)));
        let mut searcher = Searcher::new(network, Searcher::DEFAULT_TABLE);
        let mut total = Analysis::default();
        for (rule, size, moves) in POSITIONS {
            let mut problem = Problem::new(Board::new(size)?, rule, Colour::Black);
            moves.split(' ').try_for_each(|name| name.parse().map(|point| problem.play(point)))?;
            searcher.forget();
            let analysis = searcher.search(
                &problem,
                &Limits { depth: Some(self.depth), ..Limits::default() },
                &AtomicBool::new(false),
            );
            writeln!(
                out,
                "{rule:9} {size} {moves:32} score {:>5} {:>9} nodes",
                score::describe(analysis.score()),
                analysis.nodes
            )?;
            total.nodes += analysis.nodes;
            total.elapsed += analysis.elapsed;
        }
        Ok(writeln!(out, "{} nodes, {} nodes a second", total.nodes, total.nodes_a_second())?)
    }
}
