//! A path problem from scratch: measure 4 litres with a 3-litre and a 5-litre jug.
//!
//! Run it with `cargo run --example water_jugs`.

use core::mem::MaybeUninit;

use thimble_core::Budget;
use thimble_core::path::{Cost, Problem, QueueingFunction, Storage, general_search};

struct Jugs;

impl Problem for Jugs {
    /// The litres in the small jug and in the large one.
    type State = (u8, u8);
    type Action = &'static str;

    fn start(&self) -> (u8, u8) {
        (0, 0)
    }

    fn is_goal(&self, &(_, large): &(u8, u8)) -> bool {
        large == 4
    }

    fn successors(&self, &(small, large): &(u8, u8), mut visit: impl FnMut(&'static str, (u8, u8), Cost)) {
        let up = small.min(5 - large);
        let down = large.min(3 - small);
        visit("fill the small jug", (3, large), 1);
        visit("fill the large jug", (small, 5), 1);
        visit("empty the small jug", (0, large), 1);
        visit("empty the large jug", (small, 0), 1);
        visit("pour the small jug into the large", (small - up, large + up), 1);
        visit("pour the large jug into the small", (small + down, large - down), 1);
    }
}

fn main() -> Result<(), Box<dyn core::error::Error>> {
    // No heap is needed. With one, `Storage::growable()` replaces these two lines.
    let mut nodes = [MaybeUninit::uninit(); 24];
    let mut queue = [MaybeUninit::uninit(); 24];
    let mut index = [0; 48];
    let storage = Storage::in_slices(&mut nodes, &mut queue, &mut index);

    let mut search = general_search(Jugs, QueueingFunction::UniformCost).on(storage);
    let outcome = search.run(&mut Budget::unlimited());
    assert_eq!(outcome.cost, Some(6));

    let mut steps = heapless::Vec::<_, 8>::new();
    search.path().actions_into(&mut steps)?;
    println!("{}.\n{} nodes expanded.", steps.join(",\n"), outcome.expanded);
    Ok(())
}
