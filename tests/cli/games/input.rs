//! Positions, agents and weights as people give them, and what is refused.

use super::{P1, REFLEX_GAME, ask, untimed};
use crate::support::{thimble, thimble_with_input};

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cli/games/weights-version-1.json");

#[test]
fn a_printed_board_reads_back_as_the_same_position() {
    for (game, moves) in [
        ("gomoku", P1),
        ("gomoku --size 12x11", "11,10 0,3 5,5"),
        ("gomoku --size 20", "t20 a1"),
        ("gomoku --size 12x2", "l2"),
        ("spin", "d-3-n e-4-3 a-1-1"),
        ("connect4", "4453"),
        ("connect4 --size 9x7", "9999991"),
        ("connect4 --size 4", "1"),
    ] {
        let shown = thimble(&format!("{game} play --agent human --moves '{moves}'")).stdout;
        let board = shown.rsplit("\n\n").nth(1).unwrap();
        let expected = ask(&format!("{game} move --agent alphabeta:depth=2 --moves '{moves}'"));
        let windows = format!("\u{feff}{}\r\n", board.to_lowercase().replace('\n', " \r\n\r\n"));
        let fenced = format!("```text\n# A title\n{board}\n```\n");
        for input in [
            board.into(),
            fenced.into(),
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
        ] {
            let read =
                thimble_with_input(&format!("{game} move --agent alphabeta:depth=2 --board - --json"), input)
                    .record();
            assert_eq!([&read["move"], &read["score"]], [&expected["move"], &expected["score"]], "{board}");
        }
    }
    thimble(&format!("gomoku solve --board '{REFLEX_GAME}'")).assert_refused(&["Blue wins"]);
}

#[test]
fn turn_says_who_moves_on_a_board() {
    for (turn, cell) in [("red", "2,2"), ("B", "2,0"), ("x", "2,2"), ("O", "2,0")] {
        assert_eq!(ask(&format!("gomoku solve --run 3 --board XX./.../OO. --turn {turn}"))["move"], cell);
    }
}

#[test]
fn lists_of_moves_may_be_dressed() {
    let plain = untimed("gomoku move --agent medium --moves '3,3 2,2'");
    for moves in [
        r#"["3,3","2,2"]"#,
        "(3, 3), (2, 2)",
        " 3,3;2,2\n",
        "[[3,3],[2,2]]",
        "d4 C3",
        "d4c3",
        "d4_c3",
        "d4, c3",
        "d 4 2,2",
    ] {
        assert_eq!(untimed(&format!("gomoku move --agent medium --moves '{moves}'")), plain, "{moves}");
    }
    assert_eq!(ask("spin perft 1 --moves 'D-3-N, e-4-3'")["count"], 38 * 6);
}

#[test]
fn letters_count_rows_from_one_at_the_bottom() {
    let moves = "--size 15 --moves 'f8 e8 g8 f10 h8 g10 i8 l4'";
    assert_eq!(ask(&format!("gomoku solve {moves}"))["move"], "9,7");
    let shown = thimble(&format!("gomoku play --agent human {moves}")).stdout;
    assert!(shown.contains("    a  b  c  d  e  f  g  h  i  j  k  l  m  n  o\n14  ."), "{shown}");
    assert!(shown.contains(" 7  .  .  .  .  O  X  X  X  X  .  .  .  .  .  .   8\n"), "{shown}");
}

#[test]
fn six_in_a_row_win_only_in_freestyle() {
    let six = "gomoku perft 1 --size 9 --moves '0,0 0,5 1,0 1,5 2,0 2,5 4,0 8,8 5,0 8,6 3,0'";
    assert_eq!(ask(six)["count"], 0);
    assert_eq!(ask(&format!("{six} --rule Standard"))["count"], 70);
    let drawn = "gomoku perft 1 --run 3 --board XXXX./...../OO.O.";
    assert_eq!(ask(drawn)["count"], 0);
    assert_eq!(ask(&format!("{drawn} --rule standard"))["count"], 8);
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    for (line, words) in [
        ("gomoku move --moves '3,3 3,3'", &["move 2", "occupied"][..]),
        ("gomoku move --moves '3,3 7,0'", &["move 2", "off the board"]),
        ("spin solve --moves d-3", &["move 1", "d-4-n"]),
        ("nim solve --pile 3 --moves '3 1'", &["move 2", "already over"]),
        ("nim move --pile 3 --moves 3", &["already over", "Min wins"]),
        ("nim solve --pile 2001", &["2,000"]),
        ("nim solve --pile -1", &["--pile"]),
        ("gomoku solve --size 21", &["20"]),
        ("gomoku solve --rule renju", &["freestyle", "standard"]),
        ("nim solve --rule standard", &["--rule"]),
        ("gomoku study --rule standard", &["--rule"]),
        ("gomoku move --moves d4h1", &["move 2", "'h1'", "off the board"]),
        ("gomoku move --moves d0", &["move 1", "off the board", "a1"]),
        ("gomoku move --moves d4e", &["move 1", "'d4e'"]),
        ("gomoku solve --size 4", &["--run 4"]),
        ("gomoku solve --run 3 --board X../../...", &["row 2", "2 cells"]),
        ("gomoku solve --run 3 --board X?./.../...", &["row 1", "column 2", "'?'"]),
        ("gomoku solve --run 3 --board BW./.../...", &["row 1", "'W'"]),
        ("gomoku solve --run 3 --board XX./.../...", &["--turn"]),
        ("gomoku solve --run 3 --board XXX/.../OOO", &["both sides"]),
        ("gomoku solve --board no-such-board.txt", &["no-such-board.txt"]),
        ("gomoku solve --turn red", &["--board"]),
        ("spin solve --board EEEEE", &["8 rows of 5"]),
        ("gomoku move --agent deepblue", &["'deepblue'", "alphabeta"]),
        ("gomoku move --agent minimax:depth=0", &["depth", "from 1"]),
        ("gomoku move --agent minimax:deep=3", &["'deep'", "depth"]),
        ("gomoku move --agent minimax:depth=2,depth=3", &["twice"]),
        ("gomoku move --agent stochastic:draw=nan", &["draw", "0 to 1"]),
        ("gomoku move --agent human", &["play"]),
        ("spin move --agent reflex", &["only gomoku"]),
        ("nim match alphabeta:eval=windows random", &["only gomoku"]),
        ("nim match random random --games 0", &["--games"]),
        ("nim play --json", &["--json"]),
    ] {
        thimble(line).assert_refused(words);
    }
}

#[test]
fn weights_of_version_1_still_open() {
    let with = |agent: &str| untimed(&format!("gomoku move --moves '{P1}' --agent '{agent}'"));
    assert_eq!(with(&format!("learned:file={WEIGHTS}")), with("learned"));
    assert_ne!(with("learned"), with("alphabeta"));
}

#[test]
fn a_damaged_weights_file_is_refused() {
    let good = std::fs::read_to_string(WEIGHTS).unwrap();
    for (damaged, word) in [
        (good[..good.len() / 2].into(), "line"),
        (good.replace("\"version\": 1", "\"version\": 2"), "version 1"),
        (good.replace("own1", "own9"), "'own9'"),
        (good.replace("\"own2\": ", "\"own2\": 9999"), "own2"),
        ("[]".into(), "format"),
    ] {
        thimble_with_input("gomoku move --agent learned:file=-", damaged)
            .assert_refused(&["standard input", word]);
    }
}

#[test]
fn training_writes_weights_that_beat_reflex() {
    let folder = tempfile::tempdir().unwrap();
    let [one, two] = [1, 2].map(|threads| {
        let file = folder.path().join(format!("{threads}.json"));
        let report =
            ask(&format!("gomoku train --games 400 --seed 2 --threads {threads} --out '{}'", file.display()));
        assert!(report["held_out_error"].as_f64().unwrap() < report["baseline_error"].as_f64().unwrap());
        file
    });
    assert_eq!(std::fs::read(&one).unwrap(), std::fs::read(two).unwrap());
    let games =
        untimed(&format!("gomoku match 'learned:file={}' reflex --games 100 --seed 1", one.display()));
    assert!(games.iter().filter(|game| game["result"] == "first").count() > 75);

    let before = std::fs::read(&one).unwrap();
    assert_eq!(thimble(&format!("gomoku train --node-limit 10 --seed 1 --out '{}'", one.display())).code, 3);
    assert_eq!(std::fs::read(&one).unwrap(), before, "a stopped run keeps the old file");
}

#[test]
fn training_does_not_outlast_its_time_or_work_for_a_bad_file() {
    let (folder, long) = (tempfile::tempdir().unwrap(), "gomoku train --games 1000000 --seed 1");
    assert_eq!(thimble(&format!("{long} --time-limit 0.05 --out '{}/w'", folder.path().display())).code, 3);
    assert_eq!(thimble(&format!("{long} --out '{WEIGHTS}/w'")).code, 1);
    thimble(&format!("{long} --out '{}'", folder.path().display())).assert_refused(&["--out"]);
}
