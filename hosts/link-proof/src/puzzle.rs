//! The path searches, on sliding puzzles with every shape and heuristic.

use core::hint::black_box;
use core::mem::MaybeUninit;

use heapless::Vec;
use thimble_core::path::{Beam, FixedStorage, IdaStar, Problem, QueueingFunction, Storage, general_search};
use thimble_core::problems::puzzle::{
    Board, Custom, Error, Fixed, LinearConflict, Manhattan, Misplaced, Move, Patterns, Puzzle, Stages,
    TableBuild, TablePlan, TableSize,
};
use thimble_core::{Budget, Random};

pub fn exercise() {
    black_box(puzzles()).ok();
}

fn puzzles() -> Result<(), Error> {
    let width = black_box(3);
    let height = black_box(3);
    let random = &mut Random::new(black_box(1));
    let goals = [Board::blank_last(width, height)?, Board::blank_first(width, height)?];
    let goal = &black_box((Board::spiral(width, height)?, goals)).0;
    let board = &Board::new(width, height, black_box(&[]))?.shuffled(random);

    search(Puzzle::new(Fixed::<3, 3, [u8; 5]>::new(), board, goal, Misplaced)?);
    search(Puzzle::new(Fixed::<4, 4>::new(), board, goal, Manhattan)?);
    search(Puzzle::new(Fixed::<5, 5, u128>::new(), board, goal, LinearConflict)?);
    let puzzle = Puzzle::new(board.shape(), board, goal, LinearConflict)?;
    let frames = Vec::<_, 8>::new();
    let trail = Vec::<_, 8>::new();
    black_box(puzzle.scramble(black_box(9), frames, trail, random, &mut black_box(Budget::unlimited()))).ok();

    let custom = Custom::new(|board, goal| black_box((board, goal, 0)).2)
        .with_update(|estimate, moved| black_box((estimate, moved.home_at(black_box(0)))).0);
    in_fixed_storage(Puzzle::new(Fixed::<3, 3>::new(), board, goal, custom)?);
    black_box((black_box("").parse::<Board>()?, black_box("").parse::<Move>()?));
    black_box((goal.greatest_depth(), TablePlan::blank_for(goal)));

    let plan = TablePlan::new(goal, black_box(TableSize::Standard))?;
    let (image, scratch): (&mut [u8], &mut [u8]) = black_box((&mut [], &mut []));
    let mut build = TableBuild::new(plan, image, scratch)?;
    while let Some(pieces) = build.next_round() {
        black_box(pieces.map(|piece| piece.run()).sum::<u64>() + plan.entries());
    }
    search(Puzzle::new(Fixed::<4, 4>::new(), board, goal, Patterns::new(image)?)?);

    let mut stages = Stages::new(board, goal)?;
    while let Some(stage) = stages.next_stage(black_box(9)) {
        search(stage);
        stages.play(black_box(&[]))?;
    }
    black_box(stages.rest());
    Ok(())
}

fn search<P: Problem<State: Copy>>(problem: P) {
    let budget = &mut black_box(Budget::unlimited());
    let mut actions = Vec::<_, 8>::new();
    let mut nodes = [MaybeUninit::uninit(); 8];
    let mut queue = [MaybeUninit::uninit(); 8];
    let mut index = [0; 16];
    let (nodes, queue, index) = black_box((&mut nodes[..], &mut queue[..], &mut index[..]));

    let order = black_box(QueueingFunction::AStar);
    let mut best_first = general_search(&problem, order).on(Storage::in_slices(nodes, queue, index));
    black_box((best_first.run(budget), best_first.path().actions_into(&mut actions).is_ok()));

    let mut beam = Beam::new(&problem, black_box(4), Storage::in_slices(nodes, queue, index));
    black_box((beam.run(budget), beam.path().states_back().count()));

    let mut ida_star =
        IdaStar::new(&problem, Vec::<_, 8>::new(), Vec::<_, 8>::new()).with_lanes(black_box(2));
    black_box(ida_star.run_claiming(budget, black_box(2), &mut || black_box(true)));
    black_box((ida_star.run(budget), ida_star.actions_into(&mut actions).is_ok(), &actions));
}

fn in_fixed_storage(problem: impl Problem) {
    let budget = &mut black_box(Budget::unlimited());
    budget.set_poll_interval(black_box(1));
    let mut storage: FixedStorage<_, _, 8> = Storage::fixed();
    let mut search = general_search(&problem, black_box(QueueingFunction::AStar)).on(storage.by_ref());
    black_box(search.run(budget));
    let mut beam = Beam::new(&problem, black_box(4), search.into_storage());
    black_box((beam.run(budget), beam.into_storage()));
}
