//! What the game keeps on disk, and the one writer that keeps it.

mod backlog;
mod crash;
mod document;
mod drafts;
mod files;
mod home;
mod importing;
mod librarian;
mod library;
mod log;
mod my_games;
mod opening;
mod record_file;
mod reviews;
mod slots;
#[cfg(test)]
mod tests;
mod unfinished;
mod version_1;
mod version_2;
mod version_3;
mod writer;

pub(crate) use crash::catch_crash;
pub(crate) use files::{files_under, full_path, is_same_file, write_atomically, write_users_file};
pub(crate) use home::Home;
pub(crate) use importing::import;
pub(crate) use librarian::Librarian;
pub(crate) use library::{open_database, sync_own_games};
pub(crate) use log::LogFile;
pub(crate) use my_games::list_my_games;
pub(crate) use opening::{open, open_games, open_games_in, read_pasted, source_of};
pub(crate) use record_file::{check_readable, save_record};
pub(crate) use writer::Writer;
