//! `match`.

use serde_json::Value;

use super::{REFLEX_GAME, ask, untimed};
use crate::support::thimble;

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
    assert_eq!(moves(&games[1])[..2], moves(&games[2])[..2]);

    let count = |result: &str| games.iter().filter(|game| game["result"] == result).count();
    let tally = format!("{} won, {} drawn, {} lost.", count("first"), count("draw"), count("second"));
    assert!(thimble(&format!("{line} --seed 5")).stdout.contains(&tally));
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
