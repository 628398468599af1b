//! A game in progress, with who plays it and their clocks: all that a slot holds.

use jiff::{Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::{Document, GameChoices, Kept, document::Version};
use crate::{
    engine::Player,
    records::Record,
    rules::{Action, Clocks, Colour, Entry, Game, Refusal, Seat, TimeControl},
};

const VERSION: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Save {
    version: Version<VERSION>,
    /// The same through saving, loading and undoing, so that the statistics count a game once.
    pub id: u64,
    #[serde(with = "as_text")]
    pub started_at: Timestamp,
    #[serde(with = "as_text")]
    pub saved_at: Timestamp,
    /// By seat.
    pub players: [Player; 2],
    pub time_control: TimeControl,
    /// As they stand now, part-way through a turn.
    pub clocks: Option<Clocks>,
    /// The coach looks at each move of a person's.
    pub coached: bool,
    /// A person has had a hint, seen threats, or taken a move back.
    pub helped: bool,
    pub game: Game,
}

impl Document for Save {
    const VERSION: u32 = VERSION;
}

impl Kept for Save {
    const FILE: &str = "autosave.ron";
}

impl Save {
    pub fn new(game: Game, choices: &GameChoices) -> Self {
        let now = now();
        let mut save = Self {
            version: Version,
            id: fastrand::u64(..),
            started_at: now,
            saved_at: now,
            players: choices.players,
            time_control: choices.time_control,
            clocks: None,
            coached: choices.coached,
            helped: false,
            game,
        };
        save.reset_clocks();
        save
    }

    /// The same players and conditions, from the start.
    pub fn rematch(&self) -> Self {
        let Self { players, time_control, coached, .. } = *self;
        let game = Game::new(self.game.setup().clone()).unwrap_or_default();
        Self::new(game, &GameChoices { players, time_control, coached, ..GameChoices::default() })
    }

    /// A copy to write, with the time.
    pub fn stamped(&self) -> Self {
        Self { saved_at: now(), ..self.clone() }
    }

    /// A copy with everything that was undone done again.
    pub fn redone(&self) -> Self {
        let mut save = self.clone();
        save.game.go_to(usize::MAX);
        save
    }

    /// Hands each colour to a new player, where one is named.
    pub fn seated(mut self, by_colour: [Option<Player>; 2]) -> Self {
        for (colour, player) in Colour::BOTH.into_iter().zip(by_colour) {
            let seat = self.game.state().seat(colour);
            self.players[seat as usize] = player.unwrap_or(self.player(seat));
        }
        self
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.players[seat as usize]
    }

    /// Who must act, unless the game is over.
    pub fn actor(&self) -> Option<Player> {
        let state = self.game.state();
        state.outcome().is_none().then(|| self.player(state.actor()))
    }

    pub fn has_person(&self) -> bool {
        self.players.contains(&Player::Human)
    }

    /// Takes an action, and presses the clock if that ends the turn.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        let (seat, mut after) = (self.game.state().actor(), self.game.state().clone());
        after.apply(action)?;
        if after.actor() != seat && after.outcome().is_none() {
            self.clocks = self.clocks.map(|clocks| self.time_control.after_turn(clocks, seat));
        }
        self.game.push(Entry { action, clocks: self.clocks })
    }

    /// Goes back one step, and against the computer on to the person's last turn.
    pub fn undo(&mut self) -> bool {
        let Some(done) = self.undo_target() else { return false };
        self.helped |= self.has_person();
        self.game.go_to(done);
        self.reset_clocks();
        true
    }

    pub fn undo_target(&self) -> Option<usize> {
        let stops = self.game.steps().map(|(before, _)| !self.has_person() || self.player(before.actor()).is_human());
        stops.enumerate().filter(|&(_, stop)| stop).last().map(|(done, _)| done)
    }

    pub fn redo(&mut self) -> bool {
        if !self.game.redo() {
            return false;
        }
        while self.has_person() && self.actor().is_some_and(|player| !player.is_human()) && self.game.redo() {}
        self.reset_clocks();
        true
    }

    fn reset_clocks(&mut self) {
        let last = self.game.history().last().and_then(|entry| entry.clocks);
        self.clocks = self.time_control.start().map(|start| last.unwrap_or(start));
    }

    /// A seat's name where no language is chosen.
    pub fn plain_name(&self, seat: Seat) -> String {
        self.player(seat).to_string()
    }

    /// The game as a record, with each name under the colour that its player holds now.
    pub fn record(&self, name: impl Fn(Seat) -> String) -> Record {
        let mut record = Record::of_game(&self.game, self.time_control);
        let details = &mut record.details;
        [details.black, details.white] = Colour::BOTH.map(|colour| name(self.game.state().seat(colour)));
        details.date = TimeZone::system().to_datetime(self.started_at).date().to_string();
        record
    }
}

/// To the second.
fn now() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default()
}

mod as_text {
    use jiff::Timestamp;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(time: &Timestamp, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(time)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Timestamp, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
