//! The searches that the first table compares: each algorithm, with each combination of its options.

use thimble_core::engine::queens::{Algorithm, Request, Schedule};

use crate::local::queens::options::{Settings, name};
use crate::local::queens::setting::{Setting, distinct};
use crate::shell::{Failure, Result};

/// The most combinations for one algorithm.
const MOST_VARIANTS: usize = 100;
/// What makes hill climbing a match for the tuned algorithms.
pub const IMPROVEMENTS: [Setting; 2] = [Setting::Sideways(100), Setting::Restarts(10)];

/// An algorithm with its settings, for any number of queens.
#[derive(Clone, PartialEq)]
pub struct Variant {
    pub name: String,
    pub algorithm: Algorithm,
    pub settings: Vec<Setting>,
    /// Whether it is the climber with the [`IMPROVEMENTS`], which the study adds beside the plain one.
    pub is_improved: bool,
}

impl Variant {
    pub fn request(&self, n: u32) -> Request {
        let mut request = Request::new(n, self.algorithm);
        self.settings.iter().for_each(|setting| setting.apply(&mut request));
        request
    }
}

pub fn compared(algorithms: &[Algorithm], settings: &Settings) -> Result<Vec<Variant>> {
    let mut all = Vec::new();
    for &algorithm in algorithms {
        for variant in combinations(algorithm, settings)? {
            let improved = improved(&variant);
            all.push(variant);
            all.extend(improved);
        }
    }
    Ok(all)
}

/// Their names give each setting that was chosen.
pub fn combinations(algorithm: Algorithm, settings: &Settings) -> Result<Vec<Variant>> {
    let mut combinations = vec![Vec::new()];
    for values in settings.given().iter().filter(|values| values[0].owners().contains(&algorithm)) {
        if combinations.len() * values.len() > MOST_VARIANTS {
            return Err(Failure::input(format!(
                "the lists give {} more than the limit of {MOST_VARIANTS} combinations; shorten --{}",
                name(&algorithm),
                values[0].option()
            )));
        }
        let with_each = |earlier: &Vec<Setting>| {
            values.iter().map(|&value| [earlier, &[value][..]].concat()).collect::<Vec<_>>()
        };
        combinations = combinations.iter().flat_map(with_each).collect();
    }
    let variant = |mut settings: Vec<Setting>| {
        if settings.contains(&Setting::Schedule(Schedule::Textbook)) {
            settings.retain(|setting| !matches!(setting, Setting::Temperature(_)));
        }
        let mut words = vec![name(&algorithm).to_string()];
        words.extend(settings.iter().map(|setting| format!("{}={setting}", setting.option())));
        Variant { name: words.join(" "), algorithm, settings, is_improved: false }
    };
    Ok(distinct(combinations.into_iter().map(variant)))
}

/// None unless `plain` is a climber whose sideways moves and restarts were left alone.
fn improved(plain: &Variant) -> Option<Variant> {
    let is_chosen = |setting: &Setting| matches!(setting, Setting::Sideways(_) | Setting::Restarts(_));
    if plain.algorithm != Algorithm::Hill || plain.settings.iter().any(is_chosen) {
        return None;
    }
    Some(Variant {
        name: format!("improved {}", plain.name),
        algorithm: Algorithm::Hill,
        settings: [&plain.settings[..], &IMPROVEMENTS].concat(),
        is_improved: true,
    })
}
