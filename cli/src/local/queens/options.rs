//! The options that `queens solve` and `queens study` share.

use thimble_core::engine::queens::{Algorithm, Request, Schedule};
use thimble_core::engine::text::numbers;
use thimble_core::problems::queens::MAX_QUEENS;

use super::setting::{self, List, SCHEDULES, Setting, list};
use crate::shell::parse::{one_of, whole};
use crate::shell::{Failure, Result};

pub const ALGORITHMS: &[(Algorithm, &str, &str)] = &[
    (Algorithm::Random, "random", "Move a random queen to a random column"),
    (Algorithm::Hill, "hill", "Steepest-ascent hill climbing"),
    (Algorithm::Anneal, "anneal", "Simulated annealing"),
    (Algorithm::Beam, "beam", "Local beam search"),
    (Algorithm::Genetic, "genetic", "A genetic algorithm"),
    (Algorithm::MinConflicts, "min-conflicts", "A greedy start, then repair: the one for large N"),
];

/// Each takes one value or, in a study, a list.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Options of the algorithms")]
pub struct Settings {
    /// hill: level moves allowed in a row [default: 0]
    #[arg(long, value_name = "K", value_parser = list(setting::sideways))]
    sideways: Option<List>,

    /// hill, min-conflicts: fresh starts allowed [default: 0 for hill, any number for min-conflicts]
    #[arg(long, value_name = "K", value_parser = list(setting::restarts))]
    restarts: Option<List>,

    /// anneal: how the temperature falls [default: geometric]
    #[arg(long, value_name = "S", value_parser = one_of(SCHEDULES))]
    #[arg(value_delimiter = ',', action = clap::ArgAction::Set)]
    schedule: Vec<Schedule>,

    /// anneal: the start temperature; at 0 no worse move is taken [default: 0.5 / ln N; logarithmic 1.5]
    #[arg(long, value_name = "T", value_parser = list(setting::temperature))]
    temperature: Option<List>,

    /// beam: the boards kept [default: 4]
    #[arg(long, value_name = "K", value_parser = list(setting::width))]
    width: Option<List>,

    /// genetic: the boards in the population [default: 32]
    #[arg(long, value_name = "P", value_parser = list(setting::population))]
    population: Option<List>,

    /// genetic: pmx, one-point or uniform; or the chance that a child has two parents; or both [default: pmx:0.9]
    #[arg(long, value_name = "C", value_parser = list(setting::crossover))]
    crossover: Option<List>,

    /// genetic: the chance that a child makes one random move [default: 0.8]
    #[arg(long, value_name = "M", value_parser = list(setting::mutation))]
    mutation: Option<List>,

    /// All but min-conflicts: give up, or for hill end a climb, after this many steps [default: by N]
    #[arg(long, value_name = "K", value_parser = list(setting::steps))]
    steps: Option<List>,
}

impl Settings {
    /// The values of each option that was given. None of the lists is empty.
    pub fn given(&self) -> Vec<Vec<Setting>> {
        let mut given =
            vec![setting::distinct(self.schedule.iter().map(|&schedule| Setting::Schedule(schedule)))];
        given.extend(self.lists().map(|list| list.values.clone()));
        given.retain(|values| !values.is_empty());
        given
    }

    /// With the first value of each option.
    pub fn request(&self, n: u32, algorithm: Algorithm) -> Request {
        let mut request = Request::new(n, algorithm);
        self.given().iter().for_each(|values| values[0].apply(&mut request));
        request
    }

    /// Refuses an option that none of `algorithms` would heed.
    pub fn check_use(&self, algorithms: &[Algorithm]) -> Result<()> {
        let list = |algorithms: &[Algorithm]| algorithms.iter().map(name).collect::<Vec<_>>().join(" or ");
        for setting in self.given().iter().map(|values| values[0]) {
            if !setting.owners().iter().any(|owner| algorithms.contains(owner)) {
                return Err(Failure::input(format!(
                    "--{} has no effect on {}; leave it out, or use --algorithm {}",
                    setting.option(),
                    list(algorithms),
                    list(setting.owners())
                )));
            }
        }
        let is_only_textbook =
            !self.schedule.is_empty() && self.schedule.iter().all(|&it| it == Schedule::Textbook);
        if is_only_textbook && self.temperature.is_some() {
            return Err(Failure::input(
                "--temperature: the textbook's schedule has its own; leave one of them out",
            ));
        }
        Ok(())
    }

    /// Refuses a list, for a command that runs one search.
    pub fn check_single(&self) -> Result<()> {
        match self.given().iter().find(|values| values.len() > 1) {
            Some(values) => Err(Failure::input(format!(
                "--{}: give one value; a list is for thimble queens study",
                values[0].option()
            ))),
            None => Ok(()),
        }
    }

    /// Says which numbers, such as 32,256, might have been meant as lists.
    pub fn note_doubts(&self) {
        for List { values, doubtful } in self.lists() {
            if let Some(typed) = doubtful {
                let option = values[0].option();
                note!(
                    "--{option} {typed} is read as one number. For a list, end it with a comma: --{option} {typed},"
                );
            }
        }
    }

    fn lists(&self) -> impl Iterator<Item = &List> {
        let Self { sideways, restarts, temperature, width, population, crossover, mutation, steps, .. } =
            self;
        [sideways, restarts, temperature, width, population, crossover, mutation, steps].into_iter().flatten()
    }
}

/// What the command line calls `algorithm`.
pub fn name(algorithm: &Algorithm) -> &'static str {
    ALGORITHMS.iter().find(|(other, ..)| other == algorithm).map_or("", |(_, name, _)| name)
}

/// Refuses a number of queens that is past the limit of the request's search.
pub fn check_size(request: &Request) -> Result<()> {
    if request.n <= request.most_queens() {
        return Ok(());
    }
    let width = if request.algorithm == Algorithm::Beam {
        format!(" of width {}", request.beam_width())
    } else {
        String::new()
    };
    Err(Failure::input(format!(
        "N = {} is past the limit of {} queens for {}{width}; use --algorithm min-conflicts, or a smaller N",
        numbers::count(request.n.into()),
        numbers::count(request.most_queens().into()),
        name(&request.algorithm),
    )))
}

pub fn parse_size(text: &str) -> std::result::Result<u32, String> {
    whole(1..=MAX_QUEENS)(text)
}
