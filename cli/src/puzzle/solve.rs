//! `thimble puzzle solve`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use thimble_core::engine::Limit;
use thimble_core::engine::puzzle::{Answer, HeuristicName, Request, Solver, Task};
use thimble_core::engine::text::puzzle::{self as text, Fault};
use thimble_core::engine::text::{Status, numbers, tidy};
use thimble_core::path::Algorithm;

use super::effort::{effort, end_of_trace};
use super::goal::{GoalOption, other_goals};
use super::input::{self, Item};
use super::{solver, trace};
use crate::shell::parse::{ALGORITHMS, one_of};
use crate::shell::{Context, Exit, Failure, Result, batch, output, reading};

pub const HEURISTICS: &[(HeuristicName, &str, &str)] = &[
    (HeuristicName::Misplaced, "misplaced", "The number of tiles that are not at home"),
    (HeuristicName::Manhattan, "manhattan", "The sum of the tiles' distances from home"),
    (HeuristicName::Conflict, "conflict", "Manhattan distance with linear conflicts"),
    (HeuristicName::Pdb, "pdb", "Additive pattern databases"),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// The tiles, with / between rows and 0 for the blank; - reads boards from standard input
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    board: Vec<String>,
    /// A file of boards, one a line or in blocks apart; - is standard input
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// The search [default: the fastest]
    #[arg(long, value_parser = one_of(ALGORITHMS))]
    algorithm: Option<Algorithm>,
    /// The estimate of the moves left [default: the fastest]
    #[arg(long, value_parser = one_of(HEURISTICS))]
    heuristic: Option<HeuristicName>,
    #[command(flatten)]
    goal: GoalOption,
    /// Find a good solution at once, without proving it shortest
    #[arg(long, conflicts_with_all = ["algorithm", "heuristic", "trace"])]
    quick: bool,
    /// Print every node that is expanded, by A* with Manhattan distance unless you name others
    #[arg(long)]
    trace: bool,
    /// Also print the board after every move
    #[arg(long, alias = "draw", conflicts_with = "json")]
    show: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    if let Some(algorithm) = arguments.algorithm
        && !algorithm.is_informed()
        && arguments.heuristic.is_some()
    {
        note!("{algorithm} uses no heuristic, so --heuristic is ignored.");
    }
    let goal = &arguments.goal.goal;
    if let Some(path) = arguments.file.as_deref().or((arguments.board == ["-"]).then_some(Path::new("-"))) {
        return input::with_items(path, goal, |items, is_single| {
            Command { arguments, context, is_single }.solve_all(path, items)
        });
    }
    let typed = tidy(&arguments.board.join(" "));
    let board = text::one_board(&typed).map(|board| reading::announce("the board", board));
    let task = board.and_then(|board| input::task(board, goal)).map_err(|cause| {
        let hint = if Path::new(&typed).is_file() { "; to read that file, use --file" } else { "" };
        Failure::input(format!("the board: {cause}{hint}"))
    })?;
    let command = Command { arguments, context, is_single: true };
    let answer = command.solve(&Solver::new(solver::config(context)), &task).map_err(Failure::Input)?;
    command.show(None, &task, &answer)?;
    Ok(answer.status().into())
}

struct Command<'a> {
    arguments: &'a Arguments,
    context: &'a Context,
    /// Whether there is known to be just one board.
    is_single: bool,
}

impl Command<'_> {
    fn solve(&self, solver: &Solver, task: &Task) -> std::result::Result<Answer, String> {
        let mut request = Request::default();
        request.algorithm = self.arguments.algorithm.map(Into::into);
        request.heuristic = self.arguments.heuristic;
        request.quick = self.arguments.quick;
        let answer = if self.arguments.trace {
            request.algorithm.get_or_insert(Algorithm::AStar.into());
            request.heuristic.get_or_insert(HeuristicName::Manhattan);
            let deepens = matches!(self.arguments.algorithm, Some(Algorithm::Iddfs | Algorithm::Ida));
            let mut iteration = 0;
            solver.trace(task, request, &mut |board, cost, estimate| {
                if deepens && cost == 0 {
                    iteration += 1;
                    self.show_node(&format!("Iteration {iteration}"));
                }
                self.show_node(&trace::trace_of_node(board, cost, estimate));
            })
        } else {
            solver.solve(task, request)
        };
        answer.map_err(|error| solver::refusal(error, &task.goal))
    }

    fn show_node(&self, node: &str) {
        if self.context.json {
            note!("{node}");
        } else {
            // A failed write stops the search, and fails again with the closing lines.
            let _ = say!("{node}");
        }
    }

    fn solve_all(&self, path: &Path, items: &mut (dyn Iterator<Item = Item> + Send)) -> Result<Exit> {
        let start = Instant::now();
        let workers = if self.is_single || self.arguments.trace { 1 } else { self.context.threads };
        let solver = Solver::new(solver::config(self.context)).side_by_side(workers);
        let work = |Item { line, task }| {
            let solved = task.and_then(|task| match self.solve(&solver, &task) {
                Ok(answer) => Ok((task, answer)),
                Err(cause) => Err(Fault { line, cause }),
            });
            (line, solved)
        };
        let mut tally = Tally::default();
        batch::each_in_order(items, workers, &work, &mut |(line, solved)| match solved {
            Ok((task, answer)) => {
                tally.add(&answer);
                self.show(Some(line), &task, &answer)
            }
            Err(fault) => {
                tally.invalid += 1;
                note!("error: {}", input::describe(path, &fault));
                if self.context.json { output::json(&fault.to_json(line)) } else { Ok(()) }
            }
        })?;
        if tally.solved + tally.unsolvable + tally.stopped + tally.invalid > 1 && !self.context.json {
            say!("{tally}, in {}.", numbers::duration(start.elapsed().as_secs_f64()))?;
        }
        Ok(tally.exit())
    }

    fn show(&self, line: Option<usize>, task: &Task, answer: &Answer) -> Result<()> {
        let board = &task.board;
        let for_people = || match line {
            _ if self.arguments.trace => end_of_trace(answer),
            Some(line) if !self.is_single => format!("line {line}: {}", answer.summary()),
            _ => match effort(answer) {
                Some(effort) => format!("{}\n{effort}", answer.summary()),
                None => answer.summary(),
            },
        };
        self.context.report(|| answer.to_json(board, line), for_people)?;
        if answer.status() == Status::Unsolvable {
            let advice = other_goals(task);
            match line {
                _ if !self.context.json => say!("{advice}")?,
                Some(line) => note!("line {line}: {advice}"),
                None => note!("{advice}"),
            }
        }
        if let Some(moves) = answer.moves.as_ref().filter(|_| self.arguments.show) {
            say!("{}", trace::steps(board, moves))?;
        }
        if answer.stopped_by == Some(Limit::Memory) {
            note!(
                "This search keeps every board that it sees. Use --algorithm ida, which needs almost no memory, or raise --memory."
            );
        }
        Ok(())
    }
}

#[derive(Default)]
struct Tally {
    solved: u64,
    unsolvable: u64,
    stopped: u64,
    invalid: u64,
    optimal: u64,
    moves: usize,
}

impl Tally {
    fn add(&mut self, answer: &Answer) {
        match answer.status() {
            Status::Solved => self.solved += 1,
            Status::Unsolvable => self.unsolvable += 1,
            _ => self.stopped += 1,
        }
        self.optimal += u64::from(answer.is_optimal());
        self.moves += answer.length().unwrap_or(0);
    }

    fn exit(&self) -> Exit {
        if self.invalid > 0 { Exit::BadInput } else { Status::solved_if(self.stopped == 0).into() }
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{} solved ({} proven optimal), with {} moves in all",
            self.solved, self.optimal, self.moves
        )?;
        let others = [(self.unsolvable, "unsolvable"), (self.stopped, "stopped"), (self.invalid, "invalid")];
        others
            .iter()
            .filter(|(count, _)| *count > 0)
            .try_for_each(|(count, name)| write!(f, "; {count} {name}"))
    }
}
