//! A position as the prover sees it: the windows that can still be won and their empty cells,
//! numbered afresh so that sets of them are machine words on any board.

use super::super::board::run_starts;
use super::super::{Gomoku, Rule, Shape};
use super::sets::{Cell, Cells, PerCell, PerSymmetry, PerWindow, Symmetries, Symmetry, Window, Windows};
use crate::bitboard::{Bits, Cell as Place};
use crate::game::Playable;

pub struct Layout {
    /// The empty cells of each window.
    cells: PerWindow<Cells>,
    /// The windows through each cell.
    through: PerCell<Windows>,
    /// Where each cell lies on the board.
    places: PerCell<Place>,
    /// Where each symmetry takes each cell.
    images: PerSymmetry<PerCell<Cell>>,
    /// The symmetries, but for the identity, that leave the position as it is.
    pub symmetries: Symmetries,
    /// Every cell that has a number.
    pub empty: Cells,
    /// The windows that the side to move can still win.
    pub own: Windows,
    /// Those that the other side can.
    pub enemy: Windows,
}

impl Layout {
    /// `None` if there are too many windows or cells, or if the rule is not freestyle.
    #[cfg_attr(feature = "std", inline(never))]
    pub fn new<S: Shape>(game: &Gomoku<S>) -> Option<Self> {
        // Every proof rests on this: a stone never hurts its owner. One that makes an overline can.
        if game.shape().rule() != Rule::Freestyle {
            return None;
        }
        let mut layout = Self {
            cells: PerWindow::filled(Cells::EMPTY),
            through: PerCell::filled(Windows::EMPTY),
            places: PerCell::filled(Place { x: 0, y: 0 }),
            images: PerSymmetry::filled(PerCell::filled(Cell::FIRST)),
            symmetries: Symmetries::EMPTY,
            empty: Cells::EMPTY,
            own: Windows::EMPTY,
            enemy: Windows::EMPTY,
        };
        for step in game.shape().steps() {
            layout.add_windows(game, step)?;
        }
        layout.find_symmetries(game);
        Some(layout)
    }

    /// Numbers the live windows of one direction, line by line. `step` is the shift to the next cell.
    #[cfg_attr(feature = "std", inline(never))]
    fn add_windows<S: Shape>(&mut self, game: &Gomoku<S>, step: u32) -> Option<()> {
        let run = u32::from(game.shape().run());
        let own_starts = run_starts(game.stones(game.turn()) | game.empty(), run, step);
        let enemy_starts = run_starts(game.stones(game.turn().other()) | game.empty(), run, step);
        let starts_on =
            |line| (own_starts | enemy_starts).iter().filter(move |at| at.checked_rem(step) == Some(line));
        for start in (0..step).flat_map(starts_on) {
            let window = Window::new((self.own | self.enemy).len() as usize)?;
            if own_starts.contains(start) {
                self.own.insert(window);
            }
            if enemy_starts.contains(start) {
                self.enemy.insert(window);
            }
            let indices = (0..run).map(|offset| start + offset * step);
            for index in indices.filter(|&index| game.empty().contains(index)) {
                let cell = self.add_cell(game.shape().cell(index))?;
                self.cells[window].insert(cell);
                self.through[cell].insert(window);
            }
        }
        Some(())
    }

    /// Numbers the cell at `place`, unless it has a number already.
    fn add_cell(&mut self, place: Place) -> Option<Cell> {
        let cell = self.cell_at(place).or(Cell::new(self.empty.len() as usize))?;
        self.places[cell] = place;
        self.empty.insert(cell);
        Some(cell)
    }

    #[cfg_attr(feature = "std", inline(never))]
    fn find_symmetries<S: Shape>(&mut self, game: &Gomoku<S>) {
        for symmetry in (1..game.symmetries().into()).filter_map(Symmetry::new) {
            let image = |place| game.image(place, symmetry.number() as u8);
            if game.placed().all(|(place, side)| game.stone(image(place)) == Some(side)) {
                for cell in self.empty.iter() {
                    self.images[symmetry][cell] = self.cell_at(image(self.places[cell])).unwrap_or(cell);
                }
                self.symmetries.insert(symmetry);
            }
        }
    }

    /// The cell at `place`, unless that lies in no window that can be won.
    pub fn cell_at(&self, place: Place) -> Option<Cell> {
        self.empty.iter().find(|&cell| self.places[cell] == place)
    }

    /// Where `cell` lies on the board.
    pub fn place(&self, cell: Cell) -> Place {
        self.places[cell]
    }

    #[inline]
    pub fn cells(&self, window: Window) -> Cells {
        self.cells[window]
    }

    #[inline]
    pub fn through(&self, cell: Cell) -> Windows {
        self.through[cell]
    }

    /// The cells that lie in any of `windows`.
    #[inline]
    pub fn union(&self, windows: Windows) -> Cells {
        windows.iter().fold(Cells::EMPTY, |cells, window| cells | self.cells(window))
    }

    /// The cells that lie in all of `windows`.
    #[inline]
    pub fn intersection(&self, windows: Windows) -> Cells {
        windows.iter().fold(Cells::ALL, |cells, window| cells & self.cells(window))
    }

    /// The windows through any of `cells`.
    #[inline]
    pub fn meeting(&self, cells: Cells) -> Windows {
        cells.iter().fold(Windows::EMPTY, |windows, cell| windows | self.through(cell))
    }

    /// `cells`, and their images under each of `symmetries`.
    #[inline]
    pub fn images(&self, cells: Cells, symmetries: Symmetries) -> impl Iterator<Item = Cells> {
        let image = move |symmetry| cells.iter().map(|cell| self.images[symmetry][cell]).collect();
        core::iter::once(cells).chain(symmetries.iter().map(image))
    }

    /// Those of `symmetries` that leave `cell` in place.
    #[inline]
    pub fn fixing(&self, cell: Cell, symmetries: Symmetries) -> Symmetries {
        symmetries.iter().filter(|&symmetry| self.images[symmetry][cell] == cell).collect()
    }
}
