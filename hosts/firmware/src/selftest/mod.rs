//! All eight problems, on cases whose answers are known.

mod games;
mod local;
mod paths;

use thimble_core::Budget;

use crate::Terminal;
use crate::meter::Stopwatch;

/// A job's answer. `None` stands for one that is missing, or that fails the job's own check.
type Answer = Option<u32>;

struct Job {
    name: &'static str,
    /// What the answer counts.
    unit: &'static str,
    expected: u32,
    /// It spends its nodes from the budget.
    run: fn(&mut Budget) -> Answer,
}

const JOBS: [Job; 8] = [
    Job { name: "puzzle", unit: "moves", expected: 31, run: paths::hardest_eight_puzzle },
    Job { name: "cachex", unit: "cells", expected: 8, run: paths::cachex },
    Job { name: "widgets", unit: "miles by GRAPHPLAN", expected: 1228, run: paths::planned_widgets },
    Job { name: "queens", unit: "queens at peace", expected: local::QUEENS, run: local::queens },
    Job { name: "peaks", unit: "walks checked", expected: local::WALKS, run: local::peaks },
    Job { name: "gomoku", unit: "plies to win", expected: 3, run: games::gomoku },
    Job { name: "spin", unit: "plies to win", expected: 3, run: games::spin },
    Job { name: "nim", unit: "matches to take", expected: 2, run: games::nim },
];

/// Runs the jobs and shows what each found and cost. False if an answer is wrong.
pub fn run(terminal: &Terminal) -> bool {
    let key_pressed = || terminal.is_key_pressed();
    let mut is_sound = true;
    for job in &JOBS {
        let mut budget = Budget::unlimited().stop_when(&key_pressed).poll_every(32);
        let stopwatch = Stopwatch::start();
        let answer = (job.run)(&mut budget);
        let cost = stopwatch.stop();
        if budget.remaining() == 0 {
            terminal.text("Interrupted.\n");
            return is_sound;
        }
        let is_right = answer == Some(job.expected);
        terminal.text(if is_right { "ok " } else { "FAILED " }).text(job.name).text(": ");
        answer.map_or_else(|| terminal.text("no"), |answer| terminal.number(answer));
        terminal.byte(b' ').text(job.unit).text(", ").number(budget.spent()).text(" nodes\n");
        cost.show(terminal);
        is_sound &= is_right;
    }
    terminal.text(if is_sound { "The self-test passed.\n" } else { "The self-test FAILED.\n" });
    is_sound
}
