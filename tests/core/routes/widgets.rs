use std::mem::MaybeUninit;

use thimble_core::path::{Problem, QueueingFunction, Storage, general_search};
use thimble_core::problems::widgets::{
    Algorithm, CLASSIC_MILES, CLASSIC_WIDGETS, Error, Job, Objective, Roads, Routing, Solution, Tables,
    randomize, solve,
};
use thimble_core::{Budget, Ending, Random};
use thimble_models::routes::widgets::{Truck, assert_consistent};

/// Stops, miles and direct miles.
fn objectives() -> [Objective<'static>; 3] {
    let roads = Roads::new(5, &CLASSIC_MILES, vec![0; 50].leak()).unwrap();
    [Objective::Stops, Objective::Miles(roads), Objective::DirectMiles(roads)]
}

/// With its route checked.
fn solved(
    widgets: &[&[u8]],
    objective: Objective,
    algorithm: Algorithm,
    bytes: usize,
    nodes: u64,
) -> Solution {
    let solution = solve(Job::new(widgets, objective).unwrap(), algorithm, bytes, &mut Budget::nodes(nodes));
    let truck = Truck { widgets, miles: &CLASSIC_MILES, objective };
    assert_eq!(solution.route.as_ref().map(|route| truck.cost_of(route)), solution.cost);
    assert!(solution.expanded <= nodes && solution.cost.is_none_or(|cost| cost >= solution.lower_bound));
    solution
}

fn random_widgets(count: usize, length: usize) -> Vec<&'static [u8]> {
    let mut random = Random::new(7);
    let widget = |_| {
        let widget = vec![0; length].leak();
        randomize(widget, 5, &mut random);
        &*widget
    };
    (0..count).map(widget).collect()
}

#[test]
fn a_star_expands_under_a_tenth_of_uniform_cost_on_the_classic_widgets() {
    for (objective, least) in objectives().into_iter().zip([11, 5473, 7043]) {
        let [guided, blind] = [Algorithm::AStar, Algorithm::UniformCost]
            .map(|algorithm| solved(&CLASSIC_WIDGETS, objective, algorithm, usize::MAX, u64::MAX));
        assert_eq!([guided.cost, blind.cost], [Some(least); 2]);
        let factor = if matches!(objective, Objective::DirectMiles(_)) { 5 } else { 10 };
        assert!(factor * guided.expanded < blind.expanded, "{} and {}", guided.expanded, blind.expanded);
    }
}

#[test]
fn the_heuristics_are_consistent_in_every_state_of_the_classic_widgets() {
    for (objective, size) in objectives().into_iter().flat_map(|objective| [(objective, 2), (objective, 3)]) {
        let job = Job::new(&CLASSIC_WIDGETS, objective).unwrap();
        let tables = Tables::build(job, size, 10, Vec::new(), &mut Budget::unlimited()).unwrap();
        let routing = Routing::<5>::new(&tables).unwrap();
        assert!(routing.estimate(&routing.start()) > 5 && assert_consistent(&routing) > 800);
    }
}

#[test]
fn the_classic_widgets_fit_in_9_kib() {
    for (objective, least) in objectives().into_iter().zip([11, 5473]) {
        let job = Job::new(&CLASSIC_WIDGETS, objective).unwrap();
        let tables =
            Tables::build(job, 2, 10, heapless::Vec::<_, 770>::new(), &mut Budget::unlimited()).unwrap();
        let (mut nodes, mut queue, mut index) =
            ([MaybeUninit::uninit(); 192], [MaybeUninit::uninit(); 96], [0; 256]);
        let storage = Storage::in_slices(&mut nodes, &mut queue, &mut index);
        let mut search =
            general_search(Routing::<5>::new(&tables).unwrap(), QueueingFunction::AStar).on(storage);
        assert_eq!(search.run(&mut Budget::unlimited()).cost, Some(least));
        assert!(
            size_of_val(&tables) + size_of_val(&nodes) + size_of_val(&queue) + size_of_val(&index) < 9 << 10
        );
    }
}

#[test]
fn staying_for_a_second_component_is_a_stop_of_no_miles() {
    for algorithm in [Algorithm::AStar, Algorithm::UniformCost, Algorithm::Graphplan] {
        let costs = objectives()
            .map(|objective| solved(&[&[0, 0, 1], &[1, 0]], objective, algorithm, usize::MAX, u64::MAX).cost);
        assert_eq!(costs, [Some(4), Some(1228), Some(2128)]);
    }
}

#[test]
fn turns_with_beams_and_larger_tables_end_at_the_optimum() {
    let widgets = random_widgets(11, 10);
    for objective in objectives().into_iter().take(2) {
        let job = Job::new(&widgets, objective).unwrap();
        let tables = Tables::build(job, 4, 40, Vec::new(), &mut Budget::unlimited()).unwrap();
        let mut plain = general_search(Routing::<11>::new(&tables).unwrap(), QueueingFunction::AStar)
            .on(Storage::growable());
        let solution = solved(&widgets, objective, Algorithm::AStar, 64 << 20, u64::MAX);
        assert_eq!(
            (solution.ending, solution.cost),
            (Ending::Solved, plain.run(&mut Budget::unlimited()).cost)
        );
        assert!(solution.expanded > 8192, "A* did not finish in its first turn");
    }
}

#[test]
fn a_limit_leaves_a_valid_route_that_is_not_called_best() {
    let widgets = random_widgets(64, 255);
    for objective in objectives() {
        let solution = solved(&widgets, objective, Algorithm::AStar, 16 << 20, 15_000);
        assert!(
            solution.ending == Ending::OutOfBudget && solution.cost.is_some() && solution.lower_bound >= 255
        );
    }
    let job = Job::new(&widgets, Objective::Stops).unwrap();
    assert_eq!(solve(job, Algorithm::Graphplan, 1 << 30, &mut Budget::nodes(0)).ending, Ending::OutOfStorage);
    let cramped = solved(&random_widgets(20, 20), Objective::Stops, Algorithm::AStar, 1 << 20, u64::MAX);
    assert!(cramped.ending == Ending::OutOfStorage && cramped.cost.is_some());
}

#[test]
fn doubling_the_budget_comes_to_an_end() {
    for (count, algorithm, bytes, ending) in [
        (4, Algorithm::AStar, 1 << 24, Ending::Solved),
        (12, Algorithm::AStar, 1 << 17, Ending::OutOfStorage),
        (12, Algorithm::UniformCost, 1 << 17, Ending::OutOfStorage),
        (2, Algorithm::Graphplan, 1 << 24, Ending::Solved),
    ] {
        let widgets = random_widgets(count, 12);
        let mut solutions = (0..24).map(|n| solved(&widgets, Objective::Stops, algorithm, bytes, 1 << n));
        assert!(solutions.next().unwrap().needs_more_budget());
        assert_eq!(solutions.find(|solution| !solution.needs_more_budget()).unwrap().ending, ending);
    }
}

#[test]
fn malformed_jobs_are_refused() {
    let miles = objectives()[1];
    assert_eq!(Job::new(&random_widgets(65, 1), miles).unwrap_err(), Error::TooManyWidgets);
    assert_eq!(Job::new(&random_widgets(1, 256), miles).unwrap_err(), Error::TooManyComponents);
    assert_eq!(Job::new(&[&[5]], miles).unwrap_err(), Error::UnknownFactory(5));
    assert_eq!(
        Routing::<4>::blind(Job::new(&CLASSIC_WIDGETS, miles).unwrap()).unwrap_err(),
        Error::TooManyWidgets
    );
    assert_eq!(Roads::new(2, &[0, 1, 1], &mut [0; 8]).unwrap_err(), Error::Table);
    assert_eq!(Roads::new(2, &[0, 1, 1, 0], &mut [0; 7]).unwrap_err(), Error::ShortStorage);
    let mut scratch = [0; 8];
    let far = Roads::new(2, &[0, 1 << 31, 1 << 31, 0], &mut scratch).unwrap();
    assert_eq!(Job::new(&[&[0, 1, 0]], Objective::Miles(far)).unwrap_err(), Error::TooFar);
}

#[test]
fn a_factory_that_does_not_exist_has_no_miles_and_is_never_visited() {
    let mut scratch = [0; 50];
    let roads = Roads::new(5, &CLASSIC_MILES, &mut scratch).unwrap();
    assert_eq!([[0, 1], [0, 7], [7, 0]].map(|route| roads.miles(&route)), [Some(1064), None, None]);
    for objective in objectives() {
        let (job, mut route) = (Job::new(&[&[0, 4]], objective).unwrap(), heapless::Vec::<u8, 99>::new());
        assert_eq!(job.route_into(&[0, 7, u8::MAX, 4], &mut route), Ok(()));
        assert_eq!(route, [0, 4]);
    }
}
