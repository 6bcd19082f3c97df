//! The page of the widgets study.

use serde_json::Value;
use thimble_core::engine::text::numbers::{count, counted};
use thimble_core::engine::text::widgets::{Levels, Measure, Order};
use thimble_core::problems::widgets::{Algorithm, CLASSIC_MILES};

use super::measure::{MEASURES, Row, Search, Sums, heuristic_name};
use crate::shell::Result;
use crate::shell::table::{Cell, Table};
use crate::study::words::{figure, list, percent};
use crate::study::{Axis, Plot, Point, Study};

const FACTORIES: [&str; 5] = ["A", "B", "C", "D", "E"];

pub fn introduction(study: &mut Study, order: &Order) -> Result<()> {
    let numbered = |(widget, number): (&&[u8], u32)| format!("{number} {}", order.spell(widget));
    let widgets: Vec<String> = order.lists().iter().zip(1..).map(numbered).collect();
    study.paragraph(&format!(
        "A widget is a string of factories, to be visited in that order. One truck carries the classic five: {}. \
         At a stop, each widget whose next component is made there gets it. The truck starts anywhere, does not \
         return, and may stop where it adds nothing if that way is shorter. Below, miles are those so far, and 2(1) is the first component \
         of widget 2.",
        list(&widgets)
    ))?;
    let mut table = Table::new("Miles between the factories", ["from"].into_iter().chain(FACTORIES));
    for (factory, miles) in FACTORIES.into_iter().zip(CLASSIC_MILES.chunks(FACTORIES.len())) {
        table.row([factory.into()].into_iter().chain(miles.iter().map(|&miles| Cell::from(miles))));
    }
    study.table("distances", &table)
}

pub fn routes(study: &mut Study, searches: &[Search], guided: Algorithm) -> Result<()> {
    for search in searches.iter().filter(|search| search.algorithm == guided) {
        let unit = search.measure.name();
        study.question(&format!("Which route does A* find for the fewest {unit}?"))?;
        let finding = route(study, &format!("route-{unit}"), search)?;
        study.answer(&[finding])?;
    }
    Ok(())
}

/// Shows the route stop by stop, and returns it in a sentence.
fn route(study: &mut Study, file: &str, search: &Search) -> Result<String> {
    if let Some(table) = search.route.table() {
        study.table(file, &table)?;
    }
    let stopped = if search.finished().is_some() { "" } else { " A limit stopped the search." };
    Ok(format!("{}.{stopped}", search.route.headline()))
}

pub fn classic_work(study: &mut Study, searches: &[Search]) -> Result<()> {
    study.question("What do the heuristics save over uniform-cost search?")?;
    study.paragraph(
        "A state is how many components each widget has and, for miles, where the truck is. The simple heuristic \
         is the most that any one widget would still cost alone. The groups heuristic is the same for any three \
         widgets together. Both are true costs in an easier problem, so they are admissible and consistent. Both \
         are read from tables, whose states are worked out before the search. That is work too, though a \
         state and a node need not take the same time.",
    )?;
    let headings = ["fewest", "search", "cost", "nodes expanded", "states precomputed", "both"];
    let mut table = Table::new("The work of each search on the classic five", headings);
    for search in searches {
        let solution = search.route.solution();
        let cost = search.finished().map_or("stopped".into(), |solution| Cell::from(solution.cost));
        let work = [solution.expanded, solution.precomputed, solution.expanded + solution.precomputed];
        table.row(
            [search.measure.name().into(), name(search.algorithm).into(), cost]
                .into_iter()
                .chain(work.map(Cell::from)),
        );
    }
    study.table("classic", &table)?;

    let saving = |search: &Search| {
        let heuristic = heuristic_name(search.algorithm)?;
        let guided = search.finished()?;
        let blind = find(searches, search.measure, Algorithm::UniformCost)?.finished()?.expanded;
        Some(format!(
            "Fewest {}, with the {heuristic} heuristic: A* expands {} to the {} of uniform-cost search ({}). With \
             the {} precomputed, it does {} as much.",
            search.measure.name(),
            counted(guided.expanded, "node"),
            count(blind),
            percent(guided.expanded as f64, blind as f64),
            counted(guided.precomputed, "state"),
            percent((guided.expanded + guided.precomputed) as f64, blind as f64),
        ))
    };
    study.answer(&searches.iter().filter_map(saving).collect::<Vec<_>>())
}

pub fn random_work(study: &mut Study, rows: &[Row], guided: Algorithm) -> Result<()> {
    let heuristic = heuristic_name(guided).unwrap_or_default();
    let problems = rows.first().map_or(0, |row| row.sums.cost.count() + row.sums.stopped);
    let sample = format!(
        "Means over {} of five widgets, with components drawn from A to E. A* has the {heuristic} heuristic.",
        counted(problems, "random set")
    );
    study.question("How does the work grow with N, the components of a widget?")?;
    study.paragraph(&sample)?;
    for measure in MEASURES {
        study.table(measure.name(), &work_table(measure, rows))?;
    }
    let stopped: u64 = rows.iter().map(|row| row.sums.stopped).sum();
    if stopped > 0 {
        study.paragraph(&format!(
            "A limit stopped a search in {}. The tables leave those out, so their means are of the easier sets; \
             the plots and the answer leave out their lengths.",
            counted(stopped, "trial")
        ))?;
    }

    let lengths = || Axis::linear("components of each widget, N");
    let title = "Widgets: nodes expanded by A* and by uniform-cost search";
    let mut nodes = Plot::new(title, &sample, lengths(), Axis::log("mean nodes expanded"));
    nodes.note("The states that A* precomputes for its heuristic are not counted here.");
    let title = "Widgets: the work of each search, with what A* precomputes";
    let mut work = Plot::new(title, &sample, lengths(), Axis::log("mean nodes and precomputed states"));
    for measure in MEASURES {
        let unit = measure.name();
        nodes.series(format!("A*, fewest {unit}"), points(rows, measure, |sums| sums.guided.average()));
        work.series(format!("A*, fewest {unit}"), points(rows, measure, Sums::guided_work));
        for plot in [&mut nodes, &mut work] {
            plot.series(
                format!("uniform cost, fewest {unit}"),
                points(rows, measure, |sums| sums.blind.average()),
            );
        }
    }
    study.plot("nodes", &nodes)?;
    study.plot("work", &work)?;
    study.answer(&MEASURES.into_iter().filter_map(|measure| growth(measure, rows)).collect::<Vec<_>>())
}

fn work_table(measure: Measure, rows: &[Row]) -> Table {
    let unit = measure.name();
    let headings = ["N", "sets", unit, "A* nodes", "A* states precomputed", "uniform-cost nodes"];
    let mut table = Table::new(format!("Fewest {unit} for random widgets: the mean cost and work"), headings);
    for Row { length, sums, .. } in rows.iter().filter(|row| row.measure == measure) {
        let means =
            [sums.cost, sums.guided, sums.precomputed, sums.blind].map(|sample| sample.average().into());
        table.row([u32::from(*length).into(), sums.cost.count().into()].into_iter().chain(means));
    }
    table
}

fn points(rows: &[Row], measure: Measure, value: fn(&Sums) -> Option<f64>) -> Vec<Point> {
    let point = |Row { length, sums, .. }: &Row| {
        let value = value(sums).filter(|_| sums.stopped == 0);
        Point::or_missing((*length).into(), value, "a limit stopped a search of some sets")
    };
    rows.iter().filter(|row| row.measure == measure).map(point).collect()
}

/// From the least to the greatest length whose searches all finished.
fn growth(measure: Measure, rows: &[Row]) -> Option<String> {
    let mut whole = rows.iter().filter(|row| row.measure == measure && row.sums.stopped == 0);
    let first = whole.next()?;
    let last = whole.next_back()?;
    let blind = last.sums.blind.average()?;
    Some(format!(
        "Fewest {}: from N = {} to {}, uniform-cost search goes from {} nodes to {}, and A* from {} to {}. With \
         its precomputed states, A* then does {} as much.",
        measure.name(),
        first.length,
        last.length,
        figure(first.sums.blind.average()?),
        figure(blind),
        figure(first.sums.guided.average()?),
        figure(last.sums.guided.average()?),
        percent(last.sums.guided_work()?, blind),
    ))
}

pub fn planning_graph(study: &mut Study, levels: &Levels) -> Result<()> {
    study.question("How many levels does the planning graph need for a plan?")?;
    study.paragraph(
        "The fluents are where the truck is, and how many components each widget has. An action drives to a \
         factory, or adds a component there, so a drive takes one level and a round of work another. Mutex links \
         are unordered pairs of fluents. The goals are free once all are present and no two are mutex. A plan \
         comes from the backward search through the graph.",
    )?;
    study.table("levels", &crate::levels::table(levels, crate::levels::Measure::Miles))?;
    let rows = levels.to_json();
    let first_with = |key: &str| rows.iter().find(|row| row[key] == true);
    let mut findings = Vec::new();
    if let Some(row) = first_with("goals_free") {
        findings.push(format!("The goals are free of mutexes from level {}.", row["level"]));
    }
    findings.push(match first_with("solvable") {
        Some(row) => format!("The first plan is at level {}, and has {} miles.", row["level"], row["miles"]),
        None => levels.conclusion(),
    });
    study.answer(&[findings.join(" ")])
}

pub fn plan(
    study: &mut Study,
    levels: &Levels,
    plan: &Search,
    searches: &[Search],
    guided: Algorithm,
) -> Result<()> {
    study.question("Which plan has the fewest miles, and at which level?")?;
    let rows = levels.to_json();
    let title = "Widgets: the miles of the cheapest plan that GRAPHPLAN finds within each level";
    let subtitle = "The classic five widgets. A drive takes one level, and a round of work another.";
    let mut plot =
        Plot::new(title, subtitle, Axis::linear("levels of the planning graph"), Axis::linear("miles"));
    let point = |row: &Value| {
        Some(Point::or_missing(
            row["level"].as_f64()?,
            row["miles"].as_f64(),
            "no plan fits in so few levels",
        ))
    };
    plot.series("cheapest plan", rows.iter().filter_map(point).collect());
    plot.note(levels.conclusion());
    study.plot("levels", &plot)?;

    let mut findings = vec![route(study, "route-graphplan", plan)?];
    if let Some(last) = rows.last().filter(|last| last["solvable"] == true)
        && let Some(first) = rows.iter().find(|row| row["miles"] == last["miles"])
    {
        findings.push(format!(
            "The graph first has a plan of {} miles at level {}. {}",
            last["miles"],
            first["level"],
            levels.conclusion()
        ));
    }
    let searched = find(searches, Measure::Miles, guided).and_then(Search::finished);
    if plan.finished().zip(searched).is_some_and(|(planned, searched)| planned.cost == searched.cost) {
        findings.push("GRAPHPLAN and A* agree on the miles.".into());
    }
    study.answer(&findings)
}

fn find<'a>(searches: &'a [Search<'a>], measure: Measure, algorithm: Algorithm) -> Option<&'a Search<'a>> {
    searches.iter().find(|search| search.measure == measure && search.algorithm == algorithm)
}

fn name(algorithm: Algorithm) -> String {
    heuristic_name(algorithm).map_or("uniform cost".into(), |heuristic| format!("A*, {heuristic} heuristic"))
}
