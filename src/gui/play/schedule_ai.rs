//! Keeps the tasks on the async compute pool in step with the questions that the session has.
//!
//! The computer's move is one such question. Hints, analysis and review go the same way.

use bevy::prelude::*;

use crate::gui::{
    model::{AppSession, MoveHistory},
    steps::Step,
    thinking::Thinking,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, schedule_ai.in_set(Step::Act));
}

fn schedule_ai(session: Res<AppSession>, history: Res<MoveHistory>, mut thinking: ResMut<Thinking>) {
    let wanted = session.questions(&history);
    thinking.stop_all_but(&wanted);
    for question in wanted {
        if !thinking.is_about(&question) {
            let timing = session.timing(&history, &question);
            thinking.start(question, timing);
        }
    }
}
