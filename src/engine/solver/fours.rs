//! An exhaustive search of continuous fours.

use std::collections::HashSet;

use super::{Effort, Verdict};
use crate::engine::{grid::Cell, position::Position, shape::Threat};

/// A refuted position is remembered only while the memory stays modest.
const MOST_REMEMBERED: usize = 4 << 20;
const ANY_LENGTH: u16 = u16::MAX;

pub(super) fn solve(position: Position, effort: &mut Effort) -> Verdict {
    let mut search = Search { position, effort, refuted: HashSet::new(), joined: false, cut_short: false };
    // Short wins first. Then long ones in which each four follows on from the last, which skips the countless
    // ways to mix in fours that have no bearing. Then everything.
    let passes = [1, 2, 3, 4, 5].map(|most| (most, false)).into_iter().chain([
        (8, true),
        (ANY_LENGTH, true),
        (ANY_LENGTH, false),
    ]);
    for (most, joined) in passes {
        search.refuted.clear();
        (search.joined, search.cut_short) = (joined, joined);
        if let Some(line) = search.attack(most, Cell::NONE) {
            return Verdict::Win(line.into_iter().rev().filter_map(Cell::point).collect());
        }
        if search.effort.spent {
            break;
        }
        if !search.cut_short {
            return Verdict::NoWin;
        }
    }
    Verdict::Unknown
}

struct Search<'a, 'b> {
    position: Position,
    effort: &'a mut Effort<'b>,
    /// Within a pass a position's length is fixed by its stones, so the key says it all.
    refuted: HashSet<u64>,
    joined: bool,
    /// This pass has left some line unfinished.
    cut_short: bool,
}

impl Search<'_, '_> {
    /// The winning line, last move first.
    fn attack(&mut self, fours_left: u16, previous: Cell) -> Option<Vec<Cell>> {
        let (position, own) = (&self.position, self.position.to_move());
        if position.count(own, Threat::Five) > 0 {
            return position.evident_move().map(|five| vec![five]);
        }
        let key = position.key();
        if !position.can_make_four(own) || self.refuted.contains(&key) {
            return None;
        }
        if fours_left == 0 {
            self.cut_short = true;
            return None;
        }
        let mut fours: Vec<Cell> =
            position.fours(own, Threat::Four).iter().filter(|&cell| position.is_legal(cell)).collect();
        if position.faces_four() {
            let blocks = position.blocks();
            fours.retain(|cell| blocks.contains(cell));
        } else if self.joined && previous != Cell::NONE {
            fours.retain(|&cell| previous.in_line_with(cell) || position.threat(cell, own) >= Threat::FourThree);
        }
        fours.sort_by_key(|&cell| {
            let threat = position.threat(cell, own);
            std::cmp::Reverse((threat >= Threat::FourThree, previous.in_line_with(cell), threat))
        });
        let line = fours.into_iter().find_map(|four| self.after(four, |search| search.defend(fours_left - 1, four)));
        if line.is_none() && self.refuted.len() < MOST_REMEMBERED {
            self.refuted.insert(key);
        }
        line
    }

    /// The longest defence, if all of them lose.
    fn defend(&mut self, fours_left: u16, four: Cell) -> Option<Vec<Cell>> {
        if self.position.is_trapped() {
            return Some(Vec::new());
        }
        let mut replies = self.position.blocks();
        if replies.is_empty() {
            replies.extend(self.position.evident_move());
        }
        replies.into_iter().try_fold(Vec::new(), |longest, reply| {
            let line = self.after(reply, |search| search.attack(fours_left, four))?;
            Some(if line.len() > longest.len() { line } else { longest })
        })
    }

    fn after(&mut self, cell: Cell, rest: impl FnOnce(&mut Self) -> Option<Vec<Cell>>) -> Option<Vec<Cell>> {
        if !self.effort.step() {
            return None;
        }
        self.position.make(cell);
        let line = rest(self);
        self.position.unmake();
        line.map(|mut line| {
            line.push(cell);
            line
        })
    }
}
