//! The commands of the serial console.

use core::mem::MaybeUninit;

use thimble_core::engine::game::{Agent, Player, Roster, Session, SessionOf, Thought};
use thimble_core::game::{Expertise, Level, Side, View};
use thimble_core::problems::gomoku::{Gomoku, Standard};
use thimble_core::problems::nim::Nim;
use thimble_core::problems::puzzle::Board;
use thimble_core::problems::spin::Spin;
use thimble_core::{Budget, Random};

use crate::play::{MOST_MOVES, play};
use crate::puzzle::{self, AnyRoom};
use crate::{Terminal, board, selftest};

const HELP: &str = "\
gomoku, spin, nim    play; add easy, medium or hard, and second to let me begin
puzzle BOARD         solve optimally, like: puzzle 8 6 7/2 5 4/3 0 1
puzzle               solve a random 3x3
seed N               start the random numbers again
selftest             run all eight problems
quit
A key interrupts any search.
";

/// For the transposition table: 128 entries, wherever they begin.
const TABLE_BYTES: usize = 2048 + 7;
/// What a move may cost: a hundred million instructions or more.
const NODES_PER_MOVE: u64 = 30_000;
/// More than a search needs from one node to the next: a ply, and the ordering of its moves.
const STACK_RESERVE: usize = 4096;

/// Runs commands until `quit`. False if a self-test failed.
pub fn run(terminal: &Terminal) -> bool {
    let mut random = Random::new(1);
    let mut is_sound = true;
    terminal.text("Thimble\n").text(HELP);
    loop {
        let mut buffer = [0; 80];
        let line = terminal.read_line("thimble> ", &mut buffer);
        match first_word(line) {
            ("", _) => {}
            ("gomoku", options) => start(terminal, || Gomoku::new(Standard), options, &mut random),
            ("spin", options) => start(terminal, Spin::new, options, &mut random),
            ("nim", options) => start(terminal, || Nim::new(21), options, &mut random),
            ("puzzle", "") => solve_at_random(terminal, &mut random),
            ("puzzle", board) => solve(terminal, board.as_bytes()),
            ("seed", number) => match number.parse::<u32>() {
                Ok(seed) => random = Random::new(seed.into()),
                Err(_) => _ = terminal.text("A seed is a number below 2^32.\n"),
            },
            ("selftest", "") => is_sound &= selftest::run(terminal),
            ("quit", "") => return is_sound,
            ("help" | "?", _) => _ = terminal.text(HELP),
            _ => _ = terminal.text("That is no command. Try help.\n"),
        }
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let end = line.bytes().position(|byte| byte.is_ascii_whitespace());
    let (word, rest) = end.and_then(|end| line.split_at_checked(end)).unwrap_or((line, ""));
    (word, rest.trim_ascii())
}

/// With the plain levels, since three games' selective searches and solvers would not fit beside the rest.
pub(crate) fn session<G>(game: G) -> impl Session
where
    G: View<Move: Send + Sync> + Expertise + Send + Sync,
{
    session_with(game, &Roster::PLAIN_LEVELS)
}

/// A session whose moves are in a fixed array.
pub fn session_with<G>(game: G, roster: &'static Roster<G>) -> impl Session
where
    G: View<Move: Send + Sync> + Expertise + Send + Sync,
{
    SessionOf::new(game, heapless::Vec::<_, MOST_MOVES>::new(), roster)
}

// Not inlined, so that a game is on the stack only while it is played.
#[inline(never)]
fn start<G>(terminal: &Terminal, game: fn() -> G, options: &str, random: &mut Random)
where
    G: View<Move: Send + Sync> + Expertise + Send + Sync,
{
    play_with_options(terminal, &mut session(game()), options, random);
}

/// Plays at the level and on the side that `options` name, as in `easy second`.
#[inline(never)]
pub fn play_with_options(terminal: &Terminal, session: &mut dyn Session, options: &str, random: &mut Random) {
    let Some((level, person)) = read_options(terminal, options) else { return };
    // Alpha-beta recurses, and the hard level goes as deep as its nodes allow.
    let should_stop = || terminal.is_key_pressed() || board::stack_left() < STACK_RESERVE;
    let budget = Budget::nodes(NODES_PER_MOVE).stop_when(&should_stop).poll_every(1);
    play(terminal, person, session, &mut |session| think(session, level, random, &mut budget.clone()));
}

fn read_options(terminal: &Terminal, mut options: &str) -> Option<(Level, Side)> {
    let mut level = Level::Medium;
    let mut person = Side::First;
    while !options.is_empty() {
        let (option, rest) = first_word(options);
        match (option, option.parse()) {
            (_, Ok(named)) => level = named,
            ("first", _) => person = Side::First,
            ("second", _) => person = Side::Second,
            _ => {
                terminal.text("No such option: ").text(option).text(". Try help.\n");
                return None;
            }
        }
        options = rest;
    }
    Some((level, person))
}

/// The move of `level`, on a fresh table.
#[inline(never)]
pub(crate) fn think(
    session: &dyn Session,
    level: Level,
    random: &mut Random,
    budget: &mut Budget,
) -> Thought {
    let mut table = [MaybeUninit::uninit(); TABLE_BYTES];
    Player::new(Agent::at_level(level), &mut table).think(session, random, budget)
}

#[inline(never)]
fn solve_at_random(terminal: &Terminal, random: &mut Random) {
    let Ok(board) = Board::blank_last(3, 3).map(|goal| goal.shuffled(random)) else { return };
    let mut line = *b"0 0 0/0 0 0/0 0 0";
    line.iter_mut().step_by(2).zip(board.tiles()).for_each(|(digit, tile)| *digit += tile);
    terminal.bytes(&line).byte(b'\n');
    solve(terminal, &line);
}

#[inline(never)]
fn solve(terminal: &Terminal, line: &[u8]) {
    if let Some(puzzle) = &puzzle::read(terminal, line, Board::shape) {
        AnyRoom::solve(terminal, puzzle);
    }
}
