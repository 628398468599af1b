//! The coach, by what it tells a player.

mod course;
mod exercises;
mod hints;
mod openings;
mod puzzles;
mod reasons;
mod reviews;
mod support;
