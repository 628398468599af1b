//! What the player asks of the match, and what follows from each action in it.

use super::Session;
use crate::{
    app::{
        Confirmation, DiskRequest, Event, Fortune, Match, MatchCommand, MoveRequest, Notice, Objection, Offer, Played,
        Refused, Rewind, Save, Slot, Sound,
    },
    rules::Action,
};

impl Session {
    pub fn move_played(&mut self, game: &Match, played: Played) {
        self.change_subject();
        let is_by_friend = game.distant().is_some_and(|distant| distant.own_seat() != played.seat);
        let is_by_person = game.save().occupants[played.seat].is_person() && !is_by_friend;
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
        let is_won = matches!(Fortune::of(save), Some(Fortune::Won | Fortune::Decided(_)));
        self.sound(if is_won { Sound::Win } else { Sound::Loss });
        self.keep_ending(save);
        self.look_through(game);
    }

    pub(super) fn command_match(&mut self, game: &mut Match, command: MatchCommand) {
        match command {
            MatchCommand::Start(form) => self.start_from_form(game, &form),
            MatchCommand::Challenge(opponent) => self.challenge(game, opponent),
            MatchCommand::Launch { seating, rule, size } => self.launch(game, seating, rule, size),
            MatchCommand::Rematch if game.distant().is_some() => {
                self.do_with_friend(game, Event::Offer(Offer::Rematch))
            }
            MatchCommand::Rematch => self.rematch(game),
            MatchCommand::RematchAt(level) => self.rematch_at(game, level),
            MatchCommand::Seat(seat, occupant) => game.seat(seat, occupant),
            MatchCommand::Coach(coached) => game.set_coached(coached),
            MatchCommand::Hold(is_held) => game.hold(is_held),
            MatchCommand::Hint => {
                game.ask_hint();
                self.play_hint_line(game);
            }
            MatchCommand::WithdrawFifth(point) => {
                if game.withdraw_fifth(point) {
                    self.sound(Sound::Lift);
                }
            }
            MatchCommand::KeepMove => game.drop_advice(),
            MatchCommand::OfferDraw if game.distant().is_some() => self.do_with_friend(game, Event::Offer(Offer::Draw)),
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

    pub(super) fn save_slot(&mut self, game: &Match, slot: Slot, may_replace: bool) {
        // Loaded later, it would open the seat again.
        if game.awaits_friend() {
            return self.notify(Notice::Refused(Refused::NotConnected));
        }
        let save = Box::new(self.stamped(game));
        self.request(DiskRequest::SaveSlot { slot, save, may_replace });
    }

    /// A copy to write, with the time.
    pub(super) fn stamped(&self, game: &Match) -> Save {
        Save { saved_at: self.now.timestamp, ..game.save().clone() }
    }
}
