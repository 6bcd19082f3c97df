//! The searches of a path problem of the caller's own.

use core::ffi::c_void;

use thimble_core::engine::opaque::{BestFirstSearch, Failure, IdaSearch, PathSearch};
use thimble_core::path::QueueingFunction;
use thimble_core::store::SliceStore;

use crate::budget::{Budget, Report};
use crate::memory::{Handle, most_that_fit};
use crate::path_problem::PathProblem;
use crate::pointer;
use crate::status::*;

/// A*: a cheapest path, guided by `estimate`.
pub const THIMBLE_ASTAR: u32 = 1;
/// Uniform-cost search, which is Dijkstra's algorithm: a cheapest path, unguided.
pub const THIMBLE_UCS: u32 = 2;
/// Breadth-first search: the fewest steps.
pub const THIMBLE_BFS: u32 = 3;
/// Depth-first search: any path.
pub const THIMBLE_DFS: u32 = 4;
/// Greedy search, by `estimate` alone: any path.
pub const THIMBLE_GREEDY: u32 = 5;

/// A search of a path problem of your own.
pub struct PathHandle;

pub(crate) struct Searching {
    search: &'static mut dyn PathSearch,
    state_bytes: usize,
}

impl Handle for PathHandle {
    type Job = Searching;
    const KIND: usize = 0x7061_7469;
}

impl Searching {
    fn steps(&self) -> Result<usize, Status> {
        let mut states = 0usize;
        self.search.states_back(&mut |_| states += 1);
        states.checked_sub(1).ok_or(THIMBLE_ERROR_NOT_SOLVED)
    }
}

fn queueing_function(algorithm: u32, weight_percent: u32) -> Result<QueueingFunction, Status> {
    match (algorithm, narrow(weight_percent)?) {
        (_, 1..100) => Err(THIMBLE_ERROR_RANGE),
        (THIMBLE_ASTAR, 0 | 100) => Ok(QueueingFunction::AStar),
        (THIMBLE_ASTAR, percent) => Ok(QueueingFunction::Weighted { percent }),
        (THIMBLE_UCS, _) => Ok(QueueingFunction::UniformCost),
        (THIMBLE_BFS, _) => Ok(QueueingFunction::BreadthFirst),
        (THIMBLE_DFS, _) => Ok(QueueingFunction::DepthFirst),
        (THIMBLE_GREEDY, _) => Ok(QueueingFunction::Greedy),
        _ => Err(THIMBLE_ERROR_RANGE),
    }
}

/// The memory for a search that meets up to `states` different states; 0 if the sizes in `problem` are
/// not valid, or if no memory can be that large. A state takes 38 bytes more than its own size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_path_bytes(problem: *const PathProblem, states: u32) -> usize {
    // SAFETY: by contract.
    let layout = unsafe { pointer::growable(problem) }.and_then(PathProblem::layout);
    layout.map_or(0, |layout| PathHandle::bytes(&[BestFirstSearch::<PathProblem>::bytes(layout, states)]))
}

/// Copies `problem`, and begins a search that keeps every state it meets. `algorithm` is THIMBLE_ASTAR,
/// _UCS, _BFS, _DFS or _GREEDY. Unless the result is THIMBLE_OK, `*path` becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_path_begin(
    memory: *mut c_void,
    bytes: usize,
    problem: *const PathProblem,
    algorithm: u32,
    path: *mut *mut PathHandle,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        PathHandle::begin(memory, bytes, path, |mut arena| {
            let problem = pointer::growable(problem)?;
            let layout = problem.layout()?;
            let start = problem.checked_start()?;
            if problem.equal.is_some() && problem.hash.is_none() {
                return Err(THIMBLE_ERROR_NULL);
            }
            let order = queueing_function(algorithm, problem.weight_percent)?;
            let states = most_that_fit(bytes, &|states| thimble_path_bytes(problem, states))?;
            let search = BestFirstSearch::begin(&mut arena, *problem, layout, start, order, states);
            Ok(Searching { search: search.map_err(too_short)?, state_bytes: layout.state_bytes })
        })
    }
}

/// The memory in which IDA* can follow any path of `depth` steps, up to 65,000; 0 if that or the sizes in
/// `problem` are not valid, or if no memory can be that large. A step takes `max_successors` times 22
/// bytes more than a state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_path_bytes_ida(problem: *const PathProblem, depth: u32) -> usize {
    // SAFETY: by contract.
    let layout = unsafe { pointer::growable(problem) }.and_then(PathProblem::layout);
    layout.map_or(0, |layout| PathHandle::bytes(&[IdaSearch::<PathProblem>::bytes(layout, depth)]))
}

/// Copies `problem`, and begins IDA*: a cheapest path, in memory for one path. It searches a state again
/// for each way to it, so it suits puzzles and not maps. With no `estimate` and steps that cost 1, it is
/// iterative deepening. Unless the result is THIMBLE_OK, `*path` becomes null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_path_begin_ida(
    memory: *mut c_void,
    bytes: usize,
    problem: *const PathProblem,
    path: *mut *mut PathHandle,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        PathHandle::begin(memory, bytes, path, |mut arena| {
            let problem = pointer::growable(problem)?;
            let layout = problem.layout()?;
            let start = problem.checked_start()?;
            let depth = most_that_fit(bytes, &|depth| thimble_path_bytes_ida(problem, depth))?;
            let search = IdaSearch::begin(&mut arena, *problem, layout, start, depth);
            Ok(Searching { search: search.map_err(too_short)?, state_bytes: layout.state_bytes })
        })
    }
}

/// Searches until it ends or `budget` does, and fills `report` unless there is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_path_run(
    path: *mut PathHandle,
    budget: *const Budget,
    report: *mut Report,
) -> Status {
    let error = |failure| match failure {
        Failure::Successors => THIMBLE_ERROR_CALLBACK,
        Failure::Overflow => THIMBLE_ERROR_OVERFLOW,
    };
    // SAFETY: by contract.
    unsafe {
        PathHandle::with(path, |job| {
            Report::of_run(budget, report, |budget| job.search.run(budget).map_err(error))
        })
    }
}

/// Writes the action of each step of the path, first one first, and their number to `*length`. If they
/// are more than `capacity` it gives THIMBLE_ERROR_SHORT_BUFFER, and still sets `*length`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_path_actions(
    path: *mut PathHandle,
    actions: *mut u32,
    capacity: usize,
    length: *mut usize,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        PathHandle::with(path, |job| {
            let length = pointer::output(length)?.write(job.steps()?);
            let places = pointer::outputs(actions, capacity, *length)?;
            job.search.actions_into(&mut SliceStore::new(places)).map_err(too_short)
        })
    }
}

/// The same for the states, from the start to the goal, which are one more. `capacity` counts states.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn thimble_path_states(
    path: *mut PathHandle,
    states: *mut c_void,
    capacity: usize,
    length: *mut usize,
) -> Status {
    // SAFETY: by contract.
    unsafe {
        PathHandle::with(path, |job| {
            let length = pointer::output(length)?.write(job.steps()? + 1);
            let bytes = |states: usize| states.saturating_mul(job.state_bytes);
            let mut places = pointer::outputs(states.cast::<u8>(), bytes(capacity), bytes(*length))?;
            job.search.states_back(&mut |state| {
                let last = places.split_off_mut(places.len().saturating_sub(state.len())..);
                pointer::fill(last.unwrap_or_default(), state.iter().copied());
            });
            Ok(())
        })
    }
}
