//! The boards, the stones and the music that the player can choose from. Their names are stored in the settings.

use strum::{Display, EnumIter, EnumString};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Display, EnumIter, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum BoardStyle {
    #[default]
    Kaya,
    Bamboo,
    Cherry,
    Celadon,
    Paper,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Display, EnumIter, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum StoneStyle {
    #[default]
    Slate,
    Jade,
    Glass,
    Marble,
    Flat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Display, EnumIter, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Tune {
    #[default]
    Zither,
    Flute,
}
