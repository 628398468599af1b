mod course;
mod exercises;
mod hints;
mod openings;
mod puzzles;
mod reasons;
mod reviews;
mod support;
