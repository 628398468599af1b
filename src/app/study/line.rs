//! The line of a record that is on the board, and the place in it.

use crate::records::{NodeId, Record, View};

#[derive(Debug)]
pub(crate) struct Line {
    /// From the root, through the present node, to the end of its variation; with each node's move number.
    nodes: Vec<(NodeId, usize)>,
    index: usize,
    view: View,
}

impl Line {
    /// The line that runs through `node` and on by its main continuation.
    pub(super) fn through(record: &Record, node: NodeId) -> Self {
        let path = record.path(node);
        let index = path.len() - 1;
        let mut nodes = Vec::new();
        let mut number = 0;
        for id in path.into_iter().chain(record.line_from(node).skip(1)) {
            if !record.notes(id).fills.is_empty() {
                number = 0;
            }
            if record.point(id).is_some() {
                number += 1;
            }
            nodes.push((id, number));
        }
        Self { nodes, index, view: record.view(node) }
    }

    pub fn nodes(&self) -> &[(NodeId, usize)] {
        &self.nodes
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn last_index(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn node(&self) -> NodeId {
        self.nodes[self.index].0
    }

    /// The last node, and its move number.
    pub(super) fn end(&self) -> (NodeId, usize) {
        self.nodes[self.last_index()]
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.index == self.last_index()
    }

    pub(super) fn seek(&mut self, record: &Record, index: usize) {
        self.index = index.min(self.last_index());
        self.view = record.view(self.node());
    }

    /// Stays on this line if the node is in it.
    pub(super) fn go_to(&mut self, record: &Record, node: NodeId) {
        match self.nodes.iter().position(|&(id, _)| id == node) {
            Some(index) => self.seek(record, index),
            None => *self = Self::through(record, node),
        }
    }
}
