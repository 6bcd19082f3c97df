//! The checker and the solver against the task as it is written.

use thimble_core::engine::plan::{Algorithm, Answer, Error, Heuristic, Request, solve_observed};
use thimble_core::engine::{Limit, Limits};
use thimble_core::problems::graph::Amount;

use super::Case;
use super::task::written;
use crate::routes::Choices;

/// Takes a random walk, in which a step may be any action at all, and judges each beginning of it.
pub(super) fn check_checker(case: &Case, choices: &mut Choices) {
    let task = &case.task;
    let mut state = task.initial;
    let mut plan = Vec::new();
    for _ in 0..5 {
        let verdict = case.pddl.check(&plan).map(|cost| case.tenths(cost)).map_err(|flaw| flaw.step);
        assert_eq!(verdict, task.replay(&plan), "{plan:?}");
        let steps = task.steps(state);
        if steps.is_empty() || choices.one_in(4) {
            let schema = choices.below(task.schemas.len());
            let parameters = task.schemas[schema].parameters.iter();
            let objects: Vec<_> = parameters.map(|_| choices.below(task.objects.len())).collect();
            plan.push(written('a', schema, &objects));
        } else {
            plan.push(choices.among(&steps).name);
        }
        state = steps.iter().find(|step| Some(&step.name) == plan.last()).map_or(state, |step| step.after);
    }
}

fn request(quick: bool, algorithm: Option<Algorithm>, heuristic: Option<Heuristic>) -> Request {
    let mut request = Request::default();
    request.quick = quick;
    request.algorithm = algorithm;
    request.heuristic = heuristic;
    request
}

/// One for each way to search.
fn requests() -> Vec<Request> {
    let mut requests = vec![Request::default()];
    requests.extend(
        [Algorithm::Bfs, Algorithm::Graphplan].map(|algorithm| request(false, Some(algorithm), None)),
    );
    for heuristic in Heuristic::ALL.iter().copied().map(Some) {
        requests.push(request(true, None, heuristic));
        requests.push(request(false, Some(Algorithm::AStar), heuristic));
        requests.push(request(false, Some(Algorithm::Greedy), heuristic));
    }
    requests
}

fn tenths(amount: Amount) -> u64 {
    (amount.to_string().parse::<f64>().unwrap() * 10.0).round() as u64
}

/// What holds of every answer, and of every report on the way to it.
fn check_claims(case: &Case, answer: &Answer, least: Option<u64>) {
    let replayed = answer.plan.as_ref().map(|plan| case.task.replay(plan).unwrap());
    assert_eq!(answer.cost.map(tenths), replayed);
    match answer.lower_bound.map(tenths) {
        Some(bound) => assert!(bound <= least.unwrap_or(u64::MAX), "{answer:?}"),
        None => assert_eq!(least, None),
    }
}

/// Returns the limit that stopped the search.
fn check_request(case: &Case, request: Request, limits: Limits, least: Option<u64>) -> Option<Limit> {
    let answer =
        match solve_observed(&case.pddl, request, limits, &mut |so_far| check_claims(case, so_far, least)) {
            Ok(answer) => answer,
            Err(Error::Inexpressible(_)) if request.algorithm == Some(Algorithm::Graphplan) => return None,
            Err(error) => panic!("{request:?}: {error}"),
        };
    check_claims(case, &answer, least);
    assert!(answer.expanded <= limits.nodes.unwrap_or(u64::MAX));
    if answer.stopped_by.is_none() {
        assert_eq!(answer.plan.is_some(), least.is_some(), "{request:?}");
        assert_eq!(answer.lower_bound.is_some(), least.is_some(), "{request:?}");
        match request.algorithm {
            None | Some(Algorithm::AStar) if !request.quick && request.heuristic != Some(Heuristic::Ff) => {
                assert_eq!(answer.is_optimal(), least.is_some(), "{request:?}");
            }
            Some(Algorithm::Bfs) => {
                let fewest = case.space.least(&|state| case.task.is_goal(state), |_| 1);
                assert_eq!(answer.plan.map(|plan| plan.len() as u64), fewest);
            }
            _ => {}
        }
    }
    answer.stopped_by
}

/// Every way to search: with room, with few nodes, and with little memory.
pub(super) fn check_solver(case: &Case, nodes: u64, bytes: usize) {
    let least = case.least_cost();
    let mut ample = Limits::default();
    ample.memory = 1 << 22;
    let mut scant = ample;
    scant.memory = bytes;
    for request in requests() {
        assert_eq!(check_request(case, request, ample, least), None, "{request:?}");
        let limit = check_request(case, request, ample.nodes(nodes), least);
        assert!(matches!(limit, None | Some(Limit::Nodes)), "{request:?}: {limit:?}");
        let limit = check_request(case, request, scant, least);
        assert!(matches!(limit, None | Some(Limit::Memory)), "{request:?}: {limit:?}");
    }
}
