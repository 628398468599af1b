//! `tengen-cli match`.

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    Outcome,
    options::{Jobs, Size, about, progress, spaced},
};
use crate::{
    engine::{Player, Searcher},
    protocol::{Contestant, GameResult, Match, Pace, Program, Sprt, Tally},
    records,
    rules::{Action, Game, Opening, Point, Rule, Setup},
    training::even_opening,
};

/// Play two players against each other, each opening with both colours, and score the first
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A built-in player, such as level5 or shapes, or the command line of a Gomocup engine
    first: String,
    /// The same, for the opponent
    second: String,
    /// freestyle, standard, renju or caro
    #[arg(long, default_value_t)]
    rule: Rule,
    #[command(flatten)]
    size: Size,
    /// The most games; rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// One opening a line, as moves (h8i9j10) or as Gomocup's offsets (0,0, 1,-1) [default: random even ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Let the players open by this rule: pro, long-pro, swap1, swap2, rif, yamaguchi, soosyrv-8 or taraguchi-10
    #[arg(long, value_name = "RULE", conflicts_with = "openings")]
    opening_rule: Option<Opening>,
    /// Time for a move [default: 100 for an outside engine, and its own limit for a built-in player]
    #[arg(long)]
    time_ms: Option<u32>,
    /// Lateness that an outside engine is forgiven
    #[arg(long, default_value_t = 1000)]
    grace_ms: u32,
    /// Nodes for a move, sent to outside engines as max_node
    #[arg(long)]
    nodes: Option<u64>,
    /// Call a game drawn at this many stones
    #[arg(long, default_value_t = 200)]
    longest: usize,
    /// Stop once it is clear whether the first player is HIGH Elo stronger, or only LOW
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Fixes the random openings and the built-in players' choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    jobs: Jobs,
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let test = match self.sprt.as_deref() {
            Some(&[low, high]) if low < high => Some(Sprt { low, high }),
            Some(_) => return Err("--sprt needs its lower bound first".into()),
            None => None,
        };
        let pairs = self.games.div_ceil(2) as usize;
        let default_turn_ms = if self.nodes.is_some() { 60_000 } else { 100 };
        let turn = Duration::from_millis(self.time_ms.unwrap_or(default_turn_ms).into());
        let grace = Duration::from_millis(self.grace_ms.into());
        let contest = Match {
            contestants: [contestant(&self.first)?, contestant(&self.second)?],
            openings: self.openings(pairs)?,
            pairs,
            pace: Pace { turn, grace, nodes: self.nodes },
            timed: self.time_ms.is_some(),
            longest: self.longest,
            jobs: self.jobs.count(),
            seed: self.seed,
        };
        let bar = progress(2 * pairs, "games");
        let mut tally = Tally::default();
        let mut forfeits = Vec::new();
        let mut opener_half_points = 0;
        let mut games = 0;
        contest.run(|pair| {
            let half_points = pair.each_ref().map(GameResult::half_points);
            tally.add(half_points);
            // The first player opens the first game, and the opponent the second.
            opener_half_points += half_points[0] + (2 - half_points[1]);
            games += 2;
            for GameResult { game, forfeit, .. } in pair {
                if let Some((index, fault)) = forfeit {
                    let name = if index == 0 { &self.first } else { &self.second };
                    forfeits.push(format!("forfeit: {name} {fault}, after {}", spaced(game.state().moves())));
                }
            }
            bar.inc(2);
            bar.set_message(tally.to_string());
            test.and_then(|test| test.verdict(&tally)).is_none()
        });
        bar.finish_and_clear();
        for forfeit in &forfeits {
            writeln!(out, "{forfeit}")?;
        }
        writeln!(out, "{tally}, {} forfeits", forfeits.len())?;
        if self.opening_rule.is_some() {
            writeln!(out, "the opener scored {:.1}%", 50.0 * opener_half_points as f64 / f64::from(games))?;
        }
        if let Some(test) = test {
            let verdict = match test.verdict(&tally) {
                Some(true) => "passed",
                Some(false) => "failed",
                None => "undecided",
            };
            let ratio = test.log_likelihood_ratio(&tally);
            writeln!(out, "sequential test {verdict}: log-likelihood ratio {ratio:.2} of ±{}", Sprt::BOUND)?;
        }
        Ok(())
    }

    fn openings(&self, pairs: usize) -> Outcome<Vec<Game>> {
        const MOST_RANDOM: usize = 5000;
        let board = self.size.board()?;
        let opening = self.opening_rule.unwrap_or_default();
        let start = Game::new(Setup { opening, ..Setup::new(board.size(), self.rule) })?;
        if let Some(path) = &self.openings {
            return read_openings(path, &start).map_err(|error| about(path)(error).into());
        }
        if self.opening_rule.is_some() {
            return Ok(vec![start]);
        }
        let mut searcher = Searcher::default();
        let mut rng = fastrand::Rng::with_seed(self.seed);
        let mut openings = Vec::new();
        while openings.len() < pairs.min(MOST_RANDOM) {
            let stones = even_opening(&mut searcher, &board, self.rule, 2000, 90, &mut rng);
            if let Ok(game) = after(&start, &stones) {
                openings.push(game);
            }
        }
        Ok(openings)
    }
}

fn contestant(text: &str) -> Outcome<Contestant> {
    let unknown = match Player::built_in(text) {
        Ok(player) => return Ok(Contestant::BuiltIn(player)),
        Err(unknown) => unknown,
    };
    let words = if Path::new(text).is_file() { vec![text.to_owned()] } else { split_command(text) };
    match words.split_first() {
        Some((program, arguments)) if is_program(program) => {
            Ok(Contestant::Program(Program { path: program.into(), arguments: arguments.to_vec(), folder: None }))
        }
        _ => Err(format!("no such program was found, and {unknown}").into()),
    }
}

/// As a shell does, except that in a Windows path a backslash parts folders and escapes nothing.
fn split_command(text: &str) -> Vec<String> {
    // No argument can hold this character.
    const KEPT_BACKSLASH: &str = "\0";
    let has_windows_path = cfg!(windows) || text.contains(":\\");
    let text = if has_windows_path { text.replace('\\', KEPT_BACKSLASH) } else { text.to_owned() };
    shlex::split(&text).unwrap_or_default().iter().map(|word| word.replace(KEPT_BACKSLASH, "\\")).collect()
}

/// Whether `name` is a file, or a program in the working folder or on the search path.
fn is_program(name: &str) -> bool {
    let here = Path::new(".").join(name);
    here.is_file() || which::which(&here).is_ok() || which::which(name).is_ok()
}

fn after(start: &Game, stones: &[Point]) -> Outcome<Game> {
    let mut game = start.clone();
    for &point in stones {
        game.play(Action::Place(point)).map_err(|refusal| format!("{point}: {refusal}"))?;
    }
    Ok(game)
}

fn read_openings(path: &Path, start: &Game) -> Outcome<Vec<Game>> {
    let text = records::decode(&records::read_bytes(path)?);
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let game = read_opening(line, start).map_err(|error| format!("line {number}: {error}"))?;
        openings.push(game);
    }
    if openings.is_empty() { Err("the file holds no openings".into()) } else { Ok(openings) }
}

fn read_opening(line: &str, start: &Game) -> Outcome<Game> {
    let size = start.setup().size;
    let stones = records::read_opening(line, size).ok_or("these are not moves or offsets on this board")?;
    after(start, &stones)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        assert_eq!(split_command(r"C:\engines\pbrain-x.exe --seed 1"), [r"C:\engines\pbrain-x.exe", "--seed", "1"]);
        assert_eq!(split_command(r#"wine "C:\My engines\x.exe""#), ["wine", r"C:\My engines\x.exe"]);
        assert_eq!(split_command(r"x 'D:\nets\a.net'"), ["x", r"D:\nets\a.net"]);
    }
}
