//! Fills the tables by breadth-first search, 64 states at a time.
//!
//! Every move changes a layout's colour. So a round reads the frontier from the rows of one colour
//! and writes the next into those of the other, where the round before last still stands: and that
//! is all that must be left out as already seen.

use super::graph::{self, Graph};
use super::image::{HEADER_BYTES, Section, row_words};
use super::layouts::{COLOUR, Grid};
use super::rows::{Swaps, Word, include, include_sparse};
use super::{TablePlan, repeats};
use crate::problems::puzzle::Error;

const PIECES_PER_ROUND: usize = 32;
/// Between the pieces' own room, so that no two threads write to one cache line.
const SPACING_WORDS: usize = 16;

/// What the flag of a row says.
const EMPTY: u8 = 0;
const SPARSE: u8 = 1;
const DENSE: u8 = 2;
/// A row is dense if it has one in so many of its bits.
const DENSITY: u64 = 80;

/// Builds tables into a slice, in rounds of [`Piece`]s that may run on any threads.
///
/// ```
/// use thimble_core::problems::puzzle::{Board, Patterns, TableBuild, TablePlan, TableSize};
///
/// let plan = TablePlan::new(&Board::blank_last(3, 3)?, TableSize::Standard)?;
/// let mut image = vec![0; plan.image_bytes()];
/// let mut scratch = vec![0; plan.scratch_bytes()];
/// let mut build = TableBuild::new(plan, &mut image, &mut scratch)?;
/// while let Some(pieces) = build.next_round() {
///     pieces.for_each(|piece| _ = piece.run());
/// }
/// let heuristic = Patterns::new(&image)?;
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct TableBuild<'a> {
    plan: TablePlan,
    image: &'a mut [u8],
    scratch: &'a mut [u8],
    pattern: usize,
    /// The distance of the states that the next round finds.
    distance: u32,
}

/// Part of a round. All of them must run before the next round begins.
#[derive(Debug)]
#[must_use]
pub struct Piece<'a> {
    graph: Graph<'a>,
    swaps: Swaps<'a>,
    source: Source<'a>,
    first_layout: usize,
    rows: &'a mut [Word],
    flags: &'a mut [u8],
    /// Only in rounds whose distance has bit 1 set.
    table: &'a mut [Word],
    gathered: &'a mut [Word],
    spare: &'a mut [Word],
    /// Entries found before the piece ran: the goal's.
    found: u64,
}

/// The rows of the frontier.
#[derive(Clone, Copy, Debug)]
struct Source<'a> {
    first_layout: usize,
    rows: &'a [Word],
    flags: &'a [u8],
}

/// The layouts of one colour.
struct Half<'a> {
    first_layout: usize,
    rows: &'a mut [Word],
    flags: &'a mut [u8],
}

impl TablePlan {
    /// The bytes that a [`TableBuild`] needs besides the image.
    pub fn scratch_bytes(&self) -> usize {
        self.sections()
            .map(|section| scratch_parts(&section).iter().sum())
            .fold(repeats::scratch_bytes(self.shape), usize::max)
    }
}

/// The bytes of the frontier's rows, of their flags, of the swaps' masks, and of the pieces' own room.
fn scratch_parts(section: &Section) -> [usize; 4] {
    let each_piece = row_words(section.tiles) + Swaps::spare_words(section.tiles) + SPACING_WORDS;
    let masks = Swaps::mask_words(section.tiles);
    [section.bits.len(), section.layouts as usize, 8 * masks, 8 * PIECES_PER_ROUND * each_piece]
}

fn split_scratch<'a>(mut scratch: &'a mut [u8], section: &Section) -> [Option<&'a mut [u8]>; 4] {
    scratch_parts(section).map(|bytes| scratch.split_off_mut(..bytes))
}

impl<'a> TableBuild<'a> {
    /// The slices may hold anything. The image cannot be opened until the last round is done.
    pub fn new(plan: TablePlan, image: &'a mut [u8], scratch: &'a mut [u8]) -> Result<Self, Error> {
        if image.len() < plan.image_bytes() || scratch.len() < plan.scratch_bytes() {
            return Err(Error::ShortStorage);
        }
        image.iter_mut().take(HEADER_BYTES).for_each(|byte| *byte = 0);
        let table = image.get_mut(plan.repeats()).ok_or(Error::ShortStorage)?;
        repeats::write(table, scratch, plan.shape).ok_or(Error::ShortStorage)?;
        Ok(Self { plan, image, scratch, pattern: 0, distance: 0 })
    }

    /// The work of the next round, or `None` once the tables are finished.
    pub fn next_round(&mut self) -> Option<impl Iterator<Item = Piece<'_>> + Send> {
        loop {
            let Some(section) = self.plan.sections().nth(self.pattern) else {
                self.plan.write_header(self.image);
                return None;
            };
            if self.distance == 0 {
                self.begin_pattern(&section)?;
            }
            // Two empty rounds clear every flag.
            let flags = self.scratch.get(section.bits.len()..)?.get(..section.layouts as usize)?;
            if flags.iter().any(|&flag| flag != EMPTY) {
                self.distance += 1;
                return self.pieces(&section);
            }
            self.pattern += 1;
            self.distance = 0;
        }
    }

    #[inline(never)]
    fn begin_pattern(&mut self, section: &Section) -> Option<()> {
        let Section { tiles, layouts, .. } = *section;
        if section.graph.end == section.bits.start {
            graph::write(self.image.get_mut(section.graph.clone())?, self.plan.shape, tiles, layouts)?;
        }
        self.image.get_mut(section.bits.clone())?.fill(0);
        self.scratch.get_mut(..scratch_parts(section).iter().sum())?.fill(0);
        let graph = Graph::read(self.image.get(section.graph.clone())?, tiles, layouts)?;
        let goal = graph.layout(self.goal_key(section)) as usize;
        let [rows, flags, masks, _] = split_scratch(self.scratch, section);
        *rows?.get_mut(goal * 8 * row_words(tiles))? = 1;
        *flags?.get_mut(goal)? = SPARSE;
        Swaps::write_masks(masks?.as_chunks_mut().0, &graph, tiles)
    }

    fn goal_key(&self, section: &Section) -> u32 {
        Grid::new(self.plan.shape).key(section.homes, self.plan.blank.into())
    }

    fn pieces(&mut self, section: &Section) -> Option<impl Iterator<Item = Piece<'_>> + Send + use<'_>> {
        let Section { tiles, layouts, .. } = *section;
        let writes_dark = (self.goal_key(section) & COLOUR != 0) != (self.distance % 2 == 1);
        let (earlier, table) = self.image.split_at_mut_checked(section.bits.start)?;
        let graph = Graph::read(earlier.get(section.graph.clone())?, tiles, layouts)?;
        let words = row_words(tiles);

        let [rows, flags, masks, room] = split_scratch(self.scratch, section);
        let swaps = Swaps::new(masks?.as_chunks().0, tiles);
        let first_dark = graph.layout(COLOUR) as usize;
        let (light_rows, dark_rows) = rows?.as_chunks_mut().0.split_at_mut_checked(first_dark * words)?;
        let (light_flags, dark_flags) = flags?.split_at_mut_checked(first_dark)?;
        let light = Half { first_layout: 0, rows: light_rows, flags: light_flags };
        let dark = Half { first_layout: first_dark, rows: dark_rows, flags: dark_flags };
        let (read, mut written) = if writes_dark { (light, dark) } else { (dark, light) };
        let source = Source { first_layout: read.first_layout, rows: read.rows, flags: read.flags };

        let table = table.as_chunks_mut().0.get_mut(written.first_layout * words..)?;
        let mut table = if self.distance & 2 != 0 { table } else { &mut [] };
        let mut room = room?.as_chunks_mut().0;
        let layouts_per_piece = written.flags.len().div_ceil(PIECES_PER_ROUND);
        let mut found = u64::from(self.distance == 1);
        Some(core::iter::from_fn(move || {
            let layouts = Some(layouts_per_piece.min(written.flags.len())).filter(|&layouts| layouts > 0)?;
            let piece = Piece {
                graph,
                swaps,
                source,
                first_layout: written.first_layout,
                rows: written.rows.split_off_mut(..layouts * words)?,
                flags: written.flags.split_off_mut(..layouts)?,
                table: table.split_off_mut(..layouts * words).unwrap_or_default(),
                gathered: room.split_off_mut(..words)?,
                spare: room.split_off_mut(..Swaps::spare_words(tiles))?,
                found: core::mem::take(&mut found),
            };
            room.split_off_mut(..SPACING_WORDS)?;
            written.first_layout += layouts;
            Some(piece)
        }))
    }
}

impl Piece<'_> {
    /// Does the work, and returns how many entries it has filled.
    pub fn run(mut self) -> u64 {
        let words = self.gathered.len();
        for (layout, flag) in (self.first_layout..).zip(core::mem::take(&mut self.flags)) {
            let row = self.rows.split_off_mut(..words).unwrap_or_default();
            let table_row = self.table.split_off_mut(..words).unwrap_or_default();
            if !self.gather(layout) && *flag == EMPTY {
                continue;
            }
            let mut found = 0;
            for (word, gathered) in row.iter_mut().zip(self.gathered.iter_mut()) {
                let new = u64::from_le_bytes(core::mem::take(gathered)) & !u64::from_le_bytes(*word);
                *word = new.to_le_bytes();
                found += u64::from(new.count_ones());
            }
            *flag = match found {
                0 => EMPTY,
                _ if found * DENSITY < self.graph.orders.into() => SPARSE,
                _ => DENSE,
            };
            include(table_row, row);
            self.found += found;
        }
        self.found
    }

    /// Gathers the orders of `layout` that are one move from the frontier. False if none is.
    #[inline]
    fn gather(&mut self, layout: usize) -> bool {
        let Self { graph, swaps, source, gathered, spare, .. } = self;
        let mut any = false;
        for (edge, [here, there]) in graph.edges_from(layout) {
            let neighbour = (edge.layout as usize).wrapping_sub(source.first_layout);
            let flag = source.flags.get(neighbour).copied().unwrap_or(EMPTY);
            if flag == EMPTY {
                continue;
            }
            any = true;
            let rest = source.rows.get(neighbour * gathered.len()..).unwrap_or_default();
            let row = rest.get(..gathered.len()).unwrap_or_default();
            if here == there {
                include(gathered, row);
            } else if flag == SPARSE {
                include_sparse(gathered, row, graph.turn(there, here));
            } else {
                swaps.include_dense(gathered, row, there, here, spare);
            }
        }
        any
    }
}
