//! Each screen and dialog, found by its labels, clicked with a pointer, and opened twice.

mod coaching;
mod dialogs;
mod look;
mod questions;
mod screens;
mod window;
