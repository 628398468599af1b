//! The game in progress: its history, which is the one source of truth, and the way of a move into it.

mod advice;
mod clock;
mod keeping;
mod opponent;
#[cfg(test)]
mod tests;

pub(super) use advice::{Advice, AskHint, OfferDraw};
use bevy::{ecs::system::SystemParam, prelude::*};
pub(super) use opponent::{GuestEngine, Opponent};

use super::{
    Step,
    audio::Effect,
    board::{Explain, PointChosen},
    shell::{Pause, Screen, Shell},
    words,
};
use crate::{
    engine::Player,
    rules::{Action, Game, Refusal, Seat, State},
    storage::{GameChoices, Save},
    text::tr,
};

#[derive(Resource, Deref)]
pub(super) struct MoveHistory {
    #[deref]
    save: Save,
    /// Counts every change. An answer that was worked out for another revision is stale.
    revision: u64,
    /// There is a game to continue.
    pub is_started: bool,
}

impl Default for MoveHistory {
    fn default() -> Self {
        Self { save: Save::new(Game::default(), &GameChoices::default()), revision: 0, is_started: false }
    }
}

impl MoveHistory {
    pub fn state(&self) -> &State {
        self.save.game.state()
    }

    pub fn is_persons_turn(&self) -> bool {
        self.actor().is_some_and(Player::is_human)
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Save) -> T) -> T {
        self.revision += 1;
        change(&mut self.save)
    }
}

/// Whether anything keeps the game waiting, apart from the computer itself.
#[derive(SystemParam)]
struct Flow<'w> {
    screen: Res<'w, bevy::prelude::State<Screen>>,
    pause: Res<'w, bevy::prelude::State<Pause>>,
    advice: Res<'w, Advice>,
}

impl Flow<'_> {
    fn is_running(&self) -> bool {
        *self.screen.get() == Screen::Play && *self.pause.get() == Pause::Running && !self.advice.holds_play()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Source {
    Person,
    /// The computer or the clock, for this revision of the history.
    Program(u64),
}

#[derive(Message, Debug, Clone, Copy)]
pub(super) struct MoveRequested(pub Action, pub Source);

#[derive(Message)]
struct MovePlayed {
    action: Action,
    before: State,
    source: Source,
}

#[derive(Message)]
struct MoveRefused(Action, Option<Refusal>);

#[derive(Message)]
struct GameEnded;

/// Puts a new or a loaded game on the board.
#[derive(Event)]
pub(super) struct StartGame(pub Save);

#[derive(Event, Clone, Copy, PartialEq)]
pub(super) enum Edit {
    Undo,
    Redo,
    Seat(Seat, Player),
    Coach(bool),
    /// Marks the game as played with help.
    Helped,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MoveHistory>().add_message::<PointChosen>().add_message::<MoveRequested>();
    app.add_message::<MovePlayed>().add_message::<MoveRefused>().add_message::<GameEnded>();
    app.add_systems(
        Update,
        (request_chosen.in_set(Step::Ask), validate.in_set(Step::Play), respond.in_set(Step::React)),
    );
    app.add_observer(edit).add_plugins((advice::plugin, clock::plugin, keeping::plugin, opponent::plugin));
}

fn request_chosen(
    mut chosen: MessageReader<PointChosen>,
    (screen, history): (Res<bevy::prelude::State<Screen>>, Res<MoveHistory>),
    mut requests: MessageWriter<MoveRequested>,
) {
    let points = chosen.read().filter(|_| *screen.get() == Screen::Play);
    requests.write_batch(points.map(|chosen| MoveRequested(history.state().action_at(chosen.0), Source::Person)));
}

fn validate(
    mut requests: MessageReader<MoveRequested>,
    (mut history, advice): (ResMut<MoveHistory>, Res<Advice>),
    (mut played, mut refused, mut ended): (
        MessageWriter<MovePlayed>,
        MessageWriter<MoveRefused>,
        MessageWriter<GameEnded>,
    ),
) {
    for &MoveRequested(action, source) in requests.read() {
        let before = history.state().clone();
        let is_free = matches!(action, Action::Resign(_) | Action::AgreeDraw) || before.outcome().is_some();
        let verdict = match source {
            Source::Program(revision) if revision != history.revision => continue,
            Source::Person if !is_free && (!history.is_persons_turn() || advice.offer().is_some()) => Err(None),
            _ => before.check(action).map_err(Some),
        };
        match verdict.and_then(|()| history.change(|save| save.play(action)).map_err(Some)) {
            Ok(()) => {
                played.write(MovePlayed { action, before, source });
                ended.write_batch(history.state().outcome().map(|_| GameEnded));
            }
            Err(refusal) => _ = refused.write(MoveRefused(action, refusal)),
        }
    }
}

fn respond(
    mut played: MessageReader<MovePlayed>,
    mut refused: MessageReader<MoveRefused>,
    (history, advice): (Res<MoveHistory>, Res<Advice>),
    mut shell: Shell,
) {
    let (text, state) = (shell.text(), history.state());
    for MovePlayed { action, before, source } in played.read() {
        shell.wake.settle();
        let (name, colour) =
            (words::seat(text, history.players, before.actor()), text.colour(state.colour(before.actor())));
        match (action, source) {
            (Action::Place(_) | Action::Offer(_), _) => shell.sound(Effect::Stone),
            (Action::Pass, _) => shell.notify(tr!(text, "did-pass", colour)),
            (Action::Swap, Source::Program(_)) => shell.notify(tr!(text, "did-swap", name, colour)),
            (Action::Keep, Source::Program(_)) => shell.notify(tr!(text, "did-keep", name, colour)),
            (Action::AddTwo, Source::Program(_)) => shell.notify(tr!(text, "did-add-two", name)),
            (Action::OfferTen, Source::Program(_)) => shell.notify(tr!(text, "did-offer-ten", name)),
            _ => {}
        }
        if let Some(outcome) = state.outcome() {
            let is_won = outcome
                .winner
                .is_some_and(|winner| !history.has_person() || history.player(state.seat(winner)).is_human());
            shell.sound(if is_won { Effect::Win } else { Effect::Loss });
        }
    }
    for &MoveRefused(action, refusal) in refused.read() {
        let why = match refusal {
            Some(refusal) => words::refusal(text, refusal),
            None if advice.offer().is_some() => tr!(text, "refused-coach"),
            None => tr!(text, "refused-turn"),
        };
        shell.sound(Effect::Refuse);
        match action {
            Action::Place(point) | Action::Offer(point) => shell.send(Explain(point, why)),
            _ => shell.notify(why),
        }
    }
}

fn edit(
    edit: On<Edit>,
    mut history: ResMut<MoveHistory>,
    mut opponent: ResMut<Opponent>,
    mut ended: MessageWriter<GameEnded>,
    mut shell: Shell,
) {
    match *edit {
        Edit::Undo if history.undo_target().is_some() && history.change(Save::undo) => shell.sound(Effect::Lift),
        Edit::Redo if history.game.can_redo() && history.change(Save::redo) => {
            shell.sound(Effect::Stone);
            ended.write_batch(history.state().outcome().map(|_| GameEnded));
        }
        Edit::Undo | Edit::Redo => return,
        Edit::Seat(seat, player) => history.change(|save| {
            // A person for whom the computer has played some moves has had help.
            save.helped |= (save.has_person() || player.is_human()) && !save.game.history().is_empty();
            save.players[seat as usize] = player;
        }),
        Edit::Coach(coached) => return history.change(|save| save.coached = coached),
        Edit::Helped => return history.save.helped = true,
    }
    // Two computers would at once play over what was undone.
    opponent.is_held = !history.has_person() && matches!(*edit, Edit::Undo | Edit::Redo);
}
