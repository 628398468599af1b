//! A game with who plays it and their clocks: all that a slot holds.

use jiff::Timestamp;

use super::{
    BestOf, Distant, GameChoices, GameResult, Occupant, Participant, Person, PrivateKey, ProfileId, ResultDetails,
    Seating, SeriesScore, occupant::lone_person, timed_play::last_clocks,
};
use crate::{
    records::Record,
    rules::{BySeat, Clocks, Colour, Game, Seat, State, TimeControl},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Save {
    /// The same through saving, loading and undoing, so that a game is counted and kept once.
    pub id: u64,
    pub started_at: Timestamp,
    pub saved_at: Timestamp,
    /// Who was current when it began.
    pub profile: ProfileId,
    pub occupants: BySeat<Occupant>,
    /// Who the person in each seat is, whenever there is one. Against a program, one with no name is the profile.
    pub people: BySeat<Person>,
    pub series: Option<BestOf>,
    pub time_control: TimeControl,
    /// As they stand now, part-way through a turn.
    pub clocks: Option<Clocks>,
    /// The coach looks at each move of a person's.
    pub coached: bool,
    /// A person has had a hint, seen threats, or taken a move back.
    pub helped: bool,
    /// How many of the moves came from a record that was played on.
    pub inherited_moves: usize,
    pub game: Game,
    /// With a distant friend, the game and most of the rest follow from this.
    pub distant: Option<Distant>,
}

impl Save {
    pub fn new(game: Game, choices: &GameChoices, id: u64, started_at: Timestamp) -> Self {
        let mut save = Self {
            id,
            started_at,
            saved_at: started_at,
            profile: ProfileId::FIRST,
            occupants: choices.occupants,
            people: BySeat::from_fn(Person::Numbered),
            series: None,
            time_control: choices.time_control,
            clocks: None,
            coached: choices.coached,
            helped: false,
            inherited_moves: 0,
            game,
            distant: None,
        };
        save.reset_clocks();
        save
    }

    pub fn with_friend(distant: Distant, profile: ProfileId) -> Self {
        let blank = Self::new(Game::default(), &GameChoices::between_people(), 0, distant.referee().started_at());
        let mut save = Self { profile, distant: Some(distant), ..blank };
        save.follow_log();
        save.reset_clocks();
        save
    }

    /// Derives the game with a distant friend anew. The running clock is left alone.
    pub fn follow_log(&mut self) {
        let Some(distant) = &self.distant else { return };
        let referee = distant.referee();
        self.id = distant.game_id();
        self.started_at = referee.started_at();
        self.people[distant.own_seat()] = Person::Profile(self.profile);
        self.people[!distant.own_seat()] = Person::Distant(distant.pairing.friends_name.clone());
        self.time_control = referee.terms().time_control;
        self.coached &= referee.allows_help();
        self.helped = referee.is_helped();
        self.game = referee.game().clone();
    }

    /// What this side is known by to a distant friend.
    pub fn link_key(&self) -> Option<PrivateKey> {
        self.distant.as_ref().map(|distant| distant.log.key())
    }

    /// The game is over, but the distant friend may not know.
    pub fn is_ending_undelivered(&self) -> bool {
        self.actor().is_none() && self.distant.as_ref().is_some_and(|distant| !distant.is_ending_delivered)
    }

    /// The seat of whoever is at this screen, if that is one person.
    pub fn own_seat(&self) -> Option<Seat> {
        self.distant.as_ref().map(Distant::own_seat).or(self.lone_person())
    }

    pub fn state(&self) -> &State {
        self.game.state()
    }

    /// Who must act, unless the game is over.
    pub fn actor(&self) -> Option<Occupant> {
        let state = self.state();
        state.outcome().is_none().then(|| self.occupants[state.actor()])
    }

    pub fn has_person(&self) -> bool {
        self.occupants.0.contains(&Occupant::Person)
    }

    /// The seat of a person who plays against a program.
    pub fn lone_person(&self) -> Option<Seat> {
        lone_person(self.occupants)
    }

    pub fn is_between_people(&self) -> bool {
        self.occupants.0 == [Occupant::Person; 2]
    }

    pub fn participants(&self) -> BySeat<Participant> {
        BySeat::from_fn(|seat| {
            let person = match &self.people[seat] {
                Person::Numbered(_) if !self.is_between_people() => Person::Profile(self.profile),
                person => person.clone(),
            };
            Participant::new(self.occupants[seat], person)
        })
    }

    /// The profile that plays against a program.
    pub fn challenger(&self) -> Option<ProfileId> {
        self.participants()[self.lone_person()?].profile()
    }

    /// Whether there were stones on the board before the players began.
    pub fn is_from_position(&self) -> bool {
        self.inherited_moves > 0 || !self.game.setup().is_blank()
    }

    /// `None` in a draw, and while the game goes on.
    pub fn winner(&self) -> Option<Seat> {
        self.state().outcome()?.winner.map(|colour| self.state().seat(colour))
    }

    pub fn result(&self, ended_at: Timestamp) -> Option<GameResult> {
        self.state().outcome()?;
        let setup = self.game.setup();
        let actions = self.game.history().len();
        Some(GameResult {
            id: self.id,
            players: self.participants(),
            winner: self.winner(),
            helped: self.helped || self.is_from_position(),
            opponent_rating: self.lone_person().and_then(|seat| self.occupants[!seat].rating()),
            details: Some(ResultDetails { ended_at, rule: setup.rule, size: setup.size, actions }),
        })
    }

    pub fn series_score(&self) -> Option<SeriesScore> {
        self.series.filter(|_| self.is_between_people()).map(|series| series.score(self.winner()))
    }

    /// Whether it is a game of a series that has no winner yet.
    pub fn is_mid_series(&self) -> bool {
        self.series_score().is_some_and(|score| score.winner.is_none())
    }

    /// The id of the game before this in its series.
    pub fn last_game(&self) -> Option<u64> {
        self.series?.last_game
    }

    /// A copy with everything that was undone done again.
    pub fn redone(&self) -> Self {
        let mut save = self.clone();
        save.game.go_to(usize::MAX);
        save
    }

    /// A person's game with all that was undone, if it has begun and not ended.
    pub fn unfinished(&self) -> Option<Self> {
        let whole = self.redone();
        // A distant friend waits for the answer even to a first move.
        let has_begun = whole.state().moves().len() > usize::from(self.distant.is_none());
        let is_open = has_begun && whole.has_person() && whole.actor().is_some();
        (is_open || whole.is_ending_undelivered()).then_some(whole)
    }

    /// Whether this has every action of `other`, counting those that can be redone, and its distant friend.
    pub fn holds(&self, other: &Self) -> bool {
        let starts_alike = self.game.setup() == other.game.setup() && self.link_key() == other.link_key();
        starts_alike && self.game.entries().starts_with(other.game.entries())
    }

    /// The game as a record, with each name under the colour that its seat holds now.
    pub fn record(&self, names: &BySeat<String>, date: jiff::civil::Date) -> Record {
        let mut record = Record::of_game(&self.game, self.time_control);
        record.details.black.clone_from(&names[self.state().seat(Colour::Black)]);
        record.details.white.clone_from(&names[self.state().seat(Colour::White)]);
        record.details.date = date.to_string();
        let participants = self.participants();
        // An id goes with a name, so two players of one name could not be told apart.
        if names[Seat::First] != names[Seat::Second] || participants[Seat::First] == participants[Seat::Second] {
            record.set_player_ids(Seat::BOTH.map(|seat| [names[seat].clone(), participants[seat].to_string()]));
        }
        record.set_inherited_moves(self.inherited_moves);
        record
    }

    /// The names where no language is chosen.
    pub fn plain_names(&self) -> BySeat<String> {
        BySeat::from_fn(|seat: Seat| self.occupants[seat].to_string())
    }

    pub(super) fn seated(mut self, seating: Seating) -> Self {
        for colour in Colour::BOTH {
            if let Some(occupant) = seating[colour].filter(|_| self.distant.is_none()) {
                let seat = self.state().seat(colour);
                self.seat(seat, occupant);
            }
        }
        self
    }

    pub(super) fn seat(&mut self, seat: Seat, occupant: Occupant) {
        // A person for whom the computer has played some moves, or whose opponent is changed, has had help.
        let concerns_person = self.has_person() || occupant.is_person();
        if concerns_person && occupant != self.occupants[seat] && !self.game.history().is_empty() {
            self.helped = true;
        }
        self.occupants[seat] = occupant;
    }

    /// Before the game has begun.
    pub(super) fn change_seats(&mut self) {
        self.occupants.0.reverse();
        self.people.0.reverse();
    }

    /// The moves so far are not the players' own.
    pub(super) fn played_on(self) -> Self {
        Self { helped: true, inherited_moves: self.state().moves().len(), ..self }
    }

    /// Sets the clocks to what the last action left.
    pub(super) fn reset_clocks(&mut self) {
        self.clocks = last_clocks(&self.game, self.time_control);
    }
}
