//! The options that `peaks solve` and `peaks study` share.

use thimble_core::engine::peaks::Experiment;
use thimble_core::problems::peaks::{Grid, Strategy};

use crate::shell::parse::{whole, width_by_height};

#[derive(clap::Args)]
pub struct ExperimentOptions {
    /// A random grid, as N or WIDTHxHEIGHT, up to 64 [default: 8x8]
    #[arg(long, value_name = "SIZE", value_parser = width_by_height(Grid::MAX_SIDE as u8))]
    size: Option<(u8, u8)>,

    /// The steps in all; restart and beam give half to each climb or agent
    #[arg(long, value_name = "K", default_value_t = Strategy::STEPS, value_parser = whole::<u32>(2..=10_000))]
    steps: u32,
}

impl ExperimentOptions {
    pub fn chosen(&self) -> Experiment {
        let mut experiment = Experiment::default();
        if let Some((width, height)) = self.size {
            experiment.width = width;
            experiment.height = height;
        }
        experiment.steps = self.steps;
        experiment
    }
}
