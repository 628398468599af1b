//! What each command does and answers.

use std::{
    io::{self, Read, Write},
    sync::atomic::AtomicBool,
    time::Instant,
};

use super::{
    command::{self, Command},
    state::{Brain, Reply, Turn},
    stones::Stones,
};
use crate::{
    engine::{
        Limits, cores,
        score::{MAX_EVAL, Score},
    },
    protocol::syntax::{Stone, coordinates},
    rules::Board,
};

/// The table's largest size, as Yixin-Board wants it: the power of two, in kilobytes.
const LARGEST_HASH_POWER: u8 = 22;

impl<W: Write> Brain<W> {
    /// Answers commands until `END`, or until either stream closes.
    pub fn serve(mut self, input: impl Read + Send + 'static) -> io::Result<()> {
        // About a command that takes no reply; it answers the next one that does.
        let mut pending_error = None;
        for command in command::listen(input) {
            let turn = Turn { stop: &command.stop, received: Instant::now() };
            let reply = match self.run_without_reply(&command) {
                Some(Ok(())) => continue,
                // That board shows an error whenever it comes, and would wait for ever for the move that it replaced.
                Some(Err(error)) if self.is_yixin_board => Err(error),
                Some(Err(error)) => {
                    pending_error.get_or_insert(error);
                    continue;
                }
                None => pending_error.take().map_or_else(|| self.answer(&command, turn), Err),
            };
            match reply {
                Ok(lines) => writeln!(self.output, "{lines}")?,
                Err(error) => writeln!(self.output, "ERROR {error}")?,
            }
            self.output.flush()?;
            self.info.spend(turn.received.elapsed());
        }
        Ok(())
    }

    /// Carries out a command that takes no reply, if this is one.
    fn run_without_reply(&mut self, command: &Command) -> Option<Result<(), String>> {
        let points = self.stones().and_then(|stones| stones.read_points(&command.body));
        let blocks = &mut self.blocks;
        match command.name.as_str() {
            "INFO" => return Some(self.info.set(&command.arguments)),
            "YXBOARD" => return Some(self.set_board(&command.body)),
            "YXBLOCK" => return Some(points.map(|points| blocks.points.extend(points))),
            "YXBLOCKUNDO" => return Some(points.map(|points| blocks.points.retain(|point| !points.contains(point)))),
            "YXBLOCKPATH" => return Some(points.and_then(|path| blocks.add_path(path))),
            "YXBLOCKPATHUNDO" => return Some(points.map(|path| blocks.paths.retain(|known| *known != path))),
            "YXBLOCKRESET" => blocks.points.clear(),
            "YXBLOCKPATHRESET" => blocks.paths.clear(),
            "YXHASHCLEAR" => self.computer.searcher.forget(),
            "YXSHOWINFO" => self.greet_yixin_board(),
            // The board asks after every move, and there is no database to tell of.
            name if name.starts_with("YXQUERYDATABASE") => {}
            _ => return None,
        }
        Some(Ok(()))
    }

    fn set_board(&mut self, body: &[String]) -> Result<(), String> {
        self.stones = Some(self.stones()?.read_board(body)?);
        Ok(())
    }

    fn greet_yixin_board(&mut self) {
        self.is_yixin_board = true;
        writeln!(self.output, "MESSAGE INFO MAX_THREAD_NUM {}", cores()).ok();
        writeln!(self.output, "MESSAGE INFO MAX_HASH_SIZE {LARGEST_HASH_POWER}").ok();
        self.output.flush().ok();
    }

    fn answer(&mut self, command: &Command, turn: Turn) -> Reply {
        let Command { name, arguments, body, .. } = command;
        match name.as_str() {
            "ABOUT" => {
                Ok(format!(r#"name="Tengen", version="{}", author="The Tengen project""#, env!("CARGO_PKG_VERSION")))
            }
            "START" | "RECTSTART" => self.start(read_size(arguments)?),
            "RESTART" => self.start(self.stones()?.size),
            "BEGIN" if self.stones()?.points().is_empty() => self.play(self.stones()?.clone(), 1, turn),
            "BEGIN" => Err("BEGIN needs an empty board: send RESTART first".into()),
            "TURN" => self.play(self.with_stone(arguments, false)?, 1, turn),
            "BOARD" => self.play(self.stones()?.read_board(body)?, 1, turn),
            "PLAY" => {
                self.stones = Some(self.with_stone(arguments, true)?);
                Ok(coordinates(self.stones()?.read_point(arguments)?, self.stones()?.size))
            }
            "TAKEBACK" => {
                let point = self.stones()?.read_point(arguments)?;
                self.stones = Some(self.stones()?.clone().without(point)?);
                Ok("OK".into())
            }
            "SWAP2BOARD" => self.swap2(body, turn),
            "YXNBEST" => match arguments.parse() {
                Ok(lines @ 1..) => self.play(self.stones()?.for_next_mover(), lines, turn),
                _ => Err("YXNBEST needs a number from 1 up".into()),
            },
            "YXSEARCHDEFEND" => self.play(self.stones()?.for_next_mover(), usize::MAX, turn),
            "YXBALANCEONE" => self.balance_one(read_bias(arguments)?, turn),
            "YXBALANCETWO" => self.balance_two(read_bias(arguments)?, turn),
            "YXSHOWFORBID" => self.show_forbidden(),
            _ if let Some(step @ 1..=3) = step_of(name, "YXSWAP2STEP") => self.yixin_swap2(step, turn),
            _ if let Some(step @ 1..=6) = step_of(name, "YXSOOSORVSTEP") => {
                self.yixin_soosyrv(step, arguments, body, turn)
            }
            _ => Ok(format!("UNKNOWN command {name}")),
        }
    }

    fn start(&mut self, size: u8) -> Reply {
        // Yixin-Board sends `START` before every position, and after the time that is left.
        let goes_on = self.is_yixin_board && self.stones().is_ok_and(|stones| stones.size == size);
        let stones = self.stones.insert(Stones::none(size));
        if !goes_on {
            self.info.restart_clock();
            self.computer.searcher.forget();
            // Builds the rule's tables while the move clock is not running.
            let limits = Limits { depth: Some(1), ..Limits::default() };
            self.computer.searcher.search(&stones.problem(self.info.rule)?, &limits, &AtomicBool::new(true));
        }
        Ok("OK".into())
    }

    fn with_stone(&self, text: &str, own: bool) -> Result<Stones, String> {
        let stones = self.stones()?;
        stones.clone().with(Stone { point: stones.read_point(text)?, own })
    }
}

fn step_of(name: &str, family: &str) -> Option<u8> {
    name.strip_prefix(family)?.parse().ok()
}

fn read_bias(arguments: &str) -> Result<Score, String> {
    let bias = if arguments.is_empty() { Ok(0) } else { arguments.parse::<Score>() };
    bias.map(|bias| bias.clamp(-MAX_EVAL, MAX_EVAL)).map_err(|_| format!("`{arguments}` is not a score"))
}

/// Yixin-Board gives the size twice, and `RECTSTART` gives a width and a height.
fn read_size(arguments: &str) -> Result<u8, String> {
    let sides: Result<Vec<i64>, _> =
        arguments.split([',', ' ', '\t']).filter(|side| !side.is_empty()).map(str::parse).collect();
    match sides.as_deref() {
        Ok(&[width, height]) if width != height => Err("only square boards are supported".into()),
        Ok(&[size] | &[size, _]) => Board::check_size(size).map_err(|error| error.to_string()),
        _ => Err(format!("`{arguments}` is not a board size")),
    }
}
