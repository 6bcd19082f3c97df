//! Connect Four beside the `connect-four-ai` crate, without its opening book. Each side solves the
//! first positions of a file with one table, and is timed from start to exit.
//!
//! A line of the file has the moves and then the score, as in Pascal Pons's test sets.

use std::io::Write;

use connect_four_ai::{Position, Solver};
use serde_json::{Value, json};
use thimble_bench::{myself, side_by_side, thimble};

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["peer", path] => peer(path),
        [path, count] => compare(path, count.parse().expect("a number of positions")),
        _ => panic!("give a file of positions, and how many of them to solve"),
    }
}

fn positions(path: &str) -> Vec<(String, i64)> {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let pairs = text.lines().map(|line| line.split_once(' ').expect("moves and a score"));
    pairs.map(|(moves, score)| (moves.into(), score.parse().expect("a score"))).collect()
}

fn peer(path: &str) {
    let mut solver = Solver::empty();
    for (moves, _) in positions(path) {
        let position = Position::from_moves(&moves).expect("legal moves");
        println!("{}", json!({"score": solver.solve(&position)}));
    }
}

/// 22 less the winner's tokens at the end; below 0 if the side to move loses.
fn score(moves: &str, solution: &Value) -> i64 {
    let tokens = moves.len() as i64 + solution["plies"].as_i64().expect("plies");
    let size = 22 - (tokens + 1) / 2;
    match solution["value"].as_str() {
        Some("win") => size,
        Some("loss") => -size,
        _ => 0,
    }
}

fn compare(path: &str, count: usize) {
    let mut positions = positions(path);
    positions.truncate(count);
    let mut file = tempfile::NamedTempFile::new().expect("a temporary file");
    for (moves, score) in &positions {
        writeln!(file, "{moves} {score}").expect("room for it");
    }
    let path = file.path().to_str().expect("a path in UTF-8");

    let [ours, theirs] =
        side_by_side([thimble(&["connect4", "solve", "--file", path]), myself(&["peer", path])]);
    assert_eq!([ours.records.len(), theirs.records.len()], [positions.len(); 2]);
    for (((moves, published), solution), answer) in positions.iter().zip(&ours.records).zip(&theirs.records) {
        assert_eq!(score(moves, solution), *published, "{moves}");
        assert_eq!(answer["score"], *published, "{moves}");
    }
    println!("{} positions; thimble visits {} nodes", positions.len(), ours.total("nodes"));
    for (name, run) in [("thimble", &ours), ("connect-four-ai", &theirs)] {
        println!("{name:15} {:7.2} s {:5.0} MiB", run.wall_seconds, run.peak_mib);
    }
    println!("thimble is {:.1} times as fast", theirs.wall_seconds / ours.wall_seconds);
}
