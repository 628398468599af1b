//! What the game's panel says of a distant friend: the invitation, the connection, and offers.

use egui::{Key, Modifiers, RichText, Ui};

use crate::{
    app::{
        Clipping, ConnectionId, Dialog, Distant, DistantCommand, Event, FileCommand, Invitation, Name, Offer, Role,
        Route, SettingsPage, Trouble,
    },
    screens::{
        View,
        keys::pressed,
        theme::{self, Palette, icon},
        view::Intents,
        widgets::{self, Button, Focus, button, headline, note, primary, say},
    },
    text::tr,
};

/// Whether there is something to show, which then comes before a hint.
pub(super) fn has_card(view: &View) -> bool {
    view.game.distant().is_some_and(|distant| !view.game.is_connected() || distant.referee().offer().is_some())
}

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let Some(distant) = view.game.distant() else { return };
    let palette = Palette::of(ui);
    let mut card =
        |edge, contents: &mut dyn FnMut(&mut Ui)| widgets::in_view(ui, |ui| widgets::card(ui, edge, contents));
    if let Some((connection, name)) = view.session.link().knock() {
        card(Some(palette.accent), &mut |ui| knock(ui, view, connection, name, intents));
    } else if view.game.awaits_friend() {
        card(None, &mut |ui| invitation(ui, view, distant, intents));
    } else if !view.game.is_connected() {
        let is_urgent = !view.game.is_over() || view.game.save().is_ending_undelivered();
        card(is_urgent.then_some(palette.caution), &mut |ui| absence(ui, view, distant, intents));
    } else if let Some(offer) = distant.offer_by(!distant.role()) {
        card(Some(palette.accent), &mut |ui| friends_offer(ui, view, offer, intents));
    } else if let Some(offer) = distant.offer_by(distant.role()) {
        card(None, &mut |ui| own_offer(ui, view, offer, intents));
    } else if distant.referee().is_full() {
        note(ui, tr!(view.text, "invitation-used-up"));
    }
}

/// The host's own, while it would be answered.
pub(super) fn open_invitation(view: &View) -> Option<Invitation> {
    view.game.distant().filter(|_| view.session.link().is_listening())?.invitation()
}

pub(super) fn copy(invitation: &Invitation) -> FileCommand {
    FileCommand::Copy(Clipping::Text(invitation.to_string()))
}

fn invitation(ui: &mut Ui, view: &View, distant: &Distant, intents: &mut Intents) {
    let text = view.text;
    let link = view.session.link();
    let invitation = open_invitation(view);
    let has_failed = invitation.is_none() && link.trouble().is_some();
    let heading = if has_failed { tr!(text, "not-connected") } else { tr!(text, "invitation.waiting") };
    headline(ui, heading, Palette::of(ui).text);
    if let Some(invitation) = invitation {
        say(ui, tr!(text, "invitation.send"));
        let width = ui.available_width();
        widgets::one_line(ui, RichText::new(invitation.to_string()).small().weak(), width);
        if Button::new(tr!(text, "invitation.copy")).primary().icon(icon::COPY).show(ui).by_default().clicked() {
            intents.push(copy(&invitation));
        }
        let is_relayed = invitation.host.relay.is_some();
        note(ui, if is_relayed { text.route(&distant.pairing.route) } else { tr!(text, "invitation.listed") });
    } else if let Some(trouble) = link.trouble() {
        say(ui, text.trouble(trouble));
        if *trouble == Trouble::NoRelay {
            note(ui, text.route(&distant.pairing.route));
            if distant.pairing.host.is_none() && button(ui, tr!(text, "relay.choose")).clicked() {
                intents.push(Dialog::Settings(SettingsPage::Network));
            }
        }
    } else if link.is_running() {
        say(ui, tr!(text, "invitation.making"));
    }
    if !link.is_running() {
        connect(ui, view, distant, intents);
    }
}

fn knock(ui: &mut Ui, view: &View, connection: ConnectionId, name: Option<&Name>, intents: &mut Intents) {
    let text = view.text;
    say(ui, tr!(text, "knock", name = text.friend(name)));
    if let Some(lets_in) = yes_or_no(ui, tr!(text, "knock.yes"), tr!(text, "knock.no")) {
        intents.push(DistantCommand::AnswerKnock { connection, lets_in });
    }
}

fn absence(ui: &mut Ui, view: &View, distant: &Distant, intents: &mut Intents) {
    let View { text, game, .. } = *view;
    let link = view.session.link();
    let name = text.friend_in(game.save());
    widgets::announce(&ui.label(theme::strong(tr!(text, "not-connected"))));
    if view.session.is_behind_its_ending(game) {
        say(ui, tr!(text, "not-connected.has-ended"));
    } else if let Some(trouble) = link.trouble() {
        say(ui, text.trouble(trouble));
    }
    if game.save().is_ending_undelivered() {
        note(ui, tr!(text, "not-connected.ending", name));
    }
    if !link.is_running() {
        connect(ui, view, distant, intents);
    }
    if game.is_over() {
        return;
    }
    if link.is_running() {
        let waits = distant.role() == Role::Host || matches!(link.trouble(), Some(Trouble::Told(_)));
        if waits {
            note(ui, tr!(text, "not-connected.waiting", name));
        } else {
            note(ui, tr!(text, "not-connected.trying", name));
        }
    }
    if game.save().clocks.is_some() {
        note(ui, tr!(text, "not-connected.clocks"));
    }
    // It has this computer's present address, for a friend who cannot find it.
    if let Some(invitation) = open_invitation(view)
        && Button::new(tr!(text, "invitation.copy")).quiet().icon(icon::COPY).show(ui).clicked()
    {
        intents.push(copy(&invitation));
    }
}

fn connect(ui: &mut Ui, view: &View, distant: &Distant, intents: &mut Intents) {
    if distant.pairing.route != Route::SameNetwork {
        note(ui, view.text.route(&distant.pairing.route));
    }
    if Button::new(tr!(view.text, "not-connected.connect")).icon(icon::PLUGS_CONNECTED).show(ui).clicked() {
        intents.push(DistantCommand::Reconnect);
    }
}

fn friends_offer(ui: &mut Ui, view: &View, offer: Offer, intents: &mut Intents) {
    let text = view.text;
    say(ui, text.friend_offers(offer, text.friend_in(view.game.save())));
    if let Some(accepts) = yes_or_no(ui, tr!(text, "offer-answer.yes"), tr!(text, "offer-answer.no")) {
        intents.push(DistantCommand::Do(if accepts { Event::Accept(offer) } else { Event::Decline(offer) }));
    }
}

fn own_offer(ui: &mut Ui, view: &View, offer: Offer, intents: &mut Intents) {
    let text = view.text;
    say(ui, tr!(text, &format!("own-offer.{offer}"), name = text.friend_in(view.game.save())));
    if button(ui, tr!(text, "offer-answer.withdraw")).clicked() {
        intents.push(DistantCommand::Do(Event::Withdraw(offer)));
    }
}

/// Neither takes the focus, since Enter may be on its way to the board. The key Y is for yes.
fn yes_or_no(ui: &mut Ui, yes: String, no: String) -> Option<bool> {
    let mut answer = pressed(ui, Modifiers::NONE, Key::Y).then_some(true);
    ui.spacing_mut().button_padding.x = 2.0;
    ui.columns_const(|[left, right]| {
        if primary(left, yes).clicked() {
            answer = Some(true);
        }
        if button(right, no).clicked() {
            answer = Some(false);
        }
    });
    answer
}
