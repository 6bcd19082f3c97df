//! What `widgets levels` and `plan levels` share.

use serde_json::Value;
use thimble_core::engine::text::plan::Levels;

use crate::shell::table::{Cell, Table};
use crate::shell::{Context, Exit, Result, output, progress};

#[derive(clap::Args)]
pub struct Detail {
    /// Also list each level's actions and fluents, and the pairs that are mutex with their kinds
    #[arg(long)]
    pub mutexes: bool,
}

/// What people call the cost.
#[derive(Clone, Copy)]
pub enum Measure {
    Miles,
    Cost,
}

/// Prints the levels that `search` finds.
pub fn show(search: impl FnOnce() -> Result<Levels>, measure: Measure, context: &Context) -> Result<Exit> {
    let waiting = progress::line();
    waiting.set_message("Adding levels; Ctrl-C or --time-limit shows those that are done");
    let levels = search()?;
    drop(waiting);
    if context.json {
        levels.records().try_for_each(|record| output::json(&record))?;
        if !levels.is_proven() {
            note!("{}", levels.conclusion());
        }
    } else {
        levels.listings().try_for_each(|listing| say!("{listing}"))?;
        say!("{}\n{}", table(&levels, measure).to_text(), levels.conclusion())?;
    }
    Ok(levels.status().into())
}

/// A row for each level.
pub fn table(levels: &Levels, measure: Measure) -> Table {
    let (least, heading) = match measure {
        Measure::Miles => ("fewest miles", "miles"),
        Measure::Cost => ("least cost", "cost"),
    };
    let headings = ["level", "fluents", "mutex links", "actions", "goals free", "solvable", heading];
    let keys = ["level", "fluents", "mutexes", "actions", "goals_free", "solvable", "cost"];
    let mut table = Table::new(format!("The planning graph, and the {least} within its levels"), headings);
    for record in levels.to_json() {
        table.row(keys.map(|key| match &record[key] {
            Value::Null => Cell::Missing,
            Value::Bool(true) => "yes".into(),
            Value::Bool(false) => "no".into(),
            number => Cell::exact(number),
        }));
    }
    table
}
