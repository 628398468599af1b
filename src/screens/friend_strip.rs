//! A band over every other screen while a distant friend's game goes on: how it stands, and the way back to it.

use egui::Ui;

use super::{
    View,
    theme::{self, Palette},
    view::Intents,
    widgets,
};
use crate::{
    app::{Distant, NavigationCommand, Screen},
    text::{clock_reading, tr},
};

enum Standing {
    /// Something waits for the player.
    Urgent(String),
    Calm(String),
}

pub(super) fn show(ui: &mut Ui, view: &View) -> Intents {
    let View { text, game, session, .. } = *view;
    let mut intents = Intents::default();
    let is_shown = session.screen() != Screen::Play && session.link().is_running();
    let palette = Palette::of(ui);
    let (sentence, fill) = match game.distant().filter(|_| is_shown).and_then(|distant| standing(view, distant)) {
        Some(Standing::Urgent(sentence)) => (sentence, palette.wash),
        Some(Standing::Calm(sentence)) => (sentence, palette.card),
        None => return intents,
    };
    let own_clock = game.save().clocks.filter(|_| game.is_persons_turn() && session.is_clock_running(game));
    widgets::sentence_strip(ui, "distant friend", fill, sentence, |ui| {
        if ui.button(tr!(text, "back-to-game")).clicked() {
            intents.push(NavigationCommand::Go(Screen::Play));
        }
        if let Some(clocks) = own_clock {
            ui.label(theme::strong(clock_reading(clocks.left(game.local_seat()))).size(theme::LARGE));
        }
    });
    intents
}

fn standing(view: &View, distant: &Distant) -> Option<Standing> {
    let View { text, game, session, .. } = *view;
    let name = text.friend_in(game.save());
    Some(match (session.link().knock(), distant.offer_by(!distant.role())) {
        _ if session.link().joining_route().is_some() => return None,
        (Some((_, name)), _) => Standing::Urgent(tr!(text, "knock", name = text.friend(name))),
        _ if game.awaits_friend() && session.link().trouble().is_some() => Standing::Calm(tr!(text, "not-connected")),
        _ if game.awaits_friend() => Standing::Calm(tr!(text, "invitation.waiting")),
        _ if !game.is_connected() => Standing::Calm(tr!(text, "friend-gone", name)),
        (_, Some(offer)) => Standing::Urgent(text.friend_offers(offer, name)),
        // Its review has a way back of its own, and needs the room.
        _ if game.is_over() && session.screen() == Screen::Study => return None,
        _ if game.is_over() => Standing::Calm(tr!(text, "distant-game-ended", name)),
        _ if game.is_persons_turn() => Standing::Urgent(tr!(text, "friend-waits", name)),
        _ => Standing::Calm(tr!(text, "turn-thinking", name)),
    })
}
