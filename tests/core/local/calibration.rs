//! Annealing that chooses its own temperatures.

use thimble_core::local::{Annealing, Candidate, Cost, DeadEnd};
use thimble_core::{Ending, Random};
use thimble_models::local::board;

use super::run;

const SCALES: [Cost; 3] = [1, 1_000, 1_000_000];

/// The same problem, with every cost multiplied.
#[derive(Clone)]
struct Scaled<C> {
    candidate: C,
    scale: Cost,
}

impl<C: Candidate> Candidate for Scaled<C> {
    type Move = C::Move;

    fn cost(&self) -> Cost {
        self.candidate.cost() * self.scale
    }
    fn is_goal(&self) -> bool {
        self.candidate.is_goal()
    }
    fn randomize(&mut self, random: &mut Random) {
        self.candidate.randomize(random);
    }
    fn propose(&self, random: &mut Random) -> Option<C::Move> {
        self.candidate.propose(random)
    }
    fn delta(&self, change: C::Move) -> Cost {
        self.candidate.delta(change) * self.scale
    }
    fn apply(&mut self, change: C::Move) {
        self.candidate.apply(change);
    }
}

/// The example's travelling salesman, on any number of crossings.
#[derive(Clone)]
struct Tour(Vec<(Cost, Cost)>);

impl Tour {
    /// With an even number of towns, the best tour has a block for each.
    fn on_grid(width: Cost, height: Cost) -> Self {
        Self((0..width * height).map(|town| (town % width, town / width)).collect())
    }

    fn distance(&self, from: usize, to: usize) -> Cost {
        let a = self.0[from % self.0.len()];
        let b = self.0[to % self.0.len()];
        (a.0 - b.0).abs() + (a.1 - b.1).abs()
    }
}

impl Candidate for Tour {
    type Move = (usize, usize);

    fn cost(&self) -> Cost {
        (0..self.0.len()).map(|stop| self.distance(stop, stop + 1)).sum()
    }
    fn randomize(&mut self, random: &mut Random) {
        random.shuffle(&mut self.0);
    }
    fn propose(&self, random: &mut Random) -> Option<Self::Move> {
        let [a, b] = [(); 2].map(|()| 1 + random.below(self.0.len() as u32 - 1) as usize);
        Some((a.min(b), a.max(b)))
    }
    fn delta(&self, (first, last): Self::Move) -> Cost {
        let old = self.distance(first - 1, first) + self.distance(last, last + 1);
        self.distance(first - 1, last) + self.distance(first, last + 1) - old
    }
    fn apply(&mut self, (first, last): Self::Move) {
        self.0[first..=last].reverse();
    }
}

#[test]
fn queens_are_solved_at_every_scale() {
    for scale in SCALES {
        for n in [8, 40] {
            let queens = Scaled { candidate: board(n), scale };
            for seed in 0..10 {
                let outcome = run(Annealing::auto(&queens, 200_000), queens.clone(), seed);
                assert_eq!(outcome.ending, Ending::Solved, "{n} queens, scale {scale}, seed {seed}");
            }
        }
    }
}

#[test]
fn the_best_tour_is_found_at_every_scale() {
    for scale in SCALES {
        for (width, height, steps) in [(4, 3, 5_000), (6, 6, 100_000)] {
            let tour = Scaled { candidate: Tour::on_grid(width, height), scale };
            for seed in 0..10 {
                let outcome = run(Annealing::auto(&tour, steps), tour.clone(), seed);
                assert_eq!(outcome.cost, width * height * scale, "scale {scale}, seed {seed}");
            }
        }
    }
}

/// So the tests above do need the temperatures to follow the scale.
#[test]
fn temperatures_for_another_scale_do_worse() {
    let tour = Tour::on_grid(6, 6);
    let too_hot = Annealing::auto(&Scaled { candidate: tour.clone(), scale: 1_000 }, 100_000);
    assert!(run(too_hot, tour, 1).cost > 2 * 36);
}

#[test]
fn a_problem_with_no_move_or_no_slope_is_no_trouble() {
    assert_eq!(run(Annealing::auto(&board(1), 10), board(1), 1).ending, Ending::Solved);
    let level = Scaled { candidate: Tour::on_grid(2, 2), scale: 0 };
    for steps in [0, 1, 10] {
        let outcome = run(Annealing::auto(&level, steps), level.clone(), 1);
        assert_eq!((outcome.gave_up, outcome.steps), (Some(DeadEnd::OutOfSteps), steps));
    }
}
