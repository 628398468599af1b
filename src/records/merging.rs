//! Merging other records into one, as variations.
//!
//! Lines are matched by their moves. Swaps and offers, which one source has and another has not, do not part them.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    iter::successors,
};

use super::{NodeId, Notes, Record, Step, Transform};
use crate::rules::{Colour, Point, Rule, Symmetry};

/// Why a game does not belong in a record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mismatch {
    Size {
        ours: u8,
        theirs: u8,
    },
    Rule {
        ours: Rule,
        theirs: Rule,
    },
    /// However it is turned, it starts from other stones or with the other colour to move.
    SetUp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct MergeReport {
    pub merged: usize,
    /// Those of the merged games that were turned or mirrored.
    pub turned: usize,
    pub new_moves: usize,
    pub left_out: usize,
    pub first_mismatch: Option<Mismatch>,
}

impl Record {
    /// Adds every line of the games that fit, each game turned to follow this record as far as it can. The main line
    /// and the details stay. A game that names no rule fits any.
    pub fn merge<'a>(&mut self, games: impl IntoIterator<Item = &'a Self>) -> MergeReport {
        let mut report = MergeReport::default();
        for game in games {
            match self.best_turn(game) {
                Ok(symmetry) => {
                    let turned = game.transformed(Transform::Turn(symmetry)).expect("a turn stays on the board");
                    report.new_moves += self.graft(&turned);
                    report.merged += 1;
                    report.turned += usize::from(symmetry != Symmetry::IDENTITY);
                }
                Err(mismatch) => {
                    report.left_out += 1;
                    report.first_mismatch.get_or_insert(mismatch);
                }
            }
        }
        report
    }

    fn best_turn(&self, game: &Self) -> Result<Symmetry, Mismatch> {
        if game.size() != self.size() {
            return Err(Mismatch::Size { ours: self.size(), theirs: game.size() });
        }
        if game.rule != self.rule && !game.rule_is_assumed {
            return Err(Mismatch::Rule { ours: self.rule, theirs: game.rule });
        }
        let ours = self.view(self.start());
        let theirs = game.view(game.start());
        let starts_alike = |&symmetry: &Symmetry| {
            let is_there = |(point, colour)| ours.board.get(symmetry.point(point, self.size())) == Some(colour);
            theirs.board.stones().all(is_there)
        };
        if ours.to_move != theirs.to_move || ours.board.stones().count() != theirs.board.stones().count() {
            return Err(Mismatch::SetUp);
        }
        // Of equals this takes the first, which leaves the game as it is.
        let best = Symmetry::all().filter(starts_alike).min_by_key(|&turn| Reverse(self.shared_moves(game, turn)));
        best.ok_or(Mismatch::SetUp)
    }

    /// Where play begins. Some programs put the set-up stones in a node after the root.
    fn start(&self) -> NodeId {
        let set_up_after = |&id: &NodeId| {
            let child = self.children(id).next()?;
            (self.step(child).is_none() && self.next_sibling(child).is_none()).then_some(child)
        };
        successors(Some(NodeId::ROOT), set_up_after).last().unwrap_or_default()
    }

    /// Whether a node leaves the position as it was: a swap, an offer or a note.
    fn is_aside(&self, id: NodeId) -> bool {
        !self.step(id).is_some_and(Step::is_move) && self.notes(id).fills.is_empty()
    }

    /// The moves that can follow a node, past any asides.
    fn next_moves(&self, id: NodeId) -> Vec<(NodeId, Step)> {
        let mut moves = Vec::new();
        let mut unseen = vec![id];
        while let Some(parent) = unseen.pop() {
            for child in self.children(parent) {
                match self.step(child).filter(|step| step.is_move()) {
                    Some(step) => moves.push((child, step)),
                    None if self.is_aside(child) => unseen.push(child),
                    None => {}
                }
            }
        }
        moves
    }

    /// The node that makes this move from the position at `id`, which may be among the asides of that position.
    fn find_move(&self, id: NodeId, step: Step) -> Option<NodeId> {
        self.children(id).find(|&child| self.step(child) == Some(step)).or_else(|| {
            let above = |&id: &NodeId| self.parent(id).filter(|_| self.is_aside(id));
            let position = successors(Some(id), above).last()?;
            self.next_moves(position).into_iter().find(|&(_, known)| known == step).map(|(node, _)| node)
        })
    }

    /// How many of the game's moves this has already, once the game is turned.
    fn shared_moves(&self, game: &Self, symmetry: Symmetry) -> usize {
        let mut count = 0;
        let mut unseen = vec![(self.start(), game.start())];
        while let Some((ours, theirs)) = unseen.pop() {
            for (next, step) in game.next_moves(theirs) {
                let turned = Transform::Turn(symmetry).step(step, self.size());
                if let Some(known) = turned.ok().and_then(|step| self.find_move(ours, step)) {
                    count += 1;
                    unseen.push((known, next));
                }
            }
        }
        count
    }

    /// The game must start as this does. It gives the number of stones that were new.
    fn graft(&mut self, game: &Self) -> usize {
        let start = self.start();
        for id in game.path(game.start()) {
            self.join_notes(start, game.notes(id));
        }
        let mut new_moves = 0;
        let mut unseen = vec![(start, game.start())];
        while let Some((our_parent, their_parent)) = unseen.pop() {
            let first = unseen.len();
            for theirs in game.children(their_parent) {
                let ours = if let Some(known) = self.counterpart(our_parent, game, theirs) {
                    self.join_notes(known, game.notes(theirs));
                    known
                } else {
                    new_moves += usize::from(game.point(theirs).is_some());
                    self.add_copy(our_parent, game, theirs)
                };
                unseen.push((ours, theirs));
            }
            unseen[first..].reverse();
        }
        new_moves
    }

    /// The node of this record that stands for one of the game's, whose parent `parent` stands for.
    fn counterpart(&self, parent: NodeId, game: &Self, theirs: NodeId) -> Option<NodeId> {
        let step = game.step(theirs);
        if let Some(step) = step.filter(|step| step.is_move()) {
            return self.find_move(parent, step);
        }
        let their_set_up = set_up_of(game.notes(theirs));
        let is_same = |&child: &NodeId| self.step(child) == step && set_up_of(self.notes(child)) == their_set_up;
        let is_known = |&(_, step): &(NodeId, Step)| self.find_move(parent, step).is_some();
        let leads_to_known_move = || game.is_aside(theirs) && game.next_moves(theirs).iter().any(is_known);
        self.children(parent).find(is_same).or_else(|| leads_to_known_move().then_some(parent))
    }

    fn add_copy(&mut self, parent: NodeId, game: &Self, theirs: NodeId) -> NodeId {
        let id = self.add(parent, game.step(theirs));
        if *game.notes(theirs) != Notes::default() {
            let notes = self.notes_mut(id);
            notes.clone_from(game.notes(theirs));
            notes.other.retain(|(name, _)| name != Notes::START);
        }
        id
    }

    /// The record is touched only if it gains something, so that a merge that brings nothing is no edit.
    fn join_notes(&mut self, id: NodeId, theirs: &Notes) {
        if *theirs == Notes::default() {
            return;
        }
        let joined = joined(self.notes(id), theirs);
        if joined != *self.notes(id) {
            *self.notes_mut(id) = joined;
        }
    }
}

fn set_up_of(notes: &Notes) -> BTreeMap<Point, Option<Colour>> {
    notes.set_up().collect()
}

/// Where only one can stand, as with two symbols on a point, ours does.
fn joined(ours: &Notes, theirs: &Notes) -> Notes {
    let mut notes = ours.clone();
    let known: HashSet<&str> = ours.comment.lines().map(str::trim).collect();
    let new_lines: Vec<&str> = theirs.comment.lines().filter(|line| !known.contains(line.trim())).collect();
    let addition = new_lines.join("\n");
    if !addition.trim().is_empty() {
        if !notes.comment.is_empty() {
            notes.comment.push('\n');
        }
        notes.comment += addition.trim_matches('\n');
    }
    for (point, label) in &theirs.labels {
        match notes.labels.iter_mut().find(|(at, _)| at == point) {
            Some((_, own)) => join_labels(own, label),
            None => notes.labels.push((*point, label.clone())),
        }
    }
    for &(point, symbol) in &theirs.symbols {
        if notes.symbol(point).is_none() {
            notes.symbols.push((point, symbol));
            notes.sort_symbols();
        }
    }
    if ours.merit().is_none() && theirs.merit().is_some() {
        notes.set_merit(theirs.merit());
    }
    notes
}

/// `A` and `b` become `A/b`.
fn join_labels(own: &mut String, other: &str) {
    for part in other.split('/') {
        if !own.split('/').any(|known| known == part) {
            own.push('/');
            own.push_str(part);
        }
    }
}
