//! Square grids.

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use thimble_core::Ending;
use thimble_core::engine::grid::{Costs, Solver, Strategy};
use thimble_core::engine::text::Status;
use thimble_core::engine::text::grid::{self as text, Picture, Wall};
use thimble_core::problems::grid::{Cell, Error, Ways};

use super::algorithm_named;
use super::costs::{self, refusal};
use crate::convert::{invalid, word};
use crate::limits::{Limits, ensure_memory};
use crate::run;

/// A cell as `(x, y)`.
type Pair = (u16, u16);

/// A map that is ready to be searched, also by several threads at once.
#[pyclass(frozen, module = "thimble._native")]
pub struct Grid {
    costs: Costs,
    /// What a file says of its own.
    #[pyo3(get)]
    ways: u8,
    #[pyo3(get)]
    starts: Vec<Pair>,
    #[pyo3(get)]
    goals: Vec<Pair>,
}

/// The start, the goals, the ways, whether corners may be cut, and the algorithm.
#[derive(FromPyObject)]
struct Question(Pair, Vec<Pair>, u8, bool, Option<String>);

struct Query {
    start: Cell,
    goals: Vec<Cell>,
    ways: Ways,
    strategy: Strategy,
}

#[pymethods]
impl Grid {
    #[staticmethod]
    fn of_array(array: &Bound<'_, PyAny>) -> PyResult<Self> {
        costs::from_array(array).map(Self::unmarked)
    }

    #[staticmethod]
    fn of_rows(rows: Vec<Bound<'_, PyAny>>) -> PyResult<Self> {
        costs::from_rows(&rows).map(Self::unmarked)
    }

    /// The map in a file's `content`, and the reader's notes.
    #[staticmethod]
    fn read(py: Python<'_>, content: &[u8], wall: Option<u8>) -> PyResult<(Self, Vec<String>)> {
        ensure_memory(text::bytes_to_read(content))?;
        let wall = wall.map(|number| if number == 0 { Wall::Zero } else { Wall::One });
        let reading = py.detach(|| text::read(content, wall)).map_err(invalid)?;
        let map = reading.value;
        let ways = if map.ways == Ways::Four { 4 } else { 8 };
        let grid =
            Self { costs: map.ground.into(), ways, starts: pairs(&map.starts), goals: pairs(&map.goals) };
        Ok((grid, reading.notes))
    }

    #[getter]
    fn size(&self) -> Pair {
        let land = self.costs.ground().land();
        (land.width(), land.height())
    }

    /// The costs of row `y` of a map that was made of numbers.
    fn row(&self, y: u16) -> Vec<f64> {
        self.costs.row(y)
    }

    /// Returns the status, the cost, the path, whether it is optimal, the lower bound, the cells expanded,
    /// the limit that struck, and the seconds.
    fn solve<'py>(
        &self,
        py: Python<'py>,
        question: Question,
        limits: Limits,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let Query { start, goals, ways, strategy } = self.query(question)?;
        let answer =
            run::released(py, limits, |limits| self.costs.solve(start, &goals, ways, strategy, limits))?
                .map_err(refusal)?;
        let route = answer.route.as_ref();
        if route.is_some_and(|route| route.cost.is_infinite()) {
            return Err(invalid("the costs of the path add up to more than a float holds"));
        }
        (
            word(py, Status::of(answer.ending, route.is_some())),
            route.map(|route| route.cost),
            route.map(|route| pairs(&route.cells)),
            route.map(|_| answer.is_optimal),
            (answer.ending != Ending::NoSolution).then_some(answer.lower_bound),
            answer.expanded,
            word(py, answer.stopped_by),
            answer.seconds,
        )
            .into_pyobject(py)
    }

    /// Searches again, to see the cells that are expanded, and draws those with `path`.
    fn svg(&self, py: Python<'_>, question: Question, path: Vec<Pair>, limits: Limits) -> PyResult<String> {
        let Query { start, goals, ways, strategy } = self.query(question)?;
        let draw = |limits| {
            let mut solver = Solver::new(self.costs.ground(), ways, strategy, limits);
            Picture::of(&mut solver, start, &goals).map(|picture| picture.svg_with(&cells(&path)))
        };
        run::released(py, limits, draw)?.map_err(refusal)
    }
}

impl Grid {
    fn unmarked(costs: Costs) -> Self {
        Self { costs, ways: 4, starts: Vec::new(), goals: Vec::new() }
    }

    fn query(&self, Question((x, y), goals, ways, cuts_corners, algorithm): Question) -> PyResult<Query> {
        let start = Cell::new(x, y);
        let goals = cells(&goals);
        self.check_end("start", start)?;
        goals.iter().try_for_each(|&goal| self.check_end("goal", goal))?;
        let ways = match (ways, cuts_corners) {
            (4, _) => Ways::Four,
            (_, false) => Ways::Eight,
            (_, true) => Ways::EightCuttingCorners,
        };
        let strategy = match algorithm.as_deref() {
            None => Strategy::Fastest,
            Some("jps") if self.costs.ground().land().bits().is_some() => Strategy::Jps,
            Some("jps") => return Err(invalid("'jps' needs free cells that all cost the same; use 'astar'")),
            Some(name) => Strategy::Textbook(algorithm_named(name)?),
        };
        Ok(Query { start, goals, ways, strategy })
    }

    fn check_end(&self, role: &str, cell: Cell) -> PyResult<()> {
        self.costs.ground().check(cell).map_err(|error| {
            let (width, height) = self.size();
            let fault = match error {
                Error::OffMap(_) => format!("off the map, which is {width} wide and {height} high"),
                _ => "a wall, as a cost of 0 is".into(),
            };
            let (x, y) = (cell.x(), cell.y());
            invalid(format!(
                "the {role} ({x}, {y}) is {fault}; a cell is (x, y), and its cost is costs[y][x]"
            ))
        })
    }
}

fn pairs(cells: &[Cell]) -> Vec<Pair> {
    cells.iter().map(|cell| (cell.x(), cell.y())).collect()
}

fn cells(pairs: &[Pair]) -> Vec<Cell> {
    pairs.iter().map(|&(x, y)| Cell::new(x, y)).collect()
}
