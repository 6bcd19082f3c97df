//! `thimble plan solve`.

use serde_json::json;

use super::{Folder, example};
use crate::support::{root, thimble, thimble_with_input};

#[test]
fn the_examples_have_their_known_costs() {
    for (name, cost) in [("cake", 2), ("river", 7), ("widgets", 5473)] {
        let record = thimble(&format!("plan solve {} --json", example(name))).record();
        assert_eq!([&record["cost"], &record["lower_bound"]], [cost, cost], "{name}");
        assert!(record["optimal"] == true && record["status"] == "solved" && record["expanded"].is_u64());
    }
    assert_eq!(
        thimble(&format!("plan solve {} --json", example("cake"))).record()["plan"],
        json!(["(eat)", "(bake)"])
    );
}

#[test]
fn what_any_search_prints_is_a_valid_plan() {
    let task = example("river");
    for options in
        ["", "--json", "--out -", "--quick", "--algorithm BFS", "--algorithm greedy", "--heuristic hmax"]
    {
        let printed = thimble(&format!("plan solve {task} {options}")).stdout;
        let verdict = thimble_with_input(&format!("plan check {task} - --json"), printed).record();
        assert_eq!((&verdict["valid"], &verdict["cost"]), (&json!(true), &json!(7)), "{options}");
    }
}

#[test]
fn a_goal_that_is_out_of_reach_is_named() {
    let folder = Folder::new();
    let task = folder.task(
        "(:predicates (wired ?lamp) (on ?lamp))
         (:action switch :parameters (?lamp) :precondition (wired ?lamp) :effect (on ?lamp))",
        "(:objects hall porch) (:init (wired hall)) (:goal (and (on hall) (on porch)))",
    );
    let printed = thimble(&format!("plan solve {task}")).stdout;
    assert!(printed.starts_with("No plan.\n; The goal needs (on porch), which"), "{printed}");
}

#[test]
fn no_plan_is_an_answer() {
    let folder = Folder::new();
    let task = folder.too_few_cakes();
    let old = folder.file("old.txt", "kept");
    for options in ["", "--quick", "--algorithm bfs", "--algorithm graphplan"] {
        let record = thimble(&format!("plan solve {task} {options} --json --out {old}")).record();
        assert_eq!(record["status"], "unsolvable", "{options}");
        assert!(
            ["plan", "cost", "optimal", "lower_bound", "stopped_by"].iter().all(|key| record[key].is_null())
        );
    }
    assert_eq!(folder.read("old.txt"), "kept");
    let printed = thimble(&format!("plan solve {task}")).stdout;
    assert_eq!(
        thimble_with_input(&format!("plan check {task} -"), printed).stdout,
        "Right: there is no solution.\n"
    );
}

#[test]
fn a_limit_leaves_the_best_plan_so_far_and_a_bound() {
    let stopped = (6..16).map(|power| {
        thimble(&format!("plan solve {} --json --node-limit {}", example("widgets"), 1 << power))
    });
    let record =
        stopped.map(|output| output.records().remove(0)).find(|record| record["status"] == "solved").unwrap();
    assert!(record["optimal"] == false && record["stopped_by"] == "nodes", "{record}");
    assert!(record["lower_bound"].as_u64() <= Some(5473) && record["cost"].as_u64() >= Some(5473));
}

#[test]
fn out_writes_the_competitions_format() {
    let folder = Folder::new();
    let out = folder.argument("plan.txt");
    assert_eq!(thimble(&format!("plan solve {} --out {out}", example("cake"))).code, 0);
    assert_eq!(folder.read("plan.txt"), "(eat)\n(bake)\n; cost = 2 (unit cost)\n");

    let task = folder.task(
        "(:predicates (a) (b)) (:action A :effect (and (a) (increase (total-cost) 0.1)))
         (:action B :precondition (a) :effect (and (b) (increase (total-cost) 0.2)))",
        "(:init) (:goal (b)) (:metric minimize (total-cost))",
    );
    assert_eq!(thimble(&format!("plan solve {task} --out {out} --json")).record()["cost"], 0.3);
    assert_eq!(folder.read("plan.txt"), "(a)\n(b)\n; cost = 0.3 (general cost)\n");
    thimble(&format!("plan solve {task} --out {}", folder.argument("domain.pddl")))
        .assert_refused(&["replace the input"]);
    thimble(&format!("plan solve {task} --out - --json")).assert_refused(&["standard output"]);
}

#[test]
fn a_mistake_is_named_with_its_file() {
    let folder = Folder::new();
    let task = folder.task("(:predicates (ready))", "(:init)\n(:goal (redy))");
    thimble(&format!("plan solve {task}")).assert_refused(&[
        "problem.pddl, line 3, column 9: there is no predicate 'redy'; did you mean 'ready'?",
    ]);
    let [domain, problem] = ["domain.pddl", "problem.pddl"].map(|name| folder.argument(name));
    thimble(&format!("plan levels {problem} {domain}"))
        .assert_refused(&["problem.pddl, line 1", "domain first"]);
    thimble(&format!("plan solve {domain} missing.pddl")).assert_refused(&["missing.pddl: cannot read it"]);
    thimble("plan solve - -").assert_refused(&["give - once"]);
    thimble(&format!("plan solve {} --quick --algorithm bfs", example("cake")))
        .assert_refused(&["quick", "bfs"]);
}

#[test]
fn a_file_from_windows_gives_the_same_plan() {
    let folder = Folder::new();
    let dressed = |name: &str| -> Vec<u8> {
        let text = std::fs::read_to_string(root().join("docs/pddl/river").join(name)).unwrap();
        format!("\u{feff}{}", text.to_uppercase().replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let domain = folder.file("domain.pddl", dressed("domain.pddl"));
    let record =
        thimble_with_input(&format!("plan solve {domain} - --json"), dressed("problem.pddl")).record();
    assert_eq!(record["plan"], thimble(&format!("plan solve {} --json", example("river"))).record()["plan"]);
}
