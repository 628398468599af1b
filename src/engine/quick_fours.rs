//! A quick search for a win by continuous fours. Each four must build towards another threat, and lie in line with the
//! one before. That misses a few wins, which the main search then finds, and saves most of the work.

use super::{
    grid::Cell,
    patterns::Class,
    position::Position,
    score::{MAX_PLY, Score, is_win},
    shape::Threat,
};

/// No search takes more nodes than this, since it watches no clock.
const MOST_NODES: u64 = 2000;
/// The most fours in a row that are tried outside a search, which has a number of its own to tune.
const USUAL_FOURS: i32 = 12;

impl Position {
    /// Whether the search would see a win by fours at a glance, and so have no use for an evaluation.
    pub fn has_quick_win_by_fours(&mut self) -> bool {
        QuickFours::new(self, MOST_NODES).win(USUAL_FOURS).is_some()
    }

    /// Whether the mover's four on `cell` could win or lead to another threat. Most fours only use up a three, and this
    /// is much quicker than playing them.
    #[inline]
    fn four_leads_on(&self, cell: Cell) -> bool {
        let own = self.to_move();
        if self.threat(cell, own) >= Threat::FourThree {
            return true;
        }
        self.classes(cell, own).into_iter().enumerate().any(|(direction, class)| {
            // What a point on this line must make on another, for the next threat to be a strong one.
            let needed = match class {
                _ if class.is_closed_three() => Class::OpenTwo,
                _ if class.is_open_two() => Class::OpenThree,
                _ => Class::Four,
            };
            let mut crosses = false;
            for distance in [-4, -3, -2, -1, 1, 2, 3, 4] {
                crosses |= self.makes_across(cell.step(direction, distance), direction, needed);
            }
            crosses
        })
    }
}

pub(super) struct QuickFours<'a> {
    position: &'a mut Position,
    most_nodes: u64,
    pub nodes: u64,
}

impl<'a> QuickFours<'a> {
    #[inline]
    pub fn new(position: &'a mut Position, most_nodes: u64) -> Self {
        Self { position, most_nodes: most_nodes.min(MOST_NODES), nodes: 0 }
    }

    /// The first move of a win, and its score.
    #[inline]
    pub fn win(&mut self, most_fours: i32) -> Option<(Cell, Score)> {
        self.attack(None, most_fours)
    }

    fn make(&mut self, cell: Cell) {
        self.position.make(cell);
        self.nodes += 1;
    }

    fn attack(&mut self, previous: Option<Cell>, fours_left: i32) -> Option<(Cell, Score)> {
        let own = self.position.to_move();
        if !self.position.can_make_four(own)
            || fours_left == 0
            || self.position.ply() + 2 >= MAX_PLY
            || self.nodes >= self.most_nodes
        {
            return None;
        }
        if self.position.faces_four() {
            let mut counters = self.position.blocks();
            counters.retain(|&mut cell| self.position.threat(cell, own) >= Threat::Four);
            return counters.into_iter().find_map(|cell| Some((cell, self.after_four(cell, fours_left)?)));
        }
        // A plain four may win too, if its block could fall on a forbidden point.
        let may_trap = self.position.rule().restricts(!own)
            && self.position.count(!own, Threat::Forbidden) + self.position.count(!own, Threat::DoubleThree) > 0;
        let weakest = if may_trap { Threat::Four } else { Threat::FourPlus };
        let fours = self.position.fours(own, weakest);
        for cell in fours.iter().filter(|&cell| previous.is_none_or(|previous| previous.in_line_with(cell))) {
            if (may_trap || self.position.four_leads_on(cell))
                && !self.position.is_forbidden(cell, own)
                && let Some(score) = self.after_four(cell, fours_left)
            {
                return Some((cell, score));
            }
        }
        None
    }

    /// The score of the four on `cell`, if it wins against every block.
    fn after_four(&mut self, cell: Cell, fours_left: i32) -> Option<Score> {
        self.make(cell);
        let score = match self.position.verdict() {
            Some(verdict) => Some(-verdict),
            None => self.against_every_block(cell, fours_left),
        };
        self.position.unmake();
        score.filter(|&score| is_win(score))
    }

    /// The attacker's slowest win after the blocks of `four`, if none of them holds.
    fn against_every_block(&mut self, four: Cell, fours_left: i32) -> Option<Score> {
        let mut slowest = Score::MAX;
        for block in self.position.blocks() {
            self.make(block);
            let score = match self.position.verdict() {
                Some(verdict) => Some(verdict),
                None => self.attack(Some(four), fours_left - 1).map(|(_, score)| score),
            };
            self.position.unmake();
            let win = score.filter(|&score| is_win(score))?;
            slowest = slowest.min(win);
        }
        Some(slowest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Problem, tests::random},
        rules::{Board, Colour, Rule},
        testing::{point, points},
    };

    #[test]
    fn a_four_is_tried_only_if_its_other_lines_meet_something() {
        let leads_on = |black: &str| {
            let board = Board::with_stones(15, &points(black), &points("g8 j9")).unwrap();
            let position = Position::new(&Problem::new(board, Rule::Freestyle, Colour::Black));
            assert_eq!(position.threat(point("k8").into(), Colour::Black), Threat::FourPlus);
            position.four_leads_on(point("k8").into())
        };
        assert!(!leads_on("h8 i8 j8 k10"));
        // After the four, k11 makes two threes.
        assert!(leads_on("h8 i8 j8 k10 m11 n11"));
    }

    #[test]
    fn the_fours_that_are_not_tried_hardly_ever_start_a_win() {
        let mut tried_wins = 0;
        let mut missed_wins = 0;
        let mut skipped = 0;
        for seed in 0..4000 {
            let mut position = Position::new(&random(Rule::Freestyle, 15, 16 + seed as usize % 30, seed));
            if position.verdict().is_some() || position.faces_four() {
                continue;
            }
            for cell in position.fours(position.to_move(), Threat::FourPlus).iter() {
                let wins =
                    u32::from(QuickFours::new(&mut position, MOST_NODES).after_four(cell, USUAL_FOURS).is_some());
                if position.four_leads_on(cell) {
                    tried_wins += wins;
                } else {
                    skipped += 1;
                    missed_wins += wins;
                }
            }
        }
        assert!(
            skipped > 100 && missed_wins * 10 < tried_wins,
            "{skipped} skipped, {missed_wins} and {tried_wins} won"
        );
    }
}
