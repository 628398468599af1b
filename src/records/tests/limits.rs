//! Shapes of file that would take memory out of all proportion.

use super::support::*;
use crate::records::*;

#[test]
fn a_file_past_a_limit_is_refused_for_it() {
    let times = |limit: Limit, piece: &str| piece.repeat(limit.most() + 1);
    for (limit, bytes) in [
        (Limit::Games, times(Limit::Games, "(;B[])").into_bytes()),
        (Limit::Notes, format!("(;SZ[25]{})", "(;AB[aa:yy])".repeat(7000)).into_bytes()),
        (Limit::Line, format!("(;C[]{})", times(Limit::Line, ";B[]")).into_bytes()),
        (Limit::Line, format!("(;C[]{}", times(Limit::Line, "(")).into_bytes()),
        (Limit::Line, format!("h8 {}", times(Limit::Line, "pass\n")).into_bytes()),
        (Limit::Line, times(Limit::Line, "word ").into_bytes()),
        (Limit::Line, format!("{PLAYOK_RENJU} {}", times(Limit::Line, "-- ")).into_bytes()),
        (Limit::Line, format!("<database>{}", times(Limit::Line, "<a>")).into_bytes()),
        (Limit::Line, [&LIB[..20], &b"\0\x80".repeat(Limit::Line.most() + 1)].concat()),
        (Limit::Node, format!("(;LB{})", times(Limit::Node, "[aa:x]")).into_bytes()),
        (Limit::Node, format!("(;{})", times(Limit::Node, "A[]")).into_bytes()),
        (Limit::Name, format!("(;PB[{}])", times(Limit::Name, "名")).into_bytes()),
        (Limit::Name, format!("Event: {}\nh8 i9", times(Limit::Name, "x")).into_bytes()),
    ] {
        assert_eq!(refusal(&bytes), format!("the file has {limit}"), "{}", bytes[..30].escape_ascii());
    }
    assert_eq!(one(format!("(;PB[{}])", "名".repeat(Limit::Name.most()))).details.black.len(), 6000);
}

#[test]
fn brackets_of_any_depth_overflow_no_stack() {
    assert_eq!(moves(format!("h8 i9 {}{}", "(a1 ".repeat(5000), ")".repeat(5000))), "h8 i9");
}
