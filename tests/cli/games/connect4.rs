//! Connect Four's moves, sizes and boards.

use serde_json::json;

use super::{ask, untimed};
use crate::support::thimble;

#[test]
fn moves_may_be_joined_and_boards_drawn_in_either_pair_of_letters() {
    let plain = untimed("connect4 solve --size 5x4 --moves '3 3 2'");
    for position in [
        "--size 5x4 --moves 332",
        "--size 5x4 --moves '33,2'",
        "--size 5x4 --moves '[3, 3, 2]'",
        "--board ...../...../..Y../.RR..",
        "--board ...../...../..o../.xx..",
    ] {
        assert_eq!(untimed(&format!("connect4 solve {position}")), plain, "{position}");
    }
}

#[test]
fn solve_gives_the_value_and_the_distance() {
    for (position, value, plies) in
        [("--moves 4433", "win", 3), ("--moves 44335", "loss", 2), ("--size 4", "draw", 16)]
    {
        let solution = ask(&format!("connect4 solve {position}"));
        assert_eq!([&solution["value"], &solution["plies"]], [&json!(value), &json!(plies)], "{position}");
    }
}

#[test]
fn what_is_refused_is_named() {
    for (options, words) in [
        ("--size 3x6", &["from 4x4 to 9x7"][..]),
        ("--size 8", &["from 4x4 to 9x7"]),
        ("--moves 4480", &["move 3", "off the board", "1 to 7"]),
        ("--moves 4444444", &["move 7", "column is full"]),
        ("--moves 44x", &["44x", "1 to 7"]),
        ("--moves 12121212", &["move 8", "already over"]),
        ("--board ..../.R../..../.Y..", &["empty cell below"]),
        ("--board .../.../.../.R.", &["3 wide", "from 4x4 to 9x7"]),
        ("--board ..../..../..../.RO.", &["row 4, column 3", "Y for yellow"]),
    ] {
        thimble(&format!("connect4 solve {options}")).assert_refused(words);
    }
}
