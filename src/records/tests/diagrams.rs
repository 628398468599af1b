//! Pictures of a position.

use tiny_skia::Pixmap;

use super::support::*;
use crate::{records::*, rules::ByColour};

fn diagram_of(moves: &str) -> Diagram {
    let record = one(moves);
    Diagram::of(&record)
}

#[test]
fn a_diagram_is_a_png_that_shows_the_stones() {
    let image = Pixmap::decode_png(&diagram_of("a15 b15").png().unwrap()).unwrap();
    assert!(image.pixel(72 + 16, 72 + 8).unwrap().red() < 50);
    assert_eq!(image.pixel(128 + 16, 72 + 8).unwrap().blue(), 255);
}

#[test]
fn a_crop_leaves_two_lines_round_the_stones() {
    let lines = |moves| {
        let picture = Diagram { is_cropped: true, ..diagram_of(moves) }.picture();
        [picture.width(), picture.height()].map(|side| (side - 144) / 56 + 1)
    };
    assert_eq!(
        [lines("e8 k9 h11"), lines("a1"), lines("(;SZ[5];B[cc])"), lines("(;SZ[9])")],
        [[11, 8], [7, 7], [5, 5], [9, 9]]
    );
}

#[test]
fn a_caption_stands_under_the_board_and_keeps_within_the_picture() {
    let plain = diagram_of("h8").picture();
    let names = ByColour(["小林".into(), "W".repeat(500)]);
    let picture =
        Diagram { caption: Some(Caption { names, remark: "Black wins".into() }), ..diagram_of("h8") }.picture();
    assert_eq!(picture.data()[..plain.data().len()], *plain.data());
    let is_inked = |x| (plain.height()..picture.height()).any(|y| picture.pixel(x, y) != picture.pixel(0, 0));
    assert!(is_inked(picture.width() / 2) && !is_inked(4) && !is_inked(picture.width() - 4));
}
