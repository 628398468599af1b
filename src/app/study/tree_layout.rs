//! Where the nodes of a record stand in the tree view: a row for each step, and a column for each variation.
//!
//! A small record is laid out whole. Of a larger one only the present line is, as one straight column with each move's
//! alternatives to its left and right, so the work does not grow with the record.

use super::line::Line;
use crate::records::{NodeId, Record};

/// The most nodes that are laid out whole.
const LARGEST_WHOLE: usize = 400;
/// The rows of a large record that are laid out above the present one, and below it.
const ROWS_NEAR: usize = 24;
/// The alternatives that are laid out to each side of a move. The largest board has about twice as many points.
const COLUMNS_NEAR: usize = 320;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PlacedNode {
    pub id: NodeId,
    pub row: usize,
    pub column: usize,
    /// `None` in the top row.
    pub parent_column: Option<usize>,
    /// Moves follow it that are not laid out.
    pub is_folded: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct TreeLayout {
    pub nodes: Vec<PlacedNode>,
    /// The place in the line that the top row has.
    pub first_index: usize,
    pub rows: usize,
    pub columns: usize,
}

impl TreeLayout {
    pub fn of(record: &Record, line: &Line) -> Self {
        let is_small = record.walk().nth(LARGEST_WHOLE).is_none();
        let first_index = if is_small { 0 } else { line.index().saturating_sub(ROWS_NEAR) };
        let nodes = if is_small { whole(record) } else { along_line(record, line, first_index) };
        let rows = nodes.iter().map(|node| node.row + 1).max().unwrap_or(0);
        let columns = nodes.iter().map(|node| node.column + 1).max().unwrap_or(0);
        Self { nodes, first_index, rows, columns }
    }
}

/// A variation that has no column yet.
struct Branch {
    first: NodeId,
    row: usize,
    parent_column: Option<usize>,
}

/// Each variation takes the first column that is free in all its rows. Later branchings go first, so no edges cross.
fn whole(record: &Record) -> Vec<PlacedNode> {
    let mut nodes = Vec::new();
    let mut free_columns: Vec<usize> = Vec::new();
    let mut branches = vec![Branch { first: NodeId::ROOT, row: 0, parent_column: None }];
    while let Some(branch) = branches.pop() {
        let rows = branch.row..branch.row + record.line_from(branch.first).count();
        free_columns.resize(free_columns.len().max(rows.end), 0);
        let column = free_columns[rows.clone()].iter().copied().max().unwrap_or(0);
        free_columns[rows.clone()].fill(column + 1);
        for (row, id) in rows.zip(record.line_from(branch.first)) {
            let parent_column = if id == branch.first { branch.parent_column } else { Some(column) };
            nodes.push(PlacedNode { id, row, column, parent_column, is_folded: false });
            let start = branches.len();
            let branch_off = |first| Branch { first, row: row + 1, parent_column: Some(column) };
            branches.extend(record.children(id).skip(1).map(branch_off));
            branches[start..].reverse();
        }
    }
    nodes
}

fn along_line(record: &Record, line: &Line, first_index: usize) -> Vec<PlacedNode> {
    let last_index = line.last_index().min(line.index() + ROWS_NEAR);
    let spine = &line.nodes()[first_index..=last_index];
    let mut nodes = Vec::new();
    for (row, &(on_line, _)) in spine.iter().enumerate() {
        let siblings: Vec<NodeId> = match record.parent(on_line).filter(|_| row > 0) {
            Some(parent) => record.children(parent).collect(),
            None => vec![on_line],
        };
        let own_place = siblings.iter().position(|&id| id == on_line).unwrap_or(0);
        for (place, &id) in siblings.iter().enumerate().filter(|(place, _)| place.abs_diff(own_place) <= COLUMNS_NEAR) {
            let is_continued = id == on_line && row + 1 < spine.len();
            nodes.push(PlacedNode {
                id,
                row,
                column: COLUMNS_NEAR + place - own_place,
                parent_column: (row > 0).then_some(COLUMNS_NEAR),
                is_folded: !is_continued && record.children(id).next().is_some(),
            });
        }
    }
    let unused = nodes.iter().map(|node| node.column).min().unwrap_or(0);
    for node in &mut nodes {
        node.column -= unused;
        node.parent_column = node.parent_column.map(|column| column - unused);
    }
    nodes
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::{
        records::Step,
        rules::{Point, Rule},
        testing::seeded,
    };

    /// With the nodes in the order of their making.
    fn random_tree(seed: u64, moves: usize) -> (Record, Vec<NodeId>) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut record = Record::blank(25, Rule::Freestyle).unwrap();
        let mut nodes = vec![NodeId::ROOT];
        for _ in 0..moves {
            let parent = nodes[rng.usize(nodes.len().saturating_sub(12)..nodes.len())];
            let view = record.view(parent);
            let vacant: Vec<Point> = view.board.vacant().collect();
            nodes.push(record.follow(parent, Step::stone(view.to_move, vacant[rng.usize(..vacant.len())])));
        }
        (record, nodes)
    }

    fn assert_sound(layout: &TreeLayout, record: &Record) {
        let places: HashSet<_> = layout.nodes.iter().map(|node| (node.row, node.column)).collect();
        assert_eq!(places.len(), layout.nodes.len(), "two nodes share a place");
        for node in layout.nodes.iter().filter(|node| node.row > 0) {
            let parent = layout.nodes.iter().find(|other| Some(other.id) == record.parent(node.id)).unwrap();
            assert_eq!((parent.row + 1, Some(parent.column)), (node.row, node.parent_column));
            for other in layout.nodes.iter().filter(|other| other.row == node.row) {
                assert!(other.parent_column <= node.parent_column || other.column > node.column, "edges cross");
                assert!(record.next_sibling(node.id) != Some(other.id) || other.column > node.column);
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn a_small_record_is_laid_out_whole_in_order_and_without_crossings(seed: u64, moves in 0..80_usize) {
            let (record, _) = random_tree(seed, moves);
            let layout = TreeLayout::of(&record, &Line::through(&record, NodeId::ROOT));
            prop_assert_eq!(layout.nodes.len(), record.walk().count());
            assert_sound(&layout, &record);
        }
    }

    #[test]
    fn of_a_large_record_only_the_line_and_its_alternatives_are_laid_out() {
        let (record, nodes) = random_tree(1, 1500);
        for &present in nodes.iter().step_by(97) {
            let line = Line::through(&record, present);
            let layout = TreeLayout::of(&record, &line);
            assert_sound(&layout, &record);
            assert!(layout.nodes.len() < 300 && layout.rows <= 2 * ROWS_NEAR + 1);
            let is_placed = |id: NodeId| layout.nodes.iter().any(|node| node.id == id);
            assert!(is_placed(present) && record.children(present).all(is_placed));
            for node in &layout.nodes {
                assert_eq!(node.is_folded, !record.children(node.id).all(is_placed));
            }
        }
    }
}
