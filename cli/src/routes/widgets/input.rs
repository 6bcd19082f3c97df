//! The widgets and distances of a command.

use std::path::{Path, PathBuf};

use thimble_core::Random;
use thimble_core::engine::text::widgets::{self as text, Distances, Order};
use thimble_core::problems::widgets::{Error, Factory, Job, Objective, Roads, randomize};

use crate::shell::{Failure, Result, files, reading};

const MAX_FILE_BYTES: u64 = 4 << 20;

#[derive(clap::Args, Default)]
#[group(skip)]
pub struct Arguments {
    /// The factories of each widget, in order [default: AEDCA BEACD BABCE DADBD BECBD]
    #[arg(value_name = "WIDGET")]
    widgets: Vec<String>,
    /// Read the widgets from this file, one a line; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "widgets")]
    file: Option<PathBuf>,
    /// Read the miles from this CSV or TSV table [default: the classic table for A to E]
    #[arg(long, value_name = "CSV")]
    distances: Option<PathBuf>,
}

impl Arguments {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.file.iter().chain(&self.distances)
    }

    pub fn read(&self) -> Result<Order> {
        if [&self.file, &self.distances].iter().all(|path| path.as_deref() == Some(Path::new("-"))) {
            return Err(Failure::input("--file and --distances cannot both be standard input"));
        }
        let words = match &self.file {
            Some(path) => reading::from_file(path, MAX_FILE_BYTES, text::from_lines)?,
            None if self.widgets.is_empty() => Order::classic_words(),
            None => text::from_words(&self.widgets).map_err(Failure::Input)?,
        };
        let distances = match &self.distances {
            Some(path) => reading::from_file(path, MAX_FILE_BYTES, text::distances)?,
            None => Distances::classic(),
        };
        let order = Order::new(&words, distances).map_err(Failure::Input)?;
        if let Some((letter, path)) = order.unknown_factory().zip(self.distances.as_ref()) {
            let name = files::name(path);
            return Err(Failure::input(format!(
                "{name}: factory {letter} has no distances; add its row and column"
            )));
        }
        Ok(order)
    }
}

/// The roads, with their shortest ways in `scratch`; or why there are none.
pub fn roads<'a>(order: &'a Order, scratch: &'a mut Vec<u32>) -> std::result::Result<Roads<'a>, String> {
    order.roads(scratch).ok_or_else(|| {
        let letter = order.unknown_factory().unwrap_or('?');
        format!("factory {letter} has no distances, since the classic table is for A to E; give a table with --distances")
    })
}

pub fn job<'a>(widgets: &'a [&'a [Factory]], objective: Objective<'a>) -> Result<Job<'a>> {
    Job::new(widgets, objective).map_err(|error| match error {
        Error::TooFar => {
            Failure::input(format!("{error}; use a larger unit or fewer decimals, and - for no road"))
        }
        _ => Failure::input(error),
    })
}

pub fn random_widgets(count: u8, length: u8, factories: u8, random: &mut Random) -> Vec<Vec<Factory>> {
    let mut widgets = vec![vec![0; length.into()]; count.into()];
    widgets.iter_mut().for_each(|widget| randomize(widget, factories, random));
    widgets
}
