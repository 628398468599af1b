//! What a stone would make along one line. The tables are derived from the rule, not typed in.

use std::sync::OnceLock;

use strum::VariantArray;

use crate::rules::{ByColour, Colour, Rule};

/// What one line holds once a stone is put on the point in question, from worst to best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
#[repr(u8)]
pub(crate) enum Class {
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    /// Three ways to an open three.
    WideTwo,
    /// Four ways to an open three.
    WidestTwo,
    ClosedThree,
    /// Three ways to a four, and none to an open four.
    LooseThree,
    OpenThree,
    /// Two ways to an open four.
    WideThree,
    Four,
    /// No single reply stops the five.
    OpenFour,
    /// Two fours on one line, for Black in renju.
    DoubleFour,
    /// Six or more, for Black in renju.
    Overline,
    Five,
}

impl Class {
    #[inline]
    pub fn from_nibble(nibble: u16) -> Self {
        Self::VARIANTS[usize::from(nibble & 15)]
    }

    #[inline]
    pub fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    pub fn is_open_two(self) -> bool {
        matches!(self, Self::OpenTwo | Self::WideTwo | Self::WidestTwo)
    }

    pub fn is_closed_three(self) -> bool {
        matches!(self, Self::ClosedThree | Self::LooseThree)
    }
}

/// How many points each way a line's window holds. The fifth tells a five from an overline.
pub(super) const WINDOW: u32 = 5;
pub(super) const EMPTY: u64 = 0;
pub(super) const WALL: u64 = 3;
const HALF_BITS: u32 = 2 * WINDOW;
const HALF_MASK: u64 = (1 << HALF_BITS) - 1;
const HALVES: usize = 128;

/// The two bits that stand for a stone in a line's word, beside [`EMPTY`] and [`WALL`].
#[inline]
pub(super) fn stone_bits(colour: Colour) -> u64 {
    colour as u64 + 1
}

/// One side of a line as one colour sees it: only the points before the first obstacle matter.
#[derive(Clone, Copy)]
struct Half {
    room: u32,
    /// Own stones, the nearest in the lowest bit.
    own: u8,
    /// The obstacle is an enemy stone, not the edge. Kept for caro only.
    shut: bool,
}

impl Half {
    /// Reads a side from `point`, which gives the bits of the point at each distance, from 0.
    fn read(rule: Rule, colour: Colour, point: impl Fn(u32) -> u64) -> Self {
        let mut room = 0;
        let mut own = 0;
        while room < reach(rule) {
            if point(room) == stone_bits(colour) {
                own |= 1 << room;
            } else if point(room) != EMPTY {
                return Self { room, own, shut: rule.is_caro() && point(room) != WALL };
            }
            room += 1;
        }
        Self { room, own, shut: false }
    }

    fn id(self) -> u8 {
        let shut_bit = if self.shut { 1 << 6 } else { 0 };
        shut_bit | 1 << self.room | self.own
    }

    fn gaps(self) -> impl Iterator<Item = u32> {
        (0..self.room).filter(move |i| self.own >> i & 1 == 0)
    }
}

/// The tables of one rule. The parts in use fit the first-level cache.
pub(super) struct Patterns {
    /// How far a stone's influence goes.
    pub reach: u32,
    /// From the bits on each side of a point to that side's part of the index into `classes`, with Black's in the low
    /// half. One addition then gives both colours' indices.
    halves: [[u32; 1 << HALF_BITS]; 2],
    classes: ByColour<[Class; HALVES * HALVES]>,
}

impl Patterns {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Box<Patterns>>; 5] = [const { OnceLock::new() }; 5];
        TABLES[rule as usize].get_or_init(|| Box::new(Self::derive(rule)))
    }

    /// Each colour's class for the middle point of a window of eleven, which is in the low bits.
    #[inline]
    pub fn classes(&self, window: u64) -> ByColour<Class> {
        let before = self.halves[0][(window & HALF_MASK) as usize];
        let after = self.halves[1][(window >> (HALF_BITS + 2) & HALF_MASK) as usize];
        let indices = (before + after) as usize;
        let class = |colour: Colour| self.classes[colour][(indices >> (16 * colour as usize)) % (HALVES * HALVES)];
        ByColour([class(Colour::Black), class(Colour::White)])
    }

    fn derive(rule: Rule) -> Self {
        let mut halves = [[0; 1 << HALF_BITS]; 2];
        let classes = Colour::BOTH.map(|colour| {
            let mut known = [None; HALVES];
            for (side, table) in halves.iter_mut().enumerate() {
                for (bits, parts) in table.iter_mut().enumerate() {
                    let half = Half::read(rule, colour, |distance| {
                        // The side before the middle has its nearest point in the highest bits.
                        let slot = if side == 0 { WINDOW - 1 - distance } else { distance };
                        bits as u64 >> (2 * slot) & 3
                    });
                    let part = if side == 0 { index(half.id(), 0) } else { index(0, half.id()) };
                    *parts |= (part as u32) << (16 * colour as u32);
                    known[usize::from(half.id())] = Some(half);
                }
            }
            let mut classifier = Classifier { rule, colour, memo: vec![None; HALVES * HALVES] };
            std::array::from_fn(|i| match (known[i / HALVES], known[i % HALVES]) {
                (Some(before), Some(after)) => classifier.class([before, after]),
                _ => Class::Dead,
            })
        });
        Self { reach: reach(rule), halves, classes: ByColour(classes) }
    }
}

fn reach(rule: Rule) -> u32 {
    if rule == Rule::Freestyle { WINDOW - 1 } else { WINDOW }
}

#[inline]
fn index(before: u8, after: u8) -> usize {
    (usize::from(before) * HALVES + usize::from(after)) % (HALVES * HALVES)
}

/// Names a line by what one more stone can make of it.
struct Classifier {
    rule: Rule,
    colour: Colour,
    memo: Vec<Option<Class>>,
}

type Line = [Half; 2];

impl Classifier {
    fn class(&mut self, line: Line) -> Class {
        let key = index(line[0].id(), line[1].id());
        let class = self.memo[key].unwrap_or_else(|| self.work_out(line));
        self.memo[key] = Some(class);
        class
    }

    fn work_out(&mut self, line: Line) -> Class {
        let restricted = self.rule.restricts(self.colour);
        if self.is_five(line) {
            return Class::Five;
        }
        if restricted && row_length(line) > 5 {
            return Class::Overline;
        }
        if self.threatens_five(line) {
            let shut = self.rule.is_caro();
            let block = |half: Half, at: u32| Half { room: at, own: half.own & ((1 << at) - 1), shut };
            let unstoppable = each_move(line, block).all(|blocked| self.threatens_five(blocked));
            return if !unstoppable {
                Class::Four
            } else if restricted && row_length(line) != 4 {
                Class::DoubleFour
            } else {
                Class::OpenFour
            };
        }
        let next: Vec<Class> = each_move(line, add_stone).map(|line| self.class(line)).collect();
        let ways = |wanted: fn(Class) -> bool| next.iter().filter(|&&class| wanted(class)).count();
        let to_open_four = ways(|class| class == Class::OpenFour);
        let to_four = ways(|class| class == Class::Four);
        let to_open_three = ways(Class::is_open_three);
        match (to_open_four, to_four, to_open_three) {
            (2.., _, _) => Class::WideThree,
            (1, _, _) => Class::OpenThree,
            (_, 3.., _) => Class::LooseThree,
            (_, 1.., _) => Class::ClosedThree,
            (_, _, 4..) => Class::WidestTwo,
            (_, _, 3) => Class::WideTwo,
            (_, _, 1..) => Class::OpenTwo,
            _ if ways(Class::is_closed_three) > 0 => Class::ClosedTwo,
            _ if ways(Class::is_open_two) > 0 => Class::OpenOne,
            _ if ways(|class| class == Class::ClosedTwo) > 0 => Class::ClosedOne,
            _ => Class::Dead,
        }
    }

    fn is_five(&self, line: Line) -> bool {
        let shut = line.iter().all(|half| half.shut && half.own.trailing_ones() == half.room);
        self.rule.row_wins(self.colour, row_length(line), shut)
    }

    fn threatens_five(&self, line: Line) -> bool {
        each_move(line, add_stone).any(|line| self.is_five(line))
    }
}

/// The unbroken row through the middle point.
fn row_length([before, after]: Line) -> usize {
    (before.own.trailing_ones() + 1 + after.own.trailing_ones()) as usize
}

fn add_stone(half: Half, at: u32) -> Half {
    Half { own: half.own | 1 << at, ..half }
}

fn each_move([before, after]: Line, play: impl Fn(Half, u32) -> Half + Copy) -> impl Iterator<Item = Line> {
    let played_before = before.gaps().map(move |at| [play(before, at), after]);
    let played_after = after.gaps().map(move |at| [before, play(after, at)]);
    played_before.chain(played_after)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Eleven points with `?` in the middle; `#` is the edge.
    fn class(rule: Rule, line: &str) -> Class {
        let window = line.chars().rev().fold(0, |bits, c| bits << 2 | ".XO#".find(c).unwrap_or(0) as u64);
        Patterns::of(rule).classes(window)[Colour::Black]
    }

    #[test]
    fn lines_are_named_by_what_they_can_become() {
        assert_eq!(class(Rule::Freestyle, "...XX?X...."), Class::OpenFour);
        assert_eq!(class(Rule::Freestyle, "..OXX?X...."), Class::Four);
        assert_eq!(class(Rule::Freestyle, "..XX.?....."), Class::OpenThree);
        assert_eq!(class(Rule::Freestyle, "##.XX?.O..."), Class::ClosedThree);
        assert_eq!(class(Rule::Freestyle, "..OXX?XO..."), Class::Dead);
    }

    #[test]
    fn six_in_a_row_depends_on_the_rule() {
        let classes = Rule::OFFERED.map(|rule| class(rule, "..XXX?XX..."));
        assert_eq!(classes, [Class::Five, Class::Dead, Class::Overline, Class::Dead]);
    }

    #[test]
    fn in_caro_a_far_enemy_stone_closes_a_four_but_the_edge_does_not() {
        assert_eq!(class(Rule::Caro, "O.XXX?....."), Class::Four);
        assert_eq!(class(Rule::Caro, "#.XXX?....."), Class::OpenFour);
    }
}
