//! Sliding puzzles, solved optimally in slices of a loop that watches the keys.

use core::mem::MaybeUninit;

use thimble_core::path::{Frame, IdaStar, Link, Outcome};
use thimble_core::problems::puzzle::{
    AnyShape, Board, Error, Fixed, LinearConflict, Move, Position, Puzzle, Shape,
};
use thimble_core::store::SliceStore;
use thimble_core::{Budget, Ending};

use crate::Terminal;
use crate::meter::Stopwatch;

/// About a hundredth of a second on a micro:bit.
const NODES_PER_SLICE: u64 = 64;

type Waiting<S> = Frame<Position<S, LinearConflict>, Move>;
type Search<'a, S> =
    IdaStar<&'a Puzzle<S, LinearConflict>, SliceStore<'a, Waiting<S>>, SliceStore<'a, Link<Move>>>;

/// The stack of IDA*, for solutions of fewer than `LINKS` moves.
pub struct Room<S: Shape, const FRAMES: usize, const LINKS: usize> {
    frames: [MaybeUninit<Waiting<S>>; FRAMES],
    links: [MaybeUninit<Link<Move>>; LINKS],
}

/// The 8-puzzle in the least RAM.
pub type Eight = Fixed<3, 3, [u8; 5]>;
/// Enough for every 8-puzzle, as a test shows by solving them all.
pub type EightRoom = Room<Eight, 22, 32>;
/// For any shape: its frames are six times as large, but one copy of the search serves all boards.
pub(crate) type AnyRoom = Room<AnyShape, 96, 128>;

impl<S: Shape, const FRAMES: usize, const LINKS: usize> Room<S, FRAMES, LINKS> {
    /// Room that holds nothing.
    pub const EMPTY: Self =
        Self { frames: [MaybeUninit::uninit(); FRAMES], links: [MaybeUninit::uninit(); LINKS] };

    /// A search of `puzzle` in this room.
    // Not inlined, so that its temporaries are off the stack during the search.
    #[inline(never)]
    pub fn begin<'a>(&'a mut self, puzzle: &'a Puzzle<S, LinearConflict>) -> Search<'a, S> {
        IdaStar::new(puzzle, SliceStore::new(&mut self.frames), SliceStore::new(&mut self.links))
    }

    /// Solves `puzzle` and shows the answer. A key interrupts it.
    #[inline(never)]
    pub fn solve(terminal: &Terminal, puzzle: &Puzzle<S, LinearConflict>) {
        let mut room = Self::EMPTY;
        let mut search = room.begin(puzzle);
        let stopwatch = Stopwatch::start();
        // The main loop. A product would do its other work here; this one has only the keys.
        loop {
            let outcome = search.run(&mut Budget::nodes(NODES_PER_SLICE));
            if outcome.ending != Ending::OutOfBudget || terminal.is_key_pressed() {
                return Self::show(terminal, &search, &outcome, stopwatch);
            }
        }
    }

    #[inline(never)]
    fn show(terminal: &Terminal, search: &Search<S>, outcome: &Outcome, stopwatch: Stopwatch) {
        let cost = stopwatch.stop();
        let mut moves = heapless::Vec::<_, LINKS>::new();
        terminal.text(match outcome.ending {
            Ending::Solved => "Solved in ",
            Ending::OutOfBudget => "Interrupted. It takes at least ",
            _ => "Out of memory. It takes at least ",
        });
        terminal
            .count(outcome.lower_bound.into(), " move")
            .text(" (")
            .count(outcome.expanded, " node")
            .text(")\n");
        if search.actions_into(&mut moves).is_ok() && !moves.is_empty() {
            moves.iter().fold(terminal, |terminal, step| terminal.byte(step.letter() as u8)).byte(b'\n');
        }
        cost.show(terminal);
    }
}

/// The way from the board in `line` to the goal with the blank last, or `None` after saying why
/// there is none.
// Not inlined, so that the boards are off the stack before the search begins.
#[inline(never)]
pub fn read<S: Shape>(
    terminal: &Terminal,
    line: &[u8],
    shape: impl Fn(&Board) -> S,
) -> Option<Puzzle<S, LinearConflict>> {
    let puzzle = Board::from_ascii(line).and_then(|board| {
        Puzzle::new(shape(&board), &board, &Board::blank_last(board.width(), board.height())?, LinearConflict)
    });
    puzzle.inspect_err(|error| _ = terminal.text(explanation(*error))).ok()
}

fn explanation(error: Error) -> &'static str {
    match error {
        Error::Unsolvable => "That board has no solution.\n",
        Error::Duplicate { .. } | Error::TileTooLarge { .. } => "The tiles must be 0 to N, once each.\n",
        Error::SizesDiffer => "Only 3x3 is solved here.\n",
        _ => "A board is equal rows of numbers, like 1 2 3/4 0 6/7 5 8.\n",
    }
}
