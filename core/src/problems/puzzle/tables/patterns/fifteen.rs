//! The 15-puzzle as its pattern databases alone see it, with the estimates of [`Patterns`].
//!
//! A search that keeps its nodes waits for memory most of the time. So a state here is small, and a
//! move is made in three steps. Each starts the load that the next needs, and a search takes a whole
//! batch through one step before the next.

use super::super::layouts::taken_by;
use super::super::{MAX_PATTERNS, repeats};
use super::layout_index::LayoutIndex;
use super::{Patterns, VIEWS, after_move, total};
use crate::path::Cost;
use crate::problems::puzzle::tiles::Unaligned;
use crate::problems::puzzle::{Fixed, Move, Puzzle, Shape};
use crate::processor::prefetch;

/// The cells of a board, and so the bits of a pattern's lane.
const CELLS: u32 = 16;
/// The lowest bit of each lane.
const LANES: u64 = 0x0001_0001_0001_0001;
/// How many bits each number below 8 has, in two bits each.
const BIT_COUNTS: u32 = 0b11_10_10_01_10_01_01_00;

#[derive(Clone, Copy, Debug)]
pub struct State {
    /// For each view, a lane for each pattern with the cells that it takes.
    taken: [Unaligned<u64>; VIEWS],
    orders: [[u16; MAX_PATTERNS]; VIEWS],
    /// For each view, a byte for each pattern's distance.
    distances: [u32; VIEWS],
    /// The latest moves.
    history: u16,
    blank: u8,
}

impl State {
    /// It is 0 only at the goal.
    #[inline(always)]
    pub fn estimate(&self) -> Cost {
        total(self.distances[0]).max(total(self.distances[1]))
    }
}

/// For each view, the look-up that a new state still needs.
#[derive(Clone, Copy, Debug)]
pub struct Pending([Lookup; VIEWS]);

#[derive(Clone, Copy, Debug)]
struct Lookup {
    pattern: u8,
    layout: u16,
    /// What the next step reads: an entry of the turns, and then a bit of the table.
    entry: u32,
}

/// A tile's move in one view.
#[derive(Clone, Copy, Debug, Default)]
struct Slide {
    from: u8,
    to: u8,
    /// A bit for each of the two.
    ends: u16,
    /// A bit for each cell between them in reading order, counted from `first_between`.
    between: u8,
    first_between: u8,
    /// 1 if the tile goes towards cell 0, and else -1.
    direction: i8,
}

impl Slide {
    fn new(from: u8, to: u8) -> Self {
        Self {
            from,
            to,
            ends: 1 << from | 1 << to,
            between: (1 << (from.abs_diff(to) - 1)) - 1,
            first_between: from.min(to) + 1,
            direction: if to < from { 1 } else { -1 },
        }
    }
}

#[derive(Debug)]
pub struct Fifteen<'a> {
    patterns: Patterns<'a>,
    index: &'a LayoutIndex,
    /// For each cell of the blank and each of its moves.
    slides: [[[Slide; VIEWS]; 4]; CELLS as usize],
    pub start: State,
}

impl<'a> Fifteen<'a> {
    const SHAPE: Fixed<4, 4> = Fixed::new();

    /// `index` must be that of the puzzle's tables.
    #[inline(never)]
    pub fn new(puzzle: Puzzle<Fixed<4, 4>, Patterns<'a>>, index: &'a LayoutIndex) -> Self {
        let Puzzle { heuristic: patterns, start: position, .. } = puzzle;
        let mut start = State {
            taken: [Unaligned(0); VIEWS],
            orders: position.memo.states.map(|states| states.map(|state| state as u16)),
            distances: position.memo.distances,
            history: 0,
            blank: position.blank,
        };
        for (taken, states) in start.taken.iter_mut().zip(position.memo.states) {
            for ((table, state), pattern) in patterns.tables.iter().zip(states).zip(0..) {
                let cells = table.graph.key(state >> u16::BITS).map_or(0, taken_by);
                taken.0 |= u64::from(cells) << (CELLS * pattern);
            }
        }
        let mut slides = [[[Slide::default(); VIEWS]; 4]; CELLS as usize];
        for (slides, blank) in slides.iter_mut().zip(0..) {
            for (step, from) in Self::SHAPE.moves_after(blank, None).from(blank) {
                slides[step as usize] = patterns.views.map(|view| {
                    let seen = |cell| view.symmetry.cell(patterns.plan.shape, cell);
                    Slide::new(seen(from), seen(blank))
                });
            }
        }
        Self { patterns, index, slides, start }
    }

    /// The first step: calls `visit` with each move after `last` that repeats no other path's work.
    #[inline(always)]
    pub fn successors(&self, state: &State, last: Option<Move>, mut visit: impl FnMut(Move, State, Pending)) {
        let history = u32::from(state.history);
        let needless = repeats::needless(self.patterns.repeats, Self::SHAPE.rectangle(), history);
        for (step, blank) in Self::SHAPE.moves_after(state.blank, last).from(state.blank) {
            if needless >> step as u8 & 1 != 0 {
                continue;
            }
            let slides = &self.slides[usize::from(state.blank) % CELLS as usize][step as usize];
            let mut next = State { history: repeats::extended(history, last, step) as u16, blank, ..*state };
            let first = self.slide(&mut next.taken[0], &state.orders[0], &slides[0]);
            let second = self.slide(&mut next.taken[1], &state.orders[1], &slides[1]);
            visit(step, next, Pending([first, second]));
        }
    }

    #[inline(always)]
    fn slide(&self, all_taken: &mut Unaligned<u64>, orders: &[u16; MAX_PATTERNS], slide: &Slide) -> Lookup {
        let lane = (all_taken.0 >> slide.from & LANES).trailing_zeros() % u64::BITS;
        let pattern = (lane / CELLS) as usize;
        all_taken.0 ^= u64::from(slide.ends) << lane;
        let taken = (all_taken.0 >> lane) as u16;
        let placement = self.index.placement(pattern, taken);

        let passed_cells = u32::from(taken) >> slide.first_between & u32::from(slide.between);
        let passed_tiles = BIT_COUNTS >> (2 * passed_cells) & 3;
        let to = placement.number_at(slide.to);
        let from = to.wrapping_add_signed(passed_tiles as i32 * i32::from(slide.direction));
        let graph = &self.patterns.tables[pattern].graph;
        // All turns that change nothing take the first one's entries, which thus stay in the cache.
        let turn = core::hint::select_unpredictable(
            passed_tiles == 0,
            0,
            from.wrapping_mul(graph.tiles).wrapping_add(to),
        );
        let entry = turn.wrapping_mul(graph.orders).wrapping_add(orders[pattern].into());
        prefetch(graph.turn_entry_at(entry));
        Lookup { pattern: pattern as u8, entry, layout: placement.layout(slide.from) as u16 }
    }

    /// The second step: puts the moved patterns' tiles in their new order.
    #[inline(always)]
    pub fn turn(&self, state: &mut State, pending: &mut Pending) {
        for (orders, lookup) in state.orders.iter_mut().zip(&mut pending.0) {
            let pattern = usize::from(lookup.pattern) % MAX_PATTERNS;
            let table = &self.patterns.tables[pattern];
            let order = table.graph.turn_entry(lookup.entry).unwrap_or(0);
            orders[pattern] = order as u16;
            lookup.entry =
                (u32::from(lookup.layout) * 8).wrapping_mul(table.row_bytes as u32).wrapping_add(order);
            prefetch(table.bits.as_ptr().wrapping_add(lookup.entry as usize / 8));
        }
    }

    /// The last step: reads whether each moved pattern is nearer to home, or further.
    #[inline(always)]
    pub fn finish(&self, state: &mut State, pending: &Pending) {
        for (distances, lookup) in state.distances.iter_mut().zip(&pending.0) {
            let pattern = usize::from(lookup.pattern) % MAX_PATTERNS;
            let byte = self.patterns.tables[pattern].bits.get(lookup.entry as usize / 8);
            let bit = byte.map(|&byte| u32::from(byte) >> (lookup.entry % 8) & 1);
            *distances = after_move(*distances, pattern, bit);
        }
    }
}
