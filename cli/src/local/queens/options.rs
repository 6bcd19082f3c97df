//! The options that `queens solve` and `queens study` share.

use thimble_core::engine::queens::{Algorithm, Operator, Plan, Schedule};
use thimble_core::engine::text::numbers;
use thimble_core::problems::queens::MAX_QUEENS;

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
pub const SCHEDULES: &[(Schedule, &str, &str)] = &[
    (Schedule::Linear, "linear", ""),
    (Schedule::Geometric, "geometric", ""),
    (Schedule::Logarithmic, "logarithmic", ""),
];
pub const OPERATORS: [(Operator, &str); 3] =
    [(Operator::Pmx, "pmx"), (Operator::OnePoint, "one-point"), (Operator::Uniform, "uniform")];

#[derive(Clone, Copy, Debug)]
struct Crossover {
    operator: Option<Operator>,
    rate: Option<f32>,
}

#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(next_help_heading = "Options of the algorithms")]
pub struct Settings {
    /// hill: level moves allowed in a row [default: 0]
    #[arg(long, value_name = "K", value_parser = whole(0..=u32::MAX))]
    sideways: Option<u32>,

    /// hill, min-conflicts: fresh starts allowed [default: 0 for hill, any number for min-conflicts]
    #[arg(long, value_name = "K", value_parser = whole(0..=u32::MAX))]
    restarts: Option<u32>,

    /// anneal: how the temperature falls [default: geometric]
    #[arg(long, value_name = "S", value_parser = one_of(SCHEDULES))]
    schedule: Option<Schedule>,

    /// anneal: the start temperature; at 0 no worse move is taken [default: 0.5 / ln N; logarithmic 1.5]
    #[arg(long, value_name = "T", value_parser = parse_temperature)]
    temperature: Option<f32>,

    /// beam: the boards kept [default: 4]
    #[arg(long, value_name = "K", value_parser = whole::<u16>(1..=1000))]
    width: Option<u16>,

    /// genetic: the boards in the population [default: 32]
    #[arg(long, value_name = "P", value_parser = whole::<u32>(1..=1_000_000))]
    population: Option<u32>,

    /// genetic: pmx, one-point or uniform; or the chance that a child has two parents; or both [default: pmx:0.9]
    #[arg(long, value_name = "C", value_parser = parse_crossover)]
    crossover: Option<Crossover>,

    /// genetic: the chance that a child makes one random move [default: 0.8]
    #[arg(long, value_name = "M", value_parser = parse_rate)]
    mutation: Option<f32>,

    /// All but min-conflicts: give up, or for hill end a climb, after this many steps [default: by N]
    #[arg(long, value_name = "K", value_parser = whole(0..=u64::MAX))]
    steps: Option<u64>,
}

impl Settings {
    pub fn plan(&self, n: u32, algorithm: Algorithm) -> Plan {
        let mut plan = Plan::new(n, algorithm);
        plan.steps = self.steps;
        plan.sideways = self.sideways;
        plan.restarts = self.restarts;
        plan.schedule = self.schedule;
        plan.temperature = self.temperature;
        plan.width = self.width;
        plan.population = self.population;
        plan.operator = self.crossover.and_then(|crossover| crossover.operator);
        plan.crossover_rate = self.crossover.and_then(|crossover| crossover.rate);
        plan.mutation_rate = self.mutation;
        plan
    }

    /// Refuses an option that none of `algorithms` would heed.
    pub fn check_use(&self, algorithms: &[Algorithm]) -> Result<()> {
        use Algorithm::*;
        let owners: [(&str, bool, &[Algorithm]); 9] = [
            ("sideways", self.sideways.is_some(), &[Hill]),
            ("restarts", self.restarts.is_some(), &[Hill, MinConflicts]),
            ("schedule", self.schedule.is_some(), &[Anneal]),
            ("temperature", self.temperature.is_some(), &[Anneal]),
            ("width", self.width.is_some(), &[Beam]),
            ("population", self.population.is_some(), &[Genetic]),
            ("crossover", self.crossover.is_some(), &[Genetic]),
            ("mutation", self.mutation.is_some(), &[Genetic]),
            ("steps", self.steps.is_some(), &[Anneal, Random, Hill, Beam, Genetic]),
        ];
        let list = |algorithms: &[Algorithm]| algorithms.iter().map(name).collect::<Vec<_>>().join(" or ");
        for (option, is_given, owners) in owners {
            if is_given && !owners.iter().any(|owner| algorithms.contains(owner)) {
                return Err(Failure::input(format!(
                    "--{option} has no effect on {}; leave it out, or use --algorithm {}",
                    list(algorithms),
                    list(owners)
                )));
            }
        }
        Ok(())
    }
}

/// What the command line calls `algorithm`.
pub fn name(algorithm: &Algorithm) -> &'static str {
    ALGORITHMS.iter().find(|(other, ..)| other == algorithm).map_or("", |(_, name, _)| name)
}

/// Refuses a number of queens that is past the limit of the plan's search.
pub fn check_size(plan: &Plan) -> Result<()> {
    if plan.n <= plan.most_queens() {
        return Ok(());
    }
    let width = if plan.algorithm == Algorithm::Beam {
        format!(" of width {}", plan.beam_width())
    } else {
        String::new()
    };
    Err(Failure::input(format!(
        "N = {} is past the limit of {} queens for {}{width}; use --algorithm min-conflicts, or a smaller N",
        numbers::count(plan.n.into()),
        numbers::count(plan.most_queens().into()),
        name(&plan.algorithm),
    )))
}

type Parsed<T> = std::result::Result<T, String>;

pub fn parse_size(text: &str) -> Parsed<u32> {
    whole(1..=MAX_QUEENS)(text)
}

fn parse_temperature(text: &str) -> Parsed<f32> {
    match text.trim().parse() {
        Ok(temperature @ 0.0..=1e9) => Ok(temperature),
        _ => Err("give a temperature from 0 to 1e9, such as 0.5; at 0 no worse move is taken".into()),
    }
}

fn parse_rate(text: &str) -> Parsed<f32> {
    match text.trim().parse() {
        Ok(rate @ 0.0..=1.0) => Ok(rate),
        _ => Err("give a rate from 0 to 1, such as 0.8".into()),
    }
}

fn parse_crossover(text: &str) -> Parsed<Crossover> {
    let operator = |text: &str| {
        let named = OPERATORS.iter().find(|(_, name)| name.eq_ignore_ascii_case(text.trim()));
        named.map(|&(operator, _)| operator)
    };
    let (operator, rate) = match text.split_once(':') {
        Some((kind, rate)) if operator(kind).is_some() => (operator(kind), Some(parse_rate(rate)?)),
        _ => (operator(text), parse_rate(text).ok()),
    };
    if operator.is_none() && rate.is_none() {
        return Err("give pmx, one-point or uniform, a rate from 0 to 1, or both, as in pmx:0.9".into());
    }
    Ok(Crossover { operator, rate })
}
