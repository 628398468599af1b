//! The files that the training commands have written must be read by every later release. They are never made again.

use super::{PlayedGame, PlayedMove, Tuning, read_shard};
use crate::{
    engine::Params,
    rules::{Colour, Rule},
    testing::fixture,
};

fn bytes_of(name: &str) -> Vec<u8> {
    std::fs::read(fixture(name)).unwrap()
}

fn shard(name: &str) -> Vec<PlayedGame> {
    read_shard(&bytes_of(&format!("shard-1/{name}.shard"))).unwrap()
}

#[test]
fn shards_of_version_1_open_whole() {
    let games = ["freestyle", "standard", "renju", "caro"].map(shard).concat();
    let outlines: Vec<_> = games.iter().map(|game| (game.rule, game.size, game.winner, game.moves.len())).collect();
    let expected = [
        (Rule::Freestyle, 15, Some(Colour::Black), 14),
        (Rule::Freestyle, 15, Some(Colour::Black), 15),
        (Rule::Standard, 20, Some(Colour::White), 26),
        (Rule::Renju, 15, Some(Colour::White), 23),
        (Rule::Renju, 15, Some(Colour::White), 22),
        (Rule::Renju, 15, Some(Colour::White), 31),
        (Rule::Caro, 7, None, 49),
        (Rule::Caro, 7, None, 49),
    ];
    assert_eq!(outlines, expected);

    let searched = |point: &str, best: &str, score| PlayedMove {
        point: point.parse().unwrap(),
        best: best.parse().ok(),
        score: Some(score),
    };
    let moves = &shard("renju")[0].moves;
    assert_eq!(moves[0], PlayedMove::unsearched("e7".parse().unwrap()));
    assert_eq!(moves[14], searched("c7", "e10", 246));
    assert_eq!(moves[22], searched("b7", "b7", -29_984));
}

#[test]
fn the_first_tuning_state_resumes_and_its_numbers_are_taken() {
    let tuning: Tuning = serde_json::from_slice(&bytes_of("tuning-1/tuned.json.state")).unwrap();
    assert_eq!(tuning.pairs_played, 12);
    let written = Params::with_changes(&serde_json::from_slice(&bytes_of("tuning-1/tuned.json")).unwrap()).unwrap();
    for numbers in [tuning.params().by_name(), written.by_name()] {
        assert_eq!(["aspiration", "futility", "history", "killer"].map(|name| numbers[name]), [43, 89, 308, 238]);
    }
}
