//! `move`, `solve` and `perft`.

use serde_json::json;

use super::{P1, ask};
use crate::support::thimble;

#[test]
fn every_fixed_depth_agent_gives_the_same_move_and_the_known_score() {
    for (depth, score) in [(3, 22), (4, -10)] {
        let agents =
            ["minimax:", "negamax:table=on,", "alphabeta:", "alphabeta:plain=on,", "alphabeta:table=off,"];
        let answers = agents.map(|agent| {
            ask(&format!("gomoku move --moves '{P1}' --agent {agent}depth={depth},eval=windows"))
        });
        for answer in &answers {
            assert_eq!((&answer["move"], &answer["score"]), (&answers[0]["move"], &json!(score)));
        }
        assert!(answers[3]["nodes"].as_u64() < answers[0]["nodes"].as_u64());
        assert_eq!(answers[2]["line"].as_array().unwrap().len(), depth);
    }
    assert_eq!(ask("gomoku move --agent minimax")["nodes"], 1 + 49 + 49 * 48 + 49 * 48 * 47);
}

#[test]
fn reflex_names_its_rule_and_stochastic_its_effort() {
    let reflex = ask("gomoku move --agent reflex --moves '0,0 1,5 0,1 0,5 6,6 2,5 0,2 3,5 5,2 6,0'");
    assert_eq!((&reflex["move"], &reflex["rule"]), (&json!("4,5"), &json!(2)));
    assert_eq!(ask("gomoku move --agent reflex:first=centre")["move"], "3,3");
    let stochastic =
        ask("gomoku move --agent stochastic:policy=uniform,breadth=3,cutoff=2,abandoned=0.25 --seed 1");
    assert_eq!((&stochastic["simulated"], &stochastic["win_chance"]), (&json!(576), &json!(0.25)));
    assert_eq!(ask("gomoku move --agent mcts:rollouts=500 --seed 1")["nodes"], 500);
}

#[test]
fn the_chance_of_winning_is_the_share_of_wins_and_the_expected_score_counts_draws() {
    let chances = |line: &str| {
        let thought = ask(&format!("{line} --seed 1"));
        ["win_share", "win_chance"].map(|key| thought[key].as_f64().unwrap())
    };
    let dead_draw = "gomoku move --size 3 --run 3 --moves '1,1 0,0 2,0 0,2 0,1 2,1 1,2' --agent stochastic";
    assert_eq!(chances(dead_draw), [0.0, 0.5]);
    assert!(thimble(dead_draw).stdout.contains("chance of winning 0.00, expected score 0.50"));
    assert_eq!(chances("nim move --pile 3 --agent stochastic"), [1.0, 1.0]);
    // Where nothing but a win scores, the two are one.
    for moves in ["", "1,1", "1,1 2,2", "0,0 1,2 3,3"] {
        let agent = "stochastic:policy=uniform,breadth=20,draw=0";
        let [share, score] =
            chances(&format!("gomoku move --size 4 --run 4 --moves '{moves}' --agent {agent}"));
        assert!(share > 0.0 && share == score, "{moves}: {share} and {score}");
    }
}

#[test]
fn every_agent_plays_every_game_that_it_suits() {
    for game in ["gomoku --size 19 --moves 9,9", "gomoku --size 6x4 --run 4", "spin", "nim --pile 12"] {
        for agent in "random easy medium minimax:depth=2 negamax:depth=1 alphabeta:depth=2 mcts:rollouts=50 \
                      stochastic:breadth=1,cutoff=2 best:time=0.02"
            .split_whitespace()
        {
            assert!(
                ask(&format!("{game} move --agent {agent} --seed 1"))["move"].is_string(),
                "{game} {agent}"
            );
        }
    }
}

#[test]
fn solve_gives_value_move_and_distance() {
    for (position, value, plies) in [
        ("spin", "win", json!(7)),
        ("spin --moves d-3-n", "loss", json!(6)),
        ("gomoku", "draw", json!(49)),
        ("gomoku --moves '3,3 0,0' --memory 1", "draw", json!(47)),
        ("gomoku --size 3 --run 3", "draw", json!(9)),
        ("gomoku --size 4 --run 3", "win", json!(5)),
        ("gomoku --moves '1,3 0,0 2,3 0,6 3,3 6,0 4,3'", "loss", json!(2)),
        ("nim --pile 2000", "win", json!(null)),
        ("nim --pile 1001", "loss", json!(null)),
    ] {
        let answer = ask(&format!("{position} solve"));
        assert_eq!((&answer["value"], &answer["plies"]), (&json!(value), &plies), "{position}");
    }
    assert_eq!(ask("nim solve --pile 1000")["move"], "3");
    assert!(thimble("spin solve").stdout.starts_with("Red, to move, wins in 7 plies. Best move: "));
}

#[test]
fn best_opens_a_large_board_in_the_centre() {
    assert_eq!(ask("gomoku move --size 19 --agent best:time=600")["move"], "9,9");
}

#[test]
fn best_stops_once_the_value_is_proven() {
    let answer = ask("gomoku move --moves 3,3 --agent best:time=600");
    assert_eq!((&answer["score"], &answer["optimal"]), (&json!(0), &json!(true)));
    assert!(answer["nodes"].as_u64() < Some(1_000_000));
}

#[test]
#[ignore = "needs a release build"]
fn a_win_beyond_alpha_beta_has_a_move_but_no_distance() {
    let deep = "gomoku --moves '3,3 2,2 2,3 6,6'";
    let answer = ask(&format!("{deep} solve"));
    assert_eq!((&answer["value"], &answer["plies"]), (&json!("win"), &json!(null)));
    let reply = ask(&format!("gomoku solve --moves '3,3 2,2 2,3 6,6 {}'", answer["move"].as_str().unwrap()));
    assert_eq!(reply["value"], "loss");
    assert!(thimble(&format!("{deep} move --agent best:time=60")).stdout.contains("(wins)"));
}

#[test]
fn nim_agents_take_the_smallest_of_the_best() {
    for agent in ["minimax", "negamax", "negamax:table=on", "alphabeta"] {
        for (pile, take, score) in [(7, "2", 1), (9, "1", -1), (12, "3", 1)] {
            let answer = ask(&format!("nim move --pile {pile} --agent {agent}"));
            assert_eq!((&answer["move"], &answer["score"]), (&json!(take), &json!(score)), "{agent} {pile}");
        }
    }
    for agent in ["negamax:table=on", "alphabeta", "best"] {
        assert_eq!(ask(&format!("nim move --pile 2000 --agent {agent}"))["move"], "3");
    }
}

#[test]
fn perft_counts_whole_sequences() {
    assert_eq!(ask("spin perft 2")["count"], 56_160);
    assert_eq!(ask("gomoku perft 9 --size 3 --run 3")["count"], 127_872);
    assert_eq!(ask("nim perft 0")["count"], 1);
    assert_eq!(ask("nim perft 1 --pile 3 --moves 3")["count"], 0);
    assert_eq!(thimble("gomoku perft 2").stdout, "2352\n");
}

#[test]
fn a_limit_leaves_the_last_finished_depth_or_exits_3() {
    let cut = ask(&format!("gomoku move --moves '{P1}' --agent alphabeta:depth=20 --node-limit 20000"));
    let whole = ask(&format!("gomoku move --moves '{P1}' --agent alphabeta:depth={}", cut["depth"]));
    assert_eq!(
        (&cut["move"], &cut["score"], &cut["optimal"]),
        (&whole["move"], &whole["score"], &json!(false))
    );
    assert!(ask("gomoku move --time-limit 0")["move"].is_string());
    for (line, key) in [
        ("nim move --pile 60 --agent minimax --node-limit 1000", "move"),
        ("gomoku solve --size 15 --time-limit 0.05", "value"),
        ("gomoku solve --node-limit 100", "value"),
        ("spin perft 9 --node-limit 10", "count"),
    ] {
        let output = thimble(&format!("{line} --json"));
        let record = &output.records()[0];
        assert_eq!(
            (output.code, &record["status"], record.get(key)),
            (3, &json!("stopped"), Some(&json!(null)))
        );
        assert!(thimble(line).stdout.contains("Stopped by the "), "{line}");
    }
}
