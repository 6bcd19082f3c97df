//! `thimble peaks solve`.

use serde_json::json;

use crate::support::{thimble, thimble_with_input};

#[test]
fn the_walk_is_on_the_grid_that_is_shown() {
    for strategy in ["hill", "restart", "beam", "anneal"] {
        let command = format!("peaks solve --strategy {strategy} --seed 3");
        let (record, text) = (thimble(&format!("{command} --json")).record(), thimble(&command).stdout);
        let grid: [[u64; 8]; 8] = serde_json::from_value(record["grid"].clone()).unwrap();
        let mut best = 0;
        for step in record["walk"].as_array().unwrap() {
            let [row, column] = ["row", "column"].map(|key| step[key].as_u64().unwrap() as usize);
            assert_eq!(step["height"], grid[row][column]);
            assert!(text.contains(&format!("({row},{column})")), "{text}");
            best = best.max(grid[row][column]);
        }
        let reached = grid.as_flattened().iter().all(|&height| height <= best);
        assert_eq!((&record["best"], &record["reached_peak"]), (&json!(best), &json!(reached)));
        assert_eq!(text.contains("Reached the peak"), reached);
    }
    assert_eq!(thimble("peaks solve --strategy anneal --node-limit 3").code, 3);
}

#[test]
fn a_grid_is_read_in_any_dress() {
    for text in [
        "1 2 1\n2 3 4\n1 1 5\n",
        "\u{feff}Grid 1 of 12/3\r\n\r\n 1\t2\t1 \r\n2\t3\t4\r\n1\t1\t5 # the peak\r\n",
        "a,b,c\n1,2,1,\n2,3,4,\n,,,\n1,1,5,",
        ";\"1\";\"2\";\"1\"\n;2;3;4\n;1;1;5.0",
        "[[1,2,1],[2,3,4],[1,1,5]]",
        "[\n [\n  1,\n  2,\n  1\n ],\n [2, 3, 4],\n [1, 1, 5]\n]",
        "[1, 2, 1]\n[2, 3, 4]\n[1, 1, 5]",
        "1 2 1/2 3 4/1 1 5",
        "```json\n// a grid\n[[1,2,1],[2,3,4],[1,1,5]]\n```",
        "3\n121\n234\n115",
        "My grid 1\n121\n234\n115",
        "     [,1] [,2] [,3]\n[1,]    1    2    1\n[2,]    2    3    4\n[3,]    1    1    5",
        "3 3\n+---+\n|1|2|1|\n|2|3|4|\n|1|1|5|",
    ] {
        let record = thimble_with_input("peaks solve - --json", text).record();
        assert_eq!(record["grid"], json!([[1, 2, 1], [2, 3, 4], [1, 1, 5]]), "{text:?}");
    }
    let one_line = thimble_with_input("peaks solve --file - --json", "2 ".repeat(64)).record();
    assert_eq!(one_line["grid"], json!(vec![[2; 8]; 8]));
}

#[test]
fn a_bad_grid_is_refused_with_its_line() {
    let numbered = format!("0,1,2,3\n{}", "1,1,2,1\n".repeat(4));
    for (text, words) in [
        ("", "there is no row of heights"),
        ("1 2 3\n\n1 2", "line 3: row 2 has 2 cells"),
        ("x 2 3\n1 2 3", "line 1: row 1, column 1: 'x' is not a height"),
        ("x 2\n1 2", "line 1: row 1, column 1: 'x' is not a height"),
        ("l2131\n12131", "line 1: row 1, column 1: 'l' is not a height"),
        ("1 2\n3 10", "line 2: row 2, column 2: '10' is not a height"),
        ("1 2\n3 1.5", "column 2: '1.5' is not a height"),
        ("[[1,2],\n[3,-1]]", "line 2: row 2, column 2: '-1' is not a height"),
        ("[[1,2],\n3,[4,5]]", "line 2: a number stands outside"),
        ("#DIV/0!,2\n1,2", "column 1: '#DIV/0!'"),
        ("1,,3\n1,2,3", "line 1: row 1, column 2: an empty cell"),
        (",2,3\n1,2,", "line 1: row 1, column 1: an empty cell"),
        ("1,2,3\n,2,3", "line 2: row 2, column 1: an empty cell"),
        ("1,5;2,0\n1,0;3,0", "'1,5' is not a height"),
        ("[[1,2],\n[3,4],", "line 1: its [ is never closed"),
        ("[[1,2],[3,4]]\n[[5,6],[7,8]]", "line 2: a second table"),
        ("3x3\n1 2\n3 4", "line 1: the size is 3x3"),
        ("about 1,2,3\n1,2,3\n1,2,3", "line 1: row 1 has 4 cells"),
        ("n/a,2,3\n1,2,3", "'n/a' is not a height"),
        (&numbered, "column numbers"),
        (&"1 1\n".repeat(65), "more than 64"),
    ] {
        thimble_with_input("peaks solve -", text).assert_refused(&["standard input", words]);
    }
}
