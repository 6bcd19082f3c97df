//! `path::astar` beside `pathfinding`'s, with the same closures, on 512 × 512 random obstacles and terrain.
//! Each query is one call on fresh storage. The two take turns, and the best of five rounds counts.

use std::time::Instant;

use thimble_core::{Random, path};

const SIDE: i32 = 512;
const ROUNDS: usize = 5;
const STEPS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

type Cell = (i32, i32);

/// The cost of entering each cell, and 0 for a wall.
struct Map(Vec<u8>);

impl Map {
    fn of(mut cell: impl FnMut() -> u32) -> Self {
        Self((0..SIDE * SIDE).map(|_| cell() as u8).collect())
    }

    fn at(&self, (x, y): Cell) -> u64 {
        let is_inside = (0..SIDE).contains(&x) && (0..SIDE).contains(&y);
        if is_inside { self.0[(y * SIDE + x) as usize].into() } else { 0 }
    }

    /// Pairs of cells that are at most `reach` apart each way, and that a path joins.
    fn queries(&self, count: usize, reach: i32, random: &mut Random) -> Vec<(Cell, Cell)> {
        let mut joined = path::Finder::new();
        let mut starts = (0..SIDE).map(|x| (x, SIDE / 2));
        while joined.expanded() < (SIDE * SIDE / 2) as u64 {
            let start = starts.next().expect("one large region");
            joined.explore(&start, |&cell| self.successors::<4>(cell, 1, 1)).expect("memory");
        }
        let mut within = |from: i32, to: i32| from + random.below((to - from + 1) as u32) as i32;
        let pairs = std::iter::repeat_with(|| {
            let (x, y) = (within(0, SIDE - 1), within(0, SIDE - 1));
            ((x, y), (within(x - reach, x + reach), within(y - reach, y + reach)))
        });
        pairs.filter(|(a, b)| joined.route_to(a).and(joined.route_to(b)).is_some()).take(count).collect()
    }

    fn successors<const WAYS: usize>(
        &self,
        (x, y): Cell,
        straight: u64,
        diagonal: u64,
    ) -> impl Iterator<Item = (Cell, u64)> {
        STEPS.into_iter().take(WAYS).filter_map(move |(dx, dy)| {
            let cost = self.at((x + dx, y + dy));
            let is_straight = dx == 0 || dy == 0;
            let is_open = cost > 0 && (is_straight || self.at((x + dx, y)) > 0 && self.at((x, y + dy)) > 0);
            is_open.then_some(((x + dx, y + dy), cost * if is_straight { straight } else { diagonal }))
        })
    }
}

fn main() {
    let mut random = Random::new(1);
    let obstacles = Map::of(|| u32::from(random.below(4) > 0));
    let terrain = Map::of(|| 1 + random.below(9));
    println!("map        ways  steps cost         queries  thimble µs  pathfinding µs  ratio");
    for (name, map) in [("obstacles", &obstacles), ("terrain", &terrain)] {
        for (length, count, reach) in [("any", 100, SIDE), ("short", 3000, 8), ("next", 20_000, 1)] {
            let queries = map.queries(count, reach, &mut random);
            compare::<4>(name, map, length, &queries, 1, 2);
            compare::<8>(name, map, length, &queries, 10, 14);
            compare::<8>(name, map, length, &queries, 1_000_000, 1_414_214);
        }
    }
}

fn compare<const WAYS: usize>(
    name: &str,
    map: &Map,
    length: &str,
    queries: &[(Cell, Cell)],
    straight: u64,
    diagonal: u64,
) {
    let successors = |&cell: &Cell| map.successors::<WAYS>(cell, straight, diagonal);
    let distance = |a: &Cell, b: Cell| {
        let (dx, dy) = (u64::from(a.0.abs_diff(b.0)), u64::from(a.1.abs_diff(b.1)));
        dx.min(dy) * diagonal + dx.abs_diff(dy) * straight
    };
    let ours = |&(start, goal): &(Cell, Cell)| {
        path::astar(&start, successors, |cell| distance(cell, goal), |&cell| cell == goal).ok()
    };
    let theirs = |&(start, goal): &(Cell, Cell)| {
        pathfinding::prelude::astar(&start, successors, |cell| distance(cell, goal), |&cell| cell == goal)
    };
    let mut best = [f64::INFINITY; 2];
    for _ in 0..ROUNDS {
        let runs = [timed(queries, ours), timed(queries, theirs)];
        assert_eq!(runs[0].1, runs[1].1, "both find paths of the same costs");
        best = [best[0].min(runs[0].0), best[1].min(runs[1].0)];
    }
    let costs = if WAYS == 4 { straight.to_string() } else { format!("{straight}, {diagonal}") };
    let [ours, theirs] = best;
    println!("{name:9}  {WAYS:4}  {costs:17}  {length:7}  {ours:10.2}  {theirs:14.2}  {:5.2}", theirs / ours);
}

/// The microseconds for a query, and the costs.
fn timed(
    queries: &[(Cell, Cell)],
    search: impl Fn(&(Cell, Cell)) -> Option<(Vec<Cell>, u64)>,
) -> (f64, Vec<u64>) {
    let began = Instant::now();
    let costs = queries.iter().map(|query| std::hint::black_box(search(query)).expect("a path").1).collect();
    (1e6 * began.elapsed().as_secs_f64() / queries.len() as f64, costs)
}
