//! Plans as planners print them and as people write them.

use std::time::Duration;

use serde_json::{Value, json};
use thimble_core::engine::Limits;
use thimble_core::engine::check::Steps;
use thimble_core::problems::pddl::Pddl;

use super::{DOMAIN, PLAN, PROBLEM};

fn verdict(text: &str) -> Value {
    Steps::read(text)
        .expect(text)
        .judge(&Pddl::read(DOMAIN, PROBLEM).unwrap(), None, Limits::default())
        .to_json()
}

#[test]
fn every_form_of_a_plan_gives_the_same_verdict() {
    let lines = |form: fn(usize, &str) -> String| -> String {
        PLAN.iter().enumerate().map(|(number, step)| form(number, &step[1..step.len() - 1]) + "\n").collect()
    };
    for text in [
        lines(|_, words| format!("; next\n\n\t( {words} ) ; done")),
        lines(|number, words| format!("{number}: ({words})")),
        lines(|number, words| format!("{}.001: ({}) [1.000]", number / 2, words.to_uppercase())),
        lines(|number, words| format!("{number}. ({words})")),
        lines(|number, words| format!("{number}) {words}")),
        lines(|number, words| format!("{number} {words}")),
        lines(|number, words| {
            format!("{} {number}: {}", if number == 0 { "step" } else { "" }, words.to_uppercase())
        }),
        lines(|_, words| format!("{words} (1)")),
        lines(|_, words| format!("({words}) (2.5)")),
        lines(|_, words| words.replace(' ', ", ").replacen(", ", "(", 1) + ")"),
        lines(|_, words| format!("('{}')", words.replace(' ', "', '"))),
        PLAN.join(" "),
        format!("{PLAN:?}"),
        format!("{PLAN:#?}"),
        json!({"plan": PLAN, "status": "solved"}).to_string(),
    ] {
        let record = verdict(&text);
        assert_eq!([&record["valid"], &record["cost"]], [&json!(true), &json!(7.5)], "{text}");
        assert!(record["best"].is_null() && record["optimal"].is_null());
    }
    assert_eq!(verdict("; no step\n")["valid"], false);
}

#[test]
fn what_is_no_plan_is_named_with_its_line() {
    for (text, error) in [
        ("(tip red)\nsolution found\n", "line 2: 'solution found' is not an action"),
        ("(tip red)\n\n(tip red\n", "line 3: '(tip red' is not an action"),
        ("(tip red))", "line 1"),
        ("(tip (red))", "line 1"),
        ("(tip red) and so on", "line 1"),
        ("tip red\nTime: 0.1 s", "line 2"),
        ("2: (tip red)\n1: (tip red)", "line 2: its number is below"),
        ("{\"plan\": null, \"status\": \"stopped\"}", "no list of actions"),
        ("{\"plan\": [\"(tip red)\", 7]}", "item 2"),
        (DOMAIN, "line 1"),
    ] {
        let message = Steps::read(text).unwrap_err();
        assert!(message.contains(error), "{text}: {message}");
    }
}

#[test]
fn saying_that_there_is_no_plan_needs_a_search() {
    for text in ["unsolvable", "No plan.\n; proven", r#"{"status": "unsolvable", "plan": null}"#] {
        assert!(Steps::read(text).unwrap().needs_search());
        assert_eq!(verdict(text)["valid"], Value::Null);
    }
}

#[test]
fn limits_stop_only_an_endless_replay() {
    let limits = Limits::default().within(Duration::ZERO).nodes(0);
    let plan = Steps::read(&PLAN.join("\n")).unwrap();
    assert_eq!(plan.judge(&Pddl::read(DOMAIN, PROBLEM).unwrap(), None, limits).to_json()["valid"], true);
    let variables: String = (0..40).map(|number| format!("?v{number} ")).collect();
    let endless = PROBLEM.replace(
        "(forall (?parcel - parcel) (at ?parcel depot))",
        &format!("(forall ({variables}) (= ?v39 ?v39))"),
    );
    let record = plan.judge(&Pddl::read(DOMAIN, &endless).unwrap(), None, limits).to_json();
    assert_eq!(
        [&record["valid"], &record["status"], &record["stopped_by"]],
        [&Value::Null, &json!("stopped"), &json!("time")]
    );
}
