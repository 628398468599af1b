//! A game at one moment, and the one place that decides what may happen next.

use super::{
    Action, Board, BoardError, Colour, Decision, Ending, Opening, Outcome, Point, Refusal, Rule, Seat, Setup, Symmetry,
    Zone,
    opening::{ADD_TWO, OFFER_TEN, Script},
};

fn is_swap(decision: Decision) -> bool {
    matches!(decision, Decision::Swap | Decision::SwapOrAddTwo | Decision::SwapOrOfferTen)
}

/// A position, with whose turn it is and what they must decide.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct State {
    rule: Rule,
    board: Board,
    to_move: Colour,
    moves: Vec<Point>,
    script: Script,
    swapped: bool,
    declared: u8,
    offers: Vec<Point>,
    just_passed: bool,
    outcome: Option<Outcome>,
}

impl State {
    pub(crate) fn new(setup: &Setup) -> Result<Self, BoardError> {
        let board = Board::with_stones(setup.size, &setup.black, &setup.white)?;
        if setup.opening != Opening::Free && (setup.size < Opening::MIN_SIZE || !setup.is_blank()) {
            return Err(BoardError::Opening(setup.opening));
        }
        let mut state = Self {
            rule: setup.rule,
            board,
            to_move: setup.to_move,
            moves: Vec::new(),
            script: setup.opening.script(),
            swapped: false,
            declared: setup.opening.fixed_offers(),
            offers: Vec::new(),
            just_passed: false,
            outcome: None,
        };
        let five = state.board.stones().find_map(|(point, colour)| state.win_through(point, colour));
        state.outcome = five.or_else(|| state.draw_if_full());
        Ok(state)
    }

    /// The winning rule.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The colour of the next stone. In an opening, the other player may be the one who places it.
    pub fn to_move(&self) -> Colour {
        self.to_move
    }

    /// The stones played so far, in order.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// What must be decided now.
    pub fn decision(&self) -> Decision {
        match self.script.first() {
            Some(&(_, decision)) => decision,
            None => Decision::Place(Zone::Anywhere),
        }
    }

    /// Who must decide it.
    pub fn actor(&self) -> Seat {
        match self.script.first() {
            Some(&(colour, _)) => self.seat(colour),
            None => self.seat(self.to_move),
        }
    }

    /// The seat that holds `colour` now.
    pub fn seat(&self, colour: Colour) -> Seat {
        let at_start = match colour {
            Colour::Black => Seat::First,
            Colour::White => Seat::Second,
        };
        if self.swapped { !at_start } else { at_start }
    }

    /// The colour that `seat` holds now.
    pub fn colour(&self, seat: Seat) -> Colour {
        if self.seat(Colour::Black) == seat { Colour::Black } else { Colour::White }
    }

    /// Whether the opening rule still has steps to go.
    pub fn in_opening(&self) -> bool {
        !self.script.is_empty()
    }

    /// Whether the other player can still take either colour after the present step.
    pub(crate) fn swap_ahead(&self) -> bool {
        self.script.iter().skip(1).any(|&(_, decision)| is_swap(decision))
    }

    /// Whether a stone is due, and the game cannot be evened again before a player chooses a colour or offers ten.
    pub(crate) fn is_last_stone_before_choice(&self) -> bool {
        let is_stone = |&(_, decision): &(Colour, Decision)| matches!(decision, Decision::Place(_));
        match self.script {
            [_, (_, Decision::SwapOrOfferTen), ..] => true,
            [step, rest @ ..] => {
                let last_swap = rest.iter().rposition(|&(_, decision)| is_swap(decision));
                is_stone(step) && last_swap.is_some_and(|swap| !rest[..swap].iter().any(is_stone))
            }
            [] => false,
        }
    }

    /// Whether the next step after this one is to offer fifth moves.
    pub(crate) fn is_before_offers(&self) -> bool {
        matches!(self.script.get(1), Some((_, Decision::Offer)))
    }

    /// The fifth moves on offer.
    pub(crate) fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// How many fifth moves must be offered, once that is known.
    pub(crate) fn declared(&self) -> u8 {
        self.declared
    }

    /// What choosing `point` means at this step.
    pub fn action_at(&self, point: Point) -> Action {
        if self.decision() == Decision::Offer { Action::Offer(point) } else { Action::Place(point) }
    }

    /// The points that may be chosen at this step.
    pub(crate) fn allowed_points(&self) -> Vec<Point> {
        self.board.vacant().filter(|&point| self.check(self.action_at(point)).is_ok()).collect()
    }

    /// Every allowed action, apart from those that end the game off the board.
    pub fn choices(&self) -> Vec<Action> {
        let others = [Action::Pass, Action::Keep, Action::Swap, Action::AddTwo, Action::OfferTen];
        let declarations = (1..=Opening::MOST_DECLARED).map(Action::Declare);
        let points = self.board.vacant().map(|point| self.action_at(point));
        points.chain(others).chain(declarations).filter(|&action| self.check(action).is_ok()).collect()
    }

    /// Whether `action` is allowed now, and if not, why.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        use Decision::{Declare, Offer, Pick, Place, Swap, SwapOrAddTwo, SwapOrOfferTen};
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        match (action, self.decision()) {
            (Action::Place(point), Place(zone)) => {
                self.check_stone(point)?;
                if zone.contains(point, self.board.size()) { Ok(()) } else { Err(Refusal::OutsideZone(zone)) }
            }
            (Action::Place(point), Pick) if self.offers.contains(&point) => Ok(()),
            (Action::Place(_), Pick) => Err(Refusal::NotOffered),
            (Action::Offer(point), Offer) => {
                self.check_stone(point)?;
                let twin = self.offers.iter().find(|&&offer| Symmetry::alike(&self.board, offer, point));
                match twin {
                    Some(&twin) if twin == point => Err(Refusal::Occupied),
                    Some(&twin) => Err(Refusal::Symmetric(twin)),
                    None => Ok(()),
                }
            }
            (Action::Pass, _) if self.rule == Rule::Renju && !self.in_opening() => Ok(()),
            (Action::Swap | Action::Keep, Swap | SwapOrAddTwo | SwapOrOfferTen)
            | (Action::AddTwo, SwapOrAddTwo)
            | (Action::OfferTen, SwapOrOfferTen)
            | (Action::Declare(1..=Opening::MOST_DECLARED), Declare)
            | (Action::Resign(_) | Action::AgreeDraw | Action::Timeout, _) => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    pub(crate) fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        self.check(action)?;
        let mut next = self.script.get(1..).unwrap_or_default();
        match action {
            Action::Place(point) => {
                self.board.set(point, Some(self.to_move));
                self.moves.push(point);
                self.offers.clear();
                self.outcome = self.win_through(point, self.to_move).or_else(|| self.draw_if_full());
                self.to_move = !self.to_move;
            }
            Action::Pass if self.just_passed => self.end(None, Ending::Passes),
            Action::Pass => self.to_move = !self.to_move,
            Action::Swap => self.swapped = !self.swapped,
            Action::Keep => {}
            Action::AddTwo => next = ADD_TWO,
            Action::OfferTen => {
                next = OFFER_TEN;
                self.declared = 10;
            }
            Action::Declare(count) => self.declared = count,
            Action::Offer(point) => {
                self.offers.push(point);
                if self.offers.len() < self.declared.into() {
                    next = self.script;
                }
            }
            Action::Resign(colour) => self.end(Some(!colour), Ending::Resignation),
            Action::AgreeDraw => self.end(None, Ending::Agreement),
            Action::Timeout => self.end(Some(!self.colour(self.actor())), Ending::Time),
        }
        self.just_passed = action == Action::Pass;
        self.script = next;
        Ok(())
    }

    fn check_stone(&self, point: Point) -> Result<(), Refusal> {
        if !self.board.contains(point) {
            return Err(Refusal::OffBoard);
        }
        if self.board.get(point).is_some() {
            return Err(Refusal::Occupied);
        }
        if let Some(reason) = self.rule.forbids(&self.board, point, self.to_move) {
            return Err(Refusal::Forbidden(reason));
        }
        Ok(())
    }

    fn end(&mut self, winner: Option<Colour>, ending: Ending) {
        self.outcome = Some(Outcome { winner, ending });
    }

    fn win_through(&self, point: Point, colour: Colour) -> Option<Outcome> {
        let row = self.rule.five(&self.board, point, colour)?;
        Some(Outcome { winner: Some(colour), ending: Ending::Five(row) })
    }

    fn draw_if_full(&self) -> Option<Outcome> {
        self.board.is_full().then_some(Outcome { winner: None, ending: Ending::FullBoard })
    }
}
