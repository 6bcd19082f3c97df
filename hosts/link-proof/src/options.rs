//! The settings, observers, accessors and kinds of storage that the areas' own runs leave out.

use core::hint::black_box;
use core::mem::MaybeUninit;

use heapless::Vec;
use thimble_core::local::{Annealing, Cooling, Genetic, Search};
use thimble_core::path::{Beam, Buckets, DenseIndex, IdaStar, QueueingFunction, Storage, general_search};
use thimble_core::problems::cachex::{self, Cell, Crossing};
use thimble_core::problems::gomoku::Training;
use thimble_core::problems::puzzle::{self, Move, TablePlan, TableSize};
use thimble_core::problems::queens::{self, Splice, Tuning};
use thimble_core::problems::widgets::{self, Job, Objective, Roads, Routing};
use thimble_core::store::SliceStore;
use thimble_core::{Budget, Random};

pub fn exercise() {
    black_box((paths(), local_searches(), accessors()));
}

fn observe<T>(seen: T) {
    black_box(seen);
}

fn paths() -> Option<()> {
    let stop = || black_box(false);
    let budget = &mut Budget::nodes(black_box(9)).stop_when(&stop).poll_every(black_box(1));
    let board = cachex::Board::new(black_box(5), [0; 7]).ok()?;
    let crossing = black_box(Crossing::new(&board, Cell::new(0, 0), Cell::new(4, 4)).ok()?);
    let mut nodes = [MaybeUninit::uninit(); 8];
    let mut slots = [0; 25];
    let (nodes, slots) = black_box((&mut nodes[..], &mut slots[..]));
    let buckets = || Buckets::new(Vec::<_, 32>::new(), Vec::<_, 32>::new());
    let number = |cell: &Cell| usize::from(cell.r()) * 5 + usize::from(cell.q());

    let storage = Storage::new(SliceStore::new(nodes), buckets(), DenseIndex::new(slots, number));
    let mut search =
        general_search(crossing, black_box(QueueingFunction::AStar)).on(storage.limited_to(black_box(99)));
    black_box(budget.lend(black_box(3), |slice| search.run_observed(slice, |visit| observe(visit))));
    let storage = Storage::new(SliceStore::new(nodes), buckets(), DenseIndex::new(slots, number));
    black_box(Beam::new(crossing, black_box(2), storage).run_observed(budget, |visit| observe(visit)));
    let mut search = IdaStar::new(crossing, Vec::<_, 8>::new(), Vec::<_, 8>::new()).only_to(black_box(9));
    black_box((search.run_observed(budget, |visit| observe(visit)), search.nearest()));
    Some(())
}

fn local_searches() -> Option<()> {
    let budget = &mut black_box(Budget::unlimited());
    let random = Random::stream(black_box(1), black_box(2));
    let (count, real) = black_box((8, 0.5));
    let board = queens::Board::new(count, [0; queens::board_cells(8)]).ok()?;
    let annealing = Annealing::new(Cooling::geometric(real, black_box(0.1)), count.into()).hold(count);
    black_box(Search::new(annealing, board, random.clone()).run_observed(budget, |search| observe(search)));
    let genetic = Genetic::new(count, black_box(Splice::OnePoint), count.into(), Vec::<_, 8>::new());
    black_box(Search::new(genetic.crossover_rate(real).mutation_rate(real), board, random).run(budget));
    let tuning = black_box(Tuning::new(count));
    black_box((
        tuning.geometric(real),
        tuning.annealing_steps(),
        tuning.beam_rounds(),
        tuning.genetic_steps(),
    ));
    Some(())
}

fn accessors() -> Option<()> {
    let mut board = black_box(puzzle::Board::blank_last(black_box(3), black_box(3)).ok()?);
    black_box((board.slide(black_box(Move::Up)).is_ok(), board.can_reach(black_box(&board)), board.tiles()));
    let plan = TablePlan::new(&board, black_box(TableSize::Standard)).ok()?;
    black_box((plan.image_bytes(), plan.scratch_bytes(), plan.blank()));

    let mut training = black_box(Training::default());
    training.merge(black_box(&Training::default()));
    black_box(training.error_of_guessing_draws());

    widgets::randomize(black_box(&mut []), black_box(5), &mut Random::new(1));
    let mut scratch = [0; 50];
    let roads = Roads::new(black_box(5), black_box(&[]), &mut scratch).ok()?;
    let job = Job::new(black_box(&[]), Objective::Miles(roads)).ok()?;
    black_box((roads.miles(black_box(&[])), Routing::<5>::blind(job).ok()));
    Some(())
}
