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
