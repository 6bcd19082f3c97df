//! Naive games on arrays, and checks that turn any bytes into a game to compare with them.

pub mod brain;
pub mod connect4;
pub mod gomoku;
pub mod names;
pub mod nim;
pub mod patterns;
pub mod prover;
pub mod search;
pub mod spin;

use std::collections::BTreeSet;
use std::fmt::Debug;

use thimble_core::Random;
use thimble_core::game::{MoveError, Outcome, Playable, Side};

/// A game in its plainest form. Moves are their names.
pub trait Model: Clone {
    /// The side to move.
    fn turn(&self) -> Side;
    /// How the game has ended, for the side to move.
    fn outcome(&self) -> Option<Outcome>;
    /// The legal moves, in the order that breaks ties.
    fn moves(&self) -> Vec<String>;
    /// The position after a legal move.
    fn after(&self, name: &str) -> Self;
}

/// Plays the moves that `picks` select on both games, and compares all that games share. `also`
/// compares the rest.
pub fn walk<G: Playable<Move: Debug> + PartialEq + Debug, M: Model>(
    mut game: G,
    mut model: M,
    picks: &[u8],
    also: impl Fn(&G, &M),
) {
    let (mut picks, mut random) = (picks.iter(), Random::new(picks.len() as u64));
    loop {
        let (moves, names) = (game.moves().collect::<Vec<_>>(), model.moves());
        assert_eq!(moves.iter().map(|&choice| game.move_name(choice).to_string()).collect::<Vec<_>>(), names);
        assert_eq!((game.outcome(), game.turn()), (model.outcome(), model.turn()));
        assert_eq!((game.moves().count(), game.outcome().is_some()), (moves.len(), moves.is_empty()));
        assert!(game.random_move(&mut random).map_or(moves.is_empty(), |choice| moves.contains(&choice)));
        also(&game, &model);
        let Some(&pick) = picks.next().filter(|_| !moves.is_empty()) else { return };
        check_hooks(&game);

        // The stride reaches every move of a large board from one byte.
        let at = (usize::from(pick) + 256 * picks.len()) % moves.len();
        let before = game.clone();
        assert_eq!(game.parse_move(&names[at]), Ok(moves[at]));
        assert_eq!(game.try_play(moves[at]), Ok(()));
        model = model.after(&names[at]);
        assert!(game.plies_left() < before.plies_left() && game.key() != before.key());
        if game.outcome().is_some() {
            assert_eq!(game.clone().try_play(moves[at]), Err(MoveError::GameOver));
        }
        let mut undone = game.clone();
        undone.undo(moves[at]);
        assert_eq!(undone, before);
    }
}

/// The position after `choice`.
pub fn after<G: Playable>(game: &G, choice: G::Move) -> G {
    let mut next = game.clone();
    assert_eq!(next.try_play(choice), Ok(()));
    next
}

/// A game's shortcuts against its plain moves.
fn check_hooks<G: Playable<Move: Debug>>(game: &G) {
    let wins = |game: &G, choice| after(game, choice).outcome() == Some(Outcome::Loss);
    match game.winning_move() {
        Some(choice) => return assert!(wins(game, choice)),
        None => assert!(!game.moves().any(|choice| wins(game, choice))),
    }
    // 0 loses at once, 1 to the reply, and 2 is safe for two plies.
    let safety = |choice| match after(game, choice) {
        next if next.outcome() == Some(Outcome::Win) => 0,
        next => 2 - u32::from(next.winning_move().is_some()),
    };
    for depth in [1, 2] {
        let reached = |moves: &mut dyn Iterator<Item = G::Move>| -> Vec<u64> {
            moves.filter(|&choice| safety(choice) >= depth).map(|choice| after(game, choice).key()).collect()
        };
        let (kept, all) = (reached(&mut game.candidates(depth)), reached(&mut game.moves()));
        assert_eq!(BTreeSet::from_iter(&kept), BTreeSet::from_iter(&all), "a move that matters is left out");
        assert!(kept.len() <= all.len(), "a move comes twice");
        let safest = game.moves().map(safety).max().min(Some(depth));
        assert!(game.candidates(depth).map(safety).max() >= safest);
    }
}

/// Stones on a grid, as `cells[x][y]`.
pub type Cells = Vec<Vec<Option<Side>>>;

/// Every straight line of `run` cells.
pub fn windows(cells: &Cells, run: usize) -> Vec<Vec<(usize, usize)>> {
    let (width, height, mut found) = (cells.len() as i32, cells[0].len() as i32, Vec::new());
    for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
        for (dx, dy) in [(0, 1), (1, -1), (1, 0), (1, 1)] {
            let last = run as i32 - 1;
            if x + last * dx < width && (0..height).contains(&(y + last * dy)) {
                found.push((0..=last).map(|at| ((x + at * dx) as usize, (y + at * dy) as usize)).collect());
            }
        }
    }
    found
}

/// How many cells of `window` belong to `side`.
pub fn count(cells: &Cells, window: &[(usize, usize)], side: Side) -> usize {
    window.iter().filter(|&&(x, y)| cells[x][y] == Some(side)).count()
}

/// The cells, in order, of those `windows` that `side` fills.
pub fn lines_of(cells: &Cells, windows: &[Vec<(usize, usize)>], side: Side) -> Vec<(usize, usize)> {
    let full = windows.iter().filter(|window| count(cells, window, side) == window.len());
    BTreeSet::from_iter(full.flatten().copied()).into_iter().collect()
}

/// Every cell, by `x` and then by `y`.
pub fn places(cells: &Cells) -> impl Iterator<Item = (usize, usize)> {
    (0..cells.len()).flat_map(|x| (0..cells[0].len()).map(move |y| (x, y)))
}
