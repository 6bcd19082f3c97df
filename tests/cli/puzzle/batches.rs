use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use super::REVERSED;
use crate::support::{collect, command, thimble, thimble_with_input};

#[test]
fn a_bad_board_is_reported_in_its_place_and_the_rest_are_solved() {
    let input = "1 2 3 4 0 6 7 5 8\n1 2 3 4 4 6 7 5 0\n\n# swapped\n2 1 3 4 5 6 7 8 0\n1 2/0 3\n";
    let output = thimble_with_input("puzzle solve --file - --json", input);
    let seen: Vec<Value> =
        output.records().iter().map(|record| json!([record["line"], record["status"]])).collect();
    assert_eq!(json!(seen), json!([[1, "solved"], [2, "invalid"], [5, "unsolvable"], [6, "solved"]]));
    assert!(output.code == 2 && output.stderr.contains("line 2: tile 4 appears twice"));
}

#[test]
fn files_and_pipes_read_windows_text() {
    let bytes: Vec<u8> =
        "\u{feff}3\r\n1 2 3\r\n4 0 6\r\n7 5 8\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &bytes).unwrap();
    assert_eq!(thimble(&format!("puzzle solve --json --file {:?}", file.path())).record()["moves"], "DR");
    assert_eq!(thimble_with_input("puzzle solve --json --file -", bytes).record()["moves"], "DR");
}

#[test]
fn binary_input_ends_a_stream_after_the_boards_before_it() {
    let output = thimble_with_input("puzzle solve --file - --json", &b"1 2/0 3\n\x7fELF\x01\n"[..]);
    assert_eq!((output.code, output.records().len()), (2, 1));
    assert!(output.stderr.contains("line 2 is not text"));
}

#[test]
fn each_board_of_a_stream_is_answered_before_the_next_is_sent() {
    let mut child =
        command("puzzle solve --file - --json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (board, moves) in [("1 2 3/4 0 6/7 5 8", "DR"), ("1 2 3 4 5 6 7 0 8", "R")] {
        writeln!(input, "{board}").unwrap();
        assert_eq!(serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap()["moves"], moves);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_search_that_outgrows_its_share_of_memory_gets_all_of_it() {
    let line = "puzzle solve --file - --algorithm ucs --memory 16 --threads 16 --json";
    let records = thimble_with_input(line, "8 6 7/2 5 4/3 0 1\n".repeat(2)).records();
    assert!(records.len() == 2 && records.iter().all(|record| record["length"] == 31));
    assert!(records[0]["expanded"].as_u64().unwrap() < 181_440);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in ["puzzle random --count 4000000000 --seed 1", &format!("puzzle solve {REVERSED} --trace")] {
        let mut child = command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = collect(child.wait_with_output().unwrap());
        assert_eq!((output.code, output.stderr.as_str()), (0, ""), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_a_solution_and_a_bound() {
    let board = thimble("puzzle random --size 6x6 --seed 1").stdout;
    let mut solver = command(&format!("puzzle solve '{board}' --json"));
    let mut child = solver.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The advice shows that the search is under way.
    let advice = BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(advice.contains("--quick"));
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = collect(child.wait_with_output().unwrap());
    let record = &output.records()[0];
    assert_eq!(output.code, 130);
    assert!(super::replay(record, super::blank_last) > record["lower_bound"].as_u64().unwrap());
}

#[test]
fn boards_in_blocks_are_listed_as_lines_that_can_be_dealt_out() {
    let blocks = "1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 0 6\n7 5 8\n\n1 0 3\n4 2 5\n7 8 6\n";
    let listed = thimble_with_input("puzzle list -", blocks).stdout;
    let length = |part| thimble_with_input("puzzle solve --file - --json", part).record()["length"].clone();
    assert_eq!(listed.lines().map(length).collect::<Vec<_>>(), [1, 2, 3]);
    let bad = thimble_with_input("puzzle list -", "1 2/3 0\n1 2/2 0\n");
    assert!(bad.code == 2 && bad.stdout == "1 2/3 0\n" && bad.stderr.contains("line 2"), "{}", bad.stderr);
}
