//! The growing frontier and index against the plain ones, on searches that outgrow them many times.

use std::hash::{Hash, Hasher};

use thimble_core::path::{
    Buckets, Cost, DenseIndex, HashIndex, Heap, Problem, QueueingFunction, Storage, general_search,
};
use thimble_core::{Budget, Ending};

/// A number whose hash sees only the bits of `MASK`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Place<const MASK: u32>(u32);

impl<const MASK: u32> Hash for Place<MASK> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(self.0 & MASK);
    }
}

/// So many places, joined by steps of unequal cost, so that many are reached again more cheaply.
struct Tangle<const MASK: u32>(u32);

impl<const MASK: u32> Problem for Tangle<MASK> {
    type State = Place<MASK>;
    type Action = ();

    fn start(&self) -> Place<MASK> {
        Place(0)
    }

    fn is_goal(&self, _: &Place<MASK>) -> bool {
        false
    }

    fn successors(&self, &Place(at): &Place<MASK>, mut visit: impl FnMut((), Place<MASK>, Cost)) {
        for (next, cost) in [(at + 1, at % 7), (3 * at, 2), (7 * at + 5, at % 11)] {
            visit((), Place(next % self.0), cost);
        }
    }
}

fn assert_same_order<const MASK: u32>(tangle: Tangle<MASK>) {
    let search = || general_search(&tangle, QueueingFunction::UniformCost);
    let mut slots = vec![0; tangle.0 as usize];
    let mut plain = Vec::new();
    let mut grown = Vec::new();
    let index = DenseIndex::new(&mut slots, |place: &Place<MASK>| place.0 as usize);
    let expected = search()
        .on(Storage::new(Vec::new(), Heap::new(Vec::new()), index))
        .run_observed(&mut Budget::unlimited(), |visit| plain.push((visit.state.0, visit.cost)));
    let outcome = search()
        .on(Storage::new(Vec::new(), Buckets::new(Vec::new(), Vec::new()), HashIndex::new()))
        .run_observed(&mut Budget::unlimited(), |visit| grown.push((visit.state.0, visit.cost)));
    assert_eq!((expected.ending, expected.expanded), (Ending::NoSolution, tangle.0.into()));
    assert!(outcome == expected && grown == plain);
}

#[test]
fn buckets_and_a_hash_index_expand_in_the_order_of_a_heap_and_a_dense_index() {
    assert_same_order(Tangle::<{ u32::MAX }>(1_000_000));
}

#[test]
fn states_with_one_hash_are_told_apart() {
    assert_same_order(Tangle::<3>(1000));
}
