//! `tengen-cli analyse`.

use std::{
    io::Write,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::Duration,
};

use super::{
    Outcome, analysis_output as output,
    chosen_game::ChosenGame,
    options::{about, read_points},
};
use crate::{
    engine::{
        Allowance, Analysis, Analyst, Inquiry, Insight, MoveFilter, Problem, Proof, ProofOutcome, Restriction, Topic,
    },
    protocol::{GuestAnalyst, GuestOpinion, Program},
    records::Record,
};

/// Rank the moves at the end of a record's main line, or look for a win or a threat there
#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    game: ChosenGame,
    /// How many moves to rank. Mirror moves count as one
    #[arg(long, value_name = "N|all", default_value = "4", value_parser = read_line_count)]
    lines: usize,
    /// Stop after this long
    #[arg(long, default_value_t = 5000)]
    time_ms: u64,
    /// Stop after so many nodes too. With one thread and time enough, the result is then reproducible
    #[arg(long)]
    nodes: Option<u64>,
    /// At most the number of cores [default: one fewer]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// The size of the hash table
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u32).range(1..=i64::from(Allowance::MOST_MEGABYTES)))]
    memory_mb: u32,
    /// Leave out these first moves and their twins, as in h8,i9
    #[arg(long, value_name = "POINTS", conflicts_with = "proof")]
    exclude: Vec<String>,
    /// Search only these first moves
    #[arg(long, value_name = "POINTS", conflicts_with = "proof")]
    only: Vec<String>,
    /// Rank every move, and draw a map of which hold and which lose
    #[arg(long, conflicts_with_all = ["proof", "lines"])]
    defences: bool,
    /// Look for a win by continuous fours
    #[arg(long, group = "proof")]
    fours: bool,
    /// Look for a forced win of any kind, by threes and fours first
    #[arg(long, group = "proof")]
    threes: bool,
    /// Look for the win that the opponent would have after a pass
    #[arg(long, group = "proof")]
    threat: bool,
    /// Ask this engine, which must offer several lines as Rapfi does
    #[arg(long, value_name = "PROGRAM", conflicts_with_all = ["proof", "defences"])]
    guest: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn read_line_count(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(count @ 1..) => Ok(count),
        _ if text == "all" => Ok(usize::MAX),
        _ => Err("it must be a number from 1 up, or `all`"),
    }
}

impl Arguments {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let record = self.game.open()?.record;
        let view = record.view(record.end());
        let inquiry = self.inquiry(Problem::at(record.rule, &view))?;
        let never = AtomicBool::new(false);
        let insight = match &self.guest {
            _ if view.five.is_some() && !inquiry.topic.ranks_moves() => {
                Insight::Proof(Proof { attacker: view.to_move, outcome: ProofOutcome::NoWin, nodes: 0 })
            }
            _ if view.five.is_some() => Insight::Lines(Analysis::default()),
            Some(program) => Insight::Lines(ask_guest(program, &record, &inquiry, &never).map_err(about(program))?),
            None => Analyst::default().answer(&inquiry, &never, &mut |_| {}),
        };
        if self.json {
            writeln!(out, "{}", output::as_json(&inquiry, &insight))?;
        } else if let Some((colour, _)) = view.five {
            writeln!(out, "{}\n\nThe game is over: {colour} has five.", view.board.drawing(|_| None))?;
        } else {
            output::describe(&inquiry, &insight, out)?;
        }
        Ok(())
    }

    fn inquiry(&self, problem: Problem) -> Outcome<Inquiry> {
        let mut filter = MoveFilter::default();
        for (lists, restriction) in [(&self.only, Restriction::Forced), (&self.exclude, Restriction::Excluded)] {
            for point in read_points(lists)? {
                if !problem.is_legal(point) {
                    return Err(format!("{point} is not a legal move for {}", problem.to_move).into());
                }
                if restriction == Restriction::Excluded && filter.points(Restriction::Forced).contains(&point) {
                    return Err(format!("--only and --exclude both name {point}, or its twin").into());
                }
                filter.set(&problem, point, Some(restriction));
            }
        }
        let allowance = Allowance {
            time: Some(Duration::from_millis(self.time_ms)),
            nodes: self.nodes,
            threads: self.threads.map(usize::from),
            megabytes: self.memory_mb as usize,
        };
        Ok(Inquiry { problem, topic: self.topic(), lines: self.lines, filter, allowance })
    }

    fn topic(&self) -> Topic {
        let flags = [
            (self.defences, Topic::Defences),
            (self.fours, Topic::WinByFours),
            (self.threes, Topic::WinByThrees),
            (self.threat, Topic::Threat),
        ];
        flags.into_iter().find(|(is_given, _)| *is_given).map_or(Topic::BestMoves, |(_, topic)| topic)
    }
}

fn ask_guest(program: &Path, record: &Record, inquiry: &Inquiry, stop: &AtomicBool) -> Outcome<Analysis> {
    // A bare name is left for the system to find.
    let path = if program.is_file() { std::path::absolute(program)? } else { program.to_owned() };
    let game = record.free_game_at(record.end());
    match GuestAnalyst::new(Program::at(&path)).analyse(game.state(), inquiry, stop, &mut |_| {})? {
        GuestOpinion::Lines(analysis) => Ok(analysis),
        GuestOpinion::Move(point) => Err(format!("plays {point}, but gave no line or value for it").into()),
        GuestOpinion::OffersNoLines => Err("does not offer lines: it must know YXNBEST and report INFO PV".into()),
    }
}
