//! Other people's boards and sequences, with known answers.

use super::widgets::assert_builds;
use crate::support::{data, thimble};

/// The path and the other columns of each line of a data folder's `expected.tsv`.
fn expectations(folder: &str) -> Vec<(String, Vec<String>)> {
    let text = std::fs::read_to_string(data(folder).join("expected.tsv")).unwrap();
    let row = |line: &str| {
        let mut cells = line.split('\t').map(String::from);
        (data(folder).join(cells.next().unwrap()).display().to_string(), cells.collect())
    };
    text.lines().skip(1).map(row).collect()
}

#[test]
#[ignore = "reads the public test data"]
fn the_students_files_give_the_expected_costs() {
    let files = expectations("cachex");
    assert_eq!(files.len(), 37);
    for (file, expected) in files {
        let output = thimble(&format!("cachex path '{file}'"));
        match expected[0].parse::<usize>() {
            Ok(cost) => assert_eq!(
                (output.stdout.lines().next(), output.stdout.lines().count()),
                (Some(&*expected[0]), cost + 1)
            ),
            Err(_) => output.assert_refused(&["start"]),
        }
    }
}

/// By nodes and not by seconds, so that the result is the same on every machine.
#[test]
#[ignore = "reads the public test data"]
fn known_supersequences_are_proven_or_come_within_five_percent() {
    for (file, expected) in expectations("supersequences") {
        let record =
            thimble(&format!("widgets solve --file '{file}' --minimize stops --json --node-limit 200000"))
                .record();
        assert_builds(&record, &std::fs::read_to_string(&file).unwrap());
        let (stops, known) = (record["stops"].as_u64().unwrap(), expected[0].parse::<u64>().unwrap());
        assert!(
            record["lower_bound"].as_u64().unwrap() <= known && 100 * stops <= 105 * known,
            "{file}: {stops}"
        );
        assert!(expected[1] != "optimal" || record["optimal"] == true && stops == known, "{file}");
    }
}
