//! The commands of opening rules: Gomocup's Swap2, and Yixin-Board's Swap2 and Soosyrv-8.
//!
//! Each replays the opening so far as a game, lets the computer take its steps, and puts those in the host's words.

use std::io::Write;

use super::{
    state::{Brain, Reply, Turn},
    stones::Stones,
};
use crate::{
    engine::{Level, Player},
    protocol::syntax::coordinates,
    rules::{Action, Decision, Game, Opening, Point, Setup, State, Symmetry},
};

/// Yixin-Board's levels go to a thousand million nodes, and more than this does not make an opening more even.
const MOST_NODES_A_STEP: u64 = 3_000_000;

impl<W: Write> Brain<W> {
    pub(super) fn swap2(&mut self, body: &[String], turn: Turn) -> Reply {
        let size = self.stones()?.size;
        if ![0, 3, 5].contains(&body.len()) {
            return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", body.len()));
        }
        let mut game = self.replay(Opening::Swap2, &self.stones()?.read_points(body)?, 0)?;
        // At most a choice and one search follow each other, and they share the turn.
        self.take_steps(&mut game, 2, |_| true, turn)?;
        // If a TURN comes next, the other player has taken White, who is to move.
        let moves = game.state().moves();
        self.stones = Some(Stones::after_own_move(size, moves));
        let placed: Vec<String> = moves[body.len()..].iter().map(|&point| coordinates(point, size)).collect();
        Ok(if placed.is_empty() { "SWAP".into() } else { placed.join(" ") })
    }

    /// Steps 2 and 3 are about the three and the five stones that `YXBOARD` has set.
    pub(super) fn yixin_swap2(&mut self, step: u8, turn: Turn) -> Reply {
        let moves = if step == 1 { Vec::new() } else { self.stones()?.points() };
        expect_stones(&moves, [0, 3, 5][usize::from(step) - 1])?;
        let mut game = self.replay(Opening::Swap2, &moves, 0)?;
        let actions = self.take_steps(&mut game, 2, State::in_opening, turn)?;
        let words = match (step, &actions[..]) {
            (2, [Action::Swap]) => vec!["SWAP1 YES".into()],
            (2, [Action::Keep]) => vec!["SWAP1 NO".into()],
            // Here the board asks whether the engine has Black.
            (3, [Action::Keep]) => vec!["SWAP2 YES".into()],
            (3, [Action::Swap]) => vec!["SWAP2 NO".into()],
            _ => numbered_moves(game.state(), moves.len()),
        };
        Ok(messages("SWAP2", &words))
    }

    /// `declared` is the number of fifth moves, for steps 4 and 5. In step 6 they follow the four stones.
    pub(super) fn yixin_soosyrv(&mut self, step: u8, declared: &str, body: &[String], turn: Turn) -> Reply {
        let size = self.stones()?.size;
        let points = self.stones()?.read_points(body)?;
        let (moves, offers) = points.split_at(if step == 6 { points.len().min(4) } else { points.len() });
        expect_stones(moves, [0, 3, 3, 4, 4, 4][usize::from(step) - 1])?;
        let mut game = match step {
            4 | 5 => self.replay(Opening::Soosyrv8, moves, read_declared(declared)?)?,
            6 => self.replay_offers(moves, offers)?,
            _ => self.replay(Opening::Soosyrv8, moves, 0)?,
        };
        // The board asks for a swap and for what follows it apart.
        if step == 3 || step == 5 {
            game.play(Action::Keep).map_err(|refusal| refusal.to_string())?;
        }
        let is_swap = game.state().decision() == Decision::Swap;
        let goes_on = |state: &State| state.in_opening() && (state.decision() == Decision::Swap) == is_swap;
        let parts = if step == 5 { game.state().declared().into() } else { 2 };
        let actions = self.take_steps(&mut game, parts, goes_on, turn)?;
        let swap = if step == 2 { "SWAP1" } else { "SWAP2" };
        let words = match (step, &actions[..]) {
            (2 | 4, [Action::Swap]) => vec![format!("{swap} Y")],
            (2 | 4, _) => vec![format!("{swap} N")],
            (3, &[Action::Place(point), Action::Declare(count)]) => {
                vec![format!("MOVE4 {} {count}", spaced(point, size))]
            }
            (5, _) => {
                let offers = game.state().offers().iter().map(|&point| format!("MOVE5 {}", spaced(point, size)));
                ["MOVE5 REFRESH".into()].into_iter().chain(offers).chain(["MOVE5 DONE".into()]).collect()
            }
            (6, &[Action::Place(point)]) => vec![format!("MOVE5C {}", spaced(point, size))],
            _ => numbered_moves(game.state(), 0),
        };
        Ok(messages("SOOSORV", &words))
    }

    /// The game after these stones, in which nobody has swapped. `declared` is 0 until it has been.
    fn replay(&self, opening: Opening, moves: &[Point], declared: u8) -> Result<Game, String> {
        let size = self.stones()?.size;
        let setup = Setup { opening, ..Setup::new(size, self.info.rule) };
        let mut game = Game::new(setup).map_err(|error| error.to_string())?;
        for &point in moves {
            let refused = |refusal| format!("{}: {refusal}", coordinates(point, size));
            match game.state().decision() {
                Decision::SwapOrAddTwo => game.play(Action::AddTwo).map_err(refused)?,
                Decision::Swap => game.play(Action::Keep).map_err(refused)?,
                _ => {}
            }
            game.play(Action::Place(point)).map_err(refused)?;
        }
        if declared > 0 {
            game.play(Action::Declare(declared)).map_err(|refusal| refusal.to_string())?;
        }
        Ok(game)
    }

    /// The board lets its user offer moves that are alike, and they count once.
    fn replay_offers(&self, moves: &[Point], offers: &[Point]) -> Result<Game, String> {
        let before = self.replay(Opening::Soosyrv8, moves, 0)?;
        let mut distinct: Vec<Point> = Vec::new();
        for &offer in offers {
            if distinct.iter().all(|&other| !Symmetry::alike(before.state().board(), offer, other)) {
                distinct.push(offer);
            }
        }
        let mut game = self.replay(Opening::Soosyrv8, moves, distinct.len().min(u8::MAX.into()) as u8)?;
        for action in [Action::Keep].into_iter().chain(distinct.into_iter().map(Action::Offer)) {
            game.play(action).map_err(|refusal| refusal.to_string())?;
        }
        Ok(game)
    }

    /// Takes the steps of whoever is due for as long as `goes_on`, each in one of `parts` shares of the turn.
    fn take_steps(
        &mut self,
        game: &mut Game,
        parts: u32,
        goes_on: impl Fn(&State) -> bool,
        turn: Turn,
    ) -> Result<Vec<Action>, String> {
        let limits = self.limits(turn);
        let thinking = turn.share(&limits, parts);
        let seat = game.state().actor();
        let player = self.player.unwrap_or(Player::Level(Level::TOP));
        let mut actions = Vec::new();
        while game.state().actor() == seat && game.state().outcome().is_none() && goes_on(game.state()) {
            let action = match limits.nodes {
                Some(nodes) if game.state().in_opening() => {
                    self.computer.open(game.state(), nodes.min(MOST_NODES_A_STEP), thinking).action
                }
                _ => self.computer.act(player, game.state(), thinking),
            };
            game.play(action).map_err(|refusal| refusal.to_string())?;
            actions.push(action);
        }
        Ok(actions)
    }
}

fn expect_stones(moves: &[Point], count: usize) -> Result<(), String> {
    if moves.len() == count { Ok(()) } else { Err(format!("this step takes {count} stones, not {}", moves.len())) }
}

fn read_declared(text: &str) -> Result<u8, String> {
    let count = text.parse().ok().filter(|count| (1..=Opening::MOST_DECLARED).contains(count));
    count.ok_or_else(|| format!("there must be 1 to {} fifth moves, not `{text}`", Opening::MOST_DECLARED))
}

fn spaced(point: Point, size: u8) -> String {
    coordinates(point, size).replace(',', " ")
}

/// `MOVE4 x y` and so on, for the moves after the first `known`.
fn numbered_moves(state: &State, known: usize) -> Vec<String> {
    let words = |(number, &point)| format!("MOVE{number} {}", spaced(point, state.board().size()));
    (1..).zip(state.moves()).skip(known).map(words).collect()
}

fn messages(rule: &str, words: &[String]) -> String {
    words.iter().map(|words| format!("MESSAGE {rule} {words}")).collect::<Vec<_>>().join("\n")
}
