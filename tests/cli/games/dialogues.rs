//! `play`.

use crate::support::thimble_with_input;

const SPIN_PROMPT: &str = "Please enter your move (format row-column-flip_column):";

#[track_caller]
fn dialogue(line: &str, typed: &str) -> String {
    let output = thimble_with_input(line, typed);
    assert_eq!(output.code, 0, "{}", output.stderr);
    assert!(!output.stdout.contains('\x1b'), "colour reaches only a terminal");
    output.stdout
}

fn spin_board(caption: &str, tokens: &[(char, usize, &str)]) -> String {
    let mut board = format!("{caption}\n  1 2 3 4 5\n +-+-+-+-+-+\n");
    for row in 'a'..='h' {
        let token = |column| {
            tokens.iter().find(|token| (token.0, token.1) == (row, column)).map_or("E", |token| token.2)
        };
        board += &format!("{row}|{}|\n +-+-+-+-+-+\n", (1..=5).map(token).collect::<Vec<_>>().join("|"));
    }
    board + "\n"
}

#[test]
fn the_spin_dialogue_is_the_courses_to_the_letter() {
    let question = "Which player would you like to play (R/Y)?\n";
    let start = spin_board("No moves yet", &[]);
    assert_eq!(dialogue("spin play", "r\n"), format!("{question}{start}{SPIN_PROMPT}\n"));
    assert_eq!(
        dialogue("spin play --agent human", "d-3-n\nE-4-3\nquit\na-1-n\n"),
        [
            start,
            spin_board("Red moves d-3-n", &[('d', 3, "R")]),
            spin_board("Yellow moves e-4-3", &[('e', 3, "R"), ('e', 4, "Y")]),
        ]
        .map(|board| format!("{board}{SPIN_PROMPT}\n"))
        .concat()
    );
    assert_eq!(dialogue("spin play", "green\n").matches(question).count(), 2);
}

#[test]
fn the_computer_wins_spin_as_red_with_its_fourth_token() {
    let every_cell: String =
        ('a'..='h').flat_map(|row| (1..=5).map(move |x| format!("{row}-{x}-n\n"))).collect();
    let shown = dialogue("spin play --agent best:time=60", &format!("Y\n{every_cell}"));
    assert!(shown.ends_with("Red wins! Game Over\n") && shown.matches("Red moves").count() == 4, "{shown}");
}

#[test]
fn a_wrong_entry_gets_its_cause_and_costs_nothing() {
    for (line, wrong, cause, right, played) in [
        ("spin play --moves 'a-1-n a-2-n'", "a-1-n", "occupied", "b-1-n", "Red moves b-1-n"),
        ("spin play", "i-1-n", "off the board", "b-1-n", "Red moves b-1-n"),
        ("spin play", "a-1-6", "off the board", "b-1-5", "Red moves b-1-5"),
        ("spin play", "", "not the form", "b-1-n", "Red moves b-1-n"),
        ("gomoku play --moves 3,3", "3,3", "occupied", "(2, 3)", "Blue moves 2,3"),
        ("gomoku play", "7,0", "to 6,6", "6 0", "Red moves 6,0"),
        ("gomoku play", "é,\u{1f600}", "not the form", "0,0", "Red moves 0,0"),
        ("nim play --pile 2", "3", "take 1 or 2", "1", "Max moves 1"),
        ("nim play", "99999999999999999999", "cannot be taken", "3", "Max moves 3"),
    ] {
        let shown = dialogue(&format!("{line} --agent human"), &format!("{wrong}\n{right}\n"));
        let (_, rest) = shown.split_once(cause).expect(&shown);
        let lines: Vec<&str> = rest.lines().collect();
        assert!(lines[1].starts_with("Please enter your move") && lines[2] == played, "{shown}");
    }
}

#[test]
fn two_people_reach_every_ending() {
    for (line, moves, ending) in [
        ("gomoku play --size 3 --run 3", "1,1 0,0 2,0 0,2 0,1 2,1 1,2 1,0 2,2", "Draw"),
        ("gomoku play", "0,0 1,0 0,1 1,1 0,2 1,2 0,3 1,3 6,6 1,4", "Blue wins"),
        ("spin play", "a-1-n b-1-n a-2-n b-2-n a-3-n b-3-n c-5-n g-4-n e-5-4", "Yellow wins"),
        ("nim play --pile 5", "3 1 1", "Min wins"),
    ] {
        let shown = dialogue(&format!("{line} --agent human"), &moves.replace(' ', "\r\n"));
        assert!(shown.ends_with(&format!("{ending}! Game Over\n")), "{shown}");
    }
}

#[test]
fn undo_goes_back_to_the_players_own_turn() {
    let shown = dialogue("nim play --pile 10 --agent minimax", "undo\n2\nUNDO\n1\n");
    let piles: Vec<&str> =
        shown.lines().filter_map(|line| line.strip_prefix("Matches left: ")?.split(' ').next()).collect();
    assert_eq!(piles, ["10", "8", "5", "10", "9", "8"]);
    assert!(shown.contains("no move of yours to undo") && shown.contains("Took back 2 and 3."));
}

#[test]
fn a_hint_and_the_computers_thoughts_come_on_request() {
    // A hint has a clock. This one is a win in one, which it finds even with no time at all.
    for limit in ["", "--time-limit 0"] {
        let line = format!("gomoku play --size 3 --run 3 --moves '2,0 0,0 2,1 0,1' {limit}");
        assert!(dialogue(&line, "hint\n").contains("Hint: 2,2\n"), "{limit}");
    }
    let quiet = dialogue("gomoku play --level medium", "3,3\n");
    assert!(quiet.contains("Blue moves") && !quiet.contains("Depth"));
    for (option, typed) in [("--thoughts", "3,3\n"), ("", "3,3\nwhy\n")] {
        let shown = dialogue(&format!("gomoku play --level medium {option}"), typed);
        assert!(shown.contains("Depth 3, score ") && shown.contains(", line "), "{shown}");
    }
    for side in ["blue", "O"] {
        assert!(dialogue(&format!("gomoku play --agent reflex --side {side}"), "").contains("Red moves 0,0"));
    }
}

#[test]
fn it_says_whose_pieces_are_which_and_leaves_the_moves() {
    let shown = dialogue("gomoku play --agent reflex --side blue", "3,3\nquit\n");
    assert!(shown.starts_with("You are Blue (O), against reflex.\n"), "{shown}");
    assert!(shown.ends_with("\nMoves: 0,0 3,3 0,1\n"), "{shown}");
    assert!(dialogue("gomoku play --agent human", "").starts_with("Red (X) plays against Blue (O).\n"));
    assert!(dialogue("nim play --pile 3", "2\n").ends_with("Moves: 2 1\nMax wins! Game Over\n"));
    assert_eq!(thimble_with_input("spin play --agent human", "d3n\n").stderr, "Moves: d-3-n\n");
}
