//! Reads files and lists, each on a thread of its own, as a file that a player names may take any time.

use bevy::prelude::*;

use super::{effects::Read, mailbox::Mailbox, model::DataFolder};
use crate::{
    app::{Cause, DiskReport, FileContents, ReadRequest},
    storage,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_from_disk);
}

fn read_from_disk(event: On<Read>, home: Res<DataFolder>, reports: Res<Mailbox<DiskReport>>) {
    match event.0.clone() {
        ReadRequest::File { path, encoding, .. } => {
            read_apart(&event.0, &reports, move || storage::open(&path, encoding))
        }
        ReadRequest::MyGames => {
            let home = home.0.clone();
            read_apart(&event.0, &reports, move || storage::list_my_games(&home));
        }
        // The clipboard's own observer takes it.
        ReadRequest::Clipboard => {}
    }
}

pub(super) fn read_apart(
    request: &ReadRequest,
    reports: &Mailbox<DiskReport>,
    read: impl FnOnce() -> Result<FileContents, Cause> + Send + 'static,
) {
    let request = request.clone();
    let report = reports.sender();
    std::thread::spawn(move || report(DiskReport::Read(request, storage::catch_crash(read).flatten())));
}
