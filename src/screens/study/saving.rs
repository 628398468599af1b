//! Saving, copying and sharing the study, for its panel, its keys and the menu.

use crate::{
    app::{Clipping, Dialog, FileCommand, ShareForm, Study},
    records::Record,
    screens::view::Intents,
    text::Text,
};

/// A record that has no file yet is saved under a new name.
pub(super) fn save(text: &Text, study: &Study, intents: &mut Intents) {
    if study.source().is_some() {
        intents.push(FileCommand::SaveStudy);
    } else {
        save_as(text, study, intents);
    }
}

pub(in crate::screens) fn save_as(text: &Text, study: &Study, intents: &mut Intents) {
    intents.push(FileCommand::SaveStudyAs(Box::new(with_review(text, study))));
}

pub(super) fn copy(text: &Text, study: &Study, intents: &mut Intents) {
    intents.push(FileCommand::Copy(Clipping::Sgf(Box::new(with_review(text, study)))));
}

pub(in crate::screens) fn share(text: &Text, study: &Study, intents: &mut Intents) {
    let record = with_review(text, study);
    intents.push(Dialog::Share(ShareForm::new(record, study.line().node())));
}

/// A review goes into every new copy of the record.
fn with_review(text: &Text, study: &Study) -> Record {
    text.annotated(study.record(), study.reviewed_moves())
}
