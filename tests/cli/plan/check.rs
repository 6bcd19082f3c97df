//! `thimble plan check`.

use serde_json::{Value, json};

use super::{Folder, example};
use crate::support::{thimble, thimble_with_input};

fn summary(record: &Value) -> Value {
    ["valid", "cost", "best", "optimal"].iter().map(|key| record[key].clone()).collect()
}

#[test]
fn the_best_is_sought_only_if_it_is_asked_for() {
    for (plan, options, expected, text) in [
        ("(eat) (bake)", "", json!([true, 2, null, null]), "Valid: 2 steps."),
        (
            "(eta)",
            "",
            json!([false, null, null, false]),
            "Wrong: step 1, '(eta)': there is no action 'eta'; did you mean 'eat'?",
        ),
        ("(eat) (bake)", "--time-limit 0", json!([true, 2, null, null]), "Valid: 2 steps."),
        ("(eat) (bake)", "--best", json!([true, 2, 2, true]), "Valid and optimal: 2 steps."),
        (
            "eat\nbake\neat\nbake",
            "--best",
            json!([true, 4, 2, false]),
            "Valid, but not optimal: 4 steps. The best has 2 steps.",
        ),
        (
            "(eat) (eat)",
            "",
            json!([false, null, null, false]),
            "Wrong: step 2, (eat), needs (have-cake), which does not hold.",
        ),
        (
            "",
            "",
            json!([false, null, null, false]),
            "Wrong: the goal needs (eaten-cake), which does not hold after 0 steps.",
        ),
    ] {
        let check =
            |json| thimble_with_input(&format!("plan check {} - {options} {json}", example("cake")), plan);
        assert_eq!(summary(&check("--json").record()), expected, "{plan}");
        assert_eq!(check("").stdout.trim_end(), text);
    }
}

#[test]
fn saying_that_there_is_no_plan_is_judged_by_a_search() {
    let check = |options| {
        thimble_with_input(&format!("plan check {} - --json {options}", example("river")), "unsolvable")
    };
    assert_eq!(check("").record()["valid"], false);
    let stopped = check("--node-limit 0");
    assert_eq!((stopped.code, &stopped.records()[0]["valid"]), (3, &Value::Null));
}

#[test]
fn an_unreadable_plan_spoils_no_other() {
    let folder = Folder::new();
    let plans = [("ada", "(eat)\n(bake)"), ("bob", "(eat)\ndebug: here"), ("cy", "(bake)")];
    let files = plans.map(|(name, plan)| folder.file(name, plan));
    thimble(&format!("plan check {} {}", example("cake"), files[1]))
        .assert_refused(&["bob: line 2: 'debug: here'"]);
    let output = thimble(&format!("plan check {} {} --json", example("cake"), files.join(" ")));
    let valid: Value = output.records().iter().map(|record| record["valid"].clone()).collect();
    assert_eq!((output.code, valid), (2, json!([true, null, false])));
}
