use serde_json::{Value, json};

use super::{Report, assert_has, untimed};
use crate::support::thimble;

#[test]
fn the_ten_trials_are_shown_with_their_grids_and_say_little() {
    let report = Report::of("peaks study");
    let names: Vec<&Value> = report.records.iter().map(|record| &record["strategy"]).collect();
    assert_eq!(names, ["hill", "restart", "beam", "anneal"]);
    let rows = report.rows("trials");
    for (record, column) in report.records.iter().zip(2..) {
        let [low, high]: [f64; 2] = serde_json::from_value(record["success_interval"].clone()).unwrap();
        let [success, end] = ["success_rate", "end_rate"].map(|key| record[key].as_f64().unwrap());
        assert!(
            record["trials"] == 10 && high - low > 0.27 && (low..=high).contains(&success) && end <= success
        );
        let reached = rows.iter().filter(|row| row[column] == row[1]).count();
        assert_eq!(reached as f64 / 10.0, success);
        assert_eq!(record["first_trials"][9]["grid"], report.records[0]["first_trials"][9]["grid"]);
    }
    let page = report.page();
    assert_eq!(page.matches("### Trial ").count(), 10);
    assert!(page.contains("too wide to rank") && !page.contains("clearly"), "{page}");
    assert_has(&report.plot("strategies"), &["anneal", "10 random grids of 8x8 squares, 20 steps"]);
}

#[test]
fn many_trials_rank_the_strategies() {
    let text = Report::of("peaks study --trials 20000").page();
    let answer = text.split("Reached the peak: ").nth(1).unwrap();
    let order: Vec<&str> =
        answer.split("clearly lower,").take(4).filter_map(|tier| tier.split_whitespace().next()).collect();
    assert_eq!(order, ["beam", "restart", "hill", "anneal"]);
    assert!(text.contains("Trial 10") && !text.contains("Trial 11") && !text.contains("too wide"));
}

#[test]
fn the_grid_and_the_steps_can_be_chosen() {
    let anneal = &untimed("peaks study --size 5x3 --steps 50 --trials 1")[3]["first_trials"][0];
    let solved = thimble("peaks solve --size 5x3 --steps 50 --strategy anneal --json").record();
    for walk in [anneal, &solved] {
        assert!(serde_json::from_value::<[[u8; 5]; 3]>(walk["grid"].clone()).is_ok());
        assert_eq!(walk["steps"], json!(50));
    }
    thimble("peaks study --size 65").assert_refused(&["from 1 to 64"]);
    thimble("peaks study --trials 0").assert_refused(&["from 1 to"]);
    thimble("peaks solve grid.txt --size 4").assert_refused(&["--size"]);
}

#[test]
fn trials_that_a_limit_cuts_short_are_counted() {
    for (limit, stopped) in [("--node-limit 0", 7), ("", 0)] {
        let study = format!("peaks study --trials 7 {limit}");
        assert_eq!(untimed(&study)[0]["stopped_trials"], stopped);
        assert_eq!(thimble(&study).stdout.contains("A limit cut"), stopped > 0);
    }
}
