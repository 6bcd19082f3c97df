//! What a newcomer types: it works, or the refusal says what does.

use serde_json::Value;

use crate::plan::example;
use crate::support::{thimble, thimble_with_input};

const PUZZLE: &str = "puzzle solve '1 2 3/4 0 6/7 5 8'";
const CACHEX: &str = r#"{"n": 3, "board": [], "start": [0, 0], "goal": [0, 1]}"#;

fn answer(line: &str, input: &str) -> Value {
    let mut record = thimble_with_input(&format!("{line} --json --seed 1"), input).record();
    record["seconds"].take();
    record
}

#[test]
fn a_name_from_another_command_or_a_textbook_means_the_same() {
    let plan = format!("plan solve {}", example("cake"));
    for (line, usual, guess, input) in [
        (&format!("{PUZZLE} --algorithm astar") as &str, "astar", "'A*'", ""),
        (&format!("{PUZZLE} --algorithm ida"), "ida", "'IDA*'", ""),
        (&format!("{PUZZLE} --algorithm iddfs"), "iddfs", "ids", ""),
        (&format!("{PUZZLE} --algorithm ucs"), "ucs", "Dijkstra", ""),
        (&format!("{plan} --heuristic blind"), "--heuristic blind", "--heuristic none", ""),
        ("cachex path -", "path", "solve", CACHEX),
        ("grid path -", "path", "solve", "S.\n.G\n"),
        ("graph path - --from A --to B", "path", "solve", "A,B,2\n"),
        ("nim move --agent medium", "--agent", "--level", ""),
    ] {
        assert_eq!(answer(&line.replace(usual, guess), input), answer(line, input), "{guess}");
    }
    assert!(thimble(&format!("{PUZZLE} --draw")).stdout.lines().count() > 9);
    assert!(thimble_with_input("cachex path - --show", CACHEX).stderr.contains("S start, G goal"));
}

#[test]
fn every_check_marks_a_class_with_the_same_flag() {
    let folder = tempfile::tempdir().unwrap();
    let student = folder.path().join("ada.txt");
    for (check, answer) in [
        ("puzzle check '1 2 3/4 0 6/7 5 8'", "DR"),
        ("cachex check -", "2\n(0,0)\n(0,1)\n"),
        ("widgets check --minimize stops", "BAEDCADBCED"),
        ("queens check --size 4", "1 3 0 2"),
        (&format!("plan check {}", example("cake")), "(eat)\n(bake)\n"),
    ] {
        std::fs::write(&student, answer).unwrap();
        let record = self::answer(&format!("{check} --answers '{}'", student.display()), CACHEX);
        assert_eq!(record["student"], student.to_str().unwrap(), "{check}");
        assert_eq!(record["valid"], true, "{check}: {record}");
    }
}

#[test]
fn a_refusal_shows_what_the_command_takes() {
    for (line, advice) in [
        ("play gomoku", &["'play' comes after one of gomoku, connect4, spin, nim"] as &[&str]),
        ("tictactoe", &["the commands are puzzle, cachex"]),
        ("queens 8", &["the commands are solve, check, study", "thimble queens solve 8"]),
        ("--seed 1 connect4 solve 4453", &["thimble connect4 solve --moves 4444443233"]),
        ("nim --pile 5 review game.json", &["thimble nim review --load game.json"]),
        ("puzzle study --plot", &["'study' takes --file", "--out report"]),
        ("graph path roads.csv --from A --heuristic h.csv", &["--estimates"]),
        ("nim match easy", &["<SECOND>", "thimble nim match mcts"]),
        ("cachex random --out board.json", &["--out names a folder"]),
    ] {
        let refusal = thimble(line);
        refusal.assert_refused(advice);
        assert!(!refusal.stderr.contains("as a value"), "{}", refusal.stderr);
    }
}

#[test]
fn a_dialogue_has_the_usual_ways_out() {
    for word in ["quit", "Exit", "q"] {
        let output = thimble_with_input("nim play --agent human", format!("1\n{word}\n2\n"));
        assert!(output.code == 0 && output.stdout.ends_with("Moves: 1\n"), "{}", output.stdout);
    }
}
