//! The causes of failures, and what a save would cost.

use std::io::ErrorKind;

use super::{Text, file, one_line, tr};
use crate::{
    app::{Cause, FileError, Harm},
    protocol::Fault,
    records::{Encoding, Flaw, Loss, Place, Warning},
};

impl Text {
    pub fn cause(&self, cause: &Cause) -> String {
        match cause {
            Cause::Io(kind, detail) => self.io_error(*kind, detail),
            Cause::Damaged(detail) => tr!(self, "store-damaged", detail),
            Cause::Newer(version) => tr!(self, "store-newer", version = *version),
            Cause::TooLarge(limit) => tr!(self, "read-too-large", limit = *limit),
            Cause::OverLimit(limit) => tr!(self, &format!("read-limit.{}", <&str>::from(limit)), most = limit.most()),
            Cause::Unclear(place, flaw) => {
                tr!(self, "read-unclear", place = self.place(*place), flaw = self.flaw(flaw))
            }
            Cause::WrongSizeForLibrary => tr!(self, "library-size"),
            Cause::Empty => tr!(self, "read-empty"),
            Cause::BoardSize(size) => tr!(self, "read-size", size),
            Cause::NotARecord => tr!(self, "read-no-record"),
            Cause::WouldNotOpen => tr!(self, "would-not-open"),
            Cause::CannotRewrite => tr!(self, "cannot-rewrite"),
            Cause::Crashed => tr!(self, "internal-error"),
            Cause::NotAFile => tr!(self, "not-a-file"),
        }
    }

    fn io_error(&self, kind: ErrorKind, detail: &str) -> String {
        match kind {
            ErrorKind::NotFound => tr!(self, "io-missing"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => tr!(self, "io-denied"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!(self, "io-full"),
            ErrorKind::ResourceBusy => tr!(self, "io-busy"),
            ErrorKind::TimedOut => tr!(self, "io-silent"),
            ErrorKind::IsADirectory => tr!(self, "io-folder"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => tr!(self, "io-in-the-way"),
            _ => detail.to_owned(),
        }
    }

    pub fn write_failure(&self, error: &FileError) -> String {
        tr!(self, "write-failed", file = file(&error.path), cause = self.cause(&error.cause))
    }

    pub fn fault(&self, fault: &Fault) -> String {
        match fault {
            Fault::Start(error) => {
                tr!(self, "guest-unstarted", cause = self.io_error(error.kind(), &error.to_string()))
            }
            Fault::Exited | Fault::Cancelled => tr!(self, "guest-exited"),
            Fault::Silent => tr!(self, "guest-silent"),
            Fault::Rubbish(line) => tr!(self, "guest-rubbish", line = one_line(line)),
            Fault::Illegal(point, why) => {
                tr!(self, "guest-illegal", point = self.point(*point), cause = self.refusal(*why))
            }
        }
    }

    pub(super) fn warning(&self, warning: &Warning) -> String {
        let flaw = self.flaw(&warning.flaw);
        match warning.place {
            _ if warning.flaw == Flaw::More => flaw,
            Some(place) => tr!(self, "flaw.in-text", place = self.place(place), flaw),
            None => tr!(self, "flaw", game = warning.game, number = warning.at_move, flaw),
        }
    }

    /// One a line.
    pub(super) fn warnings(&self, warnings: &[Warning]) -> String {
        warnings.iter().map(|warning| self.warning(warning)).collect::<Vec<_>>().join("\n")
    }

    fn place(&self, Place { line, column }: Place) -> String {
        tr!(self, "place-in-text", line, column)
    }

    fn flaw(&self, flaw: &Flaw) -> String {
        match flaw {
            Flaw::Occupied(point) => tr!(self, "flaw-occupied", point = self.point(*point)),
            Flaw::Malformed(word) => tr!(self, "flaw-malformed", word),
            Flaw::CutShort => tr!(self, "flaw-cut-short"),
            Flaw::Stray(word) => tr!(self, "flaw-stray", word),
            Flaw::Size(size) => tr!(self, "read-size", size),
            Flaw::Misnumbered(number) => tr!(self, "flaw-misnumbered", number = *number),
            Flaw::Contradiction(word) => tr!(self, "flaw-contradiction", word),
            Flaw::OutOfTurn => tr!(self, "flaw-out-of-turn"),
            Flaw::JoinedLines => tr!(self, "flaw-joined-lines"),
            Flaw::MaySkipI(point) => tr!(self, "flaw-may-skip-i", point = self.point(*point)),
            Flaw::StoneOrMove(word) => tr!(self, "flaw-stone-or-move", word),
            Flaw::NumberOrPoint => tr!(self, "flaw-number-or-point"),
            Flaw::HexCode(word) => tr!(self, "flaw-hex-code", word),
            Flaw::OnlyNumbers(word) => tr!(self, "flaw-only-numbers", word),
            Flaw::EmptyLink => tr!(self, "flaw-empty-link"),
            Flaw::UnknownSite => tr!(self, "flaw-unknown-site"),
            Flaw::Diagram => tr!(self, "flaw-diagram"),
            Flaw::More => "…".into(),
        }
    }

    /// One of those that are offered, with what it is for. `None` is the guess.
    pub fn encoding(&self, encoding: Option<Encoding>) -> String {
        match encoding {
            None => tr!(self, "encoding.guessed"),
            Some(encoding) if Encoding::OFFERED.contains(&encoding) => {
                tr!(self, &format!("encoding.{}", encoding.to_string().to_lowercase()))
            }
            Some(other) => other.to_string(),
        }
    }

    pub(super) fn loss(&self, loss: Loss) -> String {
        match loss {
            Loss::OtherGames => tr!(self, "loss-other-games"),
            Loss::Variations => tr!(self, "loss-variations"),
            Loss::Comments => tr!(self, "loss-comments"),
            Loss::OtherNotes => tr!(self, "loss-other-notes"),
            Loss::Choices => tr!(self, "loss-choices"),
            Loss::SetUp => tr!(self, "loss-set-up"),
            Loss::Turns => tr!(self, "loss-turns"),
            Loss::Details => tr!(self, "loss-details"),
            Loss::Rule => tr!(self, "loss-rule"),
            Loss::Size => tr!(self, "loss-size"),
        }
    }

    /// What would be lost, one a line.
    pub fn harms(&self, harms: &[Harm]) -> String {
        bullets(harms.iter().map(|harm| match *harm {
            Harm::ChangedOnDisk => tr!(self, "harm-changed"),
            Harm::OtherGames(count) => tr!(self, "harm-games", count),
            Harm::EarlierCopy => tr!(self, "harm-earlier-copy"),
            Harm::OtherContents => tr!(self, "harm-contents"),
            Harm::UnreadParts => tr!(self, "harm-unread"),
            Harm::Format(loss) => tr!(self, "harm-format", loss = self.loss(loss)),
        }))
    }
}

pub(super) fn bullets(lines: impl Iterator<Item = String>) -> String {
    lines.map(|line| format!("•  {line}")).collect::<Vec<_>>().join("\n")
}
