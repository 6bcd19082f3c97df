//! The path searches that take closures, and those that are chosen by name.

use core::hint::black_box;

use heapless::Vec;
use thimble_core::Budget;
use thimble_core::path::{Algorithm, Cost, Finder, Fixed, FixedStorage, IdaStar, Problem, UnitSteps};

pub fn exercise() {
    black_box(closures());
    black_box(by_name());
}

fn closures() -> Option<()> {
    let successors = |state: &u8| black_box([(*state, 1.5f32); 2]);
    let is_goal = |state: &u8| black_box(*state == 9);
    let mut finder = Finder::<_, _, Fixed<100>>::fixed();
    let finder = black_box(&mut finder);
    black_box(finder.explore(&0, successors).is_ok());
    black_box((finder.route_to(&black_box(3)).map(|route| route.cost()), finder.routes().count()));
    finder.begin(&black_box(0));
    let route =
        finder.run(successors, |_| black_box(0.0), is_goal, &mut black_box(Budget::unlimited())).ok()?;
    black_box(route.states_into(black_box(&mut Vec::<_, 8>::new())).is_ok());
    let mut finder = Finder::<_, _, Fixed<100>>::fixed();
    black_box(black_box(&mut finder).bfs(&0, |state| black_box([*state; 2]), is_goal).ok()?.cost());
    Some(())
}

struct Opaque;

impl Problem for Opaque {
    type State = u8;
    type Action = ();

    fn start(&self) -> u8 {
        black_box(0)
    }

    fn is_goal(&self, _: &u8) -> bool {
        black_box(false)
    }

    fn successors(&self, state: &u8, mut visit: impl FnMut((), u8, Cost)) {
        for (next, cost) in black_box([(*state, 1); 2]) {
            visit((), next, cost);
        }
    }
}

fn by_name() -> Option<()> {
    let mut budget = black_box(Budget::unlimited());
    let algorithm: Algorithm = black_box("bfs").parse().ok()?;
    let mut search = algorithm.search(Opaque, FixedStorage::<_, _, 16>::fixed());
    black_box((search.run(&mut budget), search.path().states_back().last(), algorithm.name()));
    black_box(IdaStar::new(UnitSteps(Opaque), Vec::<_, 8>::new(), Vec::<_, 8>::new()).run(&mut budget));
    Some(())
}
