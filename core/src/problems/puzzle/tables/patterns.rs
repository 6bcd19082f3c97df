//! Looks positions up in finished tables.

#[cfg(feature = "std")]
pub mod fifteen;
#[cfg(feature = "std")]
pub mod layout_index;

use super::graph::{Edge, Graph};
use super::image::{order_bits, row_words};
use super::layouts::{Grid, cells_of, place_among};
use super::orders::Order;
use super::symmetry::Symmetry;
use super::{MAX_PATTERNS, TablePlan, repeats};
use crate::path::Cost;
use crate::problems::puzzle::heuristics::Slide;
use crate::problems::puzzle::sealed::Sealed;
use crate::problems::puzzle::tiles::Tiles;
use crate::problems::puzzle::{Board, Error, Heuristic, Move, Shape};
use crate::processor::prefetch;

/// The board, and its mirror image.
const VIEWS: usize = 2;

/// The sum of the patterns' distances for the board or for its mirror image, whichever is larger.
///
/// It reads the image in place, at any alignment, so firmware can keep one in flash with
/// `include_bytes!`. [`TableBuild`](super::TableBuild) makes the image.
#[derive(Clone, Debug)]
pub struct Patterns<'a> {
    plan: TablePlan,
    tables: [Table<'a>; MAX_PATTERNS],
    views: [View; VIEWS],
    repeats: &'a [u8],
}

#[derive(Clone, Copy, Debug, Default)]
struct Table<'a> {
    graph: Graph<'a>,
    bits: &'a [u8],
    row_bytes: usize,
    homes: u32,
}

/// One way to lay the board onto the one that the tables were built for.
#[derive(Clone, Copy, Debug)]
struct View {
    symmetry: Symmetry,
    steps: [Move; 4],
    /// By a tile's home: its pattern, and its number in that pattern.
    members: [(u8, u8); 32],
}

/// For each pattern of one view, the layout and the order.
type States = [u32; MAX_PATTERNS];

#[derive(Clone, Copy, Debug)]
pub struct Memo {
    states: [States; VIEWS],
    /// For each view, a byte for each pattern's distance.
    distances: [u32; VIEWS],
    /// For each view, the pattern that moved last.
    moved: [u8; VIEWS],
    /// The latest moves.
    history: u32,
}

impl<'a> Patterns<'a> {
    /// Opens `image`, and ignores what follows the tables. It checks the header and the length;
    /// damage past those gives wrong estimates, so guard a stored image with a checksum.
    pub fn new(image: &'a [u8]) -> Result<Self, Error> {
        let open = || {
            let plan = TablePlan::read_header(image)?;
            let mut tables = [Table::default(); MAX_PATTERNS];
            for (table, section) in tables.iter_mut().zip(plan.sections()) {
                *table = Table {
                    graph: Graph::read(image.get(section.graph)?, section.tiles, section.layouts)?,
                    bits: image.get(section.bits)?,
                    row_bytes: 8 * row_words(section.tiles),
                    homes: section.homes,
                };
            }
            let view = View { symmetry: Symmetry::IDENTITY, steps: Move::ALL, members: [(0, 0); 32] };
            Some(Self { plan, tables, views: [view; VIEWS], repeats: image.get(plan.repeats())? })
        };
        open().ok_or(Error::DamagedTables)
    }

    /// The states after `slide`, and the pattern that it moves.
    #[inline(always)]
    fn slide_in_view(&self, view: &View, states: &States, slide: Slide, order_bits: u32) -> (States, u8) {
        let (pattern, tile) = view.members[usize::from(slide.home) % 32];
        let at = usize::from(pattern) % MAX_PATTERNS;
        let table = &self.tables[at];
        let state = states[at];
        let order = state % (1 << order_bits);
        let mut difference = 0;
        if let Some(edge) =
            table.graph.edge(state >> order_bits, order, tile, view.steps[slide.step as usize])
            && let Some(order) = table.graph.turned(edge.turn, order)
        {
            prefetch(table.bits.as_ptr().wrapping_add(table.byte(edge.layout, order)));
            difference = state ^ (edge.layout << order_bits | order);
        }
        // Masks, because a store to one lane would stall the load of all four that follows.
        let lane = |lane: usize| states[lane] ^ LANES[at][lane] & difference;
        ([lane(0), lane(1), lane(2), lane(3)], pattern)
    }
}

impl Table<'_> {
    /// The order that `edge` leads to, and whether it leads further from home.
    #[inline(always)]
    fn follow(&self, edge: Edge, order: u32, distance: u32) -> Option<(u32, bool)> {
        let order = self.graph.turned(edge.turn, order)?;
        Some((order, self.bit(edge.layout, order)? == (distance + 1) >> 1 & 1))
    }

    #[inline(always)]
    fn byte(&self, layout: u32, order: u32) -> usize {
        (layout as usize).wrapping_mul(self.row_bytes).wrapping_add(order as usize / 8)
    }

    #[inline(always)]
    fn bit(&self, layout: u32, order: u32) -> Option<u32> {
        Some(u32::from(*self.bits.get(self.byte(layout, order))?) >> (order % 8) & 1)
    }

    /// The table holds only bit 1 of a distance, so the whole is found by walking home.
    fn distance(&self, (mut layout, mut order): (u32, u32), goal: u32, is_odd: bool) -> Option<u32> {
        let low_bits = self.bit(layout, order)? << 1 | u32::from(is_odd);
        for walked in 0..u32::from(u8::MAX) {
            if (layout, order) == (goal, 0) {
                return Some(walked);
            }
            (layout, order) = self.graph.edges_from(layout as usize).find_map(|(edge, _)| {
                let (order, is_further) = self.follow(edge, order, low_bits.wrapping_sub(walked) % 4)?;
                (!is_further).then_some((edge.layout, order))
            })?;
        }
        None
    }
}

impl Sealed for Patterns<'_> {}

impl Patterns<'_> {
    /// The memo of a whole board. One copy serves all shapes.
    #[inline(never)]
    fn look_up(&self, home_at: &dyn Fn(u8) -> u8, blank: u8) -> Result<Memo, Error> {
        let shape = self.plan.shape;
        let grid = Grid::new(shape);
        let mut memo = Memo { states: [[0; MAX_PATTERNS]; 2], distances: [0; 2], moved: [0; 2], history: 0 };
        for ((view, states), distances) in self.views.iter().zip(&mut memo.states).zip(&mut memo.distances) {
            let seen = |cell| view.symmetry.cell(shape, cell);
            for ((table, state), pattern) in self.tables.iter().zip(states).zip(0..) {
                if table.homes == 0 {
                    break;
                }
                let mut taken = 0;
                let mut order = Order::EMPTY;
                for cell in (0..shape.cells()).filter(|&cell| cell != blank) {
                    let (owner, tile) = view.members[usize::from(home_at(cell)) % 32];
                    if owner == pattern {
                        taken |= 1 << seen(cell);
                        order = order.with(place_among(taken, seen(cell)), tile);
                    }
                }
                let layout = table.graph.layout(grid.key(taken, seen(blank).into()));
                let goal = table.graph.layout(grid.key(table.homes, self.plan.blank.into()));
                let is_odd =
                    cells_of(taken ^ table.homes).fold(0, |sum, cell| sum ^ shape.distance(0, cell)) & 1;
                let distance = table.distance((layout, order.number()), goal, is_odd == 1);
                *distances |= distance.ok_or(Error::DamagedTables)? << (8 * pattern);
                *state = layout << order_bits(shape) | order.number();
            }
        }
        Ok(memo)
    }
}

impl Heuristic for Patterns<'_> {
    type Memo = Memo;

    fn aim_at(&mut self, goal: &Board) -> Result<(), Error> {
        let TablePlan { shape, blank, .. } = self.plan;
        let pair = (goal.shape() == shape).then(|| Symmetry::pair(shape, goal.cell_of(0), blank));
        for (view, symmetry) in self.views.iter_mut().zip(pair.flatten().ok_or(Error::OtherTables)?) {
            view.symmetry = symmetry;
            view.steps = Move::ALL.map(|step| symmetry.step(step));
            for (member, home) in view.members.iter_mut().zip(0..shape.cells()) {
                let home = symmetry.cell(shape, home);
                let owner = self.tables.iter().zip(0..).find(|(table, _)| table.homes >> home & 1 != 0);
                *member = owner.map_or((0, 0), |(table, pattern)| (pattern, place_among(table.homes, home)));
            }
        }
        Ok(())
    }

    fn fresh<S: Shape>(&self, _: &S, homes: &S::Tiles, blank: u8) -> Result<Memo, Error> {
        self.look_up(&|cell| homes.get(cell), blank)
    }

    const DRAFTS: bool = true;

    #[inline(always)]
    fn after<S: Shape>(&self, shape: &S, memo: &Memo, _: &S::Tiles, slide: Slide) -> Memo {
        let order_bits = order_bits(shape.rectangle());
        let a = self.slide_in_view(&self.views[0], &memo.states[0], slide, order_bits);
        let b = self.slide_in_view(&self.views[1], &memo.states[1], slide, order_bits);
        let history = repeats::extended(memo.history, slide.last, slide.step);
        Memo { states: [a.0, b.0], distances: memo.distances, moved: [a.1, b.1], history }
    }

    #[inline(always)]
    fn needless<S: Shape>(&self, shape: &S, memo: &Memo) -> u8 {
        repeats::needless(self.repeats, shape.rectangle(), memo.history)
    }

    #[inline(always)]
    fn complete<S: Shape>(&self, shape: &S, memo: &mut Memo) {
        let order_bits = order_bits(shape.rectangle());
        for ((states, distances), pattern) in memo.states.iter().zip(&mut memo.distances).zip(memo.moved) {
            let pattern = usize::from(pattern) % MAX_PATTERNS;
            let state = states[pattern];
            let bit = self.tables[pattern].bit(state >> order_bits, state % (1 << order_bits));
            let row = self.tables[pattern].graph.edges_at(state >> order_bits);
            // Fetching the edges for the next move saves an eighth of the time.
            prefetch(row);
            prefetch(row.wrapping_add(64));
            *distances = after_move(*distances, pattern, bit);
        }
    }

    #[inline(always)]
    fn value(&self, memo: &Memo) -> Cost {
        total(memo.distances[0]).max(total(memo.distances[1]))
    }
}

/// The sum of the patterns' distances, which have a byte each.
#[inline(always)]
const fn total(distances: u32) -> Cost {
    distances.wrapping_mul(0x0101_0101) >> 24
}

/// The distances once `pattern` has moved to a state whose entry is `bit`.
#[inline(always)]
fn after_move(distances: u32, pattern: usize, bit: Option<u32>) -> u32 {
    let unit = UNITS[pattern];
    let further = distances.wrapping_add(unit);
    let nearer = distances.wrapping_sub(unit);
    let is_further = (bit == Some(1)) == (further & (2 * unit) != 0);
    core::hint::select_unpredictable(is_further, further, nearer)
}

/// One move in each pattern's byte of the distances.
const UNITS: [u32; MAX_PATTERNS] = [1, 1 << 8, 1 << 16, 1 << 24];
const LANES: [[u32; MAX_PATTERNS]; MAX_PATTERNS] =
    [[!0, 0, 0, 0], [0, !0, 0, 0], [0, 0, !0, 0], [0, 0, 0, !0]];
