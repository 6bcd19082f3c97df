//! The course's experiments on the settings of hill climbing, annealing and the genetic algorithm.
//!
//! Each overrides the settings that it varies, and keeps the user's others.

use thimble_core::engine::queens::{Algorithm, Operator, Plan, Schedule};
use thimble_core::problems::queens::Tuning;

use super::lab::{ENDINGS, Lab, Layout};
use super::options::{OPERATORS, SCHEDULES, Settings};
use crate::local::statistics::BARS;
use crate::shell::Result;
use crate::study::{Axis, Plot, Study};

/// A name, sideways moves and restarts.
const CLIMBS: [(&str, u32, u32); 6] = [
    ("plain", 0, 0),
    ("10 sideways", 10, 0),
    ("100 sideways", 100, 0),
    ("any sideways", u32::MAX, 0),
    ("10 restarts", 0, 10),
    ("both", 100, 10),
];

pub struct Experiments<'a> {
    pub lab: Lab<'a>,
    /// In rising order, and not empty.
    pub sizes: Vec<u32>,
    pub settings: Settings,
}

impl Experiments<'_> {
    pub fn run(&self, algorithm: Algorithm, study: &mut Study) -> Result<()> {
        match algorithm {
            Algorithm::Hill => self.climbs(study),
            Algorithm::Anneal => self.schedules(study).and_then(|()| self.temperatures(study)),
            Algorithm::Genetic => self.breeding(study),
            _ => Ok(()),
        }
    }

    fn all_sizes(&self) -> Vec<f64> {
        self.sizes.iter().map(|&n| n.into()).collect()
    }

    fn middle_size(&self) -> u32 {
        self.sizes[(self.sizes.len() - 1) / 2]
    }

    fn climbs(&self, study: &mut Study) -> Result<()> {
        let title = "Hill climbing: what sideways moves and restarts add".into();
        let layout = Layout { file: "hill", title, variant: "climb", value: "N", axis: Axis::log };
        let variants =
            CLIMBS.map(|(name, sideways, restarts)| (name.into(), (Some(sideways), Some(restarts))));
        let sweep = self.lab.sweep(layout, variants, &self.all_sizes(), |&(sideways, restarts), n| {
            let mut plan = self.settings.plan(n as u32, Algorithm::Hill);
            plan.sideways = sideways;
            plan.restarts = restarts;
            plan.steps.get_or_insert(n as u64 + 300);
            plan
        })?;
        sweep.report(study)?;
        let headings = ["solved %", "local optimum %", "plateau %", "budget %", "restarts"];
        sweep.table(study, "hill-endings", "Why hill climbing fails", &headings, |point| {
            point.endings().into_iter().chain([point.restarts.mean()]).map(|each| each.value.into()).collect()
        })?;
        let climbs = Axis::categories("climb", CLIMBS.map(|(name, ..)| name));
        let mut plot = Plot::new(
            format!("How hill climbing ends, N = {}", self.sizes[0]),
            climbs,
            Axis::percent("trials"),
        );
        plot.footnote(BARS);
        for (index, ending) in ENDINGS.into_iter().enumerate() {
            let shares = sweep.series.iter().map(|(_, points)| points[0].1.endings()[index]);
            plot.series(ending, shares.zip(0..).map(|(share, place)| share.at(place.into())));
        }
        study.plot("hill-endings", &plot)?;
        study.paragraph(
            "At a local optimum every neighbour is worse. On a plateau the best neighbour is level, and no\n\
             sideways move is left. The budget is N + 300 steps a climb, or --steps, and any limit given.\n\
             With restarts, the last climb counts. \"Both\" is 100 sideways moves and 10 restarts.",
        )
    }

    fn schedules(&self, study: &mut Study) -> Result<()> {
        let title = "Annealing: the textbook's schedule beside the tuned ones".into();
        let layout = Layout { file: "anneal", title, variant: "schedule", value: "N", axis: Axis::log };
        let textbook = [
            ("textbook".into(), (Schedule::Textbook, Some(Tuning::TEXTBOOK_STEPS))),
            ("textbook, run on".into(), (Schedule::Textbook, None)),
        ];
        let tuned = SCHEDULES.iter().map(|&(schedule, name, _)| (format!("tuned {name}"), (schedule, None)));
        let plan = |&(schedule, steps): &(Schedule, Option<u64>), n| {
            let mut plan = self.settings.plan(n as u32, Algorithm::Anneal);
            plan.schedule = Some(schedule);
            plan.steps = steps.or(plan.steps);
            plan
        };
        self.lab.sweep(layout, textbook.into_iter().chain(tuned), &self.all_sizes(), plan)?.report(study)?;
        study.paragraph(
            "The textbook's code anneals at T = 20 exp(-0.005 t) for 100 steps, whatever N is. Run on, it gets\n\
             as many steps as the tuned schedules: it freezes after about 1,000, and then takes no worse move.",
        )
    }

    fn temperatures(&self, study: &mut Study) -> Result<()> {
        let n = self.middle_size();
        let title = format!("Annealing by schedule and start temperature, N = {n}");
        let layout =
            Layout { file: "temperature", title, variant: "schedule", value: "start T", axis: Axis::log };
        let plan = |&schedule: &Schedule, start| {
            let mut plan = self.settings.plan(n, Algorithm::Anneal);
            plan.schedule = Some(schedule);
            plan.temperature = Some(start as f32);
            plan
        };
        let schedules = SCHEDULES.iter().map(|&(schedule, name, _)| (name.into(), schedule));
        self.lab.sweep(layout, schedules, &[0.05, 0.2, 1.0, 5.0, 20.0], plan)?.report(study)
    }

    fn breeding(&self, study: &mut Study) -> Result<()> {
        let n = self.middle_size();
        let mut sweep = |file, value, axis: fn(_) -> _, values: &[f64], vary: fn(&mut Plan, f64)| {
            let title = format!("The genetic algorithm by crossover and {value}, N = {n}");
            let plan = |&operator: &Operator, value| {
                let mut plan = self.settings.plan(n, Algorithm::Genetic);
                plan.operator = Some(operator);
                vary(&mut plan, value);
                plan
            };
            let layout = Layout { file, title, variant: "crossover", value, axis };
            let operators = OPERATORS.map(|(operator, name)| (name.into(), operator));
            self.lab.sweep(layout, operators, values, plan)?.report(study)
        };
        sweep("population", "population", Axis::log, &[2.0, 8.0, 32.0, 256.0], |plan, size| {
            plan.population = Some(size as u32);
        })?;
        sweep("mutation", "mutation rate", Axis::linear, &[0.05, 0.4, 0.8, 1.0], |plan, rate| {
            plan.mutation_rate = Some(rate as f32);
        })?;
        sweep("crossover", "crossover rate", Axis::linear, &[0.0, 0.5, 1.0], |plan, rate| {
            plan.crossover_rate = Some(rate as f32);
        })?;
        study.paragraph(
            "With pmx the boards are permutations, and a mutation swaps two columns. With one-point and uniform\n\
             a queen may stand in any column, and a mutation moves one.",
        )
    }
}
