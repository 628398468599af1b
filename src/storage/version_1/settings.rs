//! `settings.ron`. Any field may be missing, and one that was edited by hand is brought back into range.
//!
//! A field may be added, since a release that does not know it skips it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::common::{Players, TimeControl, VERSION, occupants, players};
use crate::{
    app,
    rules::{Board, Opening, Rule},
};

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(in crate::storage) struct Settings {
    version: u32,
    language: Option<Language>,
    music: u8,
    effects: u8,
    muted: bool,
    move_numbers: bool,
    coordinates: bool,
    capital_points: Option<bool>,
    threats: bool,
    confirm_moves: bool,
    light_theme: bool,
    high_contrast: bool,
    reduced_motion: bool,
    text_size: u8,
    full_screen: bool,
    guest: Option<PathBuf>,
    guest_seconds: u8,
    guest_analyses: bool,
    recent: Vec<PathBuf>,
    new_game: GameChoices,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Language {
    En,
    Zh,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
struct GameChoices {
    players: Players,
    size: u8,
    rule: Rule,
    opening: Opening,
    time_control: TimeControl,
    coached: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self::from(&app::Settings::default())
    }
}

impl Default for GameChoices {
    fn default() -> Self {
        app::GameChoices::default().into()
    }
}

impl From<&app::Settings> for Settings {
    fn from(settings: &app::Settings) -> Self {
        // RON cannot hold a name that is not Unicode.
        let is_unicode = |path: &PathBuf| path.to_str().is_some();
        Self {
            version: VERSION,
            language: settings.language.map(|language| match language {
                app::Language::En => Language::En,
                app::Language::Zh => Language::Zh,
            }),
            music: settings.music,
            effects: settings.effects,
            muted: settings.muted,
            move_numbers: settings.move_numbers,
            coordinates: settings.coordinates,
            capital_points: settings.capital_points,
            threats: settings.threats,
            confirm_moves: settings.confirm_moves,
            light_theme: settings.light_theme,
            high_contrast: settings.high_contrast,
            reduced_motion: settings.reduced_motion,
            text_size: settings.text_size,
            full_screen: settings.full_screen,
            guest: settings.guest.clone().filter(is_unicode),
            guest_seconds: settings.guest_seconds,
            guest_analyses: settings.guest_analyses,
            recent: settings.recent.iter().filter(|path| is_unicode(path)).cloned().collect(),
            new_game: settings.new_game.into(),
        }
    }
}

impl From<Settings> for app::Settings {
    fn from(stored: Settings) -> Self {
        let [smallest_text, .., largest_text] = Self::TEXT_SIZES;
        Self {
            language: stored.language.map(|language| match language {
                Language::En => app::Language::En,
                Language::Zh => app::Language::Zh,
            }),
            music: stored.music.min(100),
            effects: stored.effects.min(100),
            muted: stored.muted,
            move_numbers: stored.move_numbers,
            coordinates: stored.coordinates,
            capital_points: stored.capital_points,
            threats: stored.threats,
            confirm_moves: stored.confirm_moves,
            light_theme: stored.light_theme,
            high_contrast: stored.high_contrast,
            reduced_motion: stored.reduced_motion,
            text_size: stored.text_size.clamp(smallest_text, largest_text),
            full_screen: stored.full_screen,
            guest: stored.guest,
            guest_seconds: stored.guest_seconds.clamp(1, 60),
            guest_analyses: stored.guest_analyses,
            recent: stored.recent.into_iter().take(Self::MOST_RECENT).collect(),
            new_game: stored.new_game.into(),
        }
    }
}

impl From<app::GameChoices> for GameChoices {
    fn from(choices: app::GameChoices) -> Self {
        Self {
            players: players(choices.occupants),
            size: choices.size,
            rule: choices.rule,
            opening: choices.opening,
            time_control: choices.time_control.into(),
            coached: choices.coached,
        }
    }
}

impl From<GameChoices> for app::GameChoices {
    fn from(stored: GameChoices) -> Self {
        Self {
            occupants: occupants(stored.players),
            size: stored.size.clamp(Board::MIN_SIZE, Board::MAX_SIZE),
            rule: stored.rule,
            opening: stored.opening,
            time_control: stored.time_control.into(),
            coached: stored.coached,
        }
    }
}
