//! The card of a finished game. It stands in the side panel, where it can never hide the five.

use egui::{Align2, Color32, RichText, Sense, Ui, Vec2};

use super::next_step;
use crate::{
    app::{Fortune, Occupant, RatingChange, Setting, Switch, Unrated},
    rules::{Ending, Outcome, Seat},
    screens::{
        View,
        theme::{self, GAP, Palette, RADIUS, icon},
        view::Intents,
        widgets::{self, note},
    },
    text::tr,
};

const SIGN_WIDTH: f32 = 48.0;

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let save = view.game.save();
    let Some((outcome, fortune)) = save.state().outcome().zip(Fortune::of(save)) else { return };
    let palette = Palette::of(ui);
    let is_festive = matches!(fortune, Fortune::Won | Fortune::Decided(_));
    let frame = egui::Frame::new().corner_radius(RADIUS).inner_margin(14);
    let frame = if is_festive {
        frame.fill(palette.card.lerp_to_gamma(palette.wash, 0.55)).stroke((1.0, palette.accent))
    } else {
        frame.fill(palette.card).stroke((1.0, palette.hover))
    };
    frame.show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal(|ui| {
            sign(ui, outcome, fortune);
            let colour = if is_festive { palette.accent } else { palette.text };
            let verdict = theme::strong(verdict(view, fortune)).size(theme::HEADING).color(colour);
            widgets::announce(&ui.add(egui::Label::new(verdict).wrap()));
        });
        widgets::announce(&note(ui, view.text.how_it_ended(save.state())));
        consequences(ui, view, intents);
        ui.add_space(GAP / 2.0);
        next_step::show(ui, view, intents);
    });
}

/// A winner has a cup on a full disc. Any other ending has its own sign in a ring.
fn sign(ui: &mut Ui, outcome: &Outcome, fortune: Fortune) {
    let palette = Palette::of(ui);
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(SIGN_WIDTH), Sense::hover());
    let painter = ui.painter();
    let sign = match (fortune, &outcome.ending) {
        (Fortune::Won | Fortune::Decided(_), _) => {
            painter.circle_filled(rect.center(), SIGN_WIDTH / 2.0, palette.accent);
            painter.text(rect.center(), Align2::CENTER_CENTER, icon::TROPHY, theme::filled(28.0), palette.on_accent);
            return;
        }
        (Fortune::Drawn, _) => icon::HANDSHAKE,
        (Fortune::Lost, Ending::Time) => icon::HOURGLASS_LOW,
        (Fortune::Lost, _) => icon::FLAG,
    };
    painter.circle(rect.center(), SIGN_WIDTH / 2.0 - 1.0, Color32::TRANSPARENT, (1.5, palette.disabled));
    painter.text(rect.center(), Align2::CENTER_CENTER, sign, theme::outlined(24.0), palette.faint);
}

fn verdict(view: &View, fortune: Fortune) -> String {
    let text = view.text;
    let save = view.game.save();
    match fortune {
        Fortune::Won => tr!(text, "result-you-win"),
        Fortune::Lost => tr!(text, "result-you-lost"),
        Fortune::Drawn => text.result(None),
        Fortune::Decided(colour) => {
            let name = view.names().seat(save, save.state().seat(colour));
            let other = view.names().seat(save, save.state().seat(!colour));
            if name == other {
                text.result(Some(colour))
            } else if save.series_score().is_some_and(|score| score.winner.is_some()) {
                tr!(text, "result-wins.series", name)
            } else {
                tr!(text, "result-wins", name)
            }
        }
    }
}

/// What the game has done to the rating, or to the score between two players.
fn consequences(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let save = view.game.save();
    match view.session.aftermath(save).map(|aftermath| aftermath.rating) {
        Some(Ok(change)) => rating(ui, view, &change),
        Some(Err(Unrated::Helped)) if view.session.settings().threats => {
            widgets::say(ui, tr!(view.text, "unrated.marks"));
            if widgets::button(ui, tr!(view.text, "unrated.marks-off")).clicked() {
                intents.push(Setting::Switch(Switch::Threats, false));
            }
        }
        Some(Err(why)) => {
            widgets::say(ui, view.text.unrated(why));
            if why == Unrated::Helped {
                step_not_taken(ui, view);
            }
        }
        None => {
            if let Some(series) = view.names().series(save) {
                widgets::say(ui, series);
            }
            let mut players = save.participants();
            if save.own_seat() == Some(Seat::Second) {
                players.0.reverse();
            }
            if let Some(tally) = view.names().tally(&players, view.session.statistics().tally(&players)) {
                note(ui, tally);
            }
        }
    }
}

/// After a win with help against the ladder's next opponent.
fn step_not_taken(ui: &mut Ui, view: &View) {
    let save = view.game.save();
    let next = Occupant::of_level(view.session.standing().ladder.next());
    if Fortune::of(save) == Some(Fortune::Won) && save.occupants.0.contains(&next) {
        note(ui, tr!(view.text, "ladder.again", name = view.text.occupant(next)));
    }
}

fn rating(ui: &mut Ui, view: &View, change: &RatingChange) {
    let text = view.text;
    let palette = Palette::of(ui);
    let (difference, colour) = match change.difference() {
        gain @ 1.. => (format!("+{gain}"), palette.good),
        0 => ("±0".into(), palette.faint),
        loss => (format!("−{}", -loss), palette.danger),
    };
    let row = ui.horizontal(|ui| {
        ui.label(RichText::new(tr!(text, "ending-rating")).weak());
        widgets::right_to_left(ui, |ui| {
            if !change.is_first() {
                ui.label(theme::strong(difference).size(theme::LARGE).color(colour));
            }
            ui.label(theme::strong(text.rating(change.after)).size(theme::LARGE));
        });
    });
    if change.after.is_provisional {
        row.response.on_hover_text(tr!(text, "progress-provisional"));
    }
}
