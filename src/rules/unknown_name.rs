//! Reading a choice by its name.

use std::fmt;

/// A word that is none of the choices.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} `{name}`: choose from {choices}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    choices: String,
}

impl UnknownName {
    /// The choice that is written as `name`, in any letter case.
    pub(crate) fn find<T: fmt::Display + Copy>(kind: &'static str, name: &str, choices: &[T]) -> Result<T, Self> {
        let names: Vec<String> = choices.iter().map(T::to_string).collect();
        match names.iter().position(|choice| choice.eq_ignore_ascii_case(name.trim())) {
            Some(index) => Ok(choices[index]),
            None => Err(Self { kind, name: name.to_owned(), choices: names.join(", ") }),
        }
    }
}
