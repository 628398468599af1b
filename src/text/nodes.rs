//! What a node of a record is called in a list or a tree.

use super::{Text, tr};
use crate::{
    records::{NodeId, Record},
    rules::Action,
};

impl Text {
    pub fn node(&self, record: &Record, id: NodeId) -> String {
        match record.step(id).map(|step| step.action) {
            None if id == NodeId::ROOT => tr!(self, "node-start"),
            None if record.is_ending(id) => tr!(self, "node-end"),
            None if record.notes(id).fills.is_empty() => tr!(self, "node-note"),
            None => tr!(self, "node-set-up"),
            Some(action) => self.action(action),
        }
    }

    pub(super) fn action(&self, action: Action) -> String {
        match action {
            Action::Place(point) => self.point(point),
            Action::Pass => tr!(self, "pass"),
            Action::Swap => tr!(self, "node-swap"),
            Action::Keep => tr!(self, "node-keep"),
            Action::AddTwo => tr!(self, "choose-add-two"),
            Action::OfferTen => tr!(self, "choose-offer-ten"),
            Action::Declare(count) => tr!(self, "node-declare", count),
            Action::Offer(point) => tr!(self, "node-offer", point = self.point(point)),
            Action::Resign(colour) => tr!(self, "ending-resignation", loser = self.colour_word(colour)),
            Action::AgreeDraw => tr!(self, "ending-agreement"),
            Action::Timeout => tr!(self, "node-timeout"),
        }
    }
}
