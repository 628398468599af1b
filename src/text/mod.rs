//! The program's own words in the player's language: the table of languages, and the sentences for what the
//! application and the coach report. The messages are in `assets/locales`.

mod coaching;
mod failures;
mod games;
mod messages;
mod news;

pub(crate) use failures::{file, file_name, one_line};
pub(crate) use games::own_colour;
pub(crate) use messages::{Text, language_for, percent, tr};
