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
    protocol::{Contestant, GameResult, Match, Pace, Sequential, Tally},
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
    /// Let the players open by this rule: pro, long-pro, swap1, swap2, soosyrv-8 or taraguchi-10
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
            Some(&[low, high]) if low < high => Some(Sequential { low, high }),
            Some(_) => return Err("--sprt needs its lower bound first".into()),
            None => None,
        };
        let pairs = self.games.div_ceil(2) as usize;
        let turn = self.time_ms.unwrap_or(if self.nodes.is_some() { 60_000 } else { 100 });
        let [turn, grace] = [turn, self.grace_ms].map(|ms| Duration::from_millis(ms.into()));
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
        let (bar, mut tally, mut forfeits) = (progress(2 * pairs, "games"), Tally::default(), Vec::new());
        let (mut opener, mut games) = (0, 0);
        contest.run(|pair| {
            tally.add(pair.each_ref().map(GameResult::half_points));
            (opener, games) = (opener + pair[0].half_points() + 2 - pair[1].half_points(), games + 2);
            for GameResult { game, forfeit, .. } in pair {
                let name = |index| [&self.first, &self.second][index];
                forfeits.extend(forfeit.map(|(index, fault)| {
                    format!("forfeit: {} {fault}, after {}", name(index), spaced(game.state().moves()))
                }));
            }
            bar.inc(2);
            bar.set_message(tally.to_string());
            test.and_then(|test| test.verdict(&tally)).is_none()
        });
        bar.finish_and_clear();
        forfeits.iter().try_for_each(|forfeit| writeln!(out, "{forfeit}"))?;
        writeln!(out, "{tally}, {} forfeits", forfeits.len())?;
        if self.opening_rule.is_some() {
            writeln!(out, "the opener scored {:.1}%", 50.0 * opener as f64 / f64::from(games))?;
        }
        if let Some(test) = test {
            let verdict = test.verdict(&tally).map_or("undecided", |passed| if passed { "passed" } else { "failed" });
            writeln!(
                out,
                "sequential test {verdict}: log-likelihood ratio {:.2} of ±{}",
                test.log_likelihood_ratio(&tally),
                Sequential::BOUND
            )?;
        }
        Ok(())
    }

    fn openings(&self, pairs: usize) -> Outcome<Vec<Game>> {
        const MOST_RANDOM: usize = 5000;
        let board = self.size.board()?;
        let start =
            Game::new(Setup { opening: self.opening_rule.unwrap_or_default(), ..Setup::new(board.size(), self.rule) })?;
        if let Some(path) = &self.openings {
            return read_openings(path, &start).map_err(|error| about(path)(error).into());
        }
        if self.opening_rule.is_some() {
            return Ok(vec![start]);
        }
        let (mut searcher, mut rng) = (Searcher::default(), fastrand::Rng::with_seed(self.seed));
        let random = std::iter::repeat_with(|| even_opening(&mut searcher, &board, self.rule, 2000, 90, &mut rng));
        Ok(random.filter_map(|stones| after(&start, &stones).ok()).take(pairs.min(MOST_RANDOM)).collect())
    }
}

fn contestant(text: &str) -> Outcome<Contestant> {
    let unknown = match Player::built_in(text) {
        Ok(player) => return Ok(Contestant::BuiltIn(player)),
        Err(unknown) => unknown,
    };
    let words = if Path::new(text).is_file() { vec![text.to_owned()] } else { shlex::split(text).unwrap_or_default() };
    let search_path = std::env::var_os("PATH").unwrap_or_default();
    let exists =
        |program: &Path| program.is_file() || program.with_extension(std::env::consts::EXE_EXTENSION).is_file();
    let found = |program: &str| {
        exists(Path::new(program)) || std::env::split_paths(&search_path).any(|folder| exists(&folder.join(program)))
    };
    match words.split_first() {
        Some((program, arguments)) if found(program) => Ok(Contestant::Program(program.clone(), arguments.to_vec())),
        _ => Err(format!("no such program was found, and {unknown}").into()),
    }
}

fn after(start: &Game, stones: &[Point]) -> Outcome<Game> {
    let mut game = start.clone();
    stones
        .iter()
        .try_for_each(|&point| game.play(Action::Place(point)).map_err(|refusal| format!("{point}: {refusal}")))?;
    Ok(game)
}

fn read_openings(path: &Path, start: &Game) -> Outcome<Vec<Game>> {
    let text = records::decode(&records::read_bytes(path)?);
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let opening = |line: &str| {
        let stones =
            records::read_opening(line, start.setup().size).ok_or("these are not moves or offsets on this board")?;
        after(start, &stones)
    };
    let openings = lines.map(|(number, line)| opening(line).map_err(|error| format!("line {number}: {error}")));
    let openings = openings.collect::<Result<Vec<_>, _>>()?;
    if openings.is_empty() { Err("the file holds no openings".into()) } else { Ok(openings) }
}
