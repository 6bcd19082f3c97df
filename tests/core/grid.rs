//! Paths on square grids.

use proptest::collection::vec;
use proptest::prelude::*;
use thimble_core::engine::grid::{Ground, Solver, Strategy};
use thimble_core::engine::{Limit, Limits};
use thimble_core::path::Algorithm;
use thimble_core::problems::grid::{
    self, BitMap, Cell, Error, FixedSearch, Flood, MAX_SIDE, Method, Query, Search, Subgoals, Terrain, Ways,
    bit_map_words, layer_words,
};
use thimble_core::{Budget, Ending, Random};
use thimble_models::grid::{Grid, WAYS, assert_same, check, check_bit_map, check_subgoals, shapes};

const ORIGIN: Cell = Cell::new(0, 0);

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn every_search_matches_dijkstra(bytes in vec(any::<u8>(), 8..200)) {
        check(&bytes);
    }
}

fn scattered(side: u16, walls_in_100: u32) -> BitMap<Vec<u64>> {
    let mut random = Random::new(1);
    BitMap::from_fn(side, side, |_| random.below(100) >= walls_in_100).unwrap()
}

fn free_cell(map: &BitMap<Vec<u64>>, side: u16, random: &mut Random) -> Cell {
    let mut place = || random.below(side.into()) as u16;
    std::iter::repeat_with(|| Cell::new(place(), place())).find(|&cell| map.is_free(cell)).unwrap()
}

/// One path through every second row.
fn serpent(width: u16, height: u16) -> BitMap<Vec<u64>> {
    let is_free =
        |cell: Cell| cell.y().is_multiple_of(2) || cell.x() == if cell.y() % 4 == 1 { width - 1 } else { 0 };
    BitMap::from_fn(width, height, is_free).unwrap()
}

#[test]
fn the_hardest_small_maps_fit_the_smallest_storage() {
    for (_, shape) in shapes::SHAPES {
        let grid = Grid((0..64).map(|y| (0..64).map(|x| shape(x, y).into()).collect()).collect());
        for ends in shapes::queries(shape) {
            let [start, goal] = ends.map(|(x, y)| Cell::new(x, y));
            for ways in WAYS {
                check_bit_map(&grid, Query::new(start, &[goal], ways), &mut Search::growable());
            }
            check_subgoals(&grid, &[start, goal, start]);
        }
    }
}

#[test]
fn one_search_serves_maps_that_change_and_differ_in_size() {
    let mut search = Search::growable();
    let random = &mut Random::new(2);
    for side in [40, 9, 70] {
        let mut map = scattered(side, 20);
        for ways in WAYS.repeat(10) {
            for is_wall in [true, false].repeat(5) {
                let cell = Cell::new(random.below(side.into()) as u16, random.below(side.into()) as u16);
                map.set_wall(cell, is_wall).unwrap();
            }
            let start = free_cell(&map, side, random);
            let goals = [free_cell(&map, side, random)];
            search.begin(&map, Query::new(start, &goals, ways)).unwrap();
            let cost = search.run(&map, &mut Budget::unlimited()).cost;
            assert_same(cost, Grid::of(&map).least_cost(start, &goals, ways));
        }
    }
}

#[test]
fn a_cell_that_gets_lighter_keeps_the_heuristic_admissible() {
    let mut map = Terrain::new(9, 3, [9u8; 27]).unwrap();
    (0..9).for_each(|x| map.set_weight(Cell::new(x, 2), 1).unwrap());
    assert_eq!(grid::find(&map, ORIGIN, Cell::new(8, 0), Ways::Four).unwrap().unwrap().cost, 36.0);
}

/// Each pair is a convergent of √2, and they fall on alternate sides of it.
#[test]
fn costs_that_differ_by_a_few_parts_in_a_billion_are_told_apart() {
    for (diagonal, straight) in [(2378, 3363), (5741, 8119), (80_782, 114_243)] {
        // The goal at 1,1 can only be entered diagonally, and the one at 3,0 only straight.
        let map = Terrain::new(4, 2, [0, 0, 1, straight, 0, diagonal, 0, 0u32]).unwrap();
        let goals = [Cell::new(1, 1), Cell::new(3, 0)];
        let mut search = Search::growable();
        search.begin(&map, Query::new(Cell::new(2, 0), &goals, Ways::EightCuttingCorners)).unwrap();
        search.run(&map, &mut Budget::unlimited());
        let is_diagonal_cheaper = 2 * u64::from(diagonal).pow(2) < u64::from(straight).pow(2);
        assert_eq!(search.path_back().next(), Some(goals[usize::from(!is_diagonal_cheaper)]));
    }
}

#[test]
fn the_largest_map_is_crossed_in_little_memory() {
    let map = BitMap::new(MAX_SIDE, MAX_SIDE, vec![0; bit_map_words(MAX_SIDE, MAX_SIDE)]).unwrap();
    let goals = [Cell::new(MAX_SIDE - 1, MAX_SIDE - 1)];
    let mut search = Search::growable().limited_to(24 << 20);
    search.begin(&map, Query::new(ORIGIN, &goals, Ways::Eight).by(Method::AStar)).unwrap();
    let outcome = search.run(&map, &mut Budget::unlimited());
    assert_same(outcome.cost, Some(16_383.0 * 2f64.sqrt()));
    assert_eq!(outcome.expanded, 16_383);
}

#[test]
fn bad_sizes_and_ends_are_errors() {
    assert_eq!(BitMap::new(0, 1, [0; 9]).err(), Some(Error::Size));
    assert_eq!(BitMap::from_fn(MAX_SIDE + 1, 1, |_| true).err(), Some(Error::Size));
    assert_eq!(BitMap::new(8, 8, [0; 15]).err(), Some(Error::ShortStorage));
    assert_eq!(Terrain::new(2, 2, [1u8; 3]).err(), Some(Error::ShortStorage));
    let map = Terrain::new(2, 1, [1u8, 0]).unwrap();
    let wall = Cell::new(1, 0);
    let outside = Cell::new(0, 1);
    assert_eq!(grid::find(&map, ORIGIN, wall, Ways::Four), Err(Error::Wall(wall)));
    assert_eq!(grid::find(&map, outside, ORIGIN, Ways::Four), Err(Error::OffMap(outside)));
}

#[test]
fn full_storage_ends_one_query_and_not_the_next() {
    let map = BitMap::from_fn(64, 64, |_| true).unwrap();
    let mut search: FixedSearch<64, 16> = Search::fixed();
    for (goal, ending) in [(Cell::new(63, 63), Ending::OutOfStorage), (Cell::new(1, 1), Ending::Solved)] {
        search.begin(&map, Query::new(ORIGIN, &[goal], Ways::Four).by(Method::Ucs)).unwrap();
        assert_eq!(search.run(&map, &mut Budget::unlimited()).ending, ending);
    }
}

#[test]
fn the_frontier_can_be_watched_step_by_step() {
    let map = BitMap::from_fn(20, 20, |_| true).unwrap();
    let mut search = Search::growable();
    search.begin(&map, Query::new(Cell::new(8, 8), &[ORIGIN], Ways::Four).by(Method::Ucs)).unwrap();
    assert!(search.frontier().eq([Cell::new(8, 8)]));
    search.run(&map, &mut Budget::nodes(5));
    let distance = |cell: Cell| cell.x().abs_diff(8) + cell.y().abs_diff(8);
    assert_eq!(search.frontier().map(distance).collect::<Vec<_>>(), [2; 8]);
    assert_eq!(search.expanded_cells().map(distance).sum::<u16>(), 4);
    assert_eq!([Cell::new(9, 9), ORIGIN].map(|cell| search.cost_to(cell)), [Some(2.0), None]);
    let next = search.next_cell().unwrap();
    search.run(&map, &mut Budget::nodes(1));
    assert!(search.expanded_cells().filter(|&cell| distance(cell) == 2).eq([next]));
}

#[test]
fn a_flood_says_when_its_costs_overflow() {
    let map = serpent(200, 61);
    let mut costs = vec![0; 200 * 61];
    let mut open = vec![0; layer_words(200, 61)];
    let goals = [Cell::new(0, 60)];
    let mut flood = Flood::new(&map, Query::new(ORIGIN, &goals, Ways::Eight), &mut costs, &mut open).unwrap();
    assert_eq!(flood.run(&mut Budget::unlimited()), Ending::OutOfStorage);
    assert_eq!(flood.path().count(), 0);
}

fn batch(
    ground: &Ground,
    queries: &[[Cell; 2]],
    strategy: Strategy,
    limits: Limits,
) -> (Vec<Option<f64>>, u64) {
    let mut solver = Solver::new(ground, Ways::Eight, strategy, limits);
    solver.expect(queries.len());
    let answers: Vec<_> =
        queries.iter().map(|&[start, goal]| solver.solve(start, &[goal]).unwrap()).collect();
    assert!(answers.iter().all(|answer| answer.stopped_by.is_none()));
    let costs = answers.iter().map(|answer| answer.route.as_ref().map(|route| route.cost)).collect();
    (costs, answers.iter().map(|answer| answer.expanded).sum())
}

#[test]
fn a_batch_prepares_the_map_where_memory_allows_and_one_query_never_does() {
    let map = scattered(100, 30);
    let random = &mut Random::new(3);
    let queries: Vec<_> = (0..100).map(|_| [(); 2].map(|()| free_cell(&map, 100, random))).collect();
    let ground = Ground::of_bits(map);
    let roomy = Limits::default();
    let (costs, by_jumps) = batch(&ground, &queries, Strategy::Jps, roomy);
    let (same_costs, prepared) = batch(&ground, &queries, Strategy::Fastest, roomy);
    assert!(costs == same_costs && 4 * prepared < 3 * by_jumps, "{prepared} of {by_jumps}");

    let mut tight = roomy;
    tight.memory = 200_000;
    assert_eq!(batch(&ground, &queries, Strategy::Fastest, tight), (costs, by_jumps));
    let [fastest, jumping] =
        [Strategy::Fastest, Strategy::Jps].map(|by| batch(&ground, &queries[..1], by, roomy));
    assert_eq!(fastest, jumping);
}

#[test]
fn a_path_too_long_for_the_subgoals_is_found_by_jumps() {
    let map = serpent(1000, 101);
    let far = Cell::new(999, 100);
    let budget = &mut Budget::unlimited();
    let mut subgoals = Subgoals::new(&map, usize::MAX, budget).unwrap();
    while subgoals.add_landmark(budget) {}
    assert_eq!(subgoals.find(ORIGIN, far, budget).unwrap().0.ending, Ending::OutOfStorage);
    assert_eq!(subgoals.find(Cell::new(5, 98), far, budget).unwrap().0.cost, Some(1006.0));
    let (costs, _) =
        batch(&Ground::of_bits(map.clone()), &[[ORIGIN, far]; 20], Strategy::Fastest, Limits::default());
    assert_eq!(costs, [Some(51.0 * 999.0 + 100.0); 20]);
}

#[test]
fn the_memory_limit_stops_a_search() {
    let ground = Ground::of_bits(serpent(500, 501));
    let mut limits = Limits::default();
    limits.memory = 100_000;
    let answer =
        Solver::new(&ground, Ways::Four, Strategy::Fastest, limits).solve(ORIGIN, &[Cell::new(0, 500)]);
    assert_eq!(answer.unwrap().stopped_by, Some(Limit::Memory));
}

#[test]
fn every_textbook_search_crosses_cells_whose_sum_passes_32_bits() {
    let heavy = u32::MAX;
    let ground =
        Ground::of_weights(Terrain::new(3, 2, vec![heavy, heavy, heavy, 0, heavy - 1, 0]).unwrap(), 1.0);
    for &algorithm in Algorithm::ALL {
        let mut solver = Solver::new(&ground, Ways::Four, Strategy::Textbook(algorithm), Limits::default());
        let route = solver.solve(ORIGIN, &[Cell::new(2, 0)]).unwrap().route;
        assert_eq!(route.map(|route| route.cost), Some(2.0 * f64::from(heavy)), "{algorithm}");
    }
}
