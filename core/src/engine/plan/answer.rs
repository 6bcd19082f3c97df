//! What the planner says.

use alloc::string::String;
use alloc::vec::Vec;

use crate::engine::Limit;
use crate::problems::graph::Amount;

/// The best plan that was found, and what is proven. With neither a plan nor a limit, there is no plan.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// Its actions in order, each as in `(pick a b)`.
    pub plan: Option<Vec<String>>,
    /// From GRAPHPLAN: the level of each of those, from 1. The actions of a level may be done in any order.
    pub levels: Option<Vec<u32>>,
    /// The cost of that plan.
    pub cost: Option<Amount>,
    /// No plan costs less. It is `None` once it is proven that there is no plan.
    pub lower_bound: Option<Amount>,
    /// The states, or GRAPHPLAN's goal sets, that all of the searches expanded.
    pub expanded: u64,
    /// How long grounding and searching took.
    pub seconds: f64,
    /// The limit that stopped the search, if one did.
    pub stopped_by: Option<Limit>,
    /// A fact of the goal that is to blame if there is no plan.
    pub unreachable_goal: Option<String>,
}

impl Answer {
    /// Whether there is a plan, and it is proven cheapest.
    pub fn is_optimal(&self) -> bool {
        self.cost.is_some() && self.cost == self.lower_bound
    }
}
