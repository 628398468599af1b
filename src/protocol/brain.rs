//! The engine's side of the protocol: what each command does and answers.

use std::{
    io::{self, Read, Write},
    sync::atomic::AtomicBool,
    time::Instant,
};

use super::{
    command::{self, Command},
    info::Info,
    syntax::{coordinates, numbers},
};
use crate::{
    engine::{Analysis, Budget, Computer, Level, Limits, Player, Problem, Searcher, Thinking, score},
    rules::{Action, Board, Colour, Forbidden, Game, Opening, Point, Rule, Setup},
};

#[derive(Clone, Copy)]
struct Stone {
    point: Point,
    /// Whether it is the engine's. The protocol never names a colour.
    own: bool,
}

/// A line to send, or the text of an error. A command that fails has changed nothing.
type Reply = Result<String, String>;

pub(crate) struct Brain<W> {
    output: W,
    computer: Computer,
    /// `None` is full strength.
    player: Option<Player>,
    info: Info,
    table_bytes: usize,
    size: Option<u8>,
    stones: Vec<Stone>,
    /// About a command that takes no reply; it answers the next one that does.
    pending_error: Option<String>,
}

impl<W: Write> Brain<W> {
    /// `computer` must have a table of the default size.
    pub fn new(output: W, computer: Computer, player: Option<Player>, threads: usize) -> Self {
        Self {
            output,
            computer,
            player,
            info: Info::new(threads),
            table_bytes: Searcher::DEFAULT_TABLE,
            size: None,
            stones: Vec::new(),
            pending_error: None,
        }
    }

    /// Answers commands until `END`, or until either stream closes.
    pub fn serve(mut self, input: impl Read + Send + 'static) -> io::Result<()> {
        for command in command::listen(input) {
            let received = Instant::now();
            if let Some(result) = self.run_without_reply(&command) {
                if self.pending_error.is_none() {
                    self.pending_error = result.err();
                }
                continue;
            }
            let reply = match self.pending_error.take() {
                Some(error) => Err(error),
                None => self.answer(&command, received),
            };
            match reply {
                Ok(line) => writeln!(self.output, "{line}")?,
                Err(error) => writeln!(self.output, "ERROR {error}")?,
            }
            self.output.flush()?;
            self.info.spend(received.elapsed());
        }
        Ok(())
    }

    /// Carries out a command that takes no reply, if this is one.
    fn run_without_reply(&mut self, command: &Command) -> Option<Result<(), String>> {
        match command.name.as_str() {
            "INFO" => Some(self.info.set(&command.arguments)),
            "YXBOARD" => Some(self.set_board(&command.body)),
            "YXHASHCLEAR" => {
                self.computer.searcher.forget();
                Some(Ok(()))
            }
            "YXSHOWINFO" => Some(Ok(())),
            _ => None,
        }
    }

    fn set_board(&mut self, body: &[String]) -> Result<(), String> {
        self.stones = self.read_board(body)?;
        Ok(())
    }

    fn answer(&mut self, command: &Command, received: Instant) -> Reply {
        let Command { name, arguments, body, stop } = command;
        let turn = |lines| Turn { lines, stop, received };
        match name.as_str() {
            "ABOUT" => {
                Ok(format!(r#"name="Tengen", version="{}", author="The Tengen project""#, env!("CARGO_PKG_VERSION")))
            }
            "START" | "RECTSTART" => self.start(read_size(arguments)?),
            "RESTART" => self.start(self.size()?),
            "BEGIN" if self.stones.is_empty() => self.play(Vec::new(), turn(1)),
            "BEGIN" => Err("BEGIN needs an empty board: send RESTART first".into()),
            "TURN" => self.play(self.with_stone(arguments, false)?, turn(1)),
            "BOARD" => self.play(self.read_board(body)?, turn(1)),
            "PLAY" => {
                self.stones = self.with_stone(arguments, true)?;
                Ok(coordinates(self.read_point(arguments)?, self.size()?))
            }
            "TAKEBACK" => {
                let point = self.read_point(arguments)?;
                let Some(index) = self.stones.iter().position(|stone| stone.point == point) else {
                    return Err(format!("there is no stone on {arguments}"));
                };
                self.stones.remove(index);
                Ok("OK".into())
            }
            "SWAP2BOARD" => self.swap2(body, stop),
            "YXNBEST" => match arguments.parse() {
                Ok(lines @ 1..) => self.play(self.in_playing_order(), turn(lines)),
                _ => Err("YXNBEST needs a number from 1 up".into()),
            },
            "YXSHOWFORBID" => self.show_forbidden(),
            _ => Ok(format!("UNKNOWN command {name}")),
        }
    }

    fn start(&mut self, size: u8) -> Reply {
        self.size = Some(size);
        self.stones.clear();
        self.info.restart_clock();
        self.computer.searcher.forget();
        // Builds the rule's tables while the move clock is not running.
        let problem = self.problem(&[])?;
        let limits = Limits { depth: Some(1), ..Limits::default() };
        self.computer.searcher.search(&problem, &limits, &AtomicBool::new(true));
        Ok("OK".into())
    }

    /// Makes the engine's move after `stones`.
    fn play(&mut self, stones: Vec<Stone>, Turn { lines, stop, received }: Turn) -> Reply {
        let problem = self.problem(&stones)?;
        let size = self.size()?;
        if self.table_bytes != self.info.table_bytes() {
            self.table_bytes = self.info.table_bytes();
            self.computer.searcher.resize(self.table_bytes);
        }
        let mut limits = Limits { lines, thorough: lines > 1, ..self.info.limits() };
        if let Some(budget) = &mut limits.time {
            budget.limit = budget.limit.saturating_sub(received.elapsed());
        }
        let chosen = match self.player {
            Some(player) => {
                let thinking = Thinking { time: limits.time, threads: limits.threads, stop };
                self.computer.choose(player, &problem, &[], thinking)
            }
            None => {
                let output = &mut self.output;
                // Early iterations pass too quickly to be worth a line.
                let mut progress = |analysis: &Analysis| {
                    if analysis.elapsed.as_millis() >= 200 {
                        report(output, analysis);
                    }
                };
                let analysis = self.computer.searcher.search_aloud(&problem, &limits, stop, &mut progress);
                report(output, &analysis);
                analysis.best()
            }
        };
        // The protocol has no pass, so Black with only forbidden points left must play one.
        let point = chosen.or_else(|| problem.board.vacant().next()).ok_or("the board is full")?;
        self.stones = stones;
        self.stones.push(Stone { point, own: true });
        Ok(coordinates(point, size))
    }

    /// The position with the engine to move.
    fn problem(&self, stones: &[Stone]) -> Result<Problem, String> {
        let own = stones.iter().filter(|stone| stone.own).count();
        let engine = match stones.len().checked_sub(2 * own) {
            Some(0) => Colour::Black,
            Some(1) => Colour::White,
            // The counts fit no game, so the first stone is taken to be black.
            _ if stones[0].own => Colour::Black,
            _ => Colour::White,
        };
        let mut board = Board::new(self.size()?).map_err(|error| error.to_string())?;
        for &Stone { point, own } in stones {
            board.set(point, Some(if own { engine } else { !engine }));
        }
        let last = |own: bool| stones.iter().rfind(|stone| stone.own == own).map(|stone| stone.point);
        Ok(Problem { recent: [last(false), last(true)], ..Problem::new(board, self.info.rule, engine) })
    }

    /// The stones, with the engine standing in for whichever side is to move.
    fn in_playing_order(&self) -> Vec<Stone> {
        let mut stones = self.stones.clone();
        if stones.last().is_some_and(|stone| stone.own) {
            for stone in &mut stones {
                stone.own = !stone.own;
            }
        }
        stones
    }

    fn show_forbidden(&self) -> Reply {
        let problem = self.problem(&self.in_playing_order())?;
        let forbidden = if problem.rule == Rule::Renju { Forbidden::all(&problem.board) } else { Vec::new() };
        let mut points: Vec<_> = forbidden.iter().map(|(point, _)| point.to_top(problem.board.size())).collect();
        points.sort_unstable();
        let digits: String = points.iter().map(|(x, y)| format!("{x:02}{y:02}")).collect();
        Ok(format!("FORBID {digits}."))
    }

    fn swap2(&mut self, body: &[String], stop: &AtomicBool) -> Reply {
        let size = self.size()?;
        let setup = Setup { opening: Opening::Swap2, ..Setup::new(size, self.info.rule) };
        let mut game = Game::new(setup).map_err(|error| error.to_string())?;
        if ![0, 3, 5].contains(&body.len()) {
            return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", body.len()));
        }
        for (index, line) in body.iter().enumerate() {
            let point = self.read_point(line)?;
            let refused = |refusal| format!("{line}: {refusal}");
            if index == 3 {
                game.play(Action::AddTwo).map_err(refused)?;
            }
            game.play(Action::Place(point)).map_err(refused)?;
        }
        // At most a choice and one search follow each other, and they share the turn.
        let limits = self.info.limits();
        let time = limits.time.map(|budget| Budget::exactly(budget.limit / 2));
        let thinking = Thinking { time, threads: limits.threads, stop };
        let seat = game.state().actor();
        let player = self.player.unwrap_or(Player::Level(Level::TOP));
        while game.state().actor() == seat && game.state().outcome().is_none() {
            let action = match limits.nodes {
                Some(nodes) if game.state().in_opening() => self.computer.open(game.state(), nodes, thinking).action,
                _ => self.computer.act(player, game.state(), thinking),
            };
            game.play(action).map_err(|refusal| refusal.to_string())?;
        }
        // If a TURN comes next, the other player has taken White, who is to move.
        let moves = game.state().moves();
        let is_own = |index: usize| (moves.len() - index) % 2 == 1;
        self.stones = moves.iter().enumerate().map(|(index, &point)| Stone { point, own: is_own(index) }).collect();
        let placed: Vec<String> = moves[body.len()..].iter().map(|&point| coordinates(point, size)).collect();
        Ok(if placed.is_empty() { "SWAP".into() } else { placed.join(" ") })
    }

    fn size(&self) -> Result<u8, String> {
        self.size.ok_or_else(|| "there is no board yet: send START first".into())
    }

    fn point_at(&self, x: i32, y: i32) -> Result<Point, String> {
        Point::from_top(x, y, self.size()?).ok_or_else(|| format!("{x},{y} is off the board"))
    }

    fn read_point(&self, text: &str) -> Result<Point, String> {
        let [x, y] = numbers(text).ok_or_else(|| format!("`{text}` is not a point: write x,y"))?;
        self.point_at(x, y)
    }

    fn with_stone(&self, text: &str, own: bool) -> Result<Vec<Stone>, String> {
        let mut stones = self.stones.clone();
        add(&mut stones, Stone { point: self.read_point(text)?, own }, text)?;
        Ok(stones)
    }

    fn read_board(&self, body: &[String]) -> Result<Vec<Stone>, String> {
        let mut stones = Vec::new();
        for line in body {
            let Some([x, y, owner @ (1 | 2)]) = numbers(line) else {
                return Err(format!(
                    "`{line}` is not a stone: write x,y,1 for the engine's or x,y,2 for the opponent's"
                ));
            };
            add(&mut stones, Stone { point: self.point_at(x, y)?, own: owner == 1 }, line)?;
        }
        // Even an empty list needs a board.
        self.size()?;
        Ok(stones)
    }
}

struct Turn<'a> {
    lines: usize,
    stop: &'a AtomicBool,
    received: Instant,
}

fn add(stones: &mut Vec<Stone>, stone: Stone, text: &str) -> Result<(), String> {
    if stones.iter().any(|other| other.point == stone.point) {
        return Err(format!("{text} has a stone already"));
    }
    stones.push(stone);
    Ok(())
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

/// A failed write is noticed when the reply is sent.
fn report(output: &mut impl Write, analysis: &Analysis) {
    let Analysis { depth, nodes, elapsed, lines, .. } = analysis;
    for (index, line) in lines.iter().enumerate() {
        let rank = if lines.len() > 1 { format!("({}) ", index + 1) } else { String::new() };
        let moves: Vec<String> = line.moves.iter().map(Point::to_string).collect();
        let moves = moves.join(" ");
        let score = score::describe(line.score);
        let ms = elapsed.as_millis();
        writeln!(output, "MESSAGE {rank}depth {depth} score {score} nodes {nodes} ms {ms} line {moves}").ok();
    }
    output.flush().ok();
}
