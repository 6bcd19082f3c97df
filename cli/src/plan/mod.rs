//! `thimble plan`.

mod check;
mod report;
mod solve;

use std::path::PathBuf;

use thimble_core::engine::plan::{self, Answer, Error, Request};
use thimble_core::engine::text::plan::{self as text, Levels, MAX_FILE_BYTES};
use thimble_core::problems::pddl::Pddl;

use crate::levels;
use crate::shell::{Context, Exit, Failure, Result, files, memory, progress};

/// About how many times their size the files take while they are read.
const COPIES: u64 = 16;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find a cheapest plan, or any plan quickly
    #[command(after_help = "Examples:
  thimble plan solve domain.pddl problem.pddl
  thimble plan solve domain.pddl problem.pddl --quick --out plan.txt
  thimble plan solve domain.pddl problem.pddl --algorithm astar --heuristic hmax")]
    Solve(solve::Arguments),
    /// Judge a plan: is it valid, what does it cost, and which step fails?
    #[command(after_help = "Examples:
  thimble plan check domain.pddl problem.pddl plan.txt
  thimble plan check domain.pddl problem.pddl --best --answers class/*.txt")]
    Check(check::Arguments),
    /// Grow the planning graph, and show the least cost within each number of levels
    #[command(after_help = "Example:\n  thimble plan levels domain.pddl problem.pddl --mutexes")]
    Levels {
        #[command(flatten)]
        task: Task,
        #[command(flatten)]
        detail: levels::Detail,
    },
}

#[derive(clap::Args)]
pub struct Task {
    /// The PDDL file with the predicates and actions; - is standard input
    domain: PathBuf,
    /// The PDDL file with the objects, the initial state and the goal
    problem: PathBuf,
}

impl Task {
    fn files(&self) -> [&PathBuf; 2] {
        [&self.domain, &self.problem]
    }

    fn read(&self) -> Result<Pddl> {
        files::check_standard_input(self.files().into_iter())?;
        let domain = files::read_text(&self.domain, MAX_FILE_BYTES)?;
        let problem = files::read_text(&self.problem, MAX_FILE_BYTES)?;
        memory::ensure(COPIES * (domain.len() + problem.len()) as u64, "reading the domain and the problem")?;
        text::read([&domain, &problem], [&files::name(&self.domain), &files::name(&self.problem)])
            .map_err(Failure::Input)
    }
}

pub fn run(command: Command, context: &Context) -> Result<Exit> {
    match command {
        Command::Solve(arguments) => solve::run(&arguments, context),
        Command::Check(arguments) => check::run(&arguments, context),
        Command::Levels { task, detail } => {
            let pddl = task.read()?;
            let search = || Levels::of_pddl(&pddl, detail.mutexes, context.limits).map_err(failure);
            levels::show(search, levels::Measure::Cost, context)
        }
    }
}

/// Shows the bound while it searches.
fn search(pddl: &Pddl, request: Request, context: &Context) -> Result<Answer> {
    let line = progress::line();
    line.set_message("Grounding the actions");
    let mut show = |answer: &Answer| {
        if !line.is_hidden() {
            line.set_message(report::progress(answer));
        }
    };
    plan::solve_observed(pddl, request, context.limits, &mut show).map_err(failure)
}

fn failure(error: Error) -> Failure {
    match error {
        Error::WrongPlan(_) => Failure::environment(error),
        _ => Failure::input(error),
    }
}
