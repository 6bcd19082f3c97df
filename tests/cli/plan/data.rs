//! Tasks of the planning competitions, with known costs.

use crate::support::{data, thimble, thimble_with_input};

#[test]
#[ignore = "reads the public test data"]
fn the_competitions_tasks_have_the_expected_costs() {
    let table = std::fs::read_to_string(data("pddl/expected.tsv")).unwrap();
    assert_eq!(table.lines().skip(1).count(), 79);
    for line in table.lines().skip(1) {
        let [domain, problem, mode, cost] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let task = format!("'{0}/domain.pddl' '{0}/{problem}'", data("pddl").join(domain).display());
        let options = if mode == "quick" { "--quick" } else { "" };
        let record = thimble(&format!("plan solve {task} {options} --json")).record();
        let verdict = thimble_with_input(&format!("plan check {task} - --json"), record.to_string()).record();
        assert!(verdict["valid"] == true && verdict["cost"] == record["cost"], "{line}: {verdict}");
        match cost.parse::<u64>() {
            Err(_) => assert_eq!(record["status"], "unsolvable", "{line}"),
            Ok(_) if mode == "quick" => assert_eq!(record["status"], "solved", "{line}"),
            Ok(cost) => assert!(record["cost"] == cost && record["optimal"] == true, "{line}: {record}"),
        }
    }
}
