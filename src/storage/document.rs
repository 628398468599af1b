//! A RON file that states its format version.

use std::{io, path::Path};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::records::{ReadError, read_bytes};

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error("the file comes from a newer version of Tengen: its format is version {0}")]
    Newer(u32),
}

/// The first field of every document. It reads whatever is there, and writes today's number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub(super) struct Version<const N: u32>;

impl<const N: u32> From<u32> for Version<N> {
    fn from(_: u32) -> Self {
        Self
    }
}

impl<const N: u32> From<Version<N>> for u32 {
    fn from(_: Version<N>) -> Self {
        N
    }
}

pub(crate) trait Document: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Brings values that were edited by hand back into range.
    fn tidy(&mut self) {}

    fn parse(bytes: &[u8]) -> Result<Self, StoreError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        let damaged =
            |error: ron::error::SpannedError| StoreError::Damaged(error.to_string().chars().take(200).collect());
        match ron::from_str::<Header>(text).map_err(damaged)?.version {
            version if version > Self::VERSION => Err(StoreError::Newer(version)),
            _ => ron::from_str(text).map_err(damaged).map(|mut document: Self| {
                document.tidy();
                document
            }),
        }
    }

    /// `None` if there is no such file.
    fn read(path: &Path) -> Result<Option<Self>, StoreError> {
        match read_bytes(path) {
            Ok(bytes) => Self::parse(&bytes).map(Some),
            Err(ReadError::Io(error))
                if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(ReadError::Io(error)) => Err(error.into()),
            Err(error) => Err(StoreError::Damaged(error.to_string())),
        }
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let style = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
        let text = ron::ser::to_string_pretty(self, style).map_err(io::Error::other)?;
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        super::write_atomically(path, (text + "\n").as_bytes())
    }
}

/// A document of which the data folder has one.
pub(crate) trait Kept: Document {
    const FILE: &str;
}
