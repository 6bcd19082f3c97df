//! The examples in the help of each verb, written for the game that it belongs to.

use thimble_core::engine::game::Agent;
use thimble_core::game::About;

use super::programs::Program;

/// What follows the game's name. `MOVES` stands for the game's own example of moves.
const FOR_ALL_GAMES: &[&str] = &[
    "play --level easy --side second",
    "play --agent alphabeta:depth=4 --thoughts",
    "play --agent human",
    "play --load game.json --save game.json",
    "move --moves MOVES --agent alphabeta:depth=5",
    "match mcts alphabeta:depth=2 --games 10 --seed 1",
    "tournament easy medium mcts --games 10",
    "tournament medium 'program:run=python3 ann.py' program:run=./bob --csv marks.csv",
    "solve --file positions.txt --json",
    "analyse --moves MOVES",
    "analyse --load game.json --upto 2 --time-limit 30",
    "review --load game.json",
    "tree --moves MOVES --depth 1 --svg tree.svg",
    "save game.json --moves MOVES",
    "perft 3",
];

/// Each with its game. These include whatever would take too long in another game.
const FOR_ONE_GAME: &[(&str, &str)] = &[
    ("gomoku", "play --size 15 --level medium"),
    ("gomoku", "match reflex reflex --moves '1,1 5,5'"),
    ("gomoku", "solve"),
    ("gomoku", "solve --size 6x5 --run 4"),
    ("gomoku", "tree --size 3 --run 3 --moves '1,1 0,0 2,0 0,2' --depth 3"),
    ("gomoku", "save game.sgf --load game.psq"),
    ("connect4", "solve --moves 4444443233"),
    ("connect4", "solve --size 6x4"),
    ("spin", "solve"),
    ("nim", "move --pile 1000 --agent negamax:table=on"),
    ("nim", "solve --pile 1000"),
    ("nim", "tree --pile 5 --depth 5"),
];

/// What follows the options in the help of `verb`.
pub fn after_help(game: &About, verb: &str) -> String {
    let own = FOR_ONE_GAME.iter().filter(|(name, _)| *name == game.name).map(|(_, example)| example);
    let examples = FOR_ALL_GAMES.iter().chain(own).filter(|example| example.split(' ').next() == Some(verb));
    let moves = format!("'{}'", game.example);
    let line = |example: &&str| format!("\n  thimble {} {}", game.name, example.replace("MOVES", &moves));
    let lines: String = examples.map(line).collect();
    format!("{}Examples:{lines}", preface(verb))
}

fn preface(verb: &str) -> String {
    match verb {
        "play" | "move" | "match" | "tournament" => format!("{}\n\n{}\n\n", Agent::HELP, Program::HELP),
        "analyse" => {
            "The limits are for all moves together, and without any it takes at most 5 seconds.\n\n".into()
        }
        "review" => {
            "The limits are for the whole game, and without any it takes at most 10 seconds.\n\n".into()
        }
        _ => String::new(),
    }
}
