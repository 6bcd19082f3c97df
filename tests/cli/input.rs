//! Files as people bring them, from the folder `input`: each is read rightly, or refused for its true cause.

use serde_json::{Value, json};

use crate::support::{Output, thimble, thimble_with_input};

/// Runs `line` with the path of `file` in place of `{}`.
fn with(line: &str, file: &str) -> Output {
    let path = format!("'{}/../tests/cli/input/{file}'", env!("CARGO_MANIFEST_DIR"));
    thimble(&line.replace("{}", &path))
}

fn column(output: &Output, key: &str) -> Value {
    output.records().iter().map(|record| record[key].clone()).collect()
}

#[test]
fn labels_and_decimal_commas_are_not_heights() {
    let solve = |file| with("peaks solve {} --json --seed 1", file);
    for file in ["peaks-R.txt", "peaks-rowbar.txt", "peaks-deccomma.txt", "peaks-matlab.txt", "peaks-np.txt"]
    {
        assert_eq!(solve(file).record()["grid"], json!([[1, 2, 1], [2, 3, 4], [1, 1, 5]]), "{file}");
    }
    let sheet = solve("peaks-8x8-row-numbers.csv");
    assert_eq!(sheet.record()["grid"][7], json!([3, 3, 1, 1, 3, 1, 3, 3]));
    assert_eq!(sheet.record()["peak"], 5);
    assert!(sheet.stderr.contains("line 1: ',A,B,C,D,E,F,G,H' is taken for"), "{}", sheet.stderr);
    assert!(sheet.stderr.contains("line 2: the first column is taken for"), "{}", sheet.stderr);
}

#[test]
fn a_labelled_row_whose_heights_count_is_no_header() {
    let rows: String = (1..=12).map(|label| format!("{label},0,1,2\n")).collect();
    let record = thimble_with_input("peaks solve - --json", format!(",A,B,C\n{rows}")).record();
    assert_eq!(record["grid"], json!(vec![[0, 1, 2]; 12]));
}

#[test]
fn a_grid_with_two_readings_is_refused_until_its_size_is_stated() {
    let solve = |file| with("peaks solve {}", file);
    solve("peaks-pandasni.txt").assert_refused(&["line 1", "column numbers or heights", "3x4"]);
    solve("peaks-size3.txt").assert_refused(&["line 1", "the size or a row", "2x2", "2x3"]);
    solve("peaks-two.txt").assert_refused(&["line 5", "second table"]);
    for (text, rows) in
        [("3x4\n0,1,2\n1,2,1\n2,3,4\n1,1,5", 4), ("2x3\n2 2\n1 2\n3 4", 3), ("2x2\n1 2\n3 4", 2)]
    {
        let record = thimble_with_input("peaks solve - --json", text).record();
        assert_eq!(record["grid"].as_array().unwrap().len(), rows, "{text}");
    }
}

#[test]
fn each_board_of_a_batch_has_a_result() {
    for (file, lengths) in [
        ("puzzle-lost-zero.txt", json!([null, 2, 31])),
        ("puzzle-swallow.txt", json!([2, 2, 31])),
        ("puzzle-mid-dropped.txt", json!([2, 2, 1, 31])),
        ("puzzle-header-dropped.txt", json!([2, null, 31])),
    ] {
        assert_eq!(column(&with("puzzle solve --file {} --json", file), "length"), lengths, "{file}");
    }
    let titled = with("puzzle solve --file {} --json", "puzzle-header-dropped.txt");
    assert!(titled.stderr.contains("line 1: 'board' is taken for a title"), "{}", titled.stderr);
}

#[test]
fn ordinary_puzzles_are_read() {
    for (file, goal, length) in [
        ("puzzle-packed-blank.txt", "last", 8),
        ("puzzle-packed-rows.txt", "last", 8),
        ("puzzle-empty-cell.md", "last", 8),
        ("puzzle-numbered.txt", "first", 8),
        ("puzzle-c-comment.txt", "first", 8),
        ("puzzle-assign.txt", "last", 2),
        ("puzzle-csvblank.txt", "last", 2),
    ] {
        let record = with(&format!("puzzle solve --file {{}} --goal {goal} --json"), file).record();
        assert_eq!(record["length"], length, "{file}");
    }
    for blank in ["*", "-", "b"] {
        assert_eq!(
            thimble(&format!("puzzle solve '1 2 3/4 {blank} 6/7 5 8' --json")).record()["moves"],
            "DR"
        );
    }
}

#[test]
fn an_unsolvable_board_is_told_the_goal_that_it_can_reach() {
    let text = with("puzzle solve --file {}", "puzzle-blank-first.txt").stdout;
    assert!(text.contains("The goal is 1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"), "{text}");
    assert!(text.contains("--goal first"), "{text}");
    let output = with("puzzle solve --file {} --json", "puzzle-spiral.txt");
    assert!(output.stderr.contains("--goal spiral") && !output.stderr.contains("first"), "{}", output.stderr);
    assert_eq!(with("puzzle solve --file {} --json --goal snail", "puzzle-spiral.txt").record()["length"], 6);
}

#[test]
fn a_drawn_board_is_read_without_its_margins_and_with_its_empty_cells() {
    for (file, expected) in [
        ("gomoku-column-letters.txt", "...../...../.XO../...../....."),
        ("gomoku-csvblank.txt", "X.O./.O.X/..../OX.."),
        ("gomoku-sheet.csv", "......./..XO.../..OX.../......./......./......./......."),
        ("gomoku-md.txt", "XO./.X./..O"),
        ("gomoku-py.txt", ".../.X./..O"),
    ] {
        let shown = with("gomoku play --agent human --run 3 --board {}", file).stdout;
        let rows = shown.lines().filter(|line| line.starts_with(char::is_numeric));
        let rows: Vec<String> = rows.map(|row| row[1..].replace(' ', "")).collect();
        assert_eq!(rows.join("/"), expected, "{file}");
    }
    for file in
        ["gomoku-lettered-columns.txt", "gomoku-rows-from-1.txt", "gomoku-digits.txt", "gomoku-titled.txt"]
    {
        let record = with("gomoku solve --board {} --json", file).record();
        assert_eq!([&record["move"], &record["value"]], ["5,3", "win"], "{file}");
    }
}

#[test]
fn an_empty_column_at_the_edge_is_no_frame() {
    let board = " X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   |   \n";
    let record = thimble_with_input("gomoku solve --run 3 --board - --json", board).record();
    assert_eq!(json!([record["value"], record["plies"]]), json!(["loss", 4]));
}

#[test]
fn every_game_is_drawn_in_digits_too() {
    let shown = |game: &str, board: String| {
        let output = thimble(&format!("{game} play --agent human --board '{board}'"));
        assert!(output.stdout.contains('R'), "{}", output.stderr);
        output.stdout
    };
    for (game, board) in [
        ("connect4", "......./......./......./......./..YY.../..RR..."),
        ("spin", "...../...../.RR../..Y../..Y../...../...../....."),
    ] {
        let digits = board.replace('.', "0 ").replace('R', "1 ").replace('Y', "2 ").replace('/', "\n");
        assert_eq!(shown(game, digits), shown(game, board.into()));
    }
}

#[test]
fn a_board_that_begins_with_a_dash_is_no_option() {
    assert_eq!(thimble("puzzle solve '- 1 3/4 2 5/7 8 6' --json").record()["length"], 4);
}

#[test]
fn a_frame_without_cells_is_refused() {
    for game in ["gomoku", "spin", "connect4"] {
        let output = thimble_with_input(&format!("{game} solve --board -"), "/|\n|");
        output.assert_refused(&["line 2: there is a frame, but no cell in it"]);
    }
}

#[test]
fn a_list_of_widgets_is_read_without_its_header_and_numbers() {
    for (file, widgets) in [
        ("widgets-header.txt", "AEDCA BEACD"),
        ("widgets-py.txt", "AEDCA BEACD"),
        ("widgets-idx.txt", "AED BEA"),
        ("widgets.fasta", "GATTC TACGC"),
    ] {
        let expected = thimble(&format!("widgets solve {widgets} --minimize stops --json")).record();
        let read = with("widgets solve --file {} --minimize stops --json", file).record();
        assert_eq!(read["added"], expected["added"], "{file}");
        assert_eq!(read["route"], expected["route"], "{file}");
    }
    let solve = |text| thimble_with_input("widgets solve --file -", text);
    solve("Batch\nAB\nBA").assert_refused(&["line 1", "a title or a widget"]);
    solve("5,A,E\n9,B,E").assert_refused(&["line 1", "labels or factories"]);
    solve("['A', 'B']").assert_refused(&["line 1", "one widget or several"]);
}

#[test]
fn distances_come_as_triangles_lists_and_tsplib() {
    for (file, widgets, miles) in [
        ("miles-lower-triangle.csv", "ABD CA", 115),
        ("miles-dashed-diagonal.csv", "ABD CA", 115),
        ("miles.tsp", "124 31", 115),
        ("dist-edges.txt", "AC", 7),
    ] {
        let line = format!("widgets solve {widgets} --distances {{}} --minimize miles --json");
        assert_eq!(with(&line, file).record()["miles"], miles, "{file}");
    }
    for (roads, words) in [
        ("from,to,miles\nA,B,NaN\nB,C,2\nA,C,9", ["line 2", "'NaN' is not a number"]),
        ("A,B,\nB,C,2\nA,C,9", ["line 1", "two letters and its miles"]),
        ("A,B,5\nB,A,7\nA,B,6", ["line 3", "from A to B is 5 already"]),
    ] {
        thimble_with_input("widgets solve AB --distances -", roads).assert_refused(&words);
    }
    with("widgets solve 123 --distances {}", "miles-bare-matrix.txt")
        .assert_refused(&["line 1", "a header or the first row"]);
}

#[test]
fn the_fewest_stops_keep_to_the_roads() {
    for algorithm in ["astar", "ucs", "graphplan"] {
        let line =
            format!("widgets solve BA --distances {{}} --minimize stops --algorithm {algorithm} --json");
        let record = with(&line, "oneway3.csv").record();
        assert_eq!(
            [&record["route"], &record["stops"], &record["miles"]],
            [&json!("BCA"), &json!(3), &json!(2)]
        );
    }
    let direct = with("widgets solve BA --distances {} --minimize stops --direct --json", "oneway3.csv");
    assert_eq!(direct.record()["status"], "unsolvable");
    let check = |route| {
        with(&format!("widgets check {route} BA --distances {{}} --minimize stops --json"), "oneway3.csv")
    };
    assert_eq!(check("BA").record()["valid"], false);
    assert_eq!(
        [&check("BCA").record()["cost"], &check("BCA").record()["optimal"]],
        [&json!(3), &json!(true)]
    );
}

#[test]
fn moves_are_understood_as_people_type_them() {
    let counted = |line: &str| thimble(&format!("{line} --json")).record()["count"].clone();
    let after = |moves: &str| thimble(&format!("spin play --agent human --moves '{moves}'")).stdout;
    assert_eq!(after("d4 d 3 n c4n E 2 1"), after("d-4-n d-3-n c-4-n e-2-1"));
    assert_eq!(counted("nim perft 1 --pile 6 --moves 'take 1 Take 3'"), 2);
    assert!(thimble_with_input("spin play --agent human", "d 3 n\n").stdout.contains("Red moves d-3-n"));
    assert!(thimble_with_input("nim play --agent human --pile 1", "take 1\n").stdout.contains("Min wins"));
}

#[test]
fn moves_may_be_numbered() {
    let after = |moves: &str| thimble(&format!("connect4 play --agent human --moves '{moves}'"));
    assert_eq!(after("1. 4 4 2. 5 3 3. 1").stdout, after("44531").stdout);
    after("4 1. 5").assert_refused(&["move 2, '1.'"]);
    after("1. 2. 3.").assert_refused(&["move 1, '1.'"]);
    after("1. 4 4 3. 5").assert_refused(&["move 3, '3.'"]);
}

#[test]
fn a_road_of_no_length_is_pointed_out() {
    let output = thimble_with_input("widgets solve XYZ --distances -", ",X,Y,Z\nX,0,5,9\nY,0,0,2\nZ,0,0,0\n");
    assert!(output.stderr.contains("the 0 from Y to X is taken for a road"), "{}", output.stderr);
}

#[test]
fn the_largest_board_is_read_from_psq_and_sgf() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["game.psq", "game.sgf"].map(|name| folder.path().join(name)) {
        thimble(&format!("gomoku save '{}' --size 20 --moves 19,19", file.display()));
        assert_eq!(
            thimble(&format!("gomoku perft 1 --load '{}' --json", file.display())).record()["count"],
            399
        );
    }
}
