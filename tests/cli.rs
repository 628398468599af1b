//! `tengen-cli`, as a script would use it.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};

/// The exit status, the output and the errors.
fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_tengen-cli"))
        .args(shlex::split(arguments).unwrap())
        .current_dir(folder)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn output(folder: &Path, arguments: &str) -> String {
    let (status, output, errors) = run(folder, arguments);
    assert_eq!(status, 0, "{errors}");
    output
}

fn json(folder: &Path, arguments: &str) -> Value {
    serde_json::from_str(&output(folder, &format!("{arguments} --json"))).unwrap()
}

fn here() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn show_reads_a_save_with_names_by_colour() {
    let game = &json(here(), "show tests/fixtures/version-1/slots/1.ron")["games"][0];
    assert_eq!(
        (&game["moves"], &game["rule"], &game["black"]),
        (&json!(["h8", "h9", "j10", "i9"]), &json!("renju"), &json!("level7"))
    );
}

#[test]
fn analyse_puts_the_quickest_win_first_and_twins_in_one_row() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("won.txt"), "h8 i7 i9 g7 h7 h6 j8 i5 f8 g5 h10 k7 g9 j6").unwrap();
    let lines = &json(folder, "analyse won.txt --lines 2")["lines"];
    for line in [&lines[0], &lines[1]] {
        assert!(line["move"] == "i11" || line["move"] == "e7", "{lines}");
        assert_eq!([&line["wins_in"], &line["loses_in"], &line["chance"]], [&json!(2), &Value::Null, &json!(1.0)]);
    }
    assert_eq!(json(folder, "analyse won.txt --fours")["wins_in"], 2);
    assert!(output(folder, "analyse won.txt --defences --time-ms 0").contains("loses in 2"));

    fs::write(folder.join("mirror.txt"), "h8 h9 f6 i8").unwrap();
    let all = json(folder, "analyse mirror.txt --rule renju --lines all --time-ms 0");
    let rows = all["lines"].as_array().unwrap();
    assert_eq!(rows.iter().map(|row| 1 + row["twins"].as_array().unwrap().len()).sum::<usize>(), 221);
    assert_eq!(rows.iter().find(|row| row["move"] == "g10").unwrap()["twins"], json!(["j7"]));
    assert_eq!(run(folder, "analyse mirror.txt --lines 0").0, 2);
    assert!(run(folder, "analyse mirror.txt --only h8").2.contains("h8 is not a legal move"));
}

#[test]
fn analyse_takes_its_lines_from_a_guest() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.txt"), "h8 h9 j10").unwrap();
    let guest = shlex::try_quote(env!("CARGO_BIN_EXE_pbrain-tengen")).unwrap();
    let found = json(folder.path(), &format!("analyse game.txt --guest {guest} --only i9,g7 --nodes 2000"));
    let mut moves: Vec<&str> =
        found["lines"].as_array().unwrap().iter().flat_map(|line| line["move"].as_str()).collect();
    moves.sort_unstable();
    assert_eq!(moves, ["g7", "i9"]);
}

#[test]
fn convert_goes_by_the_extension_and_says_what_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), "(;SZ[19];B[jj](;W[kk])(;W[aa]))").unwrap();
    assert!(run(folder.path(), "convert in.txt out.psq").2.contains("variations"));
    assert_eq!(json(folder.path(), "show out.psq")["games"][0]["moves"], json!(["j10", "k9"]));
    assert_eq!(run(folder.path(), "convert in.txt out.sgf").2, "");
    assert_eq!(json(folder.path(), "show out.sgf")["games"][0]["nodes"], 3);
}

#[test]
fn forbidden_and_solve_take_any_stones() {
    assert_eq!(json(here(), "forbidden --black h8,i8,j9,j10"), json!({"forbidden": {"j8": "double-three"}}));
    let solution = json(here(), "solve --white h8,i8,j8 --to-move white --vcf");
    assert_eq!((&solution["outcome"], solution["line"].as_array().unwrap().len()), (&json!("win"), 3));
    assert_eq!(json(here(), "solve --black h8,i8 --to-move black --vcf")["outcome"], "no-win");
}

#[test]
fn review_grades_each_move_and_writes_its_comments() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.txt"), "h8 c3 i8 d3 j8 e3 n14 f3").unwrap();
    let review = json(folder.path(), "review game.txt --nodes 20000 --out review.sgf");
    assert_eq!((review["moves"].as_array().unwrap().len(), &review["moves"][6]["grade"]), (8, &json!("missed-win")));
    assert!(fs::read_to_string(folder.path().join("review.sgf")).unwrap().contains("n14 misses an open four"));
    assert_eq!(review["moves"][6]["reason"], "missed-open-four");
    assert_eq!(review["moves"][6]["shape"], json!(["h8", "i8", "j8"]));
    assert_eq!(review["summary"]["black"]["grades"]["missed-win"], 1);
    assert_eq!(review["summary"]["losing_move"], 7);
}

#[test]
fn bad_input_exits_with_one_and_a_wrong_call_with_two() {
    for (arguments, status, cause) in [
        ("show nowhere.sgf", 1, "nowhere.sgf"),
        ("show Cargo.toml", 1, "not a game record"),
        ("convert Cargo.toml out.doc", 1, "extension"),
        ("forbidden --black h8,h8", 1, "h8 has a stone already"),
        ("forbidden --size 4", 1, "size 4"),
        ("solve --black z99 --to-move white", 1, "z99"),
        ("bench --network Cargo.toml", 1, "not a Tengen network"),
        ("match level11 shapes", 1, "level11"),
        ("solve --black h8", 2, "--to-move"),
    ] {
        let (got, _, errors) = run(here(), arguments);
        assert!(got == status && errors.contains(cause), "{arguments}: {got}, {errors}");
    }
}

#[test]
fn the_bench_count_is_the_same_on_every_path() {
    let count = |arguments| output(here(), arguments).lines().last().unwrap().split(' ').next().unwrap().to_owned();
    assert_eq!(count("bench --depth 8"), count("bench --depth 8 --scalar"));
}

#[test]
fn a_match_plays_each_opening_with_both_colours() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("openings.txt"), "h8h9j10i9\n\n0,0, 1,-1, 2,2").unwrap();
    let engine = format!("'{} --player shapes'", env!("CARGO_BIN_EXE_pbrain-tengen"));
    let result =
        output(folder.path(), &format!("match shapes {engine} --games 4 --openings openings.txt --time-ms 20000"));
    assert!(result.contains("50.0%") && result.contains("0 forfeits"), "{result}");
}

#[cfg(unix)]
#[test]
fn an_engine_that_crashes_hangs_or_babbles_forfeits_only_its_games() {
    for (reply, fault) in [("exit 1", "exited"), ("sleep 60", "no answer in time"), ("echo 99,99", "99,99")] {
        let engine =
            format!("'sh -c \"while read -r l; do case $l in *START*) echo OK;; DONE*) {reply};; esac; done\"'");
        let result = output(here(), &format!("match lines {engine} --games 2 --grace-ms 1500"));
        assert!(result.contains(fault) && result.contains("+2 =0 -0") && result.contains("2 forfeits"), "{result}");
    }
}

#[test]
fn selfplay_resumes_and_its_shards_train_a_network_that_loads() {
    let folder = tempfile::tempdir().unwrap();
    let shard =
        |name: &str| fs::read(fs::read_dir(folder.path().join(name)).unwrap().next().unwrap().unwrap().path()).unwrap();
    for arguments in ["whole --games 12", "parts --games 5", "parts --games 12"] {
        output(folder.path(), &format!("selfplay {arguments} --nodes 300 --detours 1"));
    }
    assert!(shard("whole") == shard("parts"));
    fs::write(folder.path().join("whole/record.sgf"), "(;RE[W+R];B[hh];W[ig];B[ii];W[gg])").unwrap();
    assert!(output(folder.path(), "train whole --out tiny.net --epochs 2").contains("move accuracy"));
    assert!(folder.path().join("tiny.net.svg").exists());
    assert!(output(folder.path(), "bench --depth 3 --network tiny.net").contains("nodes a second"));
    let positions = |options: &str| {
        let report = output(folder.path(), &format!("train whole --from tiny.net --epochs 1 {options}"));
        assert!(report.contains("start"));
        report.split(' ').next().unwrap().parse::<usize>().unwrap()
    };
    // The prover sees each position once for each attacker.
    assert!(positions("--out prover.net --prover") > positions("--out more.net") * 3 / 2);
    let (_, _, warnings) = run(folder.path(), "train whole --from tiny.net --epochs 1 --out prover.net --prover");
    assert!(warnings.contains("record.sgf: the prover learns only from self-play"), "{warnings}");
}

#[test]
fn tuning_resumes_and_writes_numbers_that_the_search_takes() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for games in [4, 8] {
        output(folder, &format!("tune tuned.json --games {games} --nodes 300"));
        let state: Value = serde_json::from_slice(&fs::read(folder.join("tuned.json.state")).unwrap()).unwrap();
        assert_eq!(state["pairs_played"], games / 2);
    }
    let nodes = |options: &str| {
        let report = output(folder, &format!("bench --depth 6 {options}"));
        report.lines().last().unwrap().split(' ').next().unwrap().to_owned()
    };
    nodes("--params tuned.json");
    fs::write(folder.join("wide.json"), r#"{"late_base": 12}"#).unwrap();
    assert_ne!(nodes("--params wide.json"), nodes(""));
    for (numbers, cause) in [(r#"{"late": 1}"#, "no number called `late`"), (r#"{"late_base": 0}"#, "from 1 to 12")] {
        fs::write(folder.join("bad.json"), numbers).unwrap();
        let (status, _, errors) = run(folder, "bench --params bad.json");
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
}

#[test]
fn convert_does_not_write_over_its_input_with_less() {
    let playok = "[Black \"ann\"]\n[White \"bo\"]\n[Result \"1-0\"]\n\n1. h8 i9 2. j10 1-0\n\n".repeat(3);
    for (name, contents, cause) in [
        ("many.txt", &playok[..], "all games but the first"),
        ("tree.txt", "(;SZ[15];B[hh](;W[ii])(;W[aa]))", "variations"),
        ("flawed.sgf", "(;SZ[15];B[hh];W[hh];B[aa])", "the parts that were not read"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join(name), contents).unwrap();
        fs::hard_link(folder.join(name), folder.join(format!("link-{name}"))).unwrap();
        for output in [name.to_owned(), format!("./{name}"), format!("link-{name}")] {
            let (status, _, errors) = run(folder, &format!("convert {name} {output}"));
            assert!(status == 1 && errors.contains(cause) && errors.contains("--force"), "{errors}");
            assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), contents);
        }
        output(folder, &format!("convert {name} {name} --force"));
        output(folder, &format!("convert {name} {name}"));
        assert_ne!(fs::read_to_string(folder.join(name)).unwrap(), contents);
    }
}

#[test]
fn a_review_goes_back_into_its_collection_in_its_own_place() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("c.sgf");
    let games = "(;PB[Ann];B[aa])(;PB[Bo];B[hh];W[hg];B[jj];W[ig];B[ee];W[jg];B[ao];W[kg])(;PB[Cy];B[cc])";
    fs::write(&path, games).unwrap();
    output(folder.path(), "review c.sgf --game 2 --nodes 2000 --out c.sgf");
    let shown = json(folder.path(), "show c.sgf");
    let names: Vec<_> = shown["games"].as_array().unwrap().iter().map(|game| &game["black"]).collect();
    assert_eq!(names, ["Ann", "Bo", "Cy"]);
    assert!(shown["games"][1]["nodes"].as_u64().unwrap() > 8);

    let flawed = games.replace(";B[cc]", ";B[cc];W[cc]");
    fs::write(&path, &flawed).unwrap();
    assert_eq!(run(folder.path(), "review c.sgf --game 2 --nodes 2000 --out c.sgf").0, 1);
    assert_eq!(fs::read_to_string(&path).unwrap(), flawed);
}

#[test]
fn training_does_not_write_over_its_data() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.txt"), "h8 a1 i8 a2 j8 a3 k8 a4 l8").unwrap();
    for command in ["train . --out game.txt", "puzzles game.txt --out game.txt"] {
        let (status, _, errors) = run(folder.path(), command);
        assert!(status == 1 && errors.contains("one of the inputs"), "{errors}");
    }
}

#[test]
fn a_record_is_read_in_a_chosen_encoding_and_its_text_never_drives_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("a.sgf"), b"(;PB[\xd0arunas]PW[\x1b[2J\x7f\x9f]AB[aa];W[hh])").unwrap();
    for flag in ["", "--json"] {
        let shown = output(folder, &format!("show a.sgf --encoding iso-8859-13 {flag}"));
        assert!(shown.contains("Šarunas") && !shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
    }
    assert!(output(folder, "show a.sgf --json").contains(r#""setup":{"black":["a15"],"white":[]}"#));
    assert!(!run(folder, "show \u{1b}[2J.sgf").2.contains('\u{1b}'));
    assert_eq!(run(folder, "show a.sgf --encoding none").0, 2);
}

#[test]
fn a_book_is_the_same_on_any_number_of_threads_and_no_other_file_is_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    output(folder, "book --out one.txt --nodes 100 --jobs 1");
    let whole = fs::read_to_string(folder.join("one.txt")).unwrap();
    let start: Vec<&str> = whole.lines().take(whole.lines().count() - 40).collect();
    fs::write(folder.join("resumed.txt"), start.join("\n")).unwrap();
    output(folder, "book --out resumed.txt --nodes 100 --jobs 3");
    assert_eq!(fs::read_to_string(folder.join("resumed.txt")).unwrap(), whole);

    fs::write(folder.join("game.txt"), "h8 h9").unwrap();
    let (status, _, errors) = run(folder, "book --out game.txt");
    assert!(status == 1 && errors.contains("not an opening book"), "{errors}");
    assert_eq!(fs::read_to_string(folder.join("game.txt")).unwrap(), "h8 h9");
}
