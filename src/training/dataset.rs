//! Streams shuffled samples from any number of files, holding only some of their games in memory at a time.

use super::{
    PlayedGame,
    labels::{Learner, some_teaching_moments, teaching_moments},
    sample::Sample,
};
use crate::engine::network::features::Geometry;

/// Files are read until their games have this many moves, which take about 100 MB.
const WINDOW_MOVES: usize = 6_000_000;
/// Positions of one game are alike. So a window is passed over this many times, each for a share of every game.
const SLICES: u64 = 5;
/// Samples take kilobytes each, so they are made for only this many games at once.
const GAMES_AT_ONCE: usize = 1024;
const MOST_HELD_OUT: usize = 4000;

/// Gives the games of a file, by its number.
type Reader<'a> = Box<dyn Fn(usize) -> Vec<PlayedGame> + 'a>;

pub(crate) struct Dataset<'a> {
    learner: Learner,
    read: Reader<'a>,
    files: Vec<File>,
    held_out: Vec<PlayedGame>,
    games: usize,
    training_positions: usize,
    validation_positions: usize,
    window_moves: usize,
}

struct File {
    number: usize,
    /// The places in the file of the games that are not for training.
    held_out: Vec<usize>,
}

impl<'a> Dataset<'a> {
    /// `read` gives again the games of a file that has been added.
    pub fn new(learner: Learner, read: impl Fn(usize) -> Vec<PlayedGame> + 'a) -> Self {
        Self {
            learner,
            read: Box::new(read),
            files: Vec::new(),
            held_out: Vec::new(),
            games: 0,
            training_positions: 0,
            validation_positions: 0,
            window_moves: WINDOW_MOVES,
        }
    }

    #[cfg(test)]
    pub fn with_window(self, window_moves: usize) -> Self {
        Self { window_moves, ..self }
    }

    /// Takes note of the file with this `number`, and holds some of its games out.
    pub fn add(&mut self, number: usize, games: Vec<PlayedGame>) {
        let mut file = File { number, held_out: Vec::new() };
        for (place, game) in games.into_iter().enumerate() {
            let mut positions = 0;
            teaching_moments(&game, self.learner, |_, _| positions += 1);
            if self.holds_out_the_next() {
                file.held_out.push(place);
                self.held_out.push(game);
                self.validation_positions += positions;
            } else {
                self.training_positions += positions;
            }
            self.games += 1;
        }
        self.files.push(file);
    }

    /// One game in five at first. Later whole runs, ever more rarely, since a side line follows its parent.
    fn holds_out_the_next(&self) -> bool {
        const RUN: usize = 12;
        if self.games < 100 {
            return self.games % 5 == 1;
        }
        let every = 40 << (self.held_out.len() / MOST_HELD_OUT);
        (self.games / RUN).is_multiple_of(every)
    }

    /// The numbers of training and of validation positions.
    pub fn sizes(&self) -> (usize, usize) {
        (self.training_positions, self.validation_positions)
    }

    pub(super) fn each_held_out(&self, mut visit: impl FnMut(&Sample)) {
        for game in &self.held_out {
            let geometry = Geometry::new(game.rule, game.size);
            teaching_moments(game, self.learner, |position, label| visit(&Sample::new(position, &geometry, &label)));
        }
    }

    /// Visits every training position once, in an order that `seed` fixes. Only the last batch is short.
    pub(super) fn each_batch(&self, size: usize, seed: u64, mut visit: impl FnMut(&[Sample])) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut files: Vec<&File> = self.files.iter().collect();
        rng.shuffle(&mut files);
        let mut files = files.into_iter().peekable();
        let mut samples = Vec::new();
        while files.peek().is_some() {
            // Each game's own seed deals its positions into the slices, the same way on every pass.
            let mut games: Vec<_> = self.read_window(&mut files).into_iter().map(|game| (game, rng.u64(..))).collect();
            for slice in 0..SLICES {
                rng.shuffle(&mut games);
                for some in games.chunks(GAMES_AT_ONCE) {
                    for (game, seed) in some {
                        add_slice(game, self.learner, *seed, slice, &mut samples);
                    }
                    rng.shuffle(&mut samples);
                    while let Some(start) = samples.len().checked_sub(size) {
                        visit(&samples[start..]);
                        samples.truncate(start);
                    }
                }
            }
        }
        if !samples.is_empty() {
            visit(&samples);
        }
    }

    fn read_window<'f>(&self, files: &mut impl Iterator<Item = &'f File>) -> Vec<PlayedGame> {
        let mut games = Vec::new();
        let mut moves = 0;
        while moves < self.window_moves
            && let Some(file) = files.next()
        {
            for (place, game) in (self.read)(file.number).into_iter().enumerate() {
                if file.held_out.binary_search(&place).is_err() {
                    moves += game.moves.len() + game.detours.iter().map(|detour| detour.line.len()).sum::<usize>();
                    games.push(game);
                }
            }
        }
        games
    }
}

fn add_slice(game: &PlayedGame, learner: Learner, seed: u64, slice: u64, samples: &mut Vec<Sample>) {
    let geometry = Geometry::new(game.rule, game.size);
    let mut dealer = fastrand::Rng::with_seed(seed);
    let is_wanted = || dealer.u64(..SLICES) == slice;
    some_teaching_moments(game, learner, is_wanted, |position, label| {
        samples.push(Sample::new(position, &geometry, &label))
    });
}
