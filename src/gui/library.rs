//! Works in the library off the window's thread: one thread answers questions, and each change has another.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::prelude::*;

use super::{
    exit,
    mailbox::Mailbox,
    model::{AppSession, DataFolder},
    platform::wake::Wake,
    steps::Step,
};
use crate::{
    app::{LibraryChange, LibraryJob, LibraryReport},
    storage::{Home, Librarian},
};

/// How often values are tried again while something is being added.
const RETRY: Duration = Duration::from_secs(5);
/// How long the last values get to be written, at the end.
const GRACE: Duration = Duration::from_millis(500);

/// Dropping it cancels an import, and does not wait for that: the library is sound wherever one is cut off.
#[derive(Resource)]
pub(super) struct LibraryThreads {
    home: Home,
    reports: Mailbox<LibraryReport>,
    answering: Option<(Sender<LibraryJob>, JoinHandle<()>)>,
    stop_change: Arc<AtomicBool>,
}

pub(super) fn plugin(app: &mut App) {
    let home = app.world().resource::<DataFolder>().0.clone();
    app.insert_resource(LibraryThreads {
        home,
        reports: Mailbox::default(),
        answering: None,
        stop_change: Arc::default(),
    });
    app.add_systems(Update, take_reports.in_set(Step::Report));
}

impl LibraryThreads {
    pub fn send(&mut self, job: LibraryJob) {
        match job {
            LibraryJob::Change(change) => self.start_change(change),
            LibraryJob::CancelImport => self.stop_change.store(true, Relaxed),
            LibraryJob::Ask(_) | LibraryJob::Remember(_) => {
                let (jobs, _) = self.answering.get_or_insert_with(|| {
                    let librarian = Librarian::new(self.home.clone());
                    let report = self.reports.sender();
                    let (sender, receiver) = mpsc::channel();
                    (sender, thread::spawn(move || answer_until_closed(librarian, &receiver, report)))
                });
                jobs.send(job).ok();
            }
        }
    }

    fn start_change(&mut self, change: LibraryChange) {
        self.stop_change = Arc::default();
        let stop = self.stop_change.clone();
        let mut librarian = Librarian::new(self.home.clone());
        let mut send = self.reports.sender();
        thread::spawn(move || librarian.change(change, &stop, &mut send));
    }
}

impl Drop for LibraryThreads {
    fn drop(&mut self) {
        self.stop_change.store(true, Relaxed);
        let Some((jobs, thread)) = self.answering.take() else { return };
        drop(jobs);
        exit::wait_until(GRACE, || thread.is_finished());
    }
}

fn answer_until_closed(mut librarian: Librarian, jobs: &Receiver<LibraryJob>, report: impl Fn(LibraryReport)) {
    loop {
        match jobs.recv_timeout(if librarian.has_unwritten_values() { RETRY } else { Duration::MAX }) {
            Ok(LibraryJob::Ask(question)) => report(librarian.answer(question)),
            Ok(LibraryJob::Remember(value)) => librarian.remember(*value),
            Ok(LibraryJob::Change(_) | LibraryJob::CancelImport) => {}
            Err(RecvTimeoutError::Timeout) => librarian.write_values(),
            Err(RecvTimeoutError::Disconnected) => return librarian.write_values(),
        }
    }
}

fn take_reports(threads: Res<LibraryThreads>, mut session: ResMut<AppSession>, wake: Res<Wake>) {
    for report in threads.reports.take_all() {
        if !matches!(report, LibraryReport::Progress(_)) {
            wake.settle();
        }
        session.take_library_report(report);
    }
}
