//! How a command ends.

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

/// A failure is bad input, and its text names the cause.
pub(super) type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// A file's text, or its name, must not drive the terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// JSON lets the upper control characters stand, and a terminal would obey them.
pub(super) fn escaped(json: &serde_json::Value) -> String {
    let mut text = String::new();
    for c in json.to_string().chars() {
        if c.is_control() {
            text += &format!("\\u{:04x}", u32::from(c));
        } else {
            text.push(c);
        }
    }
    text
}

pub(super) fn exit(outcome: Outcome) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // The reader has seen enough, as with `| head`.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let lines: Vec<String> = error.to_string().lines().map(printable).collect();
    writeln!(io::stderr(), "error: {}", lines.join("\n")).ok();
    ExitCode::FAILURE
}
