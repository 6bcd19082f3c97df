//! The gomoku prover against exhaustive search, and against itself one ply later.

use std::collections::HashMap;

use thimble_core::bitboard::{Cell, Grid};
use thimble_core::game::{AlphaBeta, Entry, Game, Outcome, Playable, Side};
use thimble_core::problems::gomoku::{AnyShape, Gomoku, Memo, Prover, Shape, Weights};
use thimble_core::{Budget, Random};

use super::{Cells, after, count, places, windows};

const SHAPES: [(u8, u8, u8); 12] = [
    (3, 3, 3),
    (4, 3, 3),
    (9, 1, 3),
    (4, 4, 4),
    (5, 4, 4),
    (5, 5, 4),
    (6, 5, 4),
    (8, 3, 4),
    (6, 6, 5),
    (7, 7, 5),
    (7, 7, 5),
    (9, 8, 6),
];
/// With up to this many empty cells, every game is played out.
const EXHAUSTED: u32 = 12;
const PROVER_NODES: u64 = 20_000;
const ALPHA_BETA_NODES: u64 = 100_000;

/// What [`check`] compared. An oracle that runs out of nodes compares nothing, so a test must see
/// to it that these counts are high enough.
#[derive(Debug, Default)]
pub struct Comparisons {
    /// Values held against playing out every game, by the value: losses, draws and wins.
    pub exhaustive: [u32; 3],
    /// Values of larger positions held against alpha-beta, likewise.
    pub alpha_beta: [u32; 3],
    /// Moves that the prover, asked one ply later, found no better than the value.
    pub one_ply_later: u32,
    /// Values that neither exhaustive search nor alpha-beta could reach.
    pub beyond_the_oracles: u32,
    /// Positions and moves on which the prover itself ran out.
    pub unproven: u32,
}

/// The first four bytes choose the board, the table, the empty cells and the colouring; the rest
/// place stones. Adds what it compared to `made`.
pub fn check(bytes: &[u8], made: &mut Comparisons) {
    let [shape, slots, empty, colouring, picks @ ..] = bytes else { return };
    let (width, height, run) = SHAPES[usize::from(*shape) % SHAPES.len()];
    let game = position(AnyShape::new(width, height, run).unwrap(), *empty, *colouring, picks);
    let mut table = vec![Memo::EMPTY; usize::from(if *slots < 128 { slots % 4 } else { *slots })];
    let mut prove =
        |game: &Gomoku<AnyShape>| Prover::new(game, &mut table).prove(&mut Budget::nodes(PROVER_NODES));
    let solution = prove(&game);
    let Some(value) = solution.value else {
        assert_eq!(solution.needs_more_budget(), Prover::takes(&game), "{game:?}");
        made.unproven += 1;
        return;
    };
    let chosen = after(&game, solution.choice.expect("a proof has a move"));
    check_value(&game, value, made);
    check_value(&chosen, value.reversed(), made);

    // Zones skip most moves, so try each. After a win, only the move that was chosen matters.
    let successors = game.moves().map(|choice| after(&game, choice));
    for next in successors.filter(|&next| value != Outcome::Win || next == chosen) {
        let Some(reached) = prove(&next).value.map(Outcome::reversed) else {
            made.unproven += 1;
            continue;
        };
        assert!(if next == chosen { reached == value } else { reached <= value }, "{game:?} {next:?}");
        made.one_ply_later += 1;
    }
}

/// Holds `value` against an oracle that shares no code with the prover.
pub fn check_value(game: &Gomoku<AnyShape>, value: Outcome, made: &mut Comparisons) {
    if let Some(outcome) = game.outcome() {
        return assert_eq!(value, outcome, "{game:?}");
    }
    if game.plies_left() <= EXHAUSTED {
        made.exhaustive[value as usize] += 1;
        return assert_eq!(value, exhaust(game), "{game:?}");
    }
    let mut searcher = AlphaBeta::with_table(Weights::DEFAULT, vec![Entry::EMPTY; 1 << 12]);
    match searcher.solve(game, &mut Budget::nodes(ALPHA_BETA_NODES)).value {
        Some(known) => {
            made.alpha_beta[value as usize] += 1;
            assert_eq!(value, known, "{game:?}");
        }
        None => made.beyond_the_oracles += 1,
    }
}

/// Each side keeps mostly to its own part of the board, which leaves many windows open; and
/// seldom comes within a move of winning, which would decide the game at once.
fn position(shape: AnyShape, empty: u8, colouring: u8, picks: &[u8]) -> Gomoku<AnyShape> {
    let (mut game, mut stones) = (Gomoku::new(shape), Vec::new());
    let (turn, random) =
        ([Side::First, Side::Second][usize::from(colouring % 2)], &mut Random::new(colouring.into()));
    let wanted =
        if empty < 128 { 6 + u32::from(empty % 7) } else { game.plies_left() * u32::from(empty - 64) / 191 };
    for pick in picks.iter().copied().chain(std::iter::repeat_with(|| random.below(256) as u8)).take(300) {
        if game.plies_left() <= wanted {
            break;
        }
        let cell = game.moves().nth(usize::from(pick) % game.plies_left() as usize).unwrap();
        let part = [cell.x / 4, cell.y / 3, (cell.x + cell.y) / 6, pick / 64][usize::from(colouring / 2 % 4)];
        stones.push((cell, if (part % 2 == 0) == (pick % 5 > 0) { Side::First } else { Side::Second }));
        let is_calm = |next: &Gomoku<AnyShape>| {
            next.outcome().is_none() && (pick > 250 || next.features()[3] + next.features()[7] == 0)
        };
        match Gomoku::from_stones(shape, stones.iter().copied(), turn).ok().filter(is_calm) {
            Some(next) => game = next,
            None => _ = stones.pop(),
        }
    }
    game
}

fn exhaust(game: &Gomoku<AnyShape>) -> Outcome {
    let shape = game.shape();
    let cells: Cells = (0..shape.width())
        .map(|x| (0..shape.height()).map(|y| game.stone(Cell { x, y })).collect())
        .collect();
    let empty: Vec<_> = places(&cells).filter(|&(x, y)| cells[x][y].is_none()).collect();
    let all = windows(&cells, shape.run().into());
    let needs = [game.turn().other(), game.turn()].map(|enemy| {
        let open = all.iter().filter(|window| count(&cells, window, enemy) == 0);
        open.map(|window| (0..empty.len()).filter(|&at| window.contains(&empty[at])).map(|at| 1 << at).sum())
            .collect()
    });
    value([&needs[0], &needs[1]], [0, 0], empty.len(), &mut HashMap::new())
}

/// `needs` are the sets of cells that win, and `taken` the cells held: the mover's, then the other's.
fn value(
    needs: [&Vec<u32>; 2],
    taken: [u32; 2],
    cells: usize,
    known: &mut HashMap<[u32; 2], Outcome>,
) -> Outcome {
    if needs[1].iter().any(|need| need & !taken[1] == 0) {
        return Outcome::Loss;
    }
    if let Some(&value) = known.get(&taken) {
        return value;
    }
    let mut best = None;
    for cell in (0..cells).map(|at| 1 << at).filter(|cell| (taken[0] | taken[1]) & cell == 0) {
        if best != Some(Outcome::Win) {
            best = best
                .max(Some(value([needs[1], needs[0]], [taken[1], taken[0] | cell], cells, known).reversed()));
        }
    }
    *known.entry(taken).or_insert(best.unwrap_or(Outcome::Draw))
}
