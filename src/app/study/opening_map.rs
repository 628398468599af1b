//! When a study's analysis is about the fifth move: Black's choice among all of them, or White's among the offers.
//! A move earlier, the same map is of the fourth moves.

use super::{Study, Tab};
use crate::{
    app::Settings,
    engine::OpeningSurvey,
    records::NodeId,
    rules::{Action, Colour, Point, Rule},
};

/// No opening rule has more offers.
const MOST_OFFERS: usize = 10;

impl Study {
    /// The fifth moves that have been offered so far, in their order.
    pub fn offers(&self) -> Vec<Point> {
        let offer = |&(id, _): &(NodeId, usize)| match self.record().step(id)?.action {
            Action::Offer(point) => Some(point),
            _ => None,
        };
        let so_far = &self.line().nodes()[..=self.line().index()];
        let mut offers: Vec<Point> = so_far.iter().rev().map_while(offer).take(MOST_OFFERS).collect();
        offers.reverse();
        offers
    }

    /// Whether three or four stones are down, in a game whose fifth moves might be offered.
    pub fn may_map_opening(&self) -> bool {
        let view = self.line().view();
        let is_renju = self.record().rule == Rule::Renju || self.record().opening.is_for_renju();
        let stones = view.board.stones().count();
        is_renju
            && match view.to_move {
                Colour::Black => stones == 4,
                Colour::White => stones == 3 && self.offers().is_empty(),
            }
    }

    /// Whether the analysis tab is given over to them.
    pub fn shows_opening_map(&self) -> bool {
        let is_asked_for = self.analysis().maps_opening() || !self.offers().is_empty();
        self.tab() == Tab::Analysis && is_asked_for && self.may_map_opening()
    }

    pub(super) fn opening_survey(&self, settings: &Settings) -> Option<OpeningSurvey> {
        let allowance = settings.analysis.allowance();
        self.shows_opening_map().then(|| OpeningSurvey {
            problem: self.problem(),
            offers: self.offers(),
            time: allowance.time,
            nodes: allowance.nodes,
        })
    }
}
