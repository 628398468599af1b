//! The search's tunable numbers, in one place. `tengen-cli tune` looks for better ones.

use std::{collections::BTreeMap, ops::RangeInclusive};

/// Depth, in sixteenths of a ply.
pub(super) type Depth = i32;
pub(super) const PLY: Depth = 16;

/// One of the numbers, as a tuner sees it.
pub(crate) struct Dial {
    pub name: &'static str,
    /// What the search can safely be given.
    pub range: RangeInclusive<i32>,
    pub value: fn(&mut Params) -> &mut i32,
}

macro_rules! params {
    ($($(#[$doc:meta])* $name:ident = $value:literal in $range:expr;)*) => {
        /// Margins are scores, and costs and reductions are depths. A move's surprise is minus the logarithm of its
        /// probability under the policy, in the units of a score.
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub(crate) struct Params {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Default for Params {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Params {
            pub const DIALS: &[Dial] =
                &[$(Dial { name: stringify!($name), range: $range, value: |params| &mut params.$name },)*];
        }
    };
}

params! {
    /// Half the width of the first window round the last score.
    aspiration = 54 in 5..=200;
    /// Reverse futility: the lead over beta that ends a node, for each ply of depth.
    futility = 58 in 10..=250;
    /// The further lead that is needed if the opponent threatens to win.
    futility_threatened = 265 in 0..=400;
    /// Razoring: the shortfall from alpha that leaves only fours to try, as a base and for each ply.
    razor_base = 165 in 0..=400;
    razor_slope = 116 in 0..=300;
    /// Moves searched before the rest are pruned: a base, and sixteenths for each ply squared.
    late_base = 4 in 1..=12;
    late_slope = 12 in 0..=32;
    /// The surprise beyond which a move is pruned, as a base and for each ply.
    surprise_base = 437 in 100..=1300;
    surprise_slope = 155 in 0..=300;
    /// Reductions for each ln(depth): for each ln(move number), and for each logit of surprise.
    reduce_late = 3 in 0..=16;
    reduce_surprise = 4 in 0..=16;
    /// Further reductions: everywhere, at an expected cut, and off the principal variation.
    reduce_base = -15 in -32..=24;
    reduce_cut = 12 in 0..=48;
    reduce_off_pv = 2 in 0..=32;
    /// Depth lost by a node that the table has no move for.
    reduce_unknown = 13 in 0..=32;
    /// A reduced move that beats alpha by less than this lead keeps so much of its reduction when it is searched again.
    narrow_lead = 36 in 0..=80;
    reduce_narrow_lead = 20 in 0..=32;
    /// What a four and its forced reply cost together.
    four_cost = 16 in 4..=32;
    /// What the reply to a three costs.
    defence_cost = 3 in 2..=20;
    /// A table move is singular if all others fall this far below it, for each ply.
    singular_margin = 18 in 0..=40;
    singular_depth = 120 in 48..=256;
    singular_extension = 11 in 0..=32;
    /// What ordering adds for the move that last cut at this ply, and the most that history adds.
    killer = 130 in 0..=700;
    history = 259 in 0..=900;
    /// The most fours in a row that a node tries.
    leaf_fours = 11 in 1..=30;
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ParamsError {
    #[error("the search has no number called `{0}`")]
    Unknown(String),
    #[error("`{}` must be from {} to {}", .0, .1.start(), .1.end())]
    OutOfRange(&'static str, RangeInclusive<i32>),
}

impl Params {
    /// The built-in numbers, with some changed.
    pub fn with_changes(changes: &BTreeMap<String, i32>) -> Result<Self, ParamsError> {
        let mut params = Self::default();
        for (name, &value) in changes {
            let dial = Self::DIALS.iter().find(|dial| dial.name == name);
            let dial = dial.ok_or_else(|| ParamsError::Unknown(name.clone()))?;
            if !dial.range.contains(&value) {
                return Err(ParamsError::OutOfRange(dial.name, dial.range.clone()));
            }
            *(dial.value)(&mut params) = value;
        }
        Ok(params)
    }

    pub fn by_name(mut self) -> BTreeMap<String, i32> {
        Self::DIALS.iter().map(|dial| (dial.name.to_owned(), *(dial.value)(&mut self))).collect()
    }
}
