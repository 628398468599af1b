//! Reads a manager's commands on a thread of its own, so that a stop is heard during a search.

use std::{
    io::Read,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
};

use super::syntax;

pub(super) struct Command {
    /// The first word, in capitals.
    pub name: String,
    pub arguments: String,
    /// The lines up to `DONE`, for the commands that have them.
    pub body: Vec<String>,
    /// Raised by the first stop that comes after this command.
    pub stop: Arc<AtomicBool>,
}

/// More lines than any board has points.
const LONGEST_BODY: usize = 1000;

/// The commands up to `END` or the end of the input.
pub(super) fn listen(input: impl Read + Send + 'static) -> Receiver<Command> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = syntax::lines(input);
        let mut stop = Arc::new(AtomicBool::new(false));
        while let Some(line) = lines.next() {
            let (name, arguments) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            let name = name.to_ascii_uppercase();
            let arguments = arguments.trim().to_owned();
            let mut body = Vec::new();
            match name.as_str() {
                "END" => break,
                "YXSTOP" | "STOP" => {
                    stop.store(true, Ordering::Relaxed);
                    stop = Arc::new(AtomicBool::new(false));
                    continue;
                }
                "BOARD" | "YXBOARD" | "SWAP2BOARD" => match read_body(&mut lines) {
                    Some(read) => body = read,
                    None => break,
                },
                _ => {}
            }
            if sender.send(Command { name, arguments, body, stop: stop.clone() }).is_err() {
                break;
            }
        }
        stop.store(true, Ordering::Relaxed);
    });
    receiver
}

/// The lines up to `DONE`, unless the session ends first.
fn read_body(lines: &mut impl Iterator<Item = String>) -> Option<Vec<String>> {
    let mut body = Vec::new();
    for line in lines {
        if line.eq_ignore_ascii_case("END") {
            break;
        }
        if line.eq_ignore_ascii_case("DONE") {
            return Some(body);
        }
        if body.len() < LONGEST_BODY {
            body.push(line);
        }
    }
    None
}
