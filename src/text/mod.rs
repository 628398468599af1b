//! The program's own words in the player's language: the table of languages, and the sentences for what the
//! application and the coach report. The messages are in `assets/locales`.

mod endings;
mod exercises;
mod failures;
mod games;
mod hints;
mod messages;
mod news;
mod reasons;
mod reviews;
mod times;

pub(crate) use failures::{file, file_name, one_line};
pub(crate) use games::own_names;
pub(crate) use messages::{Text, language_for, percent, tr};
