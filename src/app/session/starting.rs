//! The ways in which a game comes to the board.

use super::Session;
use crate::{
    app::{
        BestOf, Confirmation, Dialog, DiskRequest, GameChoices, GameKind, JoinRequest, Match, NewGameForm, Occupant,
        Person, Route, Save, Screen, Seating, Setting, cursor::Cursor,
    },
    engine::Level,
    rules::{BySeat, Game, Rule, Seat, Setup, TimeControl},
};

impl Session {
    pub(super) fn offer_new_game(&mut self, game: &Match) {
        let mut form = self.new_game_form(game);
        if let Some(distant) = game.distant().filter(|_| game.awaits_friend()) {
            // The player is most likely back to change its rules.
            form.set_kind(GameKind::Distant);
            form.distant.is_over_internet = distant.pairing.route != Route::SameNetwork;
        }
        self.navigation.open(Dialog::NewGame(form));
    }

    pub(super) fn offer_to_join(&mut self, game: &Match, pasted: String) {
        let mut form = self.new_game_form(game);
        form.set_kind(GameKind::Distant);
        form.distant.joins = true;
        form.distant.pasted = pasted.split_whitespace().collect::<Vec<_>>().join(" ");
        self.navigation.close_where(|dialog| matches!(dialog, Dialog::NewGame(_) | Dialog::Joining));
        self.navigation.open(Dialog::NewGame(form));
    }

    pub(super) fn offer_to_play_on(&mut self, game: &Match) {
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
        if let Some((from, time_control)) = from {
            self.offer_game_from(game, from, time_control);
        }
    }

    pub(super) fn offer_game_from(&mut self, game: &Match, from: Game, time_control: TimeControl) {
        self.navigation.open(Dialog::NewGame(self.new_game_form(game).playing_on(from, time_control)));
    }

    /// It has the names of the last two people who played each other, or else that of the current profile.
    fn new_game_form(&self, game: &Match) -> NewGameForm {
        let save = game.save();
        let on_the_board = (save.is_between_people() && save.distant.is_none()).then(|| save.people.clone());
        let mut form = NewGameForm::new(self.settings.new_game).suggesting(self.standing().ladder.next());
        *form.distant = self.distant_form();
        if let Some(pair) = on_the_board.or_else(|| self.statistics.last_pair()) {
            form.names = BySeat::from_fn(|seat| self.typed_name(&pair[seat]));
        }
        if form.names == BySeat::default() {
            form.names[Seat::First] = self.typed_name(&Person::Profile(self.profiles.current()));
        }
        form
    }

    pub(super) fn start_from_form(&mut self, game: &mut Match, form: &NewGameForm) {
        if form.name_error().is_some() {
            return;
        }
        if form.joins() {
            if let Ok(invitation) = form.distant.invitation() {
                self.join(game, JoinRequest::by_invitation(invitation, form.distant.name.clone()));
            }
            return;
        }
        if !form.plays_on() {
            self.set(Setting::NewGame(form.choices));
        } else if form.kind() == GameKind::AgainstComputer {
            // The board, the rules and the clock are those of this position alone.
            self.set(Setting::NewGame(self.settings.new_game.against(form.opponent())));
        }
        if form.kind() == GameKind::Distant {
            return self.invite(game, &form.choices, &form.distant);
        }
        let choices = GameChoices { coached: form.is_coached(), ..form.choices };
        let mut save = self.new_save(form.game(), &choices);
        if form.plays_on() {
            save = save.played_on();
        }
        if choices.kind() == GameKind::TwoPlayers {
            save.people = self.people_in(form);
            save.series = form.best_of.filter(|_| !form.plays_on()).map(BestOf::new);
        }
        self.start_drawing_lots(game, save, &choices);
    }

    /// With the conditions of the last game, if that too was against a program.
    pub fn choices_against(&self, opponent: Occupant) -> GameChoices {
        let remembered = Some(self.settings.new_game).filter(|choices| choices.lone_person().is_some());
        remembered.unwrap_or_default().against(opponent)
    }

    pub(super) fn challenge(&mut self, game: &mut Match, opponent: Occupant) {
        let choices = self.choices_against(opponent);
        self.set(Setting::NewGame(choices));
        let save = self.new_save(choices.game(), &choices);
        self.start_drawing_lots(game, save, &choices);
    }

    fn start_drawing_lots(&mut self, game: &mut Match, mut save: Save, choices: &GameChoices) {
        if choices.random_colours && choices.kind() != GameKind::Watching && self.toss_coin() {
            save.change_seats();
        }
        self.start(game, save);
    }

    /// It belongs to the current profile.
    pub(super) fn new_save(&mut self, game: Game, choices: &GameChoices) -> Save {
        Save { profile: self.profiles.current(), ..Save::new(game, choices, self.new_id(), self.now.timestamp) }
    }

    /// Goes on with a saved game. To go back to an earlier stage of the one on the board is to take moves back.
    pub(super) fn resume(&mut self, game: &mut Match, saved: Save, seating: Seating) {
        let mut next = saved.seated(seating);
        let present = game.save();
        if let Some((saved, on_the_board)) = next.distant.as_ref().zip(game.distant())
            && next.link_key() == present.link_key()
        {
            // A game with a distant friend cannot be taken back alone.
            let is_further = saved.log.entries().len() > on_the_board.log.entries().len();
            return if is_further && !game.is_connected() { self.start(game, next) } else { self.go_to_game(game) };
        }
        if next.id == present.id && (present.helped || !next.holds(present)) {
            next.helped = true;
        }
        self.start(game, next);
    }

    /// Puts `next` on the board, once the game that is there is safe in a file.
    pub(super) fn start(&mut self, game: &mut Match, next: Save) {
        if self.would_leave_friend(game) {
            self.ask(Confirmation::LeaveFriend(Box::new(next)));
        } else if game.save().game.entries().is_empty() {
            self.start_at_once(game, next);
        } else {
            self.request(DiskRequest::SetAside { old: Box::new(game.save().clone()), next: Box::new(next) });
        }
    }

    pub(super) fn start_at_once(&mut self, game: &mut Match, next: Save) {
        self.leave_link(game, &next);
        game.replace(next);
        self.cursor = Cursor::default();
        self.go_to_game(game);
    }

    pub(super) fn launch(&mut self, game: &mut Match, seating: Seating, rule: Option<Rule>, size: Option<u8>) {
        if seating != Seating::default() {
            self.start_seated(game, GameChoices::default().with(rule, size).game(), seating);
        } else if rule.is_some() || size.is_some() {
            self.set(Setting::NewGame(self.settings.new_game.with(rule, size)));
        }
    }

    /// For the command line. A colour that is not named is a person's.
    pub(super) fn start_seated(&mut self, game: &mut Match, from: Game, seating: Seating) {
        self.forget_invitation_from_before();
        let mut save = self.new_save(from, &GameChoices::between_people()).seated(seating);
        if !save.game.entries().is_empty() {
            save = save.played_on();
        }
        self.start(game, save);
    }

    /// Two people change colours after a finished game, and go on with their series.
    pub(super) fn rematch(&mut self, game: &mut Match) {
        let old = game.save();
        let mut next = self.same_again(old);
        if old.is_between_people() && game.is_over() {
            next.change_seats();
            next.series = old.series_score().map(|score| score.carried_over(old.id));
        }
        self.start(game, next);
    }

    pub(super) fn rematch_at(&mut self, game: &mut Match, level: Level) {
        let opponent = Occupant::of_level(level);
        let mut next = self.same_again(game.save());
        let Some(own) = next.lone_person() else { return };
        next.occupants[!own] = opponent;
        // A set position was for that game alone.
        let Setup { size, rule, opening, .. } = *next.game.setup();
        next.game = GameChoices { size, rule, opening, ..GameChoices::default() }.game();
        if next.profile == self.profiles.current() {
            self.set(Setting::NewGame(self.settings.new_game.against(opponent)));
        }
        self.start(game, next);
    }

    /// A new game with the players and the conditions of `old`.
    fn same_again(&mut self, old: &Save) -> Save {
        let Save { occupants, time_control, coached, series, .. } = *old;
        let from_the_start = Game::new(old.game.setup().clone()).unwrap_or_default();
        let choices = GameChoices { occupants, time_control, coached, ..GameChoices::default() };
        let mut next = Save { series, ..self.new_save(from_the_start, &choices) };
        if self.profiles.has(old.profile) {
            next.profile = old.profile;
        }
        next.people = self.people_now(old);
        next
    }
}
