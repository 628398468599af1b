//! Properties of training.
