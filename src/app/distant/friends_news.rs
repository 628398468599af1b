//! What a merge has brought of the friend's doing.

use super::{Event, Log, Offer, shared_length};

pub(in crate::app) struct FriendsNews {
    /// The last thing that the friend has done.
    pub event: Event,
    /// An offer of this side's that is no longer open, and was not accepted.
    pub lapsed_offer: Option<Offer>,
}

impl FriendsNews {
    /// `None` if `merged` has nothing of the friend's that `own` has not.
    pub fn between(own: &Log, merged: &Log) -> Option<Self> {
        let role = own.role();
        let added = &merged.entries()[shared_length(own.entries(), merged.entries())..];
        let event = added.iter().rfind(|entry| entry.by != role)?.event;
        let is_accepted = |offer| added.iter().any(|entry| entry.event == Event::Accept(offer));
        let is_open = |offer| merged.referee().offer_by(role) == Some(offer);
        let lapsed_offer = own.referee().offer_by(role).filter(|&offer| !is_accepted(offer) && !is_open(offer));
        Some(Self { event, lapsed_offer })
    }
}
