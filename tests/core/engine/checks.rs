//! Verdicts on right answers and on spoilt ones, against the naive models.

use serde_json::{Value, json};
use thimble_core::Random;
use thimble_core::engine::Limits;
use thimble_core::engine::check::{Cells, Columns, Grade, Moves, Stops, Verdict};
use thimble_core::engine::puzzle::{self, Task};
use thimble_core::engine::text::widgets::{Order, distances};
use thimble_core::problems::cachex::{self, Cell, Colour};
use thimble_core::problems::puzzle::{Board, Move};
use thimble_core::problems::widgets::{self, Algorithm, Job, NO_ROAD, Objective};
use thimble_models::local::attacking_pairs;
use thimble_models::routes::cachex::Grid;
use thimble_models::routes::widgets::Truck;

/// Holds verdicts to the model's figures, and sees to it that the cases were of every kind.
#[derive(Default)]
struct Grades(Vec<Grade>);

impl Grades {
    #[track_caller]
    fn expect(&mut self, verdict: &Verdict, cost: Option<u32>, best: Option<u32>) {
        let record = verdict.to_json();
        let is_optimal = cost.is_some() && cost == best;
        let expected = [json!(cost.is_some()), json!(cost), json!(best), json!(is_optimal)];
        assert_eq!(
            ["valid", "cost", "best", "optimal"].map(|key| record[key].clone()),
            expected,
            "{verdict}"
        );
        assert_eq!(record["reason"].is_string(), cost.is_none());
        self.0.push(verdict.grade());
    }

    #[track_caller]
    fn assert_varied(&self) {
        for grade in [Grade::Optimal, Grade::Suboptimal, Grade::Wrong] {
            assert!(self.0.iter().filter(|&&seen| seen == grade).count() >= 10, "too few are {grade:?}");
        }
    }
}

fn index(bound: usize, random: &mut Random) -> usize {
    random.below(bound as u32) as usize
}

/// Leaves `steps` alone, or drops one, or adds one or two of `any`.
fn spoil<T: Copy>(steps: &mut Vec<T>, any: &[T], random: &mut Random) {
    let at = index(steps.len() + 1, random);
    match random.below(4) {
        0 => {}
        1 if at < steps.len() => _ = steps.remove(at),
        kind => (1..kind).for_each(|_| steps.insert(at, any[index(any.len(), random)])),
    }
}

#[test]
fn moves_are_judged_as_the_model_plays_them() {
    use thimble_models::puzzle::{Grid, solves};
    let goal = Board::blank_last(3, 2).unwrap();
    let depths = Grid::of(&goal).depths();
    let random = &mut Random::new(1);
    let mut grades = Grades::default();
    for _ in 0..600 {
        let task = Task::new(goal.shuffled(random));
        let best = puzzle::solve(&task.board).unwrap();
        let mut moves = best.moves.clone().unwrap();
        spoil(&mut moves, &Move::ALL, random);
        let letters: String = moves.iter().map(|step| step.letter()).collect();
        let cost = solves(&task.board, &moves, &goal).then_some(moves.len() as u32);
        let verdict = Moves::read(&letters).unwrap().judge(&task, &best);
        grades.expect(&verdict, cost, Some(depths[&Grid::of(&task.board)]));
    }
    grades.assert_varied();
}

fn course_format(cost: usize, cells: &[Cell]) -> Cells {
    Cells::read(&cells.iter().fold(cost.to_string(), |text, cell| format!("{text}\n{cell}"))).unwrap()
}

#[test]
fn cells_are_judged_as_the_model_walks_them() {
    use thimble_core::engine::text::cachex::Task;
    let any: Vec<Cell> = (0..25).map(|at| Cell::new(at / 5, at % 5)).collect();
    let random = &mut Random::new(1);
    let mut of_paths = Grades::default();
    let mut of_captures = Grades::default();
    for own in [None, Some(Colour::Blue)].repeat(600) {
        let task = Task::random(4, 20, 20, random).unwrap();
        let solve =
            |own| Limits::default().run(|budget| cachex::solve(task.crossing(own).unwrap(), 1 << 20, budget));
        let best = solve(own);
        let grid = Grid::of(&task.board, own);
        // The course writes no path as no cells, of cost 0.
        let least = Some(grid.least_cost(task.start, task.goal).unwrap_or(0));
        // A path round the free stones is valid, and often dearer.
        let mut path = solve(own.filter(|_| random.below(2) == 0)).value.path;
        spoil(&mut path, &any, random);
        let mut empty: Vec<Cell> =
            path.iter().copied().filter(|&cell| task.board.stone(cell).is_none()).collect();
        let cost = match path.len() {
            0 => least.filter(|&least| least == 0),
            _ => grid.checked_cost(&path, task.start, task.goal),
        };
        of_paths.expect(&course_format(empty.len(), &path).judge(&task, own, &best), cost, least);
        of_paths.expect(&course_format(empty.len() + 1, &path).judge(&task, own, &best), None, least);

        empty.sort();
        empty.dedup();
        if let Some(own) = own.filter(|_| !empty.is_empty()) {
            // Once they are captured, the start and the goal are the only cost.
            let mut after = task.board.clone();
            let are_on_board = empty.iter().all(|&cell| after.place(cell, own).is_ok());
            let is_joined = Grid::of(&after, Some(own)).least_cost(task.start, task.goal) == Some(1);
            let cost =
                (are_on_board && is_joined && empty.contains(&task.start)).then_some(empty.len() as u32);
            of_captures.expect(
                &course_format(empty.len(), &empty).judge_captured(&task, own, &best),
                cost,
                least,
            );
        }
    }
    of_paths.assert_varied();
    of_captures.assert_varied();
}

#[test]
fn stops_are_judged_as_the_model_drives_them() {
    let miles = [0, 9, 2, 5, 0, 2, NO_ROAD, 3, 0];
    let table = distances(",A,B,C\nA,0,9,2\nB,5,0,2\nC,-,3,0\n").unwrap().value;
    let random = &mut Random::new(1);
    let mut grades = Grades::default();
    for case in 0..600 {
        let word = |_| (0..=random.below(3)).map(|_| ['A', 'B', 'C'][index(3, random)]).collect();
        let order = Order::new(&(0..3).map(word).collect::<Vec<String>>(), table.clone()).unwrap();
        let mut scratch = Vec::new();
        let roads = order.roads(&mut scratch).unwrap();
        let objective = [Objective::Stops, Objective::Miles(roads), Objective::DirectMiles(roads)][case % 3];
        let lists = order.lists();
        let job = Job::new(&lists, objective).unwrap();
        let best = Limits::default().run(|budget| widgets::solve(job, Algorithm::AStar, 1 << 20, budget));
        let mut route = best.value.route.clone().unwrap_or_default();
        spoil(&mut route, &[0, 1, 2], random);
        if !route.is_empty() {
            let truck = Truck { widgets: &lists, miles: &miles, objective };
            let verdict = Stops::read(&order.spell(&route)).unwrap().judge(&order, objective, &best);
            grades.expect(&verdict, truck.checked_cost(&route), truck.least_cost());
        }
    }
    grades.assert_varied();
}

#[test]
fn every_placing_of_up_to_five_queens_is_judged_as_the_model_counts() {
    for (n, solutions) in [(1u32, 1), (2, 0), (3, 0), (4, 2), (5, 10)] {
        let mut valid = 0;
        for number in 0..n.pow(n) {
            let columns: Vec<u32> = (0..n).map(|row| number / n.pow(row) % n).collect();
            let record = Columns::read(&format!("{columns:?}"), None).unwrap().judge().to_json();
            assert_eq!(record["cost"], attacking_pairs(&columns));
            assert_eq!(record["best"], if solutions > 0 { json!(0) } else { Value::Null });
            match (1..=columns.len()).find(|&rows| attacking_pairs(&columns[..rows]) > 0) {
                Some(rows) => {
                    let first_wrong = format!("the queen of row {} ", rows - 1);
                    assert!(record["reason"].as_str().unwrap().starts_with(&first_wrong), "{record}");
                }
                None => valid += u32::from(record["valid"] == true),
            }
        }
        assert_eq!(valid, solutions);
    }
}
