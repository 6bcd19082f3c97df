//! The searches that take closures.

use std::cell::Cell;
use std::hash::Hash;

use proptest::prelude::*;
use thimble_core::path::{self, Finder, Fixed, NoPath};
use thimble_core::{Budget, Random};
use thimble_models::routes::{closures, least_costs};

use crate::seeded;

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn they_match_the_model(bytes in prop::collection::vec(any::<u8>(), 160)) {
        closures::check(&bytes);
    }
}

/// Large enough for the table to grow, and for keys to fall on every level of the queue.
#[test]
fn one_finder_serves_searches_of_all_sizes_and_scales() {
    let mut random = Random::new(1);
    let mut finder = Finder::new();
    let mut fixed = Box::new(Finder::<_, _, Fixed<3000>>::fixed());
    for (states, dearest) in [(3000, 3), (5, 9), (3000, 1 << 20), (70, 200), (1500, 5000)] {
        let mut edge = |_| (random.below(states), random.below(dearest));
        let edges: Vec<[(u32, u32); 4]> = (0..states).map(|_| std::array::from_fn(&mut edge)).collect();
        let expected = least_costs(0, |&state| edges[state as usize].into());
        for shift in [0, 13, 34] {
            let successors =
                |&state: &u32| edges[state as usize].map(|(to, cost)| (to, u64::from(cost) << shift));
            finder.explore(&0, successors).unwrap();
            fixed.explore(&0, successors).unwrap();
            // Dijkstra's algorithm expands a state twice only if its queue is out of order.
            assert_eq!([finder.expanded(), fixed.expanded()], [expected.len() as u64; 2]);
            for (state, &cost) in &expected {
                let routes = [finder.route_to(state), fixed.route_to(state)];
                assert_eq!(routes.map(|route| route.unwrap().cost()), [u64::from(cost) << shift; 2]);
            }
        }
    }
}

#[test]
fn no_pattern_of_states_makes_them_pile_up() {
    struct Counted<'a, S>(S, &'a Cell<u64>);
    impl<S: Clone> Clone for Counted<'_, S> {
        fn clone(&self) -> Self {
            Self(self.0.clone(), self.1)
        }
    }
    impl<S: Eq> PartialEq for Counted<'_, S> {
        fn eq(&self, other: &Self) -> bool {
            self.1.set(self.1.get() + 1);
            self.0 == other.0
        }
    }
    impl<S: Eq> Eq for Counted<'_, S> {}
    impl<S: Hash> Hash for Counted<'_, S> {
        fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
            self.0.hash(hasher);
        }
    }
    fn comparisons<S: Clone + Eq + Hash>(nth: fn(u64) -> S) -> u64 {
        let count = Cell::new(0);
        let mut rest = 1..20_000;
        let next = |_: &_| rest.next().map(|number| Counted(nth(number), &count));
        assert!(path::bfs(&Counted(nth(0), &count), next, |_| false).is_err());
        count.get()
    }
    let counts = [
        comparisons(|n| n << 16),
        comparisons(|n| n << 48),
        comparisons(|n| n * 832_040),
        comparisons(|n| (n, true)),
        comparisons(|n| (n % 150, n / 150, 0u8)),
        comparisons(|n| n.to_string()),
    ];
    assert!(counts.iter().all(|&count| count < 20_000), "{counts:?}");
}

#[test]
fn a_bad_cost_is_an_error_and_an_infinite_one_is_no_step() {
    let along = |step: f64, estimate: f64| path::astar(&0, |&n| [(n + 1, step)], |_| estimate, |&n| n == 2);
    for bad in [-1.0, f64::NAN, f64::NEG_INFINITY] {
        assert_eq!([along(bad, 0.0), along(1.0, bad)], [Err(NoPath::BadCost), Err(NoPath::BadCost)]);
    }
    assert_eq!(along(f64::INFINITY, 0.0), Err(NoPath::Unreachable));
    assert_eq!(along(1.0, f64::INFINITY), Err(NoPath::Unreachable));
    assert_eq!(along(f64::MAX, 0.0), Err(NoPath::Overflow));
    assert_eq!(along(-0.0, -0.0), Ok((vec![0, 1, 2], 0.0)));
    assert_eq!(path::ucs(&0, |&n| [(n + 1, -1)], |&n| n == 2), Err(NoPath::BadCost));
    assert_eq!(path::ucs(&0, |&n| [(n + 1, u64::MAX)], |&n| n == 1), Ok((vec![0, 1], u64::MAX)));
}

#[test]
fn a_search_that_has_failed_stays_so() {
    let mut finder = Finder::new().limited_to(1 << 16);
    let endless = |&n: &u32| [(2 * n, 1), (2 * n + 1, 1)];
    assert_eq!(finder.explore(&1, endless), Err(NoPath::OutOfStorage));
    assert!((1000..=(1 << 16) / 20).contains(&finder.routes().count()));
    assert_eq!(
        finder.run(endless, |_| 0, |_| true, &mut Budget::unlimited()).err(),
        Some(NoPath::OutOfStorage)
    );
    assert_eq!(finder.ucs(&1, endless, |&n| n == 9).map(|route| route.states()), Ok(vec![1, 2, 4, 9]));
}
