//! A local-search problem from scratch: the shortest round trip through twelve towns.
//!
//! Run it with `cargo run --example travelling_salesman`.

use thimble_core::local::{Annealing, Candidate, Cost, HillClimbing, Neighbours, Search};
use thimble_core::{Budget, Random};

const TOWNS: usize = 12;

#[derive(Clone)]
struct Tour([(Cost, Cost); TOWNS]);

impl Tour {
    /// City blocks between two stops of the tour.
    fn distance(&self, from: usize, to: usize) -> Cost {
        let a = self.0[from % TOWNS];
        let b = self.0[to % TOWNS];
        (a.0 - b.0).abs() + (a.1 - b.1).abs()
    }
}

impl Candidate for Tour {
    /// Reverses the stops from the first of these to the second. Stop 0 stays.
    type Move = (usize, usize);

    fn cost(&self) -> Cost {
        (0..TOWNS).map(|stop| self.distance(stop, stop + 1)).sum()
    }

    fn randomize(&mut self, random: &mut Random) {
        random.shuffle(&mut self.0);
    }

    fn propose(&self, random: &mut Random) -> Option<Self::Move> {
        let mut stop = || 1 + random.below(TOWNS as u32 - 1) as usize;
        let a = stop();
        let b = stop();
        Some((a.min(b), a.max(b)))
    }

    /// Only the two legs at the ends change, however long the stretch.
    fn delta(&self, (first, last): Self::Move) -> Cost {
        let old = self.distance(first - 1, first) + self.distance(last, last + 1);
        self.distance(first - 1, last) + self.distance(first, last + 1) - old
    }

    fn apply(&mut self, (first, last): Self::Move) {
        self.0[first..=last].reverse();
    }
}

/// Only hill climbing and the beam need this.
impl Neighbours for Tour {
    fn neighbours(&self, visit: impl FnMut(Self::Move)) {
        (1..TOWNS).flat_map(|first| (first + 1..TOWNS).map(move |last| (first, last))).for_each(visit);
    }
}

fn main() {
    // The towns stand on 4 by 3 crossings, so the best tour is 12 blocks.
    let towns = Tour(core::array::from_fn(|town| (town as Cost % 4, town as Cost / 4)));

    let annealing = Annealing::auto(&towns, 5_000);
    let mut search = Search::from_random(annealing, towns.clone(), Random::new(1));
    let annealed = search.run(&mut Budget::unlimited());
    println!("Annealing: {} blocks, by {:?}", annealed.cost, search.best().0);

    let mut search = Search::from_random(HillClimbing::new().restarts(20), towns, Random::new(1));
    let climbed = search.run(&mut Budget::unlimited());
    println!("Hill climbing: {} blocks, by {:?}", climbed.cost, search.best().0);

    assert_eq!((annealed.cost, climbed.cost), (12, 12));
}
