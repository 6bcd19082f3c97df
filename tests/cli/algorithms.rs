//! `--algorithm` of puzzles and Cachex.

use thimble_core::problems::puzzle::{Board, Move};

use crate::support::{thimble, thimble_with_input};

const ALL: [&str; 7] = ["bfs", "dfs", "iddfs", "ucs", "greedy", "astar", "ida"];

fn is_exact(algorithm: &str) -> bool {
    !["dfs", "greedy"].contains(&algorithm)
}

#[test]
fn each_solves_a_puzzle_and_claims_only_what_it_proves() {
    let text = "1 3 6/5 0 7/4 8 2";
    for algorithm in ALL {
        let record = thimble(&format!("puzzle solve '{text}' --algorithm {algorithm} --json")).record();
        let mut board: Board = text.parse().unwrap();
        for letter in record["moves"].as_str().unwrap().chars() {
            board.slide(Move::ALL.into_iter().find(|step| step.letter() == letter).unwrap()).unwrap();
        }
        assert_eq!(board, Board::blank_last(3, 3).unwrap());
        assert_eq!(record["algorithm"], algorithm);
        assert_eq!(record["heuristic"].is_null(), ALL[..4].contains(&algorithm));
        assert!(record["lower_bound"].as_u64() <= Some(12), "{record}");
        assert!(record["optimal"] == true || !is_exact(algorithm), "{record}");
        assert!(record["optimal"] == false || record["length"] == 12, "{record}");
    }
}

#[test]
fn the_dialogue_and_the_trace_take_a_name() {
    for algorithm in ["bfs", "iddfs", "greedy", "ida"] {
        let trace =
            thimble(&format!("puzzle solve '1 2 0/4 5 3/7 8 6' --trace --algorithm {algorithm}")).stdout;
        assert!(trace.contains("g(n) = 1") && trace.contains("Solution depth was 2"), "{trace}");
        // The dialogue has only the course's lines.
        let nodes: String =
            trace.split_inclusive('\n').filter(|line| !line.starts_with("Iteration")).collect();
        assert!(thimble_with_input("puzzle", format!("1\n2\n{algorithm}\n")).stdout.ends_with(&nodes));
    }
}

/// Far too open for a search that follows every path.
#[test]
fn each_crosses_a_board_or_proves_it_walled() {
    let board = |wall: u32| {
        let stones: Vec<_> = (0..wall).map(|q| ("b", 15, q)).collect();
        serde_json::json!({"n": 20, "board": stones, "start": [0, 0], "goal": [19, 0]}).to_string()
    };
    let cheapest = thimble_with_input("cachex path - --json", board(19)).record()["cost"].clone();
    for algorithm in ALL {
        let search = |wall, options: &str| {
            thimble_with_input(
                &format!("cachex path - --algorithm {algorithm} {options} --json"),
                board(wall),
            )
            .record()
        };
        let record = search(19, "");
        assert_eq!(record["cost"], record["path"].as_array().unwrap().len());
        assert!(record["optimal"] == true || !is_exact(algorithm), "{record}");
        assert!(record["optimal"] == false || record["cost"] == cheapest, "{record}");
        assert_eq!(search(20, "")["status"], "unsolvable");
        let owning = search(20, "--own b");
        assert_eq!(owning["cost"], owning["captured"].as_array().unwrap().len());
        assert!(owning["optimal"] == false || owning["cost"] == 19, "{owning}");
    }
}

#[test]
fn a_puzzles_trace_tells_its_iterations_apart() {
    let trace = thimble("puzzle solve '1 2 3/4 5 6/0 7 8' --trace --algorithm iddfs").stdout;
    assert_eq!(trace.matches("Iteration ").count(), 3, "{trace}");
}
