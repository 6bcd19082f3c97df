//! 15x15 freestyle gomoku against a Gomocup engine of the user's, one game at a time, on one thread each.
//!
//! ```text
//! cargo run --release --bin gomocup -- ENGINE OPENINGS [COUNT [SECONDS]]
//! ```
//!
//! It plays the first COUNT openings of the file with both colours, and gives each side SECONDS a move.
//! A game that the engine forfeits shows nothing of our strength, so its pair is left out of the score.

use std::io::{BufRead, BufReader};
use std::process::{ExitCode, Stdio};

use serde_json::Value;
use thimble_bench::thimble;

const USUAL_COUNT: &str = "50";
const USUAL_SECONDS: &str = "0.2";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [engine, openings, options @ ..] = &arguments[..] else { return usage() };
    let count = options.first().map_or(USUAL_COUNT, String::as_str).parse::<usize>();
    let seconds = options.get(1).map_or(USUAL_SECONDS, String::as_str);
    let (Ok(count), ..=2) = (count, options.len()) else { return usage() };
    let Some(games) = play(engine, openings, count, seconds) else { return ExitCode::FAILURE };
    report(&games);
    ExitCode::SUCCESS
}

fn usage() -> ExitCode {
    eprintln!("give ENGINE OPENINGS [COUNT [SECONDS]]; the defaults are {USUAL_COUNT} and {USUAL_SECONDS}");
    ExitCode::FAILURE
}

/// The records of the games, unless `thimble` has refused.
fn play(engine: &str, openings: &str, count: usize, seconds: &str) -> Option<Vec<Value>> {
    let ours = format!("best:time={seconds}");
    let theirs = format!("gomocup:time={seconds},run='{}'", engine.replace('\'', r"'\''"));
    let games = (2 * count).to_string();
    let mut command = thimble(&["gomoku", "match", &ours, &theirs]);
    command.args(["--size", "15", "--openings", openings, "--games", &games]);
    let mut referee = command.stdout(Stdio::piped()).spawn().expect("thimble on the PATH, or THIMBLE_BINARY");
    let mut records = Vec::new();
    for line in BufReader::new(referee.stdout.take().expect("a pipe")).lines() {
        let game: Value = serde_json::from_str(&line.expect("text")).expect("JSON");
        let result = match (game["result"].as_str(), game["forfeit"].as_str()) {
            (Some("first"), Some(reason)) => format!("forfeited by the engine, which {reason}"),
            (Some("first"), None) => "won".into(),
            (Some("second"), _) => "lost".into(),
            (Some(_), _) => "drawn".into(),
            (None, _) => "stopped".into(),
        };
        let moves = game["moves"].as_array().map_or(0, Vec::len);
        println!("game {}, {moves} moves: {result}", game["game"]);
        records.push(game);
    }
    referee.wait().expect("an exit").success().then_some(records)
}

fn report(games: &[Value]) {
    let is_forfeited = |game: &Value| game["forfeit"].is_string() && game["result"] == "first";
    let pairs: Vec<&[Value]> = games.chunks(2).filter(|pair| !pair.iter().any(is_forfeited)).collect();
    let count = |games: &[Value], result: &str| games.iter().filter(|game| game["result"] == result).count();
    let [won, drawn, lost] = ["first", "draw", "second"].map(|result| count(&pairs.concat(), result));
    println!("\n{won} won, {drawn} drawn, {lost} lost");

    let score = |pair: &&[Value]| count(pair, "first") as f64 / 2.0 + count(pair, "draw") as f64 / 4.0;
    let scores: Vec<f64> = pairs.iter().map(score).collect();
    let number = scores.len() as f64;
    if number >= 2.0 {
        let mean = scores.iter().sum::<f64>() / number;
        let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (number - 1.0);
        let error = (variance / number).sqrt();
        println!("score {:.1}% ± {:.1}, the standard error over {number} pairs", 100.0 * mean, 100.0 * error);
    }
    let forfeits = games.iter().filter(|game| is_forfeited(game)).count();
    println!(
        "{forfeits} forfeited by the engine; {} games left out with them",
        games.len() - 2 * pairs.len()
    );
}
