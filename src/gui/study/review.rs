//! Runs the coach's review of the line being studied.

use bevy::prelude::*;

use super::Study;
use crate::{
    coach::{Coach, Grade, Judgement, Reviewed},
    engine::Searcher,
    gui::{Step, job::Job, shell::Shell},
    records::{NodeId, Record},
    text::tr,
};

enum Report {
    Progress(usize, usize),
    Done(Vec<Reviewed>),
}

#[derive(Default)]
pub(in crate::gui) struct Review {
    job: Option<Job<Report>>,
    progress: (usize, usize),
    moves: Vec<Reviewed>,
}

impl Review {
    /// Moves done and moves in all, while it runs.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.job.as_ref().map(|_| self.progress)
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn moves(&self) -> &[Reviewed] {
        &self.moves
    }

    pub fn of(&self, node: NodeId) -> Option<&Judgement> {
        self.moves.iter().find(|entry| entry.node == node).map(|entry| &entry.judgement)
    }

    /// Drops what it says of moves that the record no longer has.
    pub(super) fn forget_from(&mut self, record: &Record) {
        let is_attached =
            |node| record.parent(node).is_none_or(|parent| record.children(parent).any(|child| child == node));
        let sound = self.moves.iter().take_while(|entry| record.path(entry.node).into_iter().all(is_attached)).count();
        self.moves.truncate(sound);
        self.cancel();
    }
}

impl Study {
    pub fn start_review(&mut self) {
        let (record, (end, count)) = (self.record.clone(), self.line[self.line.len() - 1]);
        let job = Job::start(move |worker| {
            let mut progress = |done, all| worker.report(Report::Progress(done, all));
            Report::Done(
                Coach::new(&mut Searcher::default(), &worker.stop)
                    .review(&record, end, &mut progress)
                    .unwrap_or_default(),
            )
        });
        self.review = Review { job: Some(job), progress: (0, count), moves: Vec::new() };
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, collect.in_set(Step::React).run_if(resource_exists::<Study>));
}

fn collect(mut study: ResMut<Study>, mut shell: Shell) {
    match study.review.job.as_ref().and_then(Job::poll) {
        Some(Ok(Report::Progress(done, all))) => study.review.progress = (done, all),
        Some(Ok(Report::Done(moves))) => {
            // The last of the worst errors is the one that decided the game.
            let errors = moves.iter().filter(|entry| entry.judgement.grade.is_error());
            let decisive = errors.max_by_key(|entry| entry.judgement.grade >= Grade::Blunder).map(|entry| entry.node);
            study.review = Review { moves, ..default() };
            if let Some(node) = decisive.filter(|_| study.index + 1 == study.line.len()) {
                study.go_to(node);
            }
            shell.wake.settle();
        }
        Some(Err(_)) => {
            study.review.cancel();
            shell.alert(tr!(shell.text(), "engine-crashed"));
        }
        None => {}
    }
}
