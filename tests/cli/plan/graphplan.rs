//! `--algorithm graphplan`, and the levels of its graph.

use serde_json::{Value, json};

use super::{Folder, example};
use crate::support::{thimble, thimble_with_input};

fn kinds(level: &Value, half: &str, one: &str, other: &str) -> Value {
    let is_wanted = |mutex: &&Value| [json!([one, other]), json!([other, one])].contains(&mutex["pair"]);
    level[format!("{half}_mutexes")]
        .as_array()
        .unwrap()
        .iter()
        .find(is_wanted)
        .map_or(Value::Null, |mutex| mutex["kinds"].clone())
}

#[test]
fn the_cake_has_the_textbooks_mutexes() {
    let levels = thimble(&format!("plan levels {} --mutexes --json", example("cake"))).records();
    let [have, eaten, lack] = ["(have-cake)", "(eaten-cake)", "(not (have-cake))"];
    assert_eq!(levels[0]["fluent_names"], json!([have]));
    assert_eq!(levels[1]["action_names"], json!(["(eat)", "no-op (have-cake)"]));
    assert_eq!(
        kinds(&levels[1], "action", "(eat)", "no-op (have-cake)"),
        json!(["inconsistent effects", "interference"])
    );
    assert_eq!(kinds(&levels[1], "fluent", have, eaten), json!(["inconsistent support"]));
    assert_eq!(kinds(&levels[1], "fluent", have, lack), json!(["negation", "inconsistent support"]));
    assert_eq!(kinds(&levels[2], "action", "(bake)", "no-op (have-cake)"), json!(["competing needs"]));
    assert_eq!(kinds(&levels[2], "fluent", have, eaten), Value::Null);
    for (number, level) in levels.iter().enumerate() {
        assert_eq!(level["mutexes"], level["fluent_mutexes"].as_array().unwrap().len());
        assert_eq!(level["cost"], if number < 2 { Value::Null } else { 2.into() });
    }
    let text = thimble(&format!("plan levels {} --mutexes", example("cake"))).stdout;
    assert!(
        text.contains("    (have-cake) and (eaten-cake): inconsistent support\n")
            && text.contains("The cost 2 is least")
    );
}

#[test]
fn widgets_have_the_same_graph_in_pddl() {
    let levels = |command: &str| thimble(&format!("{command} --json --node-limit 1")).records();
    let own = levels("widgets levels");
    assert!(own.len() > 10 && own[0].get("fluent_mutexes").is_none());
    assert_eq!(levels(&format!("plan levels {}", example("widgets"))), own);
}

#[test]
fn widgets_name_their_mutexes() {
    let levels = thimble("widgets levels AB BA --mutexes --json").records();
    assert_eq!(levels[0]["fluent_names"], json!(["at = nowhere", "done[1] = 0", "done[2] = 0"]));
    assert_eq!(
        kinds(&levels[1], "action", "drive(nowhere, A)", "drive(nowhere, B)"),
        json!(["interference"])
    );
    assert_eq!(kinds(&levels[2], "action", "add(1, 0)", "add(2, 0)"), json!(["competing needs"]));
    assert_eq!(kinds(&levels[2], "fluent", "done[1] = 1", "at = B"), json!(["inconsistent support"]));
    assert_eq!(levels[levels.len() - 1]["action_mutexes"], levels[levels.len() - 2]["action_mutexes"]);
}

#[test]
fn the_fewest_levels_are_called_optimal_only_where_that_is_proven() {
    let solve = |task: &str| thimble(&format!("plan solve {task} --algorithm graphplan --json")).record();
    let cake = solve(&example("cake"));
    assert_eq!([&cake["levels"], &cake["optimal"]], [&json!([1, 2]), &json!(true)]);

    // Three actions side by side take one level. Two in a row are cheaper.
    let folder = Folder::new();
    let task = folder.task(
        "(:predicates (done ?job) (ready)) (:action one :parameters (?job) :effect (done ?job))
         (:action prepare :effect (ready)) (:action all :precondition (ready) :effect (forall (?job) (done ?job)))",
        "(:objects a b c) (:init) (:goal (forall (?job) (done ?job)))",
    );
    let record = solve(&task);
    assert_eq!(
        [&record["levels"], &record["lower_bound"], &record["optimal"]],
        [&json!([1, 1, 1]), &json!(2), &json!(false)]
    );
    let printed = thimble(&format!("plan solve {task} --algorithm graphplan")).stdout;
    let verdict = thimble_with_input(&format!("plan check {task} - --best --json"), printed).record();
    assert_eq!([&verdict["cost"], &verdict["best"]], [3, 2]);
}

#[test]
fn what_graphplan_cannot_express_is_refused_by_name() {
    let folder = Folder::new();
    let actions = "(:predicates (a) (b)) (:action set :effect (a)) (:action other :effect";
    for command in ["levels", "solve --algorithm graphplan"] {
        thimble(&format!("plan {command} {}", example("river"))).assert_refused(&["disjunctions", "(ferry "]);
        let task = folder.task(&format!("{actions} (when (a) (b)))"), "(:init) (:goal (b))");
        thimble(&format!("plan {command} {task}")).assert_refused(&["conditional effects", "(other)"]);
        let task = folder.task(&format!("{actions} (b))"), "(:init) (:goal (or (a) (b)))");
        thimble(&format!("plan {command} {task}")).assert_refused(&["disjunctions", "the goal"]);
    }
}

#[test]
fn levels_end_with_a_proof_or_at_a_limit() {
    let folder = Folder::new();
    let output = thimble(&format!("plan levels {}", folder.too_few_cakes()));
    assert!(output.code == 0 && output.stdout.contains("There is no plan"), "{}", output.stdout);
    for (limit, name) in [("--time-limit 0", "time limit"), ("--memory 1 --mutexes", "memory limit")] {
        let output = thimble(&format!("plan levels {} {limit}", example("widgets")));
        assert!(output.code == 3 && output.stdout.contains(name), "{}", output.stdout);
    }
}
