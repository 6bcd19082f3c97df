//! A naive grid with Dijkstra's algorithm, and the check that holds every search of grids against it.

pub mod shapes;

use std::collections::BTreeSet;

use thimble_core::engine::Limits;
use thimble_core::engine::grid::{Ground, Solver, Strategy};
use thimble_core::path::Algorithm;
use thimble_core::problems::grid::{
    BitMap, Cell, Flood, GrowableSearch, Map, Method, Query, Search, Subgoals, Terrain, Wave, Ways,
    bit_map_words, layer_words,
};
use thimble_core::{Budget, Ending, Random};

/// All kinds of step.
pub const WAYS: [Ways; 3] = [Ways::Four, Ways::Eight, Ways::EightCuttingCorners];

/// The weight of each cell, by row and then by column.
#[derive(Clone, Debug)]
pub struct Grid(pub Vec<Vec<u32>>);

impl Grid {
    /// The weights that `map` gives.
    pub fn of(map: &dyn Map) -> Self {
        let row = |y| (0..map.width()).map(|x| map.weight(Cell::new(x, y))).collect();
        Self((0..map.height()).map(row).collect())
    }

    fn weight(&self, x: i32, y: i32) -> u32 {
        *self.0.get(y as usize).and_then(|row| row.get(x as usize)).unwrap_or(&0)
    }

    /// The cost of a step, if the rules allow it.
    fn step(&self, (x, y): (i32, i32), (to_x, to_y): (i32, i32), ways: Ways) -> Option<f64> {
        let has_room = self.weight(x, to_y) != 0 && self.weight(to_x, y) != 0;
        let length = match (x.abs_diff(to_x), y.abs_diff(to_y)) {
            (0, 1) | (1, 0) => 1.0,
            (1, 1) if ways == Ways::EightCuttingCorners || ways == Ways::Eight && has_room => 2f64.sqrt(),
            _ => return None,
        };
        Some(length * f64::from(self.weight(to_x, to_y))).filter(|&cost| cost > 0.0)
    }

    /// The least cost from `start` to any of `goals`.
    pub fn least_cost(&self, start: Cell, goals: &[Cell], ways: Ways) -> Option<f64> {
        let mut is_done = vec![vec![false; self.0[0].len()]; self.0.len()];
        // Floats that are not negative are in the order of their bits.
        let mut waiting = BTreeSet::from([(0f64.to_bits(), place(start))]);
        while let Some((cost, (x, y))) = waiting.pop_first() {
            if goals.contains(&Cell::new(x as u16, y as u16)) {
                return Some(f64::from_bits(cost));
            }
            if std::mem::replace(&mut is_done[y as usize][x as usize], true) {
                continue;
            }
            for next in (0..9).map(|way| (x + way % 3 - 1, y + way / 3 - 1)) {
                if let Some(step) = self.step((x, y), next, ways)
                    && !is_done[next.1 as usize][next.0 as usize]
                {
                    waiting.insert(((f64::from_bits(cost) + step).to_bits(), next));
                }
            }
        }
        None
    }

    /// The cost of `path`, which must answer `query` by the rules; none if it is empty.
    #[track_caller]
    pub fn cost_of(&self, path: &[Cell], query: Query) -> Option<f64> {
        assert_eq!(*path.first()?, query.start);
        assert!(query.goals.contains(path.last()?), "{path:?} ends in no goal");
        let step =
            |pair: &[Cell]| self.step(place(pair[0]), place(pair[1]), query.ways).expect("a legal step");
        Some(path.windows(2).map(step).sum())
    }

    /// The same as a bit map, made cell by cell.
    pub fn bit_map(&self) -> BitMap<Vec<u64>> {
        let (width, height) = self.size();
        let mut map = BitMap::new(width, height, vec![0; bit_map_words(width, height)]).unwrap();
        for (y, row) in (0..).zip(&self.0) {
            for (x, &weight) in (0..).zip(row) {
                map.set_wall(Cell::new(x, y), weight == 0).unwrap();
            }
        }
        map
    }

    fn size(&self) -> (u16, u16) {
        (self.0[0].len() as u16, self.0.len() as u16)
    }

    /// Frees a cell at random.
    fn free_cell(&mut self, random: &mut Random) -> Cell {
        let (width, height) = self.size();
        let cell = Cell::new(random.below(width.into()) as u16, random.below(height.into()) as u16);
        let weight = &mut self.0[usize::from(cell.y())][usize::from(cell.x())];
        *weight = (*weight).max(1);
        cell
    }
}

fn place(cell: Cell) -> (i32, i32) {
    (cell.x().into(), cell.y().into())
}

/// Two costs are equal but for the rounding of floats, or both are none.
#[track_caller]
pub fn assert_same(found: Option<f64>, least: Option<f64>) {
    let is_same = found.zip(least).map_or(found == least, |(a, b)| (a - b).abs() <= 1e-11 * b);
    assert!(is_same, "{found:?} is not {least:?}");
}

/// Makes a map and queries of any bytes, and holds every search against the naive one.
pub fn check(bytes: &[u8]) {
    let byte = |index: usize| usize::from(bytes.get(index).copied().unwrap_or(0));
    let random = &mut Random::new(bytes.iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte)));
    // Some sides are longer than one word, and than two.
    let (width, height) = match byte(0) % 8 {
        0 => (1 + byte(1) % 140, 1 + byte(2) % 8),
        1 => (1 + byte(1) % 8, 1 + byte(2) % 140),
        2 => (1 + byte(1) % 70, 1 + byte(2) % 70),
        _ => (1 + byte(1) % 14, 1 + byte(2) % 14),
    };
    let walls_in_100 = [0, 2, 10, 25, 40][byte(3) % 5];
    let heaviest = [1, 1, 1, 3, 200, 1 << 20][byte(4) % 6];
    let mut weight = || if random.below(100) < walls_in_100 { 0 } else { 1 + random.below(heaviest) };
    let mut grid = Grid((0..height).map(|_| (0..width).map(|_| weight()).collect()).collect());
    for &[x, y, across, down] in bytes.get(8..).unwrap_or_default().as_chunks().0 {
        for row in grid.0.iter_mut().skip(y.into()).take(usize::from(down) % 9) {
            row.iter_mut().skip(x.into()).take(usize::from(across) % 9).for_each(|weight| *weight = 0);
        }
    }
    let start = grid.free_cell(random);
    let goals: Vec<Cell> = (0..[1, 1, 2, 8, 12][byte(5) % 5]).map(|_| grid.free_cell(random)).collect();

    let search = &mut Search::growable();
    for ways in WAYS {
        let query = Query::new(start, &goals, ways);
        if heaviest == 1 {
            check_bit_map(&grid, query, search);
        } else {
            let terrain = Terrain::new(width as u16, height as u16, grid.0.concat()).unwrap();
            check_search(&grid, &terrain, query, search);
            check_textbook(&grid, &Ground::of_weights(terrain, 1.0), query);
        }
    }
    if heaviest == 1 {
        let ends: Vec<Cell> = (0..6).map(|_| grid.free_cell(random)).collect();
        check_subgoals(&grid, &ends);
    }
}

/// All searches of a map whose free cells weigh 1.
pub fn check_bit_map(grid: &Grid, query: Query, search: &mut GrowableSearch) {
    let (width, height) = grid.size();
    let map = grid.bit_map();
    let least = check_search(grid, &map, query, search);
    let transposed_at_once = BitMap::from_fn(width, height, |cell| map.is_free(cell)).unwrap();
    check_textbook(grid, &Ground::of_bits(transposed_at_once), query);
    let ending = if least.is_some() { Ending::Solved } else { Ending::NoSolution };

    if query.ways == Ways::Four {
        let mut labels = vec![[!0; 2]; layer_words(width, height)];
        let mut wave = Wave::new(&map, query.start, query.goals, &mut labels).unwrap();
        assert_eq!(in_slices(|budget| wave.run(budget)), ending);
        assert_eq!(grid.cost_of(&wave.path().collect::<Vec<_>>(), query), least);
    }
    let mut costs = vec![7; usize::from(width) * usize::from(height)];
    let mut open = vec![!0; layer_words(width, height)];
    let mut flood = Flood::new(&map, query, &mut costs, &mut open).unwrap();
    assert_eq!(in_slices(|budget| flood.run(budget)), ending);
    let cost = grid.cost_of(&flood.path().collect::<Vec<_>>(), query);
    assert!(cost.is_some() == least.is_some() && cost <= least.map(|least| 1.002 * least));
}

fn in_slices(mut run: impl FnMut(&mut Budget) -> Ending) -> Ending {
    std::iter::repeat_with(|| run(&mut Budget::nodes(3)))
        .find(|&ending| ending != Ending::OutOfBudget)
        .unwrap()
}

/// Each method, in one run and in slices. Returns the least cost.
fn check_search(grid: &Grid, map: &impl Map, query: Query, search: &mut GrowableSearch) -> Option<f64> {
    let least = grid.least_cost(query.start, query.goals, query.ways);
    for method in [Method::Jps, Method::AStar, Method::Ucs] {
        search.begin(map, query.by(method)).unwrap();
        let outcome = search.run(map, &mut Budget::unlimited());
        let mut path: Vec<Cell> = search.path_back().collect();
        assert_eq!(outcome.ending, if least.is_some() { Ending::Solved } else { Ending::NoSolution });
        assert_same(outcome.cost, least);

        search.begin(map, query.by(method)).unwrap();
        in_slices(|budget| {
            let part = search.run(map, budget);
            assert!(least.is_none_or(|least| part.lower_bound <= least * (1.0 + 1e-11)));
            assert_eq!(part.is_paused(), part != outcome);
            part.ending
        });
        assert!(search.path_back().eq(path.iter().copied()));
        path.reverse();
        assert_same(grid.cost_of(&path, query), least);
    }
    least
}

/// Every path is legal, and one that is called optimal is.
fn check_textbook(grid: &Grid, ground: &Ground, query: Query) {
    let least = grid.least_cost(query.start, query.goals, query.ways);
    let textbook = Algorithm::ALL.iter().map(|&algorithm| Strategy::Textbook(algorithm));
    for strategy in textbook.chain([Strategy::Fastest]) {
        let is_deepening = matches!(strategy, Strategy::Textbook(Algorithm::Iddfs | Algorithm::Ida));
        let limits = if is_deepening { Limits::default().nodes(500) } else { Limits::default() };
        let answer =
            Solver::new(ground, query.ways, strategy, limits).solve(query.start, query.goals).unwrap();
        assert!(least.is_none_or(|least| answer.lower_bound <= least * (1.0 + 1e-11)), "{strategy:?}");
        if answer.stopped_by.is_some() {
            // Only the deepening searches have a limit, and only 32-bit costs can overflow.
            assert!(is_deepening || ground.land().heaviest() > 1000, "{strategy:?}");
            continue;
        }
        assert_eq!(answer.route.is_some(), least.is_some(), "{strategy:?}");
        if let Some(route) = answer.route {
            assert_same(Some(route.cost), grid.cost_of(&route.cells, query));
            if answer.is_optimal || strategy == Strategy::Fastest {
                assert_same(Some(route.cost), least);
            }
        }
    }
}

/// A query between each of `ends` and the next, with one more landmark each time.
pub fn check_subgoals(grid: &Grid, ends: &[Cell]) {
    let map = grid.bit_map();
    let budget = &mut Budget::unlimited();
    let mut subgoals = Subgoals::new(&map, usize::MAX, budget).unwrap();
    for pair in ends.windows(2) {
        let query = Query::new(pair[0], &pair[1..], Ways::Eight);
        let least = grid.least_cost(query.start, query.goals, query.ways);
        let (stopped, _) = subgoals.find(pair[0], pair[1], &mut Budget::nodes(2)).unwrap();
        assert!(least.is_none_or(|least| stopped.lower_bound <= least + 1e-6));
        let (outcome, route) = subgoals.find(pair[0], pair[1], budget).unwrap();
        assert_eq!(outcome.ending, if least.is_some() { Ending::Solved } else { Ending::NoSolution });
        assert_same(outcome.cost, least);
        assert_same(route.and_then(|route| grid.cost_of(&route.cells, query)), least);
        subgoals.add_landmark(budget);
    }
}
