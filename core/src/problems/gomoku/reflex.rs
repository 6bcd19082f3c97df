//! The reflex agent: four rules, and no search.

use super::board::run_starts;
use super::{Gomoku, Shape};
use crate::bitboard::{Bits, Cell};
use crate::game::{Game, Opening, Playable};

/// The reflex agent's move, and the number of the rule that gave it; `None` if the game is over.
///
/// It takes the first rule that applies, and the first cell that the rule offers. For a run other
/// than five, "four" is one less than the run and "three" two less. Only rule 1 knows
/// whether an overline wins.
///
/// 1. A cell that wins at once.
/// 2. An empty cell at either end of four unbroken enemy stones.
/// 3. Either end of three unbroken enemy stones with both ends empty.
/// 4. Among the windows without an enemy stone, those with most own stones: an empty cell next to
///    an own stone of that window. If they are empty, any of their cells; if there is none, any cell.
#[cfg_attr(feature = "std", inline(never))]
pub fn reflex<S: Shape>(game: &Gomoku<S>, opening: Opening) -> Option<(Cell, u8)> {
    if game.outcome().is_some() {
        return None;
    }
    let shape = game.shape();
    let run = u32::from(game.shape().run());
    let empty = game.empty();
    let own = game.stones(game.turn());
    let enemy = game.stones(game.turn().other());
    let urgent = [
        game.winning_cells(game.turn()),
        ends_of_runs(shape, enemy, empty, run - 1, false),
        ends_of_runs(shape, enemy, empty, run.saturating_sub(2), true),
    ];
    for (cells, rule) in urgent.iter().zip(1..) {
        if let Some(index) = cells.first() {
            return Some((shape.cell(index), rule));
        }
    }
    let centre = Cell { x: shape.width() / 2, y: shape.height() / 2 };
    let cell = match opening {
        Opening::Centre if own.is_empty() && game.is_legal(centre) => centre,
        Opening::Random(random) if own.is_empty() => game.random_move(random)?,
        _ => shape.cell(best_window_cells(shape, own, empty).first()?),
    };
    Some((cell, 4))
}

/// The `empty` cells at the ends of `length` unbroken `stones`.
#[cfg_attr(feature = "std", inline(never))]
fn ends_of_runs<S: Shape>(
    shape: S,
    stones: S::Cells,
    empty: S::Cells,
    length: u32,
    needs_both: bool,
) -> S::Cells {
    let mut ends = S::Cells::EMPTY;
    if length == 0 {
        return ends;
    }
    for step in shape.steps() {
        let mut starts = run_starts(stones, length, step);
        if needs_both {
            starts = starts & empty << step & empty >> (length * step);
        }
        ends = ends | starts >> step | starts << (length * step);
    }
    ends & empty
}

#[cfg_attr(feature = "std", inline(never))]
fn best_window_cells<S: Shape>(shape: S, own: S::Cells, empty: S::Cells) -> S::Cells {
    let run = u32::from(shape.run());
    let mut most = None;
    let mut offered = empty;
    for step in shape.steps() {
        let first_window =
            (0..run).fold(S::Cells::EMPTY, |cells, offset| cells | S::Cells::single(offset * step));
        for window in run_starts(own | empty, run, step).iter().map(|start| first_window << start) {
            let stones = window & own;
            let cells =
                if stones.is_empty() { window } else { (stones << step | stones >> step) & window & empty };
            if Some(stones.len()) > most {
                most = Some(stones.len());
                offered = cells;
            } else if Some(stones.len()) == most {
                offered = offered | cells;
            }
        }
    }
    offered
}
