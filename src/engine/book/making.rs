//! Which positions the book holds, and how each is searched.

use std::{
    collections::{HashMap, HashSet},
    sync::atomic::AtomicBool,
};

use super::file::{BookFile, SIZE, Searched, position_after};
use crate::{
    engine::{Limits, Searcher, ValuedMove, score::MAX_EVAL},
    rules::{KeyedPosition, Point, RenjuOpening},
};

/// After the best fourth move, so many of the best fifth moves are followed to the sixth.
const MAIN_FIFTHS: usize = 5;

/// The moves that a round of searches is about. Each stage's positions follow from the stage before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Stage {
    Fourth,
    Fifth,
    Sixth,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Fourth, Self::Fifth, Self::Sixth];

    fn moves_kept(self) -> usize {
        match self {
            Self::Fourth => Searcher::FOURTH_MOVES,
            // Ten to offer, and two to show how close the rest come.
            Self::Fifth => 12,
            Self::Sixth => 3,
        }
    }

    /// The result depends only on the moves, the nodes, the network and the size of the searcher's table.
    pub fn search(self, searcher: &mut Searcher, path: &[Point], nodes: u64) -> Searched {
        searcher.forget();
        let problem = position_after(path);
        let found = searcher.best_distinct(&problem, self.moves_kept(), Limits::judge(nodes), &AtomicBool::new(false));
        // A win that such a search reports is no proof.
        let unproved =
            |valued: ValuedMove| ValuedMove { black_score: valued.black_score.clamp(-MAX_EVAL, MAX_EVAL), ..valued };
        Searched { nodes, moves: found.into_iter().map(unproved).collect() }
    }
}

impl BookFile {
    /// The positions of a stage that have not yet been searched with so many nodes.
    pub fn still_to_search(&self, stage: Stage, nodes: u64) -> Vec<Vec<Point>> {
        let mut paths = self.paths(stage);
        paths.retain(|path| self.0.get(path).is_none_or(|searched| searched.nodes < nodes));
        paths
    }

    pub fn insert(&mut self, path: Vec<Point>, searched: Searched) {
        self.0.insert(path, searched);
    }

    /// Drops the positions after moves that a deeper search no longer counts among the best.
    pub fn prune(&mut self) {
        let wanted: HashSet<Vec<Point>> = Stage::ALL.into_iter().flat_map(|stage| self.paths(stage)).collect();
        self.0.retain(|path, _| wanted.contains(path));
    }

    pub fn position_count(&self) -> usize {
        self.0.len()
    }

    fn paths(&self, stage: Stage) -> Vec<Vec<Point>> {
        let openings: Vec<Vec<Point>> = RenjuOpening::all().map(|opening| opening.moves(SIZE).to_vec()).collect();
        match stage {
            Stage::Fourth => openings,
            Stage::Fifth => self.extended(&openings, usize::MAX),
            Stage::Sixth => {
                let fourths = self.extended(&openings, usize::MAX);
                let by_key: HashMap<u64, &Vec<Point>> = fourths.iter().map(|path| (key_after(path), path)).collect();
                let best = |opening: &Vec<Point>| self.with_best_fourth(opening, &by_key).cloned();
                let main_lines: Vec<Vec<Point>> = openings.iter().filter_map(best).collect();
                self.extended(&main_lines, MAIN_FIFTHS)
            }
        }
    }

    /// A fourth move is judged by the search of the fifth moves after it, which may be under another opening.
    fn with_best_fourth<'a>(&self, opening: &[Point], by_key: &HashMap<u64, &'a Vec<Point>>) -> Option<&'a Vec<Point>> {
        let own = self.extended(&[opening.to_vec()], usize::MAX);
        let searched = own.iter().filter_map(|path| by_key.get(&key_after(path)).copied());
        searched.min_by_key(|&path| self.0.get(path).map_or(MAX_EVAL, |searched| searched.moves[0].black_score))
    }

    /// Each path with each of its best moves. Of paths to the same position only the first is kept.
    fn extended(&self, paths: &[Vec<Point>], most: usize) -> Vec<Vec<Point>> {
        let mut seen = HashSet::new();
        let mut longer = Vec::new();
        for path in paths {
            let Some(searched) = self.0.get(path) else { continue };
            for valued in searched.moves.iter().take(most) {
                let next = [&path[..], &[valued.point]].concat();
                if seen.insert(key_after(&next)) {
                    longer.push(next);
                }
            }
        }
        longer
    }
}

fn key_after(path: &[Point]) -> u64 {
    let problem = position_after(path);
    KeyedPosition::of(&problem.board, problem.to_move).key()
}
