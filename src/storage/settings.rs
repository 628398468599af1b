//! The player's preferences.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Document, Kept, document::Version};
use crate::{
    engine::{Level, Player},
    rules::{Board, Game, Opening, Rule, Setup, TimeControl},
    text::Language,
};

const VERSION: u32 = 1;

/// What the new-game screen asks.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameChoices {
    /// By seat.
    pub players: [Player; 2],
    pub size: u8,
    pub rule: Rule,
    pub opening: Opening,
    pub time_control: TimeControl,
    pub coached: bool,
}

impl Default for GameChoices {
    fn default() -> Self {
        Self {
            players: [Player::Human, Player::Level(Level::DEFAULT)],
            size: 15,
            rule: Rule::default(),
            opening: Opening::Free,
            time_control: TimeControl::None,
            coached: false,
        }
    }
}

impl GameChoices {
    /// A board too small for the opening rule does without it.
    pub fn game(&self) -> Game {
        let opening = if self.size < Opening::MIN_SIZE { Opening::Free } else { self.opening };
        Game::new(Setup { opening, ..Setup::new(self.size, self.rule) }).unwrap_or_default()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: Version<VERSION>,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// Volumes, in percent.
    pub music: u8,
    pub effects: u8,
    pub muted: bool,
    pub move_numbers: bool,
    pub coordinates: bool,
    pub threats: bool,
    /// A stone takes a second click.
    pub confirm_moves: bool,
    pub light_theme: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// In percent.
    pub text_size: u8,
    pub full_screen: bool,
    /// A Gomocup engine. No other file ever names a program to run.
    pub guest: Option<PathBuf>,
    pub guest_seconds: u8,
    pub guest_analyses: bool,
    /// The newest first.
    pub recent: Vec<PathBuf>,
    pub new_game: GameChoices,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            language: None,
            music: 50,
            effects: 80,
            muted: false,
            move_numbers: false,
            coordinates: true,
            threats: false,
            confirm_moves: false,
            light_theme: false,
            high_contrast: false,
            reduced_motion: false,
            text_size: 100,
            full_screen: false,
            guest: None,
            guest_seconds: 2,
            guest_analyses: false,
            recent: Vec::new(),
            new_game: GameChoices::default(),
        }
    }
}

impl Settings {
    pub const TEXT_SIZES: [u8; 4] = [90, 100, 115, 130];
    const MOST_RECENT: usize = 8;

    pub fn remember(&mut self, path: &Path) {
        // RON cannot hold a name that is not Unicode.
        if let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) {
            self.recent.retain(|known| *known != path);
            self.recent.insert(0, path);
            self.tidy();
        }
    }
}

impl Document for Settings {
    const VERSION: u32 = VERSION;

    fn tidy(&mut self) {
        (self.music, self.effects) = (self.music.min(100), self.effects.min(100));
        self.text_size = self.text_size.clamp(Self::TEXT_SIZES[0], Self::TEXT_SIZES[3]);
        self.guest_seconds = self.guest_seconds.clamp(1, 60);
        self.new_game.size = self.new_game.size.clamp(Board::MIN_SIZE, Board::MAX_SIZE);
        self.recent.truncate(Self::MOST_RECENT);
    }
}

impl Kept for Settings {
    const FILE: &str = "settings.ron";
}
