//! A script written against the last release keeps working: what was recorded from that release's
//! binary in tests/release/ must still hold. Additions are fine.
//!
//! To record the next release, add its new command lines to tests/release/runs.txt and run
//!
//! ```text
//! THIMBLE_RECORD=1 cargo test --test end-to-end release::the_
//! ```
//!
//! `THIMBLE_BINARY` names another build to record. The diff should only add to what is there.

mod arguments;
mod facts;
mod runs;

use std::path::Path;

/// Calls `check` with the text of a recording, or replaces that text by what `record` makes of it.
fn check_or_record(name: &str, check: fn(&str) -> Vec<String>, record: fn(&str) -> String) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/release").join(name);
    let mut text = std::fs::read_to_string(&file).unwrap();
    if std::env::var_os("THIMBLE_RECORD").is_some() {
        text = record(&text);
        std::fs::write(&file, &text).unwrap();
    }
    let breaks = check(&text);
    assert!(breaks.is_empty(), "{} breaks of {name}:\n\n{}", breaks.len(), breaks.join("\n\n"));
}

#[test]
fn the_commands_take_their_arguments() {
    check_or_record("arguments.txt", arguments::check, |_| arguments::record());
}

#[test]
fn the_runs_give_their_exit_codes_and_answers() {
    check_or_record("runs.txt", runs::check, runs::record);
}

#[test]
fn a_lost_command_flag_or_value_is_caught() {
    assert_eq!(arguments::check("puzzle solve: --quick --algorithm=ida|astar"), [""; 0]);
    for lost in [
        "puzzle dissolve: --quick",
        "puzzle solve: --slow",
        "puzzle solve: --quick=1",
        "puzzle solve: --algorithm=ida|oracle",
        "nim solve: 1",
        "completions: bash|cobol",
    ] {
        assert_eq!(arguments::check(lost).len(), 1, "{lost}");
    }
}

#[test]
fn a_changed_exit_code_key_type_or_answer_is_caught() {
    let breaks = |ending: &str| runs::check(&format!("$ nim perft 1 --json\n{ending}")).len();
    assert_eq!(breaks("exit 0\n> count=3, seconds:number, stopped_by"), 0);
    for changed in [
        "exit 3\n> count=3",
        "exit 0\n> total",
        "exit 0\n> count:string",
        "exit 0\n> seconds:integer",
        "exit 0\n> count=4",
        "exit 0\n> count=3\n> count=3",
        "exit 0",
    ] {
        assert_eq!(breaks(changed), 1, "{changed}");
    }
    assert_eq!(runs::check("$ peaks study --trials 1 --json\nexit 0\n> strategy=\"tabu\"").len(), 1);
}
