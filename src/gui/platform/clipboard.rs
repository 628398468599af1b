//! Copying and pasting games.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::{
    app::{DiskReport, ReadRequest},
    gui::{
        effects::{CopyRecord, Read},
        mailbox::Mailbox,
        reading::read_apart,
    },
    records::{self, Format},
    storage,
};

pub(in crate::gui) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox<String>>();
    app.add_observer(copy);
    app.add_observer(paste);
    app.add_systems(Update, set_clipboard);
}

/// Writing a large library out takes seconds, so it has a thread.
fn copy(event: On<CopyRecord>, copies: Res<Mailbox<String>>) {
    let record = (*event.0).clone();
    let send = copies.sender();
    std::thread::spawn(move || send(records::write(&[record], Format::Sgf).0));
}

fn set_clipboard(copies: Res<Mailbox<String>>, mut clipboard: ResMut<EguiClipboard>) {
    if let Some(text) = copies.take_all().pop() {
        clipboard.set_text(&text);
    }
}

fn paste(event: On<Read>, mut clipboard: ResMut<EguiClipboard>, reports: Res<Mailbox<DiskReport>>) {
    if event.0 == ReadRequest::Clipboard {
        let text = clipboard.get_text().unwrap_or_default();
        read_apart(&event.0, &reports, move || storage::read_pasted(&text));
    }
}
