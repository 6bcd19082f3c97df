//! The shared options, made ready for use.

use std::sync::OnceLock;

use serde_json::Value;
use thimble_core::engine::Limits;
use thimble_core::engine::batch::cores;

use super::options::Options;
use super::{Result, interrupt, memory, output};

const DEFAULT_MEMORY_MIB: u32 = 2048;

pub struct Context {
    pub json: bool,
    pub threads: usize,
    pub limits: Limits,
    seed: OnceLock<u64>,
}

impl Context {
    pub fn start(options: Options) -> Self {
        let bytes = u64::from(options.memory.unwrap_or(DEFAULT_MEMORY_MIB)) << 20;
        let mut limits = Limits::default();
        limits.time = options.time_limit;
        limits.nodes = options.node_limit;
        limits.memory = usize::try_from(bytes).unwrap_or(usize::MAX);
        // Once nobody reads the output, no search need go on.
        limits.is_interrupted = || interrupt::requested() || output::has_failed();
        let threads = options.threads.map_or_else(cores, usize::from);
        memory::release_freed_blocks(limits.memory / threads);
        interrupt::install();
        Self {
            json: options.json,
            threads,
            limits,
            seed: options.seed.map_or_else(OnceLock::new, OnceLock::from),
        }
    }

    /// Prints a result: as one line of JSON under `--json`, and else as text.
    pub fn report(&self, record: impl FnOnce() -> Value, text: impl FnOnce() -> String) -> Result<()> {
        if self.json { output::json(&record()) } else { say!("{}", text()) }
    }

    /// The seed of `--seed`. Without one, the first call draws a seed and reports it, so ask only
    /// when a choice is random.
    pub fn seed(&self) -> u64 {
        *self.seed.get_or_init(|| {
            // 32 bits are short to type, and survive JSON readers that hold numbers as floats.
            let seed = getrandom::u32().unwrap_or_else(|_| std::process::id());
            note!("Seed {seed}; repeat this run with --seed {seed}");
            seed.into()
        })
    }

    /// The seed, if one was given or has been drawn.
    pub fn known_seed(&self) -> Option<u64> {
        self.seed.get().copied()
    }
}
