//! Writing a file whole or not at all, and finding the files in a folder.

use std::{
    fs,
    io::{self, Write},
    path::{Component, Path, PathBuf},
    time::Duration,
};

use walkdir::WalkDir;

use crate::app::{Cause, FileError};

/// A temporary file of this age belongs to no writer that still runs.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Replaces a file whole or not at all, even if the power fails. A symbolic link stays, and its target is replaced.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device or a pipe cannot be replaced, and a folder gives its own error.
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes);
    }
    if is_read_only(path) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut file = atomic_write_file::AtomicWriteFile::open(link_target(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The same for a file outside the data folder, where nothing else would clear up after a killed write.
pub(crate) fn write_users_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_atomically(path, bytes)?;
    let target = std::path::absolute(link_target(path)?)?;
    if let (Some(folder), Some(name)) = (target.parent(), target.file_name()) {
        sweep(folder, |original, suffix| original == name && looks_random(suffix));
    }
    Ok(())
}

/// Where a chain of symbolic links ends, whether or not a file is there.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Whether two names, by whatever links, are of one ordinary file.
pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    first.is_file() && second.is_file() && same_file::is_same_file(first, second).unwrap_or(false)
}

/// Removes the temporary files that a killed writer left. They are named as in `.game.sgf.x3KfQ9`, and `is_ours` is
/// asked about the two parts. On Linux they have no name until they are complete, so there are hardly ever any.
pub(super) fn sweep(folder: &Path, is_ours: impl Fn(&str, &str) -> bool) {
    for path in files_in(folder) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some((original, suffix)) = name.strip_prefix('.').and_then(|name| name.rsplit_once('.')) else { continue };
        let is_temporary = suffix.len() == 6 && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_temporary && is_ours(original, suffix) && age(&path).is_some_and(|age| age > ABANDONED_AFTER) {
            fs::remove_file(&path).ok();
        }
    }
}

/// A person's own `.game.sgf.backup` or `.game.sgf.260101` must stay.
fn looks_random(suffix: &str) -> bool {
    let after_first = || suffix.bytes().skip(1);
    after_first().any(|byte| byte.is_ascii_uppercase()) && suffix.bytes().any(|byte| byte.is_ascii_lowercase())
}

/// Hidden files include the halves that a killed writer leaves.
pub(super) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub(super) fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly())
}

pub(super) fn age(path: &Path) -> Option<Duration> {
    fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()
}

/// Empty if the folder cannot be read.
pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The same for a file however it is named, so that it can be stored. The file need not be there.
pub(crate) fn full_path(path: &Path) -> PathBuf {
    let mut full = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or(path.to_owned()).components() {
        if part == Component::ParentDir {
            // The folder above a link is that above its target.
            full = link_target(&full).unwrap_or(full);
            full.pop();
        } else {
            full.push(part);
        }
    }
    full
}

/// The visible files in a folder and those below it, in a fixed order; or the file itself.
pub(crate) fn files_under(path: &Path) -> impl Iterator<Item = Result<PathBuf, FileError>> {
    let is_skipped = move |file: &Path| file != path && is_hidden(file);
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
    walk.into_iter().filter_entry(move |entry| !is_skipped(entry.path())).filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) => Some(Ok(entry.into_path())),
        // A broken link fails before the filter sees it, and editors leave hidden ones as locks.
        Err(error) if error.path().is_some_and(is_skipped) => None,
        Err(error) => {
            let kind = error.io_error().map_or(io::ErrorKind::Other, io::Error::kind);
            let words = error.io_error().map_or(error.to_string(), ToString::to_string);
            Some(Err(Cause::Io(kind, words).at(error.path().unwrap_or(path))))
        }
    })
}

/// A file that is not there counts as removed.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(()),
        result => result,
    }
}

/// Makes the folder that a file of the data folder goes in.
pub(super) fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
