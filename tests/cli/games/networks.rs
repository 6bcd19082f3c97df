//! Gomoku on large boards: its proofs, and training a network for it.

use super::{ask, untimed};
use crate::support::{thimble, thimble_with_input};

#[test]
#[ignore = "it takes some millions of nodes"]
fn nine_in_ten_of_the_forced_wins_are_proven_within_a_million_nodes() {
    let rows = include_str!("gomoku-wins.tsv").lines().skip(1);
    let positions: Vec<&str> = rows.map(|row| row.split_once('\t').unwrap().0).collect();
    let line = "gomoku solve --size 15 --file - --node-limit 1e6 --threads 1 --json";
    let solutions = thimble_with_input(line, positions.join("\n")).records();
    assert_eq!(solutions.len(), positions.len());
    assert!(solutions.iter().all(|solution| solution["value"] == "win" || solution["value"].is_null()));
    let proven = solutions.iter().filter(|solution| solution["value"] == "win").count();
    assert!(10 * proven >= 9 * positions.len(), "{proven}");
}

#[test]
fn a_long_win_is_given_with_a_bound_on_its_length() {
    let moves = "10,8 11,6 12,5 7,4 9,3 8,3 10,5 8,4 11,5 13,5 10,4 12,6";
    let solution = ask(&format!("gomoku solve --size 15 --moves '{moves}'"));
    assert_eq!(solution["value"], "win");
    assert!(solution["most_plies"].as_u64() > solution["undecided_for"].as_u64(), "{solution}");
}

#[test]
fn training_a_network_does_not_depend_on_the_threads_and_its_file_plays() {
    let folder = tempfile::tempdir().unwrap();
    let [one, two] = [1, 2].map(|threads| {
        let file = folder.path().join(format!("{threads}.net"));
        let options = format!("--rounds 2 --games 6 --nodes 50 --seed 1 --threads {threads}");
        let rounds =
            untimed(&format!("gomoku train-network --from built-in {options} --out '{}'", file.display()));
        assert_eq!(rounds.len(), 2);
        (rounds, std::fs::read(file).unwrap())
    });
    assert_eq!(one, two);

    let agent = format!("--agent 'best:file={}'", folder.path().join("1.net").display());
    let reply = ask(&format!("gomoku move --size 15 --moves '7,7 0,0 8,7 0,2 9,7 0,4' {agent}"));
    assert_eq!(reply["score"], 29_997);
    let brain = thimble_with_input(&format!("gomoku brain {agent}"), "START 15\nBEGIN\nEND\n");
    assert_eq!(brain.stdout, "OK\n7,7\n");
    thimble(&format!("gomoku move {agent}")).assert_refused(&["more than 64 cells"]);
    thimble(&format!("spin move {agent}")).assert_refused(&["five in a row"]);
}

/// A file of each released version must always open.
#[test]
fn a_network_of_version_1_is_the_one_that_plays() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cli/games/network-version-1.net");
    let line = "gomoku move --size 15 --moves '7,7 8,8 7,8' --node-limit 300";
    let stored = ask(&format!("{line} --agent 'best:file={file}'"));
    assert_eq!(stored["status"], "solved");
    assert_ne!(stored["score"], ask(line)["score"]);
}

#[test]
fn a_bad_network_or_board_is_refused_and_a_stopped_round_writes_nothing() {
    let weights = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/cli/games/weights-version-1.json");
    thimble(&format!("gomoku move --size 15 --agent 'best:file={weights}'"))
        .assert_refused(&["weights-version-1.json", "no gomoku network"]);
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.net");
    let train = format!("gomoku train-network --seed 1 --out '{}'", out.display());
    thimble(&format!("{train} --from '{weights}'")).assert_refused(&["no gomoku network"]);
    thimble(&format!("{train} --size 7")).assert_refused(&["--size", "7x7"]);
    assert_eq!(thimble(&format!("{train} --node-limit 100")).code, 3);
    assert!(!out.exists());
}
