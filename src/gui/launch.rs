//! The game's command line.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    files::{Errand, UsePath},
    locale::Locale,
    play::StartGame,
    shell::Shell,
    slots::LoadSlot,
};
use crate::{
    engine::Player,
    rules::{Board, Rule},
    storage::{GameChoices, Save, Slot},
    text::Language,
};

/// Five in a row: gomoku and renju. With no argument it opens the title screen
#[derive(clap::Parser, Resource)]
#[command(name = "tengen", version)]
pub(super) struct Arguments {
    /// A record or a save to open
    file: Option<PathBuf>,
    /// Play on from this slot, from 1 to 6
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Slot::COUNT as i64), conflicts_with = "file")]
    slot: Option<u8>,
    /// Start a game at once with this player as Black: human, level1 to level10, shapes, balance, lines, instinct or guest
    #[arg(long, value_name = "PLAYER")]
    black: Option<Player>,
    /// The same for White. A seat that is not named is a person's
    #[arg(long, value_name = "PLAYER")]
    white: Option<Player>,
    /// freestyle, standard, renju or caro
    #[arg(long)]
    rule: Option<Rule>,
    /// The board's width, from 5 to 25
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(i64::from(Board::MIN_SIZE)..=i64::from(Board::MAX_SIZE)))]
    size: Option<u8>,
    /// The language for this run
    #[arg(long)]
    lang: Option<Language>,
}

pub(super) fn plugin(app: &mut App) {
    let language = app.world().resource::<Arguments>().lang;
    app.world_mut().resource_mut::<Locale>().for_this_run = language;
    app.add_systems(PostStartup, begin);
}

fn begin(arguments: Res<Arguments>, mut shell: Shell) {
    let Arguments { rule, size, .. } = *arguments;
    let players = [arguments.black, arguments.white];
    if let Some(path) = &arguments.file {
        shell.send(UsePath(Errand::Open { seating: players }, path.clone()));
    } else if let Some(slot) = arguments.slot.and_then(Slot::new) {
        shell.send(LoadSlot(slot, players));
    } else if players != [None; 2] {
        let usual = GameChoices::default();
        let players = players.map(|player| player.unwrap_or(Player::Human));
        let choices =
            GameChoices { players, rule: rule.unwrap_or(usual.rule), size: size.unwrap_or(usual.size), ..usual };
        shell.send(StartGame(Save::new(choices.game(), &choices)));
    } else if rule.is_some() || size.is_some() {
        shell.set(move |settings| {
            let last = settings.new_game;
            settings.new_game =
                GameChoices { rule: rule.unwrap_or(last.rule), size: size.unwrap_or(last.size), ..last };
        });
    }
}
