//! The thinker's tasks on Bevy's async compute pool, and taking their answers.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{prelude::*, tasks::AsyncComputeTaskPool};

use super::{
    effects::EndGuest,
    exit,
    mailbox::Mailbox,
    model::{AppSession, MoveHistory},
    platform::wake::Wake,
    play::MoveRequested,
    steps::Step,
};
use crate::thinker::{Answer, Question, Thinker, Timing};

/// How long stopped tasks get, at the end, to let go of the guest engines, which then get their `END`.
const GRACE: Duration = Duration::from_millis(300);

#[derive(Resource, Default)]
pub(super) struct Thinking {
    thinker: Arc<Thinker>,
    tasks: Vec<Task>,
    /// Replies are not held back for the player's eye.
    pub is_hasty: bool,
}

/// Dropping it stops it, so an answer that nobody waits for never lands.
struct Task {
    question: Question,
    answers: Mailbox<Answer>,
    stop: Arc<AtomicBool>,
}

impl Drop for Task {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}

impl Thinking {
    pub fn is_about(&self, question: &Question) -> bool {
        self.tasks.iter().any(|task| task.question == *question)
    }

    pub fn stop_all_but(&mut self, wanted: &[Question]) {
        self.tasks.retain(|task| wanted.contains(&task.question));
    }

    pub fn start(&mut self, question: Question, mut timing: Timing) {
        if self.is_hasty {
            timing.at_least = Duration::ZERO;
        }
        let task = Task { question: question.clone(), answers: Mailbox::default(), stop: Arc::default() };
        let thinker = self.thinker.clone();
        let stop = task.stop.clone();
        let mut send = task.answers.sender();
        let work = async move {
            let answer = thinker.answer(&question, timing, &stop, &mut send);
            send(answer);
        };
        AsyncComputeTaskPool::get().spawn(work).detach();
        self.tasks.push(task);
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.tasks.clear();
        exit::wait_until(GRACE, || Arc::strong_count(&self.thinker) == 1);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thinking>();
    app.add_systems(Update, take_answers.in_set(Step::Ask));
    app.add_observer(end_guest);
}

fn end_guest(request: On<EndGuest>, thinking: Res<Thinking>) {
    let thinker = thinking.thinker.clone();
    let program = request.0.clone();
    AsyncComputeTaskPool::get().spawn(async move { thinker.end_guest(&program) }).detach();
}

fn take_answers(
    mut thinking: ResMut<Thinking>,
    mut session: ResMut<AppSession>,
    mut history: ResMut<MoveHistory>,
    mut requests: MessageWriter<MoveRequested>,
    wake: Res<Wake>,
) {
    thinking.tasks.retain(|task| {
        let Some(answer) = task.answers.take_all().pop() else { return true };
        let goes_on = answer.is_early();
        if !goes_on {
            wake.settle();
        }
        if let Some(request) = session.take_answer(&mut history, &task.question, answer) {
            requests.write(MoveRequested(request));
        }
        goes_on
    });
}
