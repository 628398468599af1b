//! A position as a numbered diagram, for print and for posting.

mod canvas;
mod drawing;
mod lettering;

pub(crate) use drawing::{Caption, Diagram};
