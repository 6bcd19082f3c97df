//! What `widgets levels` and `plan levels` share.

use thimble_core::engine::text::plan::Levels;

use crate::shell::{Context, Exit, Result, output, progress};

#[derive(clap::Args)]
pub struct Detail {
    /// Also list each level's actions and fluents, and the pairs that are mutex with their kinds
    #[arg(long)]
    pub mutexes: bool,
}

/// Prints the levels that `search` finds.
pub fn show(search: impl FnOnce() -> Result<Levels>, context: &Context) -> Result<Exit> {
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
        say!("{}\n{}", levels.table().to_text(), levels.conclusion())?;
    }
    Ok(levels.status().into())
}
