//! What the players of a game are called. A record's names are told anew, in the present language and after any rename.

use jiff::tz::TimeZone;

use super::{Text, file_name, one_line, tr};
use crate::{
    app::{
        Name, NameError, Participant, Person, Places, ProfileId, Profiles, Save, Study, Tally, own_colour,
        participant_in,
    },
    records::{Caption, Record},
    rules::{ByColour, BySeat, Colour, Seat},
};

#[derive(Clone, Copy)]
pub(crate) struct Names<'a> {
    pub(super) text: &'a Text,
    profiles: &'a Profiles,
}

impl Text {
    pub fn names<'a>(&'a self, profiles: &'a Profiles) -> Names<'a> {
        Names { text: self, profiles }
    }

    pub fn name_error(&self, error: NameError) -> String {
        match error {
            NameError::Empty => tr!(self, "name-error.empty"),
            NameError::TooLong => tr!(self, "name-error.too-long", count = Name::LONGEST),
            NameError::Taken => tr!(self, "name-error.taken"),
        }
    }
}

impl Names<'_> {
    /// One with no name is "You" while it is the current one.
    pub fn profile(&self, id: ProfileId) -> String {
        match self.profiles.name(id) {
            None if id == self.profiles.current() => tr!(self.text, "player-you"),
            _ => self.listed_profile(id),
        }
    }

    /// Where the profiles themselves are meant, so never "You".
    pub fn listed_profile(&self, id: ProfileId) -> String {
        self.profiles.name(id).map_or_else(|| tr!(self.text, "player-unnamed"), str::to_owned)
    }

    pub fn participant(&self, participant: &Participant) -> String {
        match participant {
            Participant::Person(Person::Profile(id)) => self.profile(*id),
            Participant::Person(Person::Named(name)) => name.as_str().to_owned(),
            Participant::Person(Person::Numbered(seat)) => {
                tr!(self.text, "player-numbered", number = if *seat == Seat::First { 1 } else { 2 })
            }
            Participant::Person(Person::Distant(name)) => self.text.friend(name.as_ref()),
            program => self.text.occupant(program.occupant()),
        }
    }

    pub fn seat(&self, save: &Save, seat: Seat) -> String {
        self.participant(&save.participants()[seat])
    }

    /// Black's player and White's.
    pub fn pairing(&self, save: &Save) -> String {
        let name = |colour| self.seat(save, save.state().seat(colour));
        tr!(self.text, "versus", first = name(Colour::Black), second = name(Colour::White))
    }

    /// As they are written in a file, where a reader may not know the levels by name.
    pub fn for_record(&self, save: &Save) -> BySeat<String> {
        let participants = save.participants();
        BySeat::from_fn(|seat| {
            let name = self.participant(&participants[seat]);
            let is_unnamed = participants[seat].profile().is_some_and(|id| self.profiles.name(id).is_none());
            match save.occupants[seat].level() {
                Some(level) => tr!(self.text, "player-in-record", name, level = level.number()),
                None if is_unnamed => tr!(self.text, "player-you"),
                None => name,
            }
        })
    }

    pub fn record_of(&self, save: &Save) -> Record {
        save.record(&self.for_record(save), TimeZone::system().to_datetime(save.started_at).date())
    }

    /// Who had a colour, or else the colour itself.
    pub(super) fn in_record(&self, record: &Record, colour: Colour) -> String {
        match participant_in(record, colour, self.profiles) {
            Some(participant) => self.participant(&participant),
            None if record.details.name(colour).is_empty() => self.text.colour(colour),
            None => one_line(record.details.name(colour)),
        }
    }

    /// The players, or failing them the event, or failing that `otherwise`.
    pub fn versus(&self, record: &Record, otherwise: &str) -> String {
        let details = &record.details;
        let title = [&details.event, otherwise].into_iter().find(|title| !title.is_empty());
        match title.filter(|_| details.black.is_empty() && details.white.is_empty()) {
            Some(title) => one_line(title),
            None => {
                let [first, second] = Colour::BOTH.map(|colour| self.in_record(record, colour));
                tr!(self.text, "versus", first, second)
            }
        }
    }

    /// For a picture that others will see, so the result is by colour.
    pub fn caption(&self, record: &Record) -> Caption {
        let details = &record.details;
        let result = record.winner().map(|winner| self.text.result(winner)).unwrap_or_default();
        let mut remarks = vec![result, one_line(&details.event), one_line(&details.date)];
        remarks.retain(|remark| !remark.is_empty());
        Caption {
            names: ByColour(Colour::BOTH.map(|colour| self.in_record(record, colour))),
            remark: remarks.join(" · "),
        }
    }

    /// What a study is called as a document: its file's name, or else its players.
    pub fn study_name(&self, study: &Study, places: &Places) -> String {
        match study.source() {
            Some(source) if source.path.starts_with(&places.my_games) => self.versus(study.record(), ""),
            Some(source) if source.games > 1 => format!("{} #{}", file_name(&source.path), source.index + 1),
            Some(source) => file_name(&source.path),
            None => self.versus(study.record(), &tr!(self.text, "untitled")),
        }
    }

    /// From the player's own side if it is the player's game, and by name if it was played here by others.
    pub fn record_result(&self, record: &Record) -> Option<String> {
        let text = self.text;
        let Some(winner) = record.details.result.as_ref()?.winner else { return Some(text.result(None)) };
        let player = |colour| participant_in(record, colour, self.profiles);
        Some(match own_colour(record, self.profiles) {
            Some(own) if winner == own => tr!(text, "result-you-won"),
            Some(_) => tr!(text, "result-you-lost"),
            None if player(winner).is_none() || player(winner) == player(!winner) => text.result(Some(winner)),
            None => tr!(text, "result-wins", name = self.in_record(record, winner)),
        })
    }

    /// A finished game's result, from the person's side if the current profile was alone at the screen.
    pub fn save_result(&self, save: &Save) -> Option<String> {
        let text = self.text;
        let Some(colour) = save.state().outcome()?.winner else { return Some(text.result(None)) };
        let winner = save.state().seat(colour);
        let players = save.participants();
        let own = save.own_seat().filter(|&own| players[own].profile() == Some(self.profiles.current()));
        Some(match own {
            Some(own) if own == winner => tr!(text, "result-you-won"),
            Some(_) => tr!(text, "result-you-lost"),
            None if players[winner] == players[!winner] => text.result(Some(colour)),
            None => tr!(text, "result-wins", name = self.seat(save, winner)),
        })
    }

    /// All the games between two players, if there have been any.
    pub fn tally(&self, players: &BySeat<Participant>, tally: Tally) -> Option<String> {
        let [first, second] = players.0.each_ref().map(|player| self.participant(player));
        let score = format!("{}–{}", tally.wins[Seat::First], tally.wins[Seat::Second]);
        let sentence = tr!(self.text, "pair-tally", first, score, second);
        match tally.draws {
            0 if tally.wins == BySeat::default() => None,
            0 => Some(sentence),
            count => Some(format!("{sentence} · {}", tr!(self.text, "tally-draws", count))),
        }
    }

    /// How the series stands that a game is part of.
    pub fn series(&self, save: &Save) -> Option<String> {
        let score = save.series_score()?;
        let length = tr!(self.text, "series", games = score.best_of);
        let leader = if score.wins[Seat::Second] > score.wins[Seat::First] { Seat::Second } else { Seat::First };
        let name = self.seat(save, leader);
        let wins = format!("{}–{}", score.wins[leader], score.wins[!leader]);
        Some(if score.winner.is_none() && score.wins[leader] > score.wins[!leader] {
            tr!(self.text, "series.led", length, name, wins)
        } else {
            tr!(self.text, "series.score", length, wins)
        })
    }
}
