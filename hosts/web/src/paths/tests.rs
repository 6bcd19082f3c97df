//! The frames against the searches that the command runs.

use thimble_core::engine::Limits;
use thimble_core::engine::grid::{Ground, Solver, Strategy};
use thimble_core::path::Algorithm;
use thimble_core::problems::cachex::{self, Board, Colour, Crossing};
use thimble_core::problems::grid::{BitMap, Terrain, Ways};
use thimble_core::{Budget, Random};

use super::problem::{hex_cell, square_cell, square_number};
use super::{Frame, MOST_STEPS};
use crate::request::Request;
use crate::{Host, Result};

const HOST: Host = Host { milliseconds: &|| 0.0, must_stop: &|| false, nodes: u64::MAX, memory: usize::MAX };
const END: u32 = u32::MAX;

fn ask(request: &str, host: &Host) -> Result<Frame> {
    super::frame(Request::new(request.as_bytes())?, host)
}

/// A board of random `signs`, with free ends.
struct Sample {
    width: u16,
    height: u16,
    start: u16,
    goal: u16,
    cells: Vec<u8>,
}

impl Sample {
    fn new(width: u16, height: u16, signs: &[u8], seed: u64) -> Self {
        let mut random = Random::new(seed);
        let count = u32::from(width * height);
        let mut cells: Vec<u8> =
            (0..count).map(|_| signs[random.below(signs.len() as u32) as usize]).collect();
        let [start, goal] = [(); 2].map(|()| random.below(count) as u16);
        cells[usize::from(start)] = b'.';
        cells[usize::from(goal)] = b'.';
        Self { width, height, start, goal, cells }
    }

    fn frame(&self, kind: &str, algorithm: &str, step: u32, options: &str) -> Frame {
        let Self { width, height, start, goal, .. } = self;
        let cells = str::from_utf8(&self.cells).unwrap();
        ask(&format!("{kind} {algorithm} {step} {width} {height} {start} {goal} {cells} {options}"), &HOST)
            .unwrap()
    }

    fn ground(&self) -> Ground {
        if !self.cells.iter().any(u8::is_ascii_digit) {
            let is_free = |cell| self.cells[usize::from(square_number(cell, self.width))] == b'.';
            return Ground::of_bits(BitMap::from_fn(self.width, self.height, is_free).unwrap());
        }
        let weight = |&sign| char::from(sign).to_digit(10).unwrap_or((sign == b'.').into());
        let weights = self.cells.iter().map(weight).collect();
        Ground::of_weights(Terrain::new(self.width, self.height, weights).unwrap(), 1.0)
    }
}

#[test]
fn a_hex_search_ends_as_the_commands_does() {
    for seed in 0..60 {
        let sample = Sample::new(9, 9, b"....rb", seed);
        let mut board = Board::on_heap(9).unwrap();
        for (number, sign) in (0..).zip(&sample.cells).filter(|(_, sign)| **sign != b'.') {
            board.place(hex_cell(number, 9), if *sign == b'r' { Colour::Red } else { Colour::Blue }).unwrap();
        }
        let blocked = Crossing::new(&board, hex_cell(sample.start, 9), hex_cell(sample.goal, 9)).unwrap();
        for (own, crossing) in [(".", blocked), ("b", blocked.owning(Colour::Blue))] {
            for &algorithm in Algorithm::ALL {
                let right = cachex::solve_by(algorithm, crossing, usize::MAX, &mut Budget::unlimited());
                let frame = sample.frame("hex", algorithm.name(), END, own);
                let case = format!("{algorithm}, seed {seed}, own {own}");
                assert_eq!((frame.cost, frame.expanded.into()), (right.cost, right.expanded), "{case}");
                assert_eq!(frame.optimal, right.cost == Some(right.lower_bound), "{case}");
                assert!(frame.path.iter().rev().map(|&cell| hex_cell(cell, 9)).eq(right.path), "{case}");
            }
        }
    }
}

#[test]
fn a_grid_search_ends_as_the_commands_does() {
    let all_ways = [("4 false", Ways::Four), ("8 false", Ways::Eight), ("8 true", Ways::EightCuttingCorners)];
    for seed in 0..40 {
        let has_costs = seed % 2 == 1;
        let sample = Sample::new(11, 7, if has_costs { b"...#39" } else { b"...#" }, seed);
        let ground = sample.ground();
        let textbook =
            Algorithm::ALL.iter().map(|&algorithm| (algorithm.name(), Strategy::Textbook(algorithm)));
        for (name, strategy) in textbook.chain((!has_costs).then_some(("jps", Strategy::Jps))) {
            for (options, ways) in all_ways {
                let mut solver = Solver::new(&ground, ways, strategy, Limits::default());
                let right =
                    solver.solve(square_cell(sample.start, 11), &[square_cell(sample.goal, 11)]).unwrap();
                let frame = sample.frame("grid", name, END, options);
                let case = format!("{name}, seed {seed}, ways {options}");
                assert_eq!(
                    (frame.optimal, frame.expanded.into()),
                    (right.is_optimal, right.expanded),
                    "{case}"
                );
                assert_eq!(frame.cost.is_some(), right.route.is_some(), "{case}");
                let Some((cost, route)) = frame.cost.zip(right.route) else { continue };
                assert!((f64::from(cost) / f64::from(frame.unit) - route.cost).abs() < 1e-5, "{case}");
                assert!(frame.path.iter().rev().map(|&cell| square_cell(cell, 11)).eq(route.cells), "{case}");
            }
        }
    }
}

/// Each frame of a search, and last its end.
fn film(sample: &Sample, kind: &str, algorithm: &str, options: &str) -> Vec<Frame> {
    let steps = sample.frame(kind, algorithm, END, options).expanded + 1;
    (1..=steps).map(|step| sample.frame(kind, algorithm, step, options)).collect()
}

#[test]
fn each_frame_follows_from_the_one_before() {
    let names = || Algorithm::ALL.iter().map(|algorithm| algorithm.name());
    for seed in 0..6 {
        let hexes = Sample::new(5, 5, b"....rb", seed);
        let squares = Sample::new(6, 5, b"....#", seed);
        for name in names() {
            check_film(name, hexes.start, &film(&hexes, "hex", name, "b"));
        }
        for name in names().chain(["jps"]) {
            check_film(name, squares.start, &film(&squares, "grid", name, "8 false"));
        }
    }
}

fn check_film(algorithm: &str, start: u16, frames: &[Frame]) {
    let taken: Vec<u16> = frames.iter().flat_map(|frame| &frame.current).map(|entry| entry.cell).collect();
    let mut closed = Vec::new();
    for (index, frame) in frames.iter().enumerate() {
        assert_eq!(frame.expanded as usize, index, "{algorithm}");
        assert_eq!(frame.status == "paused", index + 1 < frames.len(), "{algorithm}");
        let Some(current) = &frame.current else { continue };
        if current.cell == start {
            closed.clear();
        }
        closed.sort_unstable();
        closed.dedup();
        assert_eq!(frame.closed, closed, "{algorithm}");
        closed.push(current.cell);

        let mut next = Vec::new();
        for &cell in taken[index + 1..].iter().take_while(|&&cell| cell != start) {
            if frame.frontier.iter().any(|entry| entry.cell == cell) && !next.contains(&cell) {
                next.push(cell);
            }
        }
        next.truncate(5);
        assert_eq!(frame.next, next, "{algorithm}");

        let total = current.g + current.h;
        assert!(frame.bound.is_none_or(|bound| total <= bound), "{algorithm}");
        if matches!(algorithm, "ucs" | "astar" | "jps") {
            // Jump points do not tell totals apart that differ by less than half a step. All are rounded.
            let tolerance = if algorithm == "jps" { frame.unit / 2 } else { frame.unit / 100 };
            let is_no_better = |other: u32| other + tolerance >= total;
            assert!(frame.frontier.iter().all(|entry| is_no_better(entry.g + entry.h)), "{algorithm}");
        }
    }
}

#[test]
fn a_search_that_deepens_tells_each_bound() {
    let bounds = |algorithm| {
        let sample = Sample { width: 3, height: 2, start: 0, goal: 2, cells: b".#....".to_vec() };
        film(&sample, "grid", algorithm, "4 false").iter().flat_map(|frame| frame.bound).collect::<Vec<_>>()
    };
    assert_eq!(bounds("iddfs"), [0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4]);
    assert_eq!(bounds("ida"), [2, 4, 4, 4, 4, 4]);
    assert!(bounds("astar").is_empty());
}

#[test]
fn a_long_search_is_cut_at_the_limit_or_by_the_host() {
    let request = format!("grid iddfs {END} 50 50 0 2499 {} 4 false", ".".repeat(2500));
    for (host, expanded) in [
        (HOST, MOST_STEPS),
        (Host { nodes: 7, ..HOST }, 7),
        (Host { must_stop: &|| true, ..HOST }, 0),
        (Host { memory: 0, ..HOST }, 0),
    ] {
        let frame = ask(&request, &host).unwrap();
        assert_eq!((frame.status, frame.expanded, frame.cost), ("cut", expanded, None));
    }
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    for (request, cause) in [
        ("cube astar 1 1 1 0 0 . .", "no such request"),
        ("hex jps 1 1 1 0 0 . .", "no such algorithm"),
        ("grid best 1 1 1 0 0 . 4 false", "no such algorithm"),
        ("hex astar 1 2 1 0 0 .. .", "as many rows"),
        ("hex astar 1 0 0 0 0 . .", "1 to 50"),
        ("hex astar 1 2 2 0 3 ... .", "a sign for each"),
        ("grid astar 1 65535 65535 0 0 . 4 false", "1 to 50"),
        ("hex astar 1 2 2 0 3 .#.. .", "unknown cell"),
        ("grid astar 1 2 2 0 3 .é. 4 false", "unknown cell"),
        ("hex astar 1 2 2 0 3 ...r .", "free cells"),
        ("hex astar 1 2 2 0 65535 .... .", "free cells"),
        ("grid bfs 1 2 1 0 1 #. 4 false", "free cells"),
        ("grid astar 1 1 2 65535 1 .. 4 false", "free cells"),
        ("grid astar 1 2 1 0 1 .. 6 false", "4 or 8"),
        ("grid jps 1 3 1 0 2 .5. 8 false", "with costs"),
        ("grid astar 1 2 1 0 1 ..", "malformed"),
    ] {
        let message = ask(request, &HOST).err().expect(request).0;
        assert!(message.contains(cause), "{request}: {message}");
    }
}
