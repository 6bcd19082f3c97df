//! The page of the queens study.

use thimble_core::engine::queens::Answer;
use thimble_core::engine::text::numbers::{count, counted, joined};
use thimble_core::problems::queens::has_solution;

use super::experiments::{LEAST_SIZE, SPARE_STEPS};
use super::measure::{Ending, Measurement, Sweep};
use super::report::{Report, Variable, by_success, milliseconds, of_most_successful};
use super::variants::IMPROVEMENTS;
use crate::local::queens::options::Settings;
use crate::local::queens::setting::Setting;
use crate::local::queens::solve::row_of_squares;
use crate::shell::Result;
use crate::shell::table::Table;
use crate::study::statistics::cells;
use crate::study::words::list;
use crate::study::{Axis, Plot, Point, Ranking, Study};

const QUEENS: Variable = Variable { short: "N", long: "number of queens, N", is_rate: false };
const TEMPERATURE: Variable = Variable { short: "start T", long: "start temperature", is_rate: false };

/// Notes for the plots.
const SIDEWAYS: &str = "A sideways move leaves the conflicts as they are. Its number is the most in a row.";
const PROPOSAL: &str =
    "A step is a proposed move. One that adds d conflicts is taken with chance exp(-d / T).";
const CHILD: &str = "Each line is one kind of crossover. A step breeds one child.";

pub fn introduction(study: &mut Study, settings: &Settings) -> Result<()> {
    study.paragraph(
        "A board has one queen in each row, and its cost is the pairs of queens that share a column or a diagonal. \
         A trial starts at random, and succeeds if it reaches cost 0. Low and high are the ends of 95% confidence \
         intervals, and an answer calls a difference clear only where those do not overlap.",
    )?;
    let option = |values: &Vec<Setting>| {
        let typed: Vec<String> = values.iter().map(ToString::to_string).collect();
        format!("--{} {}", values[0].option(), typed.join(","))
    };
    let given: Vec<String> = settings.given().iter().map(option).collect();
    if !given.is_empty() {
        study.paragraph(&format!(
            "This study was given {}. An experiment that does not vary such a setting keeps its first value.",
            list(&given)
        ))?;
    }
    Ok(())
}

pub fn algorithms(study: &mut Study, sweep: &Sweep) -> Result<()> {
    study.question("How do the algorithms compare as N grows?")?;
    let mut key =
        "Unless a name says otherwise, hill has no sideways moves or restarts, and the others are tuned."
            .to_string();
    if sweep.series.iter().any(|series| series.name.starts_with("improved")) {
        let [sideways, restarts] = IMPROVEMENTS;
        key += &format!(
            " The improved hill may make {sideways} sideways moves in a row, and restart {restarts} times."
        );
    }
    if sweep.series[0].points.iter().any(|&(n, _)| !has_solution(n as u32)) {
        key += " There is no solution for N = 2 or 3, so no trial succeeds there.";
    }
    study.paragraph(&format!(
        "{key} A step is a move for random and hill, a proposal for anneal, a round for beam, a child for genetic, \
         and a look at 32 columns or a swap tried for min-conflicts. So only times compare the work of two algorithms."
    ))?;
    let report = Report {
        file: "algorithms",
        subject: "the algorithms compared",
        key: &key,
        series: "algorithm",
        variable: QUEENS,
        sweep,
    };
    report.show(study)?;
    let times = report
        .table("Milliseconds a trial", &["mean", "low", "high"], |point| cells(milliseconds(point)).to_vec());
    study.table("algorithms-time", &times)?;
    let mut plot = report.plot("time for a trial", Axis::log("mean milliseconds a trial"), milliseconds);
    plot.note("Failures are included, so a search that gives up early looks fast. Times are by the clock, and vary from run to run.");
    study.plot("algorithms-time", &plot)?;

    let sizes = report.values();
    let last = sizes.len() - 1;
    let Some(first) = sizes.iter().position(|&n| n >= LEAST_SIZE.into()) else {
        return study.answer(&[format!("With fewer than {LEAST_SIZE} queens there is nothing to compare.")]);
    };
    let (smallest, points) = report.column(first);
    let mut findings = vec![format!("Success at {smallest}: {}", by_success(&points).describe("%"))];
    let (largest, points) = report.column(last);
    if last > first {
        findings.push(format!("Success at {largest}: {}", by_success(&points).describe("%")));
    }
    let times = of_most_successful(&points, milliseconds);
    if times.len() > 1 {
        findings.push(format!(
            "Time of the most successful at {largest}: {}",
            Ranking::lowest_first(times).describe(" ms")
        ));
    }
    answer(study, &report, findings)
}

pub fn boards(study: &mut Study, trials: &[(String, Answer)]) -> Result<()> {
    let Some((_, first)) = trials.first() else { return Ok(()) };
    study.question("Which boards do they end on?")?;
    let title =
        format!("The first trial of each at N = {}, and the best board that it saw", first.queens.len());
    let mut table =
        Table::new(title, ["algorithm", "ending", "steps", "conflicts", "each row's column, from 0"]);
    for (name, answer) in trials {
        table.row([
            name.as_str().into(),
            ending(answer).into(),
            answer.outcome.steps.into(),
            answer.conflicts.into(),
            joined(&answer.queens, " ").into(),
        ]);
    }
    study.table("boards", &table)?;
    let (solved, failed): (Vec<_>, Vec<_>) = trials.iter().partition(|(_, answer)| answer.conflicts == 0);
    for (name, answer) in [solved.first(), failed.first()].into_iter().flatten() {
        let rows: Vec<String> =
            answer.queens.iter().map(|&queen| row_of_squares(queen, answer.queens.len())).collect();
        let title = format!(
            "The board of {name}: {}, with {}",
            ending(answer),
            counted(answer.conflicts, "conflict")
        );
        study.drawing(&title, &rows.join("\n"))?;
    }
    study.answer(&[format!("Of these first trials, {} of {} found a solution.", solved.len(), trials.len())])
}

fn ending(answer: &Answer) -> &'static str {
    if answer.stopped_by.is_some() { "stopped by a limit" } else { Ending::of(answer).name() }
}

pub fn climbs(study: &mut Study, sweep: &Sweep) -> Result<()> {
    study.question("What do sideways moves and restarts add to hill climbing?")?;
    study.paragraph(&format!(
        "A climb takes the best of all N(N - 1) neighbours, with ties at random. A sideways move is one that leaves \
         the cost as it is; the number says how many may come in a row. Here a climb ends after N + {SPARE_STEPS} \
         steps, unless --steps is given. Steps count all the climbs of a trial."
    ))?;
    let report = hill_report(sweep);
    report.show(study)?;
    answer(study, &report, report.rank_series())
}

pub fn endings(study: &mut Study, sweep: &Sweep) -> Result<()> {
    study.question("Why does a climb fail?")?;
    study.paragraph(
        "At a local optimum every neighbour is worse. On a plateau the best neighbour is level, and no sideways move \
         is left. A trial that a limit stops counts as out of steps. With restarts, the last climb counts.",
    )?;
    let report = hill_report(sweep);
    let headings = ["solved %", "local optimum %", "plateau %", "out of steps %", "mean restarts"];
    let table = report.table("How hill climbing ends", &headings, |point| {
        let shares = Ending::ALL.map(|ending| point.share(ending).percent().value.into());
        shares.into_iter().chain([point.restarts.average().into()]).collect()
    });
    study.table("hill-endings", &table)?;

    let (size, climbs) = report.column(0);
    let subtitle = format!("{size}, {} of each climb.", counted(sweep.trials, "trial"));
    let endings = Axis::categories("how the trial ended", Ending::ALL.map(Ending::name));
    let mut plot = Plot::new("N-queens: how hill climbing ends", subtitle, endings, Axis::percent("trials"));
    for (name, point) in &climbs {
        let share = |ending: Ending| Point::new(f64::from(ending as u8), point.share(ending).percent());
        plot.series(name, Ending::ALL.map(share).to_vec());
    }
    plot.note(SIDEWAYS);
    if let Some(warning) = report.warning() {
        plot.note(warning);
    }
    study.plot("hill-endings", &plot)?;
    let findings =
        climbs.iter().map(|(name, point)| format!("At {size}, {name}: {}.", failures(point, sweep.trials)));
    answer(study, &report, findings.collect())
}

/// As in "of 100 trials, 6 end at a local optimum and 77 on a plateau".
fn failures(point: &Measurement, trials: u64) -> String {
    let causes = [
        (Ending::LocalOptimum, "at a local optimum"),
        (Ending::Plateau, "on a plateau"),
        (Ending::Budget, "out of steps"),
    ];
    let seen = causes.iter().filter(|(ending, _)| point.count(*ending) > 0);
    let seen: Vec<String> =
        seen.map(|(ending, place)| format!("{} {place}", count(point.count(*ending)))).collect();
    if seen.is_empty() {
        return "no climb failed".into();
    }
    format!("of {}, the failures were {}", counted(trials, "trial"), list(&seen))
}

fn hill_report(sweep: &Sweep) -> Report<'_> {
    Report {
        file: "hill",
        subject: "hill climbing by sideways moves and restarts",
        series: "climb",
        key: SIDEWAYS,
        variable: QUEENS,
        sweep,
    }
}

pub fn schedules(study: &mut Study, sweep: &Sweep) -> Result<()> {
    study.question("How does the textbook's annealing compare with other schedules?")?;
    study.paragraph(
        "Annealing takes a move that adds d conflicts with chance exp(-d / T). The textbook's code has \
         T = 20 exp(-0.005 t) for 100 steps, whatever N is, so it ends while T is still above 12. Run on, it gets as \
         many steps as the others, by default 100 N² + 100,000. By default linear and geometric cooling start at \
         0.5 / ln N, and logarithmic cooling at 1.5.",
    )?;
    let key = "The textbook's schedule is T = 20 exp(-0.005 t), for 100 steps. Run on, it has as many as the others.";
    let report = Report {
        file: "anneal",
        subject: "annealing by schedule",
        series: "schedule",
        key,
        variable: QUEENS,
        sweep,
    };
    report.show(study)?;
    answer(study, &report, report.rank_series())
}

pub fn temperatures_by_schedule(study: &mut Study, sweep: &Sweep) -> Result<()> {
    study.question("Which start temperature suits each schedule?")?;
    let subject = "annealing by start temperature and schedule";
    by_value(
        study,
        &Report {
            file: "temperature",
            subject,
            series: "schedule",
            key: PROPOSAL,
            variable: TEMPERATURE,
            sweep,
        },
    )
}

pub fn temperatures_by_size(study: &mut Study, sweep: &Sweep) -> Result<()> {
    study.question("Which start temperature suits each N?")?;
    let subject = "annealing by start temperature and N";
    by_value(
        study,
        &Report {
            file: "temperature-by-n",
            subject,
            series: "queens",
            key: PROPOSAL,
            variable: TEMPERATURE,
            sweep,
        },
    )
}

pub fn populations(study: &mut Study, sweep: &Sweep) -> Result<()> {
    study.question("Which population suits the genetic algorithm?")?;
    study.paragraph(
        "Each parent is the best of three random members, and the child replaces the worst of three. With pmx \
         crossover the boards are permutations, and a mutation swaps two columns. With one-point and uniform a queen \
         may stand in any column, and a mutation moves one. By default the population is 32, the mutation rate 0.8 \
         and the crossover rate 0.9, and a trial gives up after 2,000 N + 50,000 children.",
    )?;
    let variable = Variable { short: "population", long: "boards in the population", is_rate: false };
    let subject = "the genetic algorithm by population and crossover";
    by_value(study, &Report { file: "population", subject, series: "crossover", key: CHILD, variable, sweep })
}

pub fn mutation_rates(study: &mut Study, sweep: &Sweep) -> Result<()> {
    study.question("Which mutation rate suits it?")?;
    let variable = Variable {
        short: "rate",
        long: "mutation rate: the chance that a child makes a random move",
        is_rate: true,
    };
    let subject = "the genetic algorithm by mutation rate and crossover";
    by_value(study, &Report { file: "mutation", subject, series: "crossover", key: CHILD, variable, sweep })
}

pub fn crossover_rates(study: &mut Study, sweep: &Sweep) -> Result<()> {
    study.question("Which crossover rate suits it?")?;
    let variable = Variable {
        short: "rate",
        long: "crossover rate: the chance that a child has two parents",
        is_rate: true,
    };
    let subject = "the genetic algorithm by crossover and its rate";
    by_value(study, &Report { file: "crossover", subject, series: "crossover", key: CHILD, variable, sweep })
}

fn by_value(study: &mut Study, report: &Report) -> Result<()> {
    report.show(study)?;
    answer(study, report, report.rank_values())
}

/// Rates under a limit are not the algorithms' own, so the answer repeats the warning.
fn answer(study: &mut Study, report: &Report, mut findings: Vec<String>) -> Result<()> {
    findings.extend(report.warning());
    study.answer(&findings)
}
