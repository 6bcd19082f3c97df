use serde_json::{Value, json};

use super::{Report, assert_has, untimed};
use crate::support::thimble;

fn is_near(value: &Value, expected: f64, within: f64) -> bool {
    (value.as_f64().unwrap() - expected).abs() < within
}

#[test]
fn hill_climbing_has_the_textbooks_rates_and_its_improved_form_beside_it() {
    let study = |options| {
        thimble(&format!("queens study --sizes 8 --algorithm hill {options} --seed 1 --json")).record()
    };
    let plain = study("--trials 10000");
    assert_eq!((&plain["n"], &plain["algorithm"]), (&json!(8), &json!("hill")));
    assert!(is_near(&plain["success_rate"], 0.141, 0.011), "{plain}");
    assert!(
        is_near(&plain["mean_steps"], 3.2, 0.04) && is_near(&plain["mean_success_steps"], 4.07, 0.08),
        "{plain}"
    );
    assert_eq!(plain["improved"]["success_rate"], 1.0);
    let sideways = study("--trials 2000 --sideways 100");
    assert!(is_near(&sideways["success_rate"], 0.943, 0.016) && sideways.get("improved").is_none());
}

#[test]
fn steps_are_of_successes_and_a_line_that_stops_says_why() {
    let report = Report::of("queens study --sizes 5,70 --algorithm hill --trials 10");
    let rows = report.rows("algorithms");
    assert_eq!([&rows[1][..3], &rows[3][..3]], [["hill", "70", "0"], ["improved hill", "70", "100"]]);
    assert_eq!(rows[1][5], "");
    assert_has(
        &report.plot("algorithms-steps"),
        &["steps of the successes", "“hill” at 70: no trial succeeded", "number of queens"],
    );
    assert_has(
        &report.page(),
        &["Success at N = 70: improved hill (100%); clearly lower, hill (0%).", ". Q"],
    );

    let endings = report.rows("hill-endings");
    assert_eq!(endings.len(), 12);
    for row in endings {
        let shares: f64 = row[2..6].iter().map(|share| share.parse::<f64>().unwrap()).sum();
        assert!((shares - 100.0).abs() < 1e-9, "{row:?}");
    }
}

#[test]
fn the_whole_study_has_every_experiment_and_tries_each_temperature_at_each_size() {
    let text = thimble("queens study --sizes 5,100 --trials 1 --steps 3 --temperature 0,7 --seed 1").stdout;
    assert_has(
        &text,
        &[
            "as N grows",
            "Why does a climb fail",
            "textbook run on",
            "population",
            "mutation rate",
            "crossover rate",
        ],
    );
    let rows = text.lines().map(|line| line.split_whitespace().take(4).collect::<Vec<_>>().join(" "));
    let rows: Vec<String> = rows.filter(|row| row.starts_with("N = ")).collect();
    assert_eq!(rows, ["N = 5 0", "N = 5 7", "N = 100 0", "N = 100 7"]);
    let sizes = untimed("queens study --algorithm min-conflicts --trials 1");
    assert_eq!(sizes.iter().map(|record| &record["n"]).collect::<Vec<_>>(), [8, 16, 32, 64, 100]);
}

#[test]
fn each_option_can_be_a_list() {
    let settings = |options: &str| {
        let records = untimed(&format!("queens study --sizes 4 --trials 1 --algorithm {options}"));
        records.into_iter().map(|record| record["settings"].clone()).collect::<Value>()
    };
    let both = |sideways, restarts| json!({"sideways": sideways, "restarts": restarts});
    let expected = json!([both("0", "1"), both("0", "2"), both("100", "1"), both("100", "2")]);
    assert_eq!(settings("hill --sideways 0,100 --restarts 1,2"), expected);
    let expected = json!([{"schedule": "textbook"}, {"schedule": "linear", "temperature": "0.5"}, {"schedule": "linear", "temperature": "2"}]);
    assert_eq!(settings("anneal --schedule textbook,linear --temperature 0.5,2"), expected);
    for options in [
        "beam --width 1,2",
        "genetic --crossover pmx,uniform:0.5",
        "genetic --mutation 0.5,1",
        "random --steps 10,20",
    ] {
        assert_eq!(settings(options).as_array().unwrap().len(), 2, "{options}");
    }
    thimble("queens solve 8 --algorithm beam --width 1,2").assert_refused(&["one value"]);
}

#[test]
fn a_comma_still_groups_thousands_and_a_doubt_is_told() {
    for (typed, steps, is_doubtful) in [
        ("1,000", &["1000"][..], false),
        ("32,256", &["32256"], true),
        ("32,256,", &["32", "256"], false),
        ("1,2 --steps 3", &["3"], false),
    ] {
        let output =
            thimble(&format!("queens study --sizes 4 --trials 1 --algorithm random --json --steps {typed}"));
        let records = output.records();
        assert_eq!(records.iter().map(|record| &record["settings"]["steps"]).collect::<Vec<_>>(), steps);
        assert_eq!(output.stderr.contains("is read as one number"), is_doubtful);
    }
    thimble("queens study --steps 5,50,1,000").assert_refused(&["write 1,000 as 1000"]);
}

#[test]
fn the_textbooks_schedule_can_be_chosen() {
    let solve = |options| {
        thimble(&format!("queens solve 30 --algorithm anneal --schedule textbook --seed 1 --json {options}"))
    };
    assert_eq!(solve("").records()[0]["steps"], 100);
    assert_eq!(solve("--steps 1e6").record()["conflicts"], 0);
    solve("--temperature 1").assert_refused(&["--temperature"]);
}

#[test]
fn trials_that_a_limit_cuts_short_are_counted() {
    for (limit, stopped) in [("--node-limit 0", 7), ("", 0)] {
        let study = format!("queens study --sizes 30 --algorithm random --trials 7 --steps 9 {limit}");
        assert_eq!(untimed(&study)[0]["stopped_trials"], stopped);
        assert_eq!(thimble(&study).stdout.contains("A limit cut"), stopped > 0);
    }
}

#[test]
fn sizes_that_need_no_search_are_left_out_of_the_answers() {
    let text = thimble("queens study --sizes 2,3 --trials 1").stdout;
    assert!(text.contains("nothing to compare") && !text.contains("Why does a climb fail"), "{text}");
    let text = thimble("queens study --sizes 1,3,5 --trials 1 --algorithm hill").stdout;
    assert!(
        text.contains("Success at N = 5") && !text.contains("at N = 1") && !text.contains("At N = 3"),
        "{text}"
    );
}

#[test]
fn an_impossible_study_is_refused_before_it_begins() {
    thimble("queens study --sizes 8,0").assert_refused(&["from 1 to"]);
    thimble("queens study --sizes 8,20000").assert_refused(&["20,000", "min-conflicts"]);
    thimble("queens study --sizes 1e7 --algorithm min-conflicts --memory 9").assert_refused(&["--memory 47"]);
    let five = "1,2,3,4,5";
    thimble(&format!("queens study --sideways {five} --restarts {five} --steps {five}"))
        .assert_refused(&["100 combinations"]);
}
