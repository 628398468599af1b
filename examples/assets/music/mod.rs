//! The pieces of music. Each loops without a seam.

pub mod flute;
pub mod notation;
pub mod zither;
