//! A board with a start and a goal, as a path problem.

#[cfg(feature = "alloc")]
use super::stone_tree::StoneTree;
use super::{Board, Cell, Colour, Direction, Error, SteppingStone, stepping_stones};
use crate::path::{Cost, Problem};
use crate::store::Store;

/// How A* estimates the cells that are still to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heuristic {
    /// Always 0, which makes it uniform-cost search.
    None,
    /// The steps on an empty board. It overestimates once stones are free.
    HexDistance,
    /// Hex distance, less what the own colour's stones can save. It is always admissible.
    OwnColour,
}

/// The way from a start to a goal. A step costs 1, or 0 onto a stone of the own colour.
#[derive(Clone, Copy, Debug)]
#[doc(alias("hex grid", "Hex"))]
pub struct Crossing<'a> {
    pub(super) board: Board<&'a [u8]>,
    pub(super) start: Cell,
    pub(super) goal: Cell,
    pub(super) own: Option<Colour>,
    pub(super) heuristic: Heuristic,
    pub(super) own_stones: OwnStones<'a>,
}

/// What [`Heuristic::OwnColour`] knows of the free stones.
#[derive(Clone, Copy, Debug)]
pub(super) enum OwnStones<'a> {
    Count(u32),
    List(&'a [SteppingStone]),
    #[cfg(feature = "alloc")]
    Tree(&'a StoneTree),
}

impl<'a> Crossing<'a> {
    /// A crossing that all stones block. Both ends must be empty cells of the board.
    pub fn new(board: &'a Board<impl AsRef<[u8]>>, start: Cell, goal: Cell) -> Result<Self, Error> {
        let board = board.borrowed();
        for end in [start, goal] {
            if board.code(end).ok_or(Error::OffBoard(end))? != 0 {
                return Err(Error::Occupied(end));
            }
        }
        let heuristic = Heuristic::OwnColour;
        Ok(Self { board, start, goal, own: None, heuristic, own_stones: OwnStones::Count(0) })
    }

    /// Makes the stones of `colour` free to cross.
    #[must_use]
    pub fn owning(self, colour: Colour) -> Self {
        Self { own: Some(colour), own_stones: OwnStones::Count(self.board.count(colour)), ..self }
    }

    /// Uses `heuristic` in place of [`Heuristic::OwnColour`].
    #[must_use]
    pub fn guided_by(self, heuristic: Heuristic) -> Self {
        Self { heuristic, ..self }
    }

    /// Sharpens [`Heuristic::OwnColour`] to the exact cost on a board without the other colour, if
    /// `store` has room for the k own stones. That takes k² steps now, and up to k for an estimate.
    /// Without it, the estimate supposes that every own stone lies on the way.
    #[must_use]
    pub fn surveyed(self, store: &'a mut (impl Store<SteppingStone> + ?Sized)) -> Self {
        match self.own.map(|colour| stepping_stones::survey(self.board.stones(colour), self.goal, store)) {
            Some(Ok(())) => Self { own_stones: OwnStones::List(Store::items(store)), ..self },
            _ => self,
        }
    }

    /// A search's cost or lower bound as the rules count it: with the start's own cell.
    pub const fn with_start(cost: Cost) -> Cost {
        cost.saturating_add(1)
    }

    #[cfg(feature = "alloc")]
    pub(super) fn reversed(self) -> Self {
        let reversed = Self { start: self.goal, goal: self.start, ..self };
        self.own.map_or(reversed, |colour| reversed.owning(colour))
    }

    #[inline(always)]
    fn step(&self, from: Cell, direction: Direction, visit: &mut impl FnMut(Direction, Cell, Cost)) {
        let cell = from.step(direction);
        if let Some(code) = self.board.code(cell)
            && code & !self.own.map_or(0, |colour| colour as u8) == 0
        {
            visit(direction, cell, Cost::from(code == 0));
        }
    }
}

impl Problem for Crossing<'_> {
    type State = Cell;
    type Action = Direction;

    fn start(&self) -> Cell {
        self.start
    }

    #[inline]
    fn is_goal(&self, cell: &Cell) -> bool {
        *cell == self.goal
    }

    #[inline(always)]
    fn successors(&self, cell: &Cell, visit: impl FnMut(Direction, Cell, Cost)) {
        self.successors_after(cell, None, visit);
    }

    /// Only the three cells ahead: the others are the last cell or its neighbours, and the way to
    /// them through this cell is no cheaper.
    #[inline(always)]
    fn successors_after(
        &self,
        cell: &Cell,
        last: Option<Direction>,
        mut visit: impl FnMut(Direction, Cell, Cost),
    ) {
        let count = if last.is_some() { 3 } else { 6 };
        let mut direction = last.map_or(0, |last| if last.0 == 0 { 5 } else { last.0 - 1 });
        for _ in 0..count {
            self.step(*cell, Direction(direction), &mut visit);
            direction = if direction == 5 { 0 } else { direction + 1 };
        }
    }

    #[inline(always)]
    fn estimate(&self, cell: &Cell) -> Cost {
        let distance = cell.distance(self.goal);
        match (self.heuristic, self.own_stones) {
            (Heuristic::None, _) => 0,
            (Heuristic::HexDistance, _) | (_, OwnStones::Count(0)) => distance,
            // The goal itself is empty.
            (_, OwnStones::Count(count)) => distance.saturating_sub(count).max(distance.min(1)),
            (_, OwnStones::List(stones)) => stepping_stones::estimate(stones, *cell, self.goal),
            #[cfg(feature = "alloc")]
            (_, OwnStones::Tree(tree)) => {
                tree.estimate(*cell, self.board.stone(*cell) == self.own, self.goal)
            }
        }
    }
}
