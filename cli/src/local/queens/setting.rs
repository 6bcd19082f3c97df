//! One value of one option of the algorithms, and lists of them.

use std::fmt;

use thimble_core::engine::queens::{Algorithm, Operator, Request, Schedule};

use crate::shell::parse::whole;

pub const SCHEDULES: &[(Schedule, &str, &str)] = &[
    (Schedule::Linear, "linear", "By equal amounts, to 0"),
    (Schedule::Geometric, "geometric", "By one factor"),
    (Schedule::Logarithmic, "logarithmic", "As 1 / (1 + ln(1 + t))"),
    (Schedule::Textbook, "textbook", "As 20 exp(-0.005 t), and for 100 steps unless --steps says otherwise"),
];
pub const OPERATORS: [(Operator, &str); 3] =
    [(Operator::Pmx, "pmx"), (Operator::OnePoint, "one-point"), (Operator::Uniform, "uniform")];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Sideways(u32),
    Restarts(u32),
    Schedule(Schedule),
    Temperature(f64),
    Width(u16),
    Population(u32),
    /// It has at least one of the two.
    Crossover {
        operator: Option<Operator>,
        rate: Option<f64>,
    },
    Mutation(f64),
    Steps(u64),
}

impl Setting {
    pub fn apply(self, request: &mut Request) {
        match self {
            Self::Sideways(moves) => request.sideways = Some(moves),
            Self::Restarts(restarts) => request.restarts = Some(restarts),
            Self::Schedule(schedule) => request.schedule = Some(schedule),
            Self::Temperature(start) => request.temperature = Some(start as f32),
            Self::Width(width) => request.width = Some(width),
            Self::Population(boards) => request.population = Some(boards),
            Self::Crossover { operator, rate } => {
                request.operator = operator.or(request.operator);
                request.crossover_rate = rate.map(|rate| rate as f32).or(request.crossover_rate);
            }
            Self::Mutation(rate) => request.mutation_rate = Some(rate as f32),
            Self::Steps(steps) => request.steps = Some(steps),
        }
    }

    /// Its option's name, without the dashes.
    pub fn option(self) -> &'static str {
        match self {
            Self::Sideways(_) => "sideways",
            Self::Restarts(_) => "restarts",
            Self::Schedule(_) => "schedule",
            Self::Temperature(_) => "temperature",
            Self::Width(_) => "width",
            Self::Population(_) => "population",
            Self::Crossover { .. } => "crossover",
            Self::Mutation(_) => "mutation",
            Self::Steps(_) => "steps",
        }
    }

    /// The algorithms that heed it.
    pub fn owners(self) -> &'static [Algorithm] {
        use Algorithm::*;
        match self {
            Self::Sideways(_) => &[Hill],
            Self::Restarts(_) => &[Hill, MinConflicts],
            Self::Schedule(_) | Self::Temperature(_) => &[Anneal],
            Self::Width(_) => &[Beam],
            Self::Population(_) | Self::Crossover { .. } | Self::Mutation(_) => &[Genetic],
            Self::Steps(_) => &[Anneal, Random, Hill, Beam, Genetic],
        }
    }
}

/// Its value, as the command line takes it.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Sideways(number) | Self::Restarts(number) | Self::Population(number) => number.fmt(f),
            Self::Temperature(number) | Self::Mutation(number) => number.fmt(f),
            Self::Width(width) => width.fmt(f),
            Self::Steps(steps) => steps.fmt(f),
            Self::Schedule(schedule) => f.write_str(
                SCHEDULES.iter().find(|(other, ..)| *other == schedule).map_or("", |(_, name, _)| name),
            ),
            Self::Crossover { operator, rate } => {
                let name = OPERATORS
                    .iter()
                    .find(|(other, _)| Some(*other) == operator)
                    .map(|(_, name)| name.to_string());
                let parts: Vec<String> = name.into_iter().chain(rate.map(|rate| rate.to_string())).collect();
                f.write_str(&parts.join(":"))
            }
        }
    }
}

/// The values of one option.
#[derive(Clone, Debug)]
pub struct List {
    /// At least one.
    pub values: Vec<Setting>,
    /// What was typed, if it was read as one number but could be a list.
    pub doubtful: Option<String>,
}

type Parsed<T> = Result<T, String>;

/// A `value_parser` for values between commas. Commas also group thousands, and where they can, they do.
pub fn list(one: fn(&str) -> Parsed<Setting>) -> impl Fn(&str) -> Parsed<List> + Clone {
    move |text| {
        let text = text.trim();
        let parts: Vec<&str> = text.strip_suffix(',').unwrap_or(text).split(',').collect();
        let is_padded = |part: &&str| part.len() == 3 && part.starts_with('0') && !part.contains('.');
        let could_be_list = parts.len() > 1 && !parts.iter().any(is_padded);
        match one(text) {
            Ok(value) if !(could_be_list && parts[0] == "0") => {
                Ok(List { values: vec![value], doubtful: could_be_list.then(|| text.into()) })
            }
            Err(cause) if parts.iter().any(is_padded) => {
                Err(format!("{cause}; in a list, write 1,000 as 1000"))
            }
            _ => {
                let values = parts.into_iter().map(one).collect::<Parsed<Vec<_>>>()?;
                Ok(List { values: distinct(values), doubtful: None })
            }
        }
    }
}

/// Each of `values` once, in the order of their first places.
pub fn distinct<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut distinct = Vec::new();
    for value in values {
        if !distinct.contains(&value) {
            distinct.push(value);
        }
    }
    distinct
}

pub fn sideways(text: &str) -> Parsed<Setting> {
    whole(0..=u32::MAX)(text).map(Setting::Sideways)
}

pub fn restarts(text: &str) -> Parsed<Setting> {
    whole(0..=u32::MAX)(text).map(Setting::Restarts)
}

pub fn width(text: &str) -> Parsed<Setting> {
    whole(1..=1000)(text).map(Setting::Width)
}

pub fn population(text: &str) -> Parsed<Setting> {
    whole(1..=1_000_000)(text).map(Setting::Population)
}

pub fn steps(text: &str) -> Parsed<Setting> {
    whole(0..=u64::MAX)(text).map(Setting::Steps)
}

pub fn temperature(text: &str) -> Parsed<Setting> {
    match text.trim().parse() {
        Ok(temperature @ 0.0..=1e9) => Ok(Setting::Temperature(temperature)),
        _ => Err("give a temperature from 0 to 1e9, such as 0.5; at 0 no worse move is taken".into()),
    }
}

pub fn mutation(text: &str) -> Parsed<Setting> {
    rate(text).map(Setting::Mutation)
}

pub fn crossover(text: &str) -> Parsed<Setting> {
    let operator = |text: &str| {
        let named = OPERATORS.iter().find(|(_, name)| name.eq_ignore_ascii_case(text.trim()));
        named.map(|&(operator, _)| operator)
    };
    let (operator, rate) = match text.split_once(':') {
        Some((kind, chance)) if operator(kind).is_some() => (operator(kind), Some(rate(chance)?)),
        _ => (operator(text), rate(text).ok()),
    };
    if operator.is_none() && rate.is_none() {
        return Err("give pmx, one-point or uniform, a rate from 0 to 1, or both, as in pmx:0.9".into());
    }
    Ok(Setting::Crossover { operator, rate })
}

fn rate(text: &str) -> Parsed<f64> {
    match text.trim().parse() {
        Ok(rate @ 0.0..=1.0) => Ok(rate),
        _ => Err("give a rate from 0 to 1, such as 0.8".into()),
    }
}
