//! The `check` commands, on answers as students write them, and on a whole class.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Output, command, run, thimble, thimble_with_input};

const PUZZLE: &str = "puzzle check '1 2 3/4 0 6/7 5 8'";
const BOARD: &str = r#"{"n": 3, "board": [["b",1,1]], "start": [0,2], "goal": [2,0]}"#;
const BLOCKED: &str = r#"{"n": 2, "board": [["r",0,1], ["b",1,0]], "start": [0,0], "goal": [1,1]}"#;
const PATH: &str = "4\n(0,2)\n(0,1)\n(1,0)\n(2,0)\n";

fn figures(record: &Value) -> Value {
    json!([record["valid"], record["cost"], record["best"], record["optimal"]])
}

#[track_caller]
fn assert_wrong(output: &Output, reason: &str) {
    let record = output.record();
    assert_eq!([&record["valid"], &record["optimal"]], [false, false]);
    assert!(record["reason"].as_str().unwrap().contains(reason), "{record}");
}

/// Runs `line` in a folder that has these files.
fn among(files: &[(&str, &str)], line: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    inside(folder.path(), line)
}

fn inside(folder: &Path, line: &str) -> Output {
    let mut thimble = command(line);
    thimble.current_dir(folder);
    run(thimble, "")
}

fn cachex(board: &str, answer: &str, options: &str) -> Output {
    among(&[("board", board), ("answer", answer)], &format!("cachex check board answer --json {options}"))
}

#[test]
fn moves_get_their_verdict_in_any_dress() {
    let check = |moves: &str| thimble_with_input(&format!("{PUZZLE} - --json"), moves);
    for moves in ["DR", "dr\r\n", " D, R ", "['Down', 'Right']", "d\nr\n", "D -> R"] {
        assert_eq!(figures(&check(moves).record()), json!([true, 2, 2, true]), "{moves}");
    }
    assert_eq!(figures(&check("UDDR").record()), json!([true, 4, 2, false]));
    assert_wrong(&check("DDR"), "move 2, D, takes the blank off");
    assert_wrong(&check("D"), "after 1 move");
    assert_wrong(&check(""), "no moves");
    assert_wrong(&check("UL"), "the way the blank goes");
    assert_wrong(&check("Unsolvable"), "it is solvable");
    check("DR\nexpanded 5\n").assert_refused(&["line 2", "'expanded' is not a move"]);
    assert_eq!(thimble(&format!("{PUZZLE} D R")).stdout, "Valid and optimal: 2 moves.\n");
    assert_eq!(thimble("puzzle check '1 0/2 3' L --goal first --json").record()["optimal"], true);
    assert_eq!(figures(&thimble("puzzle check '1 2/3 0' '' --json").record()), json!([true, 0, 0, true]));
    let denial = thimble("puzzle check '2 1/3 0' unsolvable --json").record();
    assert_eq!(figures(&denial), json!([true, null, null, true]));
}

#[test]
fn a_path_gets_its_verdict_in_any_dress() {
    for path in [PATH, &PATH.replace('\n', " \r\n\r\n"), "\u{feff} 4\n(0, 2)\n0 1\n[1, 0]\n2,0"] {
        assert_eq!(figures(&cachex(BOARD, path, "").record()), json!([true, 4, 4, true]), "{path}");
    }
    assert_eq!(figures(&cachex(BOARD, PATH, "--own b").record()), json!([true, 4, 2, false]));
    assert_eq!(figures(&cachex(BLOCKED, "0\n", "").record()), json!([true, 0, 0, true]));
    for (right, wrong, reason) in [
        ("4", "3", "gives the cost 3, but its cells cost 4"),
        ("(0,2)\n", "", "cell 1, (0,1), is not the start"),
        ("(0,1)", "(-1,2)", "cell 2, (-1,2), is off the board"),
        ("(0,1)", "(1,1)", "cell 2, (1,1), has a blue stone"),
        ("(1,0)\n", "", "cell 3, (2,0), is not a neighbour of (0,1)"),
        ("(2,0)\n", "", "ends at (1,0)"),
        (PATH, "4", "no cells"),
        (PATH, "0", "there is one"),
    ] {
        assert_wrong(&cachex(BOARD, &PATH.replace(right, wrong), ""), reason);
    }
    cachex(BOARD, " \n", "").assert_refused(&["answer: it is empty"]);
    cachex(BOARD, &format!("debug\n{PATH}"), "").assert_refused(&["line 1: 'debug' is not a cost"]);
    cachex(BOARD, &format!("{PATH}took 3 ms"), "").assert_refused(&["line 6: 'took 3 ms' is not a cell"]);
    thimble("cachex check - -").assert_refused(&["standard input"]);
}

#[test]
fn captured_cells_are_listed_and_judged_on_request() {
    let listed = thimble_with_input("cachex path - --own b --captured", BOARD).stdout;
    assert_eq!(listed, "2\n(0,2)\n(2,0)\n");
    assert_eq!(cachex(BOARD, &listed, "--own b --captured").record()["optimal"], true);
    assert_wrong(&cachex(BOARD, &listed, "--own r --captured"), "do not join");
    assert_wrong(&cachex(BOARD, "3\n0,2\n2,0\n0,2", "--own b --captured"), "cell 3, (0,2), is there twice");
}

#[test]
fn a_route_gets_a_verdict_for_each_objective() {
    let records = thimble("widgets check aeb AB A --json").records();
    assert_eq!([&records[0]["minimize"], &records[1]["minimize"]], ["stops", "miles"]);
    assert_eq!(figures(&records[0]), json!([true, 3, 2, false]));
    assert_eq!(figures(&records[1]), json!([true, 614, 614, true]));
    let check =
        |route: &str| thimble_with_input("widgets check - AB A --minimize miles --direct --json", route);
    for route in ["AB", "a b\r\n", "A -> B", "A-B", "['A', 'B']"] {
        assert_eq!(figures(&check(route).record()), json!([true, 1064, 1064, true]), "{route}");
    }
    assert_wrong(&check("AEB"), "stop 2, E, adds nothing");
    assert_wrong(&check("AZB"), "stop 2, Z, is no factory");
    assert_wrong(&check("A"), "widget 1, AB, still needs B");
    check("").assert_refused(&["empty"]);
    check("Route: AB").assert_refused(&["'Route: AB' is not a route"]);
    check("A\nB\ndead\n").assert_refused(&["line 3"]);
}

#[test]
fn columns_get_their_verdict_in_any_dress() {
    let check = |columns: &str| thimble_with_input("queens check - --size 4 --json", columns);
    for columns in ["1 3 0 2", "[1, 3, 0, 2]\r\n", "1\n3\n0\n2\n", &thimble("queens solve 4 --seed 1").stdout]
    {
        assert_eq!(figures(&check(columns).record()), json!([true, 0, 0, true]), "{columns}");
    }
    assert_eq!(figures(&thimble("queens check 0 1 2 3 --json").record()), json!([false, 6, 0, false]));
    assert_wrong(&check("1 3 1 2"), "row 2 shares a column with that of row 0");
    assert_wrong(&check("2 4 1 3"), "columns run from 0 to 3");
    assert_wrong(&check("0"), "it has 1 queen, and not 4");
    assert_wrong(&thimble("queens check 1 3 -1 2 --json"), "row 2 is off the board");
    assert_eq!(thimble("queens check --size 3 unsolvable --json").record()["valid"], true);
    check("").assert_refused(&["empty"]);
    check("1 3 0 2\ndone").assert_refused(&["line 2: 'done' is not a column"]);
}

#[test]
fn queens_in_another_form_are_not_called_wrong() {
    assert_eq!(thimble("queens check 04752613 --json").record()["valid"], true);
    thimble("queens check '[(0,1),(1,3),(2,0),(3,2)]'").assert_refused(&["in pairs"]);
    thimble("queens check '[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]'").assert_refused(&["drawn"]);
    thimble("queens check --size 4 0100 0001 1000 0010").assert_refused(&["drawn"]);
    assert_wrong(&thimble("queens check 2 4 1 3 --json"), "counted from 1");
}

#[test]
fn blank_lines_around_a_students_answers_cost_no_mark() {
    let boards = "123405786\n123456780\n213456780\n123406758\n";
    let marked = |answers| {
        among(&[("boards", boards), ("ada", answers)], "puzzle check --file boards --answers ada --json")
    };
    for answers in ["RD\n\nunsolvable\nDR\n", "RD\n\nunsolvable\nDR\n\n\n", "\nRD\n\nunsolvable\nDR\n\n"] {
        let marks: Value = marked(answers).records().iter().map(|record| record["optimal"].clone()).collect();
        assert_eq!(marks, json!([true, true, true, true]), "{answers}");
    }
    let with_a_gap = marked("RD\n\n\nunsolvable\nDR\n");
    assert!((with_a_gap.stdout + &with_a_gap.stderr).contains("3 lines for 4 boards"));
}

#[test]
fn a_plan_may_have_bullets() {
    let cake = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/pddl/cake");
    let line = format!("plan check '{cake}/domain.pddl' '{cake}/problem.pddl' - --json");
    assert_eq!(thimble_with_input(&line, "- eat\n- bake\n").record()["valid"], true);
}

#[test]
fn a_limit_leaves_the_best_open_and_the_answer_judged() {
    let stopped = cachex(BOARD, PATH, "--node-limit 0").record();
    assert_eq!((figures(&stopped), &stopped["stopped_by"]), (json!([true, 4, null, null]), &json!("nodes")));
    let straight = cachex(&BOARD.replace("1,1", "0,0"), "3\n0,2\n1,1\n2,0", "--node-limit 0").record();
    assert_eq!(figures(&straight), json!([true, 3, 3, true]), "it meets the lower bound");
    let undecided = cachex(BOARD, "0", "--node-limit 0");
    assert_eq!((undecided.code, figures(&undecided.records()[0])), (3, json!([null, null, null, null])));
}

#[test]
fn a_class_is_marked_though_some_files_are_bad() {
    let files = [
        ("boards/a.json", BOARD),
        ("boards/b.json", BLOCKED),
        ("ada/a.txt", PATH),
        ("ada/b.json.out", "0"),
        ("bob/a", "0"),
        ("cy/a.out", PATH),
        ("cy/a.err", ""),
        ("cy/b.txt", "Traceback"),
    ];
    let output = among(&files, "cachex check boards ada bob cy --json");
    let valid: Value = output.records().iter().map(|record| record["valid"].clone()).collect();
    assert_eq!((output.code, valid), (2, json!([true, false, null, true, null, null])));
    for error in ["a.err and", "bob: there is no answer to", "b.txt: 'Traceback' is not a cost"] {
        assert!(output.stderr.contains(error), "{}", output.stderr);
    }
    let sheet = among(&files, "cachex check boards ada bob cy").stdout;
    let rows: Vec<String> =
        sheet.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(rows[rows.len() - 3..], ["ada 2 0 0 0 0", "bob 0 0 0 1 1", "cy 0 0 0 0 2"]);
}

#[test]
fn the_other_problems_take_a_file_for_each_student() {
    let files = [
        ("boards", "1 2/0 3\n1 2/3 0\n2 1/3 0\n"),
        ("right", "R\n\nunsolvable\n"),
        ("mixed", "RLR\n?\nU\n"),
        ("short", "R\n"),
        ("route", "AB"),
        ("queens", "1 3 0 2"),
    ];
    for (line, expected) in [
        (
            "puzzle check --file boards --answers right mixed short",
            json!([true, false, null, true, null, null, true, false, null]),
        ),
        ("puzzle check '1 2/0 3' --answers short lost", json!([true, null])),
        ("widgets check --file route --minimize stops --answers lost route", json!([null, true])),
        ("queens check --answers route queens", json!([null, true])),
    ] {
        let output = among(&files, &format!("{line} --json"));
        let optimal: Value = output.records().iter().map(|record| record["optimal"].clone()).collect();
        assert_eq!((output.code, optimal), (2, expected), "{line}");
    }
}

#[test]
fn random_boards_repeat_and_are_solved_in_one_run() {
    let folder = tempfile::tempdir().unwrap();
    let here = |line: &str| inside(folder.path(), line);
    assert_eq!(here("cachex random --size 6 --count 12 --seed 1 --out set").code, 0);
    let first = fs::read_to_string(folder.path().join("set/board-001.json")).unwrap();
    assert_eq!(here("cachex random --size 6 --seed 1").stdout, first);
    assert_ne!(here("cachex random --size 6 --seed 2").stdout, first);

    fs::write(folder.path().join("set/board-002.json"), "{").unwrap();
    let output = here("cachex path set --json");
    assert!(output.code == 2 && output.stderr.contains("board-002.json: broken JSON"), "{}", output.stderr);
    assert_eq!(output.records().len(), 12);
    for record in output.records().iter().filter(|record| record["status"] != "invalid") {
        let alone = here(&format!("cachex path {} --json", record["file"])).record();
        assert_eq!((&alone["path"], alone.get("file")), (&record["path"], None));
    }
    here("cachex random --count 2").assert_refused(&["--out"]);
    here("cachex random --red 60 --blue 50").assert_refused(&["110"]);
    here("cachex random --size 10000").assert_refused(&["limit is 10,000,000"]);
}
