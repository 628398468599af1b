//! Copying and pasting games.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, egui::ColorImage};

use crate::{
    app::{Clipping, DiskReport, ReadRequest},
    gui::{
        effects::{CopyOut, Read},
        mailbox::Mailbox,
        reading::read_apart,
    },
    records,
    screens::image_of,
    storage,
};

enum Ready {
    Text(String),
    Image(ColorImage),
}

pub(in crate::gui) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox<Ready>>();
    app.add_observer(copy);
    app.add_observer(paste);
    app.add_systems(Update, set_clipboard);
}

/// Writing a large library out takes seconds, so it has a thread.
fn copy(event: On<CopyOut>, copies: Res<Mailbox<Ready>>) {
    let clipping = event.0.clone();
    let send = copies.sender();
    std::thread::spawn(move || {
        send(match clipping {
            Clipping::Sgf(record) => Ready::Text(records::write_sgf(&[*record])),
            Clipping::Text(text) => Ready::Text(text),
            Clipping::Picture(diagram) => Ready::Image(image_of(&diagram)),
        });
    });
}

fn set_clipboard(copies: Res<Mailbox<Ready>>, mut clipboard: ResMut<EguiClipboard>) {
    match copies.take_all().pop() {
        Some(Ready::Text(text)) => clipboard.set_text(&text),
        Some(Ready::Image(image)) => clipboard.set_image(&image),
        None => {}
    }
}

fn paste(event: On<Read>, mut clipboard: ResMut<EguiClipboard>, reports: Res<Mailbox<DiskReport>>) {
    if event.0 == ReadRequest::Clipboard {
        let text = clipboard.get_text().unwrap_or_default();
        read_apart(&event.0, &reports, move || storage::read_pasted(&text));
    }
}
