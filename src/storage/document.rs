//! A RON file that states its format version, and the one place that knows which version is which.
//!
//! Each version has types of its own, which never change once it is released. A new version gets a module like
//! `version_1`, with `From` conversions out of the one before it. Its documents then name the new type in
//! [`Document::to_stored`], and [`Document::migrate`] gains an arm.

use std::path::Path;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    files::{make_folder_for, write_atomically},
    version_1, version_2, version_3,
};
use crate::{
    app::{
        Cause, KeptReview, NameError, Profiles, ProgressByProfile, Save, Settings, Source, Statistics, StudyPreferences,
    },
    records::read_bytes,
    rules::Setup,
};

/// The game behind Continue.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Autosave {
    pub save: Save,
    /// The game's ending is not yet in the statistics or among the player's games.
    pub has_unwritten_ending: bool,
}

/// What a draft's record cannot hold.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct DraftNotes {
    pub source: Option<Source>,
    /// The way from the root to the last change: which child to take at each node.
    pub place: Vec<usize>,
}

pub(super) trait Document: Sized {
    /// In the newest version of its format.
    fn to_stored(&self) -> impl Serialize;

    /// Reads the text of a file in any version up to the newest.
    fn migrate(version: u32, text: &str) -> Result<Self, Cause>;

    fn parse(bytes: &[u8]) -> Result<Self, Cause> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        Self::migrate(from_ron::<Header>(text)?.version, text)
    }

    /// `None` if there is no such file.
    fn read(path: &Path) -> Result<Option<Self>, Cause> {
        match read_bytes(path).map_err(Cause::from) {
            Ok(bytes) => Self::parse(&bytes).map(Some),
            Err(cause) if cause.is_missing() => Ok(None),
            Err(cause) => Err(cause),
        }
    }

    fn write(&self, path: &Path) -> Result<(), Cause> {
        let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
        let text = ron::ser::to_string_pretty(&self.to_stored(), style).map_err(std::io::Error::other)?;
        make_folder_for(path)?;
        Ok(write_atomically(path, (text + "\n").as_bytes())?)
    }
}

fn from_ron<T: DeserializeOwned>(text: &str) -> Result<T, Cause> {
    ron::from_str(text).map_err(|error| Cause::Damaged(error.to_string().chars().take(200).collect()))
}

/// Reads a document as the `first` version that it had. Any later one that comes here is too new.
fn first_version<T: DeserializeOwned>(first: u32, version: u32, text: &str) -> Result<T, Cause> {
    if version <= first { from_ron(text) } else { Err(Cause::Newer(version)) }
}

impl Document for Save {
    fn to_stored(&self) -> impl Serialize {
        version_2::Save::new(self, false)
    }

    fn migrate(version: u32, text: &str) -> Result<Self, Cause> {
        Ok(Autosave::migrate(version, text)?.save)
    }
}

impl Document for Autosave {
    fn to_stored(&self) -> impl Serialize {
        version_2::Save::new(&self.save, self.has_unwritten_ending)
    }

    fn migrate(version: u32, text: &str) -> Result<Self, Cause> {
        let (has_unwritten_ending, save) = if version == 2 {
            let stored: version_2::Save = from_ron(text)?;
            (stored.unwritten_ending, stored.try_into())
        } else {
            let stored: version_1::Save = first_version(1, version, text)?;
            (stored.unwritten_ending, stored.try_into())
        };
        Ok(Self { save: save.map_err(Cause::Damaged)?, has_unwritten_ending })
    }
}

impl Document for Settings {
    fn to_stored(&self) -> impl Serialize {
        version_1::Settings::from(self)
    }

    fn migrate(version: u32, text: &str) -> Result<Self, Cause> {
        first_version::<version_1::Settings>(1, version, text).map(Self::from)
    }
}

impl Document for Statistics {
    fn to_stored(&self) -> impl Serialize {
        version_2::Statistics::from(self)
    }

    fn migrate(version: u32, text: &str) -> Result<Self, Cause> {
        match version {
            2 => from_ron::<version_2::Statistics>(text).map(Self::from),
            _ => first_version::<version_1::Statistics>(1, version, text).map(Self::from),
        }
    }
}

impl Document for Profiles {
    fn to_stored(&self) -> impl Serialize {
        version_2::Profiles::from(self)
    }

    fn migrate(version: u32, text: &str) -> Result<Self, Cause> {
        let damaged = |error: NameError| Cause::Damaged(error.to_string());
        first_version::<version_2::Profiles>(2, version, text)?.try_into().map_err(damaged)
    }
}

impl Document for ProgressByProfile {
    fn to_stored(&self) -> impl Serialize {
        version_3::Progress::from(self)
    }

    fn migrate(version: u32, text: &str) -> Result<Self, Cause> {
        match version {
            3 => from_ron::<version_3::Progress>(text).map(Self::from),
            2 => from_ron::<version_2::Progress>(text).map(Into::into).map(Self::of_first),
            _ => first_version::<version_1::Progress>(1, version, text).map(Into::into).map(Self::of_first),
        }
    }
}

impl Document for KeptReview {
    fn to_stored(&self) -> impl Serialize {
        version_2::Review::from(self)
    }

    fn migrate(version: u32, text: &str) -> Result<Self, Cause> {
        first_version::<version_2::Review>(2, version, text).map(Self::from)
    }
}

impl Document for StudyPreferences {
    fn to_stored(&self) -> impl Serialize {
        version_3::Study::from(*self)
    }

    fn migrate(version: u32, text: &str) -> Result<Self, Cause> {
        first_version::<version_3::Study>(3, version, text).map(Self::from)
    }
}

/// The editor's position.
impl Document for Setup {
    fn to_stored(&self) -> impl Serialize {
        version_1::Editor::from(self)
    }

    fn migrate(version: u32, text: &str) -> Result<Self, Cause> {
        first_version::<version_1::Editor>(1, version, text).map(Self::from)
    }
}

impl Document for DraftNotes {
    fn to_stored(&self) -> impl Serialize {
        version_1::Draft::new(self.source.as_ref(), &self.place)
    }

    fn migrate(version: u32, text: &str) -> Result<Self, Cause> {
        let stored: version_1::Draft = first_version(1, version, text)?;
        Ok(Self { source: stored.source.map(Source::from), place: stored.place })
    }
}
