//! Pascal Pons's positions of Connect Four, with their published scores.

use serde_json::Value;

use crate::support::{data, thimble_with_input};

/// 22 less the winner's tokens at the end; below 0 if the side to move loses.
fn score(tokens: usize, solution: &Value) -> i64 {
    let at_the_end = tokens as i64 + solution["plies"].as_i64().unwrap();
    let size = 22 - (at_the_end + 1) / 2;
    match solution["value"].as_str().unwrap() {
        "win" => size,
        "loss" => -size,
        _ => 0,
    }
}

#[test]
#[ignore = "needs THIMBLE_DATA"]
fn connect_four_has_the_published_scores() {
    for (set, positions) in [
        ("end-easy", 1000),
        ("middle-easy", 1000),
        ("middle-medium", 1000),
        ("begin-easy", 1000),
        ("begin-medium", 100),
        ("begin-hard", 20),
    ] {
        let text = std::fs::read_to_string(data(&format!("connect4/{set}.txt"))).unwrap();
        let lines: Vec<&str> = text.lines().take(positions).collect();
        let solutions = thimble_with_input("connect4 solve --file - --json", lines.join("\n")).records();
        assert_eq!(solutions.len(), positions);
        for (line, solution) in lines.iter().zip(&solutions) {
            let (moves, published) = line.split_once(' ').unwrap();
            assert_eq!(score(moves.len(), solution), published.parse::<i64>().unwrap(), "{set}: {line}");
        }
    }
}
