use serde_json::{Value, json};
use thimble_core::Random;
use thimble_core::problems::puzzle::Board;

use super::plain;
use crate::Host;

/// Its clock stands still, and its nodes end every search before any tables are built.
const HOST: Host = Host { milliseconds: &|| 0.0, must_stop: &|| false, nodes: 200_000, memory: 32 << 20 };
const BOARD: &str = "1 2 3/4 0 6/7 5 8";
const HARD_24_PUZZLE: &str = "24,23,22,21,20/19,18,17,16,15/14,13,12,11,10/9,8,7,6,5/4,3,2,1,0";

fn ask_of(host: &Host, request: &str) -> Result<Value, String> {
    let answer = crate::answer(format!("puzzle {request}").as_bytes(), host)?;
    Ok(serde_json::from_slice(&answer).unwrap())
}

fn ask(request: &str) -> Result<Value, String> {
    ask_of(&HOST, request)
}

/// The length and the lower bound of a solution, which must lead to the goal.
fn solve(host: &Host, task: &str, method: &str) -> (u64, u64) {
    let solution = ask_of(host, &format!("solve {task} {method}")).unwrap();
    let moves = solution["moves"].as_str().unwrap();
    assert_eq!(ask(&format!("view {task} 0 {moves}")).unwrap()["endsSolved"], true, "{task}");
    (moves.len() as u64, solution["lowerBound"].as_u64().unwrap())
}

#[test]
fn the_plain_reader_takes_the_ordinary_forms() {
    for text in [
        BOARD,
        "1 2 3 4 0 6 7 5 8",
        "\u{feff}1 2 3\r\n4 _ 6\r\n\r\n7 5 8\r\n",
        "1,2,3,4,*,6,7,5,8  # a remark",
        "1;2;3;4;X;6;7;5;8",
        "1;2;3\n4;-;6\n7;5;8",
        "[1 2 3; 4 . 6; 7 5 8];",
        "1 2 3|4 0 6|7 5 8",
        "123406758",
        "1234_6758",
        "123/406/758",
        "123\n4.6\n758",
        "puzzle = [[1, 2, 3], [4, 0, 6], [7, 5, 8]]",
        "[\n  [1, 2, 3],\n  [4, 0, 6],\n  [7, 5, 8]\n]",
        "[[1 2 3]\n [4 0 6]\n [7 5 8]]",
        "{1,2,3,4,0,6,7,5,8}; // 2 moves",
        "[1, 2, 3,\n 4, 0, 6,\n 7, 5, 8]",
        "((1, 2, 3), (4, 0, 6), (7, 5, 8))",
        "\"1 2 3/4 0 6/7 5 8\"",
        "1\t2\t3\n4\t\t6\n7\t5\t8\n",
        "1,2,3\n4,,6\n7,5,8",
        "| 1 | 2 | 3 |\n|---|---|---|\n| 4 |   | 6 |\n| 7 | 5 | 8 |",
        "# solvable\n3\n1 2 3\n4 0 6\n7 5 8",
    ] {
        assert_eq!(plain::board(text).map(|board| board.to_string()).as_deref(), Ok(BOARD), "{text}");
    }
}

#[test]
fn the_plain_reader_names_the_place_and_the_cause() {
    for (text, words) in [
        ("1 2 3/4 5 5/7 8 0", "row 2: tile 5 appears twice, and tile 6 is missing"),
        ("1 2 3/4 5 6/7 8 9", "row 3: tile 9 is too large, and the blank (0) is missing"),
        ("1 2 3/4 0/7 5 8", "row 2 is 2 long, where row 1 is 3"),
        ("1 2 3/4 five 6/7 8 0", "row 2: 'five' is not a tile"),
        ("1 2 3/4 -1 6/7 5 8", "row 2: '-1' is not a tile"),
        ("1 2 3 4 5 0", "6 numbers make no square board"),
        (&"1 ".repeat(121), "11x11"),
        ("1 2 3 0 // 4 5 6 7", "a row or a remark"),
        ("[1, 2, 3,\n4, 5, 0]", "rows or one long list"),
        ("[[12,8,15,11\n6,1,7,9;\n3,10,13,4\n2,5,14,x]]", "rows or one long list"),
        ("|3\t;2\t1", "row 2 is 2 long"),
        ("hello", "row 1: 'hello' is not a tile"),
        ("123406758\n867254301", "one at a time"),
        ("", "there are no tiles"),
    ] {
        let cause = plain::board(text).unwrap_err();
        assert!(cause.contains(words), "{text}: {cause}");
    }
}

/// A board in some dress, and perhaps with a slip.
fn any_text(random: &mut Random) -> String {
    fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
        choices[random.below(choices.len() as u32) as usize]
    }
    let [width, height] = [(); 2].map(|()| 2 + random.below(7) as u8 % 4 * (1 + random.below(5) as u8 / 4));
    let board = Board::blank_last(width, height).unwrap().shuffled(random);
    let blank = pick(random, &["0", "0", "_", ".", "x", "*", "-", ""]);
    let between_cells = pick(random, &[" ", ",", ", ", "\t", ";", "|", ""]);
    let between_rows = pick(random, &["/", "\n", ",\n", ";", "; ", "],[", "]\n[", " ", "//", between_cells]);
    let cell = |tile: &u8| if *tile == 0 { blank.into() } else { tile.to_string() };
    let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(between_cells);
    let rows: Vec<String> = board.tiles().chunks(width.into()).map(row).collect();
    let around = pick(random, &["@", "@", "[@]", "[[@]]", "{@};", "b = (@)", "3\n@", "@ # 1", "@ // 1"]);
    let mut text = around.replace('@', &rows.join(between_rows));
    if random.below(2) == 0 {
        let slip = pick(random, &["\n", " ", ",", ";", "/", "0", "1", "]", "[", "#", "=", ".", "|", "\""]);
        text.insert_str(random.below(text.len() as u32) as usize, slip);
    }
    text
}

#[cfg(feature = "native")]
#[test]
fn what_both_readers_accept_they_read_alike() {
    let mut random = Random::new(1);
    let mut compared = 0;
    let mut differences = Vec::new();
    for _ in 0..10_000 {
        let text = any_text(&mut random);
        if let Ok(board) = plain::board(&text)
            && let Ok(full) = thimble_core::engine::text::puzzle::one_board(&text)
        {
            compared += 1;
            if board != full.value {
                differences.push(format!("{text:?}: {board}, not {}", full.value));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    assert!(compared > 1000, "{compared}");
}

#[cfg(feature = "native")]
#[test]
fn the_command_s_reader_takes_what_the_plain_one_does_not() {
    let typed = ask("read Week 2\n,0,1,2\n0,1,2,3\n1,4,0,6\n2,7,5,8").unwrap();
    assert_eq!(typed["board"], json!({"width": 3, "tiles": [1, 2, 3, 4, 0, 6, 7, 5, 8]}));
    assert_eq!(typed["notes"].as_array().unwrap().len(), 2);
    assert!(ask("read 123406758\n867254301").unwrap_err().starts_with("line 2: a second board"));
}

#[test]
fn a_view_names_moves_by_their_tiles() {
    let view = ask("view 1,2,3/4,0,6/7,5,8 last 1 DR").unwrap();
    assert_eq!(view["shown"]["tiles"], json!([1, 2, 3, 4, 5, 6, 7, 0, 8]));
    assert_eq!(view["moved"], json!([5, 8]));
    assert_eq!(view["movable"], json!([5, 0, 7, 8]));
    assert_eq!([&view["isSolved"], &view["endsSolved"]], [false, true]);
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    for (request, words) in [
        ("view 1,2/3,0 last 0 UU", "move 2 would take the blank off the board"),
        ("view 1,2/3,0 last 1 é", "move 1 is not U, D, L or R"),
        ("view 1,2/3,0 last 2 U", "past the last move"),
        (&format!("view 1,2/3,0 last 0 {}", "UD".repeat(10_001)), "more than 20,000 moves"),
        ("view 1,2/3,0 1,2,3/4,5,0 0", "it is 3x2, but the board is 2x2"),
        ("scramble 11 2 last 1", "from 2 to 10"),
        ("scramble 0 0 last 1", "from 2 to 10"),
        ("solve 2,1/3,0 last", "no moves lead"),
        ("solve 2,1/3,0 last ucs", "no moves lead"),
        ("try 2,1/3,0 last", "no moves lead"),
        ("solve 1,2/3,0 last astar pdb", "no such search"),
        ("solve 1,2/3,0", "malformed"),
    ] {
        let cause = ask(request).unwrap_err();
        assert!(cause.contains(words), "{request}: {cause}");
    }
}

#[test]
fn every_search_but_the_greedy_one_gives_the_shortest_length() {
    let task = "2,1,6/4,0,8/7,5,3 spiral";
    for method in
        ["", "ucs", "astar misplaced", "astar manhattan", "ida misplaced", "ida manhattan", "ida conflict"]
    {
        assert_eq!(solve(&HOST, task, method), (18, 18), "{method}");
    }
    let (length, lower_bound) = solve(&HOST, task, "greedy manhattan");
    assert!(lower_bound <= 18 && 18 < length, "{lower_bound} {length}");
}

#[test]
fn every_shape_gets_a_solution_within_the_tightest_limits() {
    let host = Host { nodes: 0, memory: 0, ..HOST };
    for (width, height) in [(2, 2), (3, 3), (4, 4), (2, 10), (10, 3), (5, 5), (10, 10)] {
        let layout = ask(&format!("scramble {width} {height} spiral 1")).unwrap();
        let tiles: Vec<u8> = serde_json::from_value(layout["tiles"].clone()).unwrap();
        let board = Board::new(width, height, &tiles).unwrap().to_string().replace(' ', ",");
        let (length, lower_bound) = solve(&host, &format!("{board} spiral"), "");
        assert!(0 < lower_bound && lower_bound <= length, "{board}");
    }
}

#[test]
fn a_search_ends_when_nobody_waits_for_it() {
    let host = Host { must_stop: &|| true, nodes: u64::MAX, ..HOST };
    let stopped = ask_of(&host, &format!("solve {HARD_24_PUZZLE} last ida conflict")).unwrap();
    assert_eq!(stopped["moves"], Value::Null);
    // Left alone, it would run to its own limit of ten seconds.
    assert!(stopped["microseconds"].as_u64().unwrap() < 10_000_000, "{stopped}");
}
