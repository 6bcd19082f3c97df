use serde_json::{Value, json};

use super::{Report, assert_has, untimed};
use crate::games::REFLEX_GAME;
use crate::support::thimble;

#[test]
fn the_nim_study_has_the_known_values_and_shows_stopped_runs() {
    let report = Report::of("nim study --node-limit 1000000");
    let known = [
        ["3", "Max", "-1", "1", "-1"],
        ["4", "Max", "-1", "-1", "1"],
        ["5", "Min", "-1", "-1", "-1"],
        ["6", "Max", "1", "-1", "-1"],
    ];
    assert_eq!(report.rows("first-moves"), known);
    let games = report.experiment("self_play");
    assert_eq!(games.len(), 3);
    assert!(games.iter().all(|game| game["result"] == "second" && game["moves"] == games[0]["moves"]));
    assert_eq!(report.experiment("cost").len(), 15);
    for run in report.experiment("cost") {
        let finishes = run["pile"].as_u64() < Some(30) || run["agent"] == "negamax:table=on";
        assert_eq!(run["status"], if finishes { "solved" } else { "stopped" });
    }
    assert_has(&report.file("cost.csv"), &["\n50,minimax,stopped,,,1000000,"]);
    assert_has(
        &report.page(),
        &["From 4, Max wins by taking 3.", "From 5, Min wins.", "play the same moves: Min wins"],
    );
    assert_has(
        &report.plot("nodes"),
        &["“minimax” and “negamax” at 30, 40 and 50: a limit stopped", "side by side"],
    );
}

#[test]
#[ignore = "needs a release build"]
fn the_gomoku_study_has_every_experiment_whatever_the_threads() {
    let report = Report::of("gomoku study --games 2");
    assert_eq!(report.records, untimed("gomoku study --games 2 --threads 1"));
    assert_eq!(report.experiment("reflex")[0]["board"], json!(REFLEX_GAME.lines().collect::<Vec<_>>()));
    let results: Vec<&Value> = report.experiment("pairing").iter().map(|game| &game["result"]).collect();
    assert_eq!(results, ["draw", "draw", "first", "second", "first", "second"]);
    assert_has(
        &report.page(),
        &["Reflex: 0 won, 0 drawn, 4 lost.", "49 positions, and chose the same move in 49"],
    );

    let nodes = &report.experiment("pairing")[1]["nodes"];
    assert_eq!(nodes[0], 1 + 49 + 49 * 48 + 49 * 48 * 47);
    assert!(
        report
            .file("nodes-alpha-beta-blue.csv")
            .starts_with(&format!("move,red,blue\n1,{},{}\n2,", nodes[0], nodes[1]))
    );
    let [a, b] = report.experiment("stochastic")[..] else { panic!("two games") };
    assert!(a["simulated"][1].is_null() && b["simulated"][0].is_null());
    for (file, key) in [("simulated", "simulated"), ("chance", "win_share"), ("score", "win_chance")] {
        assert!(report.file(&format!("stochastic-{file}.csv")).starts_with("move,game A,game B\n"));
        let second: Vec<_> =
            report.rows(&format!("stochastic-{file}"))[1].iter().map(|cell| cell.parse().ok()).collect();
        assert_eq!(second, [Some(2.0), a[key][2].as_f64(), b[key][3].as_f64()]);
    }
    for option in ["policy", "breadth", "cutoff", "draw", "abandoned"] {
        assert!(report.experiment("sweep").iter().filter(|row| row["option"] == option).count() > 1);
    }
}

#[test]
fn the_spin_study_finds_the_known_first_moves_and_one_move_for_each_depth() {
    let report = Report::of("spin study --node-limit 100000");
    for name in ["d-3-n", "d-2-n", "c-3-n", "b-2-n"] {
        let row = report.experiment("first_moves").into_iter().find(|row| row["move"] == name).unwrap();
        assert_eq!((&row["value"], &row["plies"]), (&json!("win"), &json!(7)));
    }
    let at = |depth: u32| {
        report.experiment("cost").into_iter().filter(|row| row["depth"] == depth).collect::<Vec<_>>()
    };
    assert_eq!((at(2).len(), &at(2)[0]["nodes"]), (3, &json!(1 + 240 + 56_160)));
    assert!(at(2).iter().all(|row| row["move"] == at(2)[0]["move"] && row["score"] == at(2)[0]["score"]));
    assert_eq!((&at(3)[0]["status"], &at(3)[0]["move"]), (&json!("stopped"), &json!(null)));
    assert_has(&report.page(), &["Red wins in 7 plies: b-2-n ", "At depth 2, alpha-beta visits"]);
    assert_has(
        &report.plot("nodes"),
        &["“minimax” at 3: a limit stopped", "“minimax” at 4, 5 and 6: it would take too long"],
    );
}

#[test]
fn a_study_refuses_a_position_and_its_help_offers_none() {
    for (game, options) in [
        ("gomoku", &["--size 9", "--run 4", "--moves 1,1", "--board x", "--turn red"][..]),
        ("spin", &["--moves a-1-n", "--board x", "--turn red"]),
        ("nim", &["--moves 1"]),
    ] {
        for option in options {
            let name = option.split(' ').next().unwrap();
            thimble(&format!("{game} study {option}")).assert_refused(&[name]);
            thimble(&format!("{game} {option} study")).assert_refused(&[name]);
            assert!(!thimble(&format!("{game} study --help")).stdout.contains(name), "{game} {name}");
            assert!(thimble(&format!("{game} solve --help")).stdout.contains(name), "{game} {name}");
        }
    }
    assert!(thimble("nim study --help").stdout.contains("--pile <N>"));
}
