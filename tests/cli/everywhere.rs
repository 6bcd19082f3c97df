//! What docs/commands.md promises of every command.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::plan::example;
use crate::support::{Output, collect, command, run, thimble, thimble_with_input};

const BOARD: &str = "'8 6 7/2 5 4/3 0 1'";
const CACHEX: &str = r#"{"n": 9, "board": [], "start": [0, 0], "goal": [8, 8]}"#;

#[test]
fn every_search_names_the_limit_that_stopped_it() {
    for search in [
        &format!("puzzle solve {BOARD}"),
        &format!("puzzle solve {BOARD} --algorithm astar"),
        "cachex path --file -",
        "widgets solve --minimize stops",
        "widgets solve AB BA --minimize miles --algorithm graphplan",
        &format!("plan solve {}", example("river")),
        &format!("plan solve {} --algorithm graphplan", example("cake")),
        "queens solve 30",
        "peaks solve",
        "gomoku move --agent alphabeta",
        "gomoku move --agent mcts:rollouts=100",
        "gomoku solve --size 4 --run 4",
        "spin solve",
        "spin perft 2",
        "nim move --pile 10 --agent minimax",
        "nim match negamax:table=on random",
        concat!("gomoku train --games 4 --out '", env!("CARGO_TARGET_TMPDIR"), "/limited.json'"),
        "bench",
    ] {
        for (limit, name) in [("", None), ("--node-limit 0", Some("nodes")), ("--time-limit 0", Some("time"))]
        {
            let output = thimble_with_input(&format!("{search} {limit} --json --seed 1"), CACHEX);
            let record = &output.records()[0];
            assert_eq!(record.get("stopped_by").map(|value| value.as_str()), Some(name), "{search} {limit}");
            assert_eq!(output.code, if record["status"] == "stopped" { 3 } else { 0 }, "{search} {limit}");
            assert!(record["seconds"].is_number() && (name.is_some() || record["status"] == "solved"));
            assert!(record["status"] != "stopped" || record["optimal"].is_null(), "{search} {limit}");
        }
    }
}

/// Each option with the least and the most that it takes.
const RANGES: &[(&str, u64, u64)] = &[
    ("bench --threads", 1, 1024),
    ("bench --memory", 1, u32::MAX as u64),
    ("bench --seed", 0, u64::MAX),
    ("bench --node-limit", 0, u64::MAX),
    ("puzzle random --count", 0, u32::MAX as u64),
    ("puzzle random --depth", 0, 1000),
    ("puzzle study --depths", 0, 1000),
    ("puzzle study --trials", 1, 10_000),
    ("cachex random --size", 1, 10_000),
    ("cachex random --red", 0, 100),
    ("cachex random --count", 1, 100_000),
    ("cachex study --sizes", 2, 1000),
    ("cachex study --trials", 1, 100_000),
    ("widgets study --trials", 1, 100_000),
    ("widgets random --length", 1, 255),
    ("widgets random --length 1 --count", 1, 64),
    ("widgets random --length 1 --factories", 1, 26),
    ("queens solve", 1, 10_000_000),
    ("queens solve 8 --sideways", 0, u32::MAX as u64),
    ("queens solve 8 --restarts", 0, u32::MAX as u64),
    ("queens solve 8 --width", 1, 1000),
    ("queens solve 8 --population", 1, 1_000_000),
    ("queens study --trials", 1, 100_000_000),
    ("peaks study --trials", 1, 100_000_000),
    ("peaks study --steps", 2, 10_000),
    ("gomoku solve --run", 1, 20),
    ("gomoku study --games", 1, 100_000),
    ("gomoku train --out w --games", 1, 10_000_000),
    ("gomoku train-network --out w --games", 1, 20_000),
    ("gomoku train-network --out w --rounds", 1, 100_000),
    ("gomoku train-network --out w --nodes", 50, 10_000_000),
    ("spin match random random --games", 1, 10_000_000),
    ("spin perft", 0, u32::MAX as u64),
    ("nim solve --pile", 1, 2000),
];

#[test]
fn a_bad_number_is_refused_with_the_range() {
    for &(option, least, most) in RANGES {
        for bad in [(u128::from(most) + 1).to_string(), "-1".into(), "2.5".into(), "many".into()] {
            let mut output = thimble(&format!("{option} {bad}"));
            output.stderr.retain(|c| c != ',');
            output.assert_refused(&[&bad, &format!("a whole number from {least} to {most}\n")]);
        }
    }
}

#[test]
fn options_are_forgiving() {
    let line = format!(
        "--json puzzle --node-limit 1 solve {BOARD} --algorithm UCS --json --node-limit 5 --node-limit"
    );
    for thousand in ["1000", "1,000", "1_000", "1e3", "1.0e3"] {
        let agent = format!("nim move --agent mcts:rollouts={thousand} --pile 99 --seed 1 --json");
        assert_eq!(thimble(&agent).record()["nodes"], 1000);
        assert_eq!(thimble(&format!("{line} {thousand}")).records()[0]["expanded"], 1000);
    }
    assert_eq!(thimble("completions BASH").code, 0);
    assert_eq!(thimble_with_input("puzzle solve - --json", "1 2/0 3").record()["moves"], "R");
}

#[cfg(target_os = "linux")]
fn under_memory_cap(mib: u32, line: &str) -> Output {
    let (thimble, mut shell) = (command(line), Command::new("sh"));
    shell.args(["-c", &format!("ulimit -v {}; exec \"$@\" --threads 1", mib << 10), "sh"]);
    shell.arg(thimble.get_program()).args(thimble.get_args());
    run(shell, "")
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_the_system_refuses_is_an_error_and_no_abort() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("padded.json");
    std::fs::write(&file, " \r\n".repeat(10 << 20) + CACHEX).unwrap();
    for (mib, line) in [
        (56, "queens solve 1e7 --quiet"),
        (100, "queens solve 10000 --algorithm genetic --population 10000"),
        (100, "queens study --sizes 10000 --algorithm genetic --population 10000"),
        (90, &format!("cachex path '{}'", file.display())),
    ] {
        let output = under_memory_cap(mib, line);
        assert!(output.code == 1 && output.stderr.contains("memory"), "{line}: {}", output.stderr);
    }
    under_memory_cap(100, "cachex path /dev/zero").assert_refused(&["limit of 256 MiB"]);
    assert_eq!(under_memory_cap(100, "queens solve 1e6 --quiet").code, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_under_a_memory_cap_ends_as_at_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("stones.json");
    let stones: Vec<_> = (1..100_000).map(|k| ("b", k % 9973 + 1, k % 9967)).collect();
    let board = serde_json::json!({"n": 10_000, "board": stones, "start": [0, 0], "goal": [9999, 9999]});
    std::fs::write(&file, board.to_string()).unwrap();
    for search in [
        &format!("cachex path '{}' --own b", file.display()),
        "puzzle solve '15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 0' --algorithm ucs",
    ] {
        let record = under_memory_cap(56, &format!("{search} --json")).records().remove(0);
        assert!(record["status"] == "solved" || record["stopped_by"] == "memory", "{search}");
    }
}

#[cfg(unix)]
#[test]
fn a_report_cut_short_by_ctrl_c_says_so() {
    for (problem, options) in [("queens", ""), ("peaks", "--trials 1e8")] {
        let folder = tempfile::tempdir().unwrap();
        let mut study = command(&format!("{problem} study {options} --out '{}'", folder.path().display()));
        let mut child = study.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // The seed shows that the study is under way.
        BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let output = collect(child.wait_with_output().unwrap());
        assert!(output.code == 130 && !output.stderr.contains("error"), "{problem}: {}", output.stderr);
        let page = std::fs::read_to_string(folder.path().join(format!("{problem}.md"))).unwrap();
        assert!(page.contains("incomplete"), "{page}");
    }
}
