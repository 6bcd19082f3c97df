//! Breadth-first search in two bits a cell.

use core::ops::Range;

use super::cell::Step;
use super::map::check_ends;
use super::{BitMap, Cell, Error, Map, layer_words};
use crate::{Budget, Ending};

/// A cheapest path in four ways, in storage that no map can outgrow (Lee, 1961).
///
/// A wave spreads from the goals, a ring at a time and 64 cells at once. A cell keeps only its ring's number
/// modulo 3, which is enough to tell which of its neighbours is nearer. There is no queue. A node of the
/// budget is one ring.
///
/// ```
/// use thimble_core::problems::grid::{self, BitMap, Cell, Wave};
/// use thimble_core::{Budget, Ending};
///
/// let mut map = BitMap::new(64, 64, [0; grid::bit_map_words(64, 64)])?;
/// map.set_wall(Cell::new(1, 0), true)?;
/// let mut labels = [[0; 2]; grid::layer_words(64, 64)];
/// let mut wave = Wave::new(&map, Cell::new(0, 0), &[Cell::new(2, 0)], &mut labels)?;
/// assert_eq!(wave.run(&mut Budget::unlimited()), Ending::Solved);
/// assert_eq!(wave.path().count(), 5);
/// # Ok::<(), grid::Error>(())
/// ```
#[derive(Debug)]
pub struct Wave<'a> {
    map: BitMap<&'a [u64]>,
    /// The low and the high bits of 64 labels, laid out as the map's rows are.
    labels: &'a mut [[u64; 2]],
    start: Cell,
    rings: u32,
    /// That of the newest ring.
    label: Label,
    /// The rows that the newest ring lies in.
    rows: Range<u16>,
}

/// 1, 2 or 3 in turn. A cell that the wave has not reached has 0.
#[derive(Clone, Copy, Debug)]
struct Label(u8);

impl Label {
    fn next(self) -> Self {
        Self(if self.0 == 3 { 1 } else { self.0 + 1 })
    }

    fn previous(self) -> Self {
        self.next().next()
    }

    /// The cells of a word that have this label.
    fn among(self, [low, high]: [u64; 2]) -> u64 {
        match self.0 {
            1 => low & !high,
            2 => high & !low,
            _ => low & high,
        }
    }

    fn give_to(self, cells: u64, [low, high]: &mut [u64; 2]) {
        *low |= if self.0 & 1 != 0 { cells } else { 0 };
        *high |= if self.0 & 2 != 0 { cells } else { 0 };
    }
}

impl<'a> Wave<'a> {
    /// A search for the nearest of `goals`. It needs [`layer_words`] of `labels`, and clears them.
    pub fn new(
        map: &'a BitMap<impl AsRef<[u64]>>,
        start: Cell,
        goals: &[Cell],
        labels: &'a mut [[u64; 2]],
    ) -> Result<Self, Error> {
        let map = map.borrowed();
        check_ends(&map, start, goals)?;
        let labels = labels.get_mut(..layer_words(map.width(), map.height())).ok_or(Error::ShortStorage)?;
        labels.fill([0; 2]);
        let label = Label(1);
        for goal in goals {
            let index = usize::from(goal.y()) * map.rows().stride + usize::from(goal.x() / 64);
            label.give_to(1 << (goal.x() % 64), labels.get_mut(index).ok_or(Error::ShortStorage)?);
        }
        Ok(Self { map, labels, start, rings: 0, label, rows: 0..map.height() })
    }

    /// Searches until it has the answer or `budget` ends, and can go on from there.
    pub fn run(&mut self, budget: &mut Budget) -> Ending {
        while !self.has(self.start, self.label) {
            if self.rows.is_empty() {
                return Ending::NoSolution;
            }
            if !budget.spend() {
                return Ending::OutOfBudget;
            }
            self.spread();
        }
        Ending::Solved
    }

    /// Every cell of the path, from the start. There are none until it is found.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        let mut label = self.label;
        let start = Some(self.start).filter(|&start| self.has(start, label));
        let cells = core::iter::successors(start, move |cell| {
            label = label.previous();
            Step::STRAIGHT.iter().map(|&step| cell.after(step)).find(|&next| self.has(next, label))
        });
        cells.take(self.rings as usize + 1)
    }

    /// Adds a ring. Older rings with the newest one's label do no harm, as all their neighbours are labelled.
    fn spread(&mut self) {
        let stride = self.map.rows().stride;
        let mut reached = self.map.height()..0;
        for y in self.rows.start.saturating_sub(1)..self.rows.end + 1 {
            for index in 0..stride {
                let beside = self.beside_ring(y, index) & self.map.rows().line(y).word(index);
                let Some(labels) = self.labels.get_mut(usize::from(y) * stride + index) else { continue };
                let new = beside & !(labels[0] | labels[1]);
                if new != 0 {
                    self.label.next().give_to(new, labels);
                    reached = reached.start.min(y)..y + 1;
                }
            }
        }
        self.rows = reached;
        self.label = self.label.next();
        self.rings += 1;
    }

    fn beside_ring(&self, y: u16, index: usize) -> u64 {
        let ring = |y, index| self.word(y, index, self.label);
        let here = ring(y, index);
        let from_left = here << 1 | ring(y, index.wrapping_sub(1)) >> 63;
        let from_right = here >> 1 | ring(y, index + 1) << 63;
        from_left | from_right | ring(y.wrapping_sub(1), index) | ring(y + 1, index)
    }

    fn has(&self, cell: Cell, label: Label) -> bool {
        self.word(cell.y(), usize::from(cell.x() / 64), label) >> (cell.x() % 64) & 1 != 0
    }

    /// The cells with `label` in a word of row `y`; none off the map.
    fn word(&self, y: u16, index: usize, label: Label) -> u64 {
        let stride = self.map.rows().stride;
        if index >= stride {
            return 0;
        }
        self.labels.get(usize::from(y) * stride + index).map_or(0, |&labels| label.among(labels))
    }
}
