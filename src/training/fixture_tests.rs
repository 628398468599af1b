//! The files that the training commands have written must be read by every later release. They are never made again.

use std::io::Read;

use super::{Fit, PlayedGame, PlayedMove, Tuning, checkpoint, played_game::Detour, read_shard, rows::Row};
use crate::{
    engine::{Network, Params, Problem, evaluator::Evaluator, network::layout::FOLLOW_UP, position::Position},
    rules::{Board, Colour, Rule},
    testing::{fixture, point, points},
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

    let searched =
        |played, best, score| PlayedMove { point: point(played), best: Some(point(best)), score: Some(score) };
    let moves = &shard("renju")[0].moves;
    assert_eq!(moves[0], PlayedMove::unsearched(point("e7")));
    assert_eq!(moves[14], searched("c7", "e10", 246));
    assert_eq!(moves[22], searched("b7", "b7", -29_984));
}

#[test]
fn a_shard_of_version_2_opens_with_its_detours() {
    let games = read_shard(&bytes_of("shard-2/renju.shard")).unwrap();
    let lengths: Vec<_> = games.iter().map(|game| (game.moves.len(), game.detours.len())).collect();
    assert_eq!(lengths, [(34, 27), (20, 13)]);
    let expected = Detour { turning: 30, line: points("k3 m5 l6 n5 k5 m2 n1"), best: point("l2"), score: 177 };
    assert_eq!(games[0].detours[26], expected);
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

/// The value of one position, and the likeliest move in it, under each rule.
fn opinions(network: &Network) -> [String; 4] {
    [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro].map(|rule| {
        let mut problem = Problem::new(Board::new(15).unwrap(), rule, Colour::Black);
        for stone in points("h8 h9 j10 i9 g9 i7 i8 j8") {
            problem.play(stone);
        }
        let position = Position::new(&problem);
        let mut evaluator = Evaluator::new(Some(network), &position);
        let likeliest = evaluator.ranked(&position, position.legal_candidates().iter())[0].cell;
        format!("{} {}", evaluator.value(&position), likeliest.point().unwrap())
    })
}

#[test]
fn a_network_of_version_2_says_what_it_always_said() {
    let network = Network::load(&fixture("network-2/tengen.net")).unwrap();
    assert_eq!(opinions(&network), ["221 k7", "228 k7", "142 k9", "139 k7"]);
}

#[test]
fn a_network_of_version_3_says_what_it_always_said() {
    let network = Network::load(&fixture("network-3/tengen.net")).unwrap();
    assert_eq!(opinions(&network), ["235 k9", "237 k9", "29 k9", "134 k7"]);
}

/// Its weights are a made-up pattern, which packs well.
fn checkpoint_of_version(version: u8) -> Vec<u8> {
    let packed = bytes_of(&format!("checkpoint-{version}/tengen.net.checkpoint.gz"));
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut bytes).unwrap();
    bytes
}

fn sum(rows: &[Row]) -> f32 {
    rows.as_flattened().iter().sum()
}

#[test]
fn a_checkpoint_of_version_2_resumes_with_its_history_its_weights_and_its_moments() {
    let bytes = checkpoint_of_version(2);
    let fit = Fit::resume(&bytes).unwrap();
    let [_, last] = fit.history[..] else { panic!("not two epochs") };
    assert_eq!([last.training.value_loss, last.training.draw_loss], [0.25, 0.125]);
    assert_eq!([last.validation.policy_loss, last.validation.accuracy], [2.5, 0.375]);
    assert_eq!(opinions(&fit.network()), ["-239 k7", "-221 l8", "69 m13", "-146 m13"]);

    let (_, state) = checkpoint::read(&bytes).unwrap();
    assert_eq!(state.steps, 4321);
    assert_eq!([sum(&state.means), sum(&state.squares)], [-0.75, 0.5]);
}

/// It is version 2's with weights for the follow-ups.
#[test]
fn a_checkpoint_of_version_3_resumes_with_its_follow_ups() {
    let bytes = checkpoint_of_version(3);
    assert_eq!(opinions(&Fit::resume(&bytes).unwrap().network()), ["-239 k7", "-221 l8", "69 m13", "-146 m13"]);

    let (history, state) = checkpoint::read(&bytes).unwrap();
    assert_eq!((history.len(), state.steps), (2, 4321));
    assert_eq!(sum(&state.base[FOLLOW_UP]), -0.375);
    assert_eq!([sum(&state.means), sum(&state.squares)], [-0.625, 0.75]);
}
