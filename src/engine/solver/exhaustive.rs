//! Plays out every line of a nearly full board. The main search prunes, so only this can show that no win exists.

use std::collections::HashMap;

use super::{Effort, Verdict};
use crate::{
    engine::{grid::Cell, patterns::Class, position::Position},
    rules::{Colour, Point, Rule},
};

/// With so many empty points the search may end in time.
pub(super) const FEASIBLE: usize = 36;
pub(super) const SURELY_FEASIBLE: usize = 16;
const MOST_REMEMBERED: usize = 8 << 20;

pub(super) fn is_feasible(position: &Position) -> bool {
    position.vacancies() <= FEASIBLE || !has_room(position, position.to_move())
}

/// Whether `colour` could still make a five anywhere.
fn has_room(position: &Position, colour: Colour) -> bool {
    position.vacant().iter().any(|cell| position.classes(cell, colour).iter().any(|&class| class != Class::Dead))
}

pub(super) fn solve(position: Position, effort: &mut Effort) -> Verdict {
    let mut search = Search { attacker: position.to_move(), position, effort, known: HashMap::new() };
    match search.attacker_wins() {
        None => Verdict::Unknown,
        Some(false) => Verdict::NoWin,
        Some(true) => search.line().map_or(Verdict::Unknown, Verdict::Win),
    }
}

struct Search<'a, 'b> {
    position: Position,
    attacker: Colour,
    effort: &'a mut Effort<'b>,
    known: HashMap<u64, bool>,
}

impl Search<'_, '_> {
    /// `None` once the effort is spent.
    fn attacker_wins(&mut self) -> Option<bool> {
        let attacking = self.position.to_move() == self.attacker;
        if let Some(score) = self.position.verdict() {
            return Some(if attacking { score > 0 } else { score < 0 });
        }
        let key = self.position.key();
        if let Some(&wins) = self.known.get(&key) {
            return Some(wins);
        }
        if !has_room(&self.position, self.attacker) {
            return Some(false);
        }
        let (moves, exact) = self.moves();
        let mut wins = !attacking && (exact || !moves.is_empty());
        for cell in moves {
            if self.wins_after(cell)? == attacking {
                wins = attacking;
                break;
            }
        }
        if wins && !attacking && !exact && self.position.rule() == Rule::Renju {
            self.position.pass();
            let after_pass = self.attacker_wins();
            self.position.unmake();
            wins = after_pass?;
        }
        if self.known.len() < MOST_REMEMBERED {
            self.known.insert(key, wins);
        }
        Some(wins)
    }

    fn wins_after(&mut self, cell: Cell) -> Option<bool> {
        if !self.effort.count_node() {
            return None;
        }
        self.position.make(cell);
        let wins = self.attacker_wins();
        self.position.unmake();
        wins
    }

    /// The moves that matter most to the attacker first, and whether a threat has narrowed the list.
    fn moves(&self) -> (Vec<Cell>, bool) {
        let position = &self.position;
        if position.faces_four() {
            return (position.blocks().to_vec(), true);
        }
        let candidates = position.proof_candidates();
        let mut moves: Vec<Cell> = candidates.cells.iter().filter(|&cell| position.is_legal(cell)).collect();
        let promise = |cell| position.classes(cell, self.attacker).iter().map(|&class| class as i32).sum::<i32>();
        moves.sort_by_key(|&cell| -promise(cell));
        (moves, candidates.exact)
    }

    fn line(&mut self) -> Option<Vec<Point>> {
        let mut line = Vec::new();
        loop {
            let attacking = self.position.to_move() == self.attacker;
            if !attacking && self.position.is_trapped() {
                return Some(line);
            }
            let cell = self.next_in_line(attacking)?;
            line.extend(cell.point());
            if self.position.makes_five(cell) {
                return Some(line);
            }
            self.position.make(cell);
        }
    }

    /// A move that keeps the attacker's win, or any legal one for the defender.
    fn next_in_line(&mut self, attacking: bool) -> Option<Cell> {
        if let Some(cell) = self.position.evident_move()
            && (!attacking || self.position.verdict().is_some())
        {
            return Some(cell);
        }
        let (mut moves, _) = self.moves();
        moves.extend(self.position.vacant().iter());
        moves
            .into_iter()
            .find(|&cell| self.position.is_legal(cell) && (!attacking || self.wins_after(cell) == Some(true)))
    }
}
