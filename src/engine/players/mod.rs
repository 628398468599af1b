//! Who can sit at the board, and how each computer player chooses.

mod classic;
mod glance;
mod levels;
mod openings;

use std::{fmt, str::FromStr, sync::atomic::AtomicBool};

pub(crate) use levels::Level;
use levels::Method;
use serde::{Deserialize, Serialize};

use super::{Budget, Limits, Noise, Problem, Searcher, evaluator::Evaluator, grid::CellSet, position::Position};
use crate::rules::{Action, Decision, Point, State, UnknownName, Zone};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Player {
    Human,
    Level(Level),
    Shapes,
    Balance,
    Lines,
    Instinct,
    /// The outside engine that the settings name. The caller runs it; here it only gets help with openings.
    Guest,
}

impl Player {
    pub const ONE_MOVE: [Self; 4] = [Self::Shapes, Self::Balance, Self::Lines, Self::Instinct];

    pub fn is_human(self) -> bool {
        self == Self::Human
    }

    /// Reads the name of a player that needs neither a person nor another program.
    pub fn built_in(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find(
            "computer player",
            name,
            &Level::all().map(Self::Level).chain(Self::ONE_MOVE).collect::<Vec<_>>(),
        )
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Level(level) => return f.pad(&format!("level{}", level.number())),
            Self::Human => "human",
            Self::Shapes => "shapes",
            Self::Balance => "balance",
            Self::Lines => "lines",
            Self::Instinct => "instinct",
            Self::Guest => "guest",
        })
    }
}

impl FromStr for Player {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let all =
            [Self::Human].into_iter().chain(Level::all().map(Self::Level)).chain(Self::ONE_MOVE).chain([Self::Guest]);
        UnknownName::find("player", name, &all.collect::<Vec<_>>())
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.to_string()
    }
}

impl TryFrom<String> for Player {
    type Error = UnknownName;

    fn try_from(name: String) -> Result<Self, UnknownName> {
        name.parse()
    }
}

/// The conditions of one turn.
#[derive(Clone, Copy)]
pub(crate) struct Thinking<'a> {
    /// What the clock allows. A player takes less if its own limit is lower.
    pub time: Option<Budget>,
    /// Only the top level uses more than one.
    pub threads: usize,
    pub stop: &'a AtomicBool,
}

impl<'a> Thinking<'a> {
    pub fn untimed(stop: &'a AtomicBool) -> Self {
        Self { time: None, threads: 1, stop }
    }
}

/// Plays as any of the computer players. The same seed gives the same games.
pub(crate) struct Computer {
    pub searcher: Searcher,
    rng: fastrand::Rng,
}

impl Computer {
    pub fn new(searcher: Searcher, seed: u64) -> Self {
        Self { searcher, rng: fastrand::Rng::with_seed(seed) }
    }

    /// Starts afresh, as [`Computer::new`] would with this seed.
    pub fn reset(&mut self, seed: u64) {
        self.searcher.forget();
        self.rng.seed(seed);
    }

    /// The player's next action in a game that is not over.
    pub fn act(&mut self, player: Player, state: &State, thinking: Thinking) -> Action {
        let chosen = match state.decision() {
            Decision::Place(Zone::Anywhere) if !state.swap_ahead() => self.choose(player, &state.into(), &[], thinking),
            Decision::Place(_) if !state.swap_ahead() => {
                self.choose(player, &state.into(), &openings::points(state), thinking)
            }
            _ => return self.open(state, player.opening_nodes(), thinking).action,
        };
        // Only in renju can a board with room leave no legal point.
        chosen.map_or(Action::Pass, Action::Place)
    }

    /// The player's move, from among `only` unless that is empty. `None` if no move is legal.
    pub fn choose(&mut self, player: Player, problem: &Problem, only: &[Point], thinking: Thinking) -> Option<Point> {
        let position = Position::new(problem);
        let allowed =
            if only.is_empty() { position.vacant() } else { only.iter().map(|&point| point.into()).collect() };
        let centre = Point::centre(position.size());
        if problem.board.stones().next().is_none() && allowed.contains(centre.into()) {
            return Some(centre);
        }
        let method = match player {
            Player::Shapes => return classic::best(position, &allowed, classic::shapes),
            Player::Balance => return classic::best(position, &allowed, classic::balance),
            Player::Lines => return classic::best(position, &allowed, classic::lines),
            Player::Instinct => Method::Glance(glance::Glance::SHARP),
            Player::Level(level) => level.method(),
            Player::Human | Player::Guest => Level::TOP.method(),
        };
        match method {
            Method::Glance(glance) => glance.choose(problem, &allowed, self.searcher.network(), &mut self.rng),
            Method::Search { nodes, noise } => {
                let limits = Limits {
                    nodes: Some(nodes),
                    time: thinking.time,
                    threads: if player == Player::Level(Level::TOP) { thinking.threads } else { 1 },
                    only: only.to_vec(),
                    noise: Noise { amplitude: noise, seed: self.rng.u64(..) },
                    ..Limits::default()
                };
                self.searcher.search(problem, &limits, thinking.stop).best()
            }
        }
    }

    /// The legal moves among `cells`, the most promising first.
    fn promising(&self, problem: &Problem, cells: &CellSet) -> Vec<Point> {
        let position = Position::new(problem);
        let ranked = Evaluator::new(self.searcher.network(), &position).ranked(&position, cells.iter());
        ranked.into_iter().filter_map(|rated| rated.cell.point()).collect()
    }
}
