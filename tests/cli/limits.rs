//! Limits hold from the start, and on any number of threads. Memory tells, where a clock would be unsure.

use std::process::Stdio;
use std::time::Duration;

use crate::support::{command, thimble};

/// The most memory of its own that the command is seen to take, in MiB. `wait4` would count that of the tests too.
fn peak_mib(line: &str) -> u64 {
    let mut child = command(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak_kib = 0;
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let figure = status.lines().find_map(|line| line.strip_prefix("RssAnon:")?.strip_suffix("kB"));
        peak_kib = peak_kib.max(figure.map_or(0, |kib| kib.trim().parse().unwrap()));
        std::thread::sleep(Duration::from_millis(1));
    }
    assert!(matches!(child.wait().unwrap().code(), Some(0 | 3)), "{line}");
    peak_kib >> 10
}

#[test]
fn no_table_is_cleared_that_the_search_has_no_time_for() {
    let widgets = thimble("widgets random --length 255 --count 64 --seed 1").stdout;
    for line in [
        "gomoku solve --size 8 --time-limit 0.1",
        "gomoku solve --size 8 --node-limit 1000",
        "gomoku move --agent negamax:depth=9,table=on --time-limit 0.1",
        &format!("widgets levels {widgets} --time-limit 0"),
    ] {
        assert!(peak_mib(line) < 50, "{line}");
    }
}

#[test]
fn threads_share_the_memory_limit() {
    let hard = "15 14 13 12 11 10 9 8 7 6 5 4 3 1 2 0\n";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("boards.txt");
    std::fs::write(&file, hard.repeat(4)).unwrap();
    let line = format!("puzzle solve --file '{}' --algorithm ucs --threads 4 --memory 16", file.display());
    let peak = peak_mib(&line);
    assert!((4..=20).contains(&peak), "{peak} MiB");
}

#[test]
fn training_ends_with_the_first_game_that_a_limit_cuts_short() {
    let out = concat!(env!("CARGO_TARGET_TMPDIR"), "/never.json");
    // Some games need fewer nodes than this, and none of those after the first long one may be played.
    let line = format!("gomoku train --games 40 --node-limit 2500 --threads 1 --seed 1 --json --out '{out}'");
    let record = thimble(&line).records().remove(0);
    assert_eq!((&record["stopped_by"], &record["held_out_games"]), (&"nodes".into(), &0.into()));
}

const WIDGETS: &str = concat!(
    "'",
    env!("CARGO_MANIFEST_DIR"),
    "/../docs/pddl/widgets/domain.pddl' '",
    env!("CARGO_MANIFEST_DIR"),
    "/../docs/pddl/widgets/problem.pddl'"
);

#[test]
fn a_small_node_limit_leaves_a_quick_plan() {
    let record = thimble(&format!("plan solve {WIDGETS} --node-limit 1000 --json")).record();
    assert!(record["status"] == "solved" && record["optimal"] == false, "{record}");
}

#[test]
fn the_last_level_names_the_limit() {
    let records = thimble("widgets levels --node-limit 100 --json").records();
    let (last, earlier) = records.split_last().unwrap();
    assert_eq!(last["stopped_by"], "nodes");
    assert!(earlier.iter().all(|record| record["stopped_by"].is_null()));
}
