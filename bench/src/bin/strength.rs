//! Matches in Othello and Breakthrough, which use none of the engine's hooks. Both sides have the same
//! rules, evaluation and size of table, and one thread. Each opening is played with both colours.
//!
//! | match | first | second | for each move |
//! |---|---|---|---|
//! | `peer` | `best` | the `minimax` crate | `--milliseconds` |
//! | `search` | `best` | `search`, as deep as it comes | `--nodes` |
//! | `tree` | Monte-Carlo search that keeps its tree | the same with a new tree | `--rollouts` |
//!
//! Name the matches and games to play, or none for all; `--games` is the length of a match.

#[path = "../breakthrough.rs"]
mod breakthrough;
#[path = "../../../core/examples/othello/rules.rs"]
mod othello;
#[path = "../minimax_player.rs"]
mod peer;

use std::time::{Duration, Instant};

use breakthrough::Breakthrough;
use othello::Othello;
use peer::NumberedMoves;
use thimble_core::game::{AlphaBeta, Entry, Game, MAX_DEPTH, Mcts, Outcome};
use thimble_core::{Budget, Random};

const MATCHES: [&str; 3] = ["peer", "search", "tree"];
const GAMES: [&str; 2] = ["othello", "breakthrough"];
const TABLE_BYTES: usize = 16 << 20;
const OPENING_PLIES: usize = 6;

struct Options {
    matches: Vec<&'static str>,
    games: Vec<&'static str>,
    pairs: u64,
    time: Duration,
    nodes: u64,
    rollouts: u32,
}

/// It lasts for one game.
type Player<G> = Box<dyn FnMut(&G) -> Option<<G as Game>::Move>>;

/// What one side of a match has spent.
#[derive(Default)]
struct Clock {
    used: Duration,
    moves: u32,
}

fn main() {
    let options = Options::read();
    println!("game          match   games  won drawn  lost  score ± standard error  ms a move, each side");
    for &game in &options.games {
        for &name in &options.matches {
            print!("{game:13} {name:7} ");
            match game {
                "othello" => play_match(Othello::START, name, &options),
                _ => play_match(Breakthrough::START, name, &options),
            }
        }
    }
}

impl Options {
    fn read() -> Self {
        let mut options = Self {
            matches: Vec::new(),
            games: Vec::new(),
            pairs: 100,
            time: Duration::from_millis(10),
            nodes: 50_000,
            rollouts: 2000,
        };
        let mut words = std::env::args().skip(1);
        while let Some(word) = words.next() {
            let mut number = || -> u32 {
                let number = words.next().and_then(|number| number.parse().ok());
                number.filter(|&number| number > 0).unwrap_or_else(|| panic!("{word} takes a number from 1"))
            };
            match word.as_str() {
                "--games" => options.pairs = number().div_ceil(2).into(),
                "--milliseconds" => options.time = Duration::from_millis(number().into()),
                "--nodes" => options.nodes = number().into(),
                "--rollouts" => options.rollouts = number(),
                word if let Some(name) = MATCHES.iter().find(|&&name| name == word) => {
                    options.matches.push(name)
                }
                word if let Some(name) = GAMES.iter().find(|&&name| name == word) => options.games.push(name),
                _ => panic!("give {MATCHES:?}, {GAMES:?}, --games, --milliseconds, --nodes or --rollouts"),
            }
        }
        if options.matches.is_empty() {
            options.matches = MATCHES.into();
        }
        if options.games.is_empty() {
            options.games = GAMES.into();
        }
        options
    }
}

fn play_match<G: NumberedMoves + 'static>(start: G, name: &str, options: &Options) {
    let mut clocks = [Clock::default(), Clock::default()];
    let mut outcomes = Vec::new();
    for pair in 0..options.pairs {
        let mut random = Random::stream(1, pair);
        let opening = opening(&start, &mut random);
        for starter in [0, 1] {
            let players = players(name, options, &mut random);
            outcomes.push(play_game(opening.clone(), players, starter, &mut clocks));
        }
    }
    let [won, drawn, lost] = [Outcome::Win, Outcome::Draw, Outcome::Loss]
        .map(|wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count());
    let (score, error) = score_and_error(&outcomes);
    let [first, second] = clocks.map(|clock| 1e3 * clock.used.as_secs_f64() / f64::from(clock.moves));
    println!(
        "{:5} {won:4} {drawn:5} {lost:5}  {:4.1}% ± {:<14.1}  {first:.2}, {second:.2}",
        outcomes.len(),
        100.0 * score,
        100.0 * error
    );
}

/// Random moves, after which the game goes on and no move wins at once.
fn opening<G: Game>(start: &G, random: &mut Random) -> G {
    loop {
        let mut game = start.clone();
        for _ in 0..OPENING_PLIES {
            game.play(game.random_move(random).expect("neither game is so short"));
        }
        if game.outcome().is_none() && game.winning_move().is_none() {
            return game;
        }
    }
}

fn players<G: NumberedMoves + 'static>(name: &str, options: &Options, random: &mut Random) -> [Player<G>; 2] {
    let &Options { time, nodes, rollouts, .. } = options;
    let searcher = || {
        let table = vec![Entry::EMPTY; TABLE_BYTES / size_of::<Entry<G::Move>>()];
        AlphaBeta::with_table(G::evaluate, table)
    };
    match name {
        "peer" => {
            let mut best = searcher();
            [
                Box::new(move |game| best.best(game, &mut Budget::time(time)).choice),
                Box::new(peer::player(TABLE_BYTES, time)),
            ]
        }
        "search" => {
            let mut best = searcher();
            let mut plain = searcher();
            [
                Box::new(move |game| best.best(game, &mut Budget::nodes(nodes)).choice),
                Box::new(move |game| plain.search(game, MAX_DEPTH, &mut Budget::nodes(nodes)).choice),
            ]
        }
        _ => [keeping_its_tree(rollouts, random.next_u64()), with_new_trees(rollouts, random.next_u64())],
    }
}

fn keeping_its_tree<G: Game + 'static>(rollouts: u32, seed: u64) -> Player<G> {
    let mut kept = None;
    Box::new(move |game| {
        let search = kept.get_or_insert_with(|| Mcts::new(game.clone(), Vec::new(), Random::new(seed)));
        search.reroot(game);
        search.run(rollouts, &mut Budget::unlimited()).choice
    })
}

fn with_new_trees<G: Game + 'static>(rollouts: u32, seed: u64) -> Player<G> {
    let mut seeds = Random::new(seed);
    Box::new(move |game| {
        let mut search = Mcts::new(game.clone(), Vec::new(), Random::new(seeds.next_u64()));
        search.run(rollouts, &mut Budget::unlimited()).choice
    })
}

/// The outcome for the first player.
fn play_game<G: Game>(
    mut game: G,
    mut players: [Player<G>; 2],
    starter: usize,
    clocks: &mut [Clock; 2],
) -> Outcome {
    let mut mover = starter;
    loop {
        if let Some(outcome) = game.outcome() {
            return if mover == 0 { outcome } else { outcome.reversed() };
        }
        let start = Instant::now();
        let choice = players[mover](&game).expect("a move; give more time or nodes");
        clocks[mover].used += start.elapsed();
        clocks[mover].moves += 1;
        assert!(game.is_legal(choice));
        game.play(choice);
        mover = 1 - mover;
    }
}

/// The two games of an opening are not independent, so the error is that of the pairs.
fn score_and_error(outcomes: &[Outcome]) -> (f64, f64) {
    let points = |outcome: &Outcome| match outcome {
        Outcome::Win => 1.0,
        Outcome::Draw => 0.5,
        Outcome::Loss => 0.0,
    };
    let pairs: Vec<f64> = outcomes.chunks(2).map(|pair| pair.iter().map(points).sum::<f64>() / 2.0).collect();
    let count = pairs.len() as f64;
    let mean = pairs.iter().sum::<f64>() / count;
    let variance = pairs.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}

impl NumberedMoves for Othello {
    const LAST_NUMBER: u16 = 64;

    fn number(choice: othello::Move) -> u16 {
        match choice {
            othello::Move::Place(square) => square.into(),
            othello::Move::Pass => 64,
        }
    }
}

impl NumberedMoves for Breakthrough {
    const LAST_NUMBER: u16 = 3 * 64 - 1;

    fn number(choice: breakthrough::Move) -> u16 {
        3 * u16::from(choice.to) + u16::from(choice.step % 3)
    }
}
