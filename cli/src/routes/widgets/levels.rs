//! `thimble widgets levels`: the planning graph, a level a line.

use thimble_core::engine::text::widgets::Levels;
use thimble_core::problems::widgets::Objective;

use super::input;
use crate::shell::{Context, Failure, Result};

pub fn search(arguments: &input::Arguments, lists_mutexes: bool, context: &Context) -> Result<Levels> {
    let order = arguments.read()?;
    let lists = order.lists();
    let mut scratch = Vec::new();
    let roads = input::roads(&order, &mut scratch).map_err(Failure::Input)?;
    Levels::of_widgets(&order, input::job(&lists, Objective::Miles(roads))?, lists_mutexes, context.limits)
        .map_err(|error| Failure::input(format!("{error}; use fewer factories or components")))
}
