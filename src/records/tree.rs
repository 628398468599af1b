//! A record: the game's details and a tree of moves, kept in one flat list.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    iter::successors,
    sync::Arc,
};

use super::{Symbol, chunks::ChunkedVec};
use crate::rules::{Action, Board, BoardError, Colour, Opening, Point, Rule};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(crate) struct NodeId(u32);

impl NodeId {
    pub const ROOT: Self = Self(0);

    /// The root is nobody's child or sibling, so in a link it stands for none.
    fn link(self) -> Option<Self> {
        (self != Self::ROOT).then_some(self)
    }
}

/// An action, and the colour held by the player who took it. Only a stone or a pass depends on the colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    pub colour: Colour,
    pub action: Action,
}

impl Step {
    pub fn stone(colour: Colour, point: Point) -> Self {
        Self { colour, action: Action::Place(point) }
    }

    pub fn point(self) -> Option<Point> {
        if let Action::Place(point) = self.action { Some(point) } else { None }
    }

    /// Whether the other colour moves next.
    pub fn is_move(self) -> bool {
        matches!(self.action, Action::Place(_) | Action::Pass)
    }
}

/// Fills a rectangle, given by two corners, with stones or with nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Fill(pub [Point; 2], pub Option<Colour>);

impl Fill {
    pub fn points(self) -> impl Iterator<Item = Point> {
        let [a, b] = self.0;
        let span = |a: i32, b: i32| a.min(b)..=a.max(b);
        span(a.row(), b.row())
            .flat_map(move |row| span(a.column(), b.column()).filter_map(move |column| Point::new(column, row)))
    }
}

/// What a node holds besides its step. Most hold nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Notes {
    pub comment: String,
    pub labels: Vec<(Point, String)>,
    pub symbols: Vec<(Point, Symbol)>,
    /// Set-up stones, which go down before the step.
    pub fills: Vec<Fill>,
    pub to_move: Option<Colour>,
    /// SGF properties with no field here, to be written back as they came.
    pub other: Vec<(String, Vec<String>)>,
}

impl Notes {
    /// SGF's property for a good move, which stands for RenLib's mark too.
    pub(super) const MARK: &str = "TE";

    /// Our own, for the position at which RenLib opens a library.
    pub(super) const START: &str = "XS";

    /// Each point that is set up, with what goes on it. Where one comes twice, the later counts.
    pub(super) fn set_up(&self) -> impl Iterator<Item = (Point, Option<Colour>)> {
        self.fills.iter().flat_map(|&fill @ Fill(_, stone)| fill.points().map(move |point| (point, stone)))
    }

    pub fn property(&self, name: &str) -> Option<&str> {
        let (_, values) = self.other.iter().find(|(key, _)| key == name)?;
        values.first().map(String::as_str)
    }
}

/// A recorded result.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Score {
    /// `None` in a draw.
    pub winner: Option<Colour>,
    /// As SGF has it after the plus sign: `R` for resignation, `T` for time.
    pub reason: String,
}

impl From<Option<Colour>> for Score {
    fn from(winner: Option<Colour>) -> Self {
        Self { winner, reason: String::new() }
    }
}

/// Text that is not known is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Details {
    pub black: String,
    pub white: String,
    pub event: String,
    pub date: String,
    pub result: Option<Score>,
}

impl Details {
    pub fn name(&self, colour: Colour) -> &str {
        match colour {
            Colour::Black => &self.black,
            Colour::White => &self.white,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Node {
    step: Option<Step>,
    parent: NodeId,
    first_child: NodeId,
    last_child: NodeId,
    next_sibling: NodeId,
    notes: Option<Arc<Notes>>,
}

/// No line puts a stone on an occupied point. Otherwise a line is as recorded, even past a five.
///
/// A clone is cheap at any size. Equal records also agree in their node ids and in what was cut off: to compare
/// only what they say, use [`Record::fingerprint`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Record {
    size: u8,
    pub rule: Rule,
    /// The file did not name the rule.
    pub rule_is_assumed: bool,
    pub opening: Opening,
    pub details: Details,
    nodes: ChunkedVec<Node>,
}

impl Record {
    /// `size` must be one that a board can have.
    pub(super) fn new(size: u8, rule: Rule) -> Self {
        let details = Details::default();
        let mut nodes = ChunkedVec::default();
        nodes.push(Node::default());
        Self { size, rule, rule_is_assumed: true, opening: Opening::Free, details, nodes }
    }

    /// An empty board.
    pub fn blank(size: u8, rule: Rule) -> Result<Self, BoardError> {
        let size = Board::check_size(size.into())?;
        Ok(Self { rule_is_assumed: false, ..Self::new(size, rule) })
    }

    /// Whether it says nothing but its size and rule.
    pub fn is_blank(&self) -> bool {
        let has_moves = self.children(NodeId::ROOT).next().is_some();
        !has_moves && *self.notes(NodeId::ROOT) == Notes::default() && self.details == Details::default()
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn step(&self, id: NodeId) -> Option<Step> {
        self.node(id).step
    }

    pub fn point(&self, id: NodeId) -> Option<Point> {
        self.step(id)?.point()
    }

    pub fn notes(&self, id: NodeId) -> &Notes {
        static NONE: Notes = Notes {
            comment: String::new(),
            labels: Vec::new(),
            symbols: Vec::new(),
            fills: Vec::new(),
            to_move: None,
            other: Vec::new(),
        };
        self.node(id).notes.as_deref().unwrap_or(&NONE)
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        Arc::make_mut(self.node_mut(id).notes.get_or_insert_default())
    }

    /// Whether the id is one of this record's. One from a later state of it may not be.
    pub fn has(&self, id: NodeId) -> bool {
        (id.0 as usize) < self.nodes.len()
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        id.link().map(|id| self.node(id).parent)
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next_sibling.link()
    }

    /// The main continuation first.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(id).first_child.link(), |&child| self.next_sibling(child))
    }

    /// `id` and its main continuation.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.children(id).next())
    }

    /// The nodes from the root to `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(id), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// Every node, each before its children.
    pub fn walk(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&id| {
            let upwards = || successors(Some(id), |&id| self.parent(id)).find_map(|id| self.next_sibling(id));
            self.children(id).next().or_else(upwards)
        })
    }

    /// The stones of the main line.
    pub fn moves(&self) -> Vec<Point> {
        self.line_from(NodeId::ROOT).filter_map(|id| self.point(id)).collect()
    }

    /// The stones played in the whole tree.
    pub fn move_count(&self) -> usize {
        self.walk().filter_map(|id| self.point(id)).count()
    }

    /// Only the way to a node, with its notes. The result stays if that is the end of the game.
    pub fn line_to(&self, end: NodeId) -> Self {
        let mut line = Self { nodes: Self::new(self.size, self.rule).nodes, details: self.details.clone(), ..*self };
        let mut last = NodeId::ROOT;
        for id in self.path(end) {
            if id != NodeId::ROOT {
                last = line.add(last, self.step(id));
            }
            line.node_mut(last).notes.clone_from(&self.node(id).notes);
        }
        if self.line_from(NodeId::ROOT).last() != Some(end) {
            line.details.result = None;
        }
        line
    }

    /// A hash of the size, rule, opening, details and tree, however the tree came to be. It visits every node, and
    /// may differ between builds, so one that was stored may fail to match.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.size, self.rule, self.opening, &self.details).hash(&mut hasher);
        let no_notes = Notes::default();
        for id in self.walk() {
            let node = self.node(id);
            // In the order of a walk, these two settle the tree's shape.
            let has_child = node.first_child.link().is_some();
            let has_sibling = node.next_sibling.link().is_some();
            let notes = node.notes.as_deref().filter(|&notes| *notes != no_notes);
            (has_child, has_sibling, node.step, notes).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// The child with this step, which is added if there is none. A stone must go on an empty point.
    pub fn follow(&mut self, parent: NodeId, step: Step) -> NodeId {
        let known = self.children(parent).find(|&child| self.step(child) == Some(step));
        known.unwrap_or_else(|| self.add(parent, Some(step)))
    }

    pub(super) fn add(&mut self, parent: NodeId, step: Option<Step>) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { step, parent, ..Node::default() });
        self.append(parent, id);
        id
    }

    /// Makes the line through `id` the main line.
    pub fn promote(&mut self, id: NodeId) {
        for pair in self.path(id).windows(2) {
            let parent = pair[0];
            let main = pair[1];
            let mut children = vec![main];
            children.extend(self.children(parent).filter(|&child| child != main));
            self.set_children(parent, children);
        }
    }

    /// The nearest node on the way to `id`, itself included, that has alternatives.
    pub fn variation_start(&self, id: NodeId) -> Option<NodeId> {
        let has_alternatives =
            |&id: &NodeId| self.parent(id).is_some_and(|parent| self.children(parent).nth(1).is_some());
        successors(Some(id), |&id| self.parent(id)).find(has_alternatives)
    }

    /// Moves a node among its siblings, by so many places towards the last, as far as there is room.
    pub fn reorder(&mut self, id: NodeId, places: isize) {
        let Some(parent) = self.parent(id) else { return };
        let mut children: Vec<NodeId> = self.children(parent).collect();
        let Some(from) = children.iter().position(|&child| child == id) else { return };
        children.remove(from);
        children.insert(from.saturating_add_signed(places).min(children.len()), id);
        self.set_children(parent, children);
    }

    /// The caller sees to it that no line then puts a stone on an occupied point.
    pub(super) fn set_step(&mut self, id: NodeId, step: Step) {
        self.node_mut(id).step = Some(step);
    }

    /// Cuts off a node and all that follows it. The root stays.
    pub fn remove(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id) {
            let others = self.children(parent).filter(|&child| child != id).collect();
            self.set_children(parent, others);
        }
    }

    fn set_children(&mut self, parent: NodeId, children: Vec<NodeId>) {
        let node = self.node_mut(parent);
        node.first_child = NodeId::ROOT;
        node.last_child = NodeId::ROOT;
        for child in children {
            self.append(parent, child);
        }
    }

    fn append(&mut self, parent: NodeId, child: NodeId) {
        self.node_mut(child).next_sibling = NodeId::ROOT;
        let last = std::mem::replace(&mut self.node_mut(parent).last_child, child);
        match last.link() {
            Some(last) => self.node_mut(last).next_sibling = child,
            None => self.node_mut(parent).first_child = child,
        }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}
