//! What to do after a game: one obvious step, and the others quietly under it.

use egui::{Context, Event, Id, Key, Modifiers, Ui};

use crate::{
    app::{Intent, MatchCommand, NavigationCommand, NextStep, NextSteps, Occupant, Offer, Tab},
    screens::{
        View,
        keys::pressed,
        opponents,
        theme::{DOUBLE_CLICK, GAP, ROW},
        view::Intents,
        widgets::{self, Button, Focus},
    },
    text::tr,
};

/// Enter takes the obvious step only once the keys have rested this long.
const KEYS_AT_REST: f64 = 1.2;

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let readiness = Readiness::update(ui.ctx());
    let NextSteps { obvious, others } = view.session.next_steps(view.game.save());
    if let NextStep::NextOpponent(level) = obvious {
        introduce(ui, view, Occupant::of_level(level));
    }
    let mut taken = None;
    let response = Button::new(label(view, obvious)).primary().enabled(is_open(view, obvious)).height(40.0).show(ui);
    if response.clicked() {
        taken = Some(obvious);
    }
    if readiness.takes_enter {
        response.by_default();
    }
    ui.spacing_mut().item_spacing = egui::vec2(GAP / 2.0, GAP / 2.0);
    ui.spacing_mut().button_padding.x = 2.0;
    ui.columns(others.len(), |columns| {
        for (ui, step) in columns.iter_mut().zip(others) {
            if Button::new(label(view, step)).quiet().enabled(is_open(view, step)).height(ROW).show(ui).clicked() {
                taken = Some(step);
            }
        }
    });
    if let Some(step) = taken.filter(|_| readiness.takes_clicks()) {
        intents.push(intent(view, step));
    } else if pressed(ui, Modifiers::NONE, Key::R) {
        intents.push(intent(view, NextStep::Review));
    }
}

/// A rematch with a distant friend is an offer, or the answer to one.
fn is_open(view: &View, step: NextStep) -> bool {
    let Some(distant) = view.game.distant().filter(|_| step == NextStep::Rematch) else { return true };
    let is_offered = view.game.is_connected() && distant.offer_by(!distant.role()) == Some(Offer::Rematch);
    is_offered || view.game.may_offer(Offer::Rematch)
}

fn label(view: &View, step: NextStep) -> String {
    let text = view.text;
    match step {
        NextStep::NextOpponent(_) => tr!(text, "next-opponent"),
        NextStep::OtherOpponent(level) => tr!(text, "try-opponent", name = text.occupant(Occupant::of_level(level))),
        NextStep::SeeWhy => tr!(text, "review-see-why"),
        NextStep::Review => tr!(text, "tab-review"),
        NextStep::Rematch if view.game.save().is_mid_series() => tr!(text, "series-next"),
        NextStep::Rematch => tr!(text, "rematch"),
        NextStep::NewGame => tr!(text, "new-game"),
    }
}

fn intent(view: &View, step: NextStep) -> Intent {
    match step {
        NextStep::NextOpponent(level) | NextStep::OtherOpponent(level) => MatchCommand::RematchAt(level).into(),
        NextStep::SeeWhy => NavigationCommand::SeeWhy(view.game_record()).into(),
        NextStep::Review => NavigationCommand::Study(view.game_record(), Tab::Review).into(),
        NextStep::Rematch => MatchCommand::Rematch.into(),
        NextStep::NewGame => NavigationCommand::NewGame.into(),
    }
}

fn introduce(ui: &mut Ui, view: &View, opponent: Occupant) {
    ui.horizontal(|ui| {
        opponents::emblem(ui, opponent, 36.0);
        let name = tr!(view.text, "next-opponent.named", name = view.text.occupant(opponent));
        widgets::title_and_remark(ui, &name, &view.text.strength(opponent), ui.available_width());
    });
}

/// Keeps the clicks and keys that were meant for the game from taking a step. Times are egui's.
#[derive(Clone, Copy)]
struct Readiness {
    /// The pass in which the card was last drawn, and its time.
    pass: u64,
    now: f64,
    shown_at: f64,
    last_key_at: f64,
    takes_enter: bool,
}

impl Readiness {
    fn update(ctx: &Context) -> Self {
        let id = Id::new("next step");
        let pass = ctx.cumulative_pass_nr();
        let now = ctx.input(|input| input.time);
        let before = ctx.data(|data| data.get_temp::<Self>(id)).filter(|before| before.pass + 1 == pass);
        let fresh = Self { pass, now, shown_at: now, last_key_at: now, takes_enter: false };
        let mut readiness = Self { pass, now, ..before.unwrap_or(fresh) };
        if ctx.input(|input| input.events.iter().any(|event| matches!(event, Event::Key { .. }))) {
            readiness.last_key_at = now;
        }
        readiness.takes_enter |= now - readiness.last_key_at >= KEYS_AT_REST;
        if !readiness.takes_enter {
            ctx.request_repaint();
        }
        ctx.data_mut(|data| data.insert_temp(id, readiness));
        readiness
    }

    /// The second half of a double click on the board must not press the card that has just come.
    fn takes_clicks(self) -> bool {
        self.now - self.shown_at >= DOUBLE_CLICK.as_secs_f64()
    }
}
