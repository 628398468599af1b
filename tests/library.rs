//! `tengen-cli library`, as a script would use it.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};

fn library(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tengen-cli"));
    command.arg("library").args(shlex::split(arguments).unwrap());
    command.current_dir(folder).env("TENGEN_HOME", folder.join("home"));
    command
}

/// The exit status, and the output with the errors after it.
fn run(folder: &Path, arguments: &str) -> (i32, String) {
    let output = library(folder, arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn find(folder: &Path, arguments: &str) -> Value {
    serde_json::from_str(&run(folder, &format!("find --json {arguments}")).1).unwrap()
}

const GAMES: &str = "(;SZ[15]RU[renju]PB[Ann]PW[Bob]RE[B+R];B[hh];W[hg];B[jf];W[ig])
                     (;SZ[15]RU[renju]PB[Bob]PW[Cy]RE[0];B[ff];W[gh];B[hh];W[gg])";

#[test]
fn a_collection_is_added_found_listed_and_removed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir(folder.join("club")).unwrap();
    fs::write(folder.join("club/games.sgf"), GAMES).unwrap();
    fs::write(folder.join("club/notes.txt"), "Bring biscuits").unwrap();
    let (status, said) = run(folder, "add club");
    assert!(status == 0 && said.starts_with("Added 2 games.") && said.contains("notes.txt"), "{said}");
    assert!(run(folder, "add club/").1.starts_with("Added 0 games. The library had 2 games already."));

    let found = find(folder, "--moves h8h7j6");
    assert_eq!(found["count"], 2);
    assert_eq!(found["next"], json!([{ "move": "i7", "twins": [], "games": 2, "black": 1, "white": 0, "draws": 1 }]));
    let of_ann = find(folder, "--player ANN --result won --opening sosei --rule renju");
    assert_eq!(of_ann["count"], 1);
    assert_eq!(of_ann["games"][0]["moves"], json!(["h8", "h9", "j10", "i9"]));
    assert_eq!(of_ann["next"][0]["games"], 1);
    assert!(run(folder, "find --moves 'h8 h9'").1.contains("Ann – Bob"));

    assert_eq!(run(folder, "list").1.matches("club").count(), 1);
    assert_eq!(run(folder, "remove club").0, 0);
    assert_eq!(find(folder, "")["count"], 0);
}

#[test]
fn with_no_rule_given_the_books_are_those_of_the_first_rule_that_has_any() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("games.sgf"), GAMES).unwrap();
    fs::write(folder.join("lines.sgf"), "(;SZ[15]RU[standard];B[hh](;W[hg])(;W[ig]))").unwrap();
    run(folder, "add games.sgf lines.sgf");
    let found = find(folder, "--moves h8");
    assert_eq!(found["count"], 2);
    assert_eq!(found["book"]["rule"], "standard");
    assert_eq!(found["book"]["moves"].as_array().unwrap().len(), 2);
    assert_eq!(find(folder, "--moves a1")["book"]["rule"], "renju");
}

#[test]
fn bad_input_is_named() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, status, cause) in [
        ("add missing.sgf", 1, "missing.sgf"),
        ("find --moves h8h8", 1, "h8"),
        ("find --moves h8z9", 1, "z9"),
        ("find --moves hello", 1, "hello"),
        ("find --opening sicilian", 1, "sicilian"),
        ("find --from yesterday", 2, "yesterday"),
        ("find --result won", 2, "--player"),
        ("remove nothing", 1, "nothing"),
    ] {
        let (got, said) = run(folder.path(), arguments);
        assert!(got == status && said.contains(cause), "{arguments}: {got} {said}");
    }
}

#[test]
fn a_kill_during_an_import_leaves_the_library_sound() {
    const MANY: u32 = 20_000;
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("few.sgf"), GAMES).unwrap();
    let game = |number| format!("(;SZ[15]PB[{number}]C[{}];B[hh];W[hg];B[jf])", "x".repeat(200));
    fs::write(folder.join("many.sgf"), (0..MANY).map(game).collect::<String>()).unwrap();
    run(folder, "add few.sgf");

    let mut import = library(folder, "add many.sgf").stdout(Stdio::null()).spawn().unwrap();
    let has_written = || fs::metadata(folder.join("home/library.sqlite-wal")).is_ok_and(|log| log.len() > 1_000_000);
    while !has_written() && import.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(1));
    }
    import.kill().unwrap();
    import.wait().unwrap();

    let by_position = find(folder, "--moves h8h9j10 --limit 0")["count"].clone();
    assert!(by_position == 2 || by_position == MANY + 2, "{by_position}");
    assert_eq!(find(folder, "--limit 0")["count"], by_position);
    let file = rusqlite::Connection::open(folder.join("home/library.sqlite")).unwrap();
    assert_eq!(file.query_row("PRAGMA integrity_check", [], |row| row.get(0)), Ok("ok".to_owned()));
    run(folder, "add many.sgf");
    assert_eq!(find(folder, "--moves h8h9j10 --limit 0")["count"], MANY + 2);
}
