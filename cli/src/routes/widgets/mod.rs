//! `thimble widgets`.

mod aim;
mod check;
mod input;
mod levels;
mod route;
mod solve;
mod study;

use serde_json::json;
use thimble_core::Random;
use thimble_core::problems::widgets::{Factory, MAX_WIDGETS};

use crate::levels::Measure;
use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Result};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find the routes with the fewest stops and the fewest miles
    #[command(after_help = "Examples:
  thimble widgets solve    # the classic five
  thimble widgets solve AAB BA --minimize miles --algorithm graphplan
  thimble widgets solve --file genes.txt --minimize stops --time-limit 10
  thimble widgets solve XYZ ZYX --distances miles.csv

A table of distances has the miles from each row's factory to each column's, or - for no road:
  ,X,Y,Z
  X,0,5,9
  Y,5,0,2
  Z,-,3,0")]
    Solve(solve::Arguments),
    /// Judge a route: is it valid, what does it cost, and what is the best?
    #[command(after_help = "Examples:
  thimble widgets check AEB AB A --minimize miles
  thimble widgets check --file widgets.txt --minimize stops --answers class/*.txt")]
    Check(check::Arguments),
    /// Grow the planning graph, and show the fewest miles within each number of levels
    #[command(
        after_help = "Examples:\n  thimble widgets levels\n  thimble widgets levels AED BEA --json\n  thimble widgets levels AB BA --mutexes"
    )]
    Levels {
        #[command(flatten)]
        input: input::Arguments,
        #[command(flatten)]
        detail: crate::levels::Detail,
    },
    /// Print random widgets, one a line
    #[command(
        after_help = "Example:\n  thimble widgets random --length 8 --seed 1 | thimble widgets solve --file -"
    )]
    Random {
        /// Components in each widget
        #[arg(long, value_name = "N", value_parser = whole(1..=u8::MAX))]
        length: u8,
        /// Widgets to print
        #[arg(long, value_name = "N", default_value_t = 5, value_parser = whole::<u8>(1..=MAX_WIDGETS as u8))]
        count: u8,
        /// Factories to draw from, beginning with A
        #[arg(long, value_name = "N", default_value_t = 5, value_parser = whole::<u8>(1..=26))]
        factories: u8,
    },
    /// Compare A* with uniform-cost search, and tabulate the planning graph
    #[command(
        after_help = "Examples:\n  thimble widgets study --seed 1\n  thimble widgets study --trials 100 --out report"
    )]
    Study(study::Arguments),
}

pub fn run(command: Command, context: &Context) -> Result<Exit> {
    match command {
        Command::Solve(arguments) => solve::run(&arguments, context),
        Command::Check(arguments) => check::run(&arguments, context),
        Command::Levels { input, detail } => {
            crate::levels::show(|| levels::search(&input, detail.mutexes, context), Measure::Miles, context)
        }
        Command::Study(arguments) => study::run(&arguments, context),
        Command::Random { length, count, factories } => {
            let spell =
                |widget: Vec<Factory>| widget.iter().map(|factory| char::from(b'A' + factory)).collect();
            let widgets = input::random_widgets(count, length, factories, &mut Random::new(context.seed()));
            let widgets: Vec<String> = widgets.into_iter().map(spell).collect();
            context.report(|| json!({"widgets": widgets}), || widgets.join("\n"))?;
            Ok(Exit::Answered)
        }
    }
}
