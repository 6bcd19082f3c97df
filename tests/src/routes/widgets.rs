//! A truck that drives one road at a time.

use std::collections::HashSet;

use thimble_core::path::Problem;
use thimble_core::problems::widgets::{Algorithm, Job, NO_ROAD, Objective, Roads, Routing, Tables, solve};
use thimble_core::{Budget, Ending};

use super::{Choices, least_costs};

/// The components that each widget has, and where the truck is.
type State = (Vec<usize>, Option<u8>);

/// The rules of one objective.
pub struct Truck<'a> {
    /// The factories of each widget.
    pub widgets: &'a [&'a [u8]],
    /// A square table, row by row.
    pub miles: &'a [u32],
    /// Only its kind is read.
    pub objective: Objective<'a>,
}

impl Truck<'_> {
    fn stop_at(&self, (done, at): &State, factory: u8) -> Option<(State, u32)> {
        let served = self
            .widgets
            .iter()
            .zip(done)
            .map(|(widget, &done)| done + usize::from(widget.get(done) == Some(&factory)));
        let after: Vec<usize> = served.collect();
        // The first stop costs what staying does.
        let from = at.unwrap_or(factory);
        let road = || self.miles[usize::from(from) * self.miles.len().isqrt() + usize::from(factory)];
        let cost = match self.objective {
            Objective::Stops => 1,
            Objective::DirectMiles(_) if after == *done => NO_ROAD,
            _ => road(),
        };
        (cost != NO_ROAD).then_some(((after, Some(factory)), cost))
    }

    fn is_finished(&self, (done, _): &State) -> bool {
        self.widgets.iter().zip(done).all(|(widget, &done)| done == widget.len())
    }

    /// The least that any route costs.
    pub fn least_cost(&self) -> Option<u32> {
        let steps = |state: &State| {
            (0..self.miles.len().isqrt()).filter_map(|factory| self.stop_at(state, factory as u8)).collect()
        };
        let costs = least_costs((vec![0; self.widgets.len()], None), steps);
        costs.into_iter().filter(|(state, _)| self.is_finished(state)).map(|(_, cost)| cost).min()
    }

    /// The cost of `route`, which must be legal and finish every widget.
    pub fn cost_of(&self, route: &[u8]) -> u32 {
        self.checked_cost(route).expect("a legal route that finishes every widget")
    }

    /// The same for any stops; none if they are no such route.
    pub fn checked_cost(&self, route: &[u8]) -> Option<u32> {
        let mut state = (vec![0; self.widgets.len()], None);
        let mut total = 0;
        for &factory in route {
            let (next, cost) = self.stop_at(&state, factory)?;
            state = next;
            total += cost;
        }
        self.is_finished(&state).then_some(total)
    }
}

/// Checks every step of every state that can be reached, and returns how many states there are.
/// A heuristic that is consistent, and 0 at each goal, is admissible too.
pub fn assert_consistent(problem: &impl Problem) -> usize {
    let (mut seen, mut waiting) = (HashSet::from([problem.start()]), vec![problem.start()]);
    while let Some(state) = waiting.pop() {
        let estimate = problem.estimate(&state);
        assert!(estimate == 0 || !problem.is_goal(&state));
        problem.successors(&state, |_, next, cost| {
            assert!(estimate <= problem.estimate(&next).saturating_add(cost));
            if seen.insert(next.clone()) {
                waiting.push(next);
            }
        });
    }
    seen.len()
}

/// Every algorithm on up to four widgets, over roads that may be one-way, missing or free.
pub fn check(bytes: &[u8]) {
    let mut choices = Choices(bytes);
    let (factories, count, kind) = (1 + choices.below(4), choices.below(5), choices.below(5));
    let (size, groups) = (choices.below(4), choices.below(7));
    let widget = |_| (0..choices.below(5)).map(|_| choices.below(factories) as u8).collect();
    let widgets: Vec<Vec<u8>> = (0..count).map(widget).collect();
    let road = |at| {
        if at % (factories + 1) == 0 { 0 } else { [1, 0, 2, 3, 7, 20, NO_ROAD, NO_ROAD][choices.below(8)] }
    };
    let miles: Vec<u32> = (0..factories * factories).map(road).collect();

    let (widgets, mut scratch) =
        (widgets.iter().map(Vec::as_slice).collect::<Vec<_>>(), vec![0; 2 * miles.len()]);
    let roads = Roads::new(factories, &miles, &mut scratch).unwrap();
    let mut stops_scratch = vec![0; 3 * miles.len()];
    let in_stops = roads.in_stops(&mut stops_scratch).unwrap();
    let stops: Vec<u32> = miles.iter().map(|&miles| if miles == NO_ROAD { NO_ROAD } else { 1 }).collect();
    let (objective, miles) = [
        (Objective::Stops, &miles),
        (Objective::Miles(roads), &miles),
        (Objective::DirectMiles(roads), &miles),
        (Objective::Miles(in_stops), &stops),
        (Objective::DirectMiles(in_stops), &stops),
    ][kind];
    let (job, truck) =
        (Job::new(&widgets, objective).unwrap(), Truck { widgets: &widgets, miles, objective });
    let least = truck.least_cost();
    for algorithm in [Algorithm::AStar, Algorithm::SimpleAStar, Algorithm::UniformCost, Algorithm::Graphplan]
    {
        let solution = solve(job, algorithm, usize::MAX, &mut Budget::unlimited());
        assert_eq!(
            solution.ending,
            if least.is_some() { Ending::Solved } else { Ending::NoSolution },
            "{algorithm:?}"
        );
        assert_eq!(
            (solution.cost, solution.route.map(|route| truck.cost_of(&route))),
            (least, least),
            "{algorithm:?}"
        );
        assert!(least.is_none_or(|least| least == solution.lower_bound));
    }
    let tables = Tables::build(job, size, groups, Vec::new(), &mut Budget::unlimited()).unwrap();
    assert_consistent(&Routing::<4>::new(&tables).unwrap());
}
