//! Reading a file again in another encoding.

use egui::Ui;

use crate::{
    app::{FileCommand, Source},
    records::Encoding,
    screens::{view::Intents, widgets},
    text::{Text, tr},
};

pub(super) fn choose(ui: &mut Ui, text: &Text, source: &Source, intents: &mut Intents) {
    let choices = [None].into_iter().chain(Encoding::OFFERED.map(Some));
    let name = |encoding| text.encoding(encoding);
    let picked = widgets::drop_down(ui, &tr!(text, "encoding"), source.encoding, choices, name);
    if let Some(encoding) = picked.filter(|&encoding| encoding != source.encoding) {
        intents.push(FileCommand::Reopen(source.path.clone(), encoding));
    }
}
