use std::time::Duration;

use proptest::prelude::*;
use thimble_core::engine::puzzle::{
    Algorithm, AnyHeuristic, Cache, Config, HeuristicName, Quick, Request, Search, Solver, TableFile, Task,
    solve,
};
use thimble_core::engine::{Limit, Limits};
use thimble_core::problems::puzzle::{Board, Error, TableSize};
use thimble_core::{Arena, Budget, Ending, Random};
use thimble_models::puzzle::{Grid, solves, tables};

use super::block;
use crate::seeded;

fn shuffled(width: u8, height: u8, seed: u64) -> Task {
    Task::new(Board::blank_last(width, height).unwrap().shuffled(&mut Random::new(seed)))
}

fn config(folder: Option<&tempfile::TempDir>, threads: usize) -> Config {
    let mut config = Config::default();
    config.folder = folder.map(|folder| folder.path().into());
    config.threads = threads;
    config
}

fn request(algorithm: Option<Algorithm>, heuristic: Option<HeuristicName>) -> Request {
    let mut request = Request::default();
    request.algorithm = algorithm;
    request.heuristic = heuristic;
    request
}

#[test]
fn the_promised_memory_finds_a_shortest_solution_with_every_heuristic() {
    for (width, height) in [(2, 2), (3, 2), (2, 4), (3, 3)] {
        let goal = Board::blank_last(width, height).unwrap();
        let depths = Grid::of(&goal).depths();
        let image = tables(&goal, TableSize::Standard);
        let heuristics =
            [AnyHeuristic::Manhattan, AnyHeuristic::LinearConflict, AnyHeuristic::Patterns(&image)];
        for (seed, heuristic) in (0..12).zip(heuristics.into_iter().cycle()) {
            let task = shuffled(width, height, seed);
            let depth = depths[&Grid::of(&task.board)];
            let least = Search::bytes(goal.shape(), heuristic.name(), depth);
            let fastest = Search::bytes_for_speed(goal.shape(), heuristic.name());
            for bytes in [least, fastest] {
                let mut memory = block(bytes + 8);
                let anywhere = &mut memory[seed as usize % 8..][..bytes];
                let mut search = Search::begin(&task, heuristic, Arena::new(anywhere)).unwrap();
                while search.run(&mut Budget::nodes(100)).is_paused() {}
                let moves = search.moves().unwrap();
                assert!(moves.len() == depth as usize && solves(&task.board, moves, &goal));
            }
        }
    }
}

#[test]
fn short_memory_is_refused_or_ends_the_search() {
    let task = Task::new("8 6 7/2 5 4/3 0 1".parse().unwrap());
    let bytes = |moves| Search::bytes(task.board.shape(), HeuristicName::Conflict, moves);
    let mut memory = block(bytes(0) - 1);
    let refused = Search::begin(&task, AnyHeuristic::LinearConflict, Arena::new(&mut memory));
    assert_eq!(refused.err(), Some(Error::ShortStorage));

    let mut memory = block(bytes(10));
    let mut search = Search::begin(&task, AnyHeuristic::LinearConflict, Arena::new(&mut memory)).unwrap();
    assert_eq!(search.run(&mut Budget::unlimited()).ending, Ending::OutOfStorage);
    assert_eq!(search.moves(), None);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn quick_solves_every_size_on_any_budget(
        width in 2..=10u8, height in 2..=10u8, beam in 0..30u32, nodes in 0..3000u64, seed: u64,
    ) {
        let task = shuffled(width, height, seed);
        let quick = Quick::new(beam);
        let mut memory = block(quick.bytes(task.board.shape()));
        let mut moves = Vec::new();
        let outcome = quick.solve(&task, Arena::new(&mut memory), &mut moves, &mut Budget::nodes(nodes)).unwrap();
        prop_assert!(solves(&task.board, &moves, &task.goal));
        prop_assert_eq!(outcome.cost, Some(moves.len() as u32));
        prop_assert!(outcome.lower_bound as usize <= moves.len());
        prop_assert!(moves.len() < Quick::most_moves(task.board.shape()));
    }
}

#[test]
fn every_method_of_the_solver_agrees_with_breadth_first_search() {
    use {Algorithm::*, HeuristicName::*};
    let depths = Grid::of(&Board::blank_last(4, 2).unwrap()).depths();
    let solver = Solver::new(config(None, 2));
    for seed in 0..4 {
        let task = shuffled(4, 2, seed);
        for algorithm in [None, Some(Ucs), Some(AStar), Some(Ida)] {
            for heuristic in [None, Some(Manhattan), Some(Conflict), Some(Pdb)] {
                let answer = solver.solve(&task, request(algorithm, heuristic)).unwrap();
                assert_eq!(answer.length(), Some(depths[&Grid::of(&task.board)] as usize));
                assert!(answer.is_optimal() && solves(&task.board, &answer.moves.unwrap(), &task.goal));
            }
        }
    }
}

/// IDA* reads the same tables by other code, and is itself held to breadth-first search.
#[test]
fn the_fringe_of_a_15_puzzle_agrees_with_ida_star_and_hands_over_when_it_is_full() {
    let folder = tempfile::tempdir().unwrap();
    let solver = Solver::new(config(Some(&folder), 2));
    let short_of_memory = [1, 2].map(|threads| {
        let mut config = config(Some(&folder), threads);
        config.limits.memory = 20_000;
        Solver::new(config)
    });
    let mut random = Random::new(3);
    for corner in [0, 3, 12, 15, 0, 3, 12, 15] {
        let mut tiles: Vec<u8> = (1..16).collect();
        random.shuffle(&mut tiles);
        tiles.insert(corner, 0);
        let goal = Board::new(4, 4, &tiles).unwrap();
        let task = Task::towards(goal.shuffled(&mut random), goal);
        let by = |solver: &Solver, algorithm| {
            let answer = solver.solve(&task, request(algorithm, Some(HeuristicName::Pdb))).unwrap();
            assert!(answer.is_optimal() && solves(&task.board, answer.moves.as_ref().unwrap(), &task.goal));
            (answer.length(), answer.method.unwrap().algorithm)
        };
        let (length, _) = by(&solver, Some(Algorithm::Ida));
        assert_eq!(by(&solver, None), (length, Algorithm::AStar));
        for solver in &short_of_memory {
            assert_eq!(by(solver, None), (length, Algorithm::Ida));
        }
    }
}

#[test]
fn an_unsolvable_board_is_an_answer() {
    let answer = solve(&"1 2 3/4 5 6/8 7 0".parse().unwrap()).unwrap();
    assert_eq!((answer.ending, answer.moves), (Ending::NoSolution, None));
}

#[test]
fn a_limit_leaves_a_quick_solution_unless_an_algorithm_was_named() {
    let task = shuffled(6, 6, 1);
    for (limits, limit) in [
        (Limits::default().nodes(500), Limit::Nodes),
        (Limits::default().within(Duration::ZERO), Limit::Time),
    ] {
        let mut config = config(None, 2);
        config.limits = limits;
        let solver = Solver::new(config);
        let answer = solver.solve(&task, Request::default()).unwrap();
        assert!(answer.stopped_by == Some(limit) && !answer.is_optimal());
        assert!(solves(&task.board, &answer.moves.unwrap(), &task.goal));
        assert_eq!(solver.solve(&task, request(Some(Algorithm::Ida), None)).unwrap().moves, None);
    }
}

#[test]
fn tables_are_kept_and_a_damaged_file_is_built_again() {
    let folder = tempfile::tempdir().unwrap();
    let task = shuffled(3, 3, 5);
    let with_tables =
        || Solver::new(config(Some(&folder), 1)).solve(&task, request(None, Some(HeuristicName::Pdb)));
    let cache = Cache::new(config(Some(&folder), 1));
    let file = TableFile::for_goal(&task.goal, TableSize::Standard);
    let first = with_tables().unwrap();
    assert_eq!(cache.files().unwrap(), [file]);

    let path = cache.path(file).unwrap();
    let mut bytes = std::fs::read(&path).unwrap();
    bytes[100] ^= 1;
    std::fs::write(&path, bytes).unwrap();
    assert!(!cache.is_ready(file));
    assert_eq!(with_tables().unwrap().moves, first.moves);
    assert!(cache.is_ready(file));
}
