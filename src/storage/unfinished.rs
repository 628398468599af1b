//! The saves behind Continue in My games. A record has no players, clocks, help or series, so it cannot be gone on with.

use std::path::PathBuf;

use super::{Home, document::Document, files::remove};
use crate::app::{FileError, Save};

impl Home {
    fn unfinished_path(&self, short_id: u32) -> PathBuf {
        self.unfinished_folder().join(format!("{short_id:08x}.ron"))
    }

    /// Keeps a game if it, or its series, is still to be finished, or a distant friend may not know how it ended.
    /// It takes the place of the series' game before it.
    pub(super) fn keep_unfinished(&self, save: &Save) -> Result<(), FileError> {
        if save.actor().is_some() || save.is_mid_series() || save.is_ending_undelivered() {
            let path = self.unfinished_path(save.id as u32);
            save.write(&path).map_err(|cause| cause.at(path))?;
        } else {
            self.drop_unfinished(save.id as u32);
        }
        if let Some(last_game) = save.last_game() {
            self.drop_unfinished(last_game as u32);
        }
        Ok(())
    }

    pub(super) fn unfinished(&self, short_id: u32) -> Option<Save> {
        Save::read(&self.unfinished_path(short_id)).ok()?
    }

    /// One that stays behind only offers an earlier stage of its game.
    pub(super) fn drop_unfinished(&self, short_id: u32) {
        remove(&self.unfinished_path(short_id)).ok();
    }
}
