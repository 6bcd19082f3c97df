//! Scenarios of Moving AI maps beside `pathfinding`'s A*. Thimble is timed from start to exit, with all its
//! reading, preparing and printing. The peer is timed on its searches alone.

use std::time::Instant;

use pathfinding::prelude::astar;
use serde_json::json;
use thimble_bench::{myself, side_by_side, thimble};

const STRAIGHT: u64 = 1_000_000_000;
const DIAGONAL: u64 = 1_414_213_562;
const STEPS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

type Cell = (i32, i32);

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => panic!("usage: grid MAP..., with each map's scenario in MAP.scen"),
        ["peer", map, scenario] => peer(map, scenario),
        maps => compare(maps),
    }
}

fn compare(maps: &[&str]) {
    println!("{:24}  queries  pathfinding ms  with paths ms  times  --quiet ms  times", "map");
    let mut products = [1.0; 2];
    for map in maps {
        let scenario = format!("{map}.scen");
        let [peer, loud, quiet] = side_by_side([
            myself(&["peer", map, &scenario]),
            thimble(&["grid", "path", map, "--scenario", &scenario]),
            thimble(&["grid", "path", map, "--scenario", &scenario, "--quiet"]),
        ]);
        let name = map.rsplit('/').next().unwrap_or(map);
        print!("{name:24}  {:7}  {:14.0}", quiet.records.len(), 1e3 * peer.total("seconds"));
        for ((run, product), width) in [loud, quiet].iter().zip(&mut products).zip([13, 10]) {
            assert!((run.total("cost") - peer.total("cost")).abs() < 1e-3, "both find paths of one cost");
            let ratio = peer.total("seconds") / run.wall_seconds;
            *product *= ratio;
            print!("  {:width$.1}  {ratio:5.1}", 1e3 * run.wall_seconds);
        }
        println!();
    }
    let [loud, quiet] = products.map(|product: f64| product.powf(1.0 / maps.len() as f64));
    println!("geometric mean {loud:56.1}  {quiet:17.1}");
}

/// In eight ways, with no corner cut. Water counts as a wall.
fn peer(map: &str, scenario: &str) {
    let map = std::fs::read_to_string(map).expect("a map");
    let scenario = std::fs::read_to_string(scenario).expect("a scenario");
    let rows: Vec<&str> = map.lines().skip(4).collect();
    let width = rows[0].len() as i32;
    let height = rows.len() as i32;
    let cells: Vec<bool> = rows.concat().bytes().map(|cell| b".GS".contains(&cell)).collect();
    let queries: Vec<[Cell; 2]> = scenario.lines().filter_map(ends).collect();

    let is_free =
        |x, y| (0..width).contains(&x) && (0..height).contains(&y) && cells[(y * width + x) as usize];
    let successors = |&(x, y): &Cell| {
        let is_legal =
            move |&(dx, dy): &Cell| is_free(x + dx, y + dy) && is_free(x + dx, y) && is_free(x, y + dy);
        let step = move |(dx, dy)| ((x + dx, y + dy), if dx * dy == 0 { STRAIGHT } else { DIAGONAL });
        STEPS.into_iter().filter(is_legal).map(step)
    };
    let cost = |&[start, goal]: &[Cell; 2]| {
        let octile = |&(x, y): &Cell| {
            let columns = u64::from(x.abs_diff(goal.0));
            let rows = u64::from(y.abs_diff(goal.1));
            columns.min(rows) * DIAGONAL + columns.abs_diff(rows) * STRAIGHT
        };
        astar(&start, successors, octile, |&cell| cell == goal).expect("a path").1
    };
    let start = Instant::now();
    let total: u64 = queries.iter().map(cost).sum();
    println!("{}", json!({"cost": total as f64 / STRAIGHT as f64, "seconds": start.elapsed().as_secs_f64()}));
}

fn ends(line: &str) -> Option<[Cell; 2]> {
    let numbers: Vec<i32> = line.split_whitespace().skip(4).take(4).flat_map(str::parse).collect();
    let [x, y, to_x, to_y] = numbers[..] else { return None };
    Some([(x, y), (to_x, to_y)])
}
