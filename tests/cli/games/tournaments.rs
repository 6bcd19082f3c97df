//! `tournament`.

use serde_json::Value;

use super::programs::{Class, TAKES_ONE};
use super::untimed;
use crate::support::thimble;

#[test]
fn the_table_is_that_of_the_matches_whatever_the_threads() {
    let options = "--games 6 --seed 3 --pile 15";
    let line = format!("nim tournament random medium minimax:depth=6 negamax:table=on {options}");
    let rows = untimed(&format!("{line} --threads 1"));
    assert_eq!(rows, untimed(&format!("{line} --threads 3")));
    assert_eq!((rows[0]["name"].as_str(), &rows[0]["rank"]), (Some("negamax:table=on"), &1.into()));
    assert_eq!(rows.iter().map(|row| row["points"].as_f64().unwrap()).sum::<f64>(), 36.0);

    let row = |name: &str| rows.iter().find(|row| row["name"] == name).unwrap();
    for (first, second) in [("medium", "minimax:depth=6"), ("minimax:depth=6", "negamax:table=on")] {
        let games = untimed(&format!("nim match {first} {second} {options}"));
        assert_eq!(row(first)["against"][second], games[5]["so_far"]);
        assert_eq!(row(second)["against"][first]["wins"], games[5]["so_far"]["losses"]);
    }
}

#[test]
fn a_class_gets_names_marks_and_its_forfeits() {
    let class = Class::of(&[
        ("class/ann/agent.sh", TAKES_ONE),
        ("class/bob/agent.sh", "echo 'NameError: x' >&2; exit 1"),
        ("class/=cy.sh", TAKES_ONE),
    ]);
    let line = "nim tournament 'program:run=sh class/ann/agent.sh' 'program:run=sh class/bob/agent.sh' \
                'program:run=sh class/=cy.sh,name==cy' negamax:table=on,name=teacher --pile 12";
    let shown = class.run(&format!("{line} --csv marks.csv --log games.jsonl"));
    assert_eq!(shown.code, 0, "{}", shown.stderr);
    assert!(shown.stdout.contains("bob, 6 games: exited with code 1"), "{}", shown.stdout);

    let marks = class.read("marks.csv");
    let names: Vec<_> =
        marks.lines().map(|row| row.split(',').take(2).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(names, ["rank name", "1 teacher", "2 ann", "2 '=cy", "4 bob"]);
    assert!(marks.ends_with("4,bob,0,0,0,0,0,6,6,0,0,0,\n"), "{marks}");
    let log = class.read("games.jsonl");
    let games: Vec<Value> = log.lines().map(|game| serde_json::from_str(game).unwrap()).collect();
    assert_eq!((games.len(), games.iter().filter(|game| game["forfeit"].is_string()).count()), (12, 6));

    let rows = class.run(&format!("{line} --json")).records();
    let forfeits = rows.iter().map(|row| row["forfeits"].as_array().unwrap().len());
    assert_eq!(forfeits.collect::<Vec<_>>(), [0, 0, 0, 6]);
}

#[test]
fn games_that_a_limit_stops_count_for_nobody() {
    let output = thimble("nim tournament minimax minimax --pile 50 --node-limit 100 --json");
    let row = &output.records()[1];
    assert_eq!((output.code, &row["score"], &row["stopped_games"]), (3, &Value::Null, &2.into()));
    assert_eq!([&row["name"], &row["stopped_by"]], ["minimax#2", "nodes"]);
}

#[test]
fn what_is_no_tournament_is_refused() {
    for (arguments, cause) in [
        ("best", "from 2"),
        ("best human", "person"),
        ("best easy --games 3", "even"),
        ("best easy medium --games 1e6 --seed 1", "3,000,000 games"),
        ("best easy --csv a --log a", "one file"),
        ("best easy --pile 1 --moves 1", "over"),
    ] {
        thimble(&format!("nim tournament {arguments}")).assert_refused(&[cause]);
    }
}
