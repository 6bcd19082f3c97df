//! The page of the peaks study.

use thimble_core::engine::peaks::Experiment;
use thimble_core::engine::text::Status;
use thimble_core::engine::text::numbers::{count, counted};
use thimble_core::engine::text::peaks::Walk;
use thimble_core::problems::peaks::{Stand, Strategy};

use super::measure::{Counts, Shown};
use crate::shell::Result;
use crate::shell::table::{Cell, Table};
use crate::study::statistics::{Estimate, cells};
use crate::study::words::list;
use crate::study::{Axis, Plot, Point, Ranking, Study};

/// The rest of a longer walk is only in the JSON.
const MOST_STEPS_SHOWN: usize = 22;
/// With fewer trials than this, more are worth advising.
const AMPLE_TRIALS: u64 = 100_000;

pub fn introduction(study: &mut Study, &Experiment { width, height, steps, .. }: &Experiment) -> Result<()> {
    study.paragraph(&format!(
        "A grid has {width}x{height} squares, with heights 1 to 5 drawn with weights 16, 8, 4, 2 and 1. An agent starts \
         on a random square, sees the eight around it, and has {steps} steps. A trial succeeds if an agent ever stands on \
         the grid's largest value, its peak. All strategies get the same grids and the same first square."
    ))?;
    let half = steps / 2;
    study.paragraph(&format!(
        "Hill steps to the best neighbour, also on level ground, and stops where all are lower. Restart does that for \
         {}, and then again from a new random square. Beam keeps the best two squares around its two agents, for {}. \
         Anneal tries a random neighbour, and takes a loss d with chance exp(-d / T), where T falls evenly from 2 to 0.",
        counted(half.into(), "step"),
        counted(half.into(), "round"),
    ))
}

pub fn first_trials(study: &mut Study, trials: &[Shown]) -> Result<()> {
    study.question("What happens in each of the first trials?")?;
    let headings = ["trial", "peak"].into_iter().chain(Strategy::ALL.map(Strategy::name));
    let mut table = Table::new("The greatest height that each strategy reached", headings);
    for (trial, number) in trials.iter().zip(1u32..) {
        let heights = trial.walks.iter().map(|walk| Cell::from(walk.trial().outcome.cost.unsigned_abs()));
        table.row([number.into(), u32::from(trial.grid.peak()).into()].into_iter().chain(heights));
    }
    study.table("trials", &table)?;
    study.paragraph(
        "In each grid, * marks the peak. A walk lists its squares as row,column. A bar marks the restart, a plus joins \
         the beam's two agents, and a square comes again where anneal refuses a move.",
    )?;
    for (trial, number) in trials.iter().zip(1..) {
        let mut text = trial.walks[0].grid_drawing();
        for (strategy, walk) in Strategy::ALL.iter().zip(&trial.walks) {
            text += &format!("\n{strategy:8}{:8}{}", result(walk), squares(*strategy, walk.stands()));
        }
        study.drawing(&format!("Trial {number}"), &text)?;
    }
    let successes = |(place, strategy): (usize, &Strategy)| {
        format!(
            "{strategy} in {}",
            trials.iter().filter(|trial| trial.walks[place].trial().reached_peak).count()
        )
    };
    let successes: Vec<String> = Strategy::ALL.iter().enumerate().map(successes).collect();
    study.answer(&[format!(
        "Of {}, the peak was reached by {}.",
        counted(trials.len() as u64, "trial"),
        list(&successes)
    )])
}

fn result(walk: &Walk) -> &'static str {
    match walk.status() {
        _ if walk.trial().reached_peak => "reached",
        Status::Stopped => "stopped",
        _ => "missed",
    }
}

/// As in `3,4 2,5 | 0,0 1,1`.
fn squares(strategy: Strategy, stands: &[Stand]) -> String {
    let mut steps: Vec<String> = Vec::new();
    for (place, stand) in stands.iter().enumerate() {
        let square = format!("{},{}", stand.square.row(), stand.square.column());
        match steps.last_mut() {
            Some(_) if stand.is_start && strategy == Strategy::Restart => steps.push(format!("| {square}")),
            Some(other) if stands[place - 1].step == stand.step => *other += &format!("+{square}"),
            _ => steps.push(square),
        }
    }
    if steps.len() > MOST_STEPS_SHOWN {
        let more = steps.split_off(MOST_STEPS_SHOWN).len();
        steps.push(format!("and {} more", count(more as u64)));
    }
    steps.join(" ")
}

pub fn rates(study: &mut Study, experiment: &Experiment, counts: &[Counts]) -> Result<()> {
    study.question("How often does each strategy reach the peak?")?;
    study.paragraph(
        "\"Ended\" is how often an agent is still on the peak after its last step. Low and high are the ends of 95% \
         confidence intervals, and the answer calls a difference clear only where those do not overlap.",
    )?;
    let trials = counts[0].trials;
    let Experiment { width, height, steps, .. } = experiment;
    let sample = format!("{} of {width}x{height} squares, {steps} steps", counted(trials, "random grid"));
    let headings =
        ["strategy", "reached %", "reached low", "reached high", "ended %", "ended low", "ended high"];
    let mut table = Table::new(format!("Success rates ({sample})"), headings);
    for (strategy, counts) in Strategy::ALL.iter().zip(counts) {
        let rates = [counts.success_rate(), counts.end_rate()].map(|rate| cells(Some(rate.percent())));
        table.row([strategy.name().into()].into_iter().chain(rates.concat()));
    }
    study.table("strategies", &table)?;

    let stopped: u64 = counts.iter().map(|counts| counts.stopped).sum();
    let warning = (stopped > 0).then(|| {
        format!("A limit cut {} of these trials short, which lowers the rates of success.", count(stopped))
    });
    let strategies = Axis::categories("strategy", Strategy::ALL.map(Strategy::name));
    let title = "Peak finding: how often each strategy reaches the grid's largest value";
    let mut plot = Plot::new(title, format!("{sample}."), strategies, Axis::percent("trials"));
    let points = |rate: fn(&Counts) -> Estimate| {
        counts
            .iter()
            .zip(0u8..)
            .map(|(counts, place)| Point::new(place.into(), rate(counts).percent()))
            .collect()
    };
    plot.series("reached the peak", points(Counts::success_rate));
    plot.series("ended on the peak", points(Counts::end_rate));
    if let Some(warning) = &warning {
        plot.note(warning);
    }
    study.plot("strategies", &plot)?;

    let success = ranking(counts, Counts::success_rate);
    let mut findings = vec![
        format!("Reached the peak: {}", success.describe("%")),
        format!("Ended on it: {}", ranking(counts, Counts::end_rate).describe("%")),
    ];
    if !success.is_settled() && trials < AMPLE_TRIALS {
        findings.push(format!("The intervals are too wide to rank all four. Try --trials {AMPLE_TRIALS}."));
    }
    findings.extend(warning);
    study.answer(&findings)
}

fn ranking(counts: &[Counts], rate: fn(&Counts) -> Estimate) -> Ranking {
    let named = Strategy::ALL
        .iter()
        .zip(counts)
        .map(|(strategy, counts)| (strategy.to_string(), rate(counts).percent()));
    Ranking::highest_first(named.collect())
}
