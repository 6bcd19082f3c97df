//! The square grid, as `thimble grid path --algorithm` searches it.

use thimble_core::Budget;
use thimble_core::path::{Algorithm, Cost};
use thimble_core::problems::grid::{
    BitMap, Cell, GrowableSearch, Map, Method, Query, Search, Walk, Ways, bit_map_words,
};

use super::drawing::{BAD_CELL, BAD_END, Drawing};
use super::frame::Frame;
use super::problem::{Numbered, Space, square_cell, square_number};
use super::stepper::{self, Progress, Stepper};
use super::{NO_SUCH_ALGORITHM, Question};
use crate::request::Request;
use crate::{Host, Result};

/// `options` has the ways, 4 or 8, and then whether corners are cut. A cell is `#`, `.` or its cost.
pub fn search(question: &Question, mut options: Request, host: &Host) -> Result<Frame> {
    let drawing = &question.drawing;
    let ways = match (options.word()?, options.value()?) {
        ("4", _) => Ways::Four,
        ("8", false) => Ways::Eight,
        ("8", true) => Ways::EightCuttingCorners,
        _ => return Err("a step goes 4 or 8 ways".into()),
    };
    let map = Field::new(drawing)?;
    let goals = [square_cell(drawing.goal, drawing.width)];
    let query = Query::new(square_cell(drawing.start, drawing.width), &goals, ways);
    let walk = Walk::new(&map, query).map_err(|_| BAD_END)?;
    let problem = Numbered { space: Space::Square(walk), drawing };

    let method = match (question.algorithm, question.algorithm.parse()) {
        ("jps", _) if map.bits().is_some() => Method::Jps,
        ("jps", _) => {
            return Err("jump points need a map of only walls and free cells; with costs, use A*".into());
        }
        (_, Ok(Algorithm::AStar)) => Method::AStar,
        (_, Ok(Algorithm::Ucs)) => Method::Ucs,
        (_, Ok(algorithm)) => return Ok(stepper::by_textbook(algorithm, &problem, question.step, host)),
        (_, Err(_)) => return Err(NO_SUCH_ALGORITHM.into()),
    };
    let mut search = Search::growable().limited_to(host.memory);
    search.begin(&map, query.by(method)).map_err(|_| BAD_END)?;
    let mut stepper = GridStepper { search, map: &map, unit: problem.unit() };
    // All three methods rank cells as A* does, but for uniform cost's lack of an estimate.
    let like = if method == Method::Ucs { Algorithm::Ucs } else { Algorithm::AStar };
    Ok(Frame::at(question.step, &mut stepper, like, &problem, host))
}

/// One type of map for walls and for costs, so that the module holds one copy of the grid's search.
struct Field {
    /// Its size and its walls.
    walls: BitMap<Vec<u64>>,
    weights: Vec<u8>,
    lightest: u8,
    heaviest: u8,
}

impl Field {
    fn new(drawing: &Drawing) -> Result<Self> {
        let &Drawing { width, height, .. } = drawing;
        let walls =
            BitMap::new(width, height, vec![0; bit_map_words(width, height)]).map_err(|_| BAD_CELL)?;
        let mut field = Self { walls, weights: Vec::new(), lightest: u8::MAX, heaviest: 0 };
        for (number, &sign) in (0..).zip(drawing.cells) {
            let weight = match sign {
                b'#' => 0,
                b'.' => 1,
                b'2'..=b'9' => sign - b'0',
                _ => return Err(BAD_CELL.into()),
            };
            field.weights.push(weight);
            if weight == 0 {
                field.walls.set_wall(square_cell(number, width), true).map_err(|_| BAD_CELL)?;
            } else {
                field.lightest = field.lightest.min(weight);
                field.heaviest = field.heaviest.max(weight);
            }
        }
        Ok(field)
    }
}

impl Map for Field {
    fn width(&self) -> u16 {
        self.walls.width()
    }

    fn height(&self) -> u16 {
        self.walls.height()
    }

    fn weight(&self, cell: Cell) -> u32 {
        let is_on_map = cell.x() < self.width() && cell.y() < self.height();
        if is_on_map { self.weights[usize::from(square_number(cell, self.width()))].into() } else { 0 }
    }

    fn lightest(&self) -> u32 {
        self.lightest.into()
    }

    fn heaviest(&self) -> u32 {
        self.heaviest.into()
    }

    fn bits(&self) -> Option<BitMap<&[u64]>> {
        self.walls.bits().filter(|_| self.heaviest == 1)
    }
}

struct GridStepper<'a> {
    search: GrowableSearch,
    map: &'a Field,
    unit: Cost,
}

impl GridStepper<'_> {
    fn number(&self, cell: Cell) -> u16 {
        square_number(cell, self.map.width())
    }

    fn in_units(&self, steps: f64) -> Cost {
        (steps * f64::from(self.unit) + 0.5) as Cost
    }
}

impl Stepper for GridStepper<'_> {
    fn run(&mut self, budget: &mut Budget) -> Progress {
        let outcome = self.search.run(self.map, budget);
        Progress {
            ending: outcome.ending,
            next: self.search.next_cell().map(|cell| self.number(cell)),
            cost: outcome.cost.map(|cost| self.in_units(cost)),
            lower_bound: self.in_units(outcome.lower_bound),
        }
    }

    fn frontier(&self, visit: &mut dyn FnMut(u16, Cost)) {
        for cell in self.search.frontier() {
            visit(self.number(cell), self.in_units(self.search.cost_to(cell).unwrap_or_default()));
        }
    }

    fn path_back(&self, visit: &mut dyn FnMut(u16)) {
        for cell in self.search.path_back() {
            visit(self.number(cell));
        }
    }
}
