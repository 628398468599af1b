//! Made-up files of any size, for the library's benchmark.

use std::io::{self, Write};

use crate::{
    cli::outcome::Outcome,
    records::{self, Format, NodeId, Step},
    rules::{Board, Colour, Point},
};

const SIZE: u8 = 15;
const PLAYERS: usize = 5000;
const GAMES_IN_A_TOURNAMENT: usize = 50;

/// A game of 40 moves on average. As in real play, its first moves are shared with many others, and its last with none.
fn game(rng: &mut fastrand::Rng) -> Vec<Point> {
    let mut board = Board::new(SIZE).expect("the size is a usual one");
    let mut moves = Vec::new();
    let mut last = Point::centre(SIZE);
    for number in 0..rng.usize(15..=65) {
        while !board.is_vacant(last) {
            let step = (rng.i32(-1..=1), rng.i32(-1..=1));
            last = last.step(step, 1).filter(|&point| board.contains(point)).unwrap_or(last);
        }
        board.set(last, Some(Colour::after(number)));
        moves.push(last);
    }
    moves
}

/// A RenLib library with at least so many nodes, each move with a label.
pub(super) fn renlib(nodes: usize) -> Outcome<Vec<u8>> {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut record = records::read(b"h8", None)?.games.remove(0);
    let mut count = 0;
    while count < nodes {
        let mut node = NodeId::ROOT;
        for (number, point) in game(&mut rng).into_iter().enumerate() {
            if !record.children(node).any(|child| record.point(child) == Some(point)) {
                let label = if rng.bool() { "a" } else { "c" };
                record.notes_mut(node).labels.push((point, label.into()));
                count += 1;
            }
            node = record.follow(node, Step::stone(Colour::after(number), point));
        }
    }
    Ok(records::write(&[record], Format::RenLib)?.0)
}

/// RenjuNet's format.
pub(super) fn write_rif(games: usize, out: &mut impl Write) -> io::Result<()> {
    let mut rng = fastrand::Rng::with_seed(1);
    writeln!(out, r#"<?xml version="1.0"?><database><rules><rule id="1" name="Taraguchi-10"/></rules><players>"#)?;
    for id in 0..PLAYERS {
        writeln!(out, r#"<player id="{id}" name="Player" surname="Number{id}"/>"#)?;
    }
    writeln!(out, "</players><tournaments>")?;
    for id in 0..games.div_ceil(GAMES_IN_A_TOURNAMENT) {
        let year = rng.u32(1980..2026);
        writeln!(out, r#"<tournament id="{id}" name="Made-up championship {id}" start="{year}-05-01"/>"#)?;
    }
    writeln!(out, "</tournaments><games>")?;
    for id in 0..games {
        let tournament = id / GAMES_IN_A_TOURNAMENT;
        let black = rng.usize(..PLAYERS);
        let white = rng.usize(..PLAYERS);
        let result = ["1", "0", "1", "0", "0.5"][rng.usize(..5)];
        let moves: Vec<String> = game(&mut rng).iter().map(Point::to_string).collect();
        write!(out, r#"<game id="{id}" tournament="{tournament}" round="1" rule="1" "#)?;
        writeln!(out, r#"black="{black}" white="{white}" bresult="{result}"><move>{}</move></game>"#, moves.join(" "))?;
    }
    writeln!(out, "</games></database>")
}
