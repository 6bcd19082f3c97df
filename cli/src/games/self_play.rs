//! The games that training learns from. They count only if all are finished: those that a limit cuts
//! short are the long ones, so the rest would be no fair sample.

use std::sync::OnceLock;
use std::time::Instant;

use thimble_core::engine::{Limit, Limits};
use thimble_core::{Budget, Ending, Random};

use crate::shell::{Context, Result, batch, progress};

pub struct Series<'a> {
    /// What the progress bar says.
    pub title: String,
    pub games: usize,
    pub seed: u64,
    /// When the training began. The time limit is for all of it.
    pub clock: Instant,
    pub context: &'a Context,
}

impl Series<'_> {
    /// What is left of the limits.
    pub fn limits(&self) -> Limits {
        self.context.limits.after(self.clock.elapsed().as_secs_f64(), 0)
    }

    /// Plays on all threads, and hands each finished game to `keep` with its number, in order. No game
    /// begins after one was cut short. The result is the limit that struck, if any did.
    pub fn play<T: Send>(
        &self,
        play_one: &(dyn Fn(&mut Random, &mut Budget) -> Option<T> + Sync),
        keep: &mut (dyn FnMut(usize, T) + Send),
    ) -> Result<Option<Limit>> {
        let stopped_by = OnceLock::new();
        let play = |number: usize| {
            let mut random = Random::stream(self.seed, number as u64);
            let run = self.limits().run(|budget| play_one(&mut random, budget));
            if run.value.is_none() {
                stopped_by.get_or_init(|| run.stopped_by(Ending::OutOfBudget));
            }
            (number, run.value)
        };
        let bar = progress::bar(self.title.clone(), self.games as u64);
        let mut finished = 0;
        let mut numbers = (0..self.games).take_while(|_| stopped_by.get().is_none());
        batch::each_in_order(&mut numbers, self.context.workers(self.games), &play, &mut |(
            number,
            game,
        )| {
            if let Some(game) = game {
                keep(number, game);
                finished += 1;
            }
            bar.inc(1);
            Ok(())
        })?;
        // Ctrl-C between two games cuts neither short.
        let limit = stopped_by.into_inner().flatten().unwrap_or(Limit::Interrupt);
        Ok((finished < self.games).then_some(limit))
    }
}
