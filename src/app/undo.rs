//! Undo and redo, by snapshots.

use std::collections::VecDeque;

use super::Rewind;

const MOST_STEPS: usize = 1000;

/// The snapshots on either side of the present one, which the owner holds.
#[derive(Debug)]
pub(super) struct UndoStack<T> {
    past: VecDeque<T>,
    future: Vec<T>,
}

impl<T> Default for UndoStack<T> {
    fn default() -> Self {
        Self { past: VecDeque::new(), future: Vec::new() }
    }
}

impl<T> UndoStack<T> {
    /// Keeps how things were before a change. What was undone can no longer be redone.
    pub fn push(&mut self, before: T) {
        if self.past.len() == MOST_STEPS {
            self.past.pop_front();
        }
        self.past.push_back(before);
        self.future.clear();
    }

    /// The snapshot that a step would bring back.
    pub fn peek(&self, rewind: Rewind) -> Option<&T> {
        match rewind {
            Rewind::Undo => self.past.back(),
            Rewind::Redo => self.future.last(),
        }
    }

    /// Exchanges `present` for its neighbour, if there is one.
    pub fn step(&mut self, rewind: Rewind, present: &mut T) {
        let neighbour = match rewind {
            Rewind::Undo => self.past.pop_back(),
            Rewind::Redo => self.future.pop(),
        };
        let Some(neighbour) = neighbour else { return };
        let left = std::mem::replace(present, neighbour);
        match rewind {
            Rewind::Undo => self.future.push(left),
            Rewind::Redo => self.past.push_back(left),
        }
    }
}
