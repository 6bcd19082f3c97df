//! `gomoku brain`.

use crate::support::{command, run, thimble, thimble_with_input};

/// The answers to `commands`, which are apart by semicolons.
#[track_caller]
fn answers(options: &str, commands: &str) -> Vec<String> {
    let input = format!("INFO timeout_turn 1000000;{commands};").replace(';', "\r\n");
    let output = thimble_with_input(&format!("gomoku brain --node-limit 1000 --memory 1 {options}"), input);
    assert_eq!((output.code, output.stderr.as_str()), (0, ""));
    output.stdout.lines().map(String::from).collect()
}

fn first_words(answers: &[String]) -> Vec<&str> {
    answers.iter().map(|answer| answer.split([' ', '=']).next().unwrap()).collect()
}

#[test]
fn it_wins_and_blocks_on_few_nodes_with_any_agent() {
    let four = |owner| format!("START 20;BOARD;19,19,{owner};18,19,{owner};17,19,{owner};16,19,{owner};DONE");
    for agent in ["best", "medium", "minimax:depth=9"] {
        for owner in [1, 2] {
            assert_eq!(
                answers(&format!("--agent {agent}"), &four(owner)),
                ["OK", "15,19"],
                "{agent} {owner}"
            );
        }
    }
}

#[test]
fn with_no_time_even_an_endless_search_gives_a_move() {
    for clock in ["timeout_turn 0", "time_left -1"] {
        let commands = format!("START 20\nINFO {clock}\nTURN 9,9\n");
        let said = thimble_with_input("gomoku brain --agent minimax:depth=99", commands).stdout;
        assert!(said.starts_with("OK\n") && said.contains(',') && !said.contains("ERROR"), "{said}");
    }
}

#[test]
fn six_in_a_row_win_only_in_freestyle() {
    let board = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;DONE";
    let commands = format!("START 15;INFO rule 0;{board};INFO rule 1;{board}");
    assert_eq!(answers("", &commands), ["OK", "3,0", "4,9"]);
}

#[test]
fn terms_that_it_cannot_meet_are_refused_at_the_next_move() {
    for (terms, cause) in
        [("rule 4", "renju"), ("rule 9", "caro"), ("rule 2", "continuous"), ("max_memory 1000", "max_memory")]
    {
        let said =
            answers("", &format!("START 15;INFO {terms};TURN 7,7;INFO rule 0;INFO max_memory 0;TURN 7,7"));
        assert!(said[1].starts_with("ERROR") && said[1].contains(cause), "{said:?}");
        assert!(said.len() == 3 && !said[2].starts_with("ERROR"), "{said:?}");
    }
}

#[test]
fn each_command_gets_one_answer_until_the_end() {
    let commands = "about;BEGIN;START 21;START 4;RECTSTART 20,5;INFO folder /tmp;INFO evaluate 1,1;;PLAY 19,4;\
                    TAKEBACK 19,4;TAKEBACK 19,4;SWAP2BOARD;1,1;2,2;3,3;DONE;HELLO;BOARD;1,1,3;2,2,1;DONE;RESTART;END;ABOUT";
    let expected = "name ERROR ERROR ERROR OK 19,4 OK ERROR UNKNOWN UNKNOWN ERROR OK";
    assert_eq!(first_words(&answers("", commands)).join(" "), expected);
}

#[test]
fn bytes_and_huge_lines_are_only_unknown() {
    let mut input = b"START 5\n\xff\xfe\0\x1b[2J\nPLAY 1,1".to_vec();
    input.extend(std::iter::repeat_n(b' ', 1 << 20));
    input.extend(b"1\nPLAY 1,1");
    let output = thimble_with_input("gomoku brain", input);
    let said: Vec<String> = output.stdout.lines().map(String::from).collect();
    assert_eq!((output.code, first_words(&said)), (0, vec!["OK", "UNKNOWN", "UNKNOWN", "1,1"]));
}

#[test]
fn what_the_manager_sets_is_no_option() {
    for option in ["--size 15", "--moves 1,1", "--rule standard", "--json", "--agent human"] {
        thimble(&format!("gomoku brain {option}")).assert_refused(&[option.split(' ').next().unwrap()]);
    }
}

#[cfg(unix)]
#[test]
fn under_an_engines_name_it_needs_no_arguments_and_plays_as_gomocup() {
    let folder = tempfile::tempdir().unwrap();
    let engine = folder.path().join("pbrain-thimble");
    std::os::unix::fs::symlink(command("").get_program(), &engine).unwrap();
    assert!(run(std::process::Command::new(&engine), "ABOUT\n").stdout.starts_with("name=\"Thimble\""));

    // It plays the same moves through both sides of the protocol as it does directly.
    let games = |first: &str| {
        let line =
            format!("gomoku match '{first}' reflex --size 9x8 --rule standard --games 4 --seed 1 --json");
        thimble(&line).records().iter().map(|game| game["moves"].clone()).collect::<Vec<_>>()
    };
    let outside = format!("gomocup:run={} --agent alphabeta:depth=2,time=100", engine.display());
    assert_eq!(games(&outside), games("alphabeta:depth=2"));
}
