//! The system's file dialogs, and files that are dropped on the window.

use std::time::{Duration, Instant};

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};

use crate::{
    app::{FileCommand, PathAnswer, PathPurpose, PathRequest, Seating},
    gui::{
        effects::AskPath,
        mailbox::Mailbox,
        model::{AppSession, Asked},
        steps::Step,
    },
    text::{Text, tr},
};

/// rfd gives no path both when the player cancels and when there is no dialog. Nobody cancels this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);
const READABLE: [&str; 13] = ["sgf", "psq", "lib", "db", "rec", "rif", "xml", "gz", "sav", "pos", "pgn", "txt", "ron"];

#[derive(Resource, Default)]
struct Unopened(Vec<PathRequest>);

pub(in crate::gui) fn plugin(app: &mut App) {
    app.init_resource::<Unopened>();
    app.init_resource::<Mailbox<FileCommand>>();
    app.add_observer(|event: On<AskPath>, mut unopened: ResMut<Unopened>| unopened.0.push(event.0.clone()));
    app.add_systems(Update, (take_answers, take_drops).in_set(Step::Ask));
    app.add_systems(Update, open_dialogs.after(Step::Act));
    #[cfg(target_os = "macos")]
    {
        let send = app.world().resource::<Mailbox<FileCommand>>().sender();
        super::finder::on_open(move |path| send(FileCommand::Open(path, Seating::default())));
    }
}

/// The window's handle is to be had on the main thread only.
fn open_dialogs(
    mut unopened: ResMut<Unopened>,
    session: Res<AppSession>,
    answers: Res<Mailbox<FileCommand>>,
    _main_thread: NonSendMarker,
) {
    for request in unopened.0.drain(..) {
        let dialog = WINIT_WINDOWS.with_borrow(|windows| match windows.windows.values().next() {
            Some(window) => rfd::FileDialog::new().set_parent(&**window),
            None => rfd::FileDialog::new(),
        });
        let text = session.text();
        let send = answers.sender();
        std::thread::spawn(move || {
            let opened = Instant::now();
            let answer = match ask(dialog, &request, text) {
                Some(answer) => answer,
                None if opened.elapsed() < QUICKEST_CANCEL => PathAnswer::NoDialog,
                None => PathAnswer::Cancelled,
            };
            send(FileCommand::PathAnswered(Box::new(request), answer));
        });
    }
}

/// It waits for the player, perhaps for ever.
fn ask(mut dialog: rfd::FileDialog, request: &PathRequest, text: &Text) -> Option<PathAnswer> {
    dialog = dialog.set_title(text.path_title(&request.purpose));
    if let Some(folder) = request.folder.as_ref().filter(|folder| folder.is_dir()) {
        dialog = dialog.set_directory(folder);
    }
    if let Some(name) = &request.suggested_name {
        dialog = dialog.set_file_name(name);
    }
    let path = match request.purpose {
        PathPurpose::Open | PathPurpose::Merge => for_reading(dialog, text).pick_file(),
        PathPurpose::AddFiles => return for_reading(dialog, text).pick_files().map(PathAnswer::PickedSeveral),
        PathPurpose::AddFolder => dialog.pick_folder(),
        PathPurpose::SaveRecord { .. } => dialog
            .add_filter("SGF (.sgf)", &["sgf"])
            .add_filter("RenLib (.lib)", &["lib"])
            .add_filter("Piskvork (.psq)", &["psq"])
            .add_filter(tr!(text, "filter-moves"), &["txt"])
            .save_file(),
        PathPurpose::ExportDiagram(_) => dialog.add_filter("PNG", &["png"]).save_file(),
        PathPurpose::ChooseGuest => dialog.pick_file(),
    };
    path.map(PathAnswer::Picked)
}

fn for_reading(dialog: rfd::FileDialog, text: &Text) -> rfd::FileDialog {
    // There the filters are merged into one, in which `*` is an extension like any other.
    if cfg!(target_os = "macos") {
        return dialog;
    }
    dialog.add_filter(tr!(text, "filter-records"), &READABLE).add_filter(tr!(text, "filter-any"), &["*"])
}

fn take_answers(answers: Res<Mailbox<FileCommand>>, mut asked: MessageWriter<Asked>) {
    for command in answers.take_all() {
        asked.write(Asked(command.into()));
    }
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut asked: MessageWriter<Asked>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            asked.write(Asked(FileCommand::Open(path_buf.clone(), Seating::default()).into()));
        }
    }
}
