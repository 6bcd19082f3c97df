//! `--save`, `--load` and `save`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use super::ask;
use crate::support::{Output, command, run, thimble};

const FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cli/games");

fn within(folder: &Path, line: &str, typed: impl Into<Vec<u8>>) -> Output {
    let mut command = command(line);
    command.current_dir(folder);
    run(command, typed)
}

#[test]
fn a_game_of_version_1_still_opens() {
    let shown = thimble(&format!("gomoku play --agent human --load '{FILES}/game-version-1.json'")).stdout;
    assert!(shown.contains("3 . . . . O\n2 . O . . .\n1 X X X . .\n0 O . . . .\n"), "{shown}");
    let solved = ask(&format!("gomoku solve --load '{FILES}/game-version-1.json'"));
    assert!(solved["move"] == "3,1" && solved["plies"] == 1, "{solved}");
    thimble(&format!("gomoku solve --load '{FILES}/game-version-1.json' --rule freestyle"))
        .assert_refused(&["its rule is standard"]);
}

#[test]
fn psq_and_sgf_are_told_by_their_content_in_any_dress() {
    for ending in ["psq", "sgf"] {
        let text = fs::read_to_string(format!("{FILES}/gomoku.{ending}")).unwrap();
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into_bytes(), windows.into_bytes(), wide] {
            let solved = run(command("gomoku solve --load - --json"), bytes).record();
            assert!(solved["move"] == "9,7" && solved["plies"] == 1, "{solved}");
        }
    }
}

#[test]
fn a_record_is_converted_by_the_end_of_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let save = |line: &str| within(folder.path(), line, "");
    let mut source = format!("{FILES}/gomoku.psq");
    for (name, start) in [("a.SGF", "(;"), ("b.psq", "Piskvorky 15x15"), ("c", "{")] {
        assert_eq!(save(&format!("gomoku save {name} --load '{source}' --json")).record()["plies"], 8);
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().starts_with(start));
        source = name.into();
    }
    assert_eq!(save("gomoku solve --load c --json").record()["move"], "9,7");
    save("nim save n.sgf").assert_refused(&["only gomoku"]);
    save("gomoku play --run 4 --save n.psq").assert_refused(&["run of 5"]);
    save("nim solve --load c").assert_refused(&["gomoku", "not of nim"]);
    save("spin solve --load b.psq").assert_refused(&["no game of spin"]);
    save("gomoku solve --load c --size 9").assert_refused(&["15x15", "--size"]);
    save("gomoku solve --load c --board X./..").assert_refused(&["--board"]);
    save("gomoku solve --load c --upto 9").assert_refused(&["only 8 moves"]);
    save("gomoku solve --upto 1").assert_refused(&["--load"]);
    assert!(!folder.path().join("n.sgf").exists() && !folder.path().join("n.psq").exists());
}

#[test]
fn one_game_of_several_is_chosen_and_the_others_are_not_lost() {
    let folder = tempfile::tempdir().unwrap();
    let games = "(;GM[4]SZ[9];B[aa])\n\n(;GM[4]SZ[15];B[hh];W[ii];B[jj])\n";
    fs::write(folder.path().join("all.sgf"), games).unwrap();
    let save = |line: &str| within(folder.path(), &format!("gomoku save {line} --load all.sgf"), "");
    save("-").assert_refused(&["all.sgf", "2 games", "--game"]);
    assert!(save("- --game 2 --upto 2 --moves 0,0").stdout.contains(r#"["7,7","8,6","0,0"]"#));
    save("all.sgf --game 2").assert_refused(&["would replace the input"]);
    assert_eq!(fs::read_to_string(folder.path().join("all.sgf")).unwrap(), games);
}

#[test]
fn a_game_is_on_the_disk_whenever_it_waits_for_a_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut play = command("nim play --pile 12 --agent minimax --save game.json");
    let mut play = play.current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let shown = BufReader::new(play.stdout.take().unwrap()).lines();
    let mut prompts = shown.filter(|line| line.as_ref().unwrap().starts_with("Please enter"));
    for (moves, typed) in [("[]", "1"), (r#"["1","2"]"#, "undo"), ("[]", "2"), (r#"["2","1"]"#, "")] {
        prompts.next().unwrap().unwrap();
        let saved = fs::read_to_string(folder.path().join("game.json")).unwrap();
        assert!(saved.contains(&format!("\"moves\": {moves}")) && saved.contains("\"pile\": 12"), "{saved}");
        writeln!(play.stdin.as_ref().unwrap(), "{typed}").unwrap();
    }
    play.kill().unwrap();
    play.wait().unwrap();
}

#[test]
fn a_game_goes_on_with_the_same_sides_and_level() {
    for name in ["game.json", "game.sgf"] {
        let folder = tempfile::tempdir().unwrap();
        let play = |line: &str, typed| within(folder.path(), &format!("gomoku {line} --save {name}"), typed);
        assert_eq!(play("play --level medium --side blue", "0,0\n").code, 0);
        let resumed = play(&format!("play --load {name}"), "0,6\n");
        assert!(resumed.stdout.contains("You are Blue (O), against medium."), "{}", resumed.stderr);
        let saved = within(folder.path(), &format!("gomoku save other --load {name} --json"), "");
        assert_eq!(saved.record()["plies"], 5);
    }
}

#[test]
fn a_saved_game_never_names_the_program_to_run() {
    let folder = tempfile::tempdir().unwrap();
    let players = r#""players": ["program:run=mkdir ran", "human"]"#;
    let saved =
        format!(r#"{{"format": "thimble-game", "version": 1, "game": "nim", {players}, "moves": []}}"#);
    fs::write(folder.path().join("game.json"), saved).unwrap();
    let shown = within(folder.path(), "nim play --load game.json", "").stdout;
    assert!(shown.contains("You are Min, against best.") && !folder.path().join("ran").exists(), "{shown}");
}

#[test]
fn the_game_of_a_match_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let played = within(folder.path(), "gomoku match reflex medium --save game.json --json", "").record();
    let saved = fs::read_to_string(folder.path().join("game.json")).unwrap();
    let saved: serde_json::Value = serde_json::from_str(&saved).unwrap();
    assert_eq!(saved["moves"], played["moves"]);
    assert_eq!(saved["players"], serde_json::json!(["reflex", "medium"]));
    within(folder.path(), "nim match best best --games 2 --save x", "")
        .assert_refused(&["--save", "one game"]);
}
