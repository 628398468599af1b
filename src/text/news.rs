//! The application's notices and messages.

use super::{Text, failures::bullets, file, file_name, one_line, tr};
use crate::{
    app::{Cause, Message, Notice, Objection, PathPurpose, Places, Played, Profiles, Save},
    rules::Action,
};

impl Text {
    pub fn notice(&self, notice: &Notice, save: &Save, profiles: &Profiles) -> String {
        match notice {
            Notice::Played(played) => self.played(*played, save, profiles),
            Notice::Refused(refused) => self.refused(*refused),
            Notice::DrawDeclined => tr!(self, "draw-declined"),
            Notice::Knock(name) => tr!(self, "knock", name = self.friend(name.as_ref())),
            Notice::FriendHere => tr!(self, "friend-here", name = self.friend_in(save)),
            Notice::FriendGone => tr!(self, "friend-gone", name = self.friend_in(save)),
            Notice::FriendDid(event) => self.friend_did(*event, self.friend_in(save)),
            Notice::FriendSaid(phrase) => {
                tr!(self, "friend-said", name = self.friend_in(save), phrase = self.phrase(*phrase))
            }
            Notice::Said(phrase) => tr!(self, "you-said", phrase = self.phrase(*phrase)),
            Notice::DistantGameEnded => tr!(self, "distant-game-ended", name = self.friend_in(save)),
            Notice::HelpBarred => self.help_barred(save),
            Notice::GameSetAside => tr!(self, "game-set-aside"),
            Notice::ProfileSwitched(id) => {
                tr!(self, "profile-switched", name = self.names(profiles).listed_profile(*id))
            }
            Notice::SlotSaved(slot) => tr!(self, "slot-saved", number = slot.number()),
            Notice::SlotEmpty(slot) => tr!(self, "slot-is-empty", number = slot.number()),
            Notice::FileSaved(path) => tr!(self, "file-saved", file = file_name(path)),
            Notice::FileGone(path) => tr!(self, "file-gone", file = file_name(path)),
            Notice::DialogIsOpen => tr!(self, "dialog-is-open"),
            Notice::SavedToMyGames => tr!(self, "saved-to-my-games"),
            Notice::ImportEnded { is_cancelled: true, .. } => tr!(self, "import-report.cancelled"),
            Notice::ImportEnded { skipped, .. } => tr!(self, "import-ended", skipped = *skipped),
            Notice::LibraryGameGone => tr!(self, "library-game-gone"),
            Notice::LinesAdded => tr!(self, "analysis-added"),
            Notice::LinesAlreadyThere => tr!(self, "analysis-already-added"),
            Notice::ReviewWritten => tr!(self, "review-annotate.done"),
            Notice::NothingToDrill(colour) => tr!(self, "nothing-to-drill", colour = colour.to_string()),
            Notice::CopiedSgf => tr!(self, "copied.sgf"),
            Notice::Copied => tr!(self, "copied"),
            Notice::UnsavedChangesShown => tr!(self, "unsaved-shown"),
            Notice::NothingToUndo => tr!(self, "nothing-to-undo"),
            Notice::NoLabelTyped => tr!(self, "tool-text.missing"),
            Notice::OffBoard(point) => tr!(self, "shift-refused", point = self.point(*point)),
            Notice::OffBoardElsewhere(point) => tr!(self, "shift-refused.elsewhere", point = self.point(*point)),
            Notice::Merged(report) => self.merged(report),
            Notice::TooMuchToMerge => tr!(self, "merge-too-much"),
            Notice::NothingToMerge => tr!(self, "merge-nothing-new"),
        }
    }

    fn played(&self, Played { seat, action }: Played, save: &Save, profiles: &Profiles) -> String {
        let name = self.names(profiles).seat(save, seat);
        let colour = self.colour_word(save.state().colour(seat));
        match action {
            Action::Swap if save.own_seat() == Some(!seat) => {
                tr!(self, "did-swap.with-you", yours = save.state().colour(!seat).to_string())
            }
            Action::Swap => tr!(self, "did-swap", name, colour),
            Action::Keep => tr!(self, "did-keep", name, colour),
            Action::AddTwo => tr!(self, "did-add-two", name),
            Action::OfferTen => tr!(self, "did-offer-ten", name),
            _ => tr!(self, "did-pass", colour),
        }
    }

    pub fn path_title(&self, purpose: &PathPurpose) -> String {
        match purpose {
            PathPurpose::Open => tr!(self, "path-open"),
            PathPurpose::Merge => tr!(self, "merge.title"),
            PathPurpose::AddFiles => tr!(self, "path-add-files"),
            PathPurpose::AddFolder => tr!(self, "path-add-folder"),
            PathPurpose::SaveRecord { .. } => tr!(self, "path-save"),
            PathPurpose::ExportDiagram(_) => tr!(self, "path-diagram"),
            PathPurpose::ChooseGuest => tr!(self, "path-guest"),
        }
    }

    pub fn objection(&self, objection: Objection) -> String {
        match objection {
            Objection::Refused(refused) => self.refused(refused),
            Objection::NotForbidden => tr!(self, "practice-allowed"),
        }
    }

    pub fn message(&self, message: &Message, places: &Places) -> String {
        match message {
            // Only a file that is damaged or newer is moved aside.
            Message::Unreadable(error) if !matches!(error.cause, Cause::Io(..)) => {
                tr!(self, "store-unreadable", file = file(&error.path), cause = self.cause(&error.cause))
            }
            Message::SlotUnreadable(slot, error) => {
                let cause = self.cause(&error.cause);
                tr!(self, "slot-unreadable", number = slot.number(), file = file(&error.path), cause)
            }
            Message::Unreadable(error) | Message::OpenFailed(error) => {
                tr!(self, "open-failed", file = file(&error.path), cause = self.cause(&error.cause))
            }
            Message::PasteFailed(cause) => tr!(self, "paste-failed", cause = self.cause(cause)),
            Message::OpenedWithWarnings(warnings) => {
                tr!(self, "opened-with-warnings", warnings = self.warnings(warnings))
            }
            Message::SavedWithLosses(path, losses) => {
                let lost = bullets(losses.iter().map(|&loss| self.loss(loss)));
                tr!(self, "file-saved-with-losses", file = file_name(path), lost)
            }
            Message::MergedInPart(report, warnings) => self.merged_in_part(report, warnings),
            Message::LibraryFailed(error) => self.library_failure(error),
            Message::DraftsMoved => tr!(self, "drafts-moved"),
            Message::NoGuest(name) if name.is_empty() => tr!(self, "guest-none"),
            Message::NoGuest(name) => tr!(self, "guest-none.named", name = name.to_string()),
            Message::GuestFailed(fault) => tr!(self, "guest-failed", cause = self.fault(fault)),
            Message::Crashed(detail) => {
                tr!(self, "engine-crashed", detail = one_line(detail), log = file(&places.log_file))
            }
            Message::BadRelay => tr!(self, "relay.bad-setting"),
            Message::FontMissing(language) => tr!(self, "font-missing", language = language.english_name),
        }
    }
}
