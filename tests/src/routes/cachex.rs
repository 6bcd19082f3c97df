//! A hex board as a grid of stones.

use std::collections::BTreeSet;

use thimble_core::path::{Problem, QueueingFunction, Storage, general_search};
use thimble_core::problems::cachex::{self, Board, Cell, Colour, Crossing, Heuristic, board_bytes};
use thimble_core::{Budget, Ending};

use super::{Choices, least_costs};

/// The stones by row and column, and the colour that is free.
pub struct Grid {
    stones: Vec<Vec<Option<Colour>>>,
    own: Option<Colour>,
}

impl Grid {
    /// A copy of `board`.
    pub fn of(board: &Board<Vec<u8>>, own: Option<Colour>) -> Self {
        let row = |r| (0..board.size()).map(|q| board.stone(Cell::new(r, q))).collect();
        Self { stones: (0..board.size()).map(row).collect(), own }
    }

    /// The neighbours that may be entered, and what each costs.
    fn steps(&self, cell: &Cell) -> Vec<(Cell, u32)> {
        let enter = |(dr, dq): (i16, i16)| {
            let (r, q) = (cell.r().checked_add_signed(dr)?, cell.q().checked_add_signed(dq)?);
            let stone = *self.stones.get(usize::from(r))?.get(usize::from(q))?;
            (stone.is_none() || stone == self.own).then_some((Cell::new(r, q), u32::from(stone.is_none())))
        };
        [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)].into_iter().filter_map(enter).collect()
    }

    /// The fewest empty cells that join `start` and `goal`.
    pub fn least_cost(&self, start: Cell, goal: Cell) -> Option<u32> {
        least_costs(start, |cell| self.steps(cell)).get(&goal).map(|steps| steps + 1)
    }

    /// The empty cells of `path`, which must lead from `start` to `goal`.
    pub fn cost_of(&self, path: &[Cell], start: Cell, goal: Cell) -> u32 {
        self.checked_cost(path, start, goal).expect("a legal path")
    }

    /// The same for any cells; none if they are no such path.
    pub fn checked_cost(&self, path: &[Cell], start: Cell, goal: Cell) -> Option<u32> {
        if (path.first(), path.last()) != (Some(&start), Some(&goal)) {
            return None;
        }
        let step = |pair: &[Cell]| Some(self.steps(&pair[0]).iter().find(|step| step.0 == pair[1])?.1);
        Some(1 + path.windows(2).map(step).sum::<Option<u32>>()?)
    }
}

/// Stones, neighbours, heuristics and paths on a board of up to 10 × 10.
pub fn check(bytes: &[u8]) {
    let mut choices = Choices(bytes);
    let (n, sparseness) = (1 + choices.below(10), 3 + choices.below(8));
    let own = [None, Some(Colour::Red), Some(Colour::Blue)][choices.below(3)];
    let [start, goal] = [(); 2].map(|()| Cell::new(choices.below(n) as u16, choices.below(n) as u16));
    let cells: Vec<Cell> = (0..n * n).map(|at| Cell::new((at / n) as u16, (at % n) as u16)).collect();
    let mut board = Board::new(n as u16, vec![0xff; board_bytes(n as u16)]).unwrap();
    let mut grid = Grid { stones: vec![vec![None; n]; n], own };
    for &cell in cells.iter().filter(|cell| ![start, goal].contains(cell)) {
        if let Some(&Some(colour)) =
            [None, Some(Colour::Red), Some(Colour::Blue)].get(choices.below(sparseness))
        {
            board.place(cell, colour).unwrap();
            grid.stones[usize::from(cell.r())][usize::from(cell.q())] = Some(colour);
        }
    }
    assert_eq!(Grid::of(&board, own).stones, grid.stones);
    for colour in [Colour::Red, Colour::Blue] {
        assert!(
            board.stones(colour).eq(cells.iter().copied().filter(|&cell| board.stone(cell) == Some(colour)))
        );
    }

    let plain = Crossing::new(&board, start, goal).unwrap();
    let (rough, mut stones) = (own.map_or(plain, |colour| plain.owning(colour)), Vec::new());
    let least = grid.least_cost(start, goal);
    for crossing in [rough, rough.surveyed(&mut stones)] {
        assert_eq!(crossing.estimate(&goal), 0);
        for cell in cells.iter().filter(|&&cell| board.stone(cell).is_none_or(|stone| Some(stone) == own)) {
            let mut steps = BTreeSet::new();
            crossing.successors(cell, |_, next, cost| assert!(steps.insert((next, cost))));
            assert_eq!(steps, grid.steps(cell).into_iter().collect());
        }
        // From the goal, a cell's own cost stands in for the goal's.
        for (cell, back) in least_costs(goal, |cell| grid.steps(cell)) {
            assert!(crossing.estimate(&cell) <= back + u32::from(board.stone(cell).is_some()), "admissible");
        }
        let mut search = general_search(crossing, QueueingFunction::AStar).on(Storage::growable());
        let mut slices = std::iter::repeat_with(|| search.run(&mut Budget::nodes(3)));
        let outcome = slices.find(|outcome| outcome.ending != Ending::OutOfBudget).unwrap();
        assert_eq!(outcome.cost.map(Crossing::with_start), least);
    }
    for heuristic in [Heuristic::None, Heuristic::HexDistance, Heuristic::OwnColour] {
        let found = cachex::solve(rough.guided_by(heuristic), usize::MAX, &mut Budget::unlimited());
        assert_eq!(found.ending, if least.is_some() { Ending::Solved } else { Ending::NoSolution });
        assert_eq!(found.cost, least.map(|_| grid.cost_of(&found.path, start, goal)));
        assert!(found.cost == least || heuristic == Heuristic::HexDistance && own.is_some());
    }
}
