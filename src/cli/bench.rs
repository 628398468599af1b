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
    (Rule::Freestyle, 15, "e13 b10 b9 e11 f10 f9 e8 d10 e9 c9 f12"),
    (Rule::Freestyle, 15, "g13 c14 b10 c13 d10 e10 f12 e11 e12 d11"),
    (Rule::Freestyle, 20, "d15 d13 h11 g9 k15 l13 j9 g10 h10 g11"),
    (Rule::Standard, 15, "h13 h11 j12 i10 f12 g10 j10 h9"),
    (Rule::Standard, 15, "h12 g14 f15 f11 h11 h10 g10 f9 g12 f12"),
    (Rule::Renju, 15, "h8 h9 j10 i9 g9 i7 i8 j8"),
    (Rule::Renju, 15, "n12 n9 l13 k11 j12 k12 k13 i11 l11 l12"),
    (Rule::Caro, 15, "k12 i11 g10 h9 g11 h8 f9 g8 e8 h11"),
];

/// Search fixed positions to a fixed depth, and print the nodes and the speed
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The depth of each search
    #[arg(long, default_value_t = 17)]
    depth: u32,
    #[command(flatten)]
    evaluation: Evaluation,
    /// Run the network without vector instructions; the node count stays the same
    #[arg(long)]
    scalar: bool,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let backend = if self.scalar { Backend::Scalar } else { Backend::fastest() };
        let mut engine = self.evaluation.load()?;
        engine.network = engine.network.map(|network| Arc::new(Arc::unwrap_or_clone(network).with_backend(backend)));
        let mut searcher = engine.searcher(Searcher::DEFAULT_TABLE);
        let limits = Limits { depth: Some(self.depth), ..Limits::default() };
        let mut total = Analysis::default();
        for (rule, size, moves) in POSITIONS {
            let mut problem = Problem::new(Board::new(size)?, rule, Colour::Black);
            for name in moves.split(' ') {
                problem.play(name.parse()?);
            }
            searcher.forget();
            let analysis = searcher.search(&problem, &limits, &AtomicBool::new(false));
            let score = score::describe(analysis.score());
            write!(out, "{rule:9} {size} {moves:40} score {score:>5} {:>9} nodes", analysis.nodes)?;
            match analysis.draw_share {
                Some(share) => writeln!(out, ", {:.0}% draws", 100.0 * share)?,
                None => writeln!(out)?,
            }
            total.nodes += analysis.nodes;
            total.elapsed += analysis.elapsed;
        }
        writeln!(out, "{} nodes, {} nodes a second", total.nodes, total.nodes_a_second())?;
        Ok(())
    }
}
