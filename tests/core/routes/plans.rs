use std::cell::Cell;

use thimble_core::plan::{Action, Aim, Error, Outcome, Planner, Storage, Task};
use thimble_core::{Budget, Ending};
use thimble_models::routes::plans::{Act, World};

fn fluents<const N: usize>() -> [u32; N] {
    std::array::from_fn(|bit| 1 << bit)
}

/// The plan of the fewest levels, found in 8.3 KiB, after all checks against the naive models.
fn textbook_plan(world: &World) -> Vec<Vec<u32>> {
    world.check();
    let mut graph = heapless::Vec::<u64, 800>::new();
    let mut goal_sets = heapless::Vec::<u64, 240>::new();
    let storage = Storage::new(graph.as_mut_view(), goal_sets.as_mut_view(), heapless::Vec::<u32, 32>::new());
    let mut planner = Planner::new(world, storage).unwrap();
    assert_eq!(planner.run(Aim::FewestLevels, &mut Budget::unlimited()).ending, Ending::Solved);
    let mut steps = world.validated(&mut planner).0;
    steps.iter_mut().for_each(|step| step.sort_unstable());
    steps
}

#[test]
fn have_the_cake_and_eat_it_too() {
    let [have, have_not, eaten] = fluents();
    let eat = Act::new(have, eaten | have_not, have, 1);
    let bake = Act::new(have_not, have, have_not, 1);
    assert_eq!(textbook_plan(&World::new(have, have | eaten, vec![eat, bake])), [[0], [1]]);
    World::new(have, have | eaten, vec![eat]).check();
}

#[test]
fn the_spare_tyre_goes_on_after_both_removals() {
    let [flat_on_axle, axle_free, flat_on_ground, spare_in_trunk, spare_on_ground, spare_on_axle] = fluents();
    let actions = vec![
        Act::new(spare_in_trunk, spare_on_ground, spare_in_trunk, 1),
        Act::new(flat_on_axle, flat_on_ground | axle_free, flat_on_axle, 1),
        Act::new(spare_on_ground | axle_free, spare_on_axle, spare_on_ground, 1),
        // Leaving the car overnight loses both tyres.
        Act::new(
            0,
            axle_free,
            flat_on_axle | flat_on_ground | spare_in_trunk | spare_on_ground | spare_on_axle,
            1,
        ),
    ];
    let world = World::new(flat_on_axle | spare_in_trunk, spare_on_axle, actions);
    assert_eq!(textbook_plan(&world), [vec![0, 1], vec![2]]);
}

/// Three blocks, and each action as its block, its source and its destination.
fn blocks(goals: &[(u32, u32)]) -> (World, Vec<[u32; 3]>) {
    let on = |block: u32, place: u32| 1u32 << (3 * block + if place == TABLE { block } else { place });
    let clear = |place: u32| if place == TABLE { 0u32 } else { 1 << (9 + place) };
    let all = (0..3).flat_map(|block| (0..16).map(move |places| [block, places / 4, places % 4]));
    let moves: Vec<_> = all.filter(|[block, from, to]| block != from && block != to && from != to).collect();
    let act = |&[block, from, to]: &[u32; 3]| {
        Act::new(
            on(block, from) | clear(block) | clear(to),
            on(block, to) | clear(from),
            on(block, from) | clear(to),
            1,
        )
    };
    let initial = on(C, A) | on(A, TABLE) | on(B, TABLE) | clear(B) | clear(C);
    let goals = goals.iter().map(|&(block, place)| on(block, place)).sum();
    (World::new(initial, goals, moves.iter().map(act).collect()), moves)
}

const A: u32 = 0;
const B: u32 = 1;
const C: u32 = 2;
const TABLE: u32 = 3;

#[test]
fn the_sussman_anomaly_takes_three_moves() {
    let (world, moves) = blocks(&[(A, B), (B, C)]);
    let plan: Vec<_> = textbook_plan(&world).concat().iter().map(|&action| moves[action as usize]).collect();
    assert_eq!(plan, [[C, A, TABLE], [B, TABLE, C], [A, TABLE, B]]);
}

#[test]
fn a_ring_of_blocks_has_no_plan_though_no_two_goals_are_mutex() {
    let mut planner = Planner::new(&blocks(&[(A, B), (B, C), (C, A)]).0, Storage::growable()).unwrap();
    let outcome = planner.run(Aim::FewestLevels, &mut Budget::unlimited());
    assert_eq!((outcome.ending, outcome.is_final), (Ending::NoSolution, true));
    assert!(planner.level(outcome.levels).unwrap().goals_free);
}

/// Each task uses up the resource, and one action restores it.
fn tasks(count: u32) -> World {
    let actions = (1..=count).map(|task| Act::new(1, 1 << task, 1, 1)).chain([Act::new(0, 1, 0, 1)]);
    World::new(1, (2 << count) - 2, actions.collect())
}

#[test]
fn the_search_goes_on_after_the_graph_levels_off() {
    for count in 1..=8 {
        let mut planner = Planner::new(&tasks(count), Storage::growable()).unwrap();
        let outcome = planner.run(Aim::FewestLevels, &mut Budget::unlimited());
        assert_eq!((outcome.levels, tasks(count).validated(&mut planner).1), (2 * count - 1, 2 * count - 1));
        assert!(count < 3 || planner.level(4) == planner.level(u32::MAX), "it has levelled off by level 4");
        tasks(count).check();
    }
}

#[test]
fn equal_costs_on_two_levels_prove_nothing() {
    let chain = (0..5).map(|link| Act::new(1 << link, 2 << link, 1 << link, 1));
    let world = World::new(1, 1 << 5, chain.chain([Act::new(1, 1 << 5, 0, 100)]).collect());
    let mut planner = Planner::new(&world, Storage::growable()).unwrap();
    let costs =
        [0, 1, 2, 4, 5].map(|levels| planner.run(Aim::CheapestWithin(levels), &mut Budget::unlimited()).cost);
    assert_eq!(costs, [None, Some(100), Some(100), Some(100), Some(5)]);
}

#[test]
fn a_goal_set_with_very_many_covers_pauses_among_them() {
    // Twelve goals with two ways each; the dearer is tried first.
    let ways = (0..12).flat_map(|goal| [2, 1].map(|cost| Act::new(0, 1 << goal, 0, cost << (11 - goal))));
    let world = World::new(0, 0xfff, ways.collect());
    let mut planner = Planner::new(&world, Storage::growable()).unwrap();
    let mut slices = 0;
    while planner.run(Aim::FewestLevels, &mut Budget::nodes(1)).ending == Ending::OutOfBudget {
        slices += 1;
    }
    assert!(slices > 4);
    assert_eq!(world.validated(&mut planner).1, 0xfff);
}

#[test]
fn any_amount_of_memory_gives_the_plan_or_says_that_it_is_full() {
    let endings = (0..6000).step_by(40).map(|bytes| {
        let mut planner = Planner::new(&tasks(4), Storage::growable().limited_to(bytes)).unwrap();
        let outcome = planner.run(Aim::Cheapest, &mut Budget::unlimited());
        assert!(outcome.cost.is_none_or(|cost| cost == 7 && tasks(4).validated(&mut planner).1 == 7));
        outcome.ending
    });
    let mut endings: Vec<_> = endings.collect();
    endings.dedup();
    assert_eq!((endings[0], endings.last()), (Ending::OutOfStorage, Some(&Ending::Solved)));
    assert!(!endings.contains(&Ending::NoSolution));
}

#[test]
fn malformed_problems_are_refused() {
    let refusal = |task: Task| Planner::new(&task, Storage::growable()).unwrap_err();
    assert_eq!(refusal(Task::new(2, &[], &[], &[Action::new(&[0], &[2], &[], 1)])), Error::UnknownFluent(2));
    assert_eq!(refusal(Task::new(2, &[], &[u32::MAX], &[])), Error::UnknownFluent(u32::MAX));
    assert_eq!(refusal(Task::new(65_536, &[], &[], &[])), Error::TooLarge);
}

/// A stop check that lets one poll pass: a time slice as short as any can be.
fn shortest_slice(planner: &mut Planner<Vec<u64>, Vec<u32>>) -> Outcome {
    let is_late = Cell::new(false);
    let stop = || is_late.replace(true);
    planner.run(Aim::Cheapest, &mut Budget::unlimited().stop_when(&stop).poll_every(1))
}

#[test]
fn the_shortest_slices_build_the_same_graph_and_find_the_same_plan() {
    let world = blocks(&[(A, B), (B, C)]).0;
    let mut whole = Planner::new(&world, Storage::growable()).unwrap();
    let expected = whole.run(Aim::Cheapest, &mut Budget::unlimited());
    let mut sliced = Planner::new(&world, Storage::growable()).unwrap();
    let outcome = (0..10_000).map(|_| shortest_slice(&mut sliced)).find(|outcome| !outcome.is_paused());
    assert_eq!(outcome, Some(expected));
    assert_eq!(world.validated(&mut sliced), world.validated(&mut whole));
    for level in 0..=expected.levels {
        assert_eq!(sliced.level(level), whole.level(level));
    }
}

#[test]
fn showing_the_plan_at_every_pause_does_not_hold_the_search_back() {
    let ways = (0..12).flat_map(|goal| [2, 1].map(|cost| Act::new(0, 1 << goal, 0, cost << (11 - goal))));
    let world = World::new(0, 0xfff, ways.collect());
    let expected =
        Planner::new(&world, Storage::growable()).unwrap().run(Aim::FewestLevels, &mut Budget::unlimited());
    let mut planner = Planner::new(&world, Storage::growable()).unwrap();
    let mut slices = (0..1000).map(|_| {
        planner.plan(|_, _| {});
        planner.run(Aim::FewestLevels, &mut Budget::nodes(1))
    });
    assert_eq!(slices.find(|outcome| !outcome.is_paused()), Some(expected));
}

#[test]
fn a_cost_that_overflows_proves_nothing() {
    const DEAR: u32 = 3_000_000_000;
    let dear_way = [Act::new(1, 2, 1, DEAR), Act::new(2, 4, 2, DEAR)];
    let world = World::new(1, 4, dear_way.into());
    for aim in [Aim::FewestLevels, Aim::CheapestWithin(2), Aim::CheapestWithin(u32::MAX), Aim::Cheapest] {
        let outcome = Planner::new(&world, Storage::growable()).unwrap().run(aim, &mut Budget::unlimited());
        assert_eq!(outcome.ending, Ending::OutOfStorage);
        assert!(outcome.has_overflowed && !outcome.is_final && outcome.lower_bound < u32::MAX);
    }

    // The cheap way has more levels, so it is no answer to the first aim.
    let cheap_way = [Act::new(1, 8, 1, 1), Act::new(8, 16, 8, 1), Act::new(16, 4, 16, 1)];
    let world = World::new(1, 4, [&dear_way[..], &cheap_way].concat());
    let mut planner = Planner::new(&world, Storage::growable()).unwrap();
    assert_eq!(planner.run(Aim::FewestLevels, &mut Budget::unlimited()).ending, Ending::OutOfStorage);
    let outcome = planner.run(Aim::Cheapest, &mut Budget::unlimited());
    assert_eq!((outcome.ending, outcome.cost, outcome.is_final), (Ending::Solved, Some(3), true));
}

#[test]
fn a_planner_keeps_to_its_limit_in_storage_that_is_lent_or_given_back() {
    for bytes in (0..6000).step_by(12) {
        let mut graph = Vec::new();
        let mut goal_sets = Vec::new();
        let mut index = Vec::new();
        let mut storage = Storage::new(&mut graph, &mut goal_sets, &mut index).limited_to(bytes);
        let lent =
            Planner::new(&tasks(4), storage.by_ref()).unwrap().run(Aim::Cheapest, &mut Budget::unlimited());
        let storage = Planner::new(&tasks(2), storage).unwrap().into_storage();
        let owned = Planner::new(&tasks(4), storage).unwrap().run(Aim::Cheapest, &mut Budget::unlimited());
        assert_eq!(lent, owned);
        assert!(8 * (graph.len() + goal_sets.len()) + 4 * index.len() <= bytes);
    }
}
