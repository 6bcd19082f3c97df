use serde_json::{Value, json};

use crate::support::{Output, thimble, thimble_with_input};

const COURSE: &str =
    r#"{"n": 5, "board": [["b",1,0], ["b",1,1], ["b",1,3], ["b",3,2]], "start": [4,2], "goal": [0,0]}"#;

fn path(options: &str, board: &str) -> Output {
    thimble_with_input(&format!("cachex path - {options}"), board)
}

#[test]
fn the_answer_has_the_course_format_and_nothing_else() {
    let line = r#"{"n": 3, "board": [], "start": [0, 2], "goal": [2, 0]}"#;
    assert_eq!(path("", line).stdout, "3\n(0,2)\n(1,1)\n(2,0)\n");
    assert_eq!(path("", r#"{"n": 1, "board": [], "start": [0, 0], "goal": [0, 0]}"#).stdout, "1\n(0,0)\n");
    let blocked = r#"{"n": 2, "board": [["r", 0, 1], ["b", 1, 0]], "start": [0, 0], "goal": [1, 1]}"#;
    assert_eq!((path("", blocked).code, path("", blocked).stdout.as_str()), (0, "0\n"));
    let record = path("--json", blocked).record();
    assert_eq!(
        [&record["status"], &record["cost"], &record["path"]],
        [&json!("unsolvable"), &json!(0), &Value::Null]
    );
}

#[test]
fn an_own_colour_counts_only_the_captured_cells() {
    assert_eq!(path("--json", COURSE).record()["cost"], 8);
    let record = path("--json --own b", COURSE).record();
    assert_eq!((&record["cost"], record["captured"].as_array().unwrap().len()), (&json!(4), 4));
    assert_eq!(path("--json --own b --heuristic hex", COURSE).record()["optimal"], false);
}

#[test]
fn drawings_leave_the_answer_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("path.svg");
    let board = r#"{"n": 3, "board": [["r", 0, 0], ["b", 1, 1]], "start": [0, 2], "goal": [2, 0]}"#;
    let drawn = path(&format!("--own b --draw --svg '{}'", file.display()), board);
    assert_eq!(drawn.stdout, "2\n(0,2)\n(1,1)\n(2,0)\n");
    assert!(drawn.stderr.starts_with("   2 G . .\n  1 . B .\n 0 r . S\n  0 1 2\n"), "{}", drawn.stderr);
    let svg = std::fs::read_to_string(file).unwrap();
    assert_eq!(
        ["\"#cell", "\"#red", "\"#blue", "<polyline"].map(|part| svg.matches(part).count()),
        [9, 1, 1, 1]
    );
}

#[test]
fn a_drawing_never_replaces_its_board() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.json");
    std::fs::write(&file, COURSE).unwrap();
    thimble(&format!("cachex path '{0}' --svg '{0}'", file.display()))
        .assert_refused(&["board.json", "replace"]);
    assert_eq!(std::fs::read_to_string(file).unwrap(), COURSE);
}

#[test]
fn the_same_board_in_another_dress_gives_the_same_path() {
    let shouted = format!("\u{feff}{}\r\n", COURSE.to_uppercase().replace(", ", ",\r\n"));
    let padded = COURSE.replace("\"b\"", "\"blue\"").replace("5,", "5.0, \"by\": [\"me\"],");
    for dressed in [shouted, padded] {
        assert_eq!(path("", &dressed).stdout, path("", COURSE).stdout);
    }
}

#[test]
fn each_fault_is_named() {
    for (right, wrong, words) in [
        ("}", "", ["broken JSON", "line 1"]),
        ("\"goal\"", "\"end\"", ["\"goal\"", "missing"]),
        ("\"goal\"", "\"start\"", ["'start'", "twice"]),
        ("5", "10001", ["10001", "1 to 10000"]),
        ("5", "0", ["\"n\" is 0", "1 to 10000"]),
        ("3,2", "3,5", ["stone 4", "(3,5) is off the board"]),
        ("3,2", "3,2.5", ["2.5", "whole number"]),
        ("3,2", "3,2,1", ["number of items", "column"]),
        ("\"b\",3,2", "\"r\",1,0", ["(1,0)", "both colours"]),
        ("\"b\",3,2", "\"g\",3,2", ["'g'", "neither r nor b"]),
        ("[4,2]", "[-1,2]", ["start (-1,2)", "off the board"]),
        ("[0,0]", "[1,1]", ["goal (1,1)", "occupied"]),
    ] {
        path("", &COURSE.replace(right, wrong)).assert_refused(&words);
    }
}

#[test]
fn a_limit_prints_no_answer() {
    let stopped = path("--node-limit 2", COURSE);
    assert_eq!((stopped.code, stopped.stdout.as_str()), (3, ""));
    assert_eq!(path("--node-limit 2 --json", COURSE).records()[0]["cost"], Value::Null);
}
