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
        let mut lines = super::lines(input);
        let mut stop = Arc::new(AtomicBool::new(false));
        'commands: while let Some(line) = lines.next() {
            let (name, arguments) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            let (name, arguments) = (name.to_ascii_uppercase(), arguments.trim().to_owned());
            let mut body = Vec::new();
            match name.as_str() {
                "END" => break,
                "YXSTOP" | "STOP" => {
                    std::mem::take(&mut stop).store(true, Ordering::Relaxed);
                    continue;
                }
                "BOARD" | "YXBOARD" | "SWAP2BOARD" => loop {
                    match lines.next().filter(|line| !line.eq_ignore_ascii_case("END")) {
                        None => break 'commands,
                        Some(line) if line.eq_ignore_ascii_case("DONE") => break,
                        Some(line) => body.extend((body.len() < LONGEST_BODY).then_some(line)),
                    }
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
