//! The page of the puzzle study.

use std::collections::{BTreeMap, BTreeSet};

use thimble_core::engine::puzzle::{Answer, HeuristicName, Method};
use thimble_core::engine::text::Status;
use thimble_core::engine::text::numbers::{count, counted};
use thimble_core::engine::text::puzzle::{Size, letters};

use super::measure::Trial;
use crate::shell::Result;
use crate::shell::table::{Cell, Table};
use crate::study::words::{STOPPED, capitalised, list, percent, span};
use crate::study::{Axis, Plot, Point, Study};

/// Of more boards, the page shows the first few of each depth.
const MOST_BOARDS_SHOWN: usize = 50;
const SHOWN_AT_EACH_DEPTH: usize = 3;

/// One cost of a search.
struct Measure {
    file: &'static str,
    question: &'static str,
    meaning: &'static str,
    name: &'static str,
    of: fn(&Answer) -> f64,
}

const MEASURES: [Measure; 3] = [
    Measure {
        file: "expanded",
        question: "How many nodes does each search expand?",
        meaning: "A node is expanded when it is taken from the queue and is not the goal. Among nodes of equal \
                  priority the newest comes first; other tie-breaks give other counts.",
        name: "nodes expanded",
        of: |answer| answer.expanded as f64,
    },
    Measure {
        file: "queue",
        question: "How large does the queue grow?",
        meaning: "The largest queue is the most nodes that waited at one time.",
        name: "nodes in the largest queue",
        of: |answer| answer.max_queue as f64,
    },
    Measure {
        file: "time",
        question: "How long does each search take?",
        meaning: "Times are of the search alone, without building any table, and vary from run to run. In a \
                  small study a short search is timed up to five times, and the least time counts.",
        name: "search time in milliseconds",
        of: |answer| 1e3 * answer.seconds,
    },
];

/// The boards of each depth.
type ByDepth<'a> = BTreeMap<usize, Vec<&'a Trial<'a>>>;

pub fn write(study: &mut Study, methods: &[Method], trials: &[Trial]) -> Result<()> {
    let mut by_depth = ByDepth::new();
    for (depth, trial) in trials.iter().filter_map(|trial| Some((trial.depth?, trial))) {
        by_depth.entry(depth).or_default().push(trial);
    }
    introduction(study, methods)?;
    boards(study, methods, trials)?;
    MEASURES.iter().try_for_each(|measure| cost(study, measure, methods, &by_depth))
}

fn introduction(study: &mut Study, methods: &[Method]) -> Result<()> {
    let mut text =
        "Uniform-cost search expands boards in order of g, the moves made so far, and A* in order of \
                    g + h, where h estimates the moves that are left."
            .to_string();
    for heuristic in methods.iter().filter_map(|method| method.heuristic) {
        text += match heuristic {
            HeuristicName::Misplaced => " Misplaced tiles counts the tiles that are not at home.",
            HeuristicName::Manhattan => " Manhattan distance sums each tile's rows and columns from home.",
            HeuristicName::Conflict => {
                " Linear conflict is Manhattan distance, and 2 for each tile that must leave its home line to \
                 let others pass."
            }
            _ => {
                " Pattern databases sum the exact moves of groups of tiles, from tables that are built first."
            }
        };
    }
    study.paragraph(
        &(text + " No estimate counts the blank or is ever too high, so every solution is a shortest one."),
    )
}

fn boards(study: &mut Study, methods: &[Method], trials: &[Trial]) -> Result<()> {
    study.question("Which boards were solved, and by which moves?")?;
    let goals: BTreeSet<String> = trials.iter().map(|trial| trial.task.goal.to_string()).collect();
    study.paragraph(&format!(
        "A board is written row by row, with 0 for the blank. Its depth is the length of a shortest solution, \
         and a move is the way that the blank goes: up, down, left or right. The goal is {}.",
        Vec::from_iter(goals).join(", or ")
    ))?;
    let all: Vec<&Trial> = trials.iter().collect();
    if trials.len() <= MOST_BOARDS_SHOWN {
        study.table("boards", &board_table("each board", methods, &all))?;
    } else {
        let mut seen = BTreeMap::new();
        let is_among_first = |trial: &&Trial| {
            let boards_before = seen.entry(trial.depth).and_modify(|before| *before += 1).or_insert(0);
            *boards_before < SHOWN_AT_EACH_DEPTH
        };
        let first: Vec<&Trial> = trials.iter().filter(is_among_first).collect();
        study.excerpt(&board_table("the first boards of each depth", methods, &first))?;
        study.paragraph("With --out, puzzle-boards.csv has every board.")?;
        study.csv("boards", &board_table("each board", methods, &all))?;
    }
    study.answer(&[outcomes(trials)])
}

fn board_table(boards: &str, methods: &[Method], trials: &[&Trial]) -> Table {
    let headings = ["board", "depth"].into_iter().chain(methods.iter().map(name)).chain(["moves"]);
    let mut table = Table::new(format!("Nodes expanded on {boards}, and a shortest solution"), headings);
    for trial in trials {
        let mut row = vec![trial.task.board.to_string().into(), trial.depth.into()];
        row.extend(trial.answers.iter().map(|answer| match answer.status() {
            Status::Solved => answer.expanded.into(),
            Status::Unsolvable => "unsolvable".into(),
            _ => Cell::from("stopped"),
        }));
        row.push(trial.answers.iter().find_map(|answer| answer.moves.as_deref()).map(letters).into());
        table.row(row);
    }
    table
}

fn outcomes(trials: &[Trial]) -> String {
    let boards = |status| {
        trials.iter().filter(|trial| trial.answers.iter().all(|answer| answer.status() == status)).count()
            as u64
    };
    let solved = boards(Status::Solved);
    let unsolvable = boards(Status::Unsolvable);
    let stopped = trials.len() as u64 - solved - unsolvable;
    let mut text =
        format!("Boards that every search solved: {} of {}.", count(solved), count(trials.len() as u64));
    if unsolvable > 0 {
        text += &format!(" Parity shows that {} cannot be solved.", count(unsolvable));
    }
    if stopped > 0 {
        text += &format!(" On {}, a limit stopped at least one search.", count(stopped));
    }
    text
}

fn cost(study: &mut Study, measure: &Measure, methods: &[Method], by_depth: &ByDepth) -> Result<()> {
    study.question(measure.question)?;
    study.paragraph(measure.meaning)?;
    let means: Vec<(usize, Vec<Option<f64>>)> = by_depth
        .iter()
        .map(|(&depth, trials)| {
            (depth, (0..methods.len()).map(|method| mean(trials, method, measure)).collect())
        })
        .collect();

    let title = format!("{} by solution depth", capitalised(measure.name));
    let sample = sample(by_depth);
    let mut table =
        Table::new(format!("{title}: {sample}"), ["depth"].into_iter().chain(methods.iter().map(name)));
    for (depth, means) in &means {
        table.row([(*depth).into()].into_iter().chain(means.iter().map(|mean| mean.map(cell).into())));
    }
    study.table(measure.file, &table)?;
    if means.iter().any(|(_, means)| means.contains(&None)) {
        study
            .paragraph("A dash marks a depth at which a limit stopped that search on at least one board.")?;
    }

    let depths = Axis::linear("solution depth, in moves");
    let subtitle = format!("{}.", capitalised(&sample));
    let mut plot = Plot::new(
        format!("Sliding puzzle: {} by solution depth", measure.name),
        subtitle,
        depths,
        Axis::log(measure.name),
    );
    for (place, method) in methods.iter().enumerate() {
        let point =
            |(depth, means): &(usize, Vec<_>)| Point::or_missing(*depth as f64, means[place], STOPPED);
        plot.series(name(method), means.iter().map(point).collect());
    }
    study.plot(measure.file, &plot)?;
    study.answer(&comparison(measure, methods, &means, by_depth))
}

/// None if a limit stopped any of them, since the rest would be the easy ones.
fn mean(trials: &[&Trial], method: usize, measure: &Measure) -> Option<f64> {
    let finished =
        trials.iter().map(|trial| Some(&trial.answers[method]).filter(|answer| answer.stopped_by.is_none()));
    let sum: Option<f64> = finished.map(|answer| answer.map(measure.of)).sum();
    Some(sum? / trials.len() as f64)
}

/// As in "one 3x3 board at each depth".
fn sample(by_depth: &ByDepth) -> String {
    let sizes = by_depth.values().flatten().map(|trial| Size::of(&trial.task.goal).to_string());
    let sizes = Vec::from_iter(sizes.collect::<BTreeSet<_>>()).join(" or ");
    let counts: Vec<f64> = by_depth.values().map(|trials| trials.len() as f64).collect();
    match span(&counts).as_deref() {
        None => "no board has a known depth".into(),
        Some("1") => format!("one {sizes} board at each depth, so another board may differ widely"),
        Some(counts) => format!("means of {counts} boards of {sizes} at each depth"),
    }
}

/// Each A* beside uniform-cost search, at the greatest depth at which both finished.
fn comparison(
    measure: &Measure,
    methods: &[Method],
    means: &[(usize, Vec<Option<f64>>)],
    by_depth: &ByDepth,
) -> Vec<String> {
    let mut findings = Vec::new();
    for (place, method) in methods.iter().enumerate().skip(1) {
        let both = |(depth, means): &(usize, Vec<Option<f64>>)| Some((*depth, means[0]?, means[place]?));
        let Some((depth, blind, guided)) = means.iter().rev().find_map(both) else { continue };
        let boards = counted(by_depth[&depth].len() as u64, "board");
        let share = if blind > 0.0 {
            format!(", which is {} as much", percent(guided, blind))
        } else {
            String::new()
        };
        findings.push(format!(
            "{} at depth {depth} ({boards}): {} for uniform-cost search, and {} for {method}{share}.",
            capitalised(measure.name),
            cell(blind),
            cell(guided),
        ));
    }
    let stopped = methods
        .iter()
        .enumerate()
        .filter(|(place, _)| means.iter().any(|(_, means)| means[*place].is_none()));
    let stopped: Vec<String> =
        stopped.map(|(_, method)| method.to_string().replace("Uniform", "uniform")).collect();
    if !stopped.is_empty() {
        findings.push(format!("At some depths, a limit stopped {}.", list(&stopped)));
    }
    findings
}

/// A whole number is shown in full.
fn cell(value: f64) -> Cell {
    if value.fract() == 0.0 { Cell::Count(value as u64) } else { value.into() }
}

fn name(method: &Method) -> &'static str {
    match method.heuristic {
        None => "uniform cost",
        Some(HeuristicName::Misplaced) => "A*, misplaced tiles",
        Some(HeuristicName::Manhattan) => "A*, Manhattan",
        Some(HeuristicName::Conflict) => "A*, linear conflict",
        Some(_) => "A*, pattern databases",
    }
}
