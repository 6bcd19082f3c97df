use super::{Report, assert_has};
use crate::support::thimble_with_input;

#[test]
fn the_heuristics_are_ranked_and_the_counterexample_is_real() {
    let report = Report::of("cachex study --sizes 20 --trials 40");
    let figure = |at: usize, key: &str| report.records[at][key].as_f64().unwrap();
    assert!(figure(1, "mean_expanded") < figure(0, "mean_expanded"));
    assert!(figure(5, "mean_expanded") < figure(3, "mean_expanded"));
    assert!(figure(4, "wrong_rate") > 0.0 && figure(5, "wrong_rate") == 0.0);
    let too_dear = (40.0 * figure(4, "wrong_rate")).round();
    assert_has(
        &report.page(),
        &[&format!("Of 40 random boards, hex distance found too dear a path on {too_dear},")],
    );
    assert_has(
        &report.plot("blocked"),
        &["cells that A* expands when stones of both colours block", "side of the board"],
    );

    let board = report.records[6]["counterexample"].to_string();
    let cost = |options: &str| {
        thimble_with_input(&format!("cachex path - --json --own b {options}"), board.as_str()).record()["cost"].as_u64()
    };
    assert!(cost("--heuristic hex") > cost(""));
}

#[test]
fn a_size_with_stopped_boards_is_not_plotted_or_cited() {
    let report = Report::of("cachex study --sizes 5,40 --trials 20 --node-limit 300");
    assert!(report.records[3]["mean_expanded"].is_number() && report.records[3]["stopped_trials"] != 0);
    assert_has(&report.plot("blocked"), &["No point at 40: a limit stopped"]);
    assert!(report.page().contains("At n = 5,") && !report.page().contains("At n = 40,"));
}
