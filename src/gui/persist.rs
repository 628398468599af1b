//! Runs the writer on a thread of its own, and brings its reports back.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{
    mailbox::Mailbox,
    model::{AppSession, DataFolder, MoveHistory},
    platform::{time::now, wake::Wake},
    steps::Step,
};
use crate::{
    app::{DiskJob, DiskReport, Language, Locale, Places, Profiles, Session},
    storage::Writer,
    text::Text,
};

const SHORTEST_RETRY: Duration = Duration::from_secs(2);

/// Jobs, with what it takes to name the players of a game that is kept.
#[derive(Default)]
struct Batch {
    jobs: Vec<DiskJob>,
    language: Language,
    profiles: Profiles,
}

/// Dropping it waits for the writer to finish. Bevy drops it on every way out, also where it sends no `AppExit`.
#[derive(Resource)]
pub(super) struct Disk {
    batches: Option<Sender<Batch>>,
    thread: Option<JoinHandle<()>>,
}

impl Disk {
    /// Lets the program end without waiting for the writer.
    pub fn abandon(&mut self) {
        self.thread = None;
    }

    pub fn send(&self, jobs: Vec<DiskJob>, session: &Session) {
        if let Some(batches) = self.batches.as_ref().filter(|_| !jobs.is_empty()) {
            batches.send(Batch { jobs, language: session.language(), profiles: session.profiles().clone() }).ok();
        }
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.batches = None;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

/// Starts the session from what the data folder holds.
pub(super) fn open_data_folder(app: &mut App, locale: Locale) {
    let home = app.world().resource::<DataFolder>().0.clone();
    let places = Places {
        data_folder: home.folder().to_owned(),
        my_games: home.games_folder(),
        log_file: home.log_path(),
        working_folder: std::env::current_dir().unwrap_or_default(),
        user_home: std::env::home_dir(),
    };
    let (writer, stored) = Writer::open(home);
    let (session, game) = Session::new(stored, places, locale, now(), fastrand::u64(..));
    let reports = Mailbox::<DiskReport>::default();
    let report = reports.sender();
    let (sender, receiver) = mpsc::channel();
    let thread = thread::spawn(move || write_until_closed(writer, &receiver, report));

    app.insert_resource(AppSession(session));
    app.insert_resource(MoveHistory(game));
    app.insert_resource(reports);
    app.insert_resource(Disk { batches: Some(sender), thread: Some(thread) });
    app.add_systems(Update, take_reports.in_set(Step::Report));
}

fn write_until_closed(mut writer: Writer, batches: &Receiver<Batch>, mut report: impl FnMut(DiskReport)) {
    let mut latest = Batch::default();
    let mut retry_after = SHORTEST_RETRY;
    let mut is_open = true;
    while is_open {
        let first = batches.recv_timeout(if writer.has_backlog() { retry_after } else { Duration::MAX });
        is_open = !matches!(first, Err(RecvTimeoutError::Disconnected));
        let mut jobs = Vec::new();
        for batch in first.into_iter().chain(batches.try_iter()) {
            latest = batch;
            jobs.append(&mut latest.jobs);
        }
        let started = Instant::now();
        let names = Text::of(latest.language).names(&latest.profiles);
        writer.work(jobs, &|save| names.for_record(save), &mut report);
        // A large record on a full disk must not keep a core busy.
        retry_after = SHORTEST_RETRY.max(5 * started.elapsed());
    }
}

fn take_reports(
    reports: Res<Mailbox<DiskReport>>,
    mut session: ResMut<AppSession>,
    mut history: ResMut<MoveHistory>,
    wake: Res<Wake>,
) {
    for report in reports.take_all() {
        session.take_report(&mut history, report);
        wake.settle();
    }
}
