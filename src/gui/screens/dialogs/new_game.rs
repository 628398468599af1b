//! Choosing the players and the conditions of a game.

use bevy_egui::egui::{self, Ui};

use crate::{
    engine::{Level, Player},
    gui::{
        art::Art,
        play::StartGame,
        shell::Shell,
        theme::{GAP, TARGET},
        widgets::{self, Focus, drop_down, field, note, segments},
        words,
    },
    rules::{Board, Colour, Game, Opening, Rule, Seat, TimeControl},
    storage::{GameChoices, Save, Settings, Statistics},
    text::{Text, tr},
};

const PRESETS: [(&str, Rule, Opening); 3] = [
    ("preset-casual", Rule::Freestyle, Opening::Free),
    ("preset-gomoku", Rule::Standard, Opening::Swap2),
    ("preset-renju", Rule::Renju, Opening::Taraguchi10),
];

pub(in crate::gui::screens) fn players_on_offer(settings: &Settings) -> Vec<Player> {
    let built_in = Level::all().map(Player::Level).chain(Player::ONE_MOVE);
    [Player::Human].into_iter().chain(built_in).chain(settings.guest.is_some().then_some(Player::Guest)).collect()
}

pub(in crate::gui) struct Form {
    choices: GameChoices,
    /// A game to play on from, which settles the board and the rules.
    from: Option<Game>,
    /// The clock that `from` was played with.
    recorded_clock: TimeControl,
    is_unfolded: bool,
}

impl Form {
    pub(super) fn new(mut choices: GameChoices, from: Option<(Game, TimeControl)>) -> Self {
        if let Some((game, time_control)) = &from {
            choices.time_control = *time_control;
            // The person takes the side that is to move.
            if !choices.players[game.state().actor() as usize].is_human() {
                choices.players.reverse();
            }
        }
        // A clock must not come as a surprise.
        Self {
            choices,
            recorded_clock: choices.time_control,
            from: from.map(|(game, _)| game),
            is_unfolded: choices.time_control != TimeControl::None,
        }
    }

    pub(super) fn title(&self, text: &Text) -> String {
        if self.from.is_some() { tr!(text, "play-on") } else { tr!(text, "new-game") }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, height: f32, statistics: &Statistics, art: &Art, shell: &mut Shell) {
        let text = shell.text();
        widgets::scrolling(ui, height - TARGET - 3.0 * GAP, |ui| {
            self.players(ui, statistics, art, shell);
            ui.horizontal(|ui| {
                if ui.button(tr!(text, "swap-sides")).clicked() {
                    self.choices.players.reverse();
                }
                ui.add_space(GAP);
                ui.checkbox(&mut self.choices.coached, tr!(text, "coached.long"));
            });
            if self.from.is_none() {
                presets(ui, &mut self.choices, text);
            }
            let fold = format!("{}  {}", if self.is_unfolded { "⏷" } else { "⏵" }, tr!(text, "more-options"));
            self.is_unfolded ^= widgets::row(ui, false, fold, "").clicked();
            if self.is_unfolded {
                if self.from.is_none() {
                    conditions(ui, &mut self.choices, text);
                }
                field(ui, tr!(text, "clock"), |ui| clock(ui, &mut self.choices.time_control, text));
            }
        });
        ui.add_space(GAP);
        if widgets::primary(ui, tr!(text, "start")).by_default().clicked() {
            let choices = self.choices;
            if self.from.is_none() {
                shell.set(move |settings| settings.new_game = choices);
            }
            let mut game = self.from.clone().unwrap_or_else(|| choices.game());
            if choices.time_control != self.recorded_clock {
                game.drop_clocks();
            }
            let mut save = Save::new(game, &choices);
            save.helped = self.from.is_some();
            shell.send(StartGame(save));
        }
    }

    fn players(&mut self, ui: &mut Ui, statistics: &Statistics, art: &Art, shell: &Shell) {
        let (text, players) = (shell.text(), &mut self.choices.players);
        let differs = |player: &Player| matches!(player, Player::Level(level) if statistics.suggested_level().is_some_and(|better| better != *level));
        let has_suggestion = players.iter().any(differs);
        ui.columns(2, |columns| {
            for (ui, colour) in columns.iter_mut().zip(Colour::BOTH) {
                let seat = self.from.as_ref().map_or(Seat::BOTH[colour as usize], |game| game.state().seat(colour));
                let player = &mut players[seat as usize];
                widgets::card(ui, None, |ui| {
                    ui.set_min_height(if has_suggestion { 110.0 } else { 78.0 });
                    ui.horizontal(|ui| {
                        widgets::stone(ui, art, colour, 30.0);
                        drop_down(ui, player, players_on_offer(&shell.settings), |player| words::player(text, player));
                    });
                    ui.vertical(|ui| {
                        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (24.0, 2.0);
                        note(ui, words::about_player(text, *player));
                        if let (Player::Level(level), Some(better)) = (&mut *player, statistics.suggested_level())
                            && *level != better
                            && ui
                                .button(
                                    egui::RichText::new(tr!(text, "suggested-level", level = better.number())).small(),
                                )
                                .clicked()
                        {
                            *level = better;
                        }
                    });
                });
            }
        });
    }
}

fn presets(ui: &mut Ui, choices: &mut GameChoices, text: &Text) {
    let mut preset = (choices.rule, choices.opening);
    if segments(ui, &mut preset, PRESETS.map(|(key, rule, opening)| ((rule, opening), tr!(text, key)))) {
        (choices.rule, choices.opening, choices.size) = (preset.0, preset.1, 15);
    }
    let opening = choices.game().setup().opening;
    let about_opening =
        if opening == Opening::Free { String::new() } else { tr!(text, &format!("opening-{opening}.about")) };
    let about_rule = tr!(text, &format!("rule-{}.about", choices.rule));
    note(ui, format!("{}\n{about_rule} {about_opening}", words::conditions(text, choices.rule, choices.size, opening)));
}

fn conditions(ui: &mut Ui, choices: &mut GameChoices, text: &Text) {
    field(ui, tr!(text, "rule"), |ui| {
        segments(ui, &mut choices.rule, Rule::OFFERED.map(|rule| (rule, words::rule(text, rule))))
    });
    field(ui, tr!(text, "board"), |ui| {
        ui.horizontal(|ui| {
            ui.allocate_ui(egui::vec2(ui.available_width() - 110.0, TARGET), |ui| {
                segments(ui, &mut choices.size, [15, 19, 20, 25].map(|size| (size, size.to_string())))
            });
            drop_down(ui, &mut choices.size, Board::MIN_SIZE..=Board::MAX_SIZE, |size| format!("{size}×{size}"));
        });
    });
    field(ui, tr!(text, "opening"), |ui| {
        if choices.size >= Opening::MIN_SIZE {
            drop_down(ui, &mut choices.opening, Opening::ALL, |opening| words::opening(text, opening));
        } else {
            note(ui, tr!(text, "opening-needs-room", size = Opening::MIN_SIZE));
        }
    });
}

fn clock(ui: &mut Ui, control: &mut TimeControl, text: &Text) {
    let kinds =
        [TimeControl::None, TimeControl::PerMove { seconds: 30 }, TimeControl::Total { seconds: 600, increment: 5 }];
    let mut kind =
        kinds.iter().position(|kind| std::mem::discriminant(kind) == std::mem::discriminant(control)).unwrap_or(0);
    if segments(
        ui,
        &mut kind,
        (0..).zip([tr!(text, "clock-none"), tr!(text, "clock-per-move"), tr!(text, "clock-total")]),
    ) {
        *control = kinds[kind];
    }
    match control {
        TimeControl::None => {}
        TimeControl::PerMove { seconds } => {
            _ = drop_down(ui, seconds, [3, 5, 10, 15, 20, 30, 60, 120], |count| tr!(text, "seconds", count))
        }
        TimeControl::Total { seconds, increment } => ui.columns_const(|[left, right]| {
            drop_down(
                left,
                seconds,
                [1, 2, 3, 5, 10, 15, 20, 30, 60, 90, 120].map(|minutes| 60 * minutes),
                |seconds| tr!(text, "minutes", count = seconds / 60),
            );
            drop_down(right, increment, [0, 1, 2, 3, 5, 10, 15, 30], |count| tr!(text, "increment", count));
        }),
    }
}
