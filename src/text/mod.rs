//! The program's own words in the player's language: the sentences for what the application and the
//! coach report. The messages are in `assets/locales`.

mod analysis;
mod distant;
mod endings;
mod excerpts;
mod exercises;
mod explorer;
mod failures;
mod finder;
mod game_lists;
mod games;
mod hints;
mod library;
mod merging;
mod messages;
mod names;
mod news;
mod nodes;
mod numbers;
mod openings;
mod opponents;
mod reasons;
mod reviews;
mod times;

pub(crate) use excerpts::{excerpt, file, file_name, one_line};
pub(crate) use messages::{Argument, Text, Word, language_for, tr};
pub(crate) use names::Names;
pub(crate) use numbers::{board_size, clock_reading, percent, percent_of_score, short_count};
