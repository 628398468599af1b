//! What a stone would make on all four lines at once: a code for the evaluation and a threat for the search.

use std::sync::OnceLock;

use super::patterns::Class;
use crate::rules::{ByColour, Colour};

/// Four classes from a nibble each.
#[inline]
fn unpack(nibbles: u16) -> [Class; 4] {
    [
        Class::from_nibble(nibbles),
        Class::from_nibble(nibbles >> 4),
        Class::from_nibble(nibbles >> 8),
        Class::from_nibble(nibbles >> 12),
    ]
}

/// Each colour's class on each of a point's four lines, with Black in the low half.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Classes(u32);

impl Classes {
    #[inline]
    pub fn get(self, colour: Colour) -> [Class; 4] {
        unpack((self.0 >> (16 * colour as u32)) as u16)
    }

    /// Whether `colour` has `least` or better on any line.
    #[inline]
    pub fn any_at_least(self, colour: Colour, least: Class) -> bool {
        const EACH_BYTE: u32 = 0x0101_0101;
        let nibbles = self.0 >> (16 * colour as u32) & 0xffff;
        let one_a_byte = (nibbles | nibbles << 12 & 0xffff_0000) & (0xf * EACH_BYTE);
        // A class that is good enough carries into its byte's upper half.
        (one_a_byte + (16 - least as u32) * EACH_BYTE) & (0x10 * EACH_BYTE) != 0
    }

    /// The same point with one line changed.
    #[inline]
    pub fn with(self, direction: usize, line: ByColour<Class>) -> Self {
        let pair = line[Colour::Black] as u32 | (line[Colour::White] as u32) << 16;
        let other_lines = self.0 & !(0x000f_000f << (4 * direction));
        Self(other_lines | pair << (4 * direction))
    }
}

/// What each colour would make on a point. All zero on a stone or a wall.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Spot {
    pub classes: Classes,
    pub shapes: ShapePair,
}

impl Spot {
    #[inline]
    pub fn new(classes: Classes, tables: ByColour<&Shapes>) -> Self {
        let black = tables[Colour::Black].0[(classes.0 & 0xffff) as usize];
        let white = tables[Colour::White].0[(classes.0 >> 16) as usize];
        Self { classes, shapes: ShapePair(u32::from(black.0) | u32::from(white.0) << 16) }
    }
}

/// Both colours' shapes in one word.
#[derive(Clone, Copy, Default)]
pub(super) struct ShapePair(u32);

impl ShapePair {
    #[inline]
    pub fn get(self, colour: Colour) -> Shape {
        Shape((self.0 >> (16 * colour as u32)) as u16)
    }

    #[inline]
    pub fn split(self) -> ByColour<Shape> {
        ByColour([self.get(Colour::Black), self.get(Colour::White)])
    }

    #[inline]
    pub fn threats_differ(self, other: Self) -> bool {
        const THREAT_BITS: u32 = 0x0007_0007 << Shape::CODE_BITS;
        (self.0 ^ other.0) & THREAT_BITS != 0
    }
}

/// How much a move forces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[repr(u8)]
pub(crate) enum Threat {
    None,
    DoubleThree,
    /// A four that builds nothing on another line.
    Four,
    /// A four that also makes an open two or a closed three.
    FourPlus,
    FourThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
    /// An overline or two fours, for Black in renju.
    Forbidden,
}

impl Threat {
    fn of(classes: [Class; 4], restricted: bool) -> Self {
        let count = |wanted: fn(Class) -> bool| classes.into_iter().filter(|&class| wanted(class)).count();
        let fours = count(|class| matches!(class, Class::Four | Class::OpenFour));
        match (fours, count(Class::is_open_three)) {
            _ if classes.contains(&Class::Five) => Self::Five,
            _ if count(|class| class > Class::OpenFour) > 0 => Self::Forbidden,
            (2.., _) if restricted => Self::Forbidden,
            _ if fours > 1 || classes.contains(&Class::OpenFour) => Self::OpenFour,
            (1, 1..) => Self::FourThree,
            (1, _) if count(|class| class >= Class::OpenTwo) > 1 => Self::FourPlus,
            (1, _) => Self::Four,
            (_, 2..) => Self::DoubleThree,
            _ => Self::None,
        }
    }
}

/// Unordered sets of four of the twelve classes below an open four.
const ORDINARY_CODES: usize = 1365;
/// Those, and one for each class from an open four up.
pub(crate) const CODES: usize = ORDINARY_CODES + 4;

/// A point's code, its threat, and whether renju may call it a double three.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Shape(u16);

impl Shape {
    const CODE_BITS: u32 = 11;
    const SUSPECT: u16 = 1 << 15;

    /// Code 0 stands for an occupied point, and for one that makes less than a two.
    #[inline]
    pub fn code(self) -> usize {
        usize::from(self.0) % (1 << Self::CODE_BITS)
    }

    #[inline]
    pub fn threat(self) -> Threat {
        // A match compiles to nothing, where an array of the variants costs a load.
        match self.0 >> Self::CODE_BITS & 7 {
            0 => Threat::None,
            1 => Threat::DoubleThree,
            2 => Threat::Four,
            3 => Threat::FourPlus,
            4 => Threat::FourThree,
            5 => Threat::OpenFour,
            6 => Threat::Five,
            _ => Threat::Forbidden,
        }
    }

    /// Two open threes by the tables. Only the recursive check can say whether they are real.
    #[inline]
    pub fn is_suspect(self) -> bool {
        self.0 & Self::SUSPECT != 0
    }

    fn of(classes: [Class; 4], restricted: bool) -> Self {
        let threat = Threat::of(classes, restricted);
        let threes = classes.into_iter().filter(|class| class.is_open_three()).count();
        let suspect = if restricted && threes > 1 && threat != Threat::Five { Self::SUSPECT } else { 0 };
        Self(code(classes) as u16 | (threat as u16) << Self::CODE_BITS | suspect)
    }
}

fn code(mut classes: [Class; 4]) -> usize {
    classes.sort_unstable();
    let [a, b, c, d] = classes.map(|class| class as usize);
    match classes[3] {
        best if best < Class::ClosedTwo => 0,
        best if best >= Class::OpenFour => ORDINARY_CODES + d - Class::OpenFour as usize,
        // The rank of a sorted multiset in the combinatorial number system.
        _ => a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24,
    }
}

/// The classes behind each code, in rising order.
pub(crate) fn classes_by_code() -> Vec<[Class; 4]> {
    let mut table = vec![[Class::Dead; 4]; CODES];
    for classes in (0..=u16::MAX).rev().map(unpack).filter(|classes| classes.is_sorted()) {
        let slot = &mut table[code(classes)];
        if code(classes) != 0 && (slot[3] == Class::Dead || classes < *slot) {
            *slot = classes;
        }
    }
    table
}

/// The shape of every combination of classes.
pub(super) struct Shapes([Shape; 1 << 16]);

impl Shapes {
    pub fn of(restricted: bool) -> &'static Self {
        static FREE: OnceLock<Box<Shapes>> = OnceLock::new();
        static RESTRICTED: OnceLock<Box<Shapes>> = OnceLock::new();
        let table = if restricted { &RESTRICTED } else { &FREE };
        let shape = |nibbles: usize| Shape::of(unpack(nibbles as u16), restricted);
        table.get_or_init(|| Box::new(Self(std::array::from_fn(shape))))
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn comparing_four_classes_at_once_is_the_same_as_one_by_one() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let classes = Classes(rng.u32(..) & rng.u32(..));
            for colour in Colour::BOTH {
                for &least in Class::VARIANTS {
                    let expected = classes.get(colour).iter().any(|&class| class >= least);
                    assert_eq!(classes.any_at_least(colour, least), expected);
                }
            }
        }
    }
}
