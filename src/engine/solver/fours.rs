//! An exhaustive search of continuous fours.

use std::collections::HashSet;

use super::{Effort, Verdict};
use crate::engine::{grid::Cell, position::Position, shape::Threat};

/// A refuted position is remembered only while the memory stays modest.
const MOST_REMEMBERED: usize = 4 << 20;
const ANY_LENGTH: u16 = u16::MAX;

/// The most fours in each pass, and whether each must follow on from the last. Short wins come first. Then long,
/// connected ones, which skips the countless ways to mix in fours that have no bearing. Then everything.
const PASSES: [(u16, bool); 8] =
    [(1, false), (2, false), (3, false), (4, false), (5, false), (8, true), (ANY_LENGTH, true), (ANY_LENGTH, false)];

pub(super) fn solve(position: Position, effort: &mut Effort) -> Verdict {
    let mut search = Search { position, effort, refuted: HashSet::new(), connected_only: false, cut_short: false };
    for (most_fours, connected_only) in PASSES {
        search.refuted.clear();
        search.connected_only = connected_only;
        search.cut_short = connected_only;
        if let Some(line) = search.attack(most_fours, Cell::NONE) {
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
    connected_only: bool,
    /// This pass has left some line unfinished.
    cut_short: bool,
}

impl Search<'_, '_> {
    /// The winning line, last move first.
    fn attack(&mut self, fours_left: u16, previous: Cell) -> Option<Vec<Cell>> {
        let position = &self.position;
        let own = position.to_move();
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
        } else if self.connected_only && previous != Cell::NONE {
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
        let mut longest = Vec::new();
        for reply in replies {
            let line = self.after(reply, |search| search.attack(fours_left, four))?;
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Some(longest)
    }

    fn after(&mut self, cell: Cell, rest: impl FnOnce(&mut Self) -> Option<Vec<Cell>>) -> Option<Vec<Cell>> {
        if !self.effort.count_node() {
            return None;
        }
        self.position.make(cell);
        let line = rest(self);
        self.position.unmake();
        let mut line = line?;
        line.push(cell);
        Some(line)
    }
}
