//! Reads a manager's commands on a thread of its own, so that a stop is heard during a search.

use std::{
    io::Read,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, SyncSender, TrySendError},
    },
    thread,
};

use crate::protocol::syntax;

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
const LONGEST_LINE_OF_BODY: usize = 64;
/// With so many waiting, the search is stopped, and no more are read until there is room.
const MOST_WAITING: usize = 1000;

const WITH_BODY: [&str; 12] = [
    "BOARD",
    "SWAP2BOARD",
    "YXBOARD",
    "YXBLOCK",
    "YXBLOCKUNDO",
    "YXBLOCKPATH",
    "YXBLOCKPATHUNDO",
    "YXSOOSORVSTEP2",
    "YXSOOSORVSTEP3",
    "YXSOOSORVSTEP4",
    "YXSOOSORVSTEP5",
    "YXSOOSORVSTEP6",
];
/// The starts of Yixin-Board's commands that are followed by a file's name.
const WITH_FILE: [&str; 8] =
    ["YXHASHDUMP", "YXHASHLOAD", "YXDBTO", "YXDBMERGE", "YXDBSPLIT", "YXLIBTODB", "YXTXTTODB", "YXSETDATABASE"];

/// The commands up to `END` or the end of the input.
pub(super) fn listen(input: impl Read + Send + 'static) -> Receiver<Command> {
    let (sender, receiver) = mpsc::sync_channel(MOST_WAITING);
    thread::spawn(move || {
        let mut listener = Listener { sender, stop: Arc::default() };
        listener.pass_on(syntax::lines(input));
        listener.stop_all_so_far();
    });
    receiver
}

struct Listener {
    sender: SyncSender<Command>,
    stop: Arc<AtomicBool>,
}

impl Listener {
    /// It ends with the session.
    fn pass_on(&mut self, mut lines: impl Iterator<Item = String>) -> Option<()> {
        // A command of Yixin-Board's that is not known here may have a body.
        let mut may_be_in_body = false;
        loop {
            let line = lines.next()?;
            if may_be_in_body && (line.eq_ignore_ascii_case("DONE") || line.starts_with(|c: char| c.is_ascii_digit())) {
                continue;
            }
            let (name, arguments) = syntax::first_word(&line);
            let mut body = Vec::new();
            may_be_in_body = name.starts_with("YX");
            match name.as_str() {
                "END" => return None,
                "YXSTOP" | "STOP" => {
                    self.stop_all_so_far();
                    continue;
                }
                "INFO" if is_move_now(arguments) => self.stop_all_so_far(),
                name if WITH_BODY.contains(&name) => body = read_body(&mut lines)?,
                name if WITH_FILE.iter().any(|start| name.starts_with(start)) => drop(lines.next()),
                _ => {}
            }
            self.send(Command { name, arguments: arguments.to_owned(), body, stop: self.stop.clone() })?;
        }
    }

    fn send(&mut self, command: Command) -> Option<()> {
        match self.sender.try_send(command) {
            Ok(()) => Some(()),
            Err(TrySendError::Disconnected(_)) => None,
            // Otherwise a search with no end would keep a stop from ever being read.
            Err(TrySendError::Full(command)) => {
                self.stop_all_so_far();
                self.sender.send(command).ok()
            }
        }
    }

    fn stop_all_so_far(&mut self) {
        std::mem::take(&mut self.stop).store(true, Ordering::Relaxed);
    }
}

/// Piskvork's way to ask for the move at once.
fn is_move_now(arguments: &str) -> bool {
    arguments.to_ascii_lowercase().split_whitespace().eq(["timeout_turn", "0"])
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
            body.push(line.chars().take(LONGEST_LINE_OF_BODY).collect());
        }
    }
    None
}
