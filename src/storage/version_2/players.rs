//! Who plays, as one word or a few: `level3`, `guest`, `guest:Rapfi`, `profile 0`, `named Ann`, `player 2`, `distant Bo`,
//! `unnamed friend`.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::rules::BySeat;

/// By seat.
pub(super) struct Pair<T>(pub BySeat<T>);

impl<T: Display> Serialize for Pair<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.0.each_ref().map(T::to_string).serialize(serializer)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Pair<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [first, second] = <[String; 2]>::deserialize(deserializer)?;
        let parse = |text: String| text.parse::<T>().map_err(D::Error::custom);
        Ok(Self(BySeat([parse(first)?, parse(second)?])))
    }
}
