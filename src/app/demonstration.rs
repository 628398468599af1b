//! What the coach has been asked to show of the present position: the answer, and a line played a stone at a time.

use std::time::Duration;

use crate::{
    coach::{Continuation, Shape},
    engine::Problem,
    rules::{Board, Colour, Point},
};

const PACE: Duration = Duration::from_millis(850);

#[derive(Debug, Clone)]
pub(crate) enum DemonstrationCommand {
    RevealAnswer,
    Play(Box<Continuation>),
    /// These two also stop the line from going on by itself.
    Back,
    Forward,
    Stop,
}

/// It goes when the position or the subject does.
#[derive(Debug, Default)]
pub(crate) struct Demonstration {
    pub is_answer_revealed: bool,
    pub playback: Option<Playback>,
}

#[derive(Debug)]
pub(crate) struct Playback {
    line: Continuation,
    /// How many of its moves are on the board.
    shown: usize,
    next_at: Option<Duration>,
}

/// A move of a line, which is not part of the game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Ghost {
    pub point: Point,
    pub colour: Colour,
    pub number: usize,
}

impl Ghost {
    /// More than this are hard to read.
    pub const MOST: usize = 5;

    pub fn of_line(moves: &[Point], first: Colour) -> impl Iterator<Item = Self> {
        let colour = move |index: usize| if index.is_multiple_of(2) { first } else { !first };
        moves.iter().enumerate().map(move |(index, &point)| Self { point, colour: colour(index), number: index + 1 })
    }
}

impl Playback {
    pub fn line(&self) -> &Continuation {
        &self.line
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    /// The start, with the moves that are no longer ghosts as plain stones.
    pub fn settled(&self) -> Problem {
        self.position_after(self.settled_count())
    }

    /// The latest moves.
    pub fn ghosts(&self) -> Vec<Ghost> {
        Ghost::of_line(&self.line.moves[..self.shown], self.line.start.to_move).skip(self.settled_count()).collect()
    }

    /// The three, four or five that the latest move makes.
    pub fn latest_shape(&self) -> Option<Shape> {
        let latest = self.shown.checked_sub(1)?;
        Shape::made_by(&self.position_after(latest), self.line.moves[latest]).filter(|shape| shape.kind.is_forcing())
    }

    /// If the latest move makes a four that may not be blocked: the board with that move, and the forbidden point.
    pub fn trap(&self) -> Option<(Board, Point)> {
        let now = self.position_after(self.shown);
        let is_trap = |four: &Shape| four.kind.is_four() && now.forbids(four.point).is_some();
        let four = Shape::faced(&now).into_iter().find(is_trap)?;
        Some((now.board, four.point))
    }

    fn position_after(&self, moves: usize) -> Problem {
        let mut problem = self.line.start.clone();
        for &point in &self.line.moves[..moves] {
            problem.play(point);
        }
        problem
    }

    fn settled_count(&self) -> usize {
        self.shown.saturating_sub(Ghost::MOST)
    }

    fn show(&mut self, count: usize, next_at: Option<Duration>) {
        self.shown = count.min(self.line.moves.len());
        self.next_at = next_at.filter(|_| self.shown < self.line.moves.len());
    }
}

impl Demonstration {
    pub(super) fn apply(&mut self, command: DemonstrationCommand, time: Duration) {
        match (command, &mut self.playback) {
            (DemonstrationCommand::RevealAnswer, _) => *self = Self { is_answer_revealed: true, playback: None },
            (DemonstrationCommand::Play(line), _) => self.play(*line, time),
            (DemonstrationCommand::Stop, _) => self.playback = None,
            (DemonstrationCommand::Back, Some(playback)) => playback.show(playback.shown.saturating_sub(1), None),
            (DemonstrationCommand::Forward, Some(playback)) => playback.show(playback.shown + 1, None),
            (_, None) => {}
        }
    }

    pub(super) fn play(&mut self, line: Continuation, time: Duration) {
        let mut playback = Playback { line, shown: 0, next_at: None };
        playback.show(1, Some(time + PACE));
        self.playback = Some(playback);
    }

    pub(super) fn next_step_at(&self) -> Option<Duration> {
        self.playback.as_ref()?.next_at
    }

    /// Plays the next stone if it is due.
    pub(super) fn advance(&mut self, time: Duration) {
        if let Some(playback) = &mut self.playback
            && playback.next_at.is_some_and(|due| due <= time)
        {
            playback.show(playback.shown + 1, Some(time + PACE));
        }
    }
}
