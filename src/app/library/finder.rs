//! What the player has filled in to find games.

use std::ops::Range;

use crate::{
    library::{Lookup, NotADate, Order, RoughDate, Search},
    rules::Rule,
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct FinderForm {
    /// All but the dates.
    pub search: Search,
    /// These two are as they are typed.
    pub from: String,
    pub until: String,
    /// Counted from 0.
    pub page: usize,
}

impl Default for FinderForm {
    /// Every game, the latest first.
    fn default() -> Self {
        let search = Search { is_descending: true, ..Search::default() };
        Self { search, from: String::new(), until: String::new(), page: 0 }
    }
}

fn date(typed: &str) -> Result<Option<RoughDate>, NotADate> {
    if typed.trim().is_empty() { Ok(None) } else { typed.parse().map(Some) }
}

impl FinderForm {
    pub const PAGE: usize = 50;

    /// What is no date is left out, as it may be half typed.
    pub(in crate::app) fn whole_search(&self) -> Search {
        let mut search = self.search.clone();
        search.from = date(&self.from).ok().flatten();
        search.until = date(&self.until).ok().flatten();
        if search.player.trim().is_empty() {
            search.colour = None;
        }
        search
    }

    /// The search for the games that the explorer counts.
    pub(in crate::app) fn of_lookup(lookup: Lookup) -> Self {
        let mut search = lookup.among.map_or_else(Search::default, |among| *among);
        let typed = |date: Option<RoughDate>| date.map(|date| date.to_string()).unwrap_or_default();
        let from = typed(search.from.take());
        let until = typed(search.until.take());
        search.position = Some(lookup.position);
        search.is_descending = true;
        if search.rule.is_none() {
            search.rule = (!lookup.with_other_rules).then_some(lookup.rule);
            search.with_unstated_rule = true;
        }
        Self { search, from, until, page: 0 }
    }

    /// What the search asks beyond a position and the rule of the explorer's board, if anything.
    pub(in crate::app) fn restriction(&self, board_rule: Rule) -> Option<Search> {
        let whole = self.whole_search();
        let restriction = Search {
            player: whole.player.trim().to_owned(),
            event: whole.event.trim().to_owned(),
            rule: whole.rule.filter(|&rule| rule != board_rule),
            with_unstated_rule: false,
            position: None,
            order: Order::default(),
            is_descending: false,
            ..whole
        };
        (restriction != Search::default()).then_some(restriction)
    }

    pub fn wrong_date(&self) -> Option<NotADate> {
        date(&self.from).and(date(&self.until)).err()
    }

    pub fn range(&self) -> Range<usize> {
        self.page * Self::PAGE..(self.page + 1) * Self::PAGE
    }

    pub fn last_page(count: usize) -> usize {
        count.saturating_sub(1) / Self::PAGE
    }

    /// Choosing the present order again reverses it.
    pub fn sort_by(&mut self, order: Order) {
        let search = &mut self.search;
        search.is_descending = if search.order == order { !search.is_descending } else { order == Order::Date };
        search.order = order;
    }
}
