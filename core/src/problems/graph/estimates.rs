//! A user's estimates, and whether they can be trusted.

use alloc::vec::Vec;

use super::search::Search;
use super::searchable::Stored;
use super::{Amount, Error, Graph, Node};
use crate::path::Algorithm;
use crate::{Budget, Ending};

/// An estimate that is more than the cheapest way from its node to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overestimate {
    /// Whose it is.
    pub node: Node,
    /// What was given.
    pub estimate: Amount,
    /// What the cheapest way costs.
    pub actual: Amount,
}

impl Graph {
    /// Sets what guides A*, IDA* and greedy search. A node that is not listed gets 0.
    pub fn set_estimates(&mut self, estimates: &[(Node, Amount)]) -> Result<(), Error> {
        let finest = estimates.iter().map(|(_, estimate)| estimate.decimals()).max();
        let decimals = finest.unwrap_or(0).max(self.arcs.costs.decimals());
        let mut units = alloc::vec![0; self.names.len()];
        for (node, estimate) in estimates {
            *units.get_mut(node.index()).ok_or(Error::UnknownNode)? = estimate.in_units(decimals)?;
        }
        self.arcs.costs.make_room(decimals, 0)?;
        self.estimates = units;
        Ok(())
    }

    /// All that are too high for `goal`, or the ending of the search that was to tell.
    #[inline(never)]
    pub(super) fn overestimates(
        &self,
        goal: Node,
        max_bytes: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Overestimate>, Ending> {
        if self.estimates.is_empty() || self.estimates[goal.index()] == 0 && self.is_consistent() {
            return Ok(Vec::new());
        }
        let reversed = self.arcs.reversed();
        let stored = Stored { arcs: &reversed, estimates: &[], goal: None };
        let mut search = Search::new(stored, goal, Algorithm::Ucs, max_bytes);
        match search.run(budget, |_, _| {}) {
            Ending::Solved => {}
            stopped => return Err(stopped),
        }
        let mut too_high = Vec::new();
        for found in &search.found {
            let node = found.node;
            let estimate = self.estimates[node.index()];
            let actual = search.labels[node.index()].cost;
            if estimate > actual {
                too_high.push(Overestimate {
                    node,
                    estimate: self.arcs.amount(estimate),
                    actual: self.arcs.amount(actual),
                });
            }
        }
        Ok(too_high)
    }

    /// Whether no estimate falls along an arc by more than the arc costs.
    fn is_consistent(&self) -> bool {
        let via = |arc| self.arcs.cost(arc) + self.estimates[self.arcs.head(arc).index()];
        self.nodes().all(|node| self.arcs.leaving(node).all(|arc| self.estimates[node.index()] <= via(arc)))
    }
}
