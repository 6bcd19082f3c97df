//! Other people's maps, with known costs.

use crate::support::{data, thimble};

const MAPS: [&str; 7] =
    ["16room_000", "Aftershock", "arena", "battleground", "brc202d", "maze512-8-0", "random512-25-0"];

/// The file's costs for these two queries are 2 - √2 less than the rules allow: their paths cut the corner
/// of the wall at 102,298. Other queries on that map go round such corners.
const CUT_A_CORNER: [&str; 2] = ["512 74 332 383 271 ", "512 73 346 423 347 "];

#[test]
#[ignore = "reads the public test data"]
fn the_costs_of_the_moving_ai_scenarios_agree() {
    for name in MAPS {
        let map = data(&format!("maps/{name}.map")).display().to_string();
        let scenario = std::fs::read_to_string(format!("{map}.scen")).unwrap();
        for option in ["", "--algorithm jps"] {
            let records =
                thimble(&format!("grid path '{map}' --scenario '{map}.scen' --json --quiet {option}"))
                    .records();
            assert_eq!(records.len(), 100, "{name}");
            for (record, line) in records.iter().zip(scenario.lines().skip(1)) {
                // The files give six figures, or two decimals.
                let known: f64 = line.split_whitespace().last().unwrap().parse().unwrap();
                let is_cut = CUT_A_CORNER.iter().any(|query| line.contains(query));
                let known = if is_cut { known + 2.0 - 2f64.sqrt() } else { known };
                assert!((record["cost"].as_f64().unwrap() - known).abs() < 0.006, "{line}: {record}");
            }
        }
    }
}
