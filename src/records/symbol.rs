//! The shapes that a point can be marked with.

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Symbol {
    pub const ALL: [Self; 4] = [Self::Triangle, Self::Square, Self::Circle, Self::Cross];

    /// The lines that draw it, through corners that are so many cells right of and below the point.
    pub fn strokes(self) -> Vec<Vec<[f32; 2]>> {
        const SIDES: u8 = 24;
        let on_circle = |corner: u8| {
            let angle = std::f32::consts::TAU * f32::from(corner) / f32::from(SIDES);
            [0.23 * angle.cos(), 0.23 * angle.sin()]
        };
        match self {
            Self::Triangle => vec![vec![[0.0, 0.15], [-0.24, 0.15], [0.0, -0.27], [0.24, 0.15], [0.0, 0.15]]],
            Self::Square => vec![vec![[0.0, 0.2], [-0.2, 0.2], [-0.2, -0.2], [0.2, -0.2], [0.2, 0.2], [0.0, 0.2]]],
            Self::Circle => vec![(0..=SIDES).map(on_circle).collect()],
            Self::Cross => vec![vec![[-0.19, -0.19], [0.19, 0.19]], vec![[-0.19, 0.19], [0.19, -0.19]]],
        }
    }

    /// Its name in SGF.
    pub(super) fn property(self) -> &'static str {
        match self {
            Self::Triangle => "TR",
            Self::Square => "SQ",
            Self::Circle => "CR",
            Self::Cross => "MA",
        }
    }

    pub(super) fn of_property(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|symbol| symbol.property() == name)
    }
}
