//! The library's file in the data folder, and keeping the player's own games in it.

use std::{collections::BTreeMap, fs, path::Path, sync::atomic::AtomicBool, time::UNIX_EPOCH};

use super::{Home, my_games::game_files, open_games};
use crate::{
    app::{Cause, FileError},
    library::{Database, LibraryError, Origin},
};

pub(crate) fn open_database(home: &Home) -> Result<Database, FileError> {
    let path = home.library_path();
    fs::create_dir_all(home.folder()).map_err(|error| Cause::from(error).at(&path))?;
    Database::open(&path).map_err(|error| Cause::from(error).at(&path))
}

/// Reads those of the player's games that are new or have changed, and drops those that are gone. During an import it
/// leaves that for the next time.
pub(crate) fn sync_own_games(database: &mut Database, home: &Home) -> Result<(), Cause> {
    let present: BTreeMap<String, String> = game_files(home).iter().filter_map(|path| name_and_stamp(path)).collect();
    let known = database.own_files()?;
    if present == known {
        return Ok(());
    }
    let never = AtomicBool::new(false);
    let mut import = match database.import(&never) {
        Err(LibraryError::Busy) => return Ok(()),
        import => import?,
    };
    for name in known.keys().filter(|name| !present.contains_key(*name)) {
        import.forget_own_file(name)?;
    }
    for (name, stamp) in present.iter().filter(|(name, stamp)| known.get(*name) != Some(stamp)) {
        // My games names the files that cannot be read.
        let games = open_games(&home.games_folder().join(name)).map(|file| file.games).unwrap_or_default();
        import.forget_own_file(name)?;
        import.add_file(Origin::Own { name, stamp }, |file| games.iter().try_for_each(|game| file.add_game(game)))?;
    }
    Ok(import.commit()?)
}

fn name_and_stamp(path: &Path) -> Option<(String, String)> {
    let metadata = fs::metadata(path).ok()?;
    let changed = metadata.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    Some((path.file_name()?.to_str()?.to_owned(), format!("{} {}", metadata.len(), changed.as_nanos())))
}
