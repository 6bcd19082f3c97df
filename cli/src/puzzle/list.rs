//! `thimble puzzle list`.

use std::path::PathBuf;

use serde_json::json;
use thimble_core::engine::text::puzzle::Goal;

use super::input::{self, Item};
use crate::shell::{Context, Exit, Result, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of boards, as for solve; - is standard input
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments, context: &Context) -> Result<Exit> {
    input::with_items(file, &Goal::default(), |items, _| {
        let mut exit = Exit::Answered;
        for Item { line, task, .. } in items.take_while(|_| !(context.limits.is_interrupted)()) {
            match task.map(|task| task.board.to_string()) {
                Ok(board) => context.report(|| json!({"line": line, "board": board}), || board.clone())?,
                Err(fault) => {
                    exit = Exit::BadInput;
                    note!("error: {}", input::describe(file, &fault));
                    if context.json {
                        output::json(&json!({"line": line, "board": null, "error": fault.cause}))?;
                    }
                }
            }
        }
        Ok(exit)
    })
}
