//! `thimble puzzle random`.

use serde_json::json;
use thimble_core::Random;
use thimble_core::engine::puzzle::{NoBoard, Solver};
use thimble_core::engine::text::puzzle::Size;
use thimble_core::path::Cost;
use thimble_core::problems::puzzle::Board;

use super::goal::GoalOption;
use super::solver;
use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Failure, Result, output};

pub const MOST_DEPTH: Cost = 1000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Width and height, each from 2 to 10 [default: 4x4]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole(0..=u32::MAX))]
    count: u32,
    /// The exact length of the shortest solution [default: any, with every board as likely]
    #[arg(long, value_name = "D", value_parser = whole(0..=MOST_DEPTH))]
    depth: Option<Cost>,
    #[command(flatten)]
    goal: GoalOption,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let goal = arguments.goal.for_option(arguments.size, 4)?;
    if let Some(depth) = arguments.depth {
        check_depth(&goal, depth)?;
    }
    let seed = context.seed();
    let solver = Solver::new(solver::config(context));
    let make = |number: usize| {
        let mut random = Random::stream(seed, number as u64);
        let Some(depth) = arguments.depth else { return Ok(goal.shuffled(&mut random)) };
        solver.scramble(&goal, depth, &mut random, context.limits).map_err(|cause| explanation(cause, depth))
    };
    let mut exit = Exit::Answered;
    context.in_order(arguments.count as usize, &make, &mut |made| match made {
        Ok(board) => context.report(|| json!({"board": board.to_string()}), || board.to_string()),
        Err(cause) => {
            exit = Exit::Stopped;
            note!("{cause}");
            if context.json { output::json(&json!({"status": "stopped", "board": null})) } else { Ok(()) }
        }
    })?;
    Ok(exit)
}

/// Refuses a depth that no board has.
pub fn check_depth(goal: &Board, depth: Cost) -> Result<()> {
    if let Some(greatest) = goal.greatest_depth().filter(|&greatest| depth > greatest) {
        let size = Size::of(goal);
        return Err(Failure::input(format!(
            "no {size} board is {depth} moves from the goal; the most is {greatest}"
        )));
    }
    Ok(())
}

pub fn explanation(cause: NoBoard, depth: Cost) -> String {
    match cause {
        NoBoard::Stopped(limit) => format!("Stopped by {limit} before a board of depth {depth} was found."),
        _ => format!(
            "Found no board of depth {depth}: such boards are too rare or too hard to prove. Try less."
        ),
    }
}
