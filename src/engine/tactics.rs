//! What the threat counts settle without a search: wins, and the only moves that do not lose.
//!
//! Everything here is exact, because the solver's proofs rest on it.

use arrayvec::ArrayVec;

use super::{
    grid::{Cell, CellSet},
    patterns::{Class, EMPTY, WINDOW, stone_bits},
    position::Position,
    score::{Score, win_at},
    shape::Threat,
};
use crate::rules::Colour;

/// The moves worth searching.
pub(crate) struct Candidates {
    pub cells: CellSet,
    /// Every other move is known to lose, and so is a pass.
    pub exact: bool,
}

impl Position {
    /// The score, if the threats on the board decide the game.
    #[inline]
    pub fn verdict(&self) -> Option<Score> {
        let own = self.to_move();
        let ply = self.ply();
        if self.count(own, Threat::Five) > 0 {
            Some(win_at(ply + 1))
        } else if self.faces_four() {
            self.blocks().is_empty().then(|| -win_at(ply + 2))
        } else if self.vacancies() == 0 {
            Some(0)
        } else {
            self.quick_win().map(|(_, plies)| win_at(ply + plies))
        }
    }

    /// The move that needs no thought: a five, the block of a four, or a win at once.
    pub fn evident_move(&self) -> Option<Cell> {
        let own = self.to_move();
        if self.count(own, Threat::Five) > 0 {
            self.cells(own, Threat::Five).first()
        } else if self.faces_four() {
            // With no block that holds, stopping one of the fives is still the natural move.
            let any_five = || self.cells(!own, Threat::Five).iter().find(|&cell| self.is_legal(cell));
            self.blocks().first().copied().or_else(any_five)
        } else {
            self.quick_win().map(|(cell, _)| cell)
        }
    }

    /// Whether the mover wins by playing the empty `cell`.
    #[inline]
    pub fn makes_five(&self, cell: Cell) -> bool {
        self.threat(cell, self.to_move()) == Threat::Five
    }

    #[inline]
    pub fn faces_four(&self) -> bool {
        self.count(!self.to_move(), Threat::Five) > 0
    }

    /// Whether the mover faces a four and is forbidden every point that would make it a five.
    pub fn is_trapped(&self) -> bool {
        self.faces_four() && self.cells(!self.to_move(), Threat::Five).iter().all(|cell| !self.is_legal(cell))
    }

    /// Whether the opponent could make an open four, or two fours.
    #[inline]
    pub fn faces_three(&self) -> bool {
        self.count(!self.to_move(), Threat::OpenFour) > 0
    }

    #[inline]
    pub fn can_make_four(&self, colour: Colour) -> bool {
        let count = |threat| self.count(colour, threat);
        count(Threat::Four) | count(Threat::FourPlus) | count(Threat::FourThree) | count(Threat::OpenFour) != 0
    }

    /// The points where `colour` makes a four that is at least as strong as `least`.
    #[inline]
    pub fn fours(&self, colour: Colour, least: Threat) -> CellSet {
        let mut cells = *self.cells(colour, Threat::OpenFour);
        for threat in [Threat::FourThree, Threat::FourPlus, Threat::Four] {
            if threat >= least {
                cells |= self.cells(colour, threat);
            }
        }
        cells
    }

    /// The allowed moves that stop every five of the opponent's. In caro, shutting the far end does too.
    #[inline]
    pub fn blocks(&self) -> ArrayVec<Cell, 3> {
        let enemy = !self.to_move();
        let fives = self.cells(enemy, Threat::Five);
        if self.rule().is_caro() {
            return self.caro_blocks(fives);
        }
        let mut blocks = ArrayVec::new();
        if self.count(enemy, Threat::Five) == 1
            && let Some(five) = fives.first()
            && !self.is_forbidden(five, self.to_move())
        {
            blocks.push(five);
        }
        blocks
    }

    fn caro_blocks(&self, fives: &CellSet) -> ArrayVec<Cell, 3> {
        let mut blocks = self.vacant();
        for five in fives.iter() {
            let classes = self.classes(five, !self.to_move());
            for direction in (0..4).filter(|&direction| classes[direction] == Class::Five) {
                let stoppers: CellSet = self.spoilers(five, direction, Class::Five).chain([five]).collect();
                blocks &= &stoppers;
            }
        }
        blocks.iter().take(3).collect()
    }

    /// A move that wins at once by an open four, a four-three or a double three, and the plies to the five.
    /// The mover must not be facing a four.
    #[inline]
    pub fn quick_win(&self) -> Option<(Cell, usize)> {
        let own = self.to_move();
        if self.count(own, Threat::OpenFour) > 0
            && let Some(cell) = self.cells(own, Threat::OpenFour).iter().find(|&cell| !self.is_forbidden(cell, own))
        {
            return Some((cell, 3));
        }
        // Whether Black's follow-up is allowed can change with each stone, so that is left to the search.
        if self.rule().restricts(own) {
            return None;
        }
        let no_counter = || !self.can_make_four(!own) && self.count(!own, Threat::Forbidden) == 0;
        if self.count(own, Threat::FourThree) > 0 {
            for cell in self.cells(own, Threat::FourThree).iter() {
                if no_counter() || self.harmless_block(cell, own).is_some() {
                    return Some((cell, 5));
                }
            }
        }
        if self.count(own, Threat::DoubleThree) > 0 && no_counter() {
            return self.cells(own, Threat::DoubleThree).first().map(|cell| (cell, 5));
        }
        None
    }

    /// The one reply to `attacker`'s four on `cell`, provided that the reply is no four itself.
    fn harmless_block(&self, cell: Cell, attacker: Colour) -> Option<Cell> {
        if self.rule().is_caro() {
            return None;
        }
        let direction = self.classes(cell, attacker).iter().position(|&class| class == Class::Four)?;
        let (block, _) = self.trials(cell, direction, attacker, attacker).find(|&(_, class)| class == Class::Five)?;
        (self.threat(block, !attacker) < Threat::Four).then_some(block)
    }

    /// The moves to search. The mover must have no five to make and no four to block.
    pub fn candidates(&self) -> Candidates {
        let defences = self.defences();
        let exact = defences.is_some();
        let mut cells = defences.unwrap_or_else(|| self.nearby());
        cells |= &self.fours(self.to_move(), Threat::Four);
        if !exact && cells.is_empty() {
            cells = self.vacant();
        }
        Candidates { cells, exact }
    }

    /// The same for a proof, which may leave out only the moves that are known to lose.
    pub fn proof_candidates(&self) -> Candidates {
        let candidates = self.candidates();
        if candidates.exact { candidates } else { Candidates { cells: self.vacant(), exact: false } }
    }

    /// The plies in which a move loses, itself included, if an exact list of candidates leaves it out.
    #[inline]
    pub fn plies_if_undefended(&self) -> u16 {
        if self.faces_three() { 4 } else { 6 }
    }

    /// The candidates that are not forbidden.
    pub fn legal_candidates(&self) -> CellSet {
        self.candidates().cells.iter().filter(|&cell| self.is_legal(cell)).collect()
    }

    /// The points that could stop all of the opponent's sure wins, if there are any such wins.
    fn defences(&self) -> Option<CellSet> {
        let enemy = !self.to_move();
        let mut defences: Option<CellSet> = None;
        let mut keep_only = |cells: CellSet| match &mut defences {
            Some(so_far) => *so_far &= &cells,
            None => defences = Some(cells),
        };
        if self.faces_three() {
            for threat in self.cells(enemy, Threat::OpenFour).iter() {
                // A suspect point might be forbidden now, or become so by a stone far from its lines.
                if !self.shapes(threat)[enemy].is_suspect() {
                    keep_only(self.against_three(threat));
                }
            }
        } else if self.count(enemy, Threat::FourThree) > 0 && !self.rule().restricts(enemy) {
            for threat in self.cells(enemy, Threat::FourThree).iter() {
                if let Some(cells) = self.against_four_three(threat) {
                    keep_only(cells);
                }
            }
        }
        defences
    }

    /// The points that could stop the opponent's open four or double four on `threat`.
    fn against_three(&self, threat: Cell) -> CellSet {
        let classes = self.classes(threat, !self.to_move());
        let fours = (0..4).filter(|&direction| classes[direction] >= Class::Four);
        let spoilers = fours.flat_map(|direction| self.spoilers(threat, direction, classes[direction]));
        spoilers.chain([threat]).collect()
    }

    /// The points that could stop the opponent's four-three on `threat`, if it is a sure win: those that spoil
    /// either line, and those that turn the forced block into a four of the defender's.
    fn against_four_three(&self, threat: Cell) -> Option<CellSet> {
        let own = self.to_move();
        let block = self.harmless_block(threat, !own)?;
        let mut cells: CellSet = [threat, block].into_iter().collect();
        for (direction, class) in self.classes(threat, !own).into_iter().enumerate() {
            if class >= Class::OpenThree {
                let least = if class == Class::Four { Class::Four } else { Class::OpenThree };
                for cell in self.spoilers(threat, direction, least) {
                    cells.insert(cell);
                }
            }
        }
        for (direction, class) in self.classes(block, own).into_iter().enumerate() {
            if class >= Class::ClosedThree {
                for (cell, block_makes) in self.trials(block, direction, own, own) {
                    if block_makes >= Class::Four {
                        cells.insert(cell);
                    }
                }
            }
        }
        Some(cells)
    }

    /// The points where the mover's stone leaves the opponent less than `least` on one line through `cell`.
    fn spoilers(&self, cell: Cell, direction: usize, least: Class) -> impl Iterator<Item = Cell> {
        let trials = self.trials(cell, direction, self.to_move(), !self.to_move());
        trials.filter(move |&(_, class)| class < least).map(|(cell, _)| cell)
    }

    /// Each empty point near `cell` on one line, with the class that `cell` would have for `viewer` if `stone`
    /// stood on that point.
    #[inline]
    fn trials(
        &self,
        cell: Cell,
        direction: usize,
        stone: Colour,
        viewer: Colour,
    ) -> impl Iterator<Item = (Cell, Class)> {
        let window = self.lines.window(cell, direction, WINDOW);
        let is_empty = move |slot: u32| window >> (2 * slot) & 3 == EMPTY;
        let slots = (0..=2 * WINDOW).filter(move |&slot| slot != WINDOW && is_empty(slot));
        slots.map(move |slot| {
            let class = self.patterns.classes(window | stone_bits(stone) << (2 * slot))[viewer];
            (cell.step(direction, slot as i32 - WINDOW as i32), class)
        })
    }
}
