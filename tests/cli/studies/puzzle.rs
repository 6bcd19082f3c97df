use serde_json::json;

use super::{Report, assert_has, untimed};
use crate::support::{thimble, thimble_with_input};

#[test]
fn the_heuristics_are_ranked_and_the_plot_says_what_it_lacks() {
    let report = Report::of("puzzle study");
    let depths: Vec<_> = report.records.iter().step_by(3).map(|record| &record["depth"]).collect();
    assert_eq!(depths, [0, 2, 4, 8, 12, 16, 20, 24]);
    let expanded: Vec<u64> =
        report.records[21..].iter().map(|record| record["expanded"].as_u64().unwrap()).collect();
    assert!(expanded[0] > 2 * expanded[1] && expanded[1] > 2 * expanded[2]);
    assert_eq!(
        report.rows("expanded")[7],
        [24, expanded[0], expanded[1], expanded[2]].map(|count| count.to_string())
    );
    assert_has(&report.plot("expanded"), &["One 3x3 board at each depth", "No point at 0: the value is 0"]);
    assert!(!report.plot("queue").contains("No point"));
    assert_has(&report.page(), &["--seed 1", "Nodes expanded at depth 24 (1 board)"]);

    for row in report.rows("boards").iter().skip(1) {
        let verdict = thimble(&format!("puzzle check '{}' {} --json", row[0], row[5])).record();
        assert_eq!((&verdict["valid"], &verdict["optimal"]), (&json!(true), &json!(true)));
    }
}

#[test]
fn the_heuristics_can_be_chosen() {
    let records = untimed("puzzle study --depths 20 --heuristic conflict,manhattan");
    let heuristics: Vec<_> = records.iter().map(|record| &record["heuristic"]).collect();
    assert_eq!(json!(heuristics), json!([null, "manhattan", "conflict"]));
    assert!(records[2]["expanded"].as_u64() < records[1]["expanded"].as_u64());
}

#[test]
fn many_boards_are_all_in_the_csv_and_a_few_on_the_page() {
    let report = Report::of("puzzle study --depths 4,14 --trials 30 --node-limit 1000");
    assert_eq!(report.rows("boards").len(), 60);
    assert_eq!(report.page().matches("| stopped |").count(), 3);
    assert_has(&report.plot("time"), &["Means of 30 boards", "“uniform cost” at 14: a limit stopped"]);
    assert_has(&report.page(), &["Nodes expanded at depth 4 (30 boards)"]);
}

#[test]
fn a_study_of_a_file_shows_what_was_unsolvable_or_stopped() {
    let output = thimble_with_input(
        "puzzle study --file - --node-limit 30000",
        "8 6 7/2 5 4/3 0 1\n2 1 3 4 5 6 7 8 0\n",
    );
    assert_eq!(output.code, 0);
    assert_has(&output.stdout, &["stopped", "unsolvable", "every search solved: 0 of 2"]);
    thimble_with_input("puzzle study --file -", "1 2/3 0\n1 2/2 0\n").assert_refused(&["line 2"]);
}
