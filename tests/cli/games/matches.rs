//! `match`.

use serde_json::Value;

use super::{REFLEX_GAME, ask, untimed};
use crate::support::{thimble, thimble_with_input};

fn moves(game: &Value) -> Vec<&str> {
    game["moves"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect()
}

#[test]
fn reflex_against_reflex_ends_on_the_known_board() {
    let line = "gomoku match reflex reflex --moves '1,1 5,5'";
    let shown = thimble(line).stdout;
    assert!(shown.contains(REFLEX_GAME) && shown.ends_with("Blue wins after 22 moves.\n"), "{shown}");
    let game = ask(line);
    assert_eq!((&moves(&game)[..2], moves(&game).len()), (&["1,1", "5,5"][..], 22));
    assert_eq!((game["result"].as_str(), game["nodes"].as_array().unwrap().len()), (Some("second"), 22));
}

#[test]
fn depth_three_beats_reflex_with_either_colour() {
    for (pair, result) in [("AGENT reflex", "first"), ("reflex AGENT", "second")] {
        let [full, pruned] = ["minimax", "alphabeta"]
            .map(|agent| ask(&format!("gomoku match {}", pair.replace("AGENT", agent))));
        assert_eq!((full["result"].as_str(), moves(&full)), (Some(result), moves(&pruned)));
    }
}

#[test]
fn the_first_agent_is_red_also_after_moves() {
    let game = ask("nim match minimax random --pile 10 --moves 1 --seed 1");
    assert_eq!(game["result"], "first");
    assert!(game["nodes"][0].is_null() && game["nodes"][1].is_null() && game["nodes"][2].is_u64());
}

#[test]
fn further_games_swap_colours_on_seeded_openings_whatever_the_threads() {
    let line = "spin match alphabeta:depth=2 mcts:rollouts=30 --games 7";
    let games = untimed(&format!("{line} --seed 5 --threads 1"));
    assert_eq!(games, untimed(&format!("{line} --seed 5 --threads 3")));
    assert_ne!(games, untimed(&format!("{line} --seed 6")));
    assert_eq!([&games[1]["first_side"], &games[2]["first_side"]], ["yellow", "red"]);
    assert_eq!(moves(&games[2])[..2], moves(&games[3])[..2]);

    let count = |result: &str| games.iter().filter(|game| game["result"] == result).count();
    let tally = format!("{} won, {} drawn, {} lost.", count("first"), count("draw"), count("second"));
    assert!(thimble(&format!("{line} --seed 5")).stdout.contains(&tally));
}

#[test]
fn an_even_number_of_games_is_fair_and_equal_agents_are_told_apart() {
    for games in [2, 4, 10] {
        let line = format!("nim match best best --games {games} --seed 1");
        let score = format!("Score: best#1 {0}, best#2 {0}", games / 2);
        assert!(thimble(&line).stdout.contains(&score), "{games}");
    }
    let games = untimed("nim match best best:name=rival --games 2");
    let told =
        |game: &Value| ["first", "second", "first_side", "winner", "result"].map(|key| game[key].clone());
    assert_eq!(told(&games[0]), ["best", "rival", "max", "min", "second"]);
    assert_eq!(told(&games[1]), ["best", "rival", "min", "min", "first"]);
}

#[test]
fn the_error_is_taken_over_pairs_of_games() {
    let games = untimed("nim match easy random --games 20 --seed 1");
    let wins = |pair: &[Value]| pair.iter().filter(|game| game["result"] == "first").count() as f64;
    let scores: Vec<f64> = games.chunks(2).map(|pair| wins(pair) / 2.0).collect();
    let mean = scores.iter().sum::<f64>() / 10.0;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 9.0;
    let total = &games[19]["so_far"];
    assert_eq!(total["score"], mean);
    assert!(variance > 0.0);
    assert!((total["standard_error"].as_f64().unwrap() - (variance / 10.0).sqrt()).abs() < 1e-12);
    assert!(games[1]["so_far"]["standard_error"].is_null());
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let line = "gomoku match reflex reflex --moves 3,3 --openings - --json";
    let output = thimble_with_input(line, "# Two.\n1,1 5,5\n\n0,6 # short\n");
    assert_eq!(output.stderr, "");
    let games = output.records();
    let begun: Vec<_> =
        games.iter().map(|game| (moves(game)[1], game["first_side"].as_str().unwrap())).collect();
    assert_eq!(begun, [("1,1", "red"), ("1,1", "blue"), ("0,6", "red"), ("0,6", "blue")]);

    thimble_with_input(line, "1,1\n2,2 3,3\n").assert_refused(&["line 2", "3,3"]);
    thimble_with_input(line, "# None.\n").assert_refused(&["no openings"]);
    thimble_with_input("nim match best best --pile 3 --openings -", "1\n1 2")
        .assert_refused(&["line 2", "over"]);
}

#[test]
fn a_game_that_a_limit_stops_has_no_result() {
    let output = thimble("nim match minimax minimax --pile 50 --node-limit 100 --json");
    assert_eq!((output.code, &output.records()[0]["result"]), (3, &Value::Null));
}

#[test]
#[ignore = "needs a release build"]
fn best_loses_no_gomoku_game_with_either_colour() {
    for rival in ["reflex", "easy", "alphabeta:depth=5", "learned", "mcts", "best"] {
        assert_ne!(ask(&format!("gomoku match best {rival} --seed 1"))["result"], "second", "{rival}");
        assert_ne!(ask(&format!("gomoku match {rival} best --seed 1"))["result"], "first", "{rival}");
    }
}

#[test]
fn a_game_too_long_for_letters_is_drawn_with_numbers() {
    // Nobody makes a run of 8, so each side has 32 stones.
    let text = thimble("gomoku match alphabeta:depth=2 alphabeta:depth=2 --size 8 --run 8").stdout;
    let board = text.split("\n\n").nth(1).unwrap();
    assert_eq!(board.lines().map(str::len).collect::<Vec<_>>(), [32; 8]);
    for stone in (1..=32).flat_map(|number| [format!("X{number}"), format!("O{number}")]) {
        assert_eq!(board.split_whitespace().filter(|&label| label == stone).count(), 1, "{stone} in {board}");
    }
    let last_taken_back = board.replace("O32", "  .");
    assert_eq!(ask(&format!("gomoku solve --run 8 --board '{last_taken_back}'"))["plies"], 1);
}
