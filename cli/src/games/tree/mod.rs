//! `tree`: a small alpha-beta search, node by node.

mod picture;
mod record;
mod words;

use std::path::{Path, PathBuf};

use thimble_core::Ending;
use thimble_core::engine::game::{SearchTree, TreeError};
use thimble_core::engine::text::{Status, numbers};

use super::position::Game;
use crate::shell::parse::{svg_file, whole};
use crate::shell::{Context, Exit, Failure, Result, files};

const MEND: &str = "give a smaller --depth, a smaller board or a later position";

#[derive(clap::Args)]
pub struct Arguments {
    /// The plies to search
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = whole(1..=SearchTree::MAX_DEPTH))]
    depth: u32,
    /// Also draw the tree in this file
    #[arg(long, value_name = "FILE", value_parser = svg_file())]
    svg: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, game: &Game, context: &Context) -> Result<Exit> {
    let session = game.unfinished()?;
    if let Some(svg) = &arguments.svg {
        files::prepare_beside_json("--svg", svg, game.input.as_deref().as_slice(), context)?;
    }
    let run = session.search_tree(arguments.depth, context.limits);
    if matches!(run.value, Err(TreeError::TooLarge)) {
        let most = numbers::count(SearchTree::MAX_SIZE as u64);
        return Err(Failure::input(format!("the tree has more than the limit of {most} moves; {MEND}")));
    }
    if let (Some(path), Ok(tree)) = (&arguments.svg, &run.value) {
        let svg = picture::tree_svg(session, tree)
            .map_err(|cause| Failure::input(format!("--svg: {cause}; {MEND}")))?;
        files::write(path, svg.as_bytes())?;
        if path == Path::new("-") {
            return Ok(Exit::Answered);
        }
    }
    let text = match (&run.value, run.stopped_by(Ending::OutOfBudget)) {
        _ if context.json => record::tree_json(&run),
        (Ok(tree), _) => words::tree_text(session, tree),
        (Err(error), None) => error.to_string(),
        (Err(_), Some(limit)) => format!("Stopped by {limit} before the tree was whole."),
    };
    say!("{text}")?;
    Ok(Status::solved_if(run.value.is_ok()).into())
}
