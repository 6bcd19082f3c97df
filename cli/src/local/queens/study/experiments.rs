//! The course's experiments on the settings of hill climbing, annealing and the genetic algorithm.
//!
//! Each tries the user's list for a setting that it varies, or else its own. Of every other list it keeps
//! the first value.

use thimble_core::engine::queens::{Algorithm, Answer, Request, Schedule};
use thimble_core::problems::queens::Tuning;

use super::measure::{Lab, Sweep};
use super::variants::{self, Variant};
use crate::local::queens::options::Settings;
use crate::local::queens::setting::{OPERATORS, Setting, distinct};
use crate::shell::Result;

/// Fewer queens have no solution, or need no search.
pub const LEAST_SIZE: u32 = 4;
/// Experiments at one size take the nearest to this.
const USUAL_SIZE: u32 = 16;
/// A larger board is too wide for the page.
const MOST_QUEENS_SHOWN: u32 = 20;
/// A climb may take a step for each queen, and so many more.
pub const SPARE_STEPS: u64 = 300;

/// A name, sideways moves and restarts.
const CLIMBS: [(&str, u32, u32); 6] = [
    ("plain", 0, 0),
    ("10 sideways", 10, 0),
    ("100 sideways", 100, 0),
    ("any sideways", u32::MAX, 0),
    ("10 restarts", 0, 10),
    ("100 sideways + 10 restarts", 100, 10),
];
const TUNED_SCHEDULES: [Schedule; 3] = [Schedule::Linear, Schedule::Geometric, Schedule::Logarithmic];
const TEMPERATURES: [f64; 5] = [0.05, 0.2, 1.0, 5.0, 20.0];
const POPULATIONS: [f64; 4] = [2.0, 8.0, 32.0, 256.0];
const MUTATION_RATES: [f64; 4] = [0.05, 0.4, 0.8, 1.0];
const CROSSOVER_RATES: [f64; 3] = [0.0, 0.5, 1.0];

pub struct Experiments<'a> {
    lab: &'a Lab<'a>,
    /// In rising order, and not empty.
    sizes: Vec<u32>,
    settings: &'a Settings,
}

impl<'a> Experiments<'a> {
    /// None if all of `sizes` are below the [least](LEAST_SIZE).
    pub fn new(lab: &'a Lab, sizes: &[u32], settings: &'a Settings) -> Option<Self> {
        let mut sizes = distinct(sizes.iter().copied().filter(|&n| n >= LEAST_SIZE));
        sizes.sort_unstable();
        (!sizes.is_empty()).then_some(Self { lab, sizes, settings })
    }

    /// The first trial of each variant, at the least size; or none, if that is too large to draw.
    pub fn first_trials(&self, variants: &[Variant]) -> Result<Vec<(String, Answer)>> {
        let n = self.sizes[0];
        if n > MOST_QUEENS_SHOWN {
            return Ok(Vec::new());
        }
        let first = |variant: &Variant| {
            Ok((variant.name.clone(), self.lab.trial(&variant.request(n), 0, self.lab.context.limits)?))
        };
        variants.iter().map(first).collect()
    }

    pub fn climbs(&self) -> Result<Sweep> {
        let has_list = self
            .settings
            .given()
            .iter()
            .any(|values| matches!(values[..], [Setting::Sideways(_) | Setting::Restarts(_), _, ..]));
        let requests = if has_list {
            let variants = variants::combinations(Algorithm::Hill, self.settings)?;
            variants
                .iter()
                .map(|variant| (variant.name.replacen("hill ", "", 1), variant.request(0)))
                .collect()
        } else {
            let request = |sideways, restarts| {
                self.request(Algorithm::Hill, &[Setting::Sideways(sideways), Setting::Restarts(restarts)])
            };
            CLIMBS.map(|(name, sideways, restarts)| (name.into(), request(sideways, restarts))).to_vec()
        };
        self.lab.sweep(requests, &self.all_sizes(), &|request, n| {
            request.n = n as u32;
            request.steps.get_or_insert(n as u64 + SPARE_STEPS);
        })
    }

    pub fn schedules(&self) -> Result<Sweep> {
        let textbook = Setting::Schedule(Schedule::Textbook);
        let mut requests = vec![
            (
                "textbook".into(),
                self.request(Algorithm::Anneal, &[textbook, Setting::Steps(Tuning::TEXTBOOK_STEPS)]),
            ),
            ("textbook run on".into(), self.request(Algorithm::Anneal, &[textbook])),
        ];
        requests.extend(self.tuned_schedules());
        self.lab.sweep(requests, &self.all_sizes(), &|request, n| {
            request.n = n as u32;
            request.steps.get_or_insert(Tuning::new(request.n).annealing_steps());
        })
    }

    pub fn temperatures_by_schedule(&self) -> Result<Sweep> {
        self.temperatures(self.tuned_schedules()).map(|sweep| self.at_one_size(sweep))
    }

    pub fn temperatures_by_size(&self) -> Result<Sweep> {
        let schedule =
            Setting::Schedule(self.given(tuned_schedule).first().copied().unwrap_or(Schedule::Geometric));
        let at_size = |&n: &u32| {
            let mut request = self.request(Algorithm::Anneal, &[schedule]);
            request.n = n;
            (format!("N = {n}"), request)
        };
        let sweep = self.temperatures(self.sizes.iter().map(at_size).collect())?;
        Ok(Sweep { fixed: Some(format!("{schedule} cooling")), ..sweep })
    }

    pub fn populations(&self) -> Result<Sweep> {
        let size =
            |setting| if let Setting::Population(boards) = setting { Some(boards.into()) } else { None };
        self.breeding(&self.values(size, &POPULATIONS), &|request, boards| {
            request.population = Some(boards as u32)
        })
    }

    pub fn mutation_rates(&self) -> Result<Sweep> {
        let rate = |setting| if let Setting::Mutation(rate) = setting { Some(rate) } else { None };
        self.breeding(&self.values(rate, &MUTATION_RATES), &|request, rate| {
            request.mutation_rate = Some(rate as f32)
        })
    }

    pub fn crossover_rates(&self) -> Result<Sweep> {
        let rate = |setting| if let Setting::Crossover { rate, .. } = setting { rate } else { None };
        self.breeding(&self.values(rate, &CROSSOVER_RATES), &|request, rate| {
            request.crossover_rate = Some(rate as f32)
        })
    }

    fn temperatures(&self, requests: Vec<(String, Request)>) -> Result<Sweep> {
        let start = |setting| if let Setting::Temperature(start) = setting { Some(start) } else { None };
        self.lab.sweep(requests, &self.values(start, &TEMPERATURES), &|request, start| {
            request.temperature = Some(start as f32)
        })
    }

    /// A series for each crossover operator.
    fn breeding(&self, values: &[f64], vary: &dyn Fn(&mut Request, f64)) -> Result<Sweep> {
        let operator =
            |setting| if let Setting::Crossover { operator, .. } = setting { operator } else { None };
        let operators = self.tried(operator, &OPERATORS.map(|(operator, _)| operator));
        let settings =
            operators.into_iter().map(|operator| Setting::Crossover { operator: Some(operator), rate: None });
        let requests =
            settings.map(|setting| (setting.to_string(), self.request(Algorithm::Genetic, &[setting])));
        self.lab.sweep(requests.collect(), values, vary).map(|sweep| self.at_one_size(sweep))
    }

    fn tuned_schedules(&self) -> Vec<(String, Request)> {
        let settings = self.tried(tuned_schedule, &TUNED_SCHEDULES).into_iter().map(Setting::Schedule);
        settings.map(|setting| (setting.to_string(), self.request(Algorithm::Anneal, &[setting]))).collect()
    }

    /// The user's settings with `changes`, at the one size.
    fn request(&self, algorithm: Algorithm, changes: &[Setting]) -> Request {
        let mut request = self.settings.request(self.one_size(), algorithm);
        changes.iter().for_each(|setting| setting.apply(&mut request));
        request
    }

    /// What `pick` finds among the user's settings.
    fn given<T: PartialEq>(&self, pick: fn(Setting) -> Option<T>) -> Vec<T> {
        distinct(self.settings.given().into_iter().flatten().filter_map(pick))
    }

    /// The user's list, or the `usual` one if there is nothing in it to compare.
    fn tried<T: PartialEq + Clone>(&self, pick: fn(Setting) -> Option<T>, usual: &[T]) -> Vec<T> {
        let given = self.given(pick);
        if given.len() > 1 { given } else { usual.to_vec() }
    }

    /// The numbers that are [tried](Self::tried), in rising order.
    fn values(&self, pick: fn(Setting) -> Option<f64>, usual: &[f64]) -> Vec<f64> {
        let mut values = self.tried(pick, usual);
        values.sort_by(f64::total_cmp);
        values
    }

    fn all_sizes(&self) -> Vec<f64> {
        self.sizes.iter().map(|&n| n.into()).collect()
    }

    fn one_size(&self) -> u32 {
        self.sizes.iter().copied().min_by_key(|n| n.abs_diff(USUAL_SIZE)).unwrap_or(USUAL_SIZE)
    }

    fn at_one_size(&self, sweep: Sweep) -> Sweep {
        Sweep { fixed: Some(format!("N = {}", self.one_size())), ..sweep }
    }
}

fn tuned_schedule(setting: Setting) -> Option<Schedule> {
    match setting {
        Setting::Schedule(schedule) if schedule != Schedule::Textbook => Some(schedule),
        _ => None,
    }
}
