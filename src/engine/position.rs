//! The board as the search holds it: every empty point's shapes, kept up to date move by move.

use super::{
    Problem,
    grid::{Cell, CellSet, Grid, bits},
    hashing::mix,
    patterns::{Class, Patterns, WALL, WINDOW, stone_bits},
    score::MAX_PLY,
    shape::{Classes, Shape, ShapePair, Shapes, Spot, Threat},
};
use crate::rules::{ByColour, Colour, Point, Rule};

/// The eight neighbours of a cell, going round.
const RING: [i32; 8] = [1, 33, 32, 31, -1, -33, -32, -31];
/// A move changes its own point and at most five each way on four lines. A power of two spares bounds checks.
const MOST_CHANGES: usize = 64;
/// The lower of each point's two bits in a line's word.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// One point's change in one move: enough to undo it, and to update an evaluation later.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub cell: Cell,
    pub before: Spot,
    classes: Classes,
    pub after: ShapePair,
}

#[derive(Clone, Copy)]
struct Frame {
    /// The move that led here; [`Cell::NONE`] for a pass.
    cell: Cell,
    key: u64,
    /// How many points it changed, and a bit for each change that touched a threat.
    changed: usize,
    threatening: u64,
}

/// For each colour and threat, the points that make it. Those for [`Threat::None`] mean nothing: keeping them is
/// cheaper than a test.
#[derive(Clone, Default)]
struct Threats {
    counts: ByColour<[u16; 8]>,
    cells: ByColour<[CellSet; 8]>,
}

impl Threats {
    #[inline]
    fn replace(&mut self, cell: Cell, before: ShapePair, after: ShapePair) {
        for colour in Colour::BOTH {
            let was = before.get(colour).threat() as usize;
            let is = after.get(colour).threat() as usize;
            self.counts[colour][was] = self.counts[colour][was].wrapping_sub(1);
            self.counts[colour][is] = self.counts[colour][is].wrapping_add(1);
            self.cells[colour][was].toggle(cell);
            self.cells[colour][is].toggle(cell);
        }
    }
}

/// Every line as a word of two bits a point.
#[derive(Clone, PartialEq)]
pub(super) struct Lines([[u64; 32]; 4]);

impl Lines {
    #[inline]
    pub fn toggle(&mut self, cell: Cell, bits: u64) {
        for direction in 0..4 {
            let (line, slot) = cell.on_line(direction);
            self.0[direction][line] ^= bits << (2 * slot);
        }
    }

    /// The line through `cell`, starting `back` points before it.
    #[inline]
    pub fn window(&self, cell: Cell, direction: usize, back: u32) -> u64 {
        let (line, slot) = cell.on_line(direction);
        self.0[direction][line].rotate_right((2 * slot).wrapping_sub(2 * back) % 64)
    }
}

/// Lists the points whose classes a move has changed.
struct LineLog<'a> {
    lines: &'a Lines,
    spots: &'a Grid<Spot>,
    patterns: &'a Patterns,
    changes: &'a mut [Change; MOST_CHANGES],
    changed: usize,
}

impl LineLog<'_> {
    /// The direction is a constant so that its steps and masks are too.
    #[inline(always)]
    fn note<const DIRECTION: usize>(&mut self, stone: Cell) {
        let reach = self.patterns.reach;
        let in_reach = LOW_BITS >> (62 - 4 * reach) << (2 * (WINDOW - reach));
        let line = self.lines.window(stone, DIRECTION, 2 * WINDOW);
        let occupied = line | line >> 1;
        // Whether a point changes cannot be predicted, so the loop logs every one and only the count depends on it.
        for shift in bits(!occupied >> (2 * WINDOW) & in_reach) {
            let cell = stone.step(DIRECTION, (shift / 2) as i32 - WINDOW as i32);
            let before = self.spots[cell];
            let classes = before.classes.with(DIRECTION, self.patterns.classes(line >> shift));
            let change = &mut self.changes[self.changed % MOST_CHANGES];
            change.cell = cell;
            change.before = before;
            change.classes = classes;
            self.changed += usize::from(classes != before.classes);
        }
    }
}

#[derive(Clone)]
pub(crate) struct Position {
    rule: Rule,
    size: u8,
    to_move: Colour,
    pub(super) patterns: &'static Patterns,
    shape_tables: ByColour<&'static Shapes>,
    pub(super) lines: Lines,
    spots: Grid<Spot>,
    /// The stones round each cell, as a number in base three.
    rings: Grid<u16>,
    threats: Threats,
    on_board: CellSet,
    stones: CellSet,
    vacancies: usize,
    /// The move before the one that led to the first frame.
    earlier: Cell,
    frames: Vec<Frame>,
    /// What each move changed. It keeps its length when moves are unmade.
    changes: Vec<[Change; MOST_CHANGES]>,
}

impl Position {
    pub fn new(problem: &Problem) -> Self {
        let Problem { board, rule, to_move, recent } = problem;
        let [last, earlier] = recent.map(|point| point.map_or(Cell::NONE, Cell::from));
        let plies = MAX_PLY + board.vacant().count();
        let mut position = Self {
            rule: *rule,
            size: board.size(),
            to_move: *to_move,
            patterns: Patterns::of(*rule),
            shape_tables: ByColour(Colour::BOTH.map(|colour| Shapes::of(rule.restricts(colour)))),
            lines: Lines([[u64::MAX; 32]; 4]),
            spots: Grid::filled(Spot::default()),
            rings: Grid::filled(0),
            threats: Threats::default(),
            on_board: board.points().map(Cell::from).collect(),
            stones: CellSet::default(),
            vacancies: usize::from(board.size()).pow(2),
            earlier,
            frames: Vec::with_capacity(plies),
            changes: Vec::with_capacity(plies),
        };
        for point in board.points() {
            position.lines.toggle(point.into(), WALL);
        }
        let mut key = mix(u64::from(board.size()) << 32 | (*rule as u64) << 40);
        if *to_move == Colour::White {
            key ^= TURN_KEY;
        }
        for (point, colour) in board.stones() {
            position.toggle_stone(point.into(), colour, 1);
            key ^= stone_key(point.into(), colour);
        }
        for cell in board.vacant().map(Cell::from) {
            let mut classes = Classes::default();
            for direction in 0..4 {
                let line = position.patterns.classes(position.lines.window(cell, direction, WINDOW));
                classes = classes.with(direction, line);
            }
            let spot = Spot::new(classes, position.shape_tables);
            position.spots[cell] = spot;
            position.threats.replace(cell, ShapePair::default(), spot.shapes);
        }
        position.frames.push(Frame { cell: last, key, changed: 0, threatening: 0 });
        position
    }

    /// Puts the mover's stone on an empty cell.
    pub fn make(&mut self, cell: Cell) {
        debug_assert!(self.is_vacant(cell));
        let key = self.key_after(cell);
        let ply = self.ply();
        self.toggle_stone(cell, self.to_move, 1);
        let own = Change {
            cell,
            before: std::mem::take(&mut self.spots[cell]),
            classes: Classes::default(),
            after: ShapePair::default(),
        };
        if self.changes.len() <= ply {
            self.changes.resize(ply + 1, [own; MOST_CHANGES]);
        }
        let changes = &mut self.changes[ply];
        changes[0] = own;
        let mut log = LineLog { lines: &self.lines, spots: &self.spots, patterns: self.patterns, changes, changed: 1 };
        log.note::<0>(cell);
        log.note::<1>(cell);
        log.note::<2>(cell);
        log.note::<3>(cell);
        let changed = log.changed;

        // The tables of shapes are large. In a short loop of their own, many look-ups wait for the cache at once.
        let tables = self.shape_tables;
        let mut threatening = 1_u64;
        for (index, change) in changes[..changed].iter_mut().enumerate().skip(1) {
            let after = Spot::new(change.classes, tables);
            self.spots[change.cell] = after;
            change.after = after.shapes;
            threatening |= u64::from(change.before.shapes.threats_differ(after.shapes)) << index;
        }
        for index in bits(threatening) {
            let change = &changes[index % MOST_CHANGES];
            self.threats.replace(change.cell, change.before.shapes, change.after);
        }
        self.push_frame(Frame { cell, key, changed, threatening });
    }

    /// Hands the move over. [`Position::unmake`] takes it back.
    pub fn pass(&mut self) {
        self.push_frame(Frame { cell: Cell::NONE, key: self.key_after_pass(), changed: 0, threatening: 0 });
    }

    pub fn unmake(&mut self) {
        let frame = self.frames.pop().expect("the first frame is never unmade");
        self.to_move = !self.to_move;
        if frame.cell == Cell::NONE {
            return;
        }
        let changes = &self.changes[self.frames.len() - 1];
        for change in &changes[..frame.changed] {
            self.spots[change.cell] = change.before;
        }
        for index in bits(frame.threatening) {
            let change = &changes[index % MOST_CHANGES];
            self.threats.replace(change.cell, change.after, change.before.shapes);
        }
        self.toggle_stone(frame.cell, self.to_move, -1);
    }

    #[inline]
    fn push_frame(&mut self, frame: Frame) {
        self.frames.push(frame);
        self.to_move = !self.to_move;
    }

    #[inline]
    fn toggle_stone(&mut self, cell: Cell, colour: Colour, sign: i16) {
        self.lines.toggle(cell, stone_bits(colour));
        self.stones.toggle(cell);
        self.vacancies = self.vacancies.wrapping_add_signed((-sign).into());
        let mut digit = sign * stone_bits(colour) as i16;
        for offset in RING {
            let ring = &mut self.rings[cell.shift(-offset)];
            *ring = ring.wrapping_add_signed(digit);
            digit *= 3;
        }
    }

    #[inline]
    fn frame(&self) -> &Frame {
        &self.frames[self.ply()]
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn to_move(&self) -> Colour {
        self.to_move
    }

    /// Moves made since the position was set up.
    #[inline]
    pub fn ply(&self) -> usize {
        self.frames.len() - 1
    }

    /// The moves made since the position was set up, unless one was a pass.
    pub fn line(&self) -> Option<Vec<Point>> {
        self.frames[1..].iter().map(|frame| frame.cell.point()).collect()
    }

    #[inline]
    pub fn key(&self) -> u64 {
        self.frame().key
    }

    #[inline]
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key() ^ stone_key(cell, self.to_move) ^ TURN_KEY
    }

    pub fn key_after_pass(&self) -> u64 {
        self.key() ^ TURN_KEY
    }

    pub(super) fn key_at(&self, ply: usize) -> u64 {
        self.frames[ply].key
    }

    /// What the move that led to `ply` changed.
    pub(super) fn changes_at(&self, ply: usize) -> &[Change] {
        match self.changes.get(ply - 1) {
            Some(changes) => &changes[..self.frames[ply].changed],
            None => &[],
        }
    }

    /// Visits each point whose code, or whose lines as far as `reach`, the move that led to `ply` changed. Of those
    /// that have been filled since, it visits only some.
    #[inline(always)]
    pub(super) fn touched_at(&self, ply: usize, reach: u32, mut visit: impl FnMut(Cell)) {
        let cell = self.frames[ply].cell;
        if cell == Cell::NONE {
            return;
        }
        visit(cell);
        let in_reach = LOW_BITS >> (62 - 4 * reach);
        for direction in 0..4 {
            let line = self.lines.window(cell, direction, reach);
            for place in bits(!(line | line >> 1) & in_reach) {
                visit(cell.step(direction, place as i32 / 2 - reach as i32));
            }
        }
        if self.patterns.reach > reach {
            for change in self.changes_at(ply) {
                if change.cell.distance_to(cell) > reach as usize {
                    visit(change.cell);
                }
            }
        }
    }

    /// The opponent's last move, then the mover's own.
    #[inline]
    pub fn recent(&self) -> [Cell; 2] {
        let own = match self.ply() {
            0 => self.earlier,
            ply => self.frames[ply - 1].cell,
        };
        [self.frame().cell, own]
    }

    #[inline]
    pub fn shapes(&self, cell: Cell) -> ByColour<Shape> {
        self.spots[cell].shapes.split()
    }

    #[inline]
    pub fn shape(&self, cell: Cell, colour: Colour) -> Shape {
        self.spots[cell].shapes.get(colour)
    }

    #[inline]
    pub fn threat(&self, cell: Cell, colour: Colour) -> Threat {
        self.shape(cell, colour).threat()
    }

    #[inline]
    pub fn classes(&self, cell: Cell, colour: Colour) -> [Class; 4] {
        self.spots[cell].classes.get(colour)
    }

    /// Whether the mover makes `least` or better on a line through `cell` other than the one in `direction`.
    #[inline]
    pub(super) fn makes_across(&self, cell: Cell, direction: usize, least: Class) -> bool {
        let others = self.spots[cell].classes.with(direction, ByColour([Class::Dead; 2]));
        others.any_at_least(self.to_move, least)
    }

    #[inline]
    pub fn ring(&self, cell: Cell) -> usize {
        self.rings[cell].into()
    }

    /// How many points would give `colour` this threat.
    #[inline]
    pub fn count(&self, colour: Colour, threat: Threat) -> u16 {
        self.threats.counts[colour][threat as usize]
    }

    #[inline]
    pub fn cells(&self, colour: Colour, threat: Threat) -> &CellSet {
        &self.threats.cells[colour][threat as usize]
    }

    #[inline]
    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.on_board.contains(cell) && !self.stones.contains(cell)
    }

    pub fn stone(&self, cell: Cell) -> Option<Colour> {
        let bits = self.lines.window(cell, 0, 0) & 3;
        Colour::BOTH.into_iter().find(|&colour| stone_bits(colour) == bits)
    }

    pub fn board_cells(&self) -> &CellSet {
        &self.on_board
    }

    pub fn vacancies(&self) -> usize {
        self.vacancies
    }

    pub fn vacant(&self) -> CellSet {
        self.on_board.without(&self.stones)
    }

    /// The empty cells that have a stone within four steps along a line.
    pub fn in_sight_of_a_stone(&self) -> CellSet {
        let sees_a_stone = |cell: Cell, direction: usize| {
            let line = self.lines.window(cell, direction, 4);
            (line ^ line >> 1) & LOW_BITS >> 46 != 0
        };
        self.vacant().iter().filter(|&cell| (0..4).any(|direction| sees_a_stone(cell, direction))).collect()
    }

    /// The empty cells near enough to a stone to be worth a move.
    pub fn nearby(&self) -> CellSet {
        let mut cells = self.stones.surroundings().without(&self.stones);
        cells &= &self.on_board;
        cells
    }
}

const TURN_KEY: u64 = mix(u64::MAX);

#[inline]
fn stone_key(cell: Cell, colour: Colour) -> u64 {
    mix(2 * cell.index() as u64 + colour as u64)
}
