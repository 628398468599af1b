//! How two records of one game relate, and joining them.

use super::{Details, NodeId, Record};

impl Record {
    /// Whether both have the same board before the first step.
    pub fn starts_as(&self, other: &Self) -> bool {
        self.size() == other.size() && self.notes(NodeId::ROOT).fills == other.notes(NodeId::ROOT).fills
    }

    /// Whether this is one bare line of play, which `other` has too.
    pub fn is_start_of(&self, other: &Self) -> bool {
        let mut theirs = NodeId::ROOT;
        for id in self.walk() {
            let notes = self.notes(id);
            if !notes.comment.is_empty() || notes.has_marked_points() || self.next_sibling(id).is_some() {
                return false;
            }
            if id != NodeId::ROOT {
                let is_same =
                    |&child: &NodeId| other.step(child) == self.step(id) && other.notes(child).fills == notes.fills;
                let Some(child) = other.children(theirs).find(is_same) else { return false };
                theirs = child;
            }
        }
        self.starts_as(other)
    }

    /// Adds the main line of `game`, which starts as this does. If it brings a new move or another result it becomes the main line,
    /// unless it is unfinished and this has a result. Names that are there stay, as they may have been edited.
    pub fn merge_game(&mut self, game: &Self) {
        let is_new = !game.is_start_of(self);
        let mut node = NodeId::ROOT;
        for id in game.line_from(NodeId::ROOT) {
            let Some(step) = game.step(id) else { continue };
            let known = self.children(node).find(|&child| self.step(child) == Some(step));
            node = self.follow(node, step);
            if known.is_none() {
                self.notes_mut(node).clone_from(game.notes(id));
            }
        }
        let is_finished = game.details.result.is_some();
        let has_result = self.details.result.is_some();
        let ends_otherwise = is_new || game.details.result != self.details.result;
        let takes_over = if has_result { ends_otherwise && is_finished } else { is_new || is_finished };
        if takes_over {
            self.promote(node);
            let details = &mut self.details;
            details.result.clone_from(&game.details.result);
            let Details { black, white, .. } = &game.details;
            let have_swapped = black != white && (details.black == *white || details.white == *black);
            if have_swapped {
                std::mem::swap(&mut details.black, &mut details.white);
            }
        }
    }
}
