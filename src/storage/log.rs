//! A small log file. It is opened for each entry, so that two copies of the game can share it.

use std::{
    fs::{self, OpenOptions},
    io::{self, Write},
    path::PathBuf,
};

use super::files::make_folder_for;

/// A longer log becomes `NAME.old`, in place of the one before.
const LONGEST: u64 = 128 << 10;

#[derive(Debug, Clone)]
pub(crate) struct LogFile(pub PathBuf);

impl LogFile {
    fn append(&self, entry: &[u8]) -> io::Result<()> {
        make_folder_for(&self.0)?;
        if fs::metadata(&self.0).is_ok_and(|metadata| metadata.len() > LONGEST) {
            fs::rename(&self.0, self.0.with_added_extension("old"))?;
        }
        OpenOptions::new().create(true).append(true).open(&self.0)?.write_all(entry)
    }
}

impl Write for LogFile {
    /// There is nowhere to report that the log cannot be written.
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        self.append(entry).ok();
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
