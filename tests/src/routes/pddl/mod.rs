//! Random PDDL tasks, and an interpreter that tries every action in every state.

mod grounding;
mod random;
mod solving;
mod task;
mod text;

use std::collections::{BTreeMap, VecDeque};

use thimble_core::problems::pddl::Pddl;

use self::task::{State, Step, Task};
use super::{Choices, least_wide_costs};

/// About how many bytes the largest tasks are made from.
pub const BYTES: usize = 1500;

/// No more states of a task are explored.
const MAX_STATES: usize = 200;

/// The first states that a breadth-first search reaches.
struct Space {
    initial: State,
    steps: BTreeMap<State, Vec<Step>>,
    /// Whether there are no others.
    is_whole: bool,
}

impl Space {
    fn explore(initial: State, steps_from: &dyn Fn(State) -> Vec<Step>) -> Self {
        let mut steps = BTreeMap::new();
        let mut waiting = VecDeque::from([initial]);
        while let Some(state) = waiting.pop_front() {
            if steps.contains_key(&state) {
                continue;
            }
            if steps.len() == MAX_STATES {
                return Self { initial, steps, is_whole: false };
            }
            waiting.extend(steps.entry(state).or_insert(steps_from(state)).iter().map(|step| step.after));
        }
        Self { initial, steps, is_whole: true }
    }

    /// The least sum of `cost` on the way to a goal, in a space that is whole.
    fn least(&self, is_goal: &dyn Fn(State) -> bool, cost: fn(&Step) -> u32) -> Option<u64> {
        let steps = |state: &State| self.steps[state].iter().map(|step| (step.after, cost(step))).collect();
        let costs = least_wide_costs(self.initial, steps).into_iter();
        costs.filter(|&(state, _)| is_goal(state)).map(|(_, cost)| cost).min()
    }
}

/// A task as the model has it, and as the core has read it.
struct Case {
    task: Task,
    space: Space,
    pddl: Pddl,
}

impl Case {
    fn new(choices: &mut Choices) -> Self {
        let task = random::task(choices);
        let pddl = Pddl::read(&task.domain(), &task.problem())
            .unwrap_or_else(|error| panic!("{error}\n{}", task.domain()));
        let space = Space::explore(task.initial, &|state| task.steps(state));
        Self { task, space, pddl }
    }

    /// A cost of the core's in the model's units.
    fn tenths(&self, cost: u64) -> u64 {
        cost * 10 / 10u64.pow(self.pddl.decimals())
    }

    fn least_cost(&self) -> Option<u64> {
        self.space.least(&|state| self.task.is_goal(state), |step| step.cost)
    }
}

/// A failed check shows the files that it failed on.
impl Drop for Case {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}\n{}", self.task.domain(), self.task.problem());
        }
    }
}

/// Holds the grounder and the checker of plans against the model.
pub fn check_grounding(bytes: &[u8]) {
    let (for_checks, for_task) = bytes.split_at(bytes.len() / 20);
    let case = Case::new(&mut Choices(for_task));
    let choices = &mut Choices(for_checks);
    grounding::check(&case, choices.below(256) * 100);
    solving::check_checker(&case, choices);
}

/// Holds every way to search against the model.
pub fn check_solving(bytes: &[u8]) {
    let choices = &mut Choices(bytes);
    let nodes = choices.below(24) as u64;
    let memory = choices.below(256) * 150;
    let case = Case::new(choices);
    if case.space.is_whole {
        solving::check_solver(&case, nodes, memory);
    }
}
