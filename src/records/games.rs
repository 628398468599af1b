//! From a game to a record and back, with every swap, offer, pass and clock.

use super::{NodeId, Record, Score, Step, tree::Fill};
use crate::rules::{ByColour, Clocks, Colour, Ending, Entry, Game, Opening, Seat, Setup, State, TimeControl};

/// SGF's properties for the time that Black and White have left, in seconds.
const TIME_LEFT: ByColour<&str> = ByColour(["BL", "WL"]);

impl Record {
    /// What stands of a game: nothing that has been undone.
    pub fn of_game(game: &Game, control: TimeControl) -> Self {
        let setup = game.setup();
        let mut record = Self::new(setup.size, setup.rule);
        record.rule_is_assumed = false;
        record.opening = setup.opening;
        let root = record.notes_mut(NodeId::ROOT);
        for (points, colour) in [(&setup.black, Colour::Black), (&setup.white, Colour::White)] {
            root.fills.extend(points.iter().map(|&point| Fill([point; 2], Some(colour))));
        }
        if !setup.is_blank() {
            root.to_move = Some(setup.to_move);
        }
        let time = match control {
            TimeControl::None => None,
            TimeControl::PerMove { seconds } => Some((0, format!("{seconds} per move"))),
            TimeControl::Total { seconds, increment } => Some((seconds, format!("{increment} fischer"))),
        };
        if let Some((total, overtime)) = time {
            root.other.push(("OT".into(), vec![overtime]));
            root.other.push(("TM".into(), vec![total.to_string()]));
        }
        let mut id = NodeId::ROOT;
        for (before, Entry { action, clocks }) in game.steps() {
            id = record.add(id, Some(Step { colour: before.to_move(), action }));
            let Some(clocks) = clocks else { continue };
            for colour in Colour::BOTH {
                let left = clocks.left(before.seat(colour));
                let seconds = format!("{}.{:03}", left.as_secs(), left.subsec_millis());
                record.notes_mut(id).other.push((TIME_LEFT[colour].into(), vec![seconds]));
            }
        }
        record.details.result = game.state().outcome().map(|outcome| {
            let reason = match outcome.ending {
                Ending::Resignation => "R",
                Ending::Time => "T",
                _ => "",
            };
            Score { winner: outcome.winner, reason: reason.into() }
        });
        record
    }

    pub fn time_control(&self) -> TimeControl {
        let root = self.notes(NodeId::ROOT);
        let read = || {
            let (number, kind) = root.property("OT")?.split_once(' ')?;
            let total = root.property("TM")?.parse().ok()?;
            let number = number.parse().ok()?;
            match kind {
                "per move" if number > 0 => Some(TimeControl::PerMove { seconds: number }),
                "fischer" if total > 0 => Some(TimeControl::Total { seconds: total, increment: number }),
                _ => None,
            }
        };
        read().unwrap_or_default()
    }

    /// The game up to a node. If the rules would not have allowed its moves, it starts from the position there.
    pub fn game_at(&self, id: NodeId) -> Game {
        self.replay(id, self.opening).unwrap_or_else(|| self.free_game_at(id))
    }

    /// The same without any opening rule.
    pub fn free_game_at(&self, id: NodeId) -> Game {
        self.replay(id, Opening::Free).unwrap_or_else(|| {
            let view = self.view(id);
            Game::new(Setup::from_position(&view.board, self.rule, view.to_move)).unwrap_or_default()
        })
    }

    fn replay(&self, id: NodeId, opening: Opening) -> Option<Game> {
        let path = self.path(id);
        let start = path.iter().rposition(|&id| !self.notes(id).fills.is_empty()).unwrap_or(0);
        let view = self.view(path[start]);
        let setup = Setup { opening, ..Setup::from_position(&view.board, self.rule, view.to_move) };
        let mut game = Game::new(setup).ok()?;
        for &id in &path[start + 1..] {
            let Some(step) = self.step(id) else { continue };
            let in_turn = !step.is_move() || step.colour == game.state().to_move();
            let entry = Entry { action: step.action, clocks: self.clocks(id, game.state()) };
            let played = in_turn && game.push(entry).is_ok();
            if !played && (step.is_move() || opening != Opening::Free) {
                return None;
            }
        }
        Some(game)
    }

    fn clocks(&self, id: NodeId, before: &State) -> Option<Clocks> {
        let millis = |seat: Seat| {
            let name = TIME_LEFT[before.colour(seat)];
            let seconds: f64 = self.notes(id).property(name)?.parse().ok()?;
            Some((seconds * 1000.0).round() as u64)
        };
        Some(Clocks(millis(Seat::First)?, millis(Seat::Second)?))
    }
}
