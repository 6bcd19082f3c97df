//! Every local search, on queens and on peaks.

use core::hint::black_box;

use thimble_core::local::{
    Annealing, Beam, Candidate, Cooling, Genetic, HillClimbing, Member, Method, RandomWalk, Search,
};
use thimble_core::problems::peaks::{Grid, Strategy};
use thimble_core::problems::queens::{
    Board, MinConflicts, Permutation, Splice, Tuning, board_cells, conflicts,
};
use thimble_core::{Budget, Random};

type Cells = [u16; board_cells(8)];

pub fn exercise() {
    black_box((on_boards(), min_conflicts(), owning_min_conflicts(), peaks()));
}

fn random() -> Random {
    Random::new(black_box(1))
}

fn budget() -> Budget<'static> {
    black_box(Budget::unlimited())
}

fn search<C: Candidate>(method: impl Method<C>, start: C) {
    let mut search = Search::from_random(black_box(method), black_box(start), random());
    black_box((search.run(&mut budget()), search.best(), search.current(), search.members()));
    black_box(search.into_parts());
}

fn places<C>() -> heapless::Vec<Member<C>, 8> {
    heapless::Vec::new()
}

fn on_boards() -> Option<()> {
    let (n, steps, temperature) = black_box((8, 100, 1.0));
    let board = Board::<Cells>::new(n, [0; _]).ok()?;
    search(RandomWalk::new(steps), board);
    search(HillClimbing::new().sideways(n).restarts(n).steps_per_climb(steps), board);
    search(Tuning::new(n).annealing(), board);
    search(Annealing::auto(&black_box(board), steps), board);
    search(Annealing::new(Cooling::linear(temperature), steps), board);
    search(Annealing::new(Cooling::logarithmic(temperature), steps), board);
    search(Beam::new(black_box(4), steps, places()), board);
    search(Genetic::new(n, Splice::OnePoint, steps, places()), board);
    let permutation = Permutation::<Cells>::new(n, [0; _]).ok()?;
    search(Genetic::new(n, (), steps, places()), permutation);
    black_box(permutation.columns());
    black_box(conflicts(black_box(board).columns(), black_box(&mut [0; 4][..]))).ok().map(drop)
}

fn min_conflicts() -> Option<u64> {
    let mut words = [0; MinConflicts::words(100)];
    let search = MinConflicts::new(black_box(100), black_box(&mut words[..]), random()).ok()?;
    let mut search = black_box(search.restarts(1));
    black_box(search.run(&mut budget()));
    conflicts(search.best(), black_box(&mut [0; 8][..])).ok()
}

fn owning_min_conflicts() -> Option<u32> {
    let words = black_box([0; MinConflicts::words(100)]);
    let mut search = black_box(MinConflicts::owning(black_box(100), words, random()).ok()?);
    black_box(search.run(&mut budget()));
    black_box(search.into_storage()).first().copied()
}

fn peaks() -> Option<()> {
    let mut heights = [0; 64];
    let heights = Grid::random(&mut heights, &mut random()).heights();
    let grid = Grid::new(black_box(heights), black_box(8)).ok()?;
    let strategy: Strategy = black_box("hill").parse().ok()?;
    black_box(strategy.run(grid, random(), &mut budget(), |stand| {
        black_box(stand);
    }));
    black_box(strategy.run_for(black_box(50), grid, random(), &mut budget(), |_| {}));
    Some(())
}
