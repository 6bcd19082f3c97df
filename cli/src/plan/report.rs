//! What the planner has found, for people and for other planners' tools.

use thimble_core::engine::plan::Answer;
use thimble_core::engine::text::numbers;
use thimble_core::problems::pddl::Pddl;

/// The plan in the format of the planning competitions: an action a line, and the cost in a comment.
pub fn plan_file(pddl: &Pddl, answer: &Answer) -> Option<String> {
    let cost = answer.cost?;
    let kind = if pddl.has_metric() { "general" } else { "unit" };
    let actions: String = answer.plan.iter().flatten().map(|action| format!("{action}\n")).collect();
    Some(format!("{actions}; cost = {cost} ({kind} cost)\n"))
}

/// For people. All but the plan is in comments, so that other programs can read it too.
pub fn to_text(answer: &Answer) -> String {
    let bound = answer.lower_bound.unwrap_or(0.into());
    let text = match (answer.plan.as_ref().zip(answer.cost), answer.stopped_by) {
        (None, None) => match &answer.unreachable_goal {
            Some(fact) => format!("No plan.\n; The goal needs {fact}, which no actions can make true."),
            None => "No plan.\n; It is proven that the goal cannot be reached.".into(),
        },
        (None, Some(limit)) if bound == 0.into() => format!("Stopped by {limit}, with no plan yet."),
        (None, Some(limit)) => {
            format!("Stopped by {limit}, with no plan yet. None costs less than {bound}.")
        }
        (Some((plan, cost)), limit) => {
            let proof = match limit {
                _ if answer.is_optimal() => ", which is optimal.".into(),
                None if bound == 0.into() => ", which may not be the least.".into(),
                None => format!(". No plan costs less than {bound}."),
                Some(limit) => format!(". Stopped by {limit}; no plan costs less than {bound}."),
            };
            let length = numbers::counted(plan.len() as u64, "step");
            format!("{}; {length}, at a cost of {cost}{proof}", lines(answer, plan))
        }
    };
    let expanded = numbers::count(answer.expanded);
    format!("{text}\n; Nodes expanded: {expanded}, in {}", numbers::duration(answer.seconds))
}

/// One line on a search that is still running.
pub fn progress(answer: &Answer) -> String {
    let best = answer.cost.map_or("no plan yet".into(), |cost| format!("the best so far costs {cost}"));
    let bound = answer.lower_bound.unwrap_or(0.into());
    format!("No plan costs less than {bound}; {best}; {}", numbers::counted(answer.expanded, "node"))
}

/// GRAPHPLAN's actions have their levels in front, as the competitions write parallel plans.
fn lines(answer: &Answer, plan: &[String]) -> String {
    match &answer.levels {
        Some(levels) => {
            levels.iter().zip(plan).map(|(level, action)| format!("{level}: {action}\n")).collect()
        }
        None => plan.iter().map(|action| format!("{action}\n")).collect(),
    }
}
