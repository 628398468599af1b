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
            .arg("--force-utf8")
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
        self.reply()
    }

    fn reply(&mut self) -> String {
        loop {
            match self.output.next().unwrap().unwrap() {
                line if is_remark(&line) => self.messages.push(line),
                line => return line,
            }
        }
    }
}

/// Yixin-Board's opening steps are answered in messages.
fn is_remark(line: &str) -> bool {
    let is_answer = line.starts_with("MESSAGE SWAP2") || line.starts_with("MESSAGE SOOSORV");
    (line.starts_with("MESSAGE") || line.starts_with("INFO")) && !is_answer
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

#[test]
fn it_moves_at_once_when_piskvork_says_so() {
    let mut engine = Engine::start("INFO max_node 0|INFO timeout_turn 3600000");
    assert!(engine.ask("BOARD|7,7,2|7,6,1|9,5,2|DONE|INFO timeout_turn 0").contains(','));
}

#[test]
fn a_flood_of_commands_ends_the_search_and_none_is_lost() {
    let mut engine = Engine::start("INFO max_node 0|INFO timeout_turn 3600000");
    assert!(engine.ask(&format!("BOARD|7,7,2|7,6,1|9,5,2|DONE{}", "|ABOUT".repeat(1100))).contains(','));
    assert!((0..1100).all(|_| engine.reply().starts_with("name=")));
}

#[test]
fn a_finished_board_is_an_error() {
    let mut engine = Engine::start("");
    let five = "BOARD|0,0,2|0,5,1|1,0,2|1,5,1|2,0,2|2,5,1|3,0,2|3,5,1|4,0,2|DONE";
    assert_eq!(engine.ask(five), "ERROR the game is over: there is a five on the board");
}

#[test]
fn after_a_pass_in_renju_the_first_stone_is_still_blacks() {
    let mut engine = Engine::start("INFO rule 4");
    // Black has passed, and White makes an overline.
    let stones = "0,9,2|0,0,1|2,9,2|1,0,1|4,9,2|2,0,1|6,9,2|4,0,1|5,0,1|8,9,2";
    assert_eq!(engine.ask(&format!("BOARD|{stones}|DONE")), "3,0");
}

#[test]
fn yixin_board_gets_live_analysis_in_its_own_coordinates() {
    let mut engine = Engine::start("info show_detail 3|yxshowinfo");
    assert!(engine.messages[0].starts_with("MESSAGE INFO MAX_THREAD_NUM "));
    // Row 0 is at the top, so the five is on e15.
    let four = "yxboard|0,0,1|5,0,2|0,1,1|5,2,2|0,2,1|5,4,2|0,3,1|5,6,2|done";
    assert_eq!(engine.ask(&format!("yxquerydatabaseallt|7,7|done|{four}|yxnbest 1")), "0,4");
    for line in
        ["MESSAGE REALTIME BEST 0,4", "INFO EVAL +M1", "INFO WINRATE 1.000", "INFO BESTLINE 0,4", "INFO PV DONE"]
    {
        assert!(engine.messages.iter().any(|said| said == line), "{line}");
    }
    assert!(engine.messages.iter().any(|line| line.ends_with("line e15")));
    assert_eq!(
        engine.ask("yxeditlabeldatabase 1,1 A|7,7|8,8|done|yxhashload|a file|START 15"),
        "UNKNOWN command YXEDITLABELDATABASE"
    );
    assert_eq!([engine.reply(), engine.reply()], ["UNKNOWN command YXHASHLOAD", "OK"]);
}

#[test]
fn a_blocked_point_is_not_played_until_it_is_freed() {
    let mut engine = Engine::start("yxshowinfo");
    let four = "board|0,0,1|5,0,2|0,1,1|5,2,2|0,2,1|5,4,2|0,3,1|5,6,2|done";
    let path = "0,0|5,0|0,1|5,2|0,2|5,4|0,3|5,6|0,4|done";
    for (block, free) in [
        ("yxblock|0,4|done".into(), "yxblockreset".into()),
        ("yxblock|0,4|done".into(), "yxblockundo|0,4|done".into()),
        (format!("yxblockpath|{path}"), format!("yxblockpathundo|{path}")),
    ] as [(String, String); 3]
    {
        assert_ne!(engine.ask(&format!("{block}|{four}")), "0,4");
        assert_eq!(engine.ask(&format!("{free}|{four}")), "0,4");
    }
}

#[test]
fn it_lists_the_defences_and_balances() {
    let mut engine = Engine::start("yxshowinfo|INFO max_node 30000");
    let three = "yxboard|7,7,2|0,0,1|7,8,2|0,14,1|7,9,2|done";
    assert!(engine.ask(&format!("{three}|yxsearchdefend")).starts_with("7,"));
    assert!(engine.messages.iter().any(|line| line == "INFO PV 1"));
    assert_eq!(engine.ask("yxboard|7,7,1|7,8,2|done|yxbalanceone 0").split(' ').count(), 1);
    assert_eq!(engine.ask("yxboard|7,7,2|done|yxbalancetwo 0").split(' ').count(), 2);
}

#[test]
fn it_takes_yixin_boards_steps_of_swap2() {
    let mut engine = Engine::start("yxshowinfo|INFO rule 1");
    assert!(engine.ask("yxswap2step1").starts_with("MESSAGE SWAP2 MOVE1 "));
    assert!(engine.reply().starts_with("MESSAGE SWAP2 MOVE2 ") && engine.reply().starts_with("MESSAGE SWAP2 MOVE3 "));
    assert_eq!(engine.ask("yxboard|7,7,2|0,0,1|7,8,2|done|yxswap2step2"), "MESSAGE SWAP2 SWAP1 YES");
    assert_eq!(engine.ask("yxboard|0,0,2|7,7,1|0,14,2|done|yxswap2step2"), "MESSAGE SWAP2 SWAP1 NO");
    assert_eq!(engine.ask("yxboard|7,7,2|0,0,1|7,8,2|0,14,1|8,7,2|done|yxswap2step3"), "MESSAGE SWAP2 SWAP2 YES");
    assert_eq!(engine.ask("yxboard|0,0,2|7,7,1|0,14,2|7,8,1|14,0,2|done|yxswap2step3"), "MESSAGE SWAP2 SWAP2 NO");
}

#[test]
fn it_takes_yixin_boards_steps_of_soosyrv() {
    let mut engine = Engine::start("yxshowinfo|INFO rule 2|INFO max_node 20000");
    let words =
        |line: String| line.strip_prefix("MESSAGE SOOSORV ").unwrap().split(' ').map(String::from).collect::<Vec<_>>();
    assert_eq!(engine.ask("yxsoosorvstep1"), "MESSAGE SOOSORV MOVE1 7 7");
    assert_eq!([&words(engine.reply())[0], &words(engine.reply())[0]], ["MOVE2", "MOVE3"]);
    let opening = "7,7|6,7|6,8";
    assert_eq!(words(engine.ask(&format!("yxsoosorvstep2|{opening}|done")))[0], "SWAP1");
    assert!(
        matches!(&words(engine.ask(&format!("yxsoosorvstep3|{opening}|done")))[..], [word, _, _, _] if word == "MOVE4")
    );
    assert_eq!(engine.ask(&format!("yxsoosorvstep4 1|{opening}|0,0|done")), "MESSAGE SOOSORV SWAP2 N");
    assert_eq!(engine.ask(&format!("yxsoosorvstep5 2|{opening}|0,0|done")), "MESSAGE SOOSORV MOVE5 REFRESH");
    assert_eq!([(); 3].map(|()| words(engine.reply()).len()), [3, 3, 2]);
    assert_eq!(engine.ask(&format!("yxsoosorvstep6|{opening}|5,9|7,8|14,0|done")), "MESSAGE SOOSORV MOVE5C 14 0");
    assert!(engine.ask("yxsoosorvstep4 9|7,7|done").starts_with("ERROR"));
}
