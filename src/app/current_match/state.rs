//! The game in progress. [`Match::request`] is the only way of an action into its history, apart from the log of
//! a game with a distant friend, which checks its entries itself.

use std::time::Duration;

use jiff::Timestamp;

use crate::{
    app::{
        Advice, GameChoices, GuestName, HintStep, Occupant, Person, Save, advice::accepts_draw, timed_play::play_timed,
    },
    coach::{Hint, Judgement, Sight},
    engine::Budget,
    rules::{Action, BySeat, Decision, Game, Point, Refusal, Seat, State, TimeControl},
};

#[derive(Debug)]
pub(crate) struct Match {
    pub(super) save: Save,
    /// Counts every change to the save, apart from the running of its clock.
    pub(super) revision: u64,
    /// There is a game to continue.
    is_started: bool,
    /// The programs wait to be told to go on: they have been paused, or one has failed.
    is_held: bool,
    /// A distant friend is there, and the two logs have been compared.
    pub(super) is_connected: bool,
    advice: Advice,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct MoveRequest {
    pub seat: Seat,
    /// How many actions were in force when it was made.
    pub ply: usize,
    pub action: Action,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Played {
    pub seat: Seat,
    pub action: Action,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Refused {
    /// It was meant for another position.
    Stale,
    WrongSeat,
    /// The coach's offer has not been answered.
    CoachWaits,
    /// The distant friend is not there.
    NotConnected,
    ByRule(Refusal),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Rewind {
    Undo,
    Redo,
}

impl Match {
    /// With no save there is an empty board, and nothing to continue.
    pub fn new(save: Option<Save>) -> Self {
        let blank = || Save::new(Game::default(), &GameChoices::default(), 0, Timestamp::UNIX_EPOCH);
        let is_started = save.is_some();
        Self {
            save: save.unwrap_or_else(blank),
            revision: 0,
            is_started,
            is_held: false,
            is_connected: false,
            advice: Advice::default(),
        }
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn state(&self) -> &State {
        self.save.state()
    }

    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    pub fn is_started(&self) -> bool {
        self.is_started
    }

    pub fn is_held(&self) -> bool {
        self.is_held
    }

    pub fn is_over(&self) -> bool {
        self.state().outcome().is_some()
    }

    /// Whether a person at this screen can act.
    pub fn is_persons_turn(&self) -> bool {
        let is_here =
            self.distant().is_none_or(|distant| self.is_connected && distant.own_seat() == self.state().actor());
        is_here && self.save.actor() == Some(Occupant::Person)
    }

    /// The seat that this screen speaks for. Between two people it is the one to move.
    pub fn local_seat(&self) -> Seat {
        self.save.own_seat().unwrap_or(self.state().actor())
    }

    /// A request for the present position.
    pub fn request_by(&self, seat: Seat, action: Action) -> MoveRequest {
        MoveRequest { seat, ply: self.save.game.history().len(), action }
    }

    /// Checks the ply, the seat and the rules, and then takes the action.
    pub fn request(&mut self, request: MoveRequest) -> Result<Played, Refused> {
        let MoveRequest { seat, action, .. } = request;
        self.check_turn(request)?;
        let before = self.state().clone();
        before.check(action).map_err(Refused::ByRule)?;
        if self.distant().is_some() {
            self.log_action(action)?;
        } else {
            play_timed(&mut self.save.game, action, self.save.clocks, self.save.time_control)
                .map_err(Refused::ByRule)?;
            self.save.reset_clocks();
            self.save.inherited_moves = self.save.inherited_moves.min(before.moves().len());
            self.position_changed();
        }

        let is_coached = self.save.coached && self.save.occupants[seat].is_person();
        if let Action::Place(point) = action
            && is_coached
            && !before.in_opening()
            && !self.is_over()
        {
            self.advice.checking = Some(((&before).into(), point));
        }
        Ok(Played { seat, action })
    }

    fn check_turn(&self, MoveRequest { seat, ply, action }: MoveRequest) -> Result<(), Refused> {
        if ply != self.save.game.history().len() {
            return Err(Refused::Stale);
        }
        match action {
            _ if self.is_over() => Err(Refused::ByRule(Refusal::GameOver)),
            _ if let Some(refused) = self.refusal_with_friend(seat, action) => Err(refused),
            Action::Resign(colour) if self.state().colour(seat) != colour => Err(Refused::WrongSeat),
            Action::Resign(_) | Action::AgreeDraw => Ok(()),
            Action::Timeout if seat == self.state().actor() => Ok(()),
            _ if self.advice.offer.is_some() => Err(Refused::CoachWaits),
            _ if seat != self.state().actor() => Err(Refused::WrongSeat),
            _ => Ok(()),
        }
    }

    pub fn can_rewind(&self, rewind: Rewind) -> bool {
        match rewind {
            Rewind::Undo => self.undo_target().is_some(),
            Rewind::Redo => self.save.game.can_redo(),
        }
    }

    /// Goes back or forwards one step, and against a program on to the person's turn. It says whether it could.
    pub fn rewind(&mut self, rewind: Rewind) -> bool {
        let has_person = self.save.has_person();
        match (rewind, self.undo_target()) {
            (Rewind::Undo, Some(target)) => {
                self.save.game.go_to(target);
                self.save.helped |= has_person;
            }
            (Rewind::Redo, _) if self.save.game.redo() => {
                while has_person && !self.is_persons_turn() && self.save.game.can_redo() {
                    self.save.game.redo();
                }
            }
            _ => return false,
        }
        self.save.reset_clocks();
        // Two programs would at once play over what was undone.
        self.is_held = !has_person;
        self.position_changed();
        true
    }

    /// With a distant friend a take-back is an offer.
    fn undo_target(&self) -> Option<usize> {
        if self.distant().is_some() {
            return None;
        }
        let is_stop = |before: &State| !self.save.has_person() || self.save.occupants[before.actor()].is_person();
        let stops = self.save.game.steps().enumerate().filter(|(_, (before, _))| is_stop(before));
        stops.last().map(|(done, _)| done)
    }

    /// A distant friend has seen the offer, so there it takes a take-back.
    pub(in crate::app) fn may_withdraw_fifth(&self, point: Point) -> bool {
        let is_offering = self.is_persons_turn() && self.state().decision() == Decision::Offer;
        is_offering && self.state().offers().contains(&point) && self.distant().is_none()
    }

    /// The opponent has not answered it, so this is no help. It says whether it could.
    pub(in crate::app) fn withdraw_fifth(&mut self, point: Point) -> bool {
        if !self.may_withdraw_fifth(point) {
            return false;
        }
        let mut entries = self.save.game.history().to_vec();
        entries.retain(|entry| entry.action != Action::Offer(point));
        let done = entries.len();
        let Ok(game) = Game::replay(self.save.game.setup().clone(), entries, done) else { return false };
        self.save.game = game;
        self.position_changed();
        true
    }

    pub fn may_hint(&self) -> bool {
        let may_ask = self.is_persons_turn() && self.allows_help();
        may_ask && !self.advice.holds_play() && self.advice.hint_step != Some(HintStep::Line)
    }

    fn position_changed(&mut self) {
        self.revision += 1;
        self.advice = Advice::default();
    }
}

/// What the session does to the match.
impl Match {
    pub(in crate::app) fn revision(&self) -> u64 {
        self.revision
    }

    pub(in crate::app) fn replace(&mut self, save: Save) {
        *self = Self { revision: self.revision + 1, ..Self::new(Some(save)) };
    }

    /// Whether the match itself lets the clock run and a program think.
    pub(in crate::app) fn goes_on(&self) -> bool {
        if let Some(distant) = self.distant() {
            return self.is_connected && !self.is_over() && distant.referee().have_clocks_started();
        }
        let is_stuck = self.is_held && !self.is_persons_turn();
        !self.is_over() && !is_stuck && !self.advice.holds_play()
    }

    pub(in crate::app) fn hold(&mut self, is_held: bool) {
        self.is_held = is_held;
    }

    pub(in crate::app) fn set_people(&mut self, people: BySeat<Person>) {
        if people != self.save.people {
            self.save.people = people;
            self.revision += 1;
        }
    }

    pub(in crate::app) fn seat(&mut self, seat: Seat, occupant: Occupant) {
        if self.distant().is_some() {
            return;
        }
        self.save.seat(seat, occupant);
        if self.save.is_between_people() {
            self.save.coached = false;
        }
        self.is_held = false;
        self.position_changed();
    }

    pub(in crate::app) fn rename_guest(&mut self, old: GuestName, new: GuestName) {
        for seat in Seat::BOTH {
            if self.save.occupants[seat] == Occupant::Guest(old) {
                self.save.occupants[seat] = Occupant::Guest(new);
                self.revision += 1;
            }
        }
    }

    pub(in crate::app) fn set_coached(&mut self, coached: bool) {
        self.save.coached = coached && self.allows_help();
        self.position_changed();
    }

    /// Marks a person's unfinished game as played with help.
    pub(in crate::app) fn mark_helped(&mut self) {
        if !self.save.helped && self.save.has_person() && !self.is_over() && self.distant().is_none() {
            self.save.helped = true;
            self.revision += 1;
        }
    }

    pub(in crate::app) fn ask_hint(&mut self) {
        if self.may_hint() {
            self.mark_helped();
            self.advice.hint_step = Some(HintStep::after(self.advice.hint_step));
        }
    }

    pub(in crate::app) fn take_hint(&mut self, hint: Option<Hint>) {
        if hint.is_none() {
            self.advice.hint_step = None;
        }
        self.advice.hint = hint;
    }

    pub(in crate::app) fn take_judgement(&mut self, judgement: Judgement, sight: Sight) {
        self.advice.checking = None;
        if judgement.is_within(sight) {
            self.advice.offer = Some(judgement);
            self.mark_helped();
        }
    }

    pub(in crate::app) fn drop_advice(&mut self) {
        self.advice = Advice::default();
    }

    pub(in crate::app) fn offer_draw_to(&mut self, seat: Seat) {
        self.advice.draw_offered_to = Some(seat);
    }

    /// The program's agreement to the draw that it was offered, given the chance of the colour to move.
    pub(in crate::app) fn weigh_draw(&mut self, movers_chance: f32) -> Option<MoveRequest> {
        let seat = self.advice.draw_offered_to.take()?;
        let is_mover = self.state().colour(seat) == self.state().to_move();
        let own_chance = if is_mover { movers_chance } else { 1.0 - movers_chance };
        accepts_draw(own_chance, self.state().moves().len()).then(|| self.request_by(seat, Action::AgreeDraw))
    }

    /// What is left to whoever must act, in a timed game.
    pub(in crate::app) fn time_left(&self) -> Option<Duration> {
        Some(self.save.clocks?.left(self.state().actor()))
    }

    pub(in crate::app) fn spend(&mut self, time: Duration) {
        let seat = self.state().actor();
        if let Some(clocks) = &mut self.save.clocks {
            clocks.spend(seat, time);
        }
    }

    /// What the clock allows a program for one step.
    pub(in crate::app) fn budget(&self) -> Option<Budget> {
        /// Kept back for the frames that pass before a move lands.
        const LAG: Duration = Duration::from_millis(250);
        let left = self.time_left()?;
        let left = left.saturating_sub(LAG).max(left / 4);
        // One turn of an opening may be a dozen steps.
        match (self.save.time_control, self.state().in_opening()) {
            (TimeControl::Total { increment, .. }, false) => {
                Budget::share(None, Some(left), Duration::from_secs(increment.into()))
            }
            (TimeControl::Total { .. }, true) => Some(Budget::exactly(left / 30)),
            (_, true) => Some(Budget::exactly(left / 6)),
            (_, false) => Some(Budget::exactly(left * 3 / 4)),
        }
    }
}
