//! `pbrain-tengen`, as a Gomocup manager would use it.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

struct Engine {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    messages: Vec<String>,
}

impl Engine {
    fn start(settings: &str) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_pbrain-tengen"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut engine = Self { child, output, messages: Vec::new() };
        assert_eq!(engine.ask(&format!("INFO max_node 3000|{settings}|START 15")), "OK");
        engine
    }

    /// Sends lines that are parted by bars, and gives the next reply.
    fn ask(&mut self, lines: &str) -> String {
        write!(self.child.stdin.as_mut().unwrap(), "{}\r\n", lines.replace('|', "\r\n")).unwrap();
        loop {
            match self.output.next().unwrap().unwrap() {
                line if line.starts_with("MESSAGE") => self.messages.push(line),
                line => return line,
            }
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // It must exit by itself once its input closes.
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
    }
}

#[test]
fn it_plays_takes_back_and_restarts() {
    let mut engine = Engine::start("");
    assert_eq!(engine.ask("BEGIN"), "7,7");
    let reply = engine.ask("turn 8,8");
    assert!(engine.messages.iter().any(|line| line.to_lowercase().contains("depth")));
    assert_eq!(engine.ask(&format!("TAKEBACK {reply}")), "OK");
    assert_eq!(engine.ask("TAKEBACK 8,8"), "OK");
    assert_eq!(engine.ask("RESTART"), "OK");
    assert_eq!(engine.ask("BEGIN"), "7,7");
    assert!(engine.ask("ABOUT").starts_with("name=\"Tengen\""));
}

#[test]
fn in_a_board_one_is_its_own_stone_whatever_the_colour() {
    let mut engine = Engine::start("");
    assert_eq!(engine.ask("BOARD|0,0,2|0,5,1|1,0,2|1,5,1|2,0,2|2,5,1|3,0,2|3,5,1|9,9,2|DONE"), "4,5");
}

#[test]
fn bad_input_is_refused_and_changes_nothing() {
    let mut engine = Engine::start("");
    engine.ask("BOARD|0,0,2|9,9,1|1,0,2|9,11,1|2,0,2|DONE");
    for line in ["START 99", "TURN 0,0", "TURN 15,0", "TURN x", "TAKEBACK 14,14", "BOARD|1,1,1|1,1,2|DONE"] {
        assert!(engine.ask(line).starts_with("ERROR"), "{line}");
    }
    assert!(engine.ask("DANCE").starts_with("UNKNOWN"));
    assert_eq!(engine.ask("TAKEBACK 2,0"), "OK");
}

#[test]
fn it_shows_forbidden_points_and_obeys_a_stop() {
    let mut engine = Engine::start("INFO rule 4|INFO max_node 0|INFO timeout_turn 3600000|info thread_num 2");
    assert_eq!(
        engine.ask("yxboard|7,7,1|0,0,2|8,7,1|0,14,2|9,6,1|14,0,2|9,5,1|14,14,2|done|yxshowforbid"),
        "FORBID 0907."
    );
    assert!(engine.ask("BOARD|7,7,2|7,6,1|9,5,2|DONE|YXSTOP").contains(','));
}

#[test]
fn it_takes_each_step_of_swap2() {
    let mut engine = Engine::start("INFO rule 1|INFO timeout_turn 500");
    assert_eq!(engine.ask("SWAP2BOARD|DONE").split(' ').count(), 3);
    assert_eq!(engine.ask("RESTART"), "OK");
    assert_eq!(engine.ask("SWAP2BOARD|7,7|0,0|7,8|DONE"), "SWAP");
}
