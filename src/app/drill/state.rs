//! A drill as it goes: the line on the board, what is asked, and what has been missed.
//!
//! Each of the player's moves is asked for once. When a line ends, the next starts where it branches off.

use std::{collections::HashSet, time::Duration};

use super::{Repertoire, coverage::Coverage};
use crate::{
    app::{Card, Lesson, Recall, card::is_same_move},
    engine::Problem,
    rules::{Colour, KeyedPosition, Point, RenjuOpening, Setup},
};

/// A reply that comes at once is hard to follow.
const REPLY_DELAY: Duration = Duration::from_millis(450);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum DrillSource {
    /// The record in the study.
    Record,
    Book(RenjuOpening),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum DrillStatus {
    Asking,
    /// The player has been shown the move, and is to play it.
    Correcting(Miss),
    /// The computer moves at this time.
    Replying(Duration),
    LineDone,
    Finished,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Miss {
    /// The number of the move.
    pub number: usize,
    /// `None` if the player asked to see the move.
    pub played: Option<Point>,
    pub right: Point,
}

/// What there is to say of the player's last point, if it was no mistake.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Remark {
    /// It leads to a position that the repertoire reaches in another order.
    Transposes,
    /// It is as good, and the repertoire's own move has been played in its place.
    Replaced { played: Point, by: Point },
    /// It has been found already, and there is another.
    Repeated(Point),
}

#[derive(Debug)]
pub(crate) struct Drill {
    source: DrillSource,
    colour: Colour,
    coverage: Coverage,
    start: Problem,
    /// The moves that led to the start, and those since.
    moves: Vec<Point>,
    start_number: usize,
    status: DrillStatus,
    remark: Option<Remark>,
    lines_done: usize,
    misses: Vec<Miss>,
    /// The keys of the positions that the moves which had to be shown lead to.
    shown: HashSet<u64>,
    seed: u64,
}

impl Drill {
    /// `moves` have led to `start`.
    pub(in crate::app) fn new(
        source: DrillSource,
        repertoire: Repertoire,
        colour: Colour,
        start: Problem,
        moves: Vec<Point>,
    ) -> Self {
        Self {
            source,
            colour,
            coverage: Coverage::new(repertoire, colour, KeyedPosition::of(&start.board, start.to_move)),
            start,
            start_number: moves.len(),
            moves,
            status: DrillStatus::Finished,
            remark: None,
            lines_done: 0,
            misses: Vec::new(),
            shown: HashSet::new(),
            seed: 0,
        }
    }

    /// The same drill, not yet begun.
    pub(in crate::app) fn again(&self) -> Self {
        let moves = self.moves[..self.start_number].to_vec();
        Self::new(self.source, self.coverage.repertoire().clone(), self.colour, self.start.clone(), moves)
    }

    /// `seed` settles the order of the lines.
    pub(in crate::app) fn begin(&mut self, seed: u64, now: Duration) {
        self.seed = seed;
        self.go_on(now);
    }

    pub fn source(&self) -> DrillSource {
        self.source
    }

    pub fn colour(&self) -> Colour {
        self.colour
    }

    pub fn status(&self) -> DrillStatus {
        self.status
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn problem(&self) -> Problem {
        self.moves[self.start_number..].iter().fold(self.start.clone(), |problem, &point| problem.after(point))
    }

    /// How many of the player's moves there are to find.
    pub fn total(&self) -> usize {
        self.coverage.total()
    }

    pub fn found(&self) -> usize {
        self.coverage.found()
    }

    pub fn lines_done(&self) -> usize {
        self.lines_done
    }

    pub fn misses(&self) -> &[Miss] {
        &self.misses
    }

    /// What is asked in the present position. `None` if it is not the player's turn.
    pub fn question(&self) -> Option<Recall> {
        let answers = self.coverage.unfound(&self.position());
        let is_asked = matches!(self.status, DrillStatus::Asking | DrillStatus::Correcting(_));
        (is_asked && !answers.is_empty()).then(|| {
            let branches = self.coverage.branches(&self.position());
            let is_offering = !branches.offers.is_empty() && self.colour == Colour::Black;
            let mut found = if is_offering { branches.offers.clone() } else { branches.moves };
            found.retain(|point| !answers.contains(point));
            let mut offers = if is_offering { Vec::new() } else { branches.offers };
            // The order of the record may tell which is kept.
            offers.sort();
            Recall { answers, found, equals: branches.equals, offers, is_offering }
        })
    }

    /// The record's comment on the position, once it can give no answer away.
    pub fn comment(&self) -> Option<String> {
        match self.status {
            DrillStatus::Asking | DrillStatus::Replying(_) => None,
            _ => self.coverage.repertoire().comment(&self.position()),
        }
    }

    /// The record's comment on the move that is being shown.
    pub fn comment_on_answer(&self) -> Option<String> {
        let DrillStatus::Correcting(miss) = self.status else { return None };
        self.coverage.repertoire().comment(&self.position().after(miss.right))
    }

    /// The fifth moves on the board, while the computer chooses among the player's offers.
    pub fn offers_made(&self) -> Vec<Point> {
        match self.status {
            DrillStatus::Replying(_) | DrillStatus::LineDone if self.colour == Colour::Black => {
                self.coverage.branches(&self.position()).offers
            }
            _ => Vec::new(),
        }
    }

    pub(in crate::app) fn reply_at(&self) -> Option<Duration> {
        if let DrillStatus::Replying(time) = self.status { Some(time) } else { None }
    }

    /// Takes an empty point. It gives a card for the deck if that is a new miss.
    pub(in crate::app) fn try_point(&mut self, point: Point, now: Duration) -> Option<Card> {
        let question = self.question()?;
        let position = self.position();
        let board = self.problem().board;
        let alike = |points: &[Point]| points.iter().copied().find(|&other| is_same_move(&board, other, point));
        let is_plain_move = question.offers.is_empty() && !question.is_offering;
        if position.twins(point).iter().any(|twin| question.answers.contains(twin)) {
            self.remark = None;
            self.accept(point, &question, now);
        } else if let Some(answer) = alike(&question.answers) {
            // A twin about another point than the board's centre would lead out of the repertoire.
            self.remark = Some(Remark::Replaced { played: point, by: answer });
            self.accept(answer, &question, now);
        } else if alike(&question.found).is_some() {
            self.remark = Some(Remark::Repeated(point));
        } else if alike(&question.equals).is_some() {
            self.remark = Some(Remark::Replaced { played: point, by: question.answers[0] });
            self.accept(question.answers[0], &question, now);
        } else if is_plain_move && self.coverage.repertoire().reaches(&position.after(point)) {
            self.remark = Some(Remark::Transposes);
            self.moves.push(point);
            self.go_on(now);
        } else {
            return self.miss(Some(point));
        }
        None
    }

    /// Shows the move, which counts as missed.
    pub(in crate::app) fn miss(&mut self, played: Option<Point>) -> Option<Card> {
        let question = self.question()?;
        self.remark = None;
        if let DrillStatus::Correcting(miss) = &mut self.status {
            miss.played = played;
            return None;
        }
        let miss = Miss { number: self.moves.len() + 1, played, right: question.answers[0] };
        self.misses.push(miss);
        self.status = DrillStatus::Correcting(miss);
        self.shown.insert(self.position().after(miss.right).key());
        Some(self.card(question))
    }

    /// It asks for the moves that were missed here, and gives away the others.
    fn card(&self, question: Recall) -> Card {
        let position = self.position();
        let prepared = question.answers.iter().chain(&question.found).copied();
        let (answers, found) = prepared.partition(|&point| self.shown.contains(&position.after(point).key()));
        let problem = self.problem();
        Card {
            position: Setup::from_position(&problem.board, problem.rule, problem.to_move),
            lesson: Lesson::Recall(Recall { answers, found, ..question }),
            last_move: problem.recent[0],
            streak: 0,
            due: 0,
        }
    }

    /// Makes the computer's move if it is due, and says whether it did.
    pub(in crate::app) fn advance(&mut self, now: Duration) -> bool {
        if self.reply_at().is_none_or(|time| now < time) {
            return false;
        }
        let open = self.coverage.open_moves(&self.position());
        let mut rng = fastrand::Rng::with_seed(self.seed);
        self.moves.extend(rng.choice(open));
        self.seed = rng.get_seed();
        self.go_on(now);
        true
    }

    /// Goes back to the last position that has another branch.
    pub(in crate::app) fn next_line(&mut self, now: Duration) {
        if self.status != DrillStatus::LineDone {
            return;
        }
        while self.moves.len() > self.start_number && !self.coverage.is_open(&self.position()) {
            self.moves.pop();
        }
        self.remark = None;
        self.go_on(now);
    }

    fn position(&self) -> KeyedPosition {
        let problem = self.problem();
        KeyedPosition::of(&problem.board, problem.to_move)
    }

    fn accept(&mut self, point: Point, question: &Recall, now: Duration) {
        let position = self.position();
        self.coverage.mark_found(&position, point);
        // A move that ends its line is only ticked while there are others to find beside it.
        let is_one_of_many = question.answers.len() > 1 && !self.coverage.is_open(&position.after(point));
        if !question.is_offering {
            if is_one_of_many {
                self.lines_done += 1;
            } else {
                self.moves.push(point);
            }
        }
        self.go_on(now);
    }

    fn go_on(&mut self, now: Duration) {
        let position = self.position();
        self.status = if !self.coverage.unfound(&position).is_empty() {
            DrillStatus::Asking
        } else if self.coverage.is_open(&position) {
            DrillStatus::Replying(now + REPLY_DELAY)
        } else {
            self.lines_done += 1;
            if self.found() == self.total() { DrillStatus::Finished } else { DrillStatus::LineDone }
        };
    }
}
