//! `thimble widgets levels`: the planning graph, a level a line.

use thimble_core::engine::text::widgets::Levels;
use thimble_core::problems::widgets::Objective;

use super::input;
use crate::shell::{Context, Exit, Failure, Result, output};

pub fn run(arguments: &input::Arguments, context: &Context) -> Result<Exit> {
    let levels = search(arguments, context)?;
    if context.json {
        levels.to_json().iter().try_for_each(output::json)?;
        if !levels.is_proven() {
            note!("{}", levels.conclusion());
        }
    } else {
        say!("{}\n{}", levels.table().to_text(), levels.conclusion())?;
    }
    Ok(levels.status().into())
}

pub fn search(arguments: &input::Arguments, context: &Context) -> Result<Levels> {
    let order = arguments.read()?;
    let lists = order.lists();
    let mut scratch = Vec::new();
    let roads = input::roads(&order, &mut scratch).map_err(Failure::Input)?;
    Levels::search(&order, input::job(&lists, Objective::Miles(roads))?, context.limits)
        .map_err(|error| Failure::input(format!("{error}; use fewer factories or components")))
}
