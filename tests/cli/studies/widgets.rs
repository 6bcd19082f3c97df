use serde_json::json;

use super::{Report, assert_has, untimed};
use crate::support::thimble;

#[test]
fn the_page_has_the_routes_the_precomputation_and_the_levels() {
    let report = Report::of("widgets study --trials 2");
    let searches = report.experiment("searches");
    assert_eq!((searches.len(), &searches[0]["n"], &searches[23]["n"]), (24, &json!(3), &json!(8)));
    assert!(
        searches.chunks(2).all(|pair| pair[0]["mean_expanded"].as_f64() < pair[1]["mean_expanded"].as_f64())
    );
    // Ten triples of widgets, each with (N + 1)³ states.
    assert_eq!(searches[0]["mean_precomputed"], 640.0);

    for (file, minimize, cost) in
        [("route-stops", "stops", 11), ("route-miles", "miles", 5473), ("route-graphplan", "miles", 5473)]
    {
        let route: String = report.rows(file).iter().map(|stop| stop[1].as_str()).collect();
        let verdict = thimble(&format!("widgets check {route} --minimize {minimize} --json")).record();
        assert_eq!((&verdict["valid"], &verdict["cost"]), (&json!(true), &json!(cost)));
        assert_has(&report.page(), &[&format!("Fewest {minimize}: {cost}, by the route {route}.")]);
    }
    let precomputed: Vec<_> = report.experiment("routes").iter().map(|route| &route["precomputed"]).collect();
    assert_eq!(precomputed, [2160, 30, 0, 2160, 30, 0, 0]);
    assert_has(
        &report.page(),
        &["2,160 states precomputed", "from level 12", "at level 22, and has 7671", "5473 miles at level 28"],
    );
    assert_has(&report.plot("levels"), &["No point from 0 to 21: no plan fits in so few levels"]);
    assert_has(&report.plot("work"), &["precomputed states"]);
}

#[test]
fn the_simple_heuristic_lies_between_the_groups_and_none() {
    let solve = |options: &str| thimble(&format!("widgets solve --json {options}")).records();
    let [groups, simple, none] = ["", "--heuristic simple", "--algorithm ucs"].map(solve);
    assert_eq!([&simple[0]["stops"], &simple[1]["miles"]], [11, 5473]);
    for objective in 0..2 {
        let nodes = [&groups, &simple, &none].map(|records| records[objective]["expanded"].as_u64());
        assert!(nodes[0] < nodes[1] && nodes[1] < nodes[2], "{nodes:?}");
    }
    assert_has(&thimble("widgets solve").stdout, &["after 2,160 states precomputed"]);
    thimble("widgets solve --heuristic simple --algorithm ucs").assert_refused(&["--heuristic"]);

    let first = &untimed("widgets study --trials 1 --heuristic simple --node-limit 5000")[0];
    assert_eq!((&first["heuristic"], &first["mean_precomputed"]), (&json!("simple"), &json!(20.0)));
}
