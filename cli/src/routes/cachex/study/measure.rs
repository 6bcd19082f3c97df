//! Searches random boards with each heuristic.

use serde_json::{Value, json};
use thimble_core::Random;
use thimble_core::engine::Limits;
use thimble_core::engine::text::cachex::Task;
use thimble_core::problems::cachex::{self, Colour, Heuristic, Solution};

use crate::routes::cachex::path::HEURISTICS;
use crate::shell::{Context, Failure, Result};
use crate::study::statistics::Sample;
use crate::study::trials::{self, Tally, record};

/// Of a hundred cells, how many are red and how many blue.
pub const RED: u32 = 15;
pub const BLUE: u32 = 10;
/// The size of the board that the page draws, or the nearest that the study has.
const EXAMPLE_SIZE: u16 = 10;
/// The small boards among which a counterexample is sought.
const CANDIDATES: usize = 2000;

/// The same boards for every heuristic, whichever stones are free.
pub struct Boards<'a> {
    /// In rising order, and not empty.
    pub sizes: &'a [u16],
    pub trials: u64,
    pub seed: u64,
    pub context: &'a Context,
}

/// The boards of one size.
#[derive(Default)]
pub struct Row {
    pub n: u16,
    /// The boards on which a limit stopped any search. All else leaves them out.
    pub stopped: u64,
    /// The least cost, on each board that has a path.
    pub cost: Sample,
    pub none: Searches,
    pub hex: Searches,
    pub own: Searches,
}

/// Those of one heuristic.
#[derive(Default)]
pub struct Searches {
    pub expanded: Sample,
    /// How many found a dearer path than uniform-cost search did.
    pub too_dear: u64,
}

/// One board, searched without a heuristic and by hex distance. A search that a limit stopped is missing.
pub struct Example {
    pub task: Task,
    pub none: Option<Solution>,
    pub hex: Option<Solution>,
}

/// A board on which hex distance finds too dear a path.
pub struct Counterexample {
    pub task: Task,
    pub hex: Solution,
    pub own: Solution,
}

impl Boards<'_> {
    pub fn measure(&self, own: Option<Colour>) -> Result<Vec<Row>> {
        self.sizes.iter().map(|&n| self.row(n, own)).collect()
    }

    fn row(&self, n: u16, own: Option<Colour>) -> Result<Row> {
        let limits = self.context.limits_among(self.trials as usize);
        let trial = |number, row: &mut Row| {
            let task = self.board(n, number)?;
            let by = |heuristic| search(&task, own, heuristic, limits);
            match [Heuristic::None, Heuristic::HexDistance, Heuristic::OwnColour].map(by) {
                [Some(none), Some(hex), Some(own)] => row.add(&none, &hex, &own),
                _ => row.stopped += 1,
            }
            Ok(())
        };
        let row =
            Row { n, ..trials::tally(&format!("n = {n}"), self.trials, usize::MAX, self.context, &trial)? };
        for (searches, (_, heuristic, _)) in [&row.none, &row.hex, &row.own].into_iter().zip(HEURISTICS) {
            record(&row.to_json(own, heuristic, searches), self.context)?;
        }
        Ok(row)
    }

    /// The first board of one size.
    pub fn example(&self) -> Result<Example> {
        let n = self.sizes.iter().copied().min_by_key(|n| n.abs_diff(EXAMPLE_SIZE)).unwrap_or(EXAMPLE_SIZE);
        let task = self.board(n, 0)?;
        let none = search(&task, None, Heuristic::None, self.context.limits);
        let hex = search(&task, None, Heuristic::HexDistance, self.context.limits);
        Ok(Example { task, none, hex })
    }

    /// Of many small boards that mislead hex distance, the one with the fewest stones.
    pub fn counterexample(&self) -> Result<Counterexample> {
        let mut random = Random::new(self.seed);
        let misleading = (0..CANDIDATES).filter_map(|_| {
            let task = Task::random(5, 0, 20, &mut random).ok()?;
            let hex = search(&task, Some(Colour::Blue), Heuristic::HexDistance, Limits::default())?;
            let own = search(&task, Some(Colour::Blue), Heuristic::OwnColour, Limits::default())?;
            (hex.cost > own.cost).then_some(Counterexample { task, hex, own })
        });
        let found = misleading.min_by_key(|found| found.task.board.count(Colour::Blue)).ok_or_else(|| {
            Failure::input("no board of this seed misleads hex distance; try another --seed")
        })?;
        let line = json!({
            "experiment": "counterexample",
            "counterexample": found.task.to_json(),
            "cost": found.own.cost,
            "hex_cost": found.hex.cost,
        });
        record(&line, self.context)?;
        Ok(found)
    }

    fn board(&self, n: u16, number: u64) -> Result<Task> {
        let mut random = Random::stream(self.seed, u64::from(n) << 32 | number);
        Task::random(n, RED, BLUE, &mut random).map_err(Failure::input)
    }
}

/// None if a limit stopped it.
fn search(task: &Task, own: Option<Colour>, heuristic: Heuristic, limits: Limits) -> Option<Solution> {
    let crossing = task.crossing(own).ok()?.guided_by(heuristic);
    let run = limits.run(|budget| cachex::solve(crossing, limits.memory, budget));
    run.stopped_by(run.value.ending).is_none().then_some(run.value)
}

impl Row {
    /// The boards on which every search finished.
    pub fn boards(&self) -> u64 {
        self.none.expanded.count()
    }

    fn add(&mut self, none: &Solution, hex: &Solution, own: &Solution) {
        if let Some(cost) = none.cost {
            self.cost.add(cost.into());
        }
        for (searches, found) in [(&mut self.none, none), (&mut self.hex, hex), (&mut self.own, own)] {
            searches.expanded.add(found.expanded);
            searches.too_dear += u64::from(found.cost != none.cost);
        }
    }

    fn to_json(&self, own: Option<Colour>, heuristic: &str, searches: &Searches) -> Value {
        json!({
            "experiment": "heuristics",
            "n": self.n,
            "own": own.map(|_| "b"),
            "heuristic": heuristic,
            "trials": self.boards() + self.stopped,
            "stopped_trials": self.stopped,
            "mean_expanded": searches.expanded.average(),
            "wrong_rate": (self.boards() > 0).then(|| searches.too_dear as f64 / self.boards() as f64),
        })
    }
}

impl Tally for Row {
    fn merge(&mut self, other: Self) {
        self.stopped += other.stopped;
        self.cost.merge(other.cost);
        for (sum, part) in
            [(&mut self.none, other.none), (&mut self.hex, other.hex), (&mut self.own, other.own)]
        {
            sum.expanded.merge(part.expanded);
            sum.too_dear += part.too_dear;
        }
    }
}
