//! Weighs the steps of an opening rule by what the rule lets happen next.
//!
//! A stone after which the other player may swap is worth what the worse colour is, and a set of fifth moves is worth
//! its weakest. Where later stones can still even the game, nothing has been decided.

use super::{Coach, Grade, OpeningEvidence, OpeningReason};
use crate::{
    engine::{Limits, Problem, score::win_chance},
    rules::{Action, Colour, Decision, Opening, Point, State, Symmetry},
};

const EVEN: f32 = 0.5;

/// A choice, with the chance that it gives the player and the chance that it gives Black.
#[derive(Clone, Copy)]
struct Outlook {
    action: Action,
    chance: f32,
    black_chance: f32,
}

impl Outlook {
    /// For a player who ends up with `colour`.
    fn with_colour(action: Action, colour: Colour, black_chance: f32) -> Self {
        Self { action, chance: if colour == Colour::Black { black_chance } else { 1.0 - black_chance }, black_chance }
    }

    /// For a player whose opponent may take the better colour.
    fn with_worse_colour(action: Action, black_chance: f32) -> Self {
        Self { action, chance: black_chance.min(1.0 - black_chance), black_chance }
    }

    fn against_best_of(self, others: impl IntoIterator<Item = Self>) -> OpeningEvidence {
        let best = others.into_iter().fold(self, |best, other| if other.chance > best.chance { other } else { best });
        let Self { action, chance, black_chance } = self;
        OpeningEvidence { played: action, best: best.action, best_chance: best.chance, chance, black_chance }
    }
}

/// Black's chance in each of Taraguchi-10's two ways to go on.
struct OneOrTen {
    /// A swap follows the one stone, so it is worth an even game at most.
    with_one: f32,
    with_ten: f32,
}

impl Coach<'_> {
    /// Any step but an offer. Offers are judged together, by [`Coach::examine_offers`].
    pub(super) fn examine_step(&mut self, state: &State, played: Action) -> OpeningEvidence {
        let problem = Problem::from(state);
        let held = state.colour(state.actor());
        let outlooks = match OpeningReason::of(state) {
            OpeningReason::EarlyStone | OpeningReason::MoreSwaps | OpeningReason::Offers => {
                let after = if let Action::Place(point) = played { problem.after(point) } else { problem };
                vec![Outlook { action: played, chance: EVEN, black_chance: self.black_chance(&after, self.nodes) }]
            }
            OpeningReason::Balance => self.balancing_stones(state, played),
            OpeningReason::ZonedStone => self.zoned_stones(state, played),
            OpeningReason::ColourChoice => {
                let black_chance = match state.declared() {
                    0 => self.black_chance(&problem, 2 * self.nodes),
                    count => self.weakest_of_best(&problem, count.into(), self.nodes),
                };
                let add_two = Outlook { action: Action::AddTwo, chance: EVEN, black_chance };
                let keep = Outlook::with_colour(Action::Keep, held, black_chance);
                vec![keep, Outlook::with_colour(Action::Swap, !held, black_chance), add_two]
            }
            OpeningReason::TenOrNot => {
                let OneOrTen { with_one, with_ten } = self.one_or_ten(&problem, self.nodes);
                vec![
                    Outlook::with_colour(Action::Swap, Colour::White, with_one),
                    Outlook::with_colour(Action::Keep, Colour::Black, with_one),
                    Outlook::with_colour(Action::OfferTen, Colour::Black, with_ten),
                ]
            }
            OpeningReason::DeclaredNumber => self.declarations(&problem, self.nodes),
            OpeningReason::Pick => self.offered(state, Action::Place, Colour::White),
        };
        let unknown = Outlook { action: played, chance: EVEN, black_chance: EVEN };
        let own = outlooks.iter().copied().find(|outlook| outlook.action == played).unwrap_or(unknown);
        own.against_best_of(outlooks.into_iter().filter(|outlook| state.check(outlook.action).is_ok()))
    }

    /// `state` has all the offers on it, and `kept` is the one that was picked.
    pub(super) fn examine_offers(&mut self, state: &State, kept: Point) -> OpeningEvidence {
        let problem = Problem::from(state);
        let offered = self.offered(state, Action::Offer, Colour::Black);
        let unknown = Outlook::with_colour(Action::Offer(kept), Colour::Black, EVEN);
        let of_kept = offered.iter().copied().find(|outlook| outlook.action == Action::Offer(kept)).unwrap_or(unknown);
        // The one on the board stands for any that are no more than a shade weaker.
        let weaker = offered.iter().copied().filter(|outlook| outlook.chance < of_kept.chance - 0.01);
        let weakest = weaker.min_by(|a, b| a.chance.total_cmp(&b.chance)).unwrap_or(of_kept);
        let strongest = self.best_fifths(&problem, state.offers().len(), self.nodes);
        let is_new = |point: Point| state.offers().iter().all(|&offer| !Symmetry::alike(state.board(), offer, point));
        let left_out = strongest.iter().find(|&&(point, _)| is_new(point));
        let better = left_out.zip(strongest.last());
        let better =
            better.map(|(&(point, _), &(_, chance))| Outlook { action: Action::Offer(point), chance, ..weakest });
        OpeningEvidence { black_chance: of_kept.black_chance, ..weakest.against_best_of(better) }
    }

    fn black_chance(&mut self, problem: &Problem, nodes: u64) -> f32 {
        let chance = win_chance(self.searcher.search(problem, &Limits::judge(nodes), self.stop).score());
        if problem.to_move == Colour::Black { chance } else { 1.0 - chance }
    }

    fn offered(&mut self, state: &State, action: fn(Point) -> Action, colour: Colour) -> Vec<Outlook> {
        let problem = Problem::from(state);
        let mut outlook = |&point: &Point| {
            Outlook::with_colour(action(point), colour, self.black_chance(&problem.after(point), self.nodes / 3))
        };
        state.offers().iter().map(&mut outlook).collect()
    }

    /// Black's best fifth moves that are not alike, with Black's chance after each, the best first.
    fn best_fifths(&mut self, problem: &Problem, count: usize, nodes: u64) -> Vec<(Point, f32)> {
        let fifths = self.searcher.best_distinct(problem, count, Limits::judge(4 * nodes), self.stop);
        fifths.iter().map(|fifth| (fifth.point, win_chance(fifth.black_score))).collect()
    }

    /// Black's chance if White picks from the best `count` fifth moves.
    fn weakest_of_best(&mut self, problem: &Problem, count: usize, nodes: u64) -> f32 {
        self.chances_by_count(problem, count, nodes).pop().unwrap_or(EVEN)
    }

    /// The same for each count from one to `most`. Before move 4, White makes the best of each.
    fn chances_by_count(&mut self, problem: &Problem, most: usize, nodes: u64) -> Vec<f32> {
        let share = |searches: usize| Limits::judge(if searches == 1 { 4 * nodes } else { 2 * nodes });
        let outcomes = self.searcher.outcomes_of_offering(problem, most, &share, self.stop);
        outcomes.iter().map(|outcome| win_chance(outcome.black_score)).collect()
    }

    fn one_or_ten(&mut self, problem: &Problem, nodes: u64) -> OneOrTen {
        let moves = self.best_fifths(problem, 10, nodes);
        OneOrTen {
            with_one: moves.first().map_or(EVEN, |&(_, chance)| chance.min(EVEN)),
            with_ten: moves.last().map_or(EVEN, |&(_, chance)| chance),
        }
    }

    fn declarations(&mut self, problem: &Problem, nodes: u64) -> Vec<Outlook> {
        let chances = self.chances_by_count(problem, Opening::MOST_DECLARED.into(), nodes);
        (1..).zip(chances).map(|(count, chance)| Outlook::with_worse_colour(Action::Declare(count), chance)).collect()
    }

    /// The stone that was played and, if that is lopsided, some that keep the game more even.
    fn balancing_stones(&mut self, state: &State, played: Action) -> Vec<Outlook> {
        const CLOSER_LOOKS: usize = 4;
        let Action::Place(point) = played else { return Vec::new() };
        let own = self.balance(state, point, self.nodes);
        if EVEN - own.chance <= Grade::GOOD_LOSS {
            return vec![own];
        }
        let mut points = state.allowed_points();
        let distance = |point: &Point| state.moves().iter().map(|stone| stone.distance(*point)).min();
        points.sort_by_key(distance);
        // The first stone of a game has to be tried all over the board.
        let stride = if state.moves().is_empty() { points.len().div_ceil(60).max(1) } else { 1 };
        let glance = |&point: &Point| (point, self.balance(state, point, self.nodes / 60).chance);
        let mut glanced: Vec<(Point, f32)> = points.iter().step_by(stride).take(60).map(glance).collect();
        glanced.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut outlooks = vec![own];
        for &(other, _) in glanced.iter().filter(|&&(other, _)| other != point).take(CLOSER_LOOKS) {
            outlooks.push(self.balance(state, other, self.nodes / 3));
        }
        outlooks
    }

    fn balance(&mut self, state: &State, point: Point, nodes: u64) -> Outlook {
        let action = Action::Place(point);
        let problem = Problem::from(state).after(point);
        let mut next = state.clone();
        match next.apply(action).map(|()| next.decision()) {
            Ok(Decision::Declare) => {
                let best = self.declarations(&problem, nodes).into_iter().max_by(|a, b| a.chance.total_cmp(&b.chance));
                Outlook::with_worse_colour(action, best.map_or(EVEN, |best| best.black_chance))
            }
            Ok(Decision::Swap) if next.declared() > 0 => {
                Outlook::with_worse_colour(action, self.weakest_of_best(&problem, next.declared().into(), nodes))
            }
            // The other player offers ten if they are all good, and swaps if not even one is.
            Ok(Decision::SwapOrOfferTen) => {
                let OneOrTen { with_one, with_ten } = self.one_or_ten(&problem, nodes);
                Outlook::with_worse_colour(action, if with_ten > EVEN { with_ten } else { with_one })
            }
            _ => Outlook::with_worse_colour(action, self.black_chance(&problem, nodes)),
        }
    }

    fn zoned_stones(&mut self, state: &State, played: Action) -> Vec<Outlook> {
        let problem = Problem::from(state);
        let limits = Limits { only: state.allowed_points(), ..Limits::judge(self.nodes) };
        let best = self.searcher.search(&problem, &limits, self.stop).best();
        let mut points: Vec<Point> = best.into_iter().collect();
        if let Action::Place(point) = played
            && best != Some(point)
        {
            points.push(point);
        }
        let outlook = |point: Point| {
            let after = problem.after(point);
            let black_chance = match state.declared() {
                0 => self.black_chance(&after, self.nodes),
                count => self.weakest_of_best(&after, count.into(), self.nodes),
            };
            Outlook::with_colour(Action::Place(point), problem.to_move, black_chance)
        };
        points.into_iter().map(outlook).collect()
    }
}
