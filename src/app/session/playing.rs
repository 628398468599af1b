//! Starting, replacing and ending the match, and what follows from each action in it.

use super::Session;
use crate::{
    app::{
        Confirmation, Dialog, DiskRequest, GameChoices, Match, MatchCommand, MoveRequest, NewGameForm, Notice,
        Objection, Occupant, Played, Refused, Rewind, Save, Screen, Seating, Setting, Slot, Sound, Update,
        cursor::Cursor,
    },
    engine::Level,
    rules::{Action, BySeat, Game, Rule, Seat, TimeControl},
};

impl Session {
    pub fn move_played(&mut self, game: &Match, played: Played) {
        self.change_subject();
        let is_by_person = game.save().occupants[played.seat].is_person();
        match played.action {
            Action::Place(_) | Action::Offer(_) => self.sound(Sound::Stone),
            Action::Pass => self.notify(Notice::Played(played)),
            Action::Swap | Action::Keep | Action::AddTwo | Action::OfferTen if !is_by_person => {
                self.notify(Notice::Played(played));
            }
            _ => {}
        }
    }

    pub fn move_refused(&mut self, request: MoveRequest, why: Refused) {
        if why == Refused::Stale {
            return;
        }
        self.sound(Sound::Refuse);
        match request.action {
            Action::Place(point) | Action::Offer(point) => self.object(point, Objection::Refused(why)),
            _ => self.notify(Notice::Refused(why)),
        }
    }

    pub fn rewound(&mut self, rewind: Rewind) {
        self.change_subject();
        self.sound(if rewind == Rewind::Undo { Sound::Lift } else { Sound::Stone });
    }

    pub fn game_ended(&mut self, game: &Match) {
        let save = game.save();
        let winner = save.result().and_then(|result| result.winner);
        let is_won = winner.is_some_and(|seat| !save.has_person() || save.occupants[seat].is_person());
        self.sound(if is_won { Sound::Win } else { Sound::Loss });
        self.keep_ending(save);
        self.look_through(game);
    }

    /// Counts a finished game, and puts it among the player's games.
    pub(super) fn keep_ending(&mut self, save: &Save) {
        if let Some(result) = save.result() {
            self.statistics.count(result);
            self.update(Update::KeepGame(Box::new(save.clone())));
            self.update(Update::Result(result));
        }
    }

    pub(super) fn command_match(&mut self, game: &mut Match, command: MatchCommand) {
        match command {
            MatchCommand::Start(form) => {
                if !form.plays_on() {
                    self.set(Setting::NewGame(form.choices));
                }
                let choices = GameChoices { coached: form.is_coached(), ..form.choices };
                let save = Save { helped: form.plays_on(), ..self.new_save(form.game(), &choices) };
                if form.plays_on() {
                    self.inherited_moves.insert(save.id, save.state().moves().len());
                }
                self.start(game, save);
            }
            MatchCommand::Launch { seating, rule, size } => self.launch(game, seating, rule, size),
            MatchCommand::Rematch => self.rematch(game, game.save().occupants),
            MatchCommand::RematchAt(level) => self.rematch_at(game, level),
            MatchCommand::Seat(seat, occupant) => game.seat(seat, occupant),
            MatchCommand::Coach(coached) => game.set_coached(coached),
            MatchCommand::Hold(is_held) => game.hold(is_held),
            MatchCommand::Hint => {
                game.ask_hint();
                self.play_hint_line(game);
            }
            MatchCommand::KeepMove => game.drop_advice(),
            MatchCommand::OfferDraw => {
                let seat = game.local_seat();
                if game.save().occupants[!seat].is_person() {
                    self.ask(Confirmation::Draw(seat));
                } else {
                    game.offer_draw_to(!seat);
                }
            }
        }
    }

    pub(super) fn new_save(&mut self, game: Game, choices: &GameChoices) -> Save {
        Save::new(game, choices, self.new_id(), self.now.timestamp)
    }

    /// Puts `next` on the board, once the game that is there is safe in a file.
    pub(super) fn start(&mut self, game: &mut Match, next: Save) {
        if game.save().game.entries().is_empty() {
            self.start_at_once(game, next);
        } else {
            self.request(DiskRequest::SetAside { old: Box::new(game.save().clone()), next: Box::new(next) });
        }
    }

    pub(super) fn start_at_once(&mut self, game: &mut Match, next: Save) {
        game.replace(next);
        self.cursor = Cursor::default();
        self.go(Screen::Play);
    }

    fn launch(&mut self, game: &mut Match, seating: Seating, rule: Option<Rule>, size: Option<u8>) {
        let preset = |choices: GameChoices| GameChoices {
            rule: rule.unwrap_or(choices.rule),
            size: size.unwrap_or(choices.size),
            ..choices
        };
        if seating != Seating::default() {
            self.start_seated(game, preset(GameChoices::default()).game(), seating);
        } else if rule.is_some() || size.is_some() {
            self.set(Setting::NewGame(preset(self.settings.new_game)));
        }
    }

    /// A colour that is not named is a person's.
    pub(super) fn start_seated(&mut self, game: &mut Match, from: Game, seating: Seating) {
        let choices = GameChoices { occupants: BySeat([Occupant::Person; 2]), ..GameChoices::default() };
        let save = self.new_save(from, &choices).seated(seating);
        self.start(game, save);
    }

    fn rematch(&mut self, game: &mut Match, occupants: BySeat<Occupant>) {
        let Save { time_control, coached, .. } = *game.save();
        let from_the_start = Game::new(game.save().game.setup().clone()).unwrap_or_default();
        let choices = GameChoices { occupants, time_control, coached, ..GameChoices::default() };
        let save = self.new_save(from_the_start, &choices);
        self.start(game, save);
    }

    fn rematch_at(&mut self, game: &mut Match, level: Level) {
        let old = game.save().occupants;
        let occupants =
            BySeat::from_fn(|seat: Seat| if old[seat].is_person() { old[seat] } else { Occupant::of_level(level) });
        self.set(Setting::NewGame(GameChoices { occupants, ..self.settings.new_game }));
        self.rematch(game, occupants);
    }

    pub(super) fn offer_to_play_on(&mut self) {
        let from = match (self.screen(), &self.study) {
            (Screen::Editor, _) => self.editor.game().map(|game| (game, TimeControl::None)),
            (Screen::Study, Some(study)) => {
                let mut game = study.record().game_at(study.line().node());
                // A resignation or an agreed draw is taken back.
                while game.state().outcome().is_some() && game.undo() {}
                Some((game, study.record().time_control()))
            }
            _ => None,
        };
        if let Some((game, time_control)) = from {
            let form = NewGameForm::playing_on(self.settings.new_game, game, time_control);
            self.navigation.open(Dialog::NewGame(form));
        }
    }

    pub(super) fn save_slot(&mut self, game: &Match, slot: Slot, may_replace: bool) {
        let save = Box::new(self.stamped(game));
        self.request(DiskRequest::SaveSlot { slot, save, may_replace });
    }

    /// A copy to write, with the time.
    pub(super) fn stamped(&self, game: &Match) -> Save {
        Save { saved_at: self.now.timestamp, ..game.save().clone() }
    }
}
