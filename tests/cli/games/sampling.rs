//! What Monte-Carlo search reports, and the choices that must stay those of the release.

use super::{P1, ask};
use crate::support::thimble;

/// A game and its moves, an agent, and the move that the release chose under seed 1.
const RELEASED_MOVES: &str = include_str!("released-moves.tsv");

#[test]
fn the_agents_of_the_course_choose_as_the_release_did() {
    for row in RELEASED_MOVES.lines().skip(1) {
        let [game, moves, agent, choice] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        assert_eq!(
            ask(&format!("{game} move --moves '{moves}' --agent {agent} --seed 1"))["move"],
            choice,
            "{row}"
        );
    }
}

#[test]
fn monte_carlo_search_reports_each_move() {
    let line = format!("gomoku move --moves '{P1}' --agent mcts:rollouts=500,c=0.3 --seed 1");
    let record = ask(&line);
    let statistics = record["statistics"].as_array().unwrap();
    assert_eq!(statistics.len(), 43);
    assert_eq!(statistics.iter().map(|known| known["visits"].as_u64().unwrap()).sum::<u64>(), 500);
    assert_eq!(statistics[0]["move"], record["move"]);
    assert_ne!(ask(&line.replace("c=0.3", "c=3"))["statistics"], record["statistics"]);
    assert!(thimble(&line).stdout.contains("The 10 most visited of 43 moves"));

    let proven = ask("nim move --pile 4 --agent mcts --seed 1");
    let win = proven["statistics"].as_array().unwrap().iter().find(|known| known["move"] == "3").unwrap();
    assert_eq!((win["value"].as_str(), win["mean"].as_f64()), (Some("win"), Some(1.0)));
    thimble("nim move --agent mcts:c=-1").assert_refused(&["c is '-1'", "0 to 100"]);
}
